package override

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/naming"
	"github.com/discogen/discogen/gen/internal/prose"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// validator finds the faults that show without an API to compare with. It blanks a faulty value,
// so that inference can go on and find the others.
type validator struct{ problems yamlfile.Problems }

func (v *validator) failf(pos yamlfile.Pos, format string, args ...any) {
	v.problems = append(v.problems, Problem{Pos: pos, Message: fmt.Sprintf(format, args...)})
}

// nameStyle is how the names of one kind of thing are written.
type nameStyle struct {
	pattern *regexp.Regexp
	example string
}

var (
	lowerCase  = nameStyle{regexp.MustCompile(`^[a-z][a-z0-9]{0,99}$`), "memorystore"}
	camelCase  = nameStyle{regexp.MustCompile(`^[a-z][a-zA-Z0-9]{0,99}$`), "diskSize"}
	pascalCase = nameStyle{regexp.MustCompile(`^[A-Z][a-zA-Z0-9]{0,99}$`), "ResizeRequest"}
	anyCase    = nameStyle{regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9]{0,99}$`), "SaaS"}
)

func validate(file *File) yamlfile.Problems {
	var v validator
	v.named(&file.Module.Named, lowerCase)
	if name := &file.Module.Name; naming.IsReservedModule(name.Text) {
		v.failf(name.Pos, "no module can be called %q: an SDK or a language needs that name", name.Text)
		name.Text = ""
	}
	v.names(&file.Acronyms, anyCase)
	file.Plurals = slices.DeleteFunc(file.Plurals, func(plural yamlfile.Entry[string]) bool {
		return !v.name(&Word{Pos: plural.Pos, Text: plural.Key}, anyCase) || !v.name(&Word{Pos: plural.Pos, Text: plural.Value}, anyCase) || plural.Value == ""
	})
	v.protocol(file)
	v.link(&file.Docs.Link)
	v.patches(file.Docs.Patch)
	for i := range file.Resources {
		v.resource(&file.Resources[i].Value)
	}
	for i := range file.Functions {
		v.named(&file.Functions[i].Value.Named, camelCase)
		if name := &file.Functions[i].Value.Name; naming.IsReservedModule(name.Text) {
			v.failf(name.Pos, "no function can be called %q: an SDK or a language needs that name", name.Text)
			name.Text = ""
		}
		v.fields(file.Functions[i].Value.Fields)
	}
	return v.problems
}

func (v *validator) resource(r *Resource) {
	v.named(&r.Named, pascalCase)
	v.fields(r.Fields)
	calls := slices.Concat(r.Updates, r.Reads, r.BeforeDelete)
	for _, call := range []*Call{r.Create, r.Read, r.Update, r.Delete} {
		if call != nil {
			calls = append(calls, *call)
		}
	}
	for _, call := range calls {
		for _, arg := range call.Args {
			given := []bool{arg.Value.Field != "", arg.Value.Template != "", arg.Value.Value.Kind != yamlfile.Null}
			if len(slices.DeleteFunc(given, func(is bool) bool { return !is })) != 1 {
				v.failf(arg.Pos, "an argument needs exactly one of field, template and value")
			}
		}
	}
}

func (v *validator) fields(fields yamlfile.Map[Field]) {
	for i := range fields {
		field := &fields[i].Value
		v.named(&field.Named, camelCase)
		v.name(&field.TypeName, pascalCase)
		v.oneOf(&field.Type, "string", "integer", "number", "any")
		v.oneOf(&field.DefaultFrom, "project", "region", "zone", None)
		if _, err := regexp.Compile(field.Pattern.Text); err != nil {
			v.failf(field.Pattern.Pos, "%v", err)
		}
		if expand := field.Expand; expand.Text != "" && !strings.Contains(expand.Text, "{value}") {
			v.failf(expand.Pos, "expand needs {value}, where the short value goes")
		}
		for j := range field.Values {
			v.name(&field.Values[j].Value.Name, pascalCase)
			v.docs(field.Values[j].Value.Docs)
		}
	}
}

func (v *validator) named(named *Named, style nameStyle) {
	v.name(&named.Name, style)
	v.names(&named.Formerly, style)
	v.docs(named.Docs)
}

func (v *validator) names(names *[]Word, style nameStyle) {
	*names = slices.DeleteFunc(*names, func(name Word) bool { return !v.name(&name, style) || name.Text == "" })
}

func (v *validator) name(name *Word, style nameStyle) (valid bool) {
	if name.Text == "" || style.pattern.MatchString(name.Text) {
		return true
	}
	v.failf(name.Pos, "%q is no valid name here: write up to 100 letters and digits, in the style of %s", name.Text, style.example)
	name.Text = ""
	return false
}

func (v *validator) oneOf(word *Word, allowed ...string) {
	word.Text = strings.ToLower(word.Text)
	if word.Text != "" && !slices.Contains(allowed, word.Text) {
		v.failf(word.Pos, "%q is none of %s%s", word.Text, strings.Join(allowed, ", "), yamlfile.Suggest(word.Text, allowed))
		word.Text = ""
	}
}

func (v *validator) docs(docs *Docs) {
	if docs == nil {
		return
	}
	v.link(&docs.Link)
	v.patches(docs.Patch)
	for _, guide := range docs.Guides {
		if guide.Title == "" || guide.URL == "" {
			v.failf(guide.Pos, "a guide needs a title and a url")
		}
		v.link(&Word{Pos: guide.Pos, Text: guide.URL})
	}
}

func (v *validator) link(link *Word) {
	if link.Text != "" && !prose.IsWebLink(strings.NewReplacer("{api}", "x", "{version}", "x", "{collection}", "x").Replace(link.Text)) {
		v.failf(link.Pos, "%q is no http or https URL, or has characters that need percent-encoding", link.Text)
		link.Text = ""
	}
}

func (v *validator) patches(patches []Patch) {
	for i := range patches {
		patch := &patches[i]
		if (patch.Find == "") == (patch.Regexp == "") {
			v.failf(patch.Pos, "a patch needs either find or regexp")
		} else if patch.Regexp != "" {
			var err error
			if patch.compiled, err = regexp.Compile(patch.Regexp); err != nil {
				v.failf(patch.Pos, "%v", err)
			}
		}
	}
}
