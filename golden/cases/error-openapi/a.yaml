$ref: b.yaml
