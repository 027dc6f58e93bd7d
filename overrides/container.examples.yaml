version: 1
api: container

resources:
  Cluster:
    examples:
      - title: Autopilot
        name: apps
        inputs:
          location: europe-west1
          autopilot: {enabled: true}
          releaseChannel: {channel: REGULAR}
  NodePool:
    examples:
      - title: Spot nodes that scale to zero
        with:
          apps:
            resource: Cluster
            inputs: {location: europe-west1-b, initialNodeCount: 1}
        name: batch
        inputs:
          location: europe-west1-b
          cluster: ${apps.name}
          config: {machineType: e2-standard-8, spot: true}
          autoscaling: {enabled: true, minNodeCount: 0, maxNodeCount: 10}
