package plan

import (
	"cmp"
	"encoding/json"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// couldBecome reports whether a server that was sent want may well hold got. It is looser than
// equivalent, and is for where a wrong "differs" would fail a step or replace a resource.
func (c Comparer) couldBecome(f *model.Field, t *model.Type, want, got any) bool {
	if f.Rewritten || c.equivalent(f, t, want, got) {
		return true
	}
	sent, held := value.Text(typed.Expand(f, want, c.Params)), value.Text(got)
	if t.Kind == model.KindEnum && strings.HasSuffix(strings.ToUpper(sent), "UNSPECIFIED") {
		return true // it leaves the choice to the server
	}
	_, isText := want.(string)
	return isText && sent != "" && held != "" &&
		(tidy(sent) == tidy(held) || sameJSON(sent, held) || sameWhenParsed(sent, held, parseQuantity) ||
			c.expands(sent, held))
}

// shows reports whether a value as read has all that want declares and that a read can show.
func (c Comparer) shows(f *model.Field, t *model.Type, want, got any) bool {
	switch t = c.Types.Variant(t, want); want := want.(type) {
	case nil:
		return true
	case []any:
		return !slices.ContainsFunc(want, func(item any) bool { return !c.listShows(f, t, item, value.AsList(got)) })
	case value.Map:
		for key, v := range want {
			if f, t := c.member(f, t, key); isReadBack(f) && !c.shows(f, t, v, value.AsMap(got)[key]) {
				return false
			}
		}
		return true
	}
	return c.couldBecome(f, t, want, got)
}

func (c Comparer) listShows(f *model.Field, list *model.Type, want any, got []any) bool {
	return slices.ContainsFunc(got, func(item any) bool { return c.shows(f, cmp.Or(list.Elem, list), want, item) })
}

// member returns the field and the type of what an object, a map or an untyped value holds under a key.
func (c Comparer) member(f *model.Field, t *model.Type, key string) (*model.Field, *model.Type) {
	if inner := typed.WithName(c.Types.Fields(t), key); inner != nil {
		return inner, &inner.Type
	}
	return f, cmp.Or(t.Elem, t)
}

// isReadBack reports whether answers show what a program gave a field. A secret is often masked.
func isReadBack(f *model.Field) bool { return !f.Output && !f.InputOnly && !f.Secret && !f.Rewritten }

// tidy takes away what servers normalise: letter case, white space, and the end of a URL or domain name.
func tidy(text string) string {
	return strings.TrimRight(strings.ToLower(strings.Join(strings.Fields(text), "")), "./")
}

func sameJSON(a, b string) bool {
	var x, y value.Map
	return json.Unmarshal([]byte(a), &x) == nil && json.Unmarshal([]byte(b), &y) == nil && reflect.DeepEqual(x, y)
}

var (
	quantity = regexp.MustCompile(`^(\d+(?:\.\d+)?)(m|[kMGT]|[KMGT]i)$|^(\d{1,15}(?:\.0+)?|0\.\d+)$`)
	units    = map[string]float64{
		"": 1, "m": 1e-3, "k": 1e3, "M": 1e6, "G": 1e9, "T": 1e12, "Ki": 1 << 10, "Mi": 1 << 20, "Gi": 1 << 30,
		"Ti": 1 << 40,
	}
)

// parseQuantity reads an amount as Kubernetes writes it, in thousandths: "1" and "1000m" are one.
// It refuses 1.30, which is more likely a version, and then differs from 1.3.
func parseQuantity(text string) (float64, error) {
	parts := quantity.FindStringSubmatch(text)
	if parts == nil {
		return 0, strconv.ErrSyntax
	}
	amount, err := strconv.ParseFloat(parts[1]+parts[3], 64)
	return math.Round(amount * units[parts[2]] * 1000), err
}

// These match a name that the server resolves to the newest of a series, and what stands before it.
var (
	alias  = regexp.MustCompile(`^(?:(.*[/:])?latest|-|automatic)$`)
	family = regexp.MustCompile(`^(.*/)family/[^/]+$`)
)

// expands reports whether long is what a server makes of a value that leaves part of it open.
func (c Comparer) expands(short, long string) bool {
	name := cmp.Or(resourcePath(short), short)
	if parts := alias.FindStringSubmatch(name); parts != nil {
		return strings.Contains(long, parts[1])
	}
	if parts := family.FindStringSubmatch(name); parts != nil && c.Types.Module.NameSynonyms {
		return strings.Contains(long, parts[1])
	}
	if long == short+"-"+short {
		return true // a range of one, as of ports
	}
	rest, isPrefix := strings.CutPrefix(long, short)
	if isPrefix && '0' <= short[0] && short[0] <= '9' && strings.Contains(short, ".") {
		return strings.IndexAny(rest, ".-+/") == 0 // a version's later parts, or an address's mask
	}
	return strings.HasSuffix(long, "/"+strings.TrimPrefix(short, "/")) // "/20" of "10.4.0.0/20", or the end of a path
}
