# What people call these resources, for the site's search.
version: 1
api: aiplatform

resources:
  Dataset: {knownAs: [gcp.vertex.AiDataset, google_vertex_ai_dataset]}
  Endpoint: {knownAs: [gcp.vertex.AiEndpoint, google_vertex_ai_endpoint]}
  Index: {knownAs: [gcp.vertex.AiIndex, google_vertex_ai_index]}
  IndexEndpoint: {knownAs: [gcp.vertex.AiIndexEndpoint, google_vertex_ai_index_endpoint]}
