version: 1
api: cloudresourcemanager:v3

docs:
  link: https://cloud.google.com/resource-manager/reference/rest/{version}/{collection}

resources:
  Project:
    namedBy: projectId
    updates: &move
      - {method: move, args: {destinationParent: parent}}
    # It can still be read for the month in which it can be restored.
    gone: &deleted {field: state, is: [DELETE_REQUESTED]}
    fields:
      projectId: {pattern: "[a-z][-a-z0-9]{4,28}[a-z0-9]"}

  Folder:
    updates: *move
    gone: *deleted
