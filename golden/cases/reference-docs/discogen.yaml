version: 1
package:
  name: acme
  version: 1.2.0
  goImportPath: example.com/acme/go
sources: [./api.json]
overrides: [overrides.yaml]
emit: [docs, site]
