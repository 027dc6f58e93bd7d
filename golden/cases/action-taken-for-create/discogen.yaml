version: 1
package: guildhall
sources: [openapi.yaml]
emit: [model]
