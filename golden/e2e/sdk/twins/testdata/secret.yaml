api: yard
resources:
  Wagon:
    fields:
      frontWheel: {secret: true}
