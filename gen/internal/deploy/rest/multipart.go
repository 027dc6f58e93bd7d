package rest

import (
	"bytes"
	"cmp"
	"maps"
	"mime/multipart"
	"net/textproto"
	"net/url"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// part is one field of a multipart form.
type part struct {
	name, text string
	isJSON     bool
}

// multipartWith is a Content-Type up to the boundary, which is new for each request so that no value can hold it.
const multipartWith = model.MultipartType + "; boundary="

func encodeMultipart(form value.Map, spellings map[string]model.Spelling, boundary string) ([]byte, error) {
	var buffer bytes.Buffer
	writer := multipart.NewWriter(&buffer)
	if err := writer.SetBoundary(boundary); err != nil {
		return nil, err
	}
	for _, name := range value.Keys(form) {
		for _, each := range formParts(cmp.Or(spellings[name].Key, name), form[name], spellings[name]) {
			header := textproto.MIMEHeader{"Content-Disposition": {`form-data; name="` + quotedName(each.name) + `"`}}
			if each.isJSON {
				header.Set("Content-Type", "application/json")
			}
			content, err := writer.CreatePart(header)
			if err != nil {
				return nil, err
			}
			_, _ = content.Write([]byte(each.text)) // a buffer takes it all
		}
	}
	err := writer.Close()
	return buffer.Bytes(), err
}

// quotedName escapes a part's name as browsers do. A key of a map may be in it.
var quotedName = strings.NewReplacer(`"`, "%22", `\`, "%5C", "\r", "%0D", "\n", "%0A").Replace

// formParts spells one field. With no style, each item of a list is a part, and an object is JSON.
func formParts(name string, v any, spelling model.Spelling) (parts []part) {
	items := []any{v}
	switch spelling.Style {
	case model.StyleJSON, model.StyleUntyped:
	case "":
		if value.AsList(v) != nil {
			items = value.AsList(v)
		}
	default:
		styled := pairs{}
		styled.add(name, v, spelling)
		for _, key := range slices.Sorted(maps.Keys(styled)) {
			for _, escaped := range styled[key] {
				text, _ := url.QueryUnescape(escaped) // add has just escaped it
				parts = append(parts, part{name: key, text: text})
			}
		}
		return parts
	}
	for _, item := range items {
		each := part{name, value.Text(item), isContainer(item) || spelling.Style == model.StyleJSON && item != nil}
		if each.isJSON {
			each.text = asJSON(item)
		}
		parts = append(parts, each)
	}
	return parts
}
