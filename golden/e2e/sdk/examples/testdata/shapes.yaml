openapi: 3.0.3
info: {title: Shapes, version: "1"}
servers: [{url: "https://shapes.example.invalid"}]
paths:
  /crates:
    post:
      operationId: createCrate
      requestBody:
        content: &crate {application/json: {schema: {$ref: "#/components/schemas/Crate"}}}
      responses: {"201": {description: The crate., content: *crate}}
  /crates/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      operationId: getCrate
      responses: {"200": {description: The crate., content: *crate}}
    delete:
      operationId: deleteCrate
      responses: {"204": {description: It is gone.}}
components:
  schemas:
    Crate:
      type: object
      required: [weight, label, sealed, extra, grid, cube, shelves, lid, size, from, finish]
      properties:
        id: {type: string, readOnly: true}
        weight: {type: number}
        label: {type: string}
        note: {type: string}
        sealed: {type: boolean}
        extra: {}
        from: {type: string}
        finish: {type: string, enum: [raw, painted]}
        grid: {type: array, items: {type: array, items: {type: integer}}}
        cube: {type: array, items: {type: array, items: {type: array, items: {type: string}}}}
        shelves: {type: object, additionalProperties: {type: array, items: {$ref: "#/components/schemas/Item"}}}
        size: {oneOf: [{type: integer}, {type: string}]}
        lid:
          oneOf: [{$ref: "#/components/schemas/Hinged"}, {$ref: "#/components/schemas/Nailed"}]
          discriminator: {propertyName: kind}
    Item:
      type: object
      required: [partNumber, parts]
      properties:
        partNumber: {type: string}
        parts: {type: array, items: {$ref: "#/components/schemas/Item"}}
    Hinged:
      type: object
      required: [kind, hingeCount]
      properties: {kind: {type: string}, hingeCount: {type: integer}}
    Nailed:
      type: object
      required: [kind, nailCount]
      properties: {kind: {type: string}, nailCount: {type: integer}}
