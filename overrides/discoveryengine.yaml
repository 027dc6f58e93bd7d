version: 1
api: discoveryengine

# As terraform-provider-google calls it.
hosts:
  regional: "{location}-discoveryengine.googleapis.com"

resources:
  projects.locations.collections.dataConnector:
    fields:
      # They hold the client secrets and tokens of the connected system.
      params: {secret: true}
      jsonParams: {secret: true}
      actionConfig.actionParams: {secret: true}
      actionConfig.jsonActionParams: {secret: true}
