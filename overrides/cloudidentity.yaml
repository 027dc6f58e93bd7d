version: 1
api: cloudidentity

resources:
  # Its members, and the access granted to it, go with it.
  Group:
    holdsData: true
