package markdown

import "testing"

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"Q & A,  in\nsnake_case": "Q & A, in snake_case",
		"*a* _b_ `c` [d](e)":     "\\*a\\* \\_b\\_ \\`c\\` \\[d\\](e)",
		"<b>&amp; a|b":           "&lt;b>&amp;amp; a&#124;b",
		"1. {{% a %}}":           `1\. \{\{% a %}}`,
		"# a # b":                `\# a # b`,
	} {
		if got := Text(text); got != want {
			t.Errorf("Text(%q) = %s, want %s", text, got, want)
		}
	}
}

func TestCodeIsTextWhereNoSpanCanShowIt(t *testing.T) {
	for text, want := range map[string]string{"a*b": "`a*b`", "a`b": "a\\`b", "{{< a": `\{\{&lt; a`, "": `""`} {
		if got := Code(text); got != want {
			t.Errorf("Code(%q) = %s, want %s", text, got, want)
		}
	}
}

func TestInCommentNotifiesNobody(t *testing.T) {
	if got, want := InComment(" @a #1 $b$ *c|"), ` @&#8288;a #&#8288;1 \$b\$ \*c&#124;`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
