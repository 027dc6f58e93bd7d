version: 1
api: assuredworkloads

resources:
  # It is a folder of projects.
  Workload:
    fields:
      deletionPolicy: {default: PREVENT}
