// Searches the site of google-cloud. It checks the first hit of some queries, and prints where the
// hits of many more lead.
const assert = require("node:assert/strict");

const firstHits = {
  "compute instance": "compute/instance.html",
  "gcp.redis.Cluster": "redis/cluster.html",
  "gcp:storage/bucket:Bucket": "storage/bucket.html",
  "instance template": "compute/instanceTemplate.html",
  subnetwrok: "compute/subnetwork.html",
  "redis shard_count": "redis/cluster.html#Cluster.shardCount",
  "pubsub.LookupTopic": "pubsub/getTopic.html",
  "bucket UniformBucketLevelAcess": "storage/bucket.html#BucketIamConfiguration.uniformBucketLevelAccess",
};

module.exports = async ({ page, url }) => {
  await page.goto(url);
  await page.keyboard.press("/");
  const hits = async (query) => {
    await page.getByRole("combobox").fill(query);
    await page.locator("#results a").first().waitFor();
    return page.locator("#results a").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  };
  for (const [query, want] of Object.entries(firstHits)) assert.equal((await hits(query))[0], want, query);
  for (const module of ["dlp", "container", "compute", "aiplatform", "dialogflow", "apigee"]) {
    for (const letter of "aceimnpstv") console.log((await hits(`${module} ${letter}`)).join("\n"));
  }
  console.log((await hits("dlp crypto_key_name")).join("\n"));
};
