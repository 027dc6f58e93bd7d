# What holds for most REST APIs. The OpenAPI reader chooses this set. docs/conventions.md explains each key.
patchMerges: true

qualifyIds: true
opaqueIds: true
idFields: [uuid, slug, key, path, priority] # Rules that are kept in order may have no other.
referenceSuffix: Reference # datasetReference.datasetId
rootCollections: [billingAccounts, folders, organizations, projects]

envelopeContent: [data, result, item, resource, value, payload, response]
envelopeMetadata: [meta, links, _links, success, ok, code, status, errors, message, messages, requestId, request_id]
etagFields: [etag, labelFingerprint]

documentDefaults: true
shareLargeSchemas: true
