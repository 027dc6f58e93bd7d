# Every fault is reported in one run.
version: 1
package:
  name: Acme Cloud
  version: "1.2"
  licence: MIT
sources:
  - redis
  - redis
  - redis@newest
  - {source: google-cloud, module: all}
  - {source: "redis:v1beta1", module: redis-beta}
emit: [pyhton]
overrides: [missing]
template: templates
