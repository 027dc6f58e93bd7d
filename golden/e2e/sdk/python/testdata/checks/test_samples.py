"""Five real resources have what programs written for pulumi-gcp use."""

import inspect
import unittest

from engine import Engine, value
from pulumi_acme import compute, hypercomputecluster, redis, tpu


class Samples(unittest.TestCase):
    def assert_surface(self, module, name, inputs, outputs):
        resource = getattr(module, name)
        settable = set(inspect.signature(getattr(module, name + "Args")).parameters)
        self.assertLessEqual(set(inputs.split()), settable)
        self.assertFalse(set(outputs.split()) & settable)
        for field in (inputs + " " + outputs).split():
            self.assertIsInstance(getattr(resource, field), property)
            self.assertIn(field, inspect.signature(resource.get).parameters)
        for section in "[API documentation](https://", "## Import", "$ pulumi import acme:":
            self.assertIn(section, resource.__doc__)

    def test_resize_request(self):
        self.assert_surface(
            compute,
            "ResizeRequest",
            inputs="description instance_group_manager name project requested_run_duration resize_by zone",
            outputs="creation_timestamp state status",
        )
        engine = Engine()
        request = compute.ResizeRequest(
            "r",
            instance_group_manager="m",
            zone="z",
            resize_by=2,
            requested_run_duration={"seconds": "14400", "nanos": 0},
        )
        self.assertEqual(engine.request(request).type, "acme:compute/resizeRequest:ResizeRequest")
        self.assertEqual(engine.sent(request)["requestedRunDuration"], {"seconds": "14400", "nanos": 0})
        self.assertIsInstance(value(request.requested_run_duration), compute.outputs.ResizeRequestRequestedRunDuration)

    def test_reservation(self):
        self.assert_surface(
            compute,
            "Reservation",
            inputs="""delete_after_duration delete_at_time deletion_policy description enable_emergent_maintenance name project
                reservation_sharing_policy share_settings specific_reservation specific_reservation_required zone""",
            outputs="commitment creation_timestamp kind linked_commitments resource_status satisfies_pzs self_link status",
        )

    def test_hypercompute_cluster(self):
        self.assert_surface(
            hypercomputecluster,
            "Cluster",
            inputs="""cluster_id compute_resources deletion_policy description labels location network_resources orchestrator
                project storage_resources""",
            outputs="create_time effective_labels name pulumi_labels reconciling update_time",
        )

    def test_redis_cluster(self):
        self.assert_surface(redis, "Cluster", inputs="cross_cluster_replication_config", outputs="discovery_endpoints")
        engine = Engine()
        config = redis.ClusterCrossClusterReplicationConfigArgs(
            cluster_role="PRIMARY", secondary_clusters=[{"cluster": "other"}]
        )
        cluster = redis.Cluster("c", location="l", cross_cluster_replication_config=config)
        self.assertEqual(
            engine.sent(cluster)["crossClusterReplicationConfig"],
            {"clusterRole": "PRIMARY", "secondaryClusters": [{"cluster": "other"}]},
        )
        secondary = value(cluster.cross_cluster_replication_config).secondary_clusters[0]
        self.assertIsInstance(secondary, redis.outputs.ClusterCrossClusterReplicationConfigSecondaryCluster)
        for role in (
            "ClusterCrossClusterReplicationConfigArgs.cluster_role",
            "ClusterCrossClusterReplicationConfigPrimaryClusterArgs.cluster",
        ):
            cls, field = role.split(".")
            self.assertNotIn("(Output)", getattr(getattr(redis, cls), field).__doc__)
        self.assertIn("Possible values are: `", type(config).cluster_role.__doc__)

    def test_queued_resource(self):
        self.assert_surface(tpu, "QueuedResource", inputs="project tpu", outputs="create_time")
        self.assertLessEqual({"node", "parent", "node_id"}, set(tpu.QueuedResourceTpuNodeSpecArgsDict.__annotations__))
        node = inspect.signature(tpu.QueuedResourceTpuNodeSpecNodeArgs).parameters
        self.assertLessEqual({"runtime_version", "accelerator_type", "description"}, set(node))
