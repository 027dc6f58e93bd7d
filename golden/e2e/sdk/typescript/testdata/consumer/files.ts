// This program imports single files, whose declarations the build has moved, and adds to them.
import * as assert from "node:assert/strict";
import * as acme from "@acme/cloud";
import { Object as Thing } from "@acme/cloud/globals/object";
import { getVault, GetVaultResult } from "@acme/cloud/keycutter/getVault";
import { Vault, VaultArgs } from "@acme/cloud/keycutter/vault";
import { run } from "./mocks";

declare module "@acme/cloud/keycutter/vault" {
    interface Vault {
        owner?: string;
    }
}

run(async () => {
    const args: VaultArgs = { location: "eu", adminPassword: "open" };
    for (const vault of [new Vault("by-file", args), new acme.keycutter.Vault("by-module", args)]) {
        vault.owner = "me";
        assert.equal(vault.motto(), "Shut."); // from the package's own mixin
    }
    const found: GetVaultResult = await getVault({ location: "eu", safeId: "s" });
    assert.equal(found.name, "things/found");
    assert.equal(Thing, acme.globals.Object);
});
