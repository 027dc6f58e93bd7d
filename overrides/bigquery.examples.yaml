version: 1
api: bigquery

resources:
  Dataset:
    examples:
      - title: A dataset in the EU
        name: analytics
        inputs: {datasetId: analytics, location: EU, description: What visitors do on the site}
  Table:
    examples:
      - title: Partitioned by day
        with:
          analytics:
            resource: Dataset
            inputs: {datasetId: analytics, location: EU}
        name: visits
        inputs:
          datasetId: ${analytics.datasetId}
          tableId: visits
          timePartitioning: {type: DAY, field: time}
          schema:
            fields:
              - {name: time, type: TIMESTAMP, mode: REQUIRED}
              - {name: path, type: STRING}
