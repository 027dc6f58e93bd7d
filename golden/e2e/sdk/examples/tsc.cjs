// Type-checks the .ts files of the working folder as tsc --strict would, but looks at no more of the
// SDK than they use: checking all of it is another test's job.
const ts = require("typescript");

const [modules, name, sdk] = process.argv.slice(2);
const examples = ts.sys.readDirectory(process.cwd(), [".ts"]);
const program = ts.createProgram(examples, {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  types: [],
  paths: { [name]: [sdk + "/index.ts"], "*": [modules + "/*"] },
});
const faults = examples.flatMap((file) => {
  const source = program.getSourceFile(file);
  return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
});
console.log(ts.formatDiagnostics(faults, ts.createCompilerHost({})));
process.exitCode = faults.length > 0 || examples.length === 0 ? 1 : 0;
