// What users of Pulumi's Google package expect of these resources. It imports them file by file, to keep tsc quick.
import * as pulumi from "@pulumi/pulumi";
import { Reservation, ReservationArgs, ReservationState } from "./typescript/compute/reservation";
import { ResizeRequest } from "./typescript/compute/resizeRequest";
import { Cluster, ClusterArgs } from "./typescript/hypercomputecluster/cluster";
import * as redis from "./typescript/redis/cluster";
import { QueuedResource } from "./typescript/tpu/queuedResource";
import * as inputs from "./typescript/types/input/compute";
import * as outputs from "./typescript/types/output/compute";

const specificReservation: inputs.compute.ReservationSpecificReservation = { instanceProperties: { machineType: "n2-standard-2" } };
const args: Required<Pick<ReservationArgs, "deleteAfterDuration" | "deleteAtTime" | "deletionPolicy" | "description" | "enableEmergentMaintenance"
    | "name" | "project" | "reservationSharingPolicy" | "shareSettings" | "specificReservationRequired" | "zone">> = undefined!;
const reservation = new Reservation("r", { ...args, specificReservation });
const state: ReservationState = { commitment: "c", creationTimestamp: "t", kind: "k", linkedCommitments: ["c"], satisfiesPzs: true, selfLink: "l", status: "s" };
Reservation.isInstance(Reservation.get("r", reservation.id, state, { protect: true }));
const duration: pulumi.Output<outputs.compute.ReservationDeleteAfterDuration | undefined> = reservation.deleteAfterDuration;
const sure: [pulumi.Output<string>, pulumi.Output<string[]>, pulumi.Output<boolean>] = [reservation.selfLink, reservation.linkedCommitments, reservation.satisfiesPzs];

const clusterArgs: ClusterArgs = {
    clusterId: "c", location: "us-central1", project: "p", description: "d", deletionPolicy: "ABANDON", labels: { team: "a" },
    networkResources: { network1: { config: { newNetwork: { network: pulumi.output("n") } } } },
    computeResources: { compute1: { config: { newOnDemandInstances: { machineType: "n2-standard-2", zone: "us-central1-a" } } } },
    storageResources: {},
};
const cluster = new Cluster("c", clusterArgs);
const labels: pulumi.Output<{ [key: string]: string }>[] = [cluster.effectiveLabels, cluster.pulumiLabels];
const times: pulumi.Output<string>[] = [cluster.name, cluster.createTime, cluster.updateTime];
// @ts-expect-error: the server sets it
new Cluster("c", { ...clusterArgs, reconciling: true });

new ResizeRequest("r", { instanceGroupManager: "m", zone: "z", resizeBy: 1, requestedRunDuration: { seconds: "60" } });
new QueuedResource("q", { location: "l", tpu: { nodeSpecs: [] } });
new redis.Cluster("c", {
    location: "us-central1",
    shardCount: 3,
    pscConfigs: [{ network: "n" }],
    crossClusterReplicationConfig: { clusterRole: "SECONDARY", primaryCluster: { cluster: "c" } },
});
