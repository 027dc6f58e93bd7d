version: 1
api: datamigration

resources:
  # One for a destination makes a database instance, and owns it.
  ConnectionProfile:
    holdsData: true
