"""What only our SDK lets mypy accept, or reject."""

import pulumi
import pulumi_acme as acme
from pulumi_acme import depot
from typing_extensions import assert_type

depot.CrateArgs(slot_count=1, packing={"inner_layers": [depot.CratePackingArgs(filler_name="straw")]})
assert_type(depot.Mapping("m", str="s", outputs={"int": 1}).int, pulumi.Output[int])
assert_type(depot.standard_lid(), depot.CrateLidArgs)

missing: depot.CrateLidArgsDict = {"values": ["v"]}  # type: ignore[typeddict-item]
misspelt: depot.CrateLidArgsDict = {"hinge_count": 2, "hingeCount": 2}  # type: ignore[typeddict-unknown-key]
depot.Crate("w", slot_count=1, lid={"hinge_count": "two"})  # type: ignore[call-overload]
depot.Pallet("p")  # type: ignore[deprecated]
print(acme.no_such_module)  # type: ignore[attr-defined]
print(acme.config.no_such_setting)  # type: ignore[attr-defined]
