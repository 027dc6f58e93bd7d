version: 1
api: pubsub
module:
  name: messaging
