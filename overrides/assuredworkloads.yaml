version: 1
api: assuredworkloads

# As terraform-provider-google calls it.
hosts:
  regional: "{location}-assuredworkloads.googleapis.com"

resources:
  # It is a folder of projects.
  Workload:
    fields:
      deletionPolicy: {default: PREVENT}
