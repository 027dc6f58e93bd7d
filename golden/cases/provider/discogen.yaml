version: 1
package: gcp
sources: [../secrets/api.json]
emit: [provider]
