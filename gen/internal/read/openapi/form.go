package openapi

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// formOf returns the description of a request as a URL-encoded form, or nil. Conversion lists 2.0's form
// parameters under whatever the operation consumes, and only multipart then rules that out.
func formOf(content openapi3.Content) *openapi3.MediaType {
	for _, mediaType := range sortedKeys(content) {
		media := content[mediaType]
		if isOfType(mediaType, model.FormType) || isOldForm(media) && !isOfType(mediaType, "multipart/") {
			return media
		}
	}
	return nil
}

// multipartOf returns the description of a request as a multipart form, if that has a schema.
func multipartOf(content openapi3.Content) *openapi3.MediaType {
	for _, mediaType := range sortedKeys(content) {
		if media := content[mediaType]; isOfType(mediaType, model.MultipartType) && media.Schema != nil {
			return media
		}
	}
	return nil
}

// isOldForm reports whether conversion made a schema of 2.0's form parameters. Any other only names a definition.
func isOldForm(media *openapi3.MediaType) bool {
	return media != nil && media.Schema != nil && media.Schema.Value != nil && len(media.Schema.Value.Properties) > 0
}

// readForm reads a form that is sent as that media type.
func (c *converter) readForm(op *operation, form *openapi3.MediaType, mediaType string) error {
	op.Request, op.Spellings.Form = &api.Schema{}, map[string]api.Spelling{}
	op.setHeader("Content-Type", mediaType)
	var files []string
	switch {
	case isOldForm(form):
		files = c.readOldFields(op, form.Schema.Value)
	case form.Schema != nil:
		op.Request = c.schema(c.slotParts(op, form.Schema.Value.Extensions))
	}
	for name, encoding := range form.Encoding {
		if encoding.Style != "" || encoding.Explode != nil {
			op.Spellings.Form[name] = spellingOf(encoding.Style, encoding.Explode, model.StyleForm)
		} else if isJSON(encoding.ContentType) {
			op.Spellings.Form[name] = api.Spelling{Style: model.StyleJSON}
		}
	}
	if mediaType != model.MultipartType {
		return op.dropFiles(files)
	}
	for _, f := range op.Request.Fields {
		if isFile(f, form.Encoding[f.Name]) {
			files = withNew(files, f.Name)
		}
	}
	// Documents seldom mark an upload's file as required.
	isUpload := len(files) > 0 && strings.Contains(strings.ToLower(op.source.OperationID+op.source.Summary), "upload")
	switch {
	case len(op.Request.Fields) == 0:
		return errors.New("takes multipart/form-data with no named fields")
	case isUpload || len(files) == len(op.Request.Fields):
		return needsFile(files[0])
	}
	return op.dropFiles(files)
}

// readOldFields makes a request of 2.0's form parameters, and returns the names of those that are files.
func (c *converter) readOldFields(op *operation, form *openapi3.Schema) (files []string) {
	op.Request.Kind = api.Object
	for _, name := range sortedKeys(form.Properties) {
		extensions := form.Properties[name].Value.Extensions
		f := c.field(name, c.slotParts(op, extensions))
		f.Required, op.Request.Fields = slices.Contains(form.Required, name), append(op.Request.Fields, f)
		if spelling, styled := oldStyles[asText(extensions[styleKey])]; styled {
			op.Spellings.Form[name] = spelling
		} else if extensions[styleKey] == "file" {
			files = append(files, name)
		}
	}
	return files
}

// isFile reports whether a field of a multipart form is a file, or a list of them. Its encoding may be nil.
func isFile(f *api.Field, encoding *openapi3.Encoding) bool {
	leaf, mediaType := f.Schema.Leaf(), cmp.Or(encoding, &openapi3.Encoding{}).ContentType
	isText := mediaType == "" || isJSON(mediaType) || isOfType(mediaType, "text/plain")
	isNamedSo := strings.EqualFold(strings.TrimSuffix(f.Name, "s"), "file") && leaf.Kind != api.Object
	return leaf.Format == "binary" || !isText || isNamedSo
}

// dropFiles takes a form's files out of its request, or says that one is required.
func (op *operation) dropFiles(files []string) error {
	if files == nil {
		return nil
	}
	form := *op.Request // answers may share it
	form.Fields = nil
	for _, f := range op.Request.Fields {
		switch {
		case !slices.Contains(files, f.Name):
			form.Fields = append(form.Fields, f)
		case f.Required:
			return needsFile(f.Name)
		}
	}
	op.Request = &form
	return nil
}

func needsFile(name string) error {
	return fmt.Errorf("needs the file %s, and the provider sends no files", name)
}

// settleForm finishes a form once all schemas are whole. A field that answers spell in another style, as they
// may FriendlyName as friendly_name, takes the answer's name, so that what is written is what is read.
func (op *operation) settleForm() {
	if op.Spellings.Form == nil || op.Request.Kind != api.Object {
		return
	}
	blanksToNulls(op.Request, map[*api.Schema]bool{})
	answered := map[string]string{}
	for _, f := range cmp.Or(op.Response, &api.Schema{}).Fields {
		if op.Request.Field(f.Name) == nil {
			answered[model.BareName(f.Name)] = f.Name
		}
	}
	form, spellings := *op.Request, map[string]api.Spelling{}
	form.Fields = slices.Clone(form.Fields)
	for i, f := range form.Fields {
		spelling := op.Spellings.Form[f.Name]
		if spelling.Style == "" && f.Schema.Kind != api.List && f.Schema.Leaf().Kind == api.Any {
			spelling.Style = model.StyleUntyped
		}
		if bare := model.BareName(f.Name); answered[bare] != "" && op.Response.Field(f.Name) == nil {
			form.Fields[i] = new(*f)
			form.Fields[i].Name, spelling.Key = answered[bare], f.Name
			delete(answered, bare)
		}
		if spelling != (api.Spelling{}) {
			spellings[form.Fields[i].Name] = spelling
		}
	}
	if !slices.Equal(form.Fields, op.Request.Fields) {
		slices.SortFunc(form.Fields, func(a, b *api.Field) int { return cmp.Compare(a.Name, b.Name) })
		op.Request = &form
	}
	op.Spellings.Form = spellings
	if len(form.Fields) == 0 && op.Verb == http.MethodDelete {
		op.Request = nil
		delete(op.Header, "Content-Type")
	}
}

// blanksToNulls rewrites each choice between a value and the empty string as a nullable value, since that is how
// a form says null. It leaves alone the named schemas within, which answers may share.
func blanksToNulls(form *api.Schema, seen map[*api.Schema]bool) {
	if seen[form] {
		return
	}
	seen[form] = true
	for _, f := range form.Fields {
		if plain := withoutBlank(f.Schema); plain != nil {
			f.Schema, f.Nullable = plain, true
		}
		if inner := f.Schema.Leaf(); inner.Name == "" {
			blanksToNulls(inner, seen)
		}
	}
}

// withoutBlank returns a choice less its empty string, or nil if it has none.
func withoutBlank(s *api.Schema) *api.Schema {
	isBlank := func(v api.EnumValue) bool { return v.Value == "" }
	rest := *s
	rest.Enum = slices.DeleteFunc(slices.Clone(s.Enum), isBlank)
	rest.Variants = slices.DeleteFunc(slices.Clone(s.Variants), func(v api.Variant) bool {
		return len(v.Schema.Enum) == 1 && isBlank(v.Schema.Enum[0])
	})
	switch {
	case len(rest.Enum) == len(s.Enum) && len(rest.Variants) == len(s.Variants):
		return nil
	case len(rest.Variants) == 1:
		return rest.Variants[0].Schema
	}
	return &rest
}
