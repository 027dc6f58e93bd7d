version: 1
package:
  name: acme
  version: 1.2.3
  npmName: "@acme/cloud"
  license: Apache-2.0
  repository: https://example.invalid/acme
  pluginDownloadUrl: https://example.invalid/plugins
sources:
  - cases/name-collisions/api.json
  - cases/doc-escaping/api.json
  - cases/secrets/api.json
  - cases/openapi-composition/openapi.yaml
  - cases/twins/openapi.yaml
  - globals.yaml
emit: [typescript]
overrides: [overrides.yaml]
templates: templates
exports:
  keycutter: [typescript/keycutter/strong.ts]
