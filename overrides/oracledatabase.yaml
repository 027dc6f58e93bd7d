version: 1
api: oracledatabase

resources:
  # Databases live on these, though their names do not lie beneath.
  CloudExadataInfrastructure:
    fields:
      deletionPolicy: {default: PREVENT}
  ExascaleDbStorageVault:
    fields:
      deletionPolicy: {default: PREVENT}

  # It keeps the changes that have yet to be replicated.
  GoldengateDeployment:
    fields:
      deletionPolicy: {default: PREVENT}

  projects.locations.goldengateConnections:
    fields:
      # Each may have a password in it.
      properties.kafkaConnectionProperties.*PropertiesFile: {secret: true}
      properties.mongodbConnectionProperties.connectionString: {secret: true}
