package ident_test

import (
	"errors"
	"net/http"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// FuzzParse takes an id format, an id, and values for the format's parameters, one a line.
func FuzzParse(f *testing.F) {
	f.Add(string(forms[0]), "projects/p/zones/z/disks/d", "p\nz\nd")
	f.Add(string(forms[0]), "https://host/v1/projects/a.com:p/zones/z/disks/a%2Fb?x#y", "projects\nzones\ndisks/x(")
	f.Add("b/{bucket}/o/{+object}", "//host/b/b/o/a/../c:delete", "b\na//b:c")
	f.Add("shelves/{shelf}/tiles/{tile}", "shelves/../tiles/%2e%2e", "https://host/shelves/s\n@host:1/?#")
	f.Add("{owner}/{name}", "a/b", "//host\n{name}")
	f.Add("rules/{from}-{to}/{+rest}", "rules/1-2-3/", "1\n2\n/")
	f.Fuzz(func(t *testing.T, text, id, lines string) {
		if !utf8.ValidString(text + " " + id + " " + lines) {
			t.Skip("the engine sends only UTF-8")
		}
		format := model.Template(text)
		names := format.Params()
		values := value.Map{}
		var fields []*model.Field
		for i, line := range strings.Split(lines, "\n") {
			if i < len(names) {
				values[names[i]] = line
				fields = append(fields,
					&model.Field{Name: names[i], Param: names[i], Type: model.Type{Kind: model.KindString}})
			}
		}
		checkParse(t, format, id)
		if len(names) != len(values) {
			return // a parameter is repeated, or has no value
		}
		checkRoundTrip(t, format, values)
		located, _ := ident.Locate(fields, []model.Template{format}, id, values, nil)
		for _, params := range []value.Map{values, ident.Params(fields, format, values), located} {
			checkRequest(t, format, params)
		}
	})
}

// usual matches a format as inference makes them: each parameter has a segment to itself, after a word.
var usual = regexp.MustCompile(`^[a-z]+(/([a-z]+|\{[a-z]+\}))*(/\{\+[a-z]+\})?$`)

func checkParse(t *testing.T, format model.Template, id string) {
	params, err := ident.Parse([]model.Template{format}, id)
	if again, _ := ident.Parse([]model.Template{format}, id); !reflect.DeepEqual(again, params) {
		t.Errorf("%q gives %q and then %q", id, params, again)
	}
	if err != nil {
		if !strings.Contains(err.Error(), strconv.Quote(id)) || !strings.Contains(err.Error(), string(format)) {
			t.Errorf("the error %q should name the id and the form", err)
		}
		return
	}
	spelt, complete := ident.Format(format, params)
	if !complete || spelt != id && len(params) == len(format.Params()) && !strings.Contains(id, "//") {
		t.Errorf("%q gives %q, which spell %q", id, params, spelt)
	}
}

func checkRoundTrip(t *testing.T, format model.Template, values value.Map) {
	id, complete := ident.Format(format, values)
	if !complete || !usual.MatchString(string(format)) {
		return
	}
	parsed, err := ident.Parse([]model.Template{format}, id)
	if again, _ := ident.Format(format, parsed); err != nil || again != id {
		t.Errorf("%q comes back as %q, %v", id, again, err)
	}
	if strings.Count(id, "/") == strings.Count(string(format), "/") && !reflect.DeepEqual(parsed, values) {
		t.Errorf("%q gives %q, want %q", id, parsed, values)
	}
	link := "https://host/V1/" + format.Fill(func(param model.Piece) string {
		return url.PathEscape(value.Text(values[param.Text]))
	})
	if parsed, err := ident.Parse([]model.Template{format}, link); !reflect.DeepEqual(parsed, values) {
		t.Errorf("%q gives %q, %v; want %q", link, parsed, err, values)
	}
}

// interceptor keeps a request's URL, and stops the request before it is sent.
type interceptor struct{ url *url.URL }

func (i *interceptor) Authorize(r *http.Request) error {
	i.url = r.URL
	return errors.New("intercepted")
}

// checkRequest holds that no value changes the host, the query, or any segment but its own.
func checkRequest(t *testing.T, format model.Template, params value.Map) {
	// The name of an operation is the server's, and no input.
	if !usual.MatchString(string(format)) || strings.HasSuffix(string(format), "{+operation}") {
		return
	}
	var seen interceptor
	client := rest.Client{Root: "https://api.invalid/", Auth: &seen}
	_, err := client.Do(t.Context(), rest.Request{Call: &model.Call{Verb: "DELETE", Path: format}, Params: params})
	if seen.url == nil {
		if !strings.Contains(err.Error(), "has no value") && !strings.Contains(err.Error(), "path segment") {
			t.Errorf("%q fail with %v", params, err)
		}
		return
	}
	var want, got []string
	for segment := range strings.SplitSeq(string(format), "/") {
		switch text := value.Text(params[strings.Trim(segment, "{+}")]); {
		case strings.HasPrefix(segment, "{+") && strings.Trim(text, "/") != "":
			want = append(want, strings.Split(text, "/")...)
		case strings.HasPrefix(segment, "{"):
			want = append(want, text)
		default:
			want = append(want, segment)
		}
	}
	target := seen.url.RequestURI()
	for segment := range strings.SplitSeq(target[1:], "/") {
		plain, _ := url.PathUnescape(segment)
		got = append(got, plain)
	}
	moves := slices.Contains(got, ".") || slices.Contains(got, "..") || strings.ContainsAny(target, `:;?#\`)
	if seen.url.String() != "https://api.invalid"+target || moves || !slices.Equal(got, want) {
		t.Errorf("%s with %q calls %s", format, params, seen.url)
	}
}
