package snippet

import (
	"slices"
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/discogen/discogen/gen/internal/model"
)

// Render writes an example of a module as a whole program, with no line end after it.
func Render(pkg *model.Header, m *model.Module, example model.Example, language Language) string {
	p := program{code: code{text: make([]byte, 0, 512)}, pkg: pkg, module: m}
	p.resolve(example)
	switch language {
	case TypeScript:
		typescript{&p}.write()
	case Python:
		python{&p}.write()
	case Go:
		golang{&p}.write()
	case YAML:
		yaml{&p}.write()
	}
	return string(p.text)
}

// Usage is the "Example Usage" section of an SDK's doc comment, in Markdown. It is empty for a
// module that only keeps a former name alive.
func Usage(pkg *model.Header, m *model.Module, examples []model.Example, language Language) string {
	return section(m, examples, func(out *strings.Builder, example model.Example) {
		fence(out, language, Render(pkg, m, example, language))
	})
}

// SchemaUsage is Usage for schema.json, with every language between the marks by which Pulumi's
// generators and its Registry pick one.
func SchemaUsage(pkg *model.Header, m *model.Module, examples []model.Example) string {
	return section(m, examples, func(out *strings.Builder, example model.Example) {
		out.WriteString("<!--Start PulumiCodeChooser -->\n")
		for _, language := range Languages {
			fence(out, language, Render(pkg, m, example, language))
			out.WriteByte('\n')
		}
		out.WriteString("<!--End PulumiCodeChooser -->")
	})
}

func section(m *model.Module, examples []model.Example, body func(*strings.Builder, model.Example)) string {
	if len(examples) == 0 || m.RenamedTo != "" {
		return ""
	}
	var out strings.Builder
	out.WriteString("## Example Usage")
	for _, example := range examples {
		if example.Title != "" {
			out.WriteString("\n\n### " + example.Title)
		}
		out.WriteString("\n\n")
		body(&out, example)
	}
	return out.String()
}

func fence(out *strings.Builder, language Language, text string) {
	out.WriteString("```" + language.ID() + "\n")
	out.WriteString(text)
	out.WriteString("\n```")
}

// program is an example with its tokens and references looked up.
type program struct {
	code
	pkg    *model.Header
	module *model.Module
	uses   []*use
}

// use is a resource or a function call. A call that nothing refers to is exported by the program.
type use struct {
	model.Use
	resource        *model.Resource
	function        *model.Function
	inputs, outputs []*model.Field
	referred        bool
}

func (u *use) exported() bool { return u.function != nil && !u.referred }

func (p *program) resolve(example model.Example) {
	for _, given := range example.Uses {
		u := &use{Use: given}
		_, name := model.SplitToken(given.Token)
		u.resource = p.module.Resource(name)
		if u.resource != nil {
			u.inputs, u.outputs = u.resource.Fields, u.resource.Fields
		} else {
			u.function = p.module.Function(name)
			u.inputs, u.outputs = u.function.Args, u.function.Results
		}
		p.noteReferences(given.Inputs)
		p.uses = append(p.uses, u)
	}
}

func (p *program) noteReferences(values []model.Value) {
	for _, v := range values {
		p.noteReferences(v.Items)
		for span := range v.Spans() {
			if span.Ref {
				target, _ := p.follow(span)
				target.referred = true
			}
		}
	}
}

// resourceID stands for the id that Pulumi gives every resource.
var resourceID = &model.Field{Name: "id", Python: "id", Go: "ID()", Always: true}

// follow returns the use and the output that a reference names.
func (p *program) follow(ref model.Span) (*use, *model.Field) {
	name, output, _ := strings.Cut(ref.Text, ".")
	target := p.uses[slices.IndexFunc(p.uses, func(u *use) bool { return u.Name == name })]
	if target.resource != nil && output == resourceID.Name {
		return target, resourceID
	}
	return target, fieldNamed(target.outputs, output)
}

func fieldNamed(fields []*model.Field, name string) *model.Field {
	return fields[slices.IndexFunc(fields, func(f *model.Field) bool { return f.Name == name })]
}

// plainText returns a string value that holds no reference.
func plainText(v model.Value) (text string, plain bool) {
	for span := range v.Spans() {
		if span.Ref {
			return "", false
		}
		text = span.Text
	}
	return text, true
}

// interpolates reports whether a value needs formatting: to join an output to something, or to
// make a sure string of one that may be absent.
func (p *program) interpolates(v model.Value) bool {
	for span := range v.Spans() {
		if span.Ref {
			if _, output := p.follow(span); !output.Always || v.Text != "${"+span.Text+"}" {
				return true
			}
		}
	}
	return slices.ContainsFunc(v.Items, p.interpolates)
}

// interpolate turns a string value into a format and its references.
func interpolate(v model.Value, escape *strings.Replacer, placeholder string) (format string, refs []model.Span) {
	for span := range v.Spans() {
		if span.Ref {
			format, refs = format+placeholder, append(refs, span)
		} else {
			format += escape.Replace(span.Text)
		}
	}
	return format, refs
}

// fitsOneLine says that a list or map is empty, or is a short list of plain literals.
func fitsOneLine(v model.Value) bool {
	width := 0
	for _, item := range v.Items {
		nested := item.Kind == model.KindObject || item.Kind == model.KindMap || item.Kind == model.KindList
		if v.Kind != model.KindList || nested {
			return false
		}
		width += len(item.Text) + len(`"", `)
	}
	return width <= 50 || len(v.Items) == 1
}

// reserved holds the words that some language or a program's frame keeps for itself.
var reserved = func() map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(`and any arguments as assert async await break case catch chan class const
		continue ctx debugger def default defer del delete do elif else enum err error eval except export exports
		extends fallthrough false finally for from func function global go goto if implements import in instanceof
		interface is lambda let main map new nil nonlocal not null or package pass private protected public pulumi
		raise range require return select static string struct super switch this throw true try type typeof
		undefined var void while with yield`) {
		words[word] = true
	}
	return words
}()

// Alias is the name by which a program imports the package.
func Alias(pkg *model.Header) string {
	alias := strings.ReplaceAll(pkg.Name, "-", "_")
	if reserved[alias] {
		return alias + "_"
	}
	return alias
}

// variable names a use in camel case, or in snake case.
func (p *program) variable(u *use, snake bool) string {
	name := strcase.ToLowerCamel(u.Name)
	if snake {
		name = strings.ReplaceAll(u.Name, "-", "_")
	}
	if reserved[name] || name == p.module.Name || name == Alias(p.pkg) {
		return name + "_"
	}
	return name
}

// brackets lays out a list or map as Python and TypeScript both do.
func (p *program) brackets(v model.Value, depth int, item func(item model.Value, depth int)) {
	opening, closing := "{", "}"
	if v.Kind == model.KindList {
		opening, closing = "[", "]"
	}
	p.add(opening)
	if fitsOneLine(v) || v.Kind == model.KindList && len(v.Items) == 1 {
		for i, each := range v.Items {
			if i > 0 {
				p.add(", ")
			}
			item(each, depth)
		}
	} else {
		for _, each := range v.Items {
			p.line(spaces, depth+1)
			item(each, depth+1)
			p.add(",")
		}
		p.line(spaces, depth)
	}
	p.add(closing)
}

const spaces = "    "
