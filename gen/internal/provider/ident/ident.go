// Package ident makes resource ids from parameters, and finds the parameters in ids.
package ident

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/shape"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

// Format fills in an id. It reports false if a parameter is missing or unknown.
func Format(format model.Template, params value.Map) (string, bool) {
	complete := true
	id := format.Fill(func(param model.Piece) string {
		text := value.Text(params[param.Text])
		complete = complete && text != ""
		return text
	})
	return id, complete
}

// Parse finds the parameters in an id, which may be in any of the forms, or be a URL that ends in
// the first. A short form yields only some of them.
func Parse(forms []model.Template, id string) (value.Map, error) {
	full := forms[0]
	path := withoutOrigin(full, id)
	if params := match(full, path, false); params != nil {
		return params, nil
	}
	for _, form := range forms[1:] {
		// "projects/p/c" is a mistake in the full form, not the short one for a project named "projects".
		mistaken := lead(form) == "" && lead(full) != "" && strings.HasPrefix(id, lead(full))
		if params := match(form, id, false); params != nil && !mistaken {
			return params, nil
		}
	}
	if params := match(full, path, true); params != nil {
		return params, nil
	}
	written := make([]string, len(forms))
	for i, form := range forms {
		written[i] = string(form)
	}
	return nil, fmt.Errorf("the id %q does not have the form %s", id, strings.Join(written, " or "))
}

// lead is the text that a form starts with.
func lead(form model.Template) string {
	text, _, _ := strings.Cut(string(form), "{")
	return text
}

// withoutOrigin cuts a self-link or a full resource name down to where the form starts.
func withoutOrigin(form model.Template, id string) string {
	isURL := strings.HasPrefix(id, "//") || strings.HasPrefix(id, "https://") || strings.HasPrefix(id, "http://")
	if at := strings.Index(id, "/"+lead(form)); isURL && lead(form) != "" && at >= 0 {
		return id[at+1:]
	}
	return id
}

// match returns nil if text does not have the form. With slashes, any parameter may hold them.
func match(form model.Template, text string, slashes bool) value.Map {
	var pattern strings.Builder
	for piece := range form.Pieces() {
		switch {
		case !piece.Param:
			pattern.WriteString(regexp.QuoteMeta(piece.Text))
		case piece.Slashes || slashes:
			pattern.WriteString("(.+?)")
		default:
			pattern.WriteString("([^/]+)")
		}
	}
	compiled, err := regexp.Compile("(?s)^" + pattern.String() + "$")
	if err != nil {
		return nil
	}
	found := compiled.FindStringSubmatch(text)
	if found == nil {
		return nil
	}
	params := value.Map{}
	for i, name := range form.Params() {
		params[name] = found[i+1]
	}
	return params
}

// Within reads a value given for one parameter as the path or URL of what that parameter names,
// such as a parent's id. It returns the parameters up to that one, or nil for a plain value.
func Within(format model.Template, param string, v any) value.Map {
	text := value.Text(v)
	end := strings.Index(string(format), "{"+param+"}")
	if end < 0 || !strings.Contains(text, "/") {
		return nil
	}
	prefix := format[:end+len(param)+2]
	return match(prefix, withoutOrigin(prefix, text), false)
}

// Params returns the parameters that canonical properties fill.
func Params(fields []*model.Field, format model.Template, props value.Map) value.Map {
	params, implied := value.Map{}, value.Map{}
	for f := range shape.Current(fields) {
		v := props[f.Name]
		if f.Param == "" || v == nil {
			continue
		}
		inID := slices.Contains(format.Params(), f.Param)
		switch within := Within(format, f.Param, v); {
		case within != nil:
			implied = value.Merge(implied, within)
			v = within[f.Param]
		case inID && f.Expand != "" && !value.IsUnknown(v):
			v = Last(format, f.Param, v)
		case f.Type.Quoted && !value.IsUnknown(v):
			v = value.Text(v)
		}
		params[f.Param] = v
	}
	params = value.Merge(implied, params)
	for f := range shape.Current(fields) {
		if f.Wire == "" && params[f.Param] != nil && !slices.Contains(format.Params(), f.Param) {
			params[f.Param] = shape.Expand(f, params[f.Param], params)
		}
	}
	return params
}

// Last returns a parameter's value from v, which is that value or a path or URL that ends in it.
func Last(format model.Template, param string, v any) string {
	text := value.Text(v)
	if params := match(format, withoutOrigin(format, text), true); params[param] != nil && lead(format) != "" {
		return value.Text(params[param])
	}
	if strings.Contains(string(format), "{+"+param+"}") {
		return text
	}
	return text[strings.LastIndex(text, "/")+1:]
}

// Locate returns the parameters of an existing resource: those in its id, then those of its
// properties, then the provider's settings for what a short id leaves out.
func Locate(fields []*model.Field, forms []model.Template, id string, props, settings value.Map) (value.Map, error) {
	params := Params(fields, forms[0], props)
	// Properties that spell the id settle where a value with slashes in it ends.
	if spelt, complete := Format(forms[0], params); complete && spelt == id {
		return params, nil
	}
	parsed, err := Parse(forms, id)
	if err != nil {
		return nil, err
	}
	params = value.Merge(params, parsed)
	for _, name := range forms[0].Params() {
		f := shape.WithParam(fields, name)
		if f != nil && params[name] == nil {
			value.Set(params, name, Fallback(f, settings))
		}
		if params[name] == nil {
			return nil, fmt.Errorf("the id %q leaves out %s, which the provider's settings do not give: use the form %s", id, name, forms[0])
		}
		if f != nil && !f.Type.Quoted && value.Text(shape.Scalar(&f.Type, params[name])) == value.Text(params[name]) {
			params[name] = shape.Scalar(&f.Type, params[name])
		}
	}
	return params, nil
}

// Fallback returns what a field is when a program leaves it out: its setting, or else its default.
func Fallback(f *model.Field, settings value.Map) any {
	if v := settings[f.Setting]; v != nil {
		return v
	}
	return shape.Scalar(&f.Type, f.Default)
}

// Forms returns the forms of an id that import accepts, the full one first.
func Forms(id model.Identity) []model.Template {
	if len(id.Imports) == 0 {
		return []model.Template{id.Format}
	}
	return id.Imports
}

// Properties returns the fields that params fill. A value in given stays as it is spelt there.
func Properties(fields []*model.Field, params, given value.Map) value.Map {
	props := value.Map{}
	for f := range shape.Current(fields) {
		switch {
		case f.Param == "":
		case given[f.Name] != nil:
			props[f.Name] = given[f.Name]
		case params[f.Param] != nil:
			props[f.Name] = shape.Scalar(&f.Type, params[f.Param])
		}
	}
	return props
}

// IsNumber reports whether a segment is all digits, as a project's number is and its id never is.
func IsNumber(segment string) bool { return segment != "" && strings.Trim(segment, "0123456789") == "" }
