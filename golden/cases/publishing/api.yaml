# Names and text that our SDKs can have, and that Pulumi's generators cannot take as they are.
openapi: 3.0.3
info: {title: Mail, version: "1"}
servers: [{url: "https://mail.example.invalid"}]
paths:
  /addresses:
    post:
      requestBody: {content: &address {application/json: {schema: {$ref: "#/components/schemas/Address"}}}}
      responses: {"201": {description: Made., content: *address}}
  /addresses/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: Found., content: *address}}
    delete:
      responses: {"204": {description: Gone.}}
components:
  schemas:
    Address:
      type: object
      required: [address]
      properties:
        id: {type: string, readOnly: true}
        address: {type: string, example: "*/ 1 High Street", description: 'As in C:\users, \u00e9 or *\u002f.'}
        addressValue: {type: string, deprecated: true, description: "Deprecated: use streets/*/houses."}
        addressState: {type: string, enum: ["a\uFEFFb\Lc"]}
        empty: {type: boolean}
        tray: {type: string, enum: [INPUT, INPUT_VALUE, OUTPUT, ARRAY, ADDRESS_TRAY, TO_STRING]}
        whereThePostmanLeavesAParcelWhenNobodyIsAtHomeAndTheNeighboursAreAllAwayOnHoliday:
          type: object
          properties:
            whatHeDoesWhenThatPlaceTurnsOutToBeLockedOrFullOrGuardedByALargeAndUnfriendlyDog:
              type: object
              properties:
                whatHeWritesOnTheCardThatHePushesThroughTheDoorBeforeHeRunsBackDownTheGardenPath:
                  type: object
                  properties:
                    text: {type: string}
