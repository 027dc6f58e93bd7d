version: 1
api: documentai

# As terraform-provider-google calls it.
hosts:
  regional: "{location}-documentai.googleapis.com"
