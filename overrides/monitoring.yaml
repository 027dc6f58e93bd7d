version: 1
api: monitoring

resources:
  # Its time series go with it.
  MetricDescriptor:
    holdsData: true
