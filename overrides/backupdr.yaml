version: 1
api: backupdr

resources:
  # It is what is left when everything else has been deleted.
  BackupVault:
    fields:
      deletionPolicy: {default: PREVENT}
