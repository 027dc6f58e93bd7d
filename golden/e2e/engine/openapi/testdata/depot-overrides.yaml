api: depot
resources:
  crates:
    fields:
      quota: {type: integer}
  pallets:
    fields:
      id: {type: string}
      batch: {type: string}
  pallets.straps:
    fields:
      palletId: {type: string}
