// Prints the names, strings and directives of the TypeScript in the working directory.
const fs = require("node:fs");
const ts = require("typescript");

const found = { names: [], strings: [], directives: [] };
const ourTags = ["deprecated", "internal", "param"];

function visit(node) {
    if (ts.isIdentifier(node)) found.names.push(node.text);
    if (ts.isStringLiteralLike(node)) found.strings.push(node.text);
    for (const tag of (node.jsDoc ?? []).flatMap((doc) => doc.tags ?? [])) {
        if (!ourTags.includes(tag.tagName.text)) found.directives.push(`@${tag.tagName.text}`);
    }
    ts.forEachChild(node, visit);
}

for (const path of fs.readdirSync(".", { recursive: true }).filter((path) => path.endsWith(".ts"))) {
    const file = ts.createSourceFile(path, fs.readFileSync(path, "utf8"), ts.ScriptTarget.Latest);
    visit(file);
    found.directives.push(...file.referencedFiles.map((reference) => reference.fileName));
    found.directives.push(...(file.commentDirectives ?? []).map(({ range }) => file.text.slice(range.pos, range.end)));
}
console.log(JSON.stringify(found));
