version: 1
api: workloadmanager

resources:
  # Deleting one destroys all that it deployed.
  Actuation:
    holdsData: true
