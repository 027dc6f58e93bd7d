# Breaking changes that the next release may make. `discogen diff` prints the id of each:
#
#   accepted:
#     - id: property-removed:redis.Cluster.zone
#       reason: The API no longer has it.
version: 1
accepted:
  - id: property-removed:compute.ReservationSlot.resource
    reason: It was the wrapper in which get answers. Its fields are now the resource's own outputs, which were always empty.
  - id: type-renamed:compute.listReservationSlots.physicalTopology/type
    reason: The items now have the types of the resource ReservationSlot.
  - id: type-renamed:compute.listReservationSlots.shareSettings/type
    reason: The items now have the types of the resource ReservationSlot.
  - id: type-renamed:compute.listReservationSlots.state/type
    reason: The items now have the types of the resource ReservationSlot.
  - id: type-renamed:compute.listReservationSlots.status/type
    reason: The items now have the types of the resource ReservationSlot.
