version: 1
api: aiplatform

resources:
  # Clients write feature values to it.
  FeatureView:
    holdsData: true

  # Its values go with it.
  FeaturestoreEntityTypeFeature:
    holdsData: true
