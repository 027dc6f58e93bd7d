version: 1
api: ferryline
resources:
  Dock:
    gone: {field: state, is: [SUNK]}
    maskDepth: 1
    beforeDelete: [drain]
    delete: {method: delete, args: {force: {value: true}}}
    fields:
      pier: {expand: "projects/{project}/piers/{value}"}
      sign: {name: banner, default: Welcome aboard}
