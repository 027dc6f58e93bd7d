// This program runs on our SDK, and on the one that Pulumi generates from our schema.
import * as assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import * as acme from "@acme/cloud";
import * as inputs from "@acme/cloud/types/input";
import * as outputs from "@acme/cloud/types/output";
import { called, options, registered, run, secret, settled, spy } from "./mocks";

async function resources() {
    const tls: inputs.keycutter.VaultTls = { certificate: pulumi.output("pem") };
    const args: acme.keycutter.VaultArgs = { location: Promise.resolve("eu"), adminPassword: "open", tls };
    const vault: acme.keycutter.Vault = new acme.keycutter.Vault("vault", args, spy);
    const read: outputs.keycutter.VaultTls | undefined = await settled(vault.tls);
    assert.deepEqual(read, { certificate: "pem" });
    assert.equal(await settled(vault.name), "things/vault");
    assert.equal(registered.get("vault")?.type, "acme:keycutter/vault:Vault");
    assert.deepEqual(registered.get("vault")?.inputs, {
        location: "eu",
        adminPassword: secret("open"),
        tls: { certificate: "pem" },
    });
    assert.deepEqual(options.get("vault")?.aliases, [{ type: "acme:keycutter/safe:Safe" }]);
    assert.equal(options.get("vault")?.version, "1.2.3");
    assert.equal(options.get("vault")?.pluginDownloadURL, "https://example.invalid/plugins");
    assert.ok(acme.keycutter.Vault.isInstance(vault));
    assert.ok(!acme.keycutter.Key.isInstance(vault) && !acme.keycutter.Key.isInstance(undefined));
    assert.throws(() => new acme.keycutter.Vault("bad", { location: "eu" } as any), /Missing required property 'adminPassword'/);

    new acme.keycutter.Key("key", { location: "eu" }, { ...spy, additionalSecretOutputs: ["name"] });
    assert.deepEqual(options.get("key")?.additionalSecretOutputs?.sort(), ["name", "privateKeyData"]);

    const state: acme.keycutter.VaultState = { name: "known" };
    await settled(acme.keycutter.Vault.get("existing", "its-id", state).id);
    assert.equal(registered.get("existing")?.id, "its-id");
    assert.deepEqual(registered.get("existing")?.inputs, { name: "known" });
}

async function enumsAndUnions() {
    const blue: acme.scribbles.NoteInk = acme.types.enums.scribbles.NoteInk.Blue;
    assert.equal(await settled(new acme.scribbles.Note("blue", { location: "eu", ink: blue }).ink), "BLUE");
    assert.equal(await settled(new acme.scribbles.Note("new", { location: "eu", ink: "MAUVE" }).ink), "MAUVE");
    const roof = { kind: "pitched", degrees: 30 } as const;
    assert.deepEqual(await settled(new acme.beehive.Hive("hive", { title: "a", frames: 1, roof, yields: { May_1: 2 } }).roof), roof);
}

async function functions() {
    const args: acme.keycutter.GetVaultArgs = { location: "eu", safeId: "s" };
    const result: acme.keycutter.GetVaultResult = await acme.keycutter.getVault(args);
    assert.equal(result.name, "things/found");
    assert.deepEqual(called.get("acme:keycutter/getVault:getVault")?.inputs, args);
    const lifted: acme.keycutter.GetVaultOutputArgs = { location: pulumi.output("us"), safeId: "s" };
    assert.equal(await settled(acme.keycutter.getVaultOutput(lifted).location), "us");
}

async function provider() {
    const args: acme.ProviderArgs = { project: "p", accessToken: "t0ken", defaultLabels: { team: pulumi.output("a") } };
    const own = new acme.Provider("own", args);
    assert.equal(await settled(own.project), "p");
    assert.equal(registered.get("own")?.type, "pulumi:providers:acme");
    assert.deepEqual(registered.get("own")?.inputs, { project: "p", accessToken: secret("t0ken"), defaultLabels: '{"team":"a"}' });
    assert.ok(acme.Provider.isInstance(own));

    pulumi.runtime.setAllConfig({ "acme:region": "eu", "acme:defaultLabels": '{"a":"b"}' });
    const labels: { [key: string]: string } | undefined = acme.config.defaultLabels;
    assert.deepEqual([acme.config.region, acme.config.zone, labels], ["eu", undefined, { a: "b" }]);
}

run(async () => {
    for (const part of [resources, enumsAndUnions, functions, provider]) {
        await part();
    }
});
