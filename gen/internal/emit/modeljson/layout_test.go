package modeljson

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestLayOut(t *testing.T) {
	const compact = `{"a":[{"b":[{"c":[1,true],"d":{}},"\\"],"e":{"f":"\",:[\\\"{"},"":[]}]}`
	const want = `{
	"a": [
		{
			"b": [
				{"c":[1,true],"d":{}},
				"\\"
			],
			"e": {
				"f": "\",:[\\\"{"
			},
			"": []
		}
	]
}`
	if difference := cmp.Diff(want, string(layOut([]byte(compact)))); difference != "" {
		t.Error(difference)
	}
}
