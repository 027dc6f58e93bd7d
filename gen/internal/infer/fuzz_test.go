package infer

import (
	"io/fs"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/read/discovery"
	"github.com/discogen/discogen/gen/internal/read/openapi"
)

var seedOverrides = []string{
	`{resources: {"*": {name: Shed, fields: {"*": {formerly: [old]}, name: {name: title}}}}, module: {name: ranch}}`,
	`{resources: {"*": {fields: {"*.*": {exclude: true}, "*": {typeName: Part, values: {"*": {name: One}}}}}}}`,
	`{resources: {"*": {fields: {"**": {exclude: true}}}}, functions: {"list*": {name: getAll, fields: {"*": ` +
		`{exclude: true}}}}}`,
	`{resources: {"*": {fields: {"**": {required: true, type: integer, default: 1}, "*": {autoName: true, ` +
		`expand: "a/{value}"}}}}}`,
	`{resources: {"*": {create: patch, read: list, delete: none, namedBy: name, parent: "projects/{project}"}}}`,
	`{resources: {"*": {update: none, assignedIn: name, gone: {field: name, is: [x]}, id: "{project}/{name}"}}}`,
	`{resources: {"*": {updates: [{method: patch, args: {name: name}}], reads: [{method: get, result: name, ` +
		`into: more}], beforeDelete: [delete]}}}`,
	`{resources: {Own: {create: {method: create, args: {".": "."}}, read: get}}, acronyms: [name], plurals: ` +
		`{barns: gate}}`,
	`{paging: {query: page, next: meta.next_page}, wait: {in: job, poll: jobs.get, done: {field: state, is: ` +
		`[finished]}}}`,
}

// FuzzDocumentToModel lets the fuzzer's bytes choose a small sound document, overrides, and edits to
// both. They stay well-formed, so most runs get past the readers and into inference.
func FuzzDocumentToModel(f *testing.F) {
	documents, random := seedDocuments(f), rand.NewChaCha8([32]byte{})
	for i := range 4 * len(documents) {
		choices := make([]byte, 2+editSize*(i%4))
		_, _ = random.Read(choices) // it never fails
		choices[0] = byte(i / 4)
		f.Add(choices)
	}
	overrides := make([]object, 16) // the rest are none
	for i, text := range seedOverrides {
		overrides[i] = decode(f, text)
	}
	f.Fuzz(func(t *testing.T, choices []byte) {
		if len(choices) < 2 {
			return
		}
		document, unconventional := documents[int(choices[0])%len(documents)], choices[1] >= 192
		files := edited(object{"document": document, "overrides": overrides[choices[1]%16]}, choices[2:])
		t.Logf("%s\n%s", files["document"], files["overrides"])
		// As in a real run, the rules that load apply although others are at fault.
		set, _ := override.Load(false, []override.Source{{Path: "o.yaml", Data: files["overrides"]}})
		checkInference(t, set, func() (*api.API, error) {
			if document["openapi"] != nil {
				return openapi.Read("api.json", files["document"],
					openapi.Options{Load: func(string) ([]byte, error) { return nil, fs.ErrNotExist }})
			}
			described, err := discovery.Read("api.json", files["document"])
			if err == nil && unconventional {
				described.Conventions = "rest"
			}
			return described, err
		})
	})
}

// FuzzBytesToModel damages a Discovery document's bytes.
func FuzzBytesToModel(f *testing.F) {
	for _, seed := range seedDocuments(f) {
		if data := encode(seed); len(data) < 2500 && seed["openapi"] == nil {
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		checkInference(t, nil, func() (*api.API, error) { return discovery.Read("api.json", data) })
	})
}

// checkInference wants a fault that names the file, or sound modules that are the same each time.
func checkInference(t *testing.T, set *override.Set, read func() (*api.API, error)) {
	described, err := read()
	if err != nil {
		if !strings.HasPrefix(err.Error(), "api.json") {
			t.Errorf("the fault names no file: %v", err)
		}
		return
	}
	result, err := Run(Input{Package: "p", API: described, Overrides: set})
	if err != nil {
		if !strings.Contains(err.Error(), "the limit of") {
			t.Errorf("refused, but at no limit: %v", err)
		}
		return
	}
	for _, m := range result.Modules {
		checkSound(t, described, m)
	}
	// Inferring from the same API again also shows that the first run left it as it was.
	if again, _ := Run(Input{Package: "p", API: described, Overrides: set}); !reflect.DeepEqual(result, again) {
		t.Error("a second run gives another result")
	}
}
