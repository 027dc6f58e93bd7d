import com.pulumi.Context;
import com.pulumi.Pulumi;
import com.pulumi.core.Output;
import com.pulumi.gcp.pubsub.PubsubFunctions;
import com.pulumi.gcp.pubsub.Topic;
import com.pulumi.gcp.pubsub.TopicArgs;
import com.pulumi.gcp.pubsub.TopicIamMember;
import com.pulumi.gcp.pubsub.TopicIamMemberArgs;
import com.pulumi.gcp.pubsub.inputs.GetTopicArgs;
import com.pulumi.gcp.redis.Instance;
import com.pulumi.gcp.redis.InstanceArgs;
import com.pulumi.gcp.redis.enums.InstanceTier;
import com.pulumi.gcp.redis.inputs.InstancePersistenceConfigArgs;
import com.pulumi.resources.CustomResourceOptions;
import java.util.Map;

class App {
    public static void main(String[] args) {
        Pulumi.run(App::program);
    }

    static void program(Context ctx) {
        int step = Integer.parseInt(System.getenv("STEP"));

        var cache = new Instance("cache", InstanceArgs.builder()
            .instanceId("cache")
            .location("us-central1")
            .displayName("Cache")
            .tier(InstanceTier.Basic)
            .memorySizeGb(step == 1 ? 1 : 2)
            .authEnabled(step == 1)
            .redisConfigs(Map.of("maxmemory-policy", "noeviction"))
            .persistenceConfig(InstancePersistenceConfigArgs.builder()
                .persistenceMode("RDB")
                .rdbSnapshotPeriod("SIX_HOURS")
                .build())
            .build());
        Output<Map<String, String>> labels = cache.host().applyValue(host -> Map.of("cache", host));
        var events = new Topic("events", TopicArgs.builder().labels(labels).build());
        new TopicIamMember("ada", TopicIamMemberArgs.builder()
            .topic(events.name())
            .role("roles/pubsub.publisher")
            .member("user:ada@example.com")
            .build());

        ctx.export("host", cache.host());
        ctx.export("period", cache.persistenceConfig().applyValue(config -> config.get().rdbSnapshotPeriod().get()));
        ctx.export("topic", events.id());

        if (step == 3) {
            var legacy = new Topic("legacy",
                TopicArgs.builder().name("legacy").messageRetentionDuration("600s").build(),
                CustomResourceOptions.builder().importId("projects/demo/topics/legacy").build());
            var found = PubsubFunctions.getTopic(GetTopicArgs.builder().name(legacy.name()).build());
            ctx.export("retention", found.applyValue(topic -> topic.messageRetentionDuration()));
        }
    }
}
