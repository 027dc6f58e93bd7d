openapi: 3.1.0
info: {title: outside, version: "1"}
paths:
  /boats/{id}:
    get:
      responses:
        "200":
          content:
            application/json:
              schema: {$ref: "../iam/api.json"}
