version: 1
api: saasservicemgmt

resources:
  # It stands for what was deployed for a tenant.
  Unit:
    holdsData: true
