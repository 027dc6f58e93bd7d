package markup

import (
	"bytes"
	"errors"
	"flag"
	"html"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	renderer "github.com/yuin/goldmark/renderer/html"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var renderings = map[string]struct{ prose, html string }{
	"globs": {
		"Under projects/*/locations/*/notes/* and */ more *.txt or *.md",
		"<p>Under projects/*/locations/*/notes/* and */ more *.txt or *.md</p>",
	},
	"placeholders": {
		"Use <project>/<note> & <b>bold</b>", "<p>Use &lt;project&gt;/&lt;note&gt; &amp; &lt;b&gt;bold&lt;/b&gt;</p>",
	},
	"regex": {
		`Matches [a-z]([-a-z0-9]*[a-z0-9])? or \d+\.\*, ending in \`,
		`<p>Matches [a-z]([-a-z0-9]*[a-z0-9])? or \d+\.\*, ending in \</p>`,
	},
	"entities": {"&amp; &#60;", "<p>&amp;amp; &amp;#60;</p>"},
	"underscores": {
		"__init__, _ALL_, snake_case_word, _not yet_.", "<p>__init__, _ALL_, snake_case_word, <em>not yet</em>.</p>",
	},
	"shortcodes": {
		"{{ .Name }}, {{% note %}} and {{< x >}}", "<p>{{ .Name }}, {{% note %}} and {{&lt; x &gt;}}</p>",
	},
	"pipes, tildes": {"a|b ~x~ --flag", "<p>a|b ~x~ --flag</p>"},
	"code":          {"`x*y*z` and `` a ``, a lone `", "<p><code>x*y*z</code> and <code>a</code>, a lone `</p>"},
	"stress": {
		"**Note:** this is *not* `a` **`b`**.",
		"<p><strong>Note:</strong> this is <em>not</em> <code>a</code> <strong><code>b</code></strong>.</p>",
	},
	"link": {
		"See [the `x` guide](https://a.test/b_(c)?d=1&e).",
		`<p>See <a href="https://a.test/b_%28c%29?d=1&amp;e">the <code>x</code> guide</a>.</p>`,
	},
	"anchor link":  {"See [`kind`](#Spec.kind).", "<p>See <code>kind</code>.</p>"},
	"wrapped link": {"[RFC] (https://a.test)", `<p><a href="https://a.test">RFC</a></p>`},
	"image":        {"![x](https://a.test/x.png)", `<p>!<a href="https://a.test/x.png">x</a></p>`},
	"script link": {
		"[x](javascript:alert(1)) <javascript:alert(1)>", "<p>[x](javascript:alert(1)) &lt;javascript:alert(1)&gt;</p>",
	},
	"quote in link": {`[x](https://a.test/"onclick="y)`, `<p><a href="https://a.test/%22onclick=%22y">x</a></p>`},
	"bare address": {
		"(see https://a.test/b_c).Next", `<p>(see <a href="https://a.test/b_c">https://a.test/b_c</a>).Next</p>`,
	},
	"address form": {"As https://a.test/{project}/x.", "<p>As <code>https://a.test/{project}/x</code>.</p>"},
	"line ends":    {"one\r\ntwo\u2028three", "<p>one<br>two<br>three</p>"},
	"like a list":  {"1. one line only", "<p>1. one line only</p>"},
	"like a title": {"title\n===\n> quote", "<p>title<br>===<br>&gt; quote</p>"},
	"indented":     {"a\n\n        b", "<p>a</p><p>b</p>"},
	"definition": {
		"[a]: https://a.test\n\n[a]", `<p>[a]: <a href="https://a.test">https://a.test</a></p><p>[a]</p>`,
	},
	"lists": {
		"One of:\n* a\n  1. b\n* c",
		`<p>One of:</p><ul><li><p>a</p><ol start="1"><li><p>b</p></li></ol></li><li><p>c</p></li></ul>`,
	},
	"listing": {
		"As:\n```json\n{\"a\": \"<b>\"}\n```",
		`<p>As:</p><pre tabindex="0"><code>{"a": "&lt;b&gt;"}</code></pre>`,
	},
	"heading": {"## Codes\nx", "<p><strong>Codes</strong></p><p>x</p>"},
	"table": {
		"| a | b |\n|---|---|\n| `x\\|y` | z |",
		"<table><tr><th>a</th><th>b</th></tr><tr><td><code>x|y</code></td><td>z</td></tr></table>",
	},
}

func TestHTML(t *testing.T) {
	for name, c := range renderings {
		if got := HTML(c.prose, nil); got != c.html {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.html)
		}
	}
}

// viewer shows Markdown as GitHub would, but lets every tag and address through.
var viewer = goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough),
	goldmark.WithRendererOptions(renderer.WithUnsafe()))

var (
	tag     = regexp.MustCompile(`<[^>]*>`)
	safeTag = regexp.MustCompile(`^(</?(p|br|code|strong|em|ul|ol|li|pre|table|thead|tbody|tr|th|td)>|</a>|` +
		`<a href="https?://[^"<>]*">|<ol start="\d+">|<pre tabindex="0">|<code class="language-text">)$`)
)

// shown returns the characters that a reader sees, and fails on a tag that prose may not make.
func shown(t interface{ Fatalf(string, ...any) }, page string) string {
	for _, found := range tag.FindAllString(page, -1) {
		if !safeTag.MatchString(found) {
			t.Fatalf("%s got through in %s", found, page)
		}
	}
	return strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(page, ""))), "")
}

func checkMarkdown(t interface{ Fatalf(string, ...any) }, prose string) {
	markdown := Markdown(prose, nil)
	if strings.Contains(markdown, "{{<") || strings.Contains(markdown, "{{%") {
		t.Fatalf("Hugo would run a shortcode in %q", markdown)
	}
	var page bytes.Buffer
	if err := viewer.Convert([]byte(markdown), &page); err != nil {
		t.Fatalf("%v", err)
	}
	if got, want := shown(t, page.String()), shown(t, HTML(prose, nil)); got != want {
		t.Fatalf("%q became %q, which shows\n     %s\nnot  %s", prose, markdown, got, want)
	}
}

func TestMarkdownShowsWhatHTMLDoes(t *testing.T) {
	for _, c := range renderings {
		checkMarkdown(t, c.prose)
	}
}

func TestAListThatIsTooDeepShowsAsTyped(t *testing.T) {
	prose := "a\n" + strings.Repeat("- ", maxListDepth+2) + "b"
	if got := HTML(prose, nil); strings.Count(got, "<ul>") != maxListDepth || !strings.Contains(got, "<p>- - b</p>") {
		t.Errorf("got %s", got)
	}
	checkMarkdown(t, prose)
}

func TestNoProseMakesMarkupOfItsOwn(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"a", "b_c", " ", " ", "\n", "\n\n", "*", "**", "_", "`", "```", "[", "]",
		"(", ")", "](", `\`, "|", "---", "- ",
		"1. ", "# ", "!", "<", ">", "<script>", "&lt;", `"`, "{{", "%", "https://a.test/", "javascript:x", "    ",
		"~", "=", "[x](https://a.test)", "](#a)"})
	rapid.Check(t, func(t *rapid.T) {
		for range 30 {
			checkMarkdown(t, strings.Join(rapid.SliceOfN(pieces, 1, 14).Draw(t, "prose"), ""))
		}
	})
}

func TestFieldsAreNamedOnlyWhereTheyStandAlone(t *testing.T) {
	namer := func(name string) string { return map[string]string{"node_count": "NODES", "size": "SIZE"}[name] }
	const prose = "Set `size` or node_count, not size, a_b or x/{node_count}/node_count."
	got, want := HTML(prose, namer),
		"<p>Set <code>SIZE</code> or <code>NODES</code>, not size, a_b or x/{node_count}/node_count.</p>"
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	got, want = Markdown(prose, namer), "Set `SIZE` or `NODES`, not size, a_b or x/\\{node_count}/node_count."
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
