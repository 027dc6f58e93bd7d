// Two reservations, as a user of Pulumi's gcp package has them. Only the template differs: the API
// keeps its machine under properties, and its tags and metadata under items.
import * as gcp from "./out/typescript";

new gcp.compute.Reservation("gce_reservation", {
    name: "gce-reservation",
    zone: "us-central1-a",
    specificReservation: {
        count: 1,
        instanceProperties: { minCpuPlatform: "Intel Cascade Lake", machineType: "n2-standard-2" },
    },
    enableEmergentMaintenance: true,
});

const template = new gcp.compute.InstanceTemplate("foobar", {
    name: "instance-template",
    properties: {
        machineType: "g2-standard-4",
        canIpForward: false,
        tags: { items: ["foo", "bar"] },
        disks: [{ initializeParams: { sourceImage: "projects/debian-cloud/global/images/family/debian-11" }, autoDelete: true, boot: true }],
        networkInterfaces: [{ network: "global/networks/default" }],
        scheduling: { preemptible: false, automaticRestart: true },
        metadata: { items: [{ key: "foo", value: "bar" }] },
        serviceAccounts: [{ scopes: ["https://www.googleapis.com/auth/userinfo.email"] }],
        labels: { my_label: "foobar" },
    },
});

new gcp.compute.Reservation("gce_reservation_sharing_policy", {
    name: "gce-reservation-sharing-policy",
    zone: "us-central1-b",
    specificReservation: { count: 2, sourceInstanceTemplate: template.selfLink },
    reservationSharingPolicy: { serviceShareType: "ALLOW_ALL" },
});
