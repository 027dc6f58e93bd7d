version: 1
api: alloydb

resources:
  Cluster:
    fields:
      # Create and update take it, and reads leave it out.
      displayName: {rewritten: true}
