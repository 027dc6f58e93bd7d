version: 1
api: artifactregistry

resources:
  # It owns the files that were uploaded for it.
  Attachment:
    holdsData: true
