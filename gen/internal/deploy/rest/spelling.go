package rest

import (
	"cmp"
	"encoding/json"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// encodeBody writes a body in the call's media type.
func encodeBody(call *model.Call, body any) ([]byte, error) {
	if boundary, isMultipart := strings.CutPrefix(call.Header["Content-Type"], multipartWith); isMultipart {
		return encodeMultipart(value.AsMap(body), call.Spellings.Form, boundary)
	}
	if call.SendsForm() {
		return encodeForm(value.AsMap(body), call.Spellings.Form), nil
	}
	return json.Marshal(body)
}

func encodeForm(fields value.Map, spellings map[string]model.Spelling) []byte {
	form := pairs{}
	for name, v := range fields {
		spelling := spellings[name]
		if spelling.Style == "" && holdsObject(v) {
			spelling.Style = model.StyleDeep
		}
		form.add(cmp.Or(spelling.Key, name), v, spelling)
	}
	return []byte(form.encode())
}

func holdsObject(v any) bool {
	return value.AsMap(v) != nil || slices.ContainsFunc(value.AsList(v), isContainer)
}

func isContainer(v any) bool { return value.AsMap(v) != nil || value.AsList(v) != nil }

func asJSON(v any) string {
	text, _ := json.Marshal(v) // it was decoded from JSON, or checked as an input
	return string(text)
}

// delimiters are as a URL has them.
var delimiters = map[string]string{
	model.StyleForm: ",", model.StyleSpaces: "%20", model.StylePipes: "%7C", model.StyleTabs: "%09",
}

// add writes one value of a query or a form.
func (p pairs) add(key string, v any, spelling model.Spelling) {
	escape := url.QueryEscape
	if spelling.Reserved {
		escape = escapeReserved
	}
	switch style := spelling.Style; {
	case style == model.StyleJSON && v != nil, style == model.StyleUntyped && isContainer(v):
		p[key] = append(p[key], escape(asJSON(v)))
	case !isContainer(v):
		p[key] = append(p[key], escape(value.Text(v)))
	case style == model.StyleDeep || style == "" || spelling.Explode:
		p.addMembers(key, v, spelling)
	default:
		if parts := partsOf(v, "", escape); len(parts) > 0 {
			p[key] = append(p[key], strings.Join(parts, delimiters[style]))
		}
	}
}

// addMembers writes each member of a list or an object as a pair of its own.
func (p pairs) addMembers(key string, v any, spelling model.Spelling) {
	for name, member := range value.AsMap(v) {
		switch spelling.Style {
		case model.StyleDeep: // OpenAPI defines one level, and servers take any number
			name = key + "[" + name + "]"
		case "":
			name = key + "." + name
		}
		p.add(name, member, spelling)
	}
	for i, item := range value.AsList(v) {
		switch spelling.Style {
		case model.StyleDeep:
			p.add(key+"["+strconv.Itoa(i)+"]", item, spelling)
		case "":
			p.add(key, item, spelling)
		default:
			p.add(key, item, model.Spelling{Style: model.StyleUntyped, Reserved: spelling.Reserved})
		}
	}
}

// partsOf lists a list's items, or an object's keys and values. Given a sign, each key is joined to its value by that.
func partsOf(v any, sign string, escape func(string) string) (parts []string) {
	if !isContainer(v) {
		return []string{escape(value.Text(v))}
	}
	for _, item := range value.AsList(v) {
		parts = append(parts, escape(value.Text(item)))
	}
	object := value.AsMap(v)
	for _, name := range value.Keys(object) {
		if key, text := escape(name), escape(value.Text(object[name])); sign == "" {
			parts = append(parts, key, text)
		} else {
			parts = append(parts, key+sign+text)
		}
	}
	return parts
}

// pathSegment writes a path's parameter in its style (RFC 6570).
func pathSegment(v any, spelling model.Spelling) string {
	start, separator, sign := "", ",", ""
	if spelling.Explode {
		sign = "="
	}
	switch named := ";" + value.Escape(spelling.Key) + "="; {
	case spelling.Style == model.StyleLabel && spelling.Explode:
		start, separator = ".", "."
	case spelling.Style == model.StyleLabel:
		start = "."
	case spelling.Style == model.StyleMatrix && spelling.Explode && value.AsMap(v) != nil:
		start, separator = ";", ";"
	case spelling.Style == model.StyleMatrix && spelling.Explode:
		start, separator = named, named
	case spelling.Style == model.StyleMatrix:
		start = named
	case spelling.Style != model.StyleForm && delimiters[spelling.Style] != "":
		separator = delimiters[spelling.Style]
	}
	if joined := strings.Join(partsOf(v, sign, value.Escape), separator); joined != "" {
		return start + joined
	}
	return ""
}
