import * as assert from "assert";
import * as pulumi from "@pulumi/pulumi";
import * as yard from "./typescript/yard";
import * as inputs from "./typescript/types/input";
import * as outputs from "./typescript/types/output";

async function main() {
    await pulumi.runtime.setMocks({
        newResource(args) {
            console.log(JSON.stringify(args.inputs));
            return { id: "id", state: args.inputs };
        },
        call: () => ({}),
    });
    const tread: yard.WagonFrontWheelTread = yard.WagonFrontWheelTread.Slick;
    const airValve: inputs.yard.WagonRearWheelAirValve = { capColour: "red" };
    const rearWheel: inputs.yard.WagonRearWheel = { rimSize: 28, airValve };
    const crate: inputs.yard.WagonCrate = { innerCrates: [{ shortLabel: "eggs" }] };
    const wagon = new yard.Wagon("wagon", {
        frontWheel: { rimSize: 26, tread },
        rearWheel,
        spares: [{ rimSize: 24, airValve: { capColour: "green" } }],
        crates: { top_left: crate },
    });
    const valve: pulumi.Output<outputs.yard.WagonRearWheelAirValve | undefined> = wagon.rearWheel.apply((w) => w?.airValve);
    assert.deepStrictEqual(await new Promise((resolve) => valve.apply(resolve)), { capColour: "red" });
    assert.ok(await pulumi.isSecret(wagon.frontWheel));

    // @ts-expect-error: it lacks its size
    const wrong: inputs.yard.WagonRearWheel = {};
    return wrong;
}

void main();
