version: 1
api: domains

resources:
  # A domain that is given up can be taken by anyone.
  Registration:
    fields:
      deletionPolicy: {default: PREVENT}
