version: 1
api: securesourcemanager

resources:
  # These keep source code with its history.
  Instance:
    fields:
      deletionPolicy: {default: PREVENT}
  Repository:
    fields:
      deletionPolicy: {default: PREVENT}
