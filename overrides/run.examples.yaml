version: 1
api: run:v2

resources:
  Service:
    examples:
      - title: A container that scales to zero
        name: api
        inputs:
          location: europe-west1
          template:
            scaling: {maxInstanceCount: 5}
            containers:
              - image: us-docker.pkg.dev/cloudrun/container/hello
                env: [{name: LOG_LEVEL, value: info}]
                resources:
                  limits: {cpu: "1", memory: 512Mi}
