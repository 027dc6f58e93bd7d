// Prints what an editor would show of the declarations, as TypeScript's oldest supported version reads them.
const ts = require("@pulumi/pulumi/vendor/typescript@3.8.3/typescript.js");

const options = { strict: true, skipLibCheck: false, target: ts.ScriptTarget.ES2020, moduleResolution: ts.ModuleResolutionKind.NodeJs, types: [] };
const alone = ts.createProgram(["alone.ts"], { ...options, noLib: true });
for (const file of alone.getSourceFiles().filter((file) => file.fileName.includes("@acme"))) {
    console.log("alone:", file.fileName.replace(/.*@acme/, ""));
}

const program = ts.createProgram(["alone.ts", "wrong.ts"], options, undefined, alone);
const ours = program.getSourceFiles().filter((file) => /@acme|alone/.test(file.fileName));
for (const file of ours) {
    for (const fault of [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]) {
        console.log("fault:", file.fileName, ts.flattenDiagnosticMessageText(fault.messageText, " "));
    }
}

const checker = program.getTypeChecker();
const note = checker.getSymbolAtLocation(ours.find((file) => file.fileName.endsWith("scribbles/index.d.ts")));
for (const member of note.exports.get("NoteArgs").members.values()) {
    const tags = member.getJsDocTags().map((tag) => ` @${tag.name}`);
    console.log(`${member.name}${tags.join("")}: ${ts.displayPartsToString(member.getDocumentationComment(checker))}`);
}
