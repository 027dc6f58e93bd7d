package value

import "testing"

func TestExposes(t *testing.T) {
	hush := Secret{"hush"}
	for name, c := range map[string]struct {
		v, like any
		want    bool
	}{
		"a plain value": {"hush", hush, true},
		"a plain key":   {Map{"hush": hush}, Secret{Map{"hush": "hush"}}, true},
		"a list in another order": {
			[]any{Map{"a": "x"}, Map{"key": "hush"}}, []any{Map{"key": hush}, Map{"a": "x"}}, true,
		},
		"a secret":                      {hush, hush, false},
		"the zero that stands for none": {Map{"key": ""}, Map{"key": hush}, false},
		"a list that lacks the secret":  {[]any{Map{"a": "x"}}, []any{Map{"a": "x", "key": hush}}, false},
		"a list whose items conceal it": {[]any{Map{"a": "x", "key": hush}}, []any{Map{"a": "x", "key": hush}}, false},
		"a plain value beside a secret": {Map{"a": "x"}, Map{"a": "x", "key": hush}, false},
	} {
		if got := Exposes(c.v, c.like); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
		if Exposes(ConcealLike(c.v, c.like), c.like) {
			t.Errorf("%s is still exposed once it is concealed, so every preview would show an update", name)
		}
	}
}
