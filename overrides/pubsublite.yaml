version: 1
api: pubsublite

resources:
  # It keeps its place in each partition.
  Subscription:
    holdsData: true
