version: 1
package: allotments
sources: [openapi.yaml]
emit: [model]
