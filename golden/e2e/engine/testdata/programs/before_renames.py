import pulumi_gcp as gcp

events = gcp.pubsub.Topic("events")
gcp.pubsub.TopicIamMember("ada", topic=events.name, role="roles/pubsub.publisher", member="user:ada@example.com")
gcp.redis.Instance(
    "cache",
    location="us-central1",
    tier="BASIC",
    memory_size_gb=1,
    persistence_config={"rdb_snapshot_period": "SIX_HOURS"},
)
