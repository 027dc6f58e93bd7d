version: 1
package: acme
sources: [../../../gen/testdata/shop.json]
templates: templates
