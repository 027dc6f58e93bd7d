# A union of each kind, at the top of a resource and inside an object.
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
      properties:
        id: {type: string, readOnly: true}
        roof: {$ref: "#/components/schemas/Roof"}
        porch: {properties: {roof: {$ref: "#/components/schemas/Roof"}}}
        doors:
          items: {anyOf: [{type: string}, {title: Hinged, properties: {hinge_count: {type: integer}}}]}
        owners:
          oneOf: [{type: string}, {items: {type: string}}]
        built:
          oneOf: [{type: string, format: date}, {type: string, format: date-time}]
    Roof:
      oneOf: [{$ref: "#/components/schemas/Flat"}, {$ref: "#/components/schemas/Pitched"}]
      discriminator:
        propertyName: roof_kind
        mapping: {flat: "#/components/schemas/Flat", pitched: "#/components/schemas/Pitched"}
    Flat:
      required: [roof_kind]
      properties: {roof_kind: {type: string}, felt_layers: {type: integer}}
    Pitched:
      required: [roof_kind]
      properties: {roof_kind: {type: string}, slope_degrees: {type: number}}
