package bundle

import (
	"bytes"
	"encoding/json"
	"testing"
)

func TestJoinSchemaTakesAnyLayout(t *testing.T) {
	pieces, err := JoinSchema([]byte(` {"name": "acme"} `), [][]byte{
		[]byte(`{"types":{"a":{"description":"} \" \\"}},"resources":{"r":{"types":{}}}}`),
		[]byte(`{"resources": { }, "functions": {}}`),
		[]byte("{\r\n\t\"types\" : {\r\n\t\t\"b\": {}\r\n\t}\r\n}\r\n"),
	})
	if err != nil {
		t.Fatal(err)
	}
	var got bytes.Buffer
	if err := json.Compact(&got, bytes.Join(pieces, nil)); err != nil {
		t.Fatal(err)
	}
	const want = `{"name":"acme","resources":{"r":{"types":{}}},"functions":{},` +
		`"types":{"a":{"description":"} \" \\"},"b":{}}}`
	if got.String() != want {
		t.Errorf("got  %s\nwant %s", &got, want)
	}
}

func TestJoinSchemaRefusesACutFragment(t *testing.T) {
	const fragment = `{"resources": {"r": {}}, "types": {}}`
	for end := range len(fragment) {
		if _, err := JoinSchema([]byte(`{"name": "acme"}`), [][]byte{[]byte(fragment[:end])}); err == nil {
			t.Errorf("no error for %q", fragment[:end])
		}
	}
}
