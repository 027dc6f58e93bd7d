package baseline

import (
	"reflect"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/diff"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/source"
)

// These tables are the format: what they do not list is not stored, so no prose can get in.

func packageAttributes(h *model.Header) []attribute {
	return []attribute{word("version", &h.Version), word("npm", &h.NpmName), word("python", &h.PythonName), word("go", &h.GoImportPath)}
}

func pinAttributes(p *source.Pin) []attribute {
	return []attribute{
		word("api", &p.API), word("version", &p.Version), word("release", &p.Release), word("url", &p.URL),
		word("revision", &p.Revision), word("sha256", &p.SHA256),
	}
}

func moduleAttributes(m *model.Module, origin *diff.Origin) []attribute {
	return append(lineage(&m.Lineage),
		word("api", &m.API), word("version", &m.APIVersion), word("url", &m.RootURL), mark("stripped", &m.Stripped),
		word("document", &origin.Document), word("overrides", &origin.Overrides), prose(&m.Doc))
}

func resourceAttributes(pkg, module string, r *model.Resource) []attribute {
	return slices.Concat([]attribute{
		word("key", &r.Key),
		word("token", &r.Token).or(func() string { return model.Token(pkg, module, r.Name) }),
		word("python", &r.Python).or(func() string { return snake(r.Name) }),
		word("id", &r.ID.Format), encoded("imports", &r.ID.Imports), encoded("aliases", &r.Aliases),
		encoded("symbols", &r.Symbols), overrides(&r.Why), prose(&r.Doc), examples(&r.Examples),
	}, lineage(&r.Lineage))
}

func iamAttributes(iam *model.IAM) []attribute {
	return []attribute{word("owner", &iam.Owner), word("of", &iam.Of)}
}

func functionAttributes(pkg, module string, f *model.Function) []attribute {
	return slices.Concat([]attribute{
		word("key", &f.Key), word("kind", &f.Kind), word("resource", &f.Resource),
		word("token", &f.Token).or(func() string { return model.Token(pkg, module, f.Name) }),
		word("python", &f.Python).or(func() string { return snake(f.Name) }),
		word("go", &f.Go).or(func() string { return capital(f.Name) }),
		encoded("symbols", &f.Symbols), overrides(&f.Why), prose(&f.Doc),
	}, lineage(&f.Lineage))
}

// call is what the diff compares of a model.Call, and of the model.Update around it.
type call struct {
	verb, wait  string
	path, poll  model.Template
	mask, pages bool
	style       model.UpdateStyle
	fields      []string
}

func callAttributes(c *call) []attribute {
	return []attribute{
		word("verb", &c.verb), word("path", &c.path), word("style", &c.style), encoded("fields", &c.fields),
		mark("mask", &c.mask), mark("pages", &c.pages), word("wait", &c.wait), word("poll", &c.poll),
	}
}

func objectAttributes(o *model.Object) []attribute {
	return slices.Concat([]attribute{
		word("key", &o.Key), word("schema", &o.Schema), mark("input", &o.Input), encoded("symbols", &o.Symbols), prose(&o.Doc),
	}, lineage(&o.Lineage))
}

func enumAttributes(e *model.Enum) []attribute {
	return append([]attribute{word("key", &e.Key), encoded("symbols", &e.Symbols)}, lineage(&e.Lineage)...)
}

func valueAttributes(enum string, v *model.EnumValue) []attribute {
	return []attribute{
		word("name", &v.Name).or(func() string { return pascal(v.Value) }),
		word("python", &v.Python).or(func() string { return v.Value }),
		word("go", &v.Go).or(func() string { return enum + v.Name }),
		deprecation(&v.Deprecated), overrides(&v.Why), prose(&v.Doc),
	}
}

func fieldAttributes(f *model.Field) []attribute {
	return slices.Concat([]attribute{
		fieldType(&f.Type),
		word("wire", &f.Wire).or(func() string { return f.Name }),
		word("python", &f.Python).or(func() string { return snake(f.Name) }),
		word("go", &f.Go).or(func() string { return capital(f.Name) }),
		word("alias", &f.Alias), word("param", &f.Param), word("role", &f.Role),
		mark("required", &f.Required), mark("output", &f.Output), mark("immutable", &f.Immutable),
		mark("secret", &f.Secret), mark("inputOnly", &f.InputOnly), mark("always", &f.Always),
		encoded("default", &f.Default), word("setting", &f.Setting), encoded("autoName", &f.AutoName), word("pattern", &f.Pattern),
		overrides(&f.Why), prose(&f.Doc),
	}, lineage(&f.Lineage))
}

func lineage(l *model.Lineage) []attribute {
	return []attribute{deprecation(&l.Deprecated), encoded("formerly", &l.Formerly), word("renamedTo", &l.RenamedTo)}
}

// deprecation leaves out the message, which may be the API's own words.
func deprecation(d **model.Deprecation) attribute {
	return attribute{key: "deprecated", get: func() string { return onIf(*d != nil) }, set: func(text string) error {
		if text != "" {
			*d = &model.Deprecation{}
		}
		return nil
	}}
}

func prose(doc *string) attribute {
	return attribute{key: "doc", get: func() string { return strings.TrimPrefix(diff.Digest(*doc), diff.DigestMark) }, set: func(text string) error {
		if text != "" {
			*doc = diff.DigestMark + text
		}
		return nil
	}}
}

func examples(list *[]model.Example) attribute {
	return attribute{key: "examples", get: func() string { return strings.TrimPrefix(diff.DigestExamples(*list), diff.DigestMark) }, set: func(text string) error {
		if text != "" {
			*list = []model.Example{{Title: diff.DigestMark + text}}
		}
		return nil
	}}
}

// overrides keeps the reasons that are overrides, so that taking one away can be told from a change in a rule.
func overrides(why **model.Why) attribute {
	a := encoded("why", why)
	a.get = func() string {
		if *why == nil {
			return ""
		}
		kept := **why
		for _, reason := range reflect.ValueOf(&kept).Elem().Fields() {
			if !model.Reason(reason.String()).IsOverride() {
				reason.SetZero()
			}
		}
		return encoded("", &kept).get()
	}
	return a
}

// The spellings that a line implies belong to the format, so they must never change. That is why
// they are not those of package naming: a change there has to show in the diff.

func capital(name string) string {
	return strings.ToUpper(name[:min(1, len(name))]) + name[min(1, len(name)):]
}

func snake(name string) string {
	var out []byte
	for i, c := range []byte(name) {
		if 'A' <= c && c <= 'Z' {
			if c += 'a' - 'A'; i > 0 {
				out = append(out, '_')
			}
		}
		out = append(out, c)
	}
	return string(out)
}

func pascal(value string) string {
	words := strings.Split(strings.ToLower(value), "_")
	for i, word := range words {
		words[i] = capital(word)
	}
	return strings.Join(words, "")
}
