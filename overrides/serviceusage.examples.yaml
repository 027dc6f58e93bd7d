version: 1
api: serviceusage

resources:
  Service:
    examples:
      - title: Enable an API
        name: cloud-run
        inputs: {service: run.googleapis.com}
