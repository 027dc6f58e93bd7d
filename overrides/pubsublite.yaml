version: 1
api: pubsublite

# As terraform-provider-google calls it.
hosts:
  regional: "{location}-pubsublite.googleapis.com"
  region: ^(.+\d)-[a-z]$ # A zone goes to its region's server.

resources:
  # It keeps its place in each partition.
  Subscription:
    holdsData: true
