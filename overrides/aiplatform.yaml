version: 1
api: aiplatform

# As the document's endpoints have it.
hosts:
  regional: "{location}-aiplatform.googleapis.com"
  except: {us: aiplatform.us.rep.googleapis.com, eu: aiplatform.eu.rep.googleapis.com}

resources:
  # Clients write feature values to it.
  FeatureView:
    holdsData: true

  # Its values go with it.
  FeaturestoreEntityTypeFeature:
    holdsData: true
