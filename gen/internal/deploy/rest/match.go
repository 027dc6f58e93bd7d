package rest

import (
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Items returns the items of the list at a dotted path. If the path goes on past the list, each item wraps
// the one that is meant.
func Items(answer any, path string) []any {
	steps := value.Path(path)
	for len(steps) > 0 && value.AsList(answer) == nil {
		answer, steps = value.AsMap(answer)[steps[0]], steps[1:]
	}
	items := slices.Clone(value.AsList(answer))
	for i, item := range items {
		items[i] = value.Get(item, steps)
	}
	return items
}

// Matches reports whether an item of a list is the one that some parameters pick.
func Matches(item any, matches []model.Match, params value.Map) bool {
	return !slices.ContainsFunc(matches, func(match model.Match) bool {
		return !shows(match, value.At(item, match.Wire), params[match.Param])
	})
}

// SameItem reports whether an item of a server's list has the keys of one that was sent, or read before.
// A server may move a value to the key for its kind: iamMember user:ann to userByEmail ann.
func SameItem(item, other any, keys []model.Match) bool {
	var arrived, left []string
	for _, key := range keys {
		shown, sent := value.At(item, key.Wire), value.At(other, key.Wire)
		switch {
		case shows(key, shown, sent):
		case sent == nil:
			arrived = append(arrived, strings.ToLower(ident.Key(shown)))
		case shown == nil:
			text := strings.ToLower(ident.Key(sent))
			left = append(left, text[strings.IndexByte(text, ':')+1:])
		default:
			return false
		}
	}
	return slices.Equal(arrived, left)
}

// shows reports whether what an item has for a key is how a server may spell the wanted value.
func shows(match model.Match, shown, wanted any) bool {
	got, want := ident.Key(shown), ident.Key(wanted)
	switch {
	case got == want || endsPath(match, got, want):
		return true
	case got == "":
		return want == "0" // a server leaves out a key that is zero, such as the priority of the first rule
	case !match.Exact && inProject.MatchString(want):
		return samePath(got, want)
	case strings.Contains(want, "@"):
		return strings.EqualFold(got, want) // an email address
	}
	return slices.Contains(match.Synonyms, model.Synonym{Given: want, Shown: got})
}

// endsPath reports whether a server's text is a path or URL that ends in the wanted value.
func endsPath(match model.Match, shown, wanted string) bool {
	if match.Exact {
		return match.Collection != "" && strings.HasSuffix("/"+shown, "/"+match.Collection+"/"+wanted)
	}
	return strings.HasSuffix(shown, "/"+wanted)
}

// inProject parts a path or URL into the project and what follows it.
var inProject = regexp.MustCompile(`^(?:https://\S+?/)?projects/([^/]+)/(.+)$`)

// samePath reports whether a server's text names the resource of a path: by a URL, under the number of its
// project, or by its last segments.
func samePath(shown, path string) bool {
	got, want := inProject.FindStringSubmatch(shown), inProject.FindStringSubmatch(path)
	if got == nil {
		return strings.HasSuffix(path, "/"+shown)
	}
	return got[2] == want[2] && (got[1] == want[1] || ident.IsNumber(got[1]) != ident.IsNumber(want[1]))
}
