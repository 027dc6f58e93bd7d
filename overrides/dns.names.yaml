# What people call these resources, for the site's search.
version: 1
api: dns

resources:
  ManagedZone: {knownAs: [DNS zone]}
  ResourceRecordSet: {knownAs: [DNS record]}
