package rest

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// This file gives what an operation's answers say of its resource. Package lifecycle decides what to believe.

// IsDeferred reports whether the server answered 202 Accepted, and so perhaps with a job in place of the resource.
func (o *Operation) IsDeferred() bool { return o.accepted && o.call.Item != "" }

// IsJob reports whether an id is that of the operation's own job, going by the URL at which that is polled.
func (o *Operation) IsJob(id string) bool {
	if o.monitor == nil {
		return false
	}
	at, err := url.Parse(o.monitor.target)
	if err != nil || o.place.match(at) != nil {
		return false
	}
	for _, values := range at.Query() {
		if slices.Contains(values, id) {
			return true
		}
	}
	dir, last := path.Split(strings.TrimSuffix(at.Path, "/"))
	isPage := !strings.ContainsAny(last, "0123456789") // as in jobs/7/status
	return id == last || isPage && id == path.Base(dir)
}

// Yielded returns the objects that a job's last answer gives as its result.
func (o *Operation) Yielded() (objects []value.Map) {
	if o.monitor == nil {
		return nil
	}
	for _, key := range []string{"result", "resource", "response"} {
		if inner := value.AsMap(o.monitor.job.yield()[key]); inner != nil {
			objects = append(objects, inner)
		}
	}
	return objects
}

// InPlaceOfJob returns a monitor's last answer, and what that wraps, if nothing shows it to be a job.
func (o *Operation) InPlaceOfJob() []value.Map {
	if o.monitor == nil || o.monitor.job.state != model.StateUnknown {
		return nil
	}
	return o.monitor.job.layers
}

// NamedByJob returns the text of the first of some fields, by bare name, in a job's last answer.
func (o *Operation) NamedByJob(names ...string) string {
	if o.monitor == nil {
		return ""
	}
	return firstText(o.monitor.job.yield(), names...)
}

// Located returns the value of a parameter in a URL that some answer gives for the resource, or nothing.
func (o *Operation) Located(param string) string {
	urls, bodies := []*url.URL{o.location}, []value.Map{value.AsMap(o.answer)}
	if m := o.monitor; m != nil && m.job.yield() != nil {
		urls, bodies = append(urls, m.job.location), append(bodies, m.job.yield())
	}
	for _, body := range bodies {
		for _, key := range model.URLKeys {
			// One that the request had too is the program's, such as a webhook's target.
			if text := firstText(body, key); text != firstText(o.sent, key) {
				at, _ := url.Parse(text)
				urls = append(urls, at)
			}
		}
	}
	for _, at := range urls {
		if text := o.place.valueIn(at, param); text != "" {
			return text
		}
	}
	return ""
}

// IDAt returns the id that lies at a model.Assigned's In in the call's answer, or nothing.
// A list counts only if it has just one item: of several, any may be somebody else's.
func (o *Operation) IDAt(in string) string {
	if in == "" || in == model.NotInAnswer {
		return ""
	}
	v := onlyItem(o.answer)
	if in != model.WholeAnswer {
		for _, key := range value.Path(in) {
			v = onlyItem(value.AsMap(v)[key])
		}
	}
	if _, isFlag := v.(bool); isFlag || value.AsMap(v) != nil {
		return ""
	}
	return value.Text(v)
}

func onlyItem(v any) any {
	items, isList := v.([]any)
	switch {
	case !isList:
		return v
	case len(items) == 1:
		return items[0]
	}
	return nil
}
