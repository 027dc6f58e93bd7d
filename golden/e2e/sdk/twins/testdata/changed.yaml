# Each type that declares a shape which the programs use now has a shape of its own.
api: yard
resources:
  Cart:
    fields:
      rearWheel.airValve.capColour: {required: true}
      rearWheel.tread: {exclude: true}
      spares.airValve.capColour: {required: true}
      spares.tread: {exclude: true}
      crates.shortLabel: {required: true}
