version: 1
api: dialogflow

resources:
  # Its pages are mostly written in the console.
  Flow:
    holdsData: true
