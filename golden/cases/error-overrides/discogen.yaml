# A misspelt key and the rules that match nothing are reported in one run.
version: 1
package: acme
sources: [../../../gen/testdata/shop.json]
overrides: overrides.yaml
