package rest

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// signs are what a page says of those after it.
type signs struct {
	next url.Values // the query for the next page, if it shows one
	// hasNext and noNext are both false for a page that says neither.
	hasNext, noNext bool
	// flagSaysLast wins over a cursor, which may be there for what is added later.
	flagSaysLast bool
	// belowTotal and reachedTotal compare what has been read with a total that the page gives.
	belowTotal, reachedTotal bool
}

// signsOf reads a page's headers and its answer. starts are the parameters that a token could go in.
func (p *pager) signsOf(last *page, starts []string) (s signs) {
	for relation, target := range links(last.header.Values("Link")) {
		switch relation {
		case "next":
			s.hasNext, s.next = true, queryOf(target)
		case "prev", "previous":
			s.noNext = true // the server links its pages, so it would link the next
		}
	}
	fields := value.Map{}
	for _, name := range []string{"Total-Count", "Total-Pages", "Next-Page", "Next-Cursor"} {
		if text := last.header.Get("X-" + name); text != "" {
			fields[name] = text
		}
	}
	p.readSigns(&s, fields, starts)
	p.readSigns(&s, value.AsMap(last.answer), starts)
	if s.flagSaysLast {
		s.hasNext, s.next = false, nil
	}
	// A total may count what the caller cannot see, so it gives way to any surer sign.
	s.hasNext = s.hasNext || s.belowTotal && !s.noNext && !p.led && len(last.items) > 0
	return s
}

func (p *pager) readSigns(s *signs, fields value.Map, starts []string) {
	for _, name := range value.Keys(fields) {
		v := fields[name]
		flag, isFlag := v.(bool)
		switch sign := model.PageSignOf(name); {
		case sign == model.SignHolder:
			p.readSigns(s, value.AsMap(v), starts)
		case sign == model.SignNext:
			s.readNext(name, v, starts)
		case isFlag && (sign == model.SignMore || sign == model.SignLast):
			more := flag == (sign == model.SignMore)
			s.hasNext, s.noNext = s.hasNext || more, s.noNext || !more
			s.flagSaysLast = s.flagSaysLast || !more
		case sign == model.SignItems:
			s.compare(p.items, v)
		case sign == model.SignPages:
			s.compare(p.pages, v)
		case name == "total" && p.request.Call.Hints != nil: // elsewhere it is as likely a sum of money
			s.compare(p.items, v)
		}
	}
}

// readNext takes a URL's query, or a token for the parameter that it is called after.
func (s *signs) readNext(name string, v any, starts []string) {
	text := cmp.Or(value.Text(v), value.Text(value.At(v, "href")), value.Text(value.At(v, "uri")))
	if value.IsZero(v) || text == "0" {
		s.noNext = true
		return
	}
	s.hasNext = true
	bare := model.BareName(name)
	at := slices.IndexFunc(starts, func(param string) bool {
		return strings.TrimPrefix(model.BareName(param), "next") == strings.TrimPrefix(bare, "next")
	})
	switch {
	case s.next != nil:
	case queryOf(text) != nil:
		s.next = queryOf(text)
	case at >= 0 && text != "" && v != true:
		s.next = url.Values{starts[at]: {text}}
	}
}

func (s *signs) compare(read int, total any) {
	if n, err := strconv.Atoi(value.Text(total)); err == nil && n >= 0 {
		s.belowTotal, s.reachedTotal = s.belowTotal || read < n, s.reachedTotal || read >= n
	}
}

// queryOf returns a URL's query, or nil. The URL itself is never followed, since the credentials
// would go with it.
func queryOf(link string) url.Values {
	link, _, _ = strings.Cut(link, "#")
	_, text, _ := strings.Cut(link, "?")
	if query, err := url.ParseQuery(strings.ReplaceAll(text, ";", "%3B")); err == nil && strings.Contains(text, "=") {
		return query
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
