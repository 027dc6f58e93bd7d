import asyncio
import inspect
import json
import typing

import pulumi
from pulumi_acme import yard


class Echo(pulumi.runtime.Mocks):
    def new_resource(self, args: pulumi.runtime.MockResourceArgs) -> tuple[str, dict[str, object]]:
        print(json.dumps(args.inputs))
        return "id", args.inputs

    def call(self, args: pulumi.runtime.MockCallArgs) -> tuple[dict[str, object], list[tuple[str, str]]]:
        return {"rearWheel": {"rimSize": 20, "airValve": {"capColour": "blue"}}}, []


async def main() -> None:
    pulumi.runtime.set_mocks(Echo(), preview=False)
    rear: yard.WagonRearWheelArgsDict = {"rim_size": 28, "air_valve": {"cap_colour": "red"}}
    front = yard.WagonFrontWheelArgs(rim_size=26, tread=yard.WagonFrontWheelTread.SLICK)
    wagon = yard.Wagon(
        "wagon",
        front_wheel=front,
        rear_wheel=rear,
        spares=[yard.WagonSpareArgs(rim_size=24, air_valve=yard.WagonSpareAirValveArgs(cap_colour="green"))],
        crates={"top_left": yard.WagonCrateArgs(inner_crates=[{"short_label": "eggs"}])},
    )
    assert isinstance(front, yard.WagonFrontWheelArgs)
    assert yard.WagonFrontWheelTread("SLICK") is yard.WagonFrontWheelTread.SLICK
    assert str(front.tread) == f"{front.tread}" == "SLICK"
    assert await wagon.front_wheel.is_secret() and not await wagon.rear_wheel.is_secret()

    wheel = await wagon.rear_wheel.future()
    assert isinstance(wheel, yard.outputs.WagonRearWheel)
    assert isinstance(wheel.air_valve, yard.outputs.WagonRearWheelAirValve)
    assert wheel == yard.outputs.WagonRearWheel(
        rim_size=28, air_valve=yard.outputs.WagonRearWheelAirValve(cap_colour="red")
    )
    crates = await wagon.crates.future()
    assert crates and crates["top_left"].inner_crates
    assert isinstance(crates["top_left"].inner_crates[0], yard.outputs.WagonCrate)

    found = await yard.get_wagon_output(key="k").rear_wheel.future()
    assert found and isinstance(found.air_valve, yard.outputs.WagonRearWheelAirValve)

    hints = typing.get_type_hints(vars(yard.outputs.WagonRearWheel)["air_valve"].fget)
    assert hints["return"] == yard.outputs.WagonRearWheelAirValve | None
    for cls in yard.WagonRearWheelArgs, yard.outputs.WagonRearWheel:
        assert inspect.getdoc(cls) == "It goes round."
        assert inspect.getdoc(vars(cls)["rim_size"]) == "In inches."


asyncio.run(main())
