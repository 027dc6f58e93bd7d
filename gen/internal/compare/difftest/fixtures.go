package difftest

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
)

// Fixture is an edit to the sample, with all that the diff should say of it and of its undoing.
// A change is written as its severity and its id; a semicolon and a space part several.
type Fixture struct {
	Name              string
	Edit              func(*Sample)
	Forward, Backward string
}

// Fixtures has at least one edit for each rule.
var Fixtures = slices.Concat(moduleFixtures, memberFixtures, callFixtures, fieldFixtures, typeFixtures)

// symmetric makes a fixture whose undoing gives the same changes.
func symmetric(name string, edit func(*Sample), changes string) Fixture {
	return Fixture{name, edit, changes, changes}
}

var moduleFixtures = []Fixture{
	{"python package", func(s *Sample) { s.PythonName = "acme" },
		"breaking package-renamed:acme/python", "breaking package-renamed:acme/python"},
	{"go major version", func(s *Sample) { s.GoImportPath, s.Version = "example.com/acme/v2/go", "2.0.0" }, "", ""},
	{"module", func(s *Sample) {
		s.Modules = append(s.Modules, &model.Module{ModuleInfo: model.ModuleInfo{Name: "shop", API: "shop"}})
	}, "additive module-added:shop", "breaking module-removed:shop"},
	{"module name", func(s *Sample) { s.M.Name = "library" }, "breaking module-renamed:lib",
		"breaking module-renamed:library"},
	{"module name, old one kept", func(s *Sample) {
		former := *s.M
		former.RenamedTo, s.M.Name = "library", "library"
		s.Modules = []*model.Module{&former, s.M}
	}, "deprecation module-renamed:lib", "breaking module-renamed:library"},
	{"api version", func(s *Sample) {
		s.M.APIVersion = "v2"
		s.Book.Lifecycle.Read.Path = "v2/" + bookID
	}, "behaviour api-version-changed:lib", "behaviour api-version-changed:lib"},
	{"root url", func(s *Sample) { s.M.RootURL = "https://other.example.invalid/" },
		"behaviour endpoint-changed:lib", "behaviour endpoint-changed:lib"},
	{"stripped", func(s *Sample) {
		s.M.Stripped, s.Book.Doc, s.Field("author").Doc = true, "", ""
		s.Field("title").Required, s.Field("isbn").Immutable = false, false
	}, "behaviour descriptions-stripped:lib/descriptions",
		"breaking now-replaces:lib.Book.isbn; breaking input-now-required:lib.Book.title; " +
			"docs descriptions-restored:lib/descriptions"},
	{"stripped of no mark", func(s *Sample) { s.M.Stripped, s.Book.Doc = true, "" },
		"docs descriptions-stripped:lib/descriptions", "docs descriptions-restored:lib/descriptions"},
	symmetric("plugin's URL", func(s *Sample) { s.PluginDownloadURL = "https://example.invalid" },
		"behaviour package-changed:acme/pluginDownloadUrl"),
	symmetric("credential", func(s *Sample) {
		s.M.Credentials = []model.Credential{{Kind: model.QueryKey, Name: "key", Setting: "apiKey"}}
	}, "behaviour authentication-changed:lib/credential"),
	symmetric("scopes", func(s *Sample) { s.M.Scopes = []string{"all"} },
		"behaviour authentication-changed:lib/scopes"),
	symmetric("conventions", func(s *Sample) { s.M.NameSynonyms = true },
		"behaviour conventions-changed:lib/nameSynonyms"),
	{"provider setting", func(s *Sample) { s.M.Settings = nil },
		"breaking property-removed:Provider.region", "additive property-added:Provider.region"},
}

var memberFixtures = []Fixture{
	{"resource with its IAM, lookup and types", func(s *Sample) {
		s.M.Resources, s.M.Functions, s.M.Objects, s.M.Enums = s.M.Resources[2:], s.M.Functions[1:], nil, nil
	}, "breaking resource-removed:lib.Book", "additive resource-added:lib.Book"},
	{"resource name", func(s *Sample) { renameCard(s) }, "breaking resource-renamed:lib.Card",
		"breaking resource-renamed:lib.Pass"},
	{"resource name, old one kept", func(s *Sample) {
		former := *s.M.Resource("Card")
		former.RenamedTo = renameCard(s).Token
		s.M.Resources = append(s.M.Resources, &former)
	}, "deprecation resource-renamed:lib.Card", "breaking resource-renamed:lib.Pass"},
	{"former resource name", func(s *Sample) {
		s.M.Resources = append(s.M.Resources,
			with(resource("Ticket"), func(r *model.Resource) { r.RenamedTo = s.M.Resource("Card").Token }))
	}, "", "breaking former-name-removed:lib.Ticket"},
	{"state alias", func(s *Sample) { s.Book.Aliases = nil },
		"breaking former-name-removed:lib.Book/acme:old/tome:Tome", ""},
	{"helper", func(s *Sample) { s.Book.Symbols = model.Symbols{"BookState": "BookStateType"} },
		"breaking symbol-renamed:lib.Book/helpers", "breaking symbol-renamed:lib.Book/helpers"},
	{"id format", func(s *Sample) {
		s.Book.ID = model.Identity{Format: "projects/{project}/shelves/{shelf}/books/{book}"}
		s.Book.Lifecycle.Read.Path = "v1/" + s.Book.ID.Format
	}, "breaking id-format-changed:lib.Book", "breaking id-format-changed:lib.Book"},
	{"name of an id's parameter", func(s *Sample) {
		const id = "projects/{project}/books/{book_id}"
		life := s.Book.Lifecycle
		s.Book.ID.Format, life.Read.Path, life.Updates[0].Call.Path, life.Delete.Path = id, "v1/"+id, "v1/"+id, "v1/"+id
	}, "", ""},
	{"import format", func(s *Sample) { s.Book.ID.Imports = s.Book.ID.Imports[:1] },
		"breaking import-format-removed:lib.Book/{book}", ""},
	{"update", func(s *Sample) { s.Book.Lifecycle.Updates, s.Field("author").Immutable = nil, true },
		"breaking update-removed:lib.Book", "additive update-added:lib.Book"},
	{"verb", func(s *Sample) { s.Book.Lifecycle.Updates[0].Call.Verb = "PUT" },
		"behaviour call-changed:lib.Book/update", "behaviour call-changed:lib.Book/update"},
	{"update mask", func(s *Sample) { s.Book.Lifecycle.Updates[0].Call.Args = nil },
		"behaviour call-changed:lib.Book/update", "behaviour call-changed:lib.Book/update"},
	{"polling", func(s *Sample) { s.Book.Lifecycle.Create.Wait = &model.Wait{Style: "longrunning"} },
		"behaviour call-changed:lib.Book/create", "behaviour call-changed:lib.Book/create"},
	{"delete", func(s *Sample) { s.Book.Lifecycle.Delete = nil },
		"behaviour call-changed:lib.Book/delete", "behaviour call-changed:lib.Book/delete"},
	{"example", func(s *Sample) { s.Book.Examples[0].Title = "Minimal" },
		"docs example-changed:lib.Book/examples", "docs example-changed:lib.Book/examples"},
	{"function", func(s *Sample) { s.M.Functions = s.M.Functions[:1] },
		"breaking function-removed:lib.getHours", "additive function-added:lib.getHours"},
	{"function name", func(s *Sample) { s.M.Function("getHours").Name = "getTimes" },
		"breaking function-renamed:lib.getHours", "breaking function-renamed:lib.getTimes"},
	{"function name, old one kept", func(s *Sample) {
		current := s.M.Function("getHours")
		former := *current
		current.Name, current.Token = "getTimes", model.Token("acme", "lib", "getTimes")
		former.RenamedTo = current.Token
		s.M.Functions = append(s.M.Functions, &former)
	}, "deprecation function-renamed:lib.getHours", "breaking function-renamed:lib.getTimes"},
	{"function name in Go", func(s *Sample) { s.M.Function("getHours").Go = "LookupHours" },
		"breaking symbol-renamed:lib.getHours/go", "breaking symbol-renamed:lib.getHours/go"},
	{"name of a path parameter", func(s *Sample) {
		get := s.M.Function("getBook")
		get.Call.Path, get.Args[0].Param = "v1/books/{book}", "book"
		rename(get.Args[0], "book")
	}, "breaking property-renamed:lib.getBook.bookId", "breaking property-renamed:lib.getBook.book"},
	{"first argument", func(s *Sample) { s.M.Function("getHours").Args = []*model.Field{field("day", text)} },
		"breaking signature-changed:lib.getHours; additive property-added:lib.getHours.day",
		"breaking signature-changed:lib.getHours; breaking property-removed:lib.getHours.day"},
}

var callFixtures = []Fixture{
	symmetric("argument of a delete", func(s *Sample) {
		s.Book.Lifecycle.Delete.Args = []model.Arg{{Kind: model.ArgConst, Query: "force", Const: true}}
	}, "behaviour call-changed:lib.Book/delete"),
	symmetric("server of one call", func(s *Sample) { s.Book.Lifecycle.Read.RootURL = "https://b.example.invalid/" },
		"behaviour call-changed:lib.Book/read"),
	symmetric("the module's server, restated", func(s *Sample) { s.Book.Lifecycle.Read.RootURL = s.M.RootURL }, ""),
	symmetric("parameters that swap places", func(s *Sample) {
		s.Book.Lifecycle.Read.Path = "v1/projects/{book}/books/{project}"
	}, "behaviour call-changed:lib.Book/read"),
	symmetric("escaping", func(s *Sample) { s.Book.Lifecycle.Read.Path = "v1/projects/{project}/books/{+book}" },
		"behaviour call-changed:lib.Book/read"),
	symmetric("mask depth", func(s *Sample) { s.Book.Lifecycle.Updates[0].MaskDepth = 1 },
		"behaviour call-changed:lib.Book/update"),
	symmetric("setter for a property", func(s *Sample) { addSetter(s, "author") },
		"behaviour call-changed:lib.Book/update-author"),
	{"setter for what was immutable", func(s *Sample) {
		addSetter(s, "isbn")
		s.Field("isbn").Immutable = false
	}, "additive no-longer-replaces:lib.Book.isbn", "breaking now-replaces:lib.Book.isbn"},
	{"property with its argument", func(s *Sample) {
		s.Book.Fields = append(s.Book.Fields,
			with(field("rush", text), func(f *model.Field) { f.Wire, f.Param = "", "rush" }))
		s.Book.Lifecycle.Create.Args = []model.Arg{{Kind: model.ArgParam, Query: "rush", From: "rush"}}
	}, "additive property-added:lib.Book.rush", "breaking property-removed:lib.Book.rush"},
	{"argument beside a new id", func(s *Sample) {
		s.Book.ID = model.Identity{Format: "books/{book}"}
		s.Book.Lifecycle.Delete = call("POST", "books/{book}")
	}, "breaking id-format-changed:lib.Book; behaviour call-changed:lib.Book/delete",
		"breaking id-format-changed:lib.Book; behaviour call-changed:lib.Book/delete"},
	symmetric("gone", func(s *Sample) {
		s.Book.Lifecycle.Gone = &model.Condition{Wire: "state", Values: []string{"LOST"}}
	}, "behaviour lifecycle-changed:lib.Book/gone"),
	symmetric("step before delete", func(s *Sample) {
		s.Book.Lifecycle.BeforeDelete = []model.Step{{Call: call("POST", bookID+":recall")}}
	}, "behaviour lifecycle-changed:lib.Book/beforeDelete"),
	symmetric("deletion policy", func(s *Sample) { s.Book.Lifecycle.DeletionPolicy = model.Prevent },
		"behaviour deletion-policy-changed:lib.Book"),
	symmetric("deletion policy, restated", func(s *Sample) { s.Book.Lifecycle.DeletionPolicy = model.Delete }, ""),
	{"holds data", func(s *Sample) { s.Book.Lifecycle.HoldsData = true },
		"behaviour data-protection-gained:lib.Book", "behaviour data-protection-lost:lib.Book"},
}

func addSetter(s *Sample, wire string) {
	set := call("POST", bookID+":set")
	set.Args = []model.Arg{{Kind: model.ArgField, Body: wire, From: wire}}
	life := s.Book.Lifecycle
	life.Updates = append(life.Updates, model.Update{Call: set, Style: model.Setter, Fields: []string{wire}})
}

func renameCard(s *Sample) *model.Resource {
	card := s.M.Resource("Card")
	card.Name, card.Python, card.Token = "Pass", "pass_", model.Token("acme", "lib", "Pass")
	return card
}

func required(f *model.Field) { f.Required = true }

var fieldFixtures = []Fixture{
	{"field of a resource and its lookup", func(s *Sample) {
		s.Book.Fields, s.M.Functions[0].Results = s.Book.Fields[1:], s.M.Functions[0].Results[1:]
	}, "breaking property-removed:lib.Book.author", "additive property-added:lib.Book.author"},
	{"field behind a map and recursion", func(s *Sample) { s.M.Objects[0].Fields = s.M.Objects[0].Fields[1:] },
		"breaking property-removed:lib.Book.parts.colour", "additive property-added:lib.Book.parts.colour"},
	{"required input", func(s *Sample) { s.Book.Fields = append(s.Book.Fields, with(field("year", text), required)) },
		"breaking required-input-added:lib.Book.year", "breaking property-removed:lib.Book.year"},
	{"required field of a new parent", func(s *Sample) {
		s.Book.Fields = append(s.Book.Fields, field("wrap", object("BookWrap")))
		s.M.Objects = append(s.M.Objects,
			&model.Object{Name: "BookWrap", Fields: []*model.Field{with(field("paper", text), required)}})
	}, "additive property-added:lib.Book.wrap", "breaking property-removed:lib.Book.wrap"},
	{"required field of an output", func(s *Sample) {
		s.M.Objects[1].Fields = append(s.M.Objects[1].Fields, with(field("holds", text), required))
	}, "additive property-added:lib.Book.stats.holds", "breaking property-removed:lib.Book.stats.holds"},
	{"field name", func(s *Sample) { rename(s.Field("author"), "writer") },
		"breaking property-renamed:lib.Book.author", "breaking property-renamed:lib.Book.author"},
	{"required field's name, old one kept", func(s *Sample) {
		f := s.Field("title")
		s.Book.Fields = append(s.Book.Fields, with(new(*f), func(former *model.Field) { former.RenamedTo = "heading" }))
		f.Formerly = []string{"title"}
		rename(f, "heading")
	}, "deprecation property-renamed:lib.Book.title", "breaking property-renamed:lib.Book.title"},
	{"former field name", func(s *Sample) {
		s.Book.Fields = append(s.Book.Fields,
			with(new(*s.Field("author")), func(f *model.Field) { f.Name, f.RenamedTo = "writer", "author" }))
	}, "", "breaking former-name-removed:lib.Book.author/writer"},
	{"wire name", func(s *Sample) { s.Field("author").Wire = "writer" },
		"behaviour wire-changed:lib.Book.author", "behaviour wire-changed:lib.Book.writer"},
	{"required", func(s *Sample) { s.Field("author").Required = true },
		"breaking input-now-required:lib.Book.author", "additive input-now-optional:lib.Book.author"},
	{"nested required", func(s *Sample) { s.Field("BookPart.colour").Required = true },
		"breaking input-now-required:lib.Book.parts.colour", "breaking output-now-optional:lib.Book.parts.colour"},
	{"always present", func(s *Sample) { s.Field("stats").Always = false },
		"breaking output-now-optional:lib.Book.stats", "additive output-now-present:lib.Book.stats"},
	{"output-only parent", func(s *Sample) { s.Field("parts").Output = true },
		"breaking now-output-only:lib.Book.parts", "additive now-settable:lib.Book.parts"},
	{"immutable parent",
		func(s *Sample) { s.Field("parts").Immutable, s.Field("BookPart.colour").Immutable = true, true },
		"breaking now-replaces:lib.Book.parts", "additive no-longer-replaces:lib.Book.parts"},
	{"immutable output", func(s *Sample) { s.Field("BookStats.loans").Immutable = true }, "", ""},
	{"secret", func(s *Sample) { s.Field("pin").Secret = false }, "behaviour secret-lost:lib.Book.pin",
		"behaviour secret-gained:lib.Book.pin"},
	{"default", func(s *Sample) { s.Field("author").Default = 7 },
		"behaviour default-changed:lib.Book.author", "behaviour default-changed:lib.Book.author"},
	{"default of an immutable", func(s *Sample) { s.Field("isbn").Default = "0" },
		"behaviour default-changed:lib.Book.isbn", "behaviour default-changed:lib.Book.isbn"},
	{"setting of an immutable", func(s *Sample) { s.Field("isbn").Setting = "region" },
		"breaking default-changed:lib.Book.isbn", "breaking default-changed:lib.Book.isbn"},
	{"create-only", func(s *Sample) { s.Field("parts").CreateOnly = true },
		"behaviour now-create-only:lib.Book.parts", "additive no-longer-create-only:lib.Book.parts"},
	{"immutable to create-only",
		func(s *Sample) { s.Field("isbn").Immutable, s.Field("isbn").CreateOnly = false, true },
		"behaviour now-create-only:lib.Book.isbn", "breaking now-replaces:lib.Book.isbn"},
	symmetric("expand", func(s *Sample) { s.Field("author").Expand = "authors/{value}" },
		"behaviour handling-changed:lib.Book.author/expand"),
	symmetric("out of the body", func(s *Sample) { s.Field("author").Wire = "" },
		"behaviour wire-changed:lib.Book.author"),
	{"default of a required", func(s *Sample) { s.Field("title").Default = "Untitled" },
		"additive input-now-optional:lib.Book.title", "breaking input-now-required:lib.Book.title"},
	{"pattern", func(s *Sample) { s.Field("isbn").Pattern = `\d{13}` },
		"behaviour constraint-changed:lib.Book.isbn", ""},
	{"input-only", func(s *Sample) { s.Field("pin").InputOnly = true },
		"behaviour read-back-changed:lib.Book.pin", "behaviour read-back-changed:lib.Book.pin"},
	symmetric("output that answers leave out", func(s *Sample) { s.Field("stats").InputOnly = true },
		"behaviour read-back-changed:lib.Book.stats"),
	{"deprecation", func(s *Sample) { s.Field("fax").Deprecated = nil },
		"deprecation undeprecated:lib.Book.fax", "deprecation deprecated:lib.Book.fax"},
	{"prose", func(s *Sample) { s.Field("author").Doc = "Who penned the book." },
		"docs description-changed:lib.Book.author", "docs description-changed:lib.Book.author"},
	{"white space and marks",
		func(s *Sample) { s.Field("author").Doc = "Optional. [Output Only] Who\r\n wrotethe\u00a0book. " }, "", ""},
	{"order and unreachable types", func(s *Sample) {
		slices.Reverse(s.Book.Fields)
		values := s.M.Enums[0].Values
		slices.Reverse(values)
		values[0].Doc, values[1].Doc = values[1].Doc, values[0].Doc
		s.M.Objects = append(s.M.Objects, &model.Object{Name: "Unused", Fields: []*model.Field{field("x", text)}})
	}, "", ""},
}

var typeFixtures = []Fixture{
	{"scalar type", func(s *Sample) { s.Field("author").Type.Kind = model.KindInteger },
		"breaking type-changed:lib.Book.author", "breaking type-changed:lib.Book.author"},
	{"map to list", func(s *Sample) { s.Field("parts").Type.Kind = model.KindList },
		"breaking type-changed:lib.Book.parts", "breaking type-changed:lib.Book.parts"},
	{"argument widened", func(s *Sample) { s.M.Functions[0].Args[0].Type.Kind = model.KindAny },
		"additive type-changed:lib.getBook.bookId", "breaking type-changed:lib.getBook.bookId"},
	{"recursive type's name", func(s *Sample) {
		for _, f := range []*model.Field{s.Field("parts"), s.Field("BookPart.parts"), s.M.Functions[0].Results[4]} {
			f.Type.Elem.Name = "BookSection"
		}
		s.M.Objects[0].Name = "BookSection"
	}, "breaking type-renamed:lib.Book.parts/type", "breaking type-renamed:lib.Book.parts/type"},
	{"enum's name, old one kept", func(s *Sample) {
		former := *s.M.Enums[0]
		former.RenamedTo, s.M.Enums[0].Name = "BookBinding", "BookBinding"
		s.Field("cover").Type.Name, s.M.Functions[0].Results[1].Type.Name = "BookBinding", "BookBinding"
		s.M.Enums = append(s.M.Enums, &former)
	}, "deprecation type-renamed:lib.Book.cover/type", "breaking type-renamed:lib.Book.cover/type"},
	symmetric("format", func(s *Sample) { s.Field("author").Type.Format = "byte" },
		"behaviour encoding-changed:lib.Book.author/format"),
	symmetric("order of variants", func(s *Sample) { slices.Reverse(s.Field("size").Type.Variants) },
		"behaviour encoding-changed:lib.Book.size/order"),
	{"variant", func(s *Sample) { s.Field("size").Type = text },
		"breaking variant-removed:lib.Book.size/integer", "breaking variant-added:lib.Book.size/integer"},
	{"variant of an argument", func(s *Sample) { s.M.Functions[0].Args[0].Type = s.Field("size").Type },
		"additive variant-added:lib.getBook.bookId/integer", "breaking variant-removed:lib.getBook.bookId/integer"},
	{"variant of an output", func(s *Sample) { s.Field("BookStats.loans").Type = s.Field("size").Type },
		"breaking variant-added:lib.Book.stats.loans/integer", "additive variant-removed:lib.Book.stats.loans/integer"},
	{"enum to string", func(s *Sample) { s.Field("cover").Type = text },
		"breaking enum-removed:lib.Book.cover", "additive enum-added:lib.Book.cover"},
	{"input's enum value", func(s *Sample) { s.M.Enums[0].Values = s.M.Enums[0].Values[:1] },
		"breaking enum-value-removed:lib.Book.cover/SOFT", "additive enum-value-added:lib.Book.cover/SOFT"},
	{"output's enum value",
		func(s *Sample) { s.M.Enums[1].Values = append(s.M.Enums[1].Values, constant("BookTrend", "DOWN")) },
		"behaviour enum-value-added:lib.Book.stats.trend/DOWN",
		"breaking enum-value-removed:lib.Book.stats.trend/DOWN"},
	{"constant's name", func(s *Sample) { s.M.Enums[0].Values[0].Name = "Stiff" },
		"breaking enum-value-renamed:lib.Book.cover/HARD", "breaking enum-value-renamed:lib.Book.cover/HARD"},
	{"value's prose", func(s *Sample) { s.M.Enums[0].Values[1].Doc = "Paperback." },
		"docs description-changed:lib.Book.cover/SOFT", "docs description-changed:lib.Book.cover/SOFT"},
	{"deprecated value", func(s *Sample) { s.M.Enums[0].Values[0].Deprecated = &model.Deprecation{} },
		"deprecation deprecated:lib.Book.cover/HARD", "deprecation undeprecated:lib.Book.cover/HARD"},
}
