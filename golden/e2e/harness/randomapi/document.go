package randomapi

import (
	"fmt"

	"pgregory.net/rapid"
)

type object = map[string]any

// document draws one API. Beside its random collections it has the anchors, for overrides to name.
type document struct {
	*rapid.T
	openAPI bool
}

func (d document) prose() string { return prose.Draw(d.T, "prose") }

func (d document) oneIn(n int) bool { return rapid.IntRange(1, n).Draw(d.T, "chance") == n }

func (d document) draw(api string) object {
	schemas := object{"Anchor": object{"type": "object", "properties": object{
		"plain":  object{"type": "string", "description": "Plain."},
		"choice": object{"type": "string", "enum": []string{"ONE", "TWO"}},
		"inner":  object{"type": "object", "properties": object{"leaf": object{"type": "string"}}},
	}}}
	collections := map[string]string{"anchors": "Anchor"}
	for i, collection := range rapid.SliceOfN(name, 1, 3).Draw(d.T, "collections") {
		id := fmt.Sprint("Schema", i)
		schemas[id], collections[collection] = d.object(2), id
	}
	if d.openAPI {
		return d.asOpenAPI(api, collections, schemas)
	}
	return d.asDiscovery(api, collections, schemas)
}

func (d document) asDiscovery(api string, collections map[string]string, schemas object) object {
	about, resources := d.prose(), object{}
	for collection, id := range collections {
		body, thing := d.ref(id), object{"thing": object{"location": "path", "required": true, "type": "string"}}
		resources[collection] = object{"methods": object{
			"create": object{
				"id": id + ".create", "httpMethod": "POST", "path": "v1/" + collection, "request": body,
				"response":   body,
				"parameters": object{"name": object{"location": "query", "type": "string", "description": about}},
			},
			"get": object{
				"id": id + ".get", "httpMethod": "GET", "path": "v1/" + collection + "/{thing}", "parameters": thing,
				"response":    body,
				"description": about,
			},
		}}
	}
	return object{
		"kind": "discovery#restDescription", "name": api, "version": "v1", "rootUrl": "https://example.invalid/",
		"title": d.prose(), "description": d.prose(), "documentationLink": "https://example.invalid/*/" + d.prose(),
		"schemas": schemas, "resources": resources,
	}
}

func (d document) asOpenAPI(api string, collections map[string]string, schemas object) object {
	paths := object{}
	parameters := []object{
		{"name": "thing", "in": "path", "required": true, "schema": object{"type": "string"}},
		{"name": "q" + wireText.Draw(d.T, "parameter"), "in": "query", "description": d.prose(), "schema": d.enum()},
	}
	for collection, id := range collections {
		schemas[id].(object)["properties"].(object)["id"] = object{"type": "string", "readOnly": true}
		body := object{"description": "", "content": object{"application/json": object{"schema": d.ref(id)}}}
		paths["/"+collection] = object{"post": object{"requestBody": body, "responses": object{"201": body}}}
		paths["/"+collection+"/{thing}"] = object{"get": object{
			"parameters": parameters, "responses": object{"200": body},
		}}
	}
	key := object{"type": "apiKey", "in": "query", "name": "k" + wireText.Draw(d.T, "key")}
	return object{
		"openapi": "3.1.0", "servers": []object{{"url": "https://example.invalid"}},
		"security": []object{{"key": []string{}}},
		"info":     object{"title": api + " - " + d.prose(), "version": "1" + d.prose(), "description": d.prose()},
		"paths":    paths, "components": object{"schemas": schemas, "securitySchemes": object{"key": key}},
	}
}

func (d document) ref(id string) object {
	if d.openAPI {
		id = "#/components/schemas/" + id
	}
	return object{"$ref": id}
}

func (d document) object(depth int) object {
	properties := object{}
	for _, field := range rapid.SliceOfN(wireText, 1, 6).Draw(d.T, "fields") {
		properties[field] = d.schema(depth)
	}
	return object{"type": "object", "properties": properties, "description": d.prose()}
}

func (d document) schema(depth int) object {
	kinds := []string{"string", "integer", "boolean", "any", "enum", "recursive"}
	if depth > 0 {
		kinds = append(kinds, "array", "map", "object", "union")
	}
	schema := object{}
	switch kind := rapid.SampledFrom(kinds).Draw(d.T, "kind"); {
	case kind == "string":
		schema = object{"type": "string", "default": d.prose()}
	case kind == "enum":
		schema = d.enum()
	case kind == "recursive":
		schema = d.ref("Schema0")
	case kind == "array":
		schema = object{"type": "array", "items": d.schema(depth - 1)}
	case kind == "map":
		schema = object{"type": "object", "additionalProperties": d.schema(depth - 1)}
	case kind == "union" && d.openAPI:
		schema = d.union(depth - 1)
	case kind == "object", kind == "union":
		schema = d.object(depth - 1)
	case kind != "any" || !d.openAPI:
		schema["type"] = kind
	}
	schema["description"], schema["deprecated"] = d.prose(), d.oneIn(10)
	return schema
}

func (d document) enum() object {
	values := rapid.SliceOfNDistinct(rapid.OneOf(name, prose), 1, 4, rapid.ID).Draw(d.T, "values")
	return object{"type": "string", "enum": values, "enumDescriptions": values}
}

func (d document) union(depth int) object {
	if d.oneIn(2) {
		return object{"oneOf": []object{d.schema(depth), d.schema(depth)}}
	}
	discriminator := wireText.Draw(d.T, "discriminator")
	var variants []object
	for _, tag := range rapid.SliceOfNDistinct(wireText, 2, 2, rapid.ID).Draw(d.T, "tags") {
		variant := d.object(depth)
		variant["properties"].(object)[discriminator] = object{"type": "string", "const": tag}
		variants = append(variants, variant)
	}
	return object{"oneOf": variants, "discriminator": object{"propertyName": discriminator}}
}
