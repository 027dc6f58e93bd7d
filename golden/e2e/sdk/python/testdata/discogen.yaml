version: 1
package:
  name: acme
  version: 1.2.3-rc.1
  license: Apache-2.0 OR MIT
  repository: https://example.invalid/acme
  pluginDownloadUrl: https://example.invalid/plugins
sources:
  - ./depot.json
  - ./sheds.yaml
  - ../../../../cases/doc-escaping/api.json
  - ../../../../cases/field-behaviour/api.json
  - ../../../../cases/iam/api.json
  - ../../../../cases/name-collisions/api.json
  - ../../../../cases/secrets/api.json
emit: [schema, python]
overrides: [depot.yaml, orchard.yaml]
exports:
  depot: [python/pulumi_acme/depot/helpers.py]
