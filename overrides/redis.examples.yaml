version: 1
api: redis

resources:
  Instance:
    examples:
      - title: A replicated cache that asks for a password
        name: sessions
        inputs:
          location: europe-west1
          tier: STANDARD_HA
          memorySizeGb: 5
          authEnabled: true
          redisConfigs: {maxmemory-policy: allkeys-lru}
  Cluster:
    examples:
      - title: Three shards with a replica each
        name: catalog
        inputs:
          location: europe-west1
          shardCount: 3
          replicaCount: 1
          nodeType: REDIS_STANDARD_SMALL
          pscConfigs: &network [{network: projects/my-project/global/networks/my-network}]
      - title: A secondary in another region
        with:
          primary:
            resource: Cluster
            inputs: {location: europe-west1, shardCount: 3, pscConfigs: *network}
        name: standby
        inputs:
          location: europe-north1
          shardCount: 3
          pscConfigs: *network
          crossClusterReplicationConfig:
            clusterRole: SECONDARY
            primaryCluster:
              cluster: ${primary.id}
