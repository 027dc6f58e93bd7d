// This program needs one module, so tsc should read nothing of the others.
import * as keycutter from "@acme/cloud/keycutter";
import * as inputs from "@acme/cloud/types/input/keycutter";

const tls: inputs.keycutter.VaultTls = { certificate: "pem" };
export const args: keycutter.VaultArgs = { location: "eu", adminPassword: "open", tls };
export const make = () => new keycutter.Vault("vault", args);
