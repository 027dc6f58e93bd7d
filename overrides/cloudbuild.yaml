version: 1
api: cloudbuild
# Google prefers v2, which has no triggers.
defaultVersion: v1
