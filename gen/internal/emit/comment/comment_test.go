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
