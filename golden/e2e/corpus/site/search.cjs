// Searches the site of google-cloud. It checks the first hit of some queries, prints the score of
// others on one line, and then where the hits of many more lead.
const assert = require("node:assert/strict");
const fs = require("node:fs");

/** Reads the lines "query → first hit" of a file. */
const labelled = (name) =>
  fs
    .readFileSync(`${__dirname}/testdata/${name}`, "utf8")
    .split("\n")
    .map((line) => line.split(" → "))
    .filter((sides) => sides.length === 2);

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
  await page.getByText("Enter to open").waitFor();
  const hits = async (query) => {
    await page.getByRole("combobox").fill(query);
    const addresses = await page.locator("#results a").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
    return addresses.map((address) => address.replace(/\?as=\w+/, "")); // Which twin is meant does not change the place.
  };
  const misses = async (queries) => {
    const missed = [];
    for (const [query, want] of queries) if ((await hits(query))[0] !== want) missed.push(query);
    return missed;
  };
  assert.deepEqual(await misses([...Object.entries(firstHits), ...labelled("queries.txt")]), []);
  const heldOut = labelled("held-out.txt");
  const missed = await misses(heldOut);
  console.log(`${heldOut.length - missed.length} of ${heldOut.length} held-out queries; missed: ${missed.join("; ")}`);
  for (const module of ["dlp", "container", "compute", "aiplatform", "dialogflow", "apigee"]) {
    for (const letter of "aceimnpstv") console.log((await hits(`${module} ${letter}`)).join("\n"));
  }
  console.log((await hits("dlp crypto_key_name")).join("\n"));
};
