version: 1
api: metastore

resources:
  # It is a database of tables' definitions.
  Service:
    fields:
      deletionPolicy: {default: PREVENT}
