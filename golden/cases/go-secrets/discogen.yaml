version: 1
package:
  name: acme
  version: 2.1.0
  goImportPath: example.invalid/acme/v2/go
  license: MIT
  pluginDownloadUrl: https://example.invalid/acme/releases
sources: [../secrets/api.json]
emit: [go]
