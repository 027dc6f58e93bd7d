# Resources that are named as JavaScript's globals are.
openapi: 3.1.0
info: {title: Globals, version: "1"}
servers: [{url: "https://globals.example.invalid"}]
paths:
  /objects/{key}: &item
    parameters: [{in: path, name: key, required: true, schema: {type: string}}]
    get:
      responses: {"200": &body {content: {application/json: {schema: {$ref: "#/components/schemas/Thing"}}}}}
    put:
      requestBody: *body
      responses: {"201": *body}
  /arrays/{key}: *item
  /errors/{key}: *item
  /promises/{key}: *item
  /records/{key}: *item
  /symbols/{key}: *item
components:
  schemas:
    Thing:
      properties:
        getProvider: {type: string}
        toString: {type: string}
        then: {type: string}
        grid: {items: {items: {type: [string, number]}}}
        moods: {items: {enum: [glad, sad]}}
