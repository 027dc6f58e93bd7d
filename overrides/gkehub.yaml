version: 1
api: gkehub

resources:
  # Its Kubernetes namespace is deleted from each cluster of the scope.
  Namespace:
    holdsData: true
