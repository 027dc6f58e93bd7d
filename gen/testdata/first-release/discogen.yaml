# The first release of discogen wrote baseline/ and model.json from this project. Never refresh them.
version: 1
package: {name: acme, version: 1.0.0, goImportPath: example.com/acme/go, pluginDownloadUrl: "https://example.invalid"}
sources: [./beehive.yaml, ./ferryline.json, ./vaultroom.json]
overrides: [overrides.yaml]
baseline: baseline
