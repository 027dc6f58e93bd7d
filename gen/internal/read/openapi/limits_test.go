package openapi

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
)

// numbered repeats a format, whose %[1]d counts from 0 and whose %[2]d is one ahead.
func numbered(n int, format string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(strings.NewReplacer("%[1]d", fmt.Sprint(i), "%[2]d", fmt.Sprint(i+1)).Replace(format))
	}
	return all.String()
}

var placed = regexp.MustCompile(`^api\.yaml:\d+:\d+: `)

func TestWhatIsOverALimitIsRefusedWithItsPlace(t *testing.T) {
	nest := func(n int, open, middle, end string) string {
		return strings.Repeat(open, n) + middle + strings.Repeat(end, n)
	}
	chain := func(n int, link string) string {
		return thing("{$ref: '#/s/0'}", "s:\n"+numbered(n, " %[1]d: "+
			strings.ReplaceAll(link, "NEXT", "{$ref: '#/s/%[2]d'}")+"\n")+fmt.Sprintf(" %d: {}", n))
	}
	repeated := head + "paths: {" + numbered(100, "/p%[1]d: {$ref: '#/item'}, ") + "}\n" +
		"item: {get: {parameters: [" + strings.Repeat("{$ref: '#/long'}, ", 100) + "]}}\n" +
		"long: {in: query, name: q, description: " + strings.Repeat("x", 20_000) + "}"
	for name, c := range map[string]struct{ document, want string }{
		"deep schemas":   {thing(nest(100, "{items: ", "{}", "}"), ""), "schemas nest deeper than the limit of 64"},
		"deep YAML":      {thing("{}", "x-a: "+nest(300, "[", "", "]")), "nested deeper than the limit of 256"},
		"deep JSON":      {`{"openapi": ` + nest(256, "[", "", "]") + "}", "nested deeper than the limit of 256"},
		"very deep JSON": {`{"openapi": ` + nest(20_000, "[", "", "]") + "}", "nested deeper than JSON's limit"},
		"long name": {thing("{properties: {"+strings.Repeat("n", 300)+": {}}}", ""),
			"longer than the limit of 255"},
		"long path": {head + "paths: {" + strings.Repeat("/a", 65) + ": {get: {}}}",
			"over the limit of 64 segments"},
		"long pointer": {thing("{}", "x-a: "+nest(5, "{"+strings.Repeat("k", 1000)+": ", "{}", "}")),
			"pointer longer than the limit of 4096"},
		"aliases": {thing("{}", "a0: &a0 [x, x]\n"+numbered(40, "a%[2]d: &a%[2]d [*a%[1]d, *a%[1]d]\n")),
			"aliases repeat more than"},
		"choices": {thing("{allOf: ["+numbered(40,
			"{oneOf: [{properties: {a%[1]d: {}}}, {properties: {b%[1]d: {}}}]}, ")+"]}", ""), "combine in more than"},
		"wide choice":      {thing("{oneOf: ["+numbered(7000, "{const: %[1]d}, ")+"]}", ""), "combine in more than"},
		"repeated text":    {repeated, "combine in more than"},
		"bare references":  {chain(100, "NEXT"), "limit of 64 references"},
		"chain of schemas": {chain(maxChain+2, "{items: NEXT}"), "hold one another deeper than the limit of 10000"},
	} {
		_, err := Read("api.yaml", []byte(c.document), Options{})
		if message := fmt.Sprint(err); !placed.MatchString(message) || !strings.Contains(message, c.want) {
			t.Errorf("%s: got %.300s\nwant a place and %s", name, message, c.want)
		}
	}
}

func TestFilesAreLimitedTogether(t *testing.T) {
	for name, next := range map[string]func(n int) []byte{
		"in number": func(n int) []byte { return fmt.Appendf(nil, `{"items": {"$ref": "%d.json"}}`, n) },
		"in size":   func(int) []byte { return make([]byte, api.MaxBytes) },
	} {
		loads := 0
		load := func(string) ([]byte, error) { loads++; return next(loads), nil }
		_, err := Read("https://example.invalid/api.yaml", []byte(thing("{$ref: 0.json}", "")),
			Options{AllowOutside: true, Load: load})
		if !strings.HasSuffix(fmt.Sprint(err), "over the limit of 10000 files, or of 128 MiB in all") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAFileThatCannotBeLoadedIsTriedOnce(t *testing.T) {
	loads := 0
	load := func(string) ([]byte, error) { loads++; return nil, os.ErrNotExist }
	document := thing("{discriminator: {propertyName: kind, mapping: {a: 'gone.yaml#/A', b: 'gone.yaml#/B'}}}", "")
	a, err := Read("api.yaml", []byte(document), Options{Load: load})
	if err != nil || loads != 1 || len(a.Warnings) != 2 {
		t.Errorf("%d loads gave %+v, %v", loads, a, err)
	}
}
