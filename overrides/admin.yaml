version: 1
api: admin:directory_v1

resources:
  # A user's mail and files go with the account.
  User:
    holdsData: true
