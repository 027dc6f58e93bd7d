version: 1
api: bigquerydatatransfer

resources:
  "*.transferConfigs":
    fields:
      # They hold the access key or password of the source.
      params: {secret: true}
