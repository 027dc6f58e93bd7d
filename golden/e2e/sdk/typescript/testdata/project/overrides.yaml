api: keycutter
resources:
  Safe:
    name: Vault
    fields:
      passwordMinLength: {default: 12}
