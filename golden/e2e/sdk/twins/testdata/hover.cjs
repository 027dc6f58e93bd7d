// Prints the docs that an editor shows in program.ts for a type, and for a property of it.
const fs = require("fs");
const ts = require("typescript");

const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => ({ strict: true, types: [] }),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => ["program.ts"],
    getScriptSnapshot: (file) => (fs.existsSync(file) ? ts.ScriptSnapshot.fromString(fs.readFileSync(file, "utf8")) : undefined),
    getScriptVersion: () => "1",
});
const program = fs.readFileSync("program.ts", "utf8");
for (const place of ["WagonRearWheel =", "rimSize: 28"]) {
    console.log(ts.displayPartsToString(service.getQuickInfoAtPosition("program.ts", program.indexOf(place)).documentation));
}
