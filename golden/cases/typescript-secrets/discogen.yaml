version: 1
package: {name: acme, version: 1.2.3-rc.1, license: MIT, repository: "https://example.invalid/acme"}
sources: [../secrets/api.json]
emit: [typescript]
