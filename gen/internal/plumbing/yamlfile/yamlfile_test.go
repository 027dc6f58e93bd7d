package yamlfile

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

type shop struct {
	Name    string     `json:"name"`
	Open    *bool      `json:"open"`
	Tags    []string   `json:"tags"`
	Shelves Map[shelf] `json:"shelves"`
	Owner   Word       `json:"owner"`
}

type shelf struct {
	Size int `json:"size"`
}

const clean = "name: 1.10\nopen: true\ntags: [a]\nshelves:\n  top: {size: 3}\n"

func TestFilesAsPeopleSaveThemReadAlike(t *testing.T) {
	utf16 := []byte{0xff, 0xfe}
	for _, c := range []byte(clean) {
		utf16 = append(utf16, c, 0)
	}
	for name, source := range map[string]string{
		"clean":               clean,
		"mark and CRLF":       "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":              string(utf16),
		"other case":          strings.NewReplacer("name", "Name", "true", "Yes").Replace(clean),
		"a list of one":       strings.Replace(clean, "[a]", "a", 1),
		"document marker":     "---\n\n# note\n" + clean + "\n\n",
		"empty last document": clean + "---\n",
		"merge":               strings.Replace(clean, "{size: 3}", "{<<: {size: 3}}", 1),
	} {
		var got shop
		if problems := Decode("shop.yaml", []byte(source), &got); problems != nil {
			t.Fatalf("%s: %v", name, problems)
		}
		got.Shelves[0].Pos = Pos{}
		if want := (shop{
			"1.10", new(true), []string{"a"}, Map[shelf]{{Key: "top", Value: shelf{3}}}, Word{},
		}); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestAllFaultsComeAtOnceWithTheirPlaces(t *testing.T) {
	got := Decode("shop.yaml",
		[]byte("naem: x\nopen: perhaps\nshelves:\n  top: {size: big}\n  low: [1]\nOpen: true\nowner: {a: b}\ntags: "+
			"[a, ~]\n"), &shop{}).Error()
	want := `shop.yaml:1:1: unknown key "naem"; did you mean "name"?
shop.yaml:2:7: expected true or false, found "perhaps"
shop.yaml:4:15: expected a whole number, found "big"
shop.yaml:5:8: expected a mapping, found a list
shop.yaml:6:1: "Open" is already set on line 2
shop.yaml:7:9: expected a single value, found a mapping
shop.yaml:8:11: this item of the list is empty`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestWhatCannotBeReadIsRefused(t *testing.T) {
	var bomb strings.Builder
	bomb.WriteString("a0: &a0 [x, x, x, x, x, x, x, x, x]\n")
	for i := 1; i < 12; i++ {
		fmt.Fprintf(&bomb, "a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	longText := "a: &a " + strings.Repeat("x", 100_000) + "\nb: [" + strings.Repeat("*a, ", 200) + "]"
	for source, want := range map[string]string{
		bomb.String():                   "6:35: aliases repeat more than the limit",
		"a: &a [*a]":                    "deeper than the limit",
		strings.Repeat("[", 100_000):    "deeper than the limit",
		strings.Repeat("- ", 100_000):   "deeper than the limit",
		strings.Repeat("#", MaxBytes+1): "larger than the limit of 1 MiB",
		longText:                        "aliases repeat more than the limit",
		"a: b\nc: caf\xe9":              "shop.yaml:2:7: this is not UTF-8",
		"a: b\nc: \x1b":                 "shop.yaml:2:4: YAML does not allow the character U+001B",
		"name: @acme/shop": "1:7: YAML cannot start a value with this character: put the text " +
			"in quotes",
		"a: {<<: 3}":                          "1:5: << merges mappings, and this is a single value",
		"a: {{value}}":                        "1:5: a key cannot be a mapping",
		"a: [b,\n  c\nd: e":                   "that starts on line 1",
		"fields:\n  **.size: {}\n":            "needs quotes",
		"name: a\n---\nname: b\n":             "2:1: a second document",
		"name: a\nname: b\n":                  `2:1: "name" is already set on line 1`,
		"shelves:\n  *Gb: {size: 1}\n":        "needs quotes",
		"shelves:\n  top:\n\tsize: 1\n  x: 1": "shop.yaml:3:1: YAML needs plain spaces",
		"open: true\nname:\u00a0x\ntags: a":   "shop.yaml:2:6: YAML needs plain spaces",
	} {
		if _, problems := Parse("shop.yaml", []byte(source)); !strings.Contains(problems.Error(), want) {
			t.Errorf("%.30q gives %q, want %q", source, problems, want)
		}
	}
}

func TestScalarsBecomeWhatJSONCanHold(t *testing.T) {
	root, problems := Parse("a.yaml",
		[]byte(`[3, "3", !!str 3, 1.5, True, ~, .inf, 2024-01-01, 18446744073709551615, redis:v1, `+
			`https://a.invalid/?b=c]`))
	want := []any{
		int64(3), "3", "3", 1.5, true, nil, ".inf", "2024-01-01", "18446744073709551615", "redis:v1",
		"https://a.invalid/?b=c",
	}
	if got := root.Plain(); problems != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, %v", got, problems)
	}
}
