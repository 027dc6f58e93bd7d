version: 1
package: acme
sources: [broken.yaml, cycle.yaml, outside.yaml]
