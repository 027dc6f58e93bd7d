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
		"clean":           clean,
		"mark and CRLF":   "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":          string(utf16),
		"other case":      strings.NewReplacer("name", "Name", "true", "Yes").Replace(clean),
		"a list of one":   strings.Replace(clean, "[a]", "a", 1),
		"document marker": "---\n\n# note\n" + clean + "\n\n",
		"merge":           strings.Replace(clean, "{size: 3}", "{<<: {size: 3}}", 1),
	} {
		var got shop
		if problems := Decode("shop.yaml", []byte(source), &got); problems != nil {
			t.Fatalf("%s: %v", name, problems)
		}
		got.Shelves[0].Pos = Pos{}
		if want := (shop{"1.10", new(true), []string{"a"}, Map[shelf]{{Key: "top", Value: shelf{3}}}}); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestAllFaultsComeAtOnceWithTheirPlaces(t *testing.T) {
	got := Decode("shop.yaml", []byte("naem: x\nopen: perhaps\nshelves:\n  top: {size: big}\n  low: [1]\nOpen: true\n"), &shop{}).Error()
	want := `shop.yaml:1:1: unknown key "naem"; did you mean "name"?
shop.yaml:2:7: expected true or false, found "perhaps"
shop.yaml:4:15: expected a whole number, found "big"
shop.yaml:5:8: expected a mapping, found a list
shop.yaml:6:1: "Open" is already set on line 2`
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
	for source, want := range map[string]string{
		bomb.String():                         "aliases expand to more than the limit",
		"a: &a [*a]":                          "deeper than the limit",
		strings.Repeat("[", 100_000):          "deeper than the limit",
		strings.Repeat("- ", 100_000):         "deeper than the limit",
		strings.Repeat("#", MaxBytes+1):       "over the limit",
		"name: a\n---\nname: b\n":             "2:1: a second document",
		"name: a\nname: b\n":                  "2:1: ",
		"shelves:\n  *Gb: {size: 1}\n":        "needs quotes",
		"shelves:\n  top:\n\tsize: 1\n  x: 1": "shop.yaml:3:1: YAML needs plain spaces",
		"open: true\nname:\u00a0x\ntags: a":   "shop.yaml:2:6: YAML needs plain spaces",
	} {
		if _, problems := Parse("shop.yaml", []byte(source)); !strings.Contains(problems.Error(), want) {
			t.Errorf("%.30q gives %q, want %q", source, problems, want)
		}
	}
}
