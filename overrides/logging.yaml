version: 1
api: logging

resources:
  # What it has counted goes with it.
  Metric:
    holdsData: true
    fields:
      # The body has the metric's own name, and not its path.
      name: {expand: "{value}"}
