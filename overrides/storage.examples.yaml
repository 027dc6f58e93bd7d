version: 1
api: storage

resources:
  Bucket:
    examples:
      - title: Private, versioned, and tidied after a month
        name: uploads
        inputs:
          location: EU
          iamConfiguration:
            uniformBucketLevelAccess: {enabled: true}
            publicAccessPrevention: enforced
          versioning: {enabled: true}
          lifecycle:
            rule:
              - action: {type: Delete}
                condition: {daysSinceNoncurrentTime: 30}
