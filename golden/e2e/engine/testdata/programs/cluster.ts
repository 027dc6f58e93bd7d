// A Slurm cluster, as a user of Pulumi's gcp package has it, but that the API's maps are maps.
import * as gcp from "./out/typescript";

const bootDisk = { sizeGb: "100", type: "pd-balanced" };

new gcp.hypercomputecluster.Cluster("cluster", {
    clusterId: "mycluster1",
    location: "us-central1",
    deletionPolicy: "DELETE",
    description: "A cluster with one node.",
    networkResources: {
        network1: { config: { newNetwork: { description: "Network one", network: "projects/demo/global/networks/cluster-net1" } } },
    },
    computeResources: {
        compute1: { config: { newOnDemandInstances: { machineType: "n2-standard-2", zone: "us-central1-a" } } },
    },
    orchestrator: {
        slurm: {
            loginNodes: { machineType: "n2-standard-2", count: "1", zone: "us-central1-a", bootDisk },
            nodeSets: [{ id: "nodeset1", computeId: "compute1", staticNodeCount: "1", computeInstance: { bootDisk } }],
            partitions: [{ id: "partition1", nodeSetIds: ["nodeset1"] }],
            defaultPartition: "partition1",
        },
    },
});
