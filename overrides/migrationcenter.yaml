version: 1
api: migrationcenter

resources:
  # What was discovered through it goes with it.
  Source:
    holdsData: true
