# The API of twin.json, in OpenAPI.
openapi: 3.1.0
info: {title: Twin API, version: v1}
servers: [{url: "https://twin.example.invalid/v1"}]
paths:
  /shelves:
    get:
      parameters: [{in: query, name: pageToken, schema: {type: string}}]
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  shelves: {items: {$ref: "#/components/schemas/Shelf"}}
                  nextPageToken: {type: string}
    post:
      parameters: [{in: query, name: shelfId, required: true, schema: {type: string}}]
      requestBody: &shelf {content: {application/json: {schema: {$ref: "#/components/schemas/Shelf"}}}}
      responses: {"200": *shelf}
  /shelves/{shelfId}:
    parameters: [&shelfId {in: path, name: shelfId, required: true, schema: {type: string}}]
    get: {responses: {"200": *shelf}}
    patch:
      parameters: [{in: query, name: updateMask, schema: {type: string}}]
      requestBody: *shelf
      responses: {"200": *shelf}
    delete: {responses: {"204": {}}}
  /shelves/{shelfId}/jars:
    parameters: [*shelfId]
    post:
      requestBody: &jar {content: {application/json: {schema: {$ref: "#/components/schemas/Jar"}}}}
      responses: {"201": *jar}
  /shelves/{shelfId}/jars/{jarId}:
    parameters: [*shelfId, {in: path, name: jarId, required: true, schema: {type: string}}]
    get: {responses: {"200": *jar}}
    put: {requestBody: *jar, responses: {"200": *jar}}
    delete: {responses: {"204": {}}}
components:
  schemas:
    Shelf:
      required: [title]
      properties:
        title: {type: string}
        load: {type: number, readOnly: true}
        wood: {enum: [OAK, PINE]}
    Jar:
      properties:
        id: {type: string, readOnly: true}
        lidPassword: {type: string, writeOnly: true}
        notes: {additionalProperties: {type: string}}
        layers: {items: {$ref: "#/components/schemas/Layer"}}
    Layer:
      properties:
        depth: {type: integer}
        below: {$ref: "#/components/schemas/Layer"}
