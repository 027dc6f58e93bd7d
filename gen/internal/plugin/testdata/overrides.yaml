api: lighthouse
resources:
  Lamp:
    fields:
      coast: {immutable: true}
