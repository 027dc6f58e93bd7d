import { Vault } from "./vault";

/** A hand-written helper that the module exports. */
export function strongVault(name: string, adminPassword: string): Vault {
    return new Vault(name, { adminPassword, location: "eu", passwordMinLength: 64 });
}

// A mixin, as Pulumi's own packages write them.
declare module "./vault" {
    interface Vault {
        motto(): string;
    }
}
Vault.prototype.motto = () => "Shut.";
