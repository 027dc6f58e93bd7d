version: 1
api: healthcare

resources:
  # Its revisions are a legal record.
  Consent:
    holdsData: true
