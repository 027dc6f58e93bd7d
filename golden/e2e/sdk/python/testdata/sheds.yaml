openapi: 3.1.0
info: {title: Sheds, version: "1"}
servers: [{url: "https://sheds.example.invalid"}]
paths:
  /sheds:
    post:
      requestBody: {content: &shed {application/json: {schema: {$ref: "#/components/schemas/Shed"}}}}
      responses: {"201": {description: Made., content: *shed}}
  /sheds/{shedId}:
    get:
      parameters: [{name: shedId, in: path, required: true, schema: {type: string}}]
      responses: {"200": {description: Found., content: *shed}}
components:
  schemas:
    Shed:
      type: object
      properties:
        id: {type: string, readOnly: true}
        roof:
          oneOf: [{$ref: "#/components/schemas/Flat"}, {$ref: "#/components/schemas/Pitched"}]
          discriminator:
            propertyName: roof_kind
            mapping: {flat: "#/components/schemas/Flat", pitched: "#/components/schemas/Pitched"}
        doors:
          type: array
          items:
            anyOf: [{type: string}, {$ref: "#/components/schemas/Sliding"}, {$ref: "#/components/schemas/Hinged"}]
        owners:
          oneOf: [{type: string}, {type: array, items: {type: string}}]
    Flat:
      type: object
      required: [roof_kind]
      properties: {roof_kind: {type: string}, felt_layers: {type: integer}}
    Pitched:
      type: object
      required: [roof_kind]
      properties: {roof_kind: {type: string}, felt_layers: {type: integer}, slope_degrees: {type: number}}
    Sliding:
      type: object
      properties: {door_width: {type: integer}, rail_length: {type: integer}}
    Hinged:
      type: object
      properties: {door_width: {type: integer}, hinge_count: {type: integer}}
