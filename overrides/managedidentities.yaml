version: 1
api: managedidentities

resources:
  # It is a directory of users, groups and computers.
  Domain:
    fields:
      deletionPolicy: {default: PREVENT}
