package openapi

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestPageHints(t *testing.T) {
	for parameters, want := range map[string]string{
		"owner":           "null",
		"limit=20":        "{sizes:[limit],usualSize:20}",
		"page per_page":   "{starts:[page],sizes:[per_page],step:page,by:pages}",
		"page=1":          "{starts:[page],step:page,by:pages,first:1}",
		"$skip $top":      "{starts:[$skip],sizes:[$top],step:$skip,by:items}",
		"count start":     "{starts:[start],sizes:[count],filters:[start]}",
		"count start=0":   "{starts:[start],sizes:[count],step:start,by:items}",
		"page[after]":     "{starts:[page[after]]}",
		"starting_after":  "{starts:[starting_after],step:starting_after,by:id}",
		"from until size": "{starts:[from],sizes:[size],filters:[from]}",
	} {
		var query, names []string
		for parameter := range strings.FieldsSeq(parameters) {
			name, usual, _ := strings.Cut(parameter, "=")
			names = append(names, name)
			query = append(query, "{in: query, name: '"+name+"', schema: {type: integer, default: "+usual+"}}")
		}
		document := head + "paths: {/pets: {get: {parameters: [" + strings.Join(query, ", ") + "], " +
			"responses: {200: {content: {application/json: {schema: {type: array, items: " + pet + "}}}}}}}}"
		hints := func(overrides string) string {
			text, _ := json.Marshal(inferred(t, document, overrides).Modules[0].Functions[0].Call.Hints)
			return strings.ReplaceAll(string(text), `"`, "")
		}
		expect(t, parameters, hints(""), want)
		expect(t, parameters, hints("paging: {query: '"+names[0]+"', count: none}"), "null")
	}
}
