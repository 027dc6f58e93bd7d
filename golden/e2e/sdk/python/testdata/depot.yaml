api: depot
resources:
  Crate:
    fields:
      colour: {name: paintColor}
      combination: {secret: true}
      oldTag: {deprecated: 'Tags are "gone".'}
      woodKind: {default: pine}
  Pallet:
    name: Skid
