version: 1
api: dns

docs:
  link: https://cloud.google.com/dns/docs/reference/rest/{version}/{collection}

resources:
  ManagedZone:
    fields:
      dnsName: {required: true, immutable: true}
      visibility: {immutable: true}
      # The server refuses a zone with none.
      description: {default: Managed by Pulumi}
