package openapi

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// definitionKey is the extension by which the tidy document names a definition. Schemas are kept
// apart from it, because converting from 2.0 would drop the later keywords that real ones use.
const definitionKey = "x-definition"

// styleKey is the extension that says how a parameter is written, where conversion or the tidy
// document would lose that: 2.0's collectionFormat, "file", or "json" for one with content.
const styleKey = "x-style"

// slashesKey is the extension by which AutoRest marks a path's parameter that is a path itself.
const slashesKey = "x-ms-skip-url-encoding"

// document copies the description, of any version, without its schemas.
func (t *tidier) document(at node) any {
	texts := t.listOf(t.text)
	flows := t.record(map[string]rule{"clientCredentials": t.record(map[string]rule{"tokenUrl": t.text})})
	schemes := t.mapOf(t.record(map[string]rule{
		"type": t.text, "scheme": t.text, "in": t.text, "name": t.text, "flows": flows,
	}))
	return t.record(map[string]rule{
		"info":         t.record(map[string]rule{"title": t.text, "version": t.text, "description": t.text}),
		"externalDocs": t.record(map[string]rule{"url": t.text}),
		"servers":      t.servers(),
		"security":     t.security(),
		"components":   t.record(map[string]rule{"securitySchemes": schemes}),
		"paths":        t.paths,
		// These are 2.0's.
		"host": t.text, "basePath": t.text, "schemes": texts, "consumes": texts, "produces": texts,
		"securityDefinitions": t.mapOf(t.oldScheme),
	})(at)
}

// oldScheme gives every OAuth scheme a flow, which conversion insists on and a token does not need.
func (t *tidier) oldScheme(at node) any {
	scheme := object{"type": at.text("type"), "in": at.text("in"), "name": at.text("name"), "flow": "implicit"}
	if at.text("flow") == "application" {
		scheme["flow"], scheme["tokenUrl"] = "application", at.text("tokenUrl")
	}
	return scheme
}

func (t *tidier) servers() rule {
	variables := t.mapOf(t.record(map[string]rule{"default": t.text, "enum": t.listOf(t.text)}))
	return t.listOf(t.record(map[string]rule{"url": t.text, "variables": variables}))
}

func (t *tidier) security() rule {
	return t.listOf(func(at node) any {
		requirement := object{}
		for _, scheme := range at.keys() {
			requirement[scheme] = []any{}
			if _, listsScopes := at.child(scheme).value.([]any); listsScopes {
				requirement[scheme] = t.listOf(t.text)(at.child(scheme))
			}
		}
		t.spend(at, stepsToCopy(requirement))
		return requirement
	})
}

func (t *tidier) paths(at node) any {
	at, ok := t.followed(at)
	if !ok {
		return nil
	}
	texts, parameters := t.listOf(t.text), t.listOf(t.parameter)
	operation := t.record(map[string]rule{
		"operationId": t.text, "summary": t.text, "description": t.text, "deprecated": t.flag,
		"servers": t.servers(), "security": t.security(), "consumes": texts, "produces": texts,
		"parameters": parameters, "requestBody": t.record(map[string]rule{"content": t.content}),
		"responses": t.responses,
	})
	item := t.record(map[string]rule{
		"get": operation, "put": operation, "post": operation, "patch": operation, "delete": operation,
		"servers": t.servers(), "parameters": parameters,
	})
	return t.members(at, func(path string) rule {
		if strings.HasPrefix(path, "x-") {
			return nil
		}
		return item
	})
}

func (t *tidier) parameter(at node) any {
	at, ok := t.followed(at)
	if !ok {
		return nil
	}
	if at.text("name") == "" && at.text("in") != "body" || at.text("in") == "" {
		return t.ignore(at, "a parameter with a name and a location")
	}
	copied := t.record(map[string]rule{
		"name": t.text, "in": t.text, "description": t.text, "required": t.flag, "deprecated": t.flag,
		"example": t.anything, "style": t.text, "explode": t.flag, "allowReserved": t.flag,
		slashesKey: t.flag,
	})(at).(object)
	if at.text("type") == "array" {
		copied[styleKey] = cmp.Or(at.text("collectionFormat"), "csv")
	}
	if at.text("in") == "formData" {
		copied["type"] = "string"
	}
	switch media := at.child("content").child(plainJSON); {
	case at.text("type") == "file":
		copied[styleKey] = "file"
	case media.has("schema"):
		copied[styleKey] = "json"
		maps.Copy(copied, t.slot(media.child("schema")).(object))
	case at.text("in") == "body":
		copied["schema"] = t.slot(at.child("schema"))
	case at.has("schema"):
		maps.Copy(copied, t.slot(at.child("schema")).(object))
	case at.has("type"): // 2.0 writes the schema's keywords in the parameter
		keywords := maps.Clone(at.value.(object))
		delete(keywords, "required")
		maps.Copy(copied, t.slot(node{at.file, at.pointer, keywords}).(object))
	}
	return copied
}

// responses keeps the answers that mean success.
func (t *tidier) responses(at node) any {
	isSuccess := func(status string) bool { return strings.HasPrefix(status, "2") }
	hasSuccess := slices.ContainsFunc(at.keys(), isSuccess)
	response := t.record(map[string]rule{"content": t.content, "schema": t.slot, "headers": linkHeaders})
	return t.members(at, func(status string) rule {
		if isSuccess(status) || status == "default" && !hasSuccess {
			return response
		}
		return nil
	})
}

// linkHeaders keeps, of an answer's headers, only the fact that one is Link or Location.
func linkHeaders(at node) any {
	kept := object{}
	for _, header := range []string{"Link", "Location"} {
		if slices.ContainsFunc(at.keys(), func(name string) bool { return strings.EqualFold(name, header) }) {
			kept[header] = object{}
		}
	}
	return kept
}

// content keeps every media type, and the schemas of JSON and of forms.
func (t *tidier) content(at node) any {
	copied := object{}
	encoding := t.mapOf(t.record(map[string]rule{"style": t.text, "explode": t.flag, "contentType": t.text}))
	formType := model.MultipartType // which is sent only if nothing else can be
	for _, mediaType := range at.keys() {
		if isJSON(mediaType) || isOfType(mediaType, model.FormType) {
			formType = model.FormType
		}
	}
	for _, mediaType := range at.keys() {
		copied[mediaType] = object{}
		if media := at.child(mediaType); isJSON(mediaType) && media.has("schema") {
			copied[mediaType] = object{"schema": t.slot(media.child("schema"))}
		} else if isOfType(mediaType, formType) && media.has("schema") {
			copied[mediaType] = t.record(map[string]rule{"schema": t.slot, "encoding": encoding})(media)
		}
	}
	t.spend(at, stepsToCopy(copied))
	return copied
}

// slot stands for the schema of a parameter, a request or an answer.
func (t *tidier) slot(at node) any {
	t.spend(at, len(at.pointer)/cheapPerStep)
	return object{definitionKey: t.define(at, false)}
}

// checkUnused warns of references within the main file that lead nowhere. Had any of them
// mattered, reading would have failed already.
func (t *tidier) checkUnused(at node) {
	if fragment, local := strings.CutPrefix(at.text("$ref"), "#"); local {
		if _, err := at.file.find(fragment); err != nil {
			t.warnf(at, "the reference %q leads nowhere, but nothing that is generated needs it", at.text("$ref"))
		}
	}
	for key, member := range at.containers() {
		if !strings.HasPrefix(key, "example") && !strings.HasPrefix(key, "x-") {
			t.checkUnused(member)
		}
	}
}
