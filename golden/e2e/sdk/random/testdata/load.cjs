// Reads every export of the compiled SDK in the working directory, which loads all its files.
const assert = require("node:assert/strict");

const { config, types, Provider, ...modules } = require(process.cwd());
assert.ok(Provider && Object.keys(config).length > 0 && Object.keys(modules).length > 0);
for (const [name, exported] of Object.entries({ ...modules, enums: types.enums })) {
    for (const [key, value] of Object.entries(exported)) {
        assert.ok(value, `${name}.${key} is undefined`);
    }
}
