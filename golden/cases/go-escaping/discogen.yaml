version: 1
package: {name: acme, goImportPath: example.invalid/acme/go}
sources: [../doc-escaping/api.json]
emit: [go]
