# Large integers wherever a request or an answer can hold one, and a list whose paging nothing explains.
openapi: 3.0.3
info: {title: Depot, version: "1"}
servers: [{url: "https://depot.example.invalid/v1"}]
paths:
  /crates:
    post:
      requestBody: &crate {content: {application/json: {schema: {$ref: "#/components/schemas/Crate"}}}}
      responses: {"201": &aCrate {description: The crate., content: {application/json: {schema: {$ref: "#/components/schemas/Crate"}}}}}
    get:
      parameters: [{name: serial, in: query, schema: &int64 {type: integer, format: int64}}]
      responses:
        "200":
          description: The crates.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Crate"}}}}
  /crates/{crate_id}:
    parameters: [&crateID {name: crate_id, in: path, required: true, schema: *int64}]
    get: {responses: {"200": *aCrate}}
    put: {requestBody: *crate, responses: {"200": *aCrate}}
    delete: &delete {responses: {"204": {description: Done.}}}
  /crates/{crate_id}/tags:
    parameters: [*crateID]
    post:
      requestBody: &tag {content: {application/json: {schema: {$ref: "#/components/schemas/Tag"}}}}
      responses: {"201": &aTag {description: The tag., content: {application/json: {schema: {$ref: "#/components/schemas/Tag"}}}}}
    get:
      responses:
        "200": &tags
          description: The tags.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Tag"}}}}
  /crates/{crate_id}/tags/{tag_id}:
    parameters: [*crateID, {name: tag_id, in: path, required: true, schema: *int64}]
    delete: *delete
  /pallets:
    post: {requestBody: *tag, responses: {"201": *aTag}}
  /pallets/{pallet_id}:
    parameters: [&palletID {name: pallet_id, in: path, required: true, schema: *int64}]
    get: {responses: {"200": *aTag}}
    delete: *delete
  /pallets/{pallet_id}/straps:
    parameters: [*palletID]
    post: {requestBody: *tag, responses: {"201": *aTag}}
  /pallets/{pallet_id}/straps/{strap_id}:
    parameters: [*palletID, {name: strap_id, in: path, required: true, schema: *int64}]
    get: {responses: {"200": *aTag}}
    delete: *delete
  /seals:
    post: {requestBody: *tag, responses: {"201": *aTag}}
    get:
      parameters: [{name: marker, in: query, schema: {type: string}}]
      responses: {"200": *tags}
  /seals/{seal_id}:
    parameters: [{name: seal_id, in: path, required: true, schema: *int64}]
    delete: *delete
components:
  schemas:
    Crate:
      type: object
      properties:
        id: {type: integer, format: int64, readOnly: true}
        label: {type: string}
        serial: *int64
        quota: {type: string, format: int64}
        weight: {type: number}
        notes: {}
        owner: {oneOf: [{type: string}, *int64]}
        slots: {type: array, items: {type: object, properties: {bay: *int64}}}
    Tag:
      type: object
      properties:
        id: {type: integer, format: int64, readOnly: true}
        text: {type: string}
        batch: *int64
