package infer

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/discovery"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
	"github.com/discogen/discogen/gen/internal/override"
)

// FuzzDocumentToModel swaps quoted words in a sound document, which reaches far more of inference
// than damaging its bytes does, and applies any overrides that load.
func FuzzDocumentToModel(f *testing.F) {
	documents := []string{document(f, "farm.json"), document(f, "odd-methods"), document(f, "iam"), document(f, "update-mask")}
	f.Add(uint8(0), "name", "id", "get", "list", "resources: {Barn: {name: Shed, updates: [{method: resize, args: {newBales: capacity.bales}}]}}")
	f.Add(uint8(1), "GET", "POST", "Feature", "Empty", "resources: {Trunk: {read: projects.calls.list, namedBy: name, fields: {'**': {exclude: true}}}}")
	f.Add(uint8(2), "lockers", "", "string", "object", "module: {name: x}\nfunctions: {'*': {name: getX}}")
	f.Add(uint8(3), "colour", "@", "patch", "update", "resources: {'*': {delete: none, update: get, fields: {'*': {type: any}}}}")
	f.Add(uint8(1), "", "", "", "", "resources: {'*': {fields: {'**': {exclude: true}}}}")
	f.Add(uint8(0), "", "", "", "", "resources: {'*': {create: list, read: get}}")
	f.Fuzz(func(t *testing.T, which uint8, a, toA, b, toB, overrides string) {
		text := strings.NewReplacer(`"`+a+`"`, `"`+toA+`"`, `"`+b+`"`, `"`+toB+`"`).Replace(documents[int(which)%len(documents)])
		described, err := discovery.Read("api.json", []byte(text))
		if err != nil {
			return
		}
		set, _ := override.Load(false, []override.Source{{Path: "o.yaml", Data: []byte(overrides)}})
		result, err := Run(Input{Package: "p", API: described, Overrides: set})
		if err != nil {
			return
		}
		for _, m := range result.Modules {
			checkSound(t, m)
		}
	})
}

// checkSound checks what every emitter takes for granted.
func checkSound(t *testing.T, m *model.Module) {
	t.Helper()
	unique := func(seen map[string]bool, name string) {
		if !naming.IsIdentifier(name) || seen[strings.ToLower(name)] {
			t.Errorf("%q is no identifier, or is not the only one", name)
		}
		seen[strings.ToLower(name)] = true
	}
	checkFields := func(fields []*model.Field) {
		seen := map[string]bool{}
		for _, f := range fields {
			unique(seen, f.Name)
			leaf := f.Type.Leaf()
			if leaf.Kind == "" || leaf.Kind == model.KindObject && m.Object(leaf.Name) == nil || leaf.Kind == model.KindEnum && m.Enum(leaf.Name) == nil {
				t.Errorf("%s has the undefined type %+v", f.Name, leaf)
			}
		}
	}
	seen := map[string]bool{}
	for _, r := range m.Resources {
		unique(seen, r.Name)
		checkFields(r.Fields)
	}
	for _, f := range m.Functions {
		unique(seen, f.Name)
		checkFields(f.Args)
		checkFields(f.Results)
	}
	seen = map[string]bool{}
	for _, o := range m.Objects {
		unique(seen, o.Name)
		if checkFields(o.Fields); len(o.Fields) == 0 {
			t.Errorf("%s has no fields", o.Name)
		}
	}
	for _, skipped := range m.Skipped {
		if skipped.Method == "" || skipped.Reason == "" {
			t.Errorf("a method is dropped in silence: %+v", skipped)
		}
	}
}
