import { depot } from "./out/typescript";

const crate = new depot.Crate("crate", { label: "pears" });
new depot.Tag("tag", { crateId: crate.apiId, text: "ripe" });
export const found = depot.getCrateOutput({ crateId: crate.apiId }).apiId;
