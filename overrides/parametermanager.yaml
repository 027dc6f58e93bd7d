version: 1
api: parametermanager

# As the document's endpoints have it.
hosts:
  regional: "parametermanager.{location}.rep.googleapis.com"
