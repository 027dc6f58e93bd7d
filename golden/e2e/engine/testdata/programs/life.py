import os

import pulumi
import pulumi_gcp as gcp

step = int(os.environ["STEP"])

cache = gcp.redis.Instance(
    "cache",
    instance_id="cache",
    location="us-central1",
    display_name="Cache",
    tier=gcp.redis.InstanceTier.BASIC,
    memory_size_gb=1 if step == 1 else 2,
    auth_enabled=step == 1,
    redis_configs={"maxmemory-policy": "noeviction"},
    persistence_config={"persistence_mode": "RDB", "rdb_snapshot_period": "SIX_HOURS"},
)
events = gcp.pubsub.Topic("events", labels={"cache": cache.host})
gcp.pubsub.TopicIamMember("ada", topic=events.name, role="roles/pubsub.publisher", member="user:ada@example.com")

pulumi.export("host", cache.host)
pulumi.export("period", cache.persistence_config.rdb_snapshot_period)
pulumi.export("topic", events.id)

if step == 3:
    legacy = gcp.pubsub.Topic(
        "legacy",
        name="legacy",
        message_retention_duration="600s",
        opts=pulumi.ResourceOptions(import_="projects/demo/topics/legacy"),
    )
    pulumi.export("retention", gcp.pubsub.get_topic_output(name=legacy.name).message_retention_duration)
