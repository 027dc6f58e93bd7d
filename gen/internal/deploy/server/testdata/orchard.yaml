# The list calls its parent id, which is what the get calls the tree.
openapi: 3.0.3
info: {title: Orchard, version: "1"}
servers: [{url: "https://orchard.invalid"}]
paths:
  /fields/{id}/trees:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      parameters: [{name: page, in: query, schema: {type: integer}}]
      responses:
        "200":
          description: A page.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Tree"}}}}
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Tree"}}}}
      responses: {"201": {$ref: "#/components/responses/Tree"}}
  /fields/{field}/trees/{id}:
    parameters:
      - {name: field, in: path, required: true, schema: {type: string}}
      - {name: id, in: path, required: true, schema: {type: integer}}
    get:
      responses: {"200": {$ref: "#/components/responses/Tree"}}
    delete:
      responses: {"204": {description: Gone.}}
components:
  responses:
    Tree:
      description: The tree.
      content: {application/json: {schema: {$ref: "#/components/schemas/Tree"}}}
  schemas:
    Tree:
      type: object
      properties:
        id: {type: integer, readOnly: true}
        name: {type: string}
