# An invented API with what Google's lack: envelopes, ids that are numbers, a schema for each
# method, jobs of its own making, numbered pages, and a create that answers with a Location alone.
openapi: 3.0.3
info: {title: Harbour API, version: "1"}
servers: [{url: "https://harbour.example.invalid/v1"}]
security: [{token: []}]
paths:
  /boats:
    get:
      parameters: [{in: query, name: page, schema: {type: integer}}]
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                properties:
                  boats: {type: array, items: {$ref: "#/components/schemas/Boat"}}
                  meta: {properties: {next_page: {type: integer, nullable: true}}}
    post:
      requestBody:
        required: true
        content:
          application/json:
            schema:
              additionalProperties: false
              required: [name, hull_type]
              properties:
                name: {type: string}
                hull_type: {type: string, enum: [wood, steel]}
                home_port: {type: string}
      responses:
        "201":
          description: The boat, which is ready when the job ends.
          content:
            application/json:
              schema:
                properties:
                  boat: {$ref: "#/components/schemas/Boat"}
                  job: {$ref: "#/components/schemas/Job"}
                  cabin_password: {type: string}
  /boats/{id}:
    parameters: [{in: path, name: id, required: true, schema: {type: integer}}]
    get:
      responses: {"200": {$ref: "#/components/responses/Boat"}}
    put:
      requestBody:
        required: true
        content:
          application/json:
            schema: {additionalProperties: false, properties: {name: {type: string}}}
      responses: {"200": {$ref: "#/components/responses/Boat"}}
    delete:
      responses: {"204": {description: Gone.}}
  /boats/{boat_id}/sails:
    parameters: [{in: path, name: boat_id, required: true, schema: {type: integer}}]
    post:
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Sail"}}}
      responses: {"201": {description: See the Location header.}}
  /boats/{id}/sails/{sailId}:
    parameters:
      - {in: path, name: id, required: true, schema: {type: integer}}
      - {in: path, name: sailId, required: true, schema: {type: integer}}
    get:
      responses:
        "200": {description: The sail., content: {application/json: {schema: {$ref: "#/components/schemas/Sail"}}}}
    patch:
      requestBody:
        required: true
        content: {application/merge-patch+json: {schema: {$ref: "#/components/schemas/Sail"}}}
      responses: {"204": {description: Changed.}}
    delete:
      responses: {"204": {description: Gone.}}
  /jobs/{id}:
    get:
      parameters: [{in: path, name: id, required: true, schema: {type: integer}}]
      responses:
        "200": {description: The job., content: {application/json: {schema: {properties: {job: {$ref: "#/components/schemas/Job"}}}}}}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  responses:
    Boat:
      description: The boat.
      content: {application/json: {schema: {properties: {boat: {$ref: "#/components/schemas/Boat"}}}}}
  schemas:
    Boat:
      properties:
        id: {type: integer, format: int64}
        name: {type: string}
        hull_type: {type: string}
        home_port: {properties: {code: {type: string}}}
        afloat: {type: boolean}
    Sail:
      additionalProperties: false
      properties:
        id: {type: integer, readOnly: true}
        area: {type: number}
        sail_number: {type: string, nullable: true}
    Job:
      properties:
        id: {type: integer}
        state: {type: string, enum: [running, finished, broken]}
