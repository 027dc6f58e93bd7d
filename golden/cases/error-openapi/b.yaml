$ref: a.yaml
