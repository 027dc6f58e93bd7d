package openapi

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheCredentialsOfVersion2(t *testing.T) {
	expect(t, "credentials", read(t, version2).Credentials, "[{header X-Key  false} {basic   false} {bearer   false}]")
}

// Each row has the document's security, that of some operations, and the settings that each of those takes.
func TestASettingForEachSchemeThatIsToldApart(t *testing.T) {
	const schemes = `components: {securitySchemes: {a: {type: http, scheme: bearer}, b: {type: oauth2},
  b_: {type: openIdConnect}, key: {type: apiKey, in: query, name: key}, spare: {type: apiKey, in: query, name: key}}}
`
	answer := "{content: {application/json: {schema: " + pet + "}}}"
	for _, row := range [][3]string{
		{"", "a b|a b", "token|token"},
		{"", "b|b", "token|token"},
		{"", "b|b_", "token|token"},
		{"", "a|b|b", "tokenA|token|token"},
		{"", "a b|b", "tokenA token|token"},
		{"a", "-|b|b", "token|tokenB|tokenB"},
		{"key", "-|spare", "apiKey|apiKeySpare"},
		{"a", "slip|slip key", "|apiKey"},
		{"slip", "-", ""},
	} {
		security := func(names string) string {
			return "security: [{" + strings.ReplaceAll(names, " ", ": []}, {") + ": []}]"
		}
		document := head + schemes + "paths:\n"
		for i, names := range strings.Split(row[1], "|") {
			own := strings.Replace(security(names), security("-"), "summary: Usual", 1)
			document += fmt.Sprintf("  /%c: {get: {%s, responses: {200: %s}}}\n", 'p'+i, own, answer)
		}
		if row[0] != "" {
			document += security(row[0])
		}
		var got []string
		for _, f := range inferred(t, document, "").Modules[0].Functions {
			got = append(got, strings.Join(f.Call.Security.Credentials, " "))
		}
		expect(t, fmt.Sprint(row[:2]), strings.Join(got, "|"), row[2])
	}
}
