package ident

import (
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Params returns the parameters that canonical properties fill.
func Params(fields []*model.Field, format model.Template, props value.Map) value.Map {
	params, implied := value.Map{}, value.Map{}
	_, keys := format.CutQuery()
	for f := range typed.Current(fields) {
		v := props[f.Name]
		if f.Param == "" || v == nil {
			continue
		}
		isKey := slices.Contains(keys, f.Param)
		inID := isKey || slices.Contains(format.Params(), f.Param)
		switch within := Within(format, f.Param, v); {
		case isKey && value.Contains[value.Unknown](v):
			v = value.Unknown{}
		case isKey && value.AsMap(v) != nil:
			v = Key(v)
		case within != nil:
			implied = value.Merge(implied, within)
			v = within[f.Param]
		case inID && !isKey && f.Expand == "{value}" && !value.IsUnknown(v):
			v = Name(format, f.Param, value.Text(v)) // the API takes the bare name, so a slash is part of it
		case inID && f.Expand != "" && !value.IsUnknown(v):
			// A parameter that may have slashes is known to start only after what its expansion puts before it.
			v = Last(format, f.Param,
				strings.TrimPrefix(value.Text(v), strings.TrimSuffix(string(f.Expand), "{value}")))
		}
		params[f.Param] = typed.OnWire(&f.Type, v)
	}
	params = value.Merge(implied, params)
	for f := range typed.Current(fields) {
		if f.Wire == "" && params[f.Param] != nil && !slices.Contains(format.Params(), f.Param) {
			params[f.Param] = typed.Expand(f, params[f.Param], params)
		}
	}
	return params
}

// Locate returns the parameters of an existing resource: those in its id, then those of its
// properties, then the provider's settings for what a short id leaves out.
func Locate(fields []*model.Field, forms []model.Template, id string, props, settings value.Map) (value.Map, error) {
	params := Params(fields, forms[0], props)
	// Properties that spell the id settle where a value with slashes in it ends.
	// An id may lack keys that they have: it was imported without them, or stored before they were part of it.
	path, keys := forms[0].CutQuery()
	bare, query := cutQuery(keys, id)
	if spelt, complete := Format(path, params); complete && spelt == bare {
		return value.Merge(params, query), nil
	}
	parsed, err := Parse(forms, id)
	if err != nil {
		return nil, err
	}
	params = value.Merge(params, parsed)
	for _, name := range forms[0].Params() {
		f := typed.WithParam(fields, name)
		if f != nil && params[name] == nil {
			value.Set(params, name, Fallback(f, settings))
		}
		if params[name] == nil {
			return nil,
				fmt.Errorf("the id %q leaves out %s, which the provider's settings do not give: use the form %s", id,
					name, forms[0])
		}
		if f != nil && value.Text(typed.Scalar(&f.Type, params[name])) == value.Text(params[name]) {
			params[name] = typed.OnWire(&f.Type, typed.Scalar(&f.Type, params[name]))
		}
	}
	return params, nil
}

// Fallback returns what a field is when a program leaves it out: its setting, or else its default.
func Fallback(f *model.Field, settings value.Map) any {
	if v := settings[f.Setting]; v != nil {
		return v
	}
	return typed.Scalar(&f.Type, f.Default)
}

// Properties returns the fields that params fill. A value in given stays as it is spelt there.
func Properties(fields []*model.Field, params, given value.Map) value.Map {
	props := value.Map{}
	for f := range typed.Current(fields) {
		switch {
		case f.Param == "":
		case given[f.Name] != nil:
			props[f.Name] = given[f.Name]
		case keyAs(&f.Type, params[f.Param]) != nil:
			props[f.Name] = keyAs(&f.Type, params[f.Param])
		case params[f.Param] != nil:
			props[f.Name] = typed.Scalar(&f.Type, params[f.Param])
		}
	}
	return props
}
