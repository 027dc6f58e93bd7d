package golang

import (
	"bytes"
	"fmt"
	"go/format"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

var (
	header = model.Header{Name: "acme", Version: "1.2.3", GoImportPath: "example.com/acme/v2/go"}
	text   = model.Type{Kind: model.KindString}
)

func objectType(name string) model.Type { return model.Type{Kind: model.KindObject, Name: name} }
func listOf(t model.Type) model.Type    { return model.Type{Kind: model.KindList, Elem: &t} }
func mapOf(t model.Type) model.Type     { return model.Type{Kind: model.KindMap, Elem: &t} }

func newField(name string, t model.Type) *model.Field {
	return &model.Field{Name: model.FileStem(name), Go: name, Type: t}
}

func newResource(name string, fields ...*model.Field) *model.Resource {
	return &model.Resource{Token: model.Token("acme", "shop", name), Name: name, Fields: fields}
}

func newObject(name string, fields ...*model.Field) *model.Object {
	return &model.Object{Name: name, Input: true, Fields: append(fields, newField("Label", text))}
}

// shop uses every stencil.
func shop() *model.Module {
	size, password, colour := newField("Size", model.Type{Kind: model.KindInteger}), newField("Password", text),
		newField("Colour", text)
	size.Required, password.Secret, colour.Default = true, true, "red"
	box := newResource("Box", size, password, colour,
		newField("Lid", objectType("BoxLid")), newField("Rows", mapOf(listOf(objectType("BoxRow")))),
		newField("Kind", model.Type{Kind: model.KindEnum, Name: "BoxKind"}))
	box.Aliases = []string{"acme:shop/crate:Crate"}
	box.ID.Imports = []model.Template{"boxes/{box}"}
	return &model.Module{
		ModuleInfo: model.ModuleInfo{Name: "shop", Title: "Shop API", APIVersion: "v1",
			Link: "https://example.com/shop", Settings: []*model.Field{
				newField("Project", text), newField("Labels", mapOf(text)),
			}},
		Resources: []*model.Resource{box},
		Functions: []*model.Function{
			{Name: "getBox", Go: "LookupBox", Args: []*model.Field{size}, Results: box.Fields},
			{Name: "getHours", Go: "GetHours", Results: []*model.Field{newField("Opens", text)}},
		},
		Objects: []*model.Object{newObject("BoxLid"), newObject("BoxRow")},
		Enums: []*model.Enum{{Name: "BoxKind", Values: []model.EnumValue{
			{Value: "FLAT", Go: "BoxKindFlat"}, {Value: `"DEEP"`, Go: "BoxKindDeeper"},
		}}},
	}
}

type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

// generate also checks that gofmt would change nothing.
func generate(t fataler, options emit.Options, modules ...*model.Module) emit.Files {
	t.Helper()
	target, err := New(options)
	if err != nil {
		t.Fatalf("%v", err)
	}
	files, err := emit.Render(target, &model.Package{Header: options.Package, Modules: modules})
	if err != nil {
		t.Fatalf("%v", err)
	}
	for path, content := range files {
		if !strings.HasSuffix(path, ".go") {
			continue
		}
		formatted, err := format.Source(content)
		if err != nil {
			t.Fatalf("%s: %v\n%s", path, err, content)
		}
		if !bytes.Equal(content, formatted) {
			t.Fatalf("gofmt changes %s:\n%s", path, cmp.Diff(string(content), string(formatted)))
		}
	}
	return files
}

func acmeSDK(t fataler, modules ...*model.Module) emit.Files {
	t.Helper()
	return generate(t, emit.Options{Package: header}, modules...)
}

func TestFormsAreDeclaredOnlyWhereUsed(t *testing.T) {
	required := func(f *model.Field) *model.Field { f.Required = true; return f }
	m := shop()
	m.Functions = nil
	m.Objects = []*model.Object{
		newObject("BoxLid", required(newField("Hinge", objectType("BoxLidHinge")))), newObject("BoxLidHinge"),
		newObject("BoxRow", required(newField("Tag", objectType("BoxRowTag")))), newObject("BoxRowTag"),
	}
	source := string(acmeSDK(t, m)["go/shop/box.go"])
	for name, want := range map[string]bool{
		"BoxLidPtrOutput": true, "BoxLidHingePtrOutput": true, "BoxRowArrayOutput": true, "BoxRowArrayMapOutput": true,
		"BoxLidArrayOutput": false, "BoxRowPtrOutput": false, "BoxRowMapOutput": false, "BoxRowTagPtrOutput": false,
	} {
		if got := strings.Contains(source, "type "+name+" "); got != want {
			t.Errorf("%s is declared: %t, want %t", name, got, want)
		}
	}
}

func TestATwinHasTheFormsThatItUses(t *testing.T) {
	m := shop()
	jar := newResource("Jar", newField("Lid", objectType("JarLid")), newField("Rows", listOf(objectType("JarRow"))))
	kind := &model.Enum{Name: "TinKind", Values: slices.Clone(m.Enums[0].Values)}
	kind.Values[0].Go, kind.Values[1].Go = "TinKindFlat", "TinKindDeeper"
	m.Resources, m.Enums = append(m.Resources, jar), append(m.Enums, kind)
	m.Objects = append(m.Objects, newObject("JarLid"), newObject("JarRow"))
	files := acmeSDK(t, m)
	for want, path := range map[string]string{
		"JarLidPtrOutput = BoxLidPtrOutput":                         "jar.go",
		"func (v " + short("BoxLidArgs") + ") ToJarLidPtrOutput() ": "jar.go",
		"type " + short("BoxLidArgs") + " = BoxLidArgs\n":           "box.go",
		"\tToJarLidPtrOutput() BoxLidPtrOutput":                     "box.go",
		// BoxLid is the home of the shape, but only the rows are in lists.
		"BoxRowInput  = BoxLidInput":             "box.go",
		"type BoxRowArray []BoxRowInput":         "box.go",
		"JarRowArrayOutput = BoxRowArrayOutput":  "jar.go",
		"package shop\n\ntype TinKind = BoxKind": "types.go",
		"TinKindDeeper = BoxKindDeeper":          "types.go",
	} {
		if !bytes.Contains(files["go/shop/"+path], []byte(want)) {
			t.Errorf("%s lacks %q", path, want)
		}
	}
}

func TestFileNamesMeanNothingToGo(t *testing.T) {
	m := &model.Module{ModuleInfo: model.ModuleInfo{Name: "shop"}, Objects: []*model.Object{newObject("Loose")}}
	for _, name := range []string{"Aux", "Box_linux", "Box_test", "ConnectivityTest", "Doc", "Doc_", "Types"} {
		m.Resources = append(m.Resources, newResource(name, newField("Label", text)))
	}
	var got []string
	for _, path := range slices.Sorted(maps.Keys(acmeSDK(t, m))) {
		if name, ok := strings.CutPrefix(path, "go/shop/"); ok {
			got = append(got, name)
		}
	}
	want := []string{
		"aux_.go", "box_linux_.go", "box_test_.go", "connectivityTest.go", "doc.go", "doc_.go", "doc__.go",
		"types.go", "types_.go",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestALargeResourceIsSplit(t *testing.T) {
	m := &model.Module{ModuleInfo: model.ModuleInfo{Name: "shop"}, Resources: []*model.Resource{newResource("Box")}}
	for i := range 200 {
		name := fmt.Sprintf("BoxPart%03d", i)
		m.Objects = append(m.Objects, newObject(name))
		m.Resources[0].Fields = append(m.Resources[0].Fields, newField(name, objectType(name)))
	}
	files := acmeSDK(t, m)
	if files["go/shop/box_part2.go"] == nil {
		t.Errorf("no second part among %v", slices.Sorted(maps.Keys(files)))
	}
	for path, content := range files {
		if len(content) > partSize*5/4 {
			t.Errorf("%s has %d bytes", path, len(content))
		}
	}
}

func TestANewVersionChangesTwoFiles(t *testing.T) {
	next := header
	next.Version, next.PluginDownloadURL = "1.3.0", `https://example.com/"a"`
	before, after := acmeSDK(t, shop()), generate(t, emit.Options{Package: next}, shop())
	maps.DeleteFunc(after, func(path string, content []byte) bool { return bytes.Equal(content, before[path]) })
	diff := cmp.Diff([]string{"go/internal/version.go", "go/pulumi-plugin.json"}, slices.Sorted(maps.Keys(after)))
	if diff != "" {
		t.Error(diff)
	}
	for path, content := range after {
		if !bytes.Contains(content, []byte(`"1.3.0"`)) ||
			!bytes.Contains(content, []byte(`"https://example.com/\"a\""`)) {
			t.Errorf("%s lacks the version or the URL:\n%s", path, content)
		}
	}
}

func TestTheReadmeCreditsEachAPI(t *testing.T) {
	readme := string(acmeSDK(t, shop())["go/README.md"])
	if !strings.Contains(readme, "`shop`: [Shop API v1](https://example.com/shop)") {
		t.Error(readme)
	}
}

func TestTheRootPackageCanBeImported(t *testing.T) {
	for name, want := range map[string]string{"my-cloud": "mycloud", "go": "pulumigo", "main": "pulumimain"} {
		h := header
		h.Name = name
		source := generate(t, emit.Options{Package: h})["go/provider.go"]
		if !bytes.Contains(source, []byte("\npackage "+want+"\n")) {
			t.Errorf("package %s is not %s in Go", name, want)
		}
	}
}

func TestAReplacedTemplateIsFormatted(t *testing.T) {
	const source = "package internal\nconst version,downloadURL=\"{{.Version}}\",``"
	own := fstest.MapFS{"go/version.go.tmpl": {Data: []byte(source)}}
	got := generate(t, emit.Options{Package: header, Templates: own})["go/internal/version.go"]
	if !bytes.Contains(got, []byte(`downloadURL = "1.2.3"`)) {
		t.Errorf("got %s", got)
	}
}

func TestAFormerNamePointsToItsSuccessorInGo(t *testing.T) {
	renamed := func(to, replacement string) model.Lineage {
		return model.Lineage{RenamedTo: to, Deprecated: &model.Deprecation{Replacement: replacement}}
	}
	m, former := shop(), newField("Bulk", text)
	former.Lineage = renamed("size", "size")
	m.Resources[0].Fields = append(m.Resources[0].Fields, former)
	m.Functions[1].Lineage = renamed("acme:shop/getBox:getBox", "shop.getBox")
	files := acmeSDK(t, m)
	for path, want := range map[string]string{
		"go/shop/box.go": "Use `Size` instead.", "go/shop/getHours.go": "Use `shop.LookupBox` instead.",
	} {
		if !bytes.Contains(files[path], []byte(want)) {
			t.Errorf("%s lacks %q", path, want)
		}
	}
}
