version: 1
api: logging

resources:
  # What it has counted goes with it.
  Metric:
    holdsData: true
