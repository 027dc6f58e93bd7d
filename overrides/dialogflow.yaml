version: 1
api: dialogflow

# As terraform-provider-google calls it.
hosts:
  regional: "{location}-dialogflow.googleapis.com"

resources:
  # Its pages are mostly written in the console.
  Flow:
    holdsData: true
