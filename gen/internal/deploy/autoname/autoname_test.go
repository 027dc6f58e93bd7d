package autoname_test

import (
	"errors"
	"regexp"
	"testing"

	"github.com/discogen/discogen/gen/internal/deploy/autoname"
)

func TestNew(t *testing.T) {
	for _, test := range []struct {
		logical, pattern string
		maxLength        int
		want             string
	}{
		{"My_Bucket", "", 0, `my-bucket-[0-9a-f]{7}`},
		{"9 lives", "", 0, `r9-lives-[0-9a-f]{7}`},
		{"日本", "", 0, `r-[0-9a-f]{7}`},
		{"my-bucket", "", 11, `my-[0-9a-f]{7}`},
		{"my-bucket", "", 7, `m[0-9a-f]{6}`},
		{"my-table", `\w+`, 0, `my_table_[0-9a-f]{7}`},
		{"web 2", `[a-z]+`, 0, `web[a-p]{7}`},
		{"my-key", `[A-Z_0-9]+`, 0, `MY_KEY_[0-9A-F]{7}`},
		{"my-key", `(?!goog)[a-z-]+`, 0, `my-key-[0-9a-f]{7}`},
	} {
		got, err := autoname.New(test.logical, test.pattern, test.maxLength, []byte("seed"))
		if err != nil || !regexp.MustCompile("^"+test.want+"$").MatchString(got) {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
	if got, err := autoname.New("a", "", 4, nil); !errors.Is(err, autoname.ErrNoFit) {
		t.Errorf("four characters leave too little to chance, yet got %q, %v", got, err)
	}
}

func TestTheSeedDecides(t *testing.T) {
	name := func(seed string) string {
		name, _ := autoname.New("a", "", 0, []byte(seed))
		return name
	}
	if first, unseeded := name("1"), name(""); first != name("1") || first == name("2") || unseeded == name("") {
		t.Errorf("seeds 1, 1, 2 and none twice give %s, %s, %s, %s, %s", first, name("1"), name("2"), unseeded,
			name(""))
	}
}
