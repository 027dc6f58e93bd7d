package baseline

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// A line is a word, a name and attributes: `field shelf type=integer required`. Text that holds a
// space, a quote or anything unprintable is quoted as in Go.

// attribute ties a key on a line to a value in the model, for writing and reading alike.
type attribute struct {
	key string
	get func() string
	set func(string) error
	// implied gives the value when the line leaves the key out. It is asked once the attributes
	// before it are set. If it is nil that value is empty.
	implied func() string
}

// on is the value of a key that stands alone.
const on = "true"

func word[T ~string](key string, value *T) attribute {
	return attribute{key: key, get: func() string { return string(*value) }, set: func(text string) error {
		*value = T(text)
		return nil
	}}
}

func (a attribute) or(implied func() string) attribute {
	a.implied = implied
	return a
}

func (a attribute) absent() string {
	if a.implied == nil {
		return ""
	}
	return a.implied()
}

func onIf(set bool) string {
	if set {
		return on
	}
	return ""
}

func mark(key string, value *bool) attribute {
	return attribute{key: key, get: func() string { return onIf(*value) }, set: func(text string) error {
		*value = text != ""
		return nil
	}}
}

// encoded is for a value that is neither text nor a flag. It is written as JSON.
func encoded[T any](key string, value *T) attribute {
	get := func() string {
		if v := reflect.ValueOf(value).Elem(); v.IsZero() || (v.Kind() == reflect.Slice || v.Kind() == reflect.Map) && v.Len() == 0 {
			return ""
		}
		text, _ := json.Marshal(value) // The model holds only what JSON can.
		return string(text)
	}
	return attribute{key: key, get: get, set: func(text string) error {
		if text == "" {
			return nil
		}
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		return decoder.Decode(value)
	}}
}

func writeLine(out *bytes.Buffer, start, name string, attributes []attribute) {
	out.WriteString(start + " " + quote(name))
	for _, a := range attributes {
		switch value := a.get(); value {
		case a.absent():
		case on:
			out.WriteString(" " + a.key)
		default:
			out.WriteString(" " + a.key + "=" + quote(value))
		}
	}
	out.WriteByte('\n')
}

func quote(text string) string {
	if text == "" || text[0] == '"' || strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return strconv.QuoteToASCII(text)
	}
	return text
}

// line is one line as read.
type line struct {
	start, name string
	values      map[string]string
}

func parseLine(text string) (l line, err error) {
	l.start, text, _ = strings.Cut(text, " ")
	if l.name, text, err = unquote(text); err != nil {
		return l, err
	}
	l.values = map[string]string{}
	for text != "" {
		end := strings.IndexAny(text, "= ")
		if end < 0 {
			end = len(text)
		}
		key, value := text[:end], on
		if text = text[end:]; strings.HasPrefix(text, "=") {
			if value, text, err = unquote(text[1:]); err != nil {
				return l, err
			}
		}
		l.values[key], text = value, strings.TrimPrefix(text, " ")
	}
	return l, nil
}

// unquote takes one value from the start of text.
func unquote(text string) (value, rest string, err error) {
	if !strings.HasPrefix(text, `"`) {
		value, rest, _ = strings.Cut(text, " ")
		return value, rest, nil
	}
	quoted, err := strconv.QuotedPrefix(text)
	if err != nil {
		return "", "", errors.New("a quote is not closed")
	}
	value, err = strconv.Unquote(quoted)
	return value, strings.TrimPrefix(text[len(quoted):], " "), err
}

func (l line) fill(attributes []attribute) error {
	for _, a := range attributes {
		value, written := l.values[a.key]
		if !written {
			value = a.absent()
		}
		if err := a.set(value); err != nil {
			return fmt.Errorf("%s: %w", a.key, err)
		}
		delete(l.values, a.key)
	}
	if len(l.values) > 0 {
		return fmt.Errorf("a %s has no %q", l.start, slices.Min(slices.Collect(maps.Keys(l.values))))
	}
	return nil
}
