version: 1
api: hypercomputecluster

docs:
  link: https://cloud.google.com/cluster-director/reference/rest/{version}/{collection}
