version: 1
package:
  name: post-office
  version: 1.2.0
  repository: https://example.invalid/pulumi-post-office
  pluginDownloadUrl: github://api.github.com/example/pulumi-post-office
  javaBasePackage: org.example
  dotnetRootNamespace: Example.Cloud
  displayName: 'Post: "Office"'
  publisher: Pigeon & Sons <post>
  description: >
    Sends *letters* to {{< anyone >}},
    and [parcels](javascript:alert).
  keywords: [mail, category/network]
  logoUrl: https://example.invalid/logo.svg
  homepage: https://example.invalid/post(office)
sources: [api.yaml]
emit: [schema, docs]
