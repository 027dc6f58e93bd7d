# What holds for most REST APIs. The OpenAPI reader chooses this set. docs/conventions.md explains each key.
patchMerges: true

qualifyIds: true
opaqueIds: true
# Google's APIs are also published as OpenAPI, and would lose resources or an etag without priority,
# Reference and labelFingerprint.
idFields: [uuid, slug, key, path, priority]
referenceSuffix: Reference # datasetReference.datasetId
rootCollections: [billingAccounts, folders, organizations, projects] # An empty IAM policy there locks everyone out.

envelopeContent: [data, result, item, resource, value, payload, response]
envelopeMetadata: [meta, links, _links, success, ok, code, status, errors, message, messages, requestId, request_id]
etagFields: [etag, labelFingerprint]

documentDefaults: true
shareLargeSchemas: true
