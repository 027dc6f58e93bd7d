version: 1
api: apigee

# terraform-provider-google waits on this too.
conventions:
  busyPhrases: [the resource is locked by another operation]

resources:
  Apicategory:
    # Its name is only a title.
    assignedIn: id
    fields:
      name: {output: false}

  # Clients depend on the keys that the server made for it.
  App:
    holdsData: true
  DeveloperApp:
    holdsData: true

  "*.keyvaluemaps.entries":
    fields:
      # Proxies keep their credentials in these maps.
      value: {secret: true}
