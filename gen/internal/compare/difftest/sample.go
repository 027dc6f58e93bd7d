// Package difftest has the models that the tests of the diff share: a sample with an edit for each
// rule, and random ones.
package difftest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/discogen/discogen/gen/internal/model"
)

// Sample is a package of one module, with short ways to reach its parts.
type Sample struct {
	*model.Package
	M    *model.Module
	Book *model.Resource
}

const bookID = "projects/{project}/books/{book}"

var text = model.Type{Kind: model.KindString}

// NewSample returns a library: Book with its IAM policy and lookups, Card, and a function with no arguments.
func NewSample() *Sample {
	book := resource("Book", bookFields()...)
	book.Doc, book.Aliases = "A book on a shelf.", []string{"acme:old/tome:Tome"}
	book.Examples = []model.Example{{Title: "Basic"}}
	policy := resource("BookIamPolicy", field("policyData", text))
	policy.Lifecycle, policy.ID = nil, book.ID
	policy.IAM = &model.IAM{
		Kind: model.IAMPolicy, Owner: book.Token, Of: bookID,
		Get: call("GET", bookID+":getIamPolicy"), Set: call("POST", bookID+":setIamPolicy"),
	}
	get := function("getBook", with(field("bookId", text), func(f *model.Field) { f.Wire, f.Param = "", "book_id" }))
	get.Call.Path = "v1/books/{book_id}"
	get.Resource, get.Go, get.Results = book.Token, "LookupBook", bookFields()
	m := &model.Module{
		ModuleInfo: model.ModuleInfo{
			Name: "lib", API: "lib", APIVersion: "v1", RootURL: "https://lib.example.invalid/",
			Settings: []*model.Field{field("region", text)},
		},
		Resources: []*model.Resource{book, policy, resource("Card", field("holder", text))},
		Functions: []*model.Function{get, function("getHours")},
		Objects: []*model.Object{
			{Name: "BookPart", Key: "books/parts", Schema: "Part", Input: true, Fields: []*model.Field{
				field("colour", text), with(field("heading", text), func(f *model.Field) { f.Required = true }),
				field("parts", model.Type{Kind: model.KindList, Elem: new(object("BookPart"))}),
			}},
			{Name: "BookStats", Key: "books/stats", Input: true,
				Fields: []*model.Field{field("loans", text), field("trend", enumType("BookTrend"))}},
		},
		Enums: []*model.Enum{enum("BookCover", "HARD", "SOFT"), enum("BookTrend", "UP")},
	}
	header := model.Header{Name: "acme", Version: "1.2.3", NpmName: "@pulumi/acme",
		PythonName: "pulumi_acme", GoImportPath: "example.com/acme/go"}
	return &Sample{&model.Package{Format: model.Format, Header: header, Modules: []*model.Module{m}}, m, book}
}

// Doubling returns a package whose types each hold the next one twice, so that the paths double at each level.
func Doubling(levels int) *model.Package {
	s := NewSample()
	s.M.Resources, s.M.Functions, s.M.Objects, s.M.Enums = s.M.Resources[:1], nil, nil, nil
	fields := &s.Book.Fields
	for level := range levels {
		o := &model.Object{Name: fmt.Sprintf("Level%03d", level)}
		*fields = []*model.Field{field("left", object(o.Name)), field("right", object(o.Name))}
		s.M.Objects, fields = append(s.M.Objects, o), &o.Fields
	}
	*fields = []*model.Field{field("left", text)}
	return s.Package
}

func bookFields() []*model.Field {
	return []*model.Field{
		with(field("author", text), func(f *model.Field) { f.Doc = "Who wrote the book." }),
		field("cover", enumType("BookCover")),
		with(field("fax", text),
			func(f *model.Field) { f.Deprecated = &model.Deprecation{Message: "Nobody has one."} }),
		with(field("isbn", text), func(f *model.Field) { f.Immutable = true }),
		field("parts", model.Type{Kind: model.KindMap, Elem: new(object("BookPart"))}),
		with(field("pin", text), func(f *model.Field) { f.Secret = true }),
		field("size", model.Type{Kind: model.KindUnion, Variants: []model.Type{text, {Kind: model.KindInteger}}}),
		with(field("stats", object("BookStats")), func(f *model.Field) { f.Output, f.Always = true, true }),
		with(field("title", text), func(f *model.Field) { f.Required = true }),
	}
}

// Field returns a field of Book, or of one of its types: "title", "BookPart.colour".
func (s *Sample) Field(name string) *model.Field {
	fields := s.Book.Fields
	if owner, rest, nested := strings.Cut(name, "."); nested {
		fields, name = s.M.Object(owner).Fields, rest
	}
	return fields[slices.IndexFunc(fields, func(f *model.Field) bool { return f.Name == name })]
}

// Sorted restores the order that a model promises, after an edit.
func (s *Sample) Sorted() *model.Package {
	sortModule(s.M)
	return s.Package
}

func sortModule(m *model.Module) {
	slices.SortFunc(m.Resources, func(a, b *model.Resource) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(m.Functions, func(a, b *model.Function) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(m.Objects, func(a, b *model.Object) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(m.Enums, func(a, b *model.Enum) int { return cmp.Compare(a.Name, b.Name) })
}

func with[T any](thing *T, change func(*T)) *T {
	change(thing)
	return thing
}

func field(name string, t model.Type) *model.Field {
	f := &model.Field{Wire: name, Type: t}
	rename(f, name)
	return f
}

func rename(f *model.Field, name string) {
	f.Name, f.Python, f.Go = name, strcase.ToSnake(name), strcase.ToCamel(name)
}

func object(name string) model.Type   { return model.Type{Kind: model.KindObject, Name: name} }
func enumType(name string) model.Type { return model.Type{Kind: model.KindEnum, Name: name} }

func enum(name string, values ...string) *model.Enum {
	e := &model.Enum{Name: name, Key: name}
	for _, value := range values {
		e.Values = append(e.Values, constant(name, value))
	}
	return e
}

func constant(enum, value string) model.EnumValue {
	name := strcase.ToCamel(strings.ToLower(value))
	return model.EnumValue{Value: value, Name: name, Python: value, Go: enum + name, Doc: "It is " + name + "."}
}

func call(verb string, path model.Template) *model.Call {
	return &model.Call{Verb: verb, Path: "v1/" + path}
}

func resource(name string, fields ...*model.Field) *model.Resource {
	word := strcase.ToLowerCamel(name)
	id := model.Template("projects/{project}/" + word + "s/{" + word + "}")
	patch := call("PATCH", id)
	patch.Args = []model.Arg{{Kind: model.ArgMask, Query: "updateMask"}}
	return &model.Resource{
		Token: model.Token("acme", "lib", name), Name: name, Python: strcase.ToSnake(name),
		Key: "projects." + word + "s", Fields: fields,
		ID: model.Identity{Format: id, Imports: []model.Template{id, model.Template("{" + word + "}")}},
		Lifecycle: &model.Lifecycle{
			Create: call("POST", model.Template("projects/{project}/"+word+"s")),
			Read:   call("GET", id), Delete: call("DELETE", id),
			Updates: []model.Update{{Call: patch, Style: model.Masked}},
		},
	}
}

func function(name string, args ...*model.Field) *model.Function {
	return &model.Function{
		Token: model.Token("acme", "lib", name), Name: name, Python: strcase.ToSnake(name), Go: strcase.ToCamel(name),
		Key: name, Kind: model.Get, Args: args, Results: []*model.Field{field("open", text)},
		Call: call("GET", model.Template(name)),
	}
}
