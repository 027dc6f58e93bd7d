package value

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

func variable(name string, v any) Map { return Map{"name": name, "value": v} }

func TestAListKeepsItsPlainPartsPlain(t *testing.T) {
	open, hush := variable("A", "open"), variable("B", Secret{"hush"})
	for name, c := range map[string]struct{ like, live, want []any }{
		"as it was sent": {[]any{open, hush}, []any{open, variable("B", "hush")}, []any{open, hush}},
		"reordered":      {[]any{open, hush}, []any{variable("B", "hush"), open}, []any{hush, open}},
		"respelt": {
			[]any{open, hush}, []any{variable("B", "aHVzaA=="), open}, []any{variable("B", Secret{"aHVzaA=="}), open},
		},
		"copied to a new item": {
			[]any{open, hush}, []any{variable("C", "HUSH"), open, variable("B", "hush")},
			[]any{Map{"name": Secret{"C"}, "value": Secret{"HUSH"}}, open, hush},
		},
		"copied to a new field": {
			[]any{Map{"port": Secret{80.0}}}, []any{Map{"port": 80.0, "probe": Map{"port": 80.0}}},
			[]any{Map{"port": Secret{80.0}, "probe": Secret{Map{"port": 80.0}}}},
		},
		"equal to a plain value":   {[]any{1.0, Secret{1.0}}, []any{1.0, 1.0}, []any{1.0, Secret{1.0}}},
		"respelt as a plain value": {[]any{"y", Secret{"Y"}}, []any{"y", "y"}, []any{Secret{"y"}, Secret{"y"}}},
		"short, among others": {
			[]any{"a", Secret{"b"}}, []any{"c", "b", "a"}, []any{Secret{"c"}, Secret{"b"}, "a"},
		},
		"beside an unknown": {
			[]any{Unknown{}, "a", Secret{"b"}}, []any{Unknown{}, "a", "b"}, []any{Unknown{}, "a", Secret{"b"}},
		},
		"a whole item, which shrank": {
			[]any{open, Secret{Map{"a": "b", "c": "d"}}}, []any{Map{"a": "b"}, open},
			[]any{Secret{Map{"a": "b"}}, open},
		},
		"a flag, reordered": {
			[]any{variable("A", true), variable("B", Secret{true})}, []any{variable("B", true), variable("A", true)},
			[]any{variable("B", Secret{true}), variable("A", true)},
		},
		"a flag, with the names respelt": {
			[]any{variable("A", true), variable("B", Secret{true})}, []any{variable("b", true), variable("a", true)},
			[]any{Map{"name": Secret{"b"}, "value": Secret{true}}, Map{"name": Secret{"a"}, "value": Secret{true}}},
		},
		"a flag that is left out": {
			[]any{variable("B", Secret{false}), open}, []any{Map{"name": "B"}, open, Map{}},
			[]any{Secret{Map{"name": "B"}}, open, Secret{Map{}}},
		},
		"within an item that is respelt": {
			[]any{Map{"image": "app", "env": []any{open, hush}}},
			[]any{Map{"image": "app:latest", "env": []any{variable("B", "hush"), open}}},
			[]any{Map{"image": Secret{"app:latest"}, "env": []any{hush, open}}},
		},
	} {
		got := ConcealLike(c.live, c.like)
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s:\n got %v\nwant %v", name, got, c.want)
		}
		if Exposes(got, c.like) || !Exposes(c.live, c.like) {
			t.Errorf("%s: exposed %v before, %v after", name, Exposes(c.live, c.like), Exposes(got, c.like))
		}
	}
}

func TestNoRearrangementShowsASecret(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	values := []any{"a", "b", 1.0, 2.0, true}
	for range 2000 {
		var like, live []any
		hidden := map[string]bool{}
		for i := range 1 + random.IntN(5) {
			name, v := fmt.Sprint("N", i), values[random.IntN(len(values))]
			item := variable(name, v)
			hidden[name] = random.IntN(2) == 0
			if hidden[name] {
				item["value"] = Secret{v}
			}
			like = append(like, item)
			answered := [][]any{
				{variable(name, v)}, {variable(strings.ToLower(name), v)},
				{variable(name, values[random.IntN(len(values))])},
				{variable(name, v), variable(strings.ToLower(name), v)}, {Map{"name": name, "value": v, "copy": v}}, {},
			}
			live = append(live, answered[random.IntN(len(answered))]...)
		}
		if got := ConcealLike(Reveal(like), like); !reflect.DeepEqual(got, any(like)) {
			t.Fatalf("the inputs %v became %v", like, got)
		}
		random.Shuffle(len(live), func(i, j int) { live[i], live[j] = live[j], live[i] })
		got := ConcealLike(live, like)
		for i, item := range AsList(got) {
			shown := Text(AsMap(item)["value"])+Text(AsMap(item)["copy"]) != ""
			if shown && hidden[strings.ToUpper(Text(AsMap(live[i])["name"]))] {
				t.Fatalf("%v shows a secret of %v", got, like)
			}
		}
		if Exposes(got, like) {
			t.Fatalf("%v counts as exposing %v, so every preview would show an update", got, like)
		}
	}
}
