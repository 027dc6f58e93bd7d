# What people call these resources, for the site's search.
version: 1
api: storage

resources:
  Bucket: {knownAs: [GCS bucket]}
  BucketObject: {knownAs: [GCS object]}
