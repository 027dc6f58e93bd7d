version: 1
package:
  name: my-cloud
  goImportPath: example.com/mycloud/go
sources:
  - {source: ./shapes.yaml, module: shapes}
overrides: [overrides.yaml]
