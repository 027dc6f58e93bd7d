version: 1
api: alloydb

resources:
  Cluster:
    fields:
      # Create and update take it, and reads leave it out.
      displayName: {rewritten: true}
      # Marked as required, but Google takes a create without them, as k8s-config-connector's recordings show.
      network: {required: false}
      initialUser: {required: false}
