version: 1
api: replicapool

resources:
  # Its VMs go with it.
  Pool:
    holdsData: true
