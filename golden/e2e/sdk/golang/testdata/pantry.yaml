api: pantry
resources:
  Jar:
    formerly: [Pot]
    fields:
      shelf: {default: top}
      password: {secret: true}
      glass: {secret: true}
