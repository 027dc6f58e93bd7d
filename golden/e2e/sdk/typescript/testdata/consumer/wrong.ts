// tsc fails on each expectation below that the next line does not meet. This never runs.
import { beehive, keycutter, scribbles, types } from "@acme/cloud";

const vault = new keycutter.Vault("v", { location: "eu", adminPassword: "p" });
// @ts-expect-error: a required input is missing
new keycutter.Vault("v", { location: "eu" });
// @ts-expect-error: so are all of them
new keycutter.Vault("v");
// @ts-expect-error: an output is no input
new keycutter.Vault("v", { location: "eu", adminPassword: "p", name: "n" });
// @ts-expect-error: a nested field is misspelt
new keycutter.Vault("v", { location: "eu", adminPassword: "p", tls: { certificat: "c" } });
// @ts-expect-error: an enum takes strings alone
new scribbles.Note("n", { location: "eu", ink: 1 });
// @ts-expect-error: outputs are read-only
vault.location = vault.name;
// @ts-expect-error: an object may be absent
vault.tls.apply((tls) => tls.certificate);
// @ts-expect-error: the plain form takes no outputs
keycutter.getVault({ location: vault.location, safeId: "s" });
keycutter.getVaultOutput({ location: vault.location, safeId: "s", project: undefined });
// @ts-expect-error: the Output form needs the same arguments
keycutter.getVaultOutput({ location: vault.location });
// @ts-expect-error: and of the same types
keycutter.getVaultOutput({ location: vault.passwordMinLength, safeId: "s" });

const hive = new beehive.Hive("h", { title: "t", frames: 1, roof: { kind: "flat" } });
// @ts-expect-error: this variant needs degrees
new beehive.Hive("h", { title: "t", frames: 1, roof: { kind: "pitched" } });
// @ts-expect-error: no variant has this tag
new beehive.Hive("h", { title: "t", frames: 1, roof: { kind: "domed" } });
hive.roof.apply((roof): number => (roof?.kind === "pitched" ? roof.degrees : 0));
// @ts-expect-error: only one variant has degrees
hive.roof.apply((roof) => roof?.degrees);

// The build puts each of these twins, and the type that it holds, in a block of its own.
const wheel: types.input.yard.WagonRearWheel = { rimSize: 1, airValve: { capColour: "red" } };
// @ts-expect-error: a twin has its home's fields
const spare: types.input.yard.WagonSpare = { ...wheel, airValve: { capColour: 1 } };
// @ts-expect-error: as an output too
const colour: number | undefined = (spare as types.output.yard.WagonSpare).airValve?.capColour;
