import * as gcp from "./out/typescript";

const step = Number(process.env.STEP);

const cache = new gcp.redis.Instance("cache", {
    instanceId: "cache",
    location: "us-central1",
    displayName: "Cache",
    tier: gcp.redis.InstanceTier.Basic,
    memorySizeGb: step === 1 ? 1 : 2,
    authEnabled: step === 1,
    redisConfigs: { "maxmemory-policy": "noeviction" },
    persistenceConfig: { persistenceMode: "RDB", rdbSnapshotPeriod: "SIX_HOURS" },
});
const events = new gcp.pubsub.Topic("events", { labels: { cache: cache.host } });
new gcp.pubsub.TopicIamMember("ada", { topic: events.name, role: "roles/pubsub.publisher", member: "user:ada@example.com" });

export const host = cache.host;
export const period = cache.persistenceConfig.apply((config) => config?.rdbSnapshotPeriod);
export const topic = events.id;

function importLegacy(): gcp.pubsub.Topic {
    const args = { name: "legacy", messageRetentionDuration: "600s" };
    return new gcp.pubsub.Topic("legacy", args, { import: "projects/demo/topics/legacy" });
}

export const retention = step === 3 ? gcp.pubsub.getTopicOutput({ name: importLegacy().name }).messageRetentionDuration : undefined;
