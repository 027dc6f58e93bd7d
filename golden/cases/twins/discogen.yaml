version: 1
package: acme
sources: [openapi.yaml]
emit: [python, typescript, go]
