package comment

import (
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestShellWord(t *testing.T) {
	for word, want := range map[string]string{
		"projects/{{project}}/a-b.c:d": "projects/{{project}}/a-b.c:d",
		"a\nb":                         "'a\nb'",
		"{a,b}":                        "'{a,b}'",
		"{1..3}":                       "'{1..3}'",
		"it's $HOME":                   `'it'\''s $HOME'`,
	} {
		if got := ShellWord(word); got != want {
			t.Errorf("ShellWord(%q) = %s, want %s", word, got, want)
		}
	}
}

func TestAResourceTakesADefaultOnlyWhenItIsCreated(t *testing.T) {
	for owner, want := range map[Owner]string{
		OfResource: "Defaults to `3` when the resource is created.",
		OfObject:   "Defaults to `3` when the resource is created.",
		OfFunction: "Defaults to `3`.",
		OfProvider: "Defaults to `3`.",
	} {
		if got := Fallback(&model.Field{Default: 3}, owner); got != want {
			t.Errorf("owner %d: got %q, want %q", owner, got, want)
		}
	}
}

func TestALinksTitleAndAddressStayText(t *testing.T) {
	for address, want := range map[string]string{
		"https://a.test/b_(c)": `[\*a\] &lt;b>](https://a.test/b_%28c%29)`,
		"javascript:run()":     `\*a\] &lt;b>`,
		"":                     `\*a\] &lt;b>`,
	} {
		if got := link("*a]\n<b>", address); got != want {
			t.Errorf("link to %q = %s, want %s", address, got, want)
		}
	}
}
