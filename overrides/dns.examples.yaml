version: 1
api: dns

resources:
  ManagedZone:
    examples:
      - title: A public zone with DNSSEC
        name: shop
        inputs:
          dnsName: shop.example.com.
          description: The shop's public names
          dnssecConfig: {state: "on"}
  ResourceRecordSet:
    examples:
      - title: An address record
        with:
          shop:
            resource: ManagedZone
            inputs: {dnsName: shop.example.com., description: The shop's public names}
        name: www
        inputs:
          managedZone: ${shop.name}
          name: www.${shop.dnsName}
          type: A
          ttl: 300
          rrdatas: [203.0.113.10]
