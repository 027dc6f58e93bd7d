api: pubsub
resources:
  Topic:
    fields:
      deletionPolicy: {default: PREVENT}
