version: 1
api: datalineage

resources:
  # Pipelines record their runs in it.
  Process:
    holdsData: true
