version: 1
api: tpu

docs:
  link: https://cloud.google.com/tpu/docs/reference/rest/{version}/{collection}

resources:
  "*":
    fields:
      location: {defaultFrom: zone}

  QueuedResource:
    # One that has been granted is deleted only together with its nodes.
    delete: {method: delete, args: {force: {value: true}}}
    holdsData: true
    fields:
      tpu.nodeSpec: {name: nodeSpecs}
