# What people call these resources, for the site's search.
version: 1
api: container

resources:
  Cluster: {knownAs: [GKE cluster, Kubernetes cluster]}
  NodePool: {knownAs: [GKE node pool]}
