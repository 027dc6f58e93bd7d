version: 1
api: cloudresourcemanager:v3

resources:
  Project:
    examples:
      - title: A project in a folder
        name: staging
        inputs:
          projectId: storefront-staging
          displayName: Storefront staging
          parent: folders/123456789012
