version: 1
api: config

resources:
  # Deleting one destroys all that it deployed.
  Deployment*:
    holdsData: true
