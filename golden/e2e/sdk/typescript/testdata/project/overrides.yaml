api: keycutter
resources:
  Safe:
    name: Vault
    fields:
      passwordMinLength: {default: 12}
functions:
  getKey: {name: shape} # as is a constant of the templates
