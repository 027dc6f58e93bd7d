package bundle

import (
	"bytes"
	"encoding/json"
	"testing"
)

// fragment lays out the sections as the schema's writer does.
func fragment(resources, types string) []byte {
	return []byte("{\n\t\"resources\": {" + resources + "\n\t},\n\t\"functions\": {\n\t},\n" +
		"\t\"types\": {" + types + "\n\t}")
}

func TestJoinSchemaMergesEachSection(t *testing.T) {
	pieces, err := JoinSchema([]byte(` {"name": "acme"} `), [][]byte{
		fragment("\n\t\t\"r\": {\n\t\t\t\"types\": {\n\t\t\t}\n\t\t}", `"a": {"description":"\n\t} \" \\"}`),
		fragment("", ""),
		fragment("", `"b": {}`),
	})
	if err != nil {
		t.Fatal(err)
	}
	var got bytes.Buffer
	if err := json.Compact(&got, bytes.Join(pieces, nil)); err != nil {
		t.Fatal(err)
	}
	const want = `{"name":"acme","resources":{"r":{"types":{}}},"functions":{},` +
		`"types":{"a":{"description":"\n\t} \" \\"},"b":{}}}`
	if got.String() != want {
		t.Errorf("got  %s\nwant %s", &got, want)
	}
}

func TestJoinSchemaRefusesACutFragment(t *testing.T) {
	whole := fragment(`"r": {}`, `"a": {}`)
	for end := range len(whole) {
		if _, err := JoinSchema([]byte(`{"name": "acme"}`), [][]byte{whole[:end]}); err == nil {
			t.Errorf("no error for %q", whole[:end])
		}
	}
}
