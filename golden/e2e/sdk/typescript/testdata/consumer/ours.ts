import * as assert from "node:assert/strict";
import * as path from "node:path";
import * as pulumi from "@pulumi/pulumi";
import * as acme from "@acme/cloud";
import { options, registered, run, secret, settled, spy } from "./mocks";

class Plain extends pulumi.CustomResource {}

function loaded(): string[] {
    const bin = path.dirname(require.resolve("@acme/cloud"));
    return Object.keys(require.cache).filter((file) => file.startsWith(bin)).map((file) => path.relative(bin, file)).sort();
}

async function laziness() {
    assert.deepEqual(loaded(), ["main.js", "provider.js", "utilities.js"]);
    // A reference becomes an instance of its class, though nothing has used the module yet.
    const { urn } = new Plain("acme:wordsmith/index:Index", "referred");
    const reference = { [pulumi.runtime.specialSigKey]: pulumi.runtime.specialResourceSig, urn: await settled(urn) };
    const instance = pulumi.runtime.deserializeProperty(reference);
    assert.deepEqual(loaded(), ["main.js", "provider.js", "types/enums/wordsmith.js", "utilities.js", "wordsmith/index.js", "wordsmith/index_.js"]);
    assert.ok(instance instanceof acme.wordsmith.Index);
}

async function awkwardNames() {
    const args = {
        apiConstructor: "a", apiIpAddress: "b", apiOpts: "c", apiPulumi: "d", apiResourceName: "e", apiType: "f", apiUrn: "theirs", class: "h",
        default: "i", elementType: "j", from: "k", ipAddress: "l", lambda: "m", property: "n", self: "o", type: "p", location: "eu",
    };
    const widget = new acme.wordsmith.Widget("widget", args);
    for (const key of Object.keys(args) as (keyof typeof args)[]) {
        assert.equal(await settled(widget[key]), args[key]);
    }
    assert.deepEqual(registered.get("widget")?.inputs, args);
    assert.deepEqual([await settled(widget.id), await settled(widget.apiId)], ["widget-id", "7"]);
    assert.match(await settled(widget.urn), /^urn:pulumi:/);

    await settled(new acme.wordsmith.Provider("inner", { location: "eu" }).urn);
    assert.equal(registered.get("inner")?.type, "acme:wordsmith/provider:Provider");
    const { globals } = acme;
    for (const kind of [globals.Array, globals.Error, globals.Object, globals.Promise, globals.Record, globals.Symbol]) {
        const made = new kind(kind.name, { apiToString: "text", grid: [[1, "a"]], then: "later" });
        assert.equal(await settled(made.then), "later");
    }
    assert.equal(registered.get("Object_")?.type, "acme:globals/object:Object");
}

async function edges() {
    const vault = new acme.keycutter.Vault("zero", { location: "eu", adminPassword: "", passwordMinLength: 0 }, { ...spy, version: undefined });
    await settled(vault.urn);
    assert.deepEqual(registered.get("zero")?.inputs, { location: "eu", adminPassword: secret(""), passwordMinLength: 0 });
    assert.equal(options.get("zero")?.version, "1.2.3");

    assert.equal(await settled(acme.keycutter.strongVault("strong", "open").passwordMinLength), 64);

    const warnings: string[] = [];
    require("@pulumi/pulumi/log").warn = (warning: string) => warnings.push(warning);
    new acme.keycutter.Safe("old", { location: "eu", adminPassword: "open" });
    assert.match(warnings.join(), /Safe is deprecated.*Vault/);
}

run(async () => {
    for (const part of [laziness, awkwardNames, edges]) {
        await part();
    }
});
