version: 1
api: apigee

resources:
  Apicategory:
    # Its name is only a title.
    assignedIn: id
    fields:
      name: {output: false}
