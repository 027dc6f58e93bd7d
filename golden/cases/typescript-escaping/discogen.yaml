version: 1
package: acme
sources: [../doc-escaping/api.json]
emit: [typescript]
