openapi: 3.0.3
info: {title: Lighthouse, version: "1"}
servers: [{url: /v1}]
security: [{key: []}]
paths:
  /lamps:
    get:
      responses:
        "200":
          description: All of them.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Lamp"}}}}
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Lamp"}}}}
      responses: {"201": {$ref: "#/components/responses/Lamp"}}
  /lamps/{lampId}:
    parameters: [{name: lampId, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {$ref: "#/components/responses/Lamp"}}
    patch:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Lamp"}}}}
      responses: {"200": {$ref: "#/components/responses/Lamp"}}
    delete:
      responses: {"204": {description: Gone.}}
components:
  securitySchemes:
    key: {type: http, scheme: bearer}
  responses:
    Lamp:
      description: The lamp.
      content: {application/json: {schema: {$ref: "#/components/schemas/Lamp"}}}
  schemas:
    Lamp:
      type: object
      description: A lamp that warns ships.
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        colour: {type: string, enum: [deep-red, white]}
        watts: {type: integer, description: How bright it is.}
        coast: {type: string}
