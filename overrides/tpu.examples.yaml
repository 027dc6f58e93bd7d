version: 1
api: tpu

resources:
  QueuedResource:
    examples:
      - title: Wait for one TPU slice
        name: training
        inputs:
          location: europe-west4-b
          tpu:
            nodeSpec:
              - parent: projects/my-project/locations/europe-west4-b
                nodeId: trainer
                node: {acceleratorType: v5litepod-8, runtimeVersion: v2-alpha-tpuv5-lite}
