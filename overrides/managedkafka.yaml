version: 1
api: managedkafka

resources:
  # Create answers only with the id of the schema, which is not the number in the version's path.
  "*.subjects.versions":
    namedBy: version
    # Messages that name the schema cannot be read without it.
    holdsData: true
