package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// addUploads gives each resource whose create takes content the inputs for that, and the way to change it.
func addUploads(doc *facts.Document, m *model.Module) {
	for _, r := range m.Resources {
		if r.Lifecycle == nil {
			continue
		}
		create := doc.Method(r.Lifecycle.Create.Method)
		if create != nil && create.Upload != nil && create.Request != nil {
			uploading{doc: doc, create: create, resource: r, life: r.Lifecycle}.complete()
		}
	}
}

// uploading is a resource whose create takes content.
type uploading struct {
	doc      *facts.Document
	create   *api.Method
	resource *model.Resource
	life     *model.Lifecycle
}

func (u uploading) complete() {
	// The resource under a former name has the same calls.
	u.life.Create, u.life.Updates = new(*u.life.Create), slices.Clone(u.life.Updates)
	u.life.Create.Upload = u.describe(u.create)
	for i, update := range u.life.Updates {
		if m := u.doc.Method(update.Call.Method); m != nil && m.Upload != nil && update.Style != model.Masked &&
			update.Fields == nil {
			u.life.Updates[i].Call = new(*update.Call)
			u.life.Updates[i].Call.Upload = u.describe(m)
		}
	}
	if query, version := u.precondition(); version != nil {
		u.addOverwriting(query, version)
	}
	u.addInputs()
}

func (u uploading) field(wire string) *model.Field {
	at := slices.IndexFunc(u.resource.Fields, func(f *model.Field) bool { return f.Wire == wire && f.RenamedTo == "" })
	if at < 0 {
		return nil
	}
	return u.resource.Fields[at]
}

func (u uploading) describe(m *api.Method) *model.Upload {
	upload := &model.Upload{
		Prefix: m.Upload.Prefix, Multipart: m.Upload.Multipart, Resumable: m.Upload.Resumable,
		MaxSize: m.Upload.MaxSize, Accept: m.Upload.Accept,
	}
	for _, wire := range []string{"mimeType", "contentType"} {
		if f := u.field(wire); f != nil && !f.Output && f.Type.Kind == model.KindString {
			upload.TypeIn = wire
		}
	}
	for _, algorithm := range []string{model.CRC32C, model.MD5, model.SHA256} {
		for _, ending := range []string{"", "Hash", "Checksum"} {
			source := m.Request.Field(algorithm + ending)
			if source == nil || u.field(source.Name) == nil {
				continue
			}
			known := u.doc.Field(source)
			upload.Checksums = append(upload.Checksums, model.Checksum{
				Wire: source.Name, Algorithm: algorithm,
				Sent: !known.MarkedOutput && strings.Contains(strings.ToLower(source.Doc), "base64"),
			})
		}
	}
	return upload
}

// precondition finds the parameter, such as ifGenerationMatch, that ties create to one version of what it
// would overwrite, and that takes 0 for none. It returns the output with that version too.
func (u uploading) precondition() (query string, version *model.Field) {
	for _, param := range u.create.Query {
		if version := u.comparedBy(param.Name); version != nil && strings.Contains(param.Doc, "Setting to 0") &&
			!strings.HasSuffix(param.Name, "NotMatch") {
			return param.Name, version
		}
	}
	return "", nil
}

// comparedBy returns the output that a parameter named ifXMatch or ifXNotMatch is about, or nil.
func (u uploading) comparedBy(query string) *model.Field {
	words := u.doc.Speller.Split(query)
	if len(words) < 3 || words[0] != "if" || words.Last() != "match" {
		return nil
	}
	f := u.field(strings.TrimSuffix(words[1:len(words)-1].Camel(), "Not"))
	if f == nil || !f.Output {
		return nil
	}
	return f
}

// addOverwriting guards a create that writes over whatever has its name, and makes an update of it. That
// also takes the inputs that no other update does, which would otherwise need the same write after a delete.
func (u uploading) addOverwriting(query string, version *model.Field) {
	var args []model.Arg
	for _, arg := range u.life.Create.Args {
		if u.comparedBy(arg.Query) == nil {
			args = append(args, arg)
		} else if arg.Kind == model.ArgParam { // the provider sets the preconditions, so they are no inputs
			u.resource.Fields = slices.DeleteFunc(u.resource.Fields, func(f *model.Field) bool {
				return f.Param == arg.From
			})
		}
	}
	create := u.life.Create
	create.Upload.Required = true
	again := *create
	create.Args = append(slices.Clip(args), model.Arg{Kind: model.ArgConst, Query: query, Const: "0"})
	again.Args = append(slices.Clip(args), model.Arg{Kind: model.ArgField, Query: query, From: version.Wire})

	update := model.Update{Call: &again, Style: model.Replaced}
	for _, f := range u.resource.Fields {
		if f.Immutable && f.Wire != "" && f.Param == "" {
			f.Immutable, f.Why.Immutable = false, ""
			update.Fields = append(update.Fields, f.Wire)
		}
	}
	update.Fields = slices.Compact(slices.Sorted(slices.Values(update.Fields)))
	u.life.Updates = append(u.life.Updates, update)
}

// addInputs adds source and content. The hashes and the size follow from those, so they are outputs.
func (u uploading) addInputs() {
	r, upload := u.resource, u.life.Create.Upload
	for _, f := range r.Fields {
		isChecksum := slices.ContainsFunc(upload.Checksums, func(c model.Checksum) bool { return c.Wire == f.Wire })
		if isChecksum {
			f.Role = model.RoleChecksum
		}
		if (isChecksum || f.Wire == "size") && !f.Output {
			f.Output, f.Required, f.Immutable, f.Kept, f.ServerDefault = true, false, false, false, false
			f.Why = cmp.Or(f.Why, &model.Why{})
			f.Why.Output = rule.Bookkeeping.Reason()
		}
	}
	source := u.input("source", model.RoleSource, model.KindAsset)
	content := u.input("content", model.RoleContent, model.KindString)
	choice := "Set this or "
	if !upload.Required {
		choice = "It cannot be set together with "
	}
	source.Doc = "The file to upload, as an asset. An archive is uploaded as a zip file. " +
		choice + "`" + content.Name + "`."
	content.Doc = "The text to upload. State holds only its hash. " + choice + "`" + source.Name + "`."
	r.Fields = append(r.Fields, source, content)
	slices.SortFunc(r.Fields, func(x, y *model.Field) int { return cmp.Compare(x.Name, y.Name) })

	if f := u.field(upload.TypeIn); upload.TypeIn != "" {
		r.Notes = append(r.Notes, "If `"+f.Name+"` is left out, it follows from the extension of the name or of "+
			"the file, or else from the content's first bytes.")
	}
}

// input makes an input under a name that none of the API's fields has.
func (u uploading) input(name string, role model.Role, kind model.Kind) *model.Field {
	for slices.ContainsFunc(u.resource.Fields, func(f *model.Field) bool { return strings.EqualFold(f.Name, name) }) {
		name = "media" + naming.Upper(name)
	}
	f := &model.Field{
		Name: name, Python: naming.Python(u.doc.Speller.Split(name)), Go: naming.Go(name), Role: role,
		Type: model.Type{Kind: kind}, Why: &model.Why{Exists: rule.Convenience.Reason()},
	}
	if u.life.UploadUpdate() == nil {
		f.Immutable, f.Why.Immutable = true, rule.CreateOnly.Reason()
	}
	return f
}

// addSampleContent completes the minimal example of each resource that cannot do without content.
func addSampleContent(m *model.Module) {
	for _, r := range m.Resources {
		at := slices.IndexFunc(r.Fields, func(f *model.Field) bool { return f.Role == model.RoleContent })
		if at >= 0 && r.Lifecycle.Create.Upload.Required && len(r.Examples) > 0 {
			uses := r.Examples[len(r.Examples)-1].Uses
			use := &uses[len(uses)-1]
			use.Inputs = append(use.Inputs, model.Value{Key: r.Fields[at].Name, Kind: model.KindString, Text: "Hello"})
		}
	}
}
