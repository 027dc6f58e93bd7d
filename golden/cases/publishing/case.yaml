only: [schema.json, docs/_index.md, docs/installation-configuration.md]
