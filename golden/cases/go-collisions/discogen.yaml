version: 1
package: {name: acme, goImportPath: example.invalid/acme/go}
sources: [../name-collisions/api.json]
emit: [go]
