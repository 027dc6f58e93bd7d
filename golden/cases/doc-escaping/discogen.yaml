version: 1
package: gcp
sources: [api.json]
emit: [model, schema, docs]
