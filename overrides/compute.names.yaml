# What people call these resources, for the site's search.
version: 1
api: compute

resources:
  Instance: {knownAs: [VM, virtual machine, GCE instance]}
  InstanceGroupManager: {knownAs: [MIG, managed instance group]}
  RegionInstanceGroupManager: {knownAs: [regional MIG]}
  Network: {knownAs: [VPC, VPC network]}
  Subnetwork: {knownAs: [subnet, VPC subnet]}
  Firewall: {knownAs: [firewall rule, VPC firewall rule]}
  RouterNat: {knownAs: [Cloud NAT, NAT gateway]}
  Router: {knownAs: [Cloud Router]}
  Address: {knownAs: [static IP address]}
  Disk: {knownAs: [persistent disk]}
  SecurityPolicy: {knownAs: [Cloud Armor policy]}
  NetworkEndpointGroup: {knownAs: [NEG]}
  NetworkPeering: {knownAs: [VPC peering, gcp.compute.NetworkPeering, google_compute_network_peering]}
  VpnGateway: {knownAs: [HA VPN gateway]}
  ForwardingRule: {knownAs: [load balancer frontend]}
  BackendService: {knownAs: [load balancer backend]}
