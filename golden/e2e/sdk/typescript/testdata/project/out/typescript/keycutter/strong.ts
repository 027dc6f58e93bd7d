import { Vault } from "./vault";

/** A hand-written helper that the module exports. */
export function strongVault(name: string, adminPassword: string): Vault {
    return new Vault(name, { adminPassword, location: "eu", passwordMinLength: 64 });
}
