package openapi

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"golang.org/x/net/http/httpguts"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

const plainJSON = "application/json"

// isJSON reports whether a media type can carry an ordinary JSON value. A JSON Patch is a list of
// edits, which the provider does not write.
func isJSON(mediaType string) bool {
	base, _, _ := strings.Cut(strings.ToLower(mediaType), ";")
	base = strings.TrimSpace(base)
	isJSON := strings.HasSuffix(base, "/json") || strings.HasSuffix(base, "+json")
	isAny := base == "*/*" || base == "application/*"
	return (isJSON || isAny) && !strings.Contains(base, "json-patch") && httpguts.ValidHeaderFieldValue(mediaType)
}

// isOfType reports whether a media type is another, whatever its case and its parameters.
func isOfType(mediaType, base string) bool {
	return strings.HasPrefix(strings.ToLower(mediaType), base)
}

// chooseJSON returns the best JSON media type, or nothing, and its schema if it has one.
func (c *converter) chooseJSON(op *operation, content openapi3.Content) (mediaType string, schema *api.Schema) {
	rank := func(mediaType string) int {
		return slices.IndexFunc([]string{"*", "+", "/"}, func(mark string) bool {
			return strings.Contains(mediaType, mark)
		})
	}
	offered := slices.DeleteFunc(sortedKeys(content), func(mediaType string) bool { return !isJSON(mediaType) })
	if len(offered) == 0 {
		return "", nil
	}
	mediaType = slices.MaxFunc(offered, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	if ref := content[mediaType].Schema; ref != nil {
		schema = c.schema(c.slotParts(op, ref.Value.Extensions))
	}
	return mediaType, schema
}

// needsNaming reports whether a server may refuse plain JSON in place of a media type.
func needsNaming(mediaType string) bool {
	return !strings.Contains(mediaType, "*") && mediaType != plainJSON
}

func (c *converter) readRequest(op *operation) error {
	if op.source.RequestBody == nil || len(op.source.RequestBody.Value.Content) == 0 || op.Verb == http.MethodGet {
		return nil
	}
	content := op.source.RequestBody.Value.Content
	form := formOf(content)
	if isOldForm(form) {
		return c.readForm(op, form, model.FormType)
	}
	mediaType, schema := c.chooseJSON(op, content)
	switch multipart := multipartOf(content); {
	case form != nil && schema == nil:
		return c.readForm(op, form, model.FormType)
	case mediaType == "" && multipart != nil:
		return c.readForm(op, multipart, model.MultipartType)
	case mediaType == "":
		return fmt.Errorf("takes %s, and the provider sends only JSON and forms whose fields are described",
			strings.Join(sortedKeys(content), " or "))
	}
	op.Request = cmp.Or(schema, &api.Schema{})
	if needsNaming(mediaType) {
		op.setHeader("Content-Type", mediaType)
	}
	return nil
}

// readResponse takes the first successful answer that is JSON.
func (c *converter) readResponse(op *operation) error {
	responses := op.source.Responses.Map()
	op.Accepts = responses["202"] != nil
	var others []string
	for _, status := range sortedKeys(responses) {
		content := responses[status].Value.Content
		op.Links = op.Links || responses[status].Value.Headers["Link"] != nil
		op.Locates = op.Locates || responses[status].Value.Headers["Location"] != nil
		if mediaType, schema := c.chooseJSON(op, content); schema != nil {
			op.Response = schema
			if schema.Kind == api.Integer { // only its description tells an id from a count
				said := c.slotParts(op, content[mediaType].Schema.Value.Extensions).description()
				op.Response = &api.Schema{Kind: api.Integer, Format: schema.Format,
					Doc: cmp.Or(said, *cmp.Or(responses[status].Value.Description, new("")))}
			}
			if needsNaming(mediaType) {
				op.setHeader("Accept", mediaType)
			}
			return nil
		} else if mediaType == "" {
			others = append(others, sortedKeys(content)...)
		}
	}
	if len(others) > 0 && op.Verb == http.MethodGet {
		return fmt.Errorf("answers with %s, and the provider reads only JSON", others[0])
	}
	return nil
}
