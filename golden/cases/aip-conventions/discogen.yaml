version: 1
package: archive
sources: [openapi.yaml]
overrides: [overrides.yaml]
emit: [model]
