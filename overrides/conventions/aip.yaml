# The API Improvement Proposals (google.aip.dev), for any API that follows them.
use: rest

standardMethods: true
adoptItems: true
patchMerges: false # AIP-134 defines a PATCH by its mask.
sendUnknown: true
pageTokens: true # AIP-158

resourceNames: true # AIP-122
identifiedByName: true
opaqueIds: false
scopeCollections: [projects, locations, regions, zones, folders, organizations]
locationCollections: [locations]

oneSchema: true
envelopeContent: []
envelopeMetadata: []
outputFields: [createTime, updateTime, deleteTime, uid, create_time, update_time, delete_time] # AIP-148

unreachableField: unreachable # AIP-217
