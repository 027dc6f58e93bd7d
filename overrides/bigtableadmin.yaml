version: 1
api: bigtableadmin

resources:
  AppProfile:
    # Without it, the server refuses to delete a profile that is in use.
    delete: {method: delete, args: {ignoreWarnings: {value: true}}}
