version: 1
api: compute

# terraform-provider-google waits on this too.
conventions:
  busyPhrases: [there is a peering operation in progress]

docs:
  link: https://cloud.google.com/compute/docs/reference/rest/{version}/{collection}
  patch:
    # The document loses the space before a word that was a link or code.
    # Words that also start field names, as in onHostMaintenance, count only before capitals.
    - regexp: '\b(?:(an?|and|are|at|be|for|of|or|Read|[Ss]ee|[Tt]he|to|using|with)([A-Z]|zone\b|region\b|customer\b|setLabels)|(as|in|is|on|use)([A-Z]{2}|https)|(read)([A-NP-Z]))'
      replace: '${1}${3}${5} ${2}${4}${6}'

resources:
  "*":
    fields:
      # Counts and sizes fit a number; only ids need all 64 bits.
      "**.*Gb": {type: integer}
      "**.count": {type: integer}
      "**.*Count": {type: integer}
      "**.provisionedIops": {type: integer}
      "**.provisionedThroughput": {type: integer}

  "*Address":
    fields:
      # move takes these too, but only to another project.
      address: {immutable: true}
      description: {immutable: true}

  Address:
    fields:
      network: &network {expand: "projects/{project}/global/networks/{value}"}
      subnetwork: {expand: "projects/{project}/regions/{region}/subnetworks/{value}"}

  Disk:
    docs:
      guides:
        - {title: Adding a disk to a VM, url: "https://cloud.google.com/compute/docs/disks/add-persistent-disk"}
    updates:
      - {method: resize, args: {sizeGb: sizeGb}}
    fields:
      type: {expand: "projects/{project}/zones/{zone}/diskTypes/{value}", immutable: true}
      # A disk is made from its source once.
      source*: {immutable: true}
      diskEncryptionKey: {immutable: true}
      physicalBlockSizeBytes: {immutable: true, type: integer}
      replicaZones: {immutable: true}

  Firewall:
    fields:
      network: {<<: *network, immutable: true}
      direction: {immutable: true}
      "*.IPProtocol": {name: protocol, required: true}

  Instance:
    docs:
      guides:
        - {title: Creating a VM, url: "https://cloud.google.com/compute/docs/instances/create-start-instance"}
    fields:
      machineType: {expand: "zones/{zone}/machineTypes/{value}"}
      guestAccelerators.acceleratorType: {expand: "zones/{zone}/acceleratorTypes/{value}"}
      disks.initializeParams: {immutable: true}
      disks.initializeParams.diskType: {expand: "zones/{zone}/diskTypes/{value}"}
      networkInterfaces.network: *network
      confidentialInstanceConfig: {immutable: true}
      hostname: {immutable: true}
      instanceEncryptionKey: {immutable: true}
      source*: {immutable: true}

  "*InstanceTemplate":
    fields:
      properties.networkInterfaces.network: *network

  InstanceGroupManager:
    updates:
      - {method: resize, args: {size: targetSize}}
    fields:
      baseInstanceName: {immutable: true}
      # The document marks it required, and a group that resize requests fill starts with none.
      targetSize: {default: 0}

  InstanceGroupManagerResizeRequest:
    name: ResizeRequest
    docs:
      guides:
        - {title: Creating resize requests, url: "https://cloud.google.com/compute/docs/instance-groups/create-resize-requests-mig"}
    beforeDelete: &cancel
      - {method: cancel, when: {field: state, is: [CREATING, ACCEPTED]}}

  RegionInstanceGroupManagerResizeRequest:
    name: RegionResizeRequest
    beforeDelete: *cancel

  MachineImage:
    fields:
      sourceInstance: {required: true}

  Network:
    fields:
      autoCreateSubnetworks: {immutable: true}
      description: {immutable: true}
      IPv4Range: {immutable: true}

  OrganizationSecurityPolicy:
    # Its path takes the number that the server gives it.
    assignedIn: id

  Reservation:
    docs:
      guides:
        - {title: Reserving zonal resources, url: "https://cloud.google.com/compute/docs/instances/reserving-zonal-resources"}
    updates:
      - {method: resize, args: {specificSkuCount: specificReservation.count}}
    fields:
      specificReservation.instanceProperties: {immutable: true}
      specificReservation.sourceInstanceTemplate: {immutable: true}
      specificReservationRequired: {immutable: true}

  Subnetwork:
    updates:
      - {method: expandIpCidrRange, args: {ipCidrRange: ipCidrRange}}
    fields:
      network: {<<: *network, required: true}

  # Disks live in it, though their names do not lie beneath.
  StoragePool:
    fields:
      deletionPolicy: {default: PREVENT}
