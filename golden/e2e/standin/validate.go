package standin

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// checkParameters refuses a path or query parameter that the method does not allow, or the lack of one.
func (s *service) checkParameters(c *call) error {
	for name, value := range sorted(c.path) {
		if pattern := c.Parameters[name].Pattern; !matches(pattern, value) && !c.usesNames() {
			return invalid("Invalid value for path parameter %q: must match %s", name, pattern)
		}
	}
	for name, values := range sorted(c.query) {
		parameter := c.Parameters[name]
		if parameter == nil {
			parameter = s.doc.Parameters[name]
		}
		if parameter == nil || parameter.Location != "query" {
			return invalid("Unknown name %q: Cannot bind query parameter.", name)
		}
		if len(values) > 1 && !parameter.Repeated {
			return invalid("Query parameter %q is not repeated", name)
		}
		for _, value := range values {
			if err := checkValue(parameter, parsed(parameter, value), name); err != nil {
				return err
			}
		}
	}
	for name, parameter := range sorted(c.Parameters) {
		// Some descriptions call the page token required, though no first page can have one.
		isRequired := parameter.Required || parameter.marked("required") && name != "pageToken"
		if parameter.Location == "query" && isRequired && c.query.Get(name) == "" {
			return invalid("Required parameter %q is missing", name)
		}
	}
	return nil
}

// parsed gives a query parameter's value the form that it would have in a body.
func parsed(parameter *schema, value string) any {
	switch {
	case parameter.Type == "boolean" && (value == "true" || value == "false"):
		return value == "true"
	case parameter.Type == "integer" || parameter.Type == "number":
		return json.Number(value)
	}
	return value
}

// checkValue refuses unknown fields and wrong types. Its messages never quote a value, which may be a secret.
func checkValue(s *schema, value any, at string) error {
	s = s.resolved()
	if value == nil || s.Type == "any" {
		return nil
	}
	switch v := value.(type) {
	case []any:
		if s.Type == "array" {
			return checkElements(s, v, at)
		}
	case Object:
		if s.Type == "object" {
			return checkFields(s, v, at)
		}
	case bool:
		if s.Type == "boolean" {
			return nil
		}
	case json.Number:
		if (s.Type == "integer" || s.Type == "number" || isInteger(s)) && fitsFormat(s.Format, v.String()) {
			return nil
		}
	case string:
		if s.Type == "string" {
			return checkString(s, v, at)
		}
	}
	return invalid("Invalid value at '%s' (%s)", at, strings.TrimSpace(s.Type+" "+s.Format))
}

func checkElements(s *schema, list []any, at string) error {
	for i, element := range list {
		if err := checkValue(s.Items, element, fmt.Sprintf("%s[%d]", at, i)); err != nil {
			return err
		}
	}
	return nil
}

func checkFields(s *schema, object Object, at string) error {
	for name, value := range sorted(object) {
		field := s.Properties[name]
		if field == nil {
			field = s.AdditionalProperties
		}
		if field == nil {
			return invalid("Invalid JSON payload received. Unknown name %q at '%s': Cannot find field.", name, at)
		}
		if err := checkValue(field, value, strings.TrimPrefix(at+"."+name, ".")); err != nil {
			return err
		}
	}
	return nil
}

func checkString(s *schema, value, at string) error {
	switch {
	case len(s.Enum) > 0 && !slices.Contains(s.Enum, value):
		return invalid("Invalid value at '%s': must be one of %s", at, strings.Join(s.Enum, ", "))
	case !fitsFormat(s.Format, value):
		return invalid("Invalid value at '%s' (%s)", at, s.Format)
	case value != "" && !matches(s.Pattern, value):
		return invalid("Invalid value at '%s': must match %s", at, s.Pattern)
	}
	return nil
}

func fitsFormat(format, value string) bool {
	var err error
	switch format {
	case "int32":
		_, err = strconv.ParseInt(value, 10, 32)
	case "int64":
		_, err = strconv.ParseInt(value, 10, 64)
	case "uint32", "uint64":
		_, err = strconv.ParseUint(value, 10, 64)
	case "float", "double":
		_, err = strconv.ParseFloat(value, 64)
	case "google-datetime", "date-time":
		_, err = time.Parse(time.RFC3339, value)
	case "google-duration":
		return matches(`-?\d+(\.\d{1,9})?s`, value)
	case "byte":
		_, err = base64.RawStdEncoding.DecodeString(strings.NewReplacer("-", "+", "_", "/", "=", "").Replace(value))
	}
	return err == nil
}

var patterns sync.Map

// matches holds the whole value to a pattern. One that Go cannot compile refuses nothing.
func matches(pattern, value string) bool {
	if pattern == "" {
		return true
	}
	compiled, known := patterns.Load(pattern)
	if !known {
		compiled, _ = regexp.Compile("^(?:" + pattern + ")$")
		patterns.Store(pattern, compiled)
	}
	expression := compiled.(*regexp.Regexp)
	return expression == nil || expression.MatchString(value)
}

// checkRequired refuses a message that lacks a required field. A missing number or boolean is a
// zero to the server, and so passes unless an annotation names the method.
func checkRequired(c *call, s *schema, message Object) (err error) {
	eachMessage(s, message, func(s *schema, message Object) {
		for name, field := range sorted(s.Properties) {
			kind := field.resolved().Type
			hasZero := kind == "boolean" || kind == "integer" || kind == "number" || isInteger(field)
			required := field.marked("required") && !hasZero || slices.Contains(field.Annotations.Required, c.ID)
			if required && !field.isOutput() && message[name] == nil && err == nil {
				err = invalid("Required field %q of %s is missing", name, s.ID)
			}
		}
	})
	return err
}
