import pulumi
import pulumi_gcp as gcp

events = gcp.messaging.Topic("events")
gcp.messaging.TopicIamMember("ada", topic=events.name, role="roles/pubsub.publisher", member="user:ada@example.com")
cache = gcp.redis.Cache(
    "cache",
    location="us-central1",
    tier="BASIC",
    size_gb=1,
    persistence_config={"period": "SIX_HOURS"},
)

pulumi.export("size", cache.size_gb)
pulumi.export("period", cache.persistence_config.period)
