version: 1
package: acme
sources: [cut.json, wrong.json]
