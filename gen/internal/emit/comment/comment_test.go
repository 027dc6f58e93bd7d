package comment

import "testing"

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
