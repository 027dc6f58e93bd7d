name: try
runtime: yaml

resources:
  events:
    type: google:pubsub:Topic
  audit:
    type: google:pubsub:Subscription
    properties:
      topic: ${events.id}
      ackDeadlineSeconds: 30
  cache:
    type: google:redis:Instance
    properties:
      tier: BASIC
      memorySizeGb: 1

outputs:
  topic: ${events.id}
  cache: ${cache.id}
