# Two resources of one schema, whose nested types all have twins.
openapi: 3.1.0
info: {title: Yard, version: "1"}
servers: [{url: "https://yard.example.invalid"}]
paths:
  /carts/{key}: &item
    parameters: [{in: path, name: key, required: true, schema: {type: string}}]
    get:
      responses: {"200": &body {content: {application/json: {schema: {$ref: "#/components/schemas/Vehicle"}}}}}
    put:
      requestBody: *body
      responses: {"201": *body}
  /wagons/{key}: *item
components:
  schemas:
    Vehicle:
      properties:
        frontWheel: {$ref: "#/components/schemas/Wheel"}
        rearWheel: {$ref: "#/components/schemas/Wheel"}
        spares: {type: array, items: {$ref: "#/components/schemas/Wheel"}}
        crates: {type: object, additionalProperties: {$ref: "#/components/schemas/Crate"}}
    Wheel:
      description: It goes round.
      required: [rimSize]
      properties:
        rimSize: {type: integer, description: In inches.}
        tread: {type: string, enum: [SLICK, KNOBBLY]}
        airValve: {$ref: "#/components/schemas/Valve"}
    Valve:
      properties:
        capColour: {type: string}
    Crate:
      properties:
        shortLabel: {type: string}
        innerCrates: {type: array, items: {$ref: "#/components/schemas/Crate"}}
