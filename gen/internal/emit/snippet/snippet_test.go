package snippet

import (
	"go/format"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	goyaml "go.yaml.in/yaml/v4"

	"github.com/discogen/discogen/gen/internal/model"
)

var (
	header = &model.Header{
		Name: "my-cloud", NpmName: "@my/cloud", PythonName: "pulumi_my_cloud", GoImportPath: "example.com/go",
	}
	text   = model.Type{Kind: model.KindString}
	module = &model.Module{
		ModuleInfo: model.ModuleInfo{Name: "zoo"},
		Resources: []*model.Resource{{Name: "Pen", Token: "my-cloud:zoo/pen:Pen", Fields: []*model.Field{
			{Name: "extra", Python: "extra", Go: "Extra", Type: model.Type{Kind: model.KindAny}},
			{Name: "nextTo", Python: "next_to", Go: "NextTo", Type: text},
		}}},
		Functions: []*model.Function{{Name: "getMap", Python: "get_map", Go: "GetMap",
			Token: "my-cloud:zoo/getMap:getMap",
			Results: []*model.Field{{
				Name: "selfLink", Python: "self_link", Go: "SelfLink", Type: text, Always: true,
			}}}},
	}
)

func pen(name string, inputs ...model.Value) model.Use {
	return model.Use{Name: name, Token: "my-cloud:zoo/pen:Pen", Inputs: inputs}
}

func TestReferences(t *testing.T) {
	nextTo := func(text string) model.Value { return model.Value{Key: "nextTo", Kind: model.KindString, Text: text} }
	example := model.Example{Uses: []model.Use{
		{Name: "map", Token: "my-cloud:zoo/getMap:getMap"},
		pen("big-cats", nextTo("${map.selfLink}")),
		pen("zoo", nextTo("100% {$${x}} ${big-cats.nextTo}")),
	}}
	for language, lines := range map[Language][]string{
		TypeScript: {
			"const map_ = my_cloud.zoo.getMapOutput();", "nextTo: map_.selfLink,", "const zoo_ = new",
			"pulumi.interpolate`100% {\\${x}} ${bigCats.nextTo}`",
		},
		Python: {
			"import pulumi\n", "next_to=map_.self_link,",
			`pulumi.Output.format("100% {{${{x}}}} {}", big_cats.next_to)`,
		},
		Go: {
			"map_ := zoo.GetMapOutput(ctx)", "NextTo: map_.SelfLink(),", "_, err = zoo.NewPen",
			`pulumi.Sprintf("100%% {${x}} %s", bigCats.NextTo.Elem())`,
		},
		YAML: {"nextTo: ${map.selfLink}", `nextTo: "100% {$${x}} ${big-cats.nextTo}"`},
	} {
		code := Render(header, module, example, language)
		for _, line := range lines {
			if !strings.Contains(code, line) {
				t.Errorf("%s lacks %s:\n%s", language, line, code)
			}
		}
	}
}

var awkward = []string{
	"", "no", "1", "a: b", "a:", "- a", "# a", "a #b", "é", "*/", "{{< x >}}", "{{% x %}}", "```", "a\nb\u2028", `"\`,
	"@a", "~", "a b",
}

// randomValue returns a value with what a YAML reader should make of it.
func randomValue(random *rand.Rand, depth int) (model.Value, any) {
	switch pick := random.IntN(6); {
	case depth > 0 && pick == 0:
		value, plain := model.Value{Kind: model.KindList}, []any{}
		for range random.IntN(3) {
			item, plainItem := randomValue(random, depth-1)
			value.Items, plain = append(value.Items, item), append(plain, plainItem)
		}
		return value, plain
	case depth > 0 && pick <= 2:
		value, plain := model.Value{Kind: model.KindMap}, map[string]any{}
		for range random.IntN(7) {
			key := awkward[random.IntN(len(awkward))] + strings.Repeat("k", random.IntN(4)*random.IntN(25))
			if _, taken := plain[key]; !taken {
				item, plainItem := randomValue(random, depth-1)
				item.Key, plain[key] = key, plainItem
				value.Items = append(value.Items, item)
			}
		}
		return value, plain
	case pick == 3:
		return model.Value{Kind: model.KindBoolean, Text: "true"}, true
	}
	text := awkward[random.IntN(len(awkward))]
	return model.Value{Kind: model.KindString, Text: text}, text
}

func TestAnyValueIsWellWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		value, plain := randomValue(random, 3)
		value.Key = "extra"
		example := model.Example{Uses: []model.Use{pen("example", value)}}

		code := Render(header, module, example, Go) + "\n"
		if formatted, err := format.Source([]byte(code)); err != nil || string(formatted) != code {
			t.Fatalf("gofmt changes the example (%v):\n%s", err, cmp.Diff(code, string(formatted)))
		}

		var program struct {
			Resources map[string]struct{ Properties map[string]any }
		}
		code = Render(header, module, example, YAML)
		err := goyaml.Unmarshal([]byte(code), &program)
		if err != nil || !cmp.Equal(program.Resources["example"].Properties["extra"], plain) {
			t.Fatalf("the YAML does not hold %#v (%v):\n%s", plain, err, code)
		}

		for _, language := range Languages {
			code := Render(header, module, example, language)
			for _, ending := range []string{"*/", "{{<", "{{%", "```", "\u2028"} {
				if strings.Contains(code, ending) {
					t.Fatalf("%q would end what holds this:\n%s", ending, code)
				}
			}
		}
	}
}
