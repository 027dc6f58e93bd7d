package example

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

var text = model.Type{Kind: model.KindString}

func forest() *model.Module {
	branches := model.Type{Kind: model.KindList, Elem: &model.Type{Kind: model.KindObject, Name: "TreeBranch"}}
	return &model.Module{
		ModuleInfo: model.ModuleInfo{Name: "forest"},
		Resources: []*model.Resource{
			{Name: "Plot", Token: "p:forest/plot:Plot", Fields: []*model.Field{
				{Name: "area", Type: model.Type{Kind: model.KindNumber}},
				{Name: "path", Wire: "selfLink", Type: text, Output: true},
			}},
			{Name: "Tree", Token: "p:forest/tree:Tree", ID: model.Identity{Format: "zones/{zone}/trees/{tree_id}"},
				Fields: []*model.Field{
					{Name: "age", Type: model.Type{Kind: model.KindInteger}},
					{Name: "branches", Type: branches, Required: true},
					{Name: "height", Type: model.Type{Kind: model.KindString, Format: "int64"}},
					{
						Name: "kind", Type: model.Type{Kind: model.KindEnum, Name: "TreeKind"}, Required: true,
						Lineage: model.Lineage{Formerly: []string{"sort"}},
					},
					{Name: "plot", Type: text},
					{Name: "project", Type: text, Required: true, Setting: "project"},
					{Name: "sort", Type: text, Required: true, Lineage: model.Lineage{RenamedTo: "kind"}},
					{Name: "zone", Param: "zone", Type: text, Required: true},
				}},
		},
		Objects: []*model.Object{{
			Name: "TreeBranch", Fields: []*model.Field{{Name: "branches", Type: branches, Required: true}},
		}},
		Enums: []*model.Enum{{
			Name: "TreeKind", Values: []model.EnumValue{{Value: "KIND_UNSPECIFIED"}, {Value: "OAK"}},
		}},
	}
}

// outline writes values on one line.
func outline(values []model.Value) string {
	var parts []string
	for _, v := range values {
		if v.Kind == model.KindString || v.Text != "" {
			parts = append(parts, v.Key+"="+v.Text)
		} else {
			parts = append(parts, v.Key+"("+outline(v.Items)+")")
		}
	}
	return strings.Join(parts, " ")
}

var samples = Samples{
	ByName: map[string]string{
		"zone": "us-central1-a", "organization": "123456789012", "member": "user:jane@example.com",
	},
	URLs: map[string]string{"Cloud Storage": "gs://my-bucket/my-object"},
}

func TestMinimalHasWhatAProgramMustSet(t *testing.T) {
	m := forest()
	if err := AddMinimal(m, samples); err != nil {
		t.Fatal(err)
	}
	const want = "zone=us-central1-a branches((branches())) kind=OAK"
	if got := outline(m.Resource("Tree").Examples[0].Uses[0].Inputs); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnIAMExampleNamesWhatItGuards(t *testing.T) {
	r := &model.Resource{Name: "ProjectIamPolicy", IAM: &model.IAM{Of: "projects/{project}"}, Fields: []*model.Field{
		{Name: "project", Param: "project", Type: text, Required: true, Setting: "project"},
	}}
	if err := AddMinimal(&model.Module{Resources: []*model.Resource{r}}, samples); err != nil {
		t.Fatal(err)
	}
	if got := outline(r.Examples[0].Uses[0].Inputs); got != "project=my-project" {
		t.Errorf("got %q", got)
	}
}

func TestPlausibleStrings(t *testing.T) {
	for want, f := range map[string]model.Field{
		"my-key-ring":              {Name: "keyRing", Param: "key_ring"},
		"my-managed-zone":          {Name: "managedZone", Param: "managed_zone"},
		"123456789012":             {Name: "organizationId", Param: "organization_id"},
		"my-tree":                  {Name: "name"},
		"My tree":                  {Name: "displayName"},
		"my_dataset":               {Name: "datasetId", Pattern: `\w+`},
		"user:jane@example.com":    {Name: "members", Type: model.Type{Elem: &text}},
		"3600s":                    {Name: "ttl", Type: model.Type{Format: "google-duration"}},
		"10":                       {Name: "sizeGb", Type: model.Type{Format: "int64"}},
		"given":                    {Name: "zone", Sample: "given"},
		"pd-ssd":                   {Name: "disk", Doc: "The type, for example `pd-ssd`."},
		"gs://my-bucket/my-object": {Name: "inputUri", Doc: "A Cloud Storage object."},
		"projects/my-project/global/networks/my-network": {
			Name: "vpc", Doc: "As projects/{project_id}/global/networks/{network_id}.",
		},
	} {
		s := sampler{samples: samples, owner: "Tree"}
		if got := s.plausibleString(&f, &f.Type); got != want {
			t.Errorf("%s: got %s, want %s", f.Name, got, want)
		}
	}
}

func read(t *testing.T, written string) (model.Example, yamlfile.Problems) {
	t.Helper()
	node, problems := yamlfile.Parse("o.yaml", []byte(written))
	if problems != nil {
		t.Fatal(problems)
	}
	return Read(forest(), "Tree", node)
}

func TestReadKeepsTheOrderAndFollowsRenames(t *testing.T) {
	example, problems := read(t, `
with:
  north: {resource: Plot, inputs: {area: 1.5}}
inputs:
  zone: $${HOME}
  sort: OAK
  height: 30
  plot: in ${north.selfLink}
  branches: []
`)
	if problems != nil {
		t.Fatal(problems)
	}
	const want = "area=1.5; zone=$${HOME} kind=OAK height=30 plot=in ${north.path} branches()"
	if got := outline(example.Uses[0].Inputs) + "; " + outline(example.Uses[1].Inputs); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestReadReportsEveryFaultInItsPlace(t *testing.T) {
	_, problems := read(t, `with:
  north: {resource: Plot, inputs: {path: x}}
  South: {resource: Plat}
  east: {}
inputs:
  zoen: a
  kind: OAKK
  sort: OAK
  age: old
  plot: ${nort.path} ${north.pth} ${north.area}
  branches:
    - {}
`)
	want := []string{
		`o.yaml:2:36: path of Plot is an output, which a program cannot set`,
		`o.yaml:3:3: the name "South" is not lower-case words joined by hyphens`,
		`o.yaml:3:3: module forest has no resource "Plat"; did you mean "Plot"?`,
		`o.yaml:4:3: "east" needs either a resource or a function`,
		`o.yaml:6:3: Tree has no input "zoen"; did you mean "zone"?`,
		`o.yaml:7:9: kind has no value "OAKK"; did you mean "OAK"?`,
		`o.yaml:8:3: kind of Tree is set twice`,
		`o.yaml:9:8: age takes a whole number, not "old"`,
		`o.yaml:10:9: ${nort.path} refers to nothing above it in the example; did you mean "north"?`,
		`o.yaml:10:9: north has no output "pth"; did you mean "path"?`,
		`o.yaml:10:9: ${north.area} is not a string, and only strings can be referred to`,
		`o.yaml:12:7: TreeBranch needs branches`,
	}
	if difference := cmp.Diff(want, strings.Split(problems.Error(), "\n")); difference != "" {
		t.Error(difference)
	}
}

func TestAFaultDeepInUnionsIsFoundWithoutTryingEveryPath(t *testing.T) {
	either := model.Type{
		Kind: model.KindUnion, Variants: []model.Type{{Kind: model.KindObject, Name: "A"},
			{Kind: model.KindObject, Name: "B"}},
	}
	next := []*model.Field{{Name: "next", Type: either}}
	m := &model.Module{
		Resources: []*model.Resource{{Name: "Chain", Fields: next}},
		Objects:   []*model.Object{{Name: "A", Fields: next}, {Name: "B", Fields: next}},
	}
	node, _ := yamlfile.Parse("o.yaml", []byte("inputs: "+strings.Repeat("{next: ", 50)+"1"+strings.Repeat("}", 50)))
	_, problems := Read(m, "Chain", node)
	if len(problems) != 1 || !strings.Contains(problems[0].Message, "A takes a mapping") {
		t.Errorf("got %v", problems)
	}
}
