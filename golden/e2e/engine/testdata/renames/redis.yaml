version: 1
api: redis
resources:
  Instance:
    name: Cache
    fields:
      memorySizeGb:
        name: sizeGb
      persistenceConfig.rdbSnapshotPeriod:
        name: period
