version: 1
package:
  name: gcp
sources:
  - compute
  - redis
  - tpu
  - hypercomputecluster
  - storage
  - pubsub
  - secretmanager
  - cloudkms
