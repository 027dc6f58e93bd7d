version: 1
api: retail

resources:
  # Other calls keep its inventory up to date.
  Product:
    holdsData: true
