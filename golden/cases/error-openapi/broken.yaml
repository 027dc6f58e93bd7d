openapi: 3.1.0
info: {title: broken, version: "1"}
paths:
  /boats/{id}:
    get:
      responses:
        "200":
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Bots"}
components:
  schemas:
    Boat: {type: object}
