package rest

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// verdict says whether pages follow one. Of two signs that are equally sure, the greater verdict stands.
type verdict int

const (
	unknown    verdict = iota
	likelyLast         // a further page is tried, and it is no error if there is none
	isLast
	hasMore
)

// signs are what a page says of those after it.
type signs struct {
	// The verdicts of a flag such as has_more, of a link or token for the next page, and of a total.
	byFlag, byLink, byTotal verdict
	// next is the query that the page gives for the next one, and cursor one that is made from its fields.
	next, cursor pairs
}

// signsOf reads a page's headers, and each object of its answer on the way to its items.
func (p *pager) signsOf(last *page) (s signs) {
	for relation, target := range links(last.header.Values("Link")) {
		switch relation {
		case "next":
			s.byLink, s.next = hasMore, queryOf(target)
		case "prev", "previous":
			s.byLink = max(s.byLink, isLast) // the server links its pages, so it would link the next
		}
	}
	headers := value.Map{}
	for _, name := range []string{"Total-Count", "Total-Pages", "Next-Page", "Next-Cursor"} {
		if text := last.header.Get("X-" + name); text != "" {
			headers[name] = text
		}
	}
	p.readSigns(&s, headers)
	for _, list := range p.lists() {
		steps := value.Path(list)
		for depth := range steps {
			p.readSigns(&s, value.AsMap(value.Get(last.answer, steps[:depth])))
		}
	}
	return s
}

func (p *pager) readSigns(s *signs, fields value.Map) {
	for _, name := range value.Keys(fields) {
		v := fields[name]
		flag, isFlag := v.(bool)
		switch sign := model.PageSignOf(name); {
		case isContainer(v) && model.HoldsPageSigns(name):
			p.readSigns(s, value.AsMap(v))
			p.readSigns(s, nextAmong(value.AsList(v)))
		case p.isUnrelated(name, v):
		case sign == model.SignNext:
			p.readNext(s, name, v)
		case isFlag && (sign == model.SignMore || sign == model.SignLast):
			s.readFlag(name, flag == (sign == model.SignMore))
		case sign == model.SignPages || sign == model.SignLast:
			s.readTotal(p.pages, v)
		case sign == model.SignItems:
			s.readTotal(p.items, v)
		case sign == model.SignCursor || p.isOwnCursor(name, v):
			p.readCursor(s, name, v)
		}
	}
}

func (s *signs) readFlag(name string, more bool) {
	switch {
	case more:
		s.byFlag = hasMore
	case strings.HasSuffix(model.BareName(name), "truncated"):
		s.byLink = max(s.byLink, isLast) // it may be about this page alone, so it gives way to a token
	default:
		s.byFlag = max(s.byFlag, isLast)
	}
}

// isUnrelated reports whether a field is likely about something else, though it has the name of a sign.
func (p *pager) isUnrelated(name string, v any) bool {
	call := p.request.Call
	mayBeNoList := call.Hints == nil && call.Paged != nil
	switch model.BareName(name) {
	case "total", "pages": // a sum of money, or the pages of a book
		return call.Hints == nil
	case "last": // the last price
		return v != true && v != false
	case "next": // the next programme
		return mayBeNoList && value.AsMap(v) != nil && linkIn(v) == ""
	}
	return mayBeNoList && model.PageSignOf(name) == model.SignItems // the top ten of a count
}

func (s *signs) readTotal(read int, total any) {
	switch n, err := strconv.Atoi(value.Text(total)); {
	case err != nil || n < 0:
	case read < n:
		s.byTotal = hasMore
	default:
		s.byTotal = max(s.byTotal, likelyLast)
	}
}

// readNext takes the query of a URL, or a token. Either may lie in an object.
func (p *pager) readNext(s *signs, name string, v any) {
	if isBlank(v) {
		s.byLink = max(s.byLink, isLast)
		return
	}
	s.byLink = hasMore
	object, text := value.AsMap(v), cmp.Or(value.Text(v), linkIn(v))
	switch param := p.namesake(name); {
	case s.next != nil:
	case queryOf(text) != nil:
		s.next = queryOf(text)
	case object != nil:
		p.readSigns(s, object)
	case param != "" && text != "" && v != true:
		s.next = pair(param, text)
	case !strings.Contains(text, "://") && !linkName.MatchString(model.BareName(name)):
		p.readCursor(s, name, v)
	}
}

// linkIn returns the URL in an object that describes a link, or nothing.
func linkIn(object any) (link string) {
	for _, key := range []string{"href", "url", "uri", "link"} {
		link = cmp.Or(link, value.Text(value.At(object, key)))
	}
	return link
}

var linkName = regexp.MustCompile(`(?:link|url|uri|href)$`)

// readCursor takes a value for the parameter that it is called after, or else for the only one that takes a token.
func (p *pager) readCursor(s *signs, name string, v any) {
	hints := p.hints()
	param, text := p.namesake(name), value.Text(v)
	if param == "" && len(hints.Starts) == 1 && !hints.Counts(hints.Starts[0]) {
		param = hints.Starts[0]
	}
	if param == "" || text == "" || v == true || isBlank(v) {
		return
	}
	cursor := pair(param, text)
	isEcho := cursor.equal(p.request.page) || text == value.Text(p.given(param))
	if !isEcho && (s.cursor == nil || model.PageSignOf(name) == model.SignNext) {
		s.cursor = cursor
	}
}

// isOwnCursor reports whether a field has a token under the name of the parameter that takes it.
func (p *pager) isOwnCursor(name string, v any) bool {
	hints := p.hints()
	_, isText := v.(string)
	param := p.namesake(name)
	return isText && param != "" && !hints.Counts(param) && !slices.Contains(hints.Filters, param)
}

// namesake returns the parameter that a field is called after, as next_marker is after marker, or nothing.
func (p *pager) namesake(field string) string {
	hints := p.hints()
	stem := func(name string) string { return strings.TrimPrefix(model.BareName(name), "next") }
	at := slices.IndexFunc(hints.Starts, func(param string) bool {
		return stem(param) == stem(field) || stem(field) != "" && stem(param) == "page"+stem(field)
	})
	if at < 0 {
		return ""
	}
	return hints.Starts[at]
}

// isBlank reports whether a value in the place of a token or a link says that there is none.
func isBlank(v any) bool {
	if object := value.AsMap(v); object != nil {
		return !slices.ContainsFunc(value.Keys(object), func(key string) bool { return !isBlank(object[key]) })
	}
	return value.IsZero(v) || value.Text(v) == "0"
}

// nextAmong returns the field next, if a list of links has one with that relation.
func nextAmong(links []any) value.Map {
	for _, link := range links {
		if value.At(link, "rel") == "next" || value.At(link, "relation") == "next" {
			return value.Map{"next": link}
		}
	}
	return nil
}

var (
	linkValue    = regexp.MustCompile(`<([^>]*)>((?:"[^"]*"|[^"<])*)`)
	linkRelation = regexp.MustCompile(`(?i);\s*rel\s*=\s*(?:"([^"]*)"|([^\s;,]+))`)
)

// links returns the targets of Link headers, by relation (RFC 8288).
func links(headers []string) map[string]string {
	targets := map[string]string{}
	for _, link := range linkValue.FindAllStringSubmatch(strings.Join(headers, ","), -1) {
		// Some servers link a next page always, and say there whether it has anything.
		found := linkRelation.FindStringSubmatch(link[2])
		if found != nil && !strings.Contains(link[2], `results="false"`) {
			for relation := range strings.FieldsSeq(strings.ToLower(found[1] + found[2])) {
				targets[relation] = link[1]
			}
		}
	}
	return targets
}
