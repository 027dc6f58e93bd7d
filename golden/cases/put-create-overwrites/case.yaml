only: [model.json]
