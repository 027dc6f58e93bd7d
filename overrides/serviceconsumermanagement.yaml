version: 1
api: serviceconsumermanagement

resources:
  # It is a folder of tenant projects.
  TenancyUnit:
    holdsData: true
