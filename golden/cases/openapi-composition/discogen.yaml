version: 1
package: beehive
sources: [openapi.yaml]
emit: [model, schema, typescript]
