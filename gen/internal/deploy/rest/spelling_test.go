package rest

import (
	"net/url"
	"testing"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

func TestEachStyleOfParameter(t *testing.T) {
	values := []any{"a", []any{"a", "b"}, value.Map{"x": 1.0, "y": "b"}}
	for _, test := range []struct {
		in, style string
		explode   bool
		want      [3]string
	}{
		{"query", model.StyleForm, true, [3]string{"?p=a", "?p=a&p=b", "?x=1&y=b"}},
		{"query", model.StyleForm, false, [3]string{"?p=a", "?p=a,b", "?p=x,1,y,b"}},
		{"query", model.StyleSpaces, false, [3]string{"?p=a", "?p=a b", "?p=x 1 y b"}},
		{"query", model.StylePipes, false, [3]string{"?p=a", "?p=a|b", "?p=x|1|y|b"}},
		{"query", model.StylePipes, true, [3]string{"?p=a", "?p=a&p=b", "?x=1&y=b"}},
		{"query", model.StyleDeep, true, [3]string{"?p=a", "?p[0]=a&p[1]=b", "?p[x]=1&p[y]=b"}},
		{"query", model.StyleJSON, false, [3]string{`?p="a"`, `?p=["a","b"]`, `?p={"x":1,"y":"b"}`}},
		{"query", "", false, [3]string{"?p=a", "?p=a&p=b", "?p.x=1&p.y=b"}},
		{"path", model.StyleSimple, false, [3]string{"a", "a,b", "x,1,y,b"}},
		{"path", model.StyleSimple, true, [3]string{"a", "a,b", "x=1,y=b"}},
		{"path", model.StyleLabel, false, [3]string{".a", ".a,b", ".x,1,y,b"}},
		{"path", model.StyleLabel, true, [3]string{".a", ".a.b", ".x=1.y=b"}},
		{"path", model.StyleMatrix, false, [3]string{";p=a", ";p=a,b", ";p=x,1,y,b"}},
		{"path", model.StyleMatrix, true, [3]string{";p=a", ";p=a;p=b", ";x=1;y=b"}},
	} {
		spellings := map[string]model.Spelling{"p": {Style: test.style, Explode: test.explode, Key: "p"}}
		call := &model.Call{Path: "{p}", Spellings: model.Spellings{Path: spellings}}
		if test.in == "query" {
			call = &model.Call{
				Args:      []model.Arg{{Kind: model.ArgParam, Query: "p", From: "p"}},
				Spellings: model.Spellings{Query: spellings},
			}
		}
		for i, v := range values {
			target, _, err := Request{Call: call, Params: value.Map{"p": v}}.build()
			if got, _ := url.QueryUnescape(target); got != test.want[i] || err != nil {
				t.Errorf("%s, explode %t, of %v: got %q, %v, want %q",
					test.style, test.explode, v, got, err, test.want[i])
			}
		}
	}
}

func TestADelimiterIsNotWrittenAsDataIs(t *testing.T) {
	exploded := model.Spelling{Style: model.StyleForm, Explode: true, Reserved: true}
	const reserved = "a/b:c?d,e;f@ &+=#[%41%"
	for want, test := range map[string]struct {
		spelling model.Spelling
		v        any
	}{
		"a%2Cb,c":                              {model.Spelling{Style: model.StyleForm}, []any{"a,b", "c"}},
		"x%2C,1%2C2":                           {model.Spelling{Style: model.StyleForm}, value.Map{"x,": "1,2"}},
		"a%20b":                                {model.Spelling{Style: model.StyleSpaces}, []any{"a", "b"}},
		"a%7Cb":                                {model.Spelling{Style: model.StylePipes}, []any{"a", "b"}},
		"a%2Fb+c":                              {model.Spelling{}, "a/b c"},
		"a/b&p=c:d":                            {exploded, []any{"a/b", "c:d"}},
		"a/b:c?d,e;f@%20%26%2B%3D%23%5B%41%25": {model.Spelling{Reserved: true}, reserved},
	} {
		request := Request{Params: value.Map{"p": test.v}, Call: &model.Call{
			Args:      []model.Arg{{Kind: model.ArgParam, Query: "p", From: "p"}},
			Spellings: model.Spellings{Query: map[string]model.Spelling{"p": test.spelling}},
			Settings:  []model.SettingArg{{In: model.InQuery, Name: "v", Default: "1,2"}},
		}}
		target, _, _ := request.build()
		if _, got, err := new(Client).withSettings(request, target); got != "?p="+want+"&v=1%2C2" || err != nil {
			t.Errorf("%v as %+v gives %s, %v, want %s", test.v, test.spelling, got, err, want)
		}
	}
}

func TestAStyledValueStaysInItsSegment(t *testing.T) {
	label := map[string]model.Spelling{"p": {Style: model.StyleLabel}}
	if got, err := expand("{p}", value.Map{"p": []any{"a/b", "c,d"}}, label); got != ".a%2Fb,c%2Cd" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	for _, v := range []any{".", "", []any{}} {
		if got, err := expand("{p}", value.Map{"p": v}, label); err == nil {
			t.Errorf("%q gives the path %q", v, got)
		}
	}
}
