version: 1
api: hypercomputecluster

resources:
  Cluster:
    examples:
      - title: Slurm on a new network
        name: physics
        inputs:
          location: europe-west4
          clusterId: physics
          networkResources:
            fabric:
              config:
                newNetwork: {network: projects/my-project/global/networks/physics}
          computeResources:
            cpus:
              config:
                newOnDemandInstances: {zone: europe-west4-a, machineType: n2-standard-16}
          orchestrator:
            slurm:
              loginNodes: {zone: europe-west4-a, machineType: n2-standard-4, count: 1}
              nodeSets: [{id: workers, computeId: cpus, staticNodeCount: 4}]
              partitions: [{id: batch, nodeSetIds: [workers]}]
              defaultPartition: batch
