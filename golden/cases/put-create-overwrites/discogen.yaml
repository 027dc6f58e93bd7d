version: 1
package: signposts
sources: [openapi.yaml]
emit: [model]
