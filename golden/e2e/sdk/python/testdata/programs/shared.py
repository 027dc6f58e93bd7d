"""A program for either SDK. Each ignored error has to be there, so this is a wrong program too."""

from collections.abc import Mapping

import pulumi
import pulumi_acme as acme
from pulumi_acme import depot
from typing_extensions import assert_type

provider = acme.Provider("p", project=acme.config.project, default_labels={"team": "a"})
lid: depot.CrateLidArgsDict = {"hinge_count": 2}
crate = acme.depot.Crate(
    "c",
    opts=pulumi.ResourceOptions(provider=provider),
    slot_count=3,
    finish=depot.CrateFinish.PAINTED,
    lid=lid,
    spares_by_bay={"north": {"hinge_count": 1}},
    stacks=[[{"hinge_count": 4}]],
    packing={"inner_layers": [{"filler_name": provider.id}]},
)
args = depot.CrateArgs(slot_count=1, finish="ANY_TEXT", lid=depot.CrateLidArgs(hinge_count=2))
args.weight = crate.weight
depot.Crate("d", args, pulumi.ResourceOptions(parent=crate))

assert_type(depot.Crate.get("e", crate.id), depot.Crate)
assert_type(crate.lid, pulumi.Output[depot.outputs.CrateLid | None])
assert_type(depot.get_crate(crate_id="c").labels, Mapping[str, str])
assert_type(depot.get_crate_output(crate_id=crate.crate_id), pulumi.Output[depot.GetCrateResult])

depot.Crate("w", slot_count="three")  # type: ignore[call-overload]
depot.Crate("w", slot_count=1, pack_time="an output")  # type: ignore[call-overload]
depot.CrateArgs()  # type: ignore[call-arg]
depot.CrateLidArgs(hinge_count=[2])  # type: ignore[arg-type]
depot.get_crate(crate_id=crate.id)  # type: ignore[arg-type]
print(crate.no_such_output)  # type: ignore[attr-defined]
