package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// slot is a place in a request for one value: a query parameter, or a field of the body.
type slot struct {
	*api.Field
	query, body string
}

// slots lists a method's query parameters, then the given fields of its body.
func slots(m *api.Method, body []*api.Field) []slot {
	list := make([]slot, 0, len(m.Query)+len(body))
	for _, f := range m.Query {
		list = append(list, slot{Field: f, query: f.Name})
	}
	for _, f := range body {
		list = append(list, slot{Field: f, body: f.Name})
	}
	return slices.DeleteFunc(list, func(s slot) bool { return s.Name == "" }) // an argument with no name is the whole body
}

func (s slot) arg(kind model.ArgKind, from string) model.Arg {
	return model.Arg{Kind: kind, Query: s.query, Body: s.body, From: from}
}

func (s slot) constant(value any) model.Arg {
	return model.Arg{Kind: model.ArgConst, Query: s.query, Body: s.body, Const: value}
}

// bareName is a name with its style taken away, so that request_id is requestId.
func bareName(f *api.Field) string { return strings.ToLower(strings.ReplaceAll(f.Name, "_", "")) }

func isMask(f *api.Field) bool {
	return slices.Contains([]string{"updatemask", "mask", "fieldmask"}, bareName(f)) && f.Schema.Kind == api.String
}

// isPlumbing reports whether a parameter is about the call itself, and so no input of a resource.
func isPlumbing(f *api.Field) bool {
	return isMask(f) || slices.Contains(plumbing, bareName(f))
}

var plumbing = []string{"allowmissing", "clientoperationid", "dryrun", "projection", "requestid", "responseview", "userproject", "validateonly", "view"}

func isEtag(name string) bool {
	return name == "etag" || name == "fingerprint" || strings.HasSuffix(name, "Fingerprint")
}

func cutSegment(path string) (first, rest string) {
	first, rest, _ = strings.Cut(path, ".")
	return first, rest
}

// commonArg fills a slot with what any call has at hand. It returns no argument for an optional
// slot that nothing fills, and an error for a required one.
func (l *lifecycle) commonArg(s slot, m *api.Method) (model.Arg, error) {
	required := l.isRequired(s.Field, m)
	param := l.self.known(s.Name)
	switch {
	case bareName(s.Field) == "requestid":
		return s.arg(model.ArgRequestID, ""), nil
	case s.Name == "view" && m.Verb == "GET" && fullView(s.Schema) != "":
		return s.constant(fullView(s.Schema)), nil
	case param != nil && (required || !s.Deprecated && !slices.Contains(l.self.paramsOf(l.route(m)), param)) && l.hasValue(param, m):
		return s.arg(model.ArgParam, param.Var), nil
	case !required || isPlumbing(s.Field):
		return model.Arg{}, nil
	case s.body != "" && (s.Name == "name" || s.Name == genericParent):
		return model.Arg{}, nil // the path has it
	case m.ByName && l.route(m).endsInParam() && l.self.route.endsInParam() && l.repeatsPath(s):
		return l.repeatedArg(s), nil
	case s.Schema.Kind == api.Boolean && m.Verb == "DELETE":
		return s.constant(false), nil
	case s.Schema.Format == "google-fieldmask" && m.Verb == "GET":
		return s.constant("*"), nil
	case l.Item.Field(s.Name) != nil && m.Verb != "GET":
		return s.arg(model.ArgField, s.Name), nil
	}
	return model.Arg{}, fmt.Errorf("%s needs %s, which nothing supplies", m.ShortID(), s.Name)
}

// repeatsPath reports whether a slot is for a part of the resource's name, as projectId or zone is.
func (l *lifecycle) repeatsPath(s slot) bool {
	return s.Name == "id" || l.namesSubject(s.Field) || l.self.known(strings.TrimSuffix(s.Name, "Id")) != nil ||
		s.Name == "zone" && l.self.known("location") != nil
}

// repeatedArg fills a required slot that is left from a time before the path had it. A body does without.
func (l *lifecycle) repeatedArg(s slot) model.Arg {
	if s.query == "" {
		return model.Arg{}
	}
	if param := l.self.known(strings.TrimSuffix(s.Name, "Id")); param != nil && s.Name != "id" {
		return s.arg(model.ArgParam, param.Var)
	}
	if s.Name == "zone" {
		return s.arg(model.ArgParam, l.self.known("location").Var)
	}
	return s.arg(model.ArgParam, l.self.route.segments[len(l.self.route.segments)-1].text)
}

// hasValue reports whether a parameter is known when a method is called: one that the server picks is not, at create.
func (l *lifecycle) hasValue(param *Param, m *api.Method) bool {
	if m == l.create {
		return l.ID.Assigned == nil || l.ID.Assigned.Param != param.Var
	}
	return param.Fixed != "" && param.Required
}

// fullView returns the value of a view parameter that asks for every field, if it has one.
func fullView(s *api.Schema) string {
	for _, v := range s.Enum {
		if v.Value == "FULL" || strings.HasSuffix(v.Value, "_FULL") {
			return v.Value
		}
	}
	return ""
}

// fill adds the common arguments for those slots that the call has not filled yet.
func (l *lifecycle) fill(call *model.Call, m *api.Method, body []*api.Field) error {
	for _, s := range slots(m, body) {
		if slices.ContainsFunc(call.Args, s.holds) || l.overrides(m, s) {
			continue
		}
		arg, err := l.commonArg(s, m)
		if err != nil {
			return err
		}
		if arg.Kind != "" {
			call.Args = append(call.Args, arg)
		}
	}
	return nil
}

// holds reports whether an argument goes in the slot, or somewhere within it.
func (s slot) holds(arg model.Arg) bool {
	if s.query != "" || arg.Query != "" {
		return s.query == arg.Query
	}
	first, _ := cutSegment(arg.Body)
	return first == s.body
}

// fillsWholeBody reports whether one of a call's arguments is its body, which leaves no slot there.
func fillsWholeBody(call *model.Call) bool {
	return slices.ContainsFunc(call.Args, func(arg model.Arg) bool { return arg.Query == "" && arg.Body == "" })
}

// plainCall makes a call that needs nothing but the address: a read or a delete.
func (l *lifecycle) plainCall(m *api.Method) (*model.Call, error) {
	call := &model.Call{}
	if err := l.fill(call, m, m.BodyFields()); err != nil {
		return nil, err
	}
	if err := l.finish(call, m); err != nil {
		return nil, err
	}
	return call, nil
}

// finish gives a call its path, and says how to read its answer.
func (l *lifecycle) finish(call *model.Call, m *api.Method) error {
	placed, missing := l.self.place(l.route(m))
	if missing != "" {
		return fmt.Errorf("the path of %s needs %s, which nothing supplies", m.ShortID(), missing)
	}
	call.Method, call.Verb, call.Path, call.HasBody = m.ID, m.Verb, placed.path(), m.Request != nil
	call.Result, call.Returns = holderOf(m.Response, l.stored)
	if inner, at := l.unwrap(m.Response); !call.Returns && at != "" && len(inner.Fields) > 0 {
		call.Result, call.Returns = at, true
	}
	if m.Verb != "GET" && !call.Returns && l.resembles(m.Response) {
		call.Returns = true
	}
	if m.Verb != "GET" && m.Response != l.stored {
		call.Wait = l.waitFor(m, l.self, placed)
	}
	if call.Wait != nil && call.Wait.Response != "" {
		call.Returns = call.Has(model.ArgResource) || m == l.create
	}
	return nil
}
