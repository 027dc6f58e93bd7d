version: 1
api: secretmanager

resources:
  Secret:
    examples:
      - title: Replicated wherever Google chooses
        name: api-token
        inputs: &automatic
          replication: {automatic: {}}
  SecretVersion:
    examples:
      - title: A secret with its first value
        with:
          api-token: {resource: Secret, inputs: *automatic}
        name: first
        inputs:
          secret: ${api-token.secretId}
          payload: {data: Y2hhbmdlLW1l}
