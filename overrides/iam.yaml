version: 1
api: iam
# Google prefers v2, which has no service accounts or roles.
defaultVersion: v1
