// Searches the report of the API depot for names as programs write them.
const assert = require("node:assert/strict");

const ofDisk = ["Disk.backup", "Disk.ipAddress", "Disk.key.rawKey"];
const addresses = ["Disk.ipAddress", "RegionDisk.ipAddress"];

const searches = {
  "RegionDisk.ip_address": ["RegionDisk.ipAddress"],
  ip_address: addresses,
  IpAddress: addresses,
  "depot.Disk": ofDisk,
  "new acme.depot.Disk(": ofDisk,
  "acme:depot/disk:Disk": ofDisk,
  NewDisk: ofDisk,
  'depot.NewDisk(ctx, "boot", nil)': ofDisk,
  DiskArgs: ofDisk,
  "depot.LookupDisk": ofDisk,
  listDisks: ofDisk,
  list_disks_output: ofDisk,
  ListDisksResult: ofDisk,
  "getDisk rawKey": ["Disk.key.rawKey"],
  DiskKeyArgs: ["Disk.key.rawKey"],
  "pulumi_acme.depot.outputs.RegionDiskKey.raw_key": ["RegionDisk.key.rawKey"],
  "acme.types.input.depot.DiskKey": ["Disk.key.rawKey"],
  "DiskBackupArgs.window_hours": ["Disk.backup"],
  WindowHours: ["Disk.backup", "RegionDisk.backup"],
  disk: ["DiskSet.disk"],
  "property-removed:depot.RegionDisk.backup": ["RegionDisk.backup"],
  "from pulumi_acme.depot import DiskKeyArgsDict": ["Disk.key.rawKey"],
  ToDiskKeyPtrOutputWithContext: ["Disk.key.rawKey"],
  AwaitableListDisksResult: ofDisk,
  "Depot.Disk": ofDisk,
  "Disk.backup[0].window_hours": ["Disk.backup"],
  kms_key: [],
  ipaddress: [],
  "DiskSet.ip_address": [],
  listDisk: [],
};

// These find the one addition, DiskSet.plan, or do not.
const newNames = {
  "DiskSet.plan.days": 1,
  "DiskSetPlanArgs.days": 1,
  "DiskSetPlanTier.HOT": 1,
  DiskSetPlanTierCold: 1,
  "DiskSet.name": 0,
  "Disk.plan": 0,
  "plan.name": 0,
};

module.exports = async ({ page, url }) => {
  await page.goto(url + "report.html");
  // A folded entry shows its first subject, and stands for them all.
  const shown = () =>
    page.locator("#breaking .item:visible").evaluateAll((items) =>
      items.flatMap((item) => [...item.querySelectorAll(item.querySelector(".members") ? ".members li:not([hidden]) .subject" : ".subject")]).map((subject) => subject.textContent),
    );
  for (const [query, want] of Object.entries(searches)) {
    await page.fill("input[name=text]", query);
    assert.deepEqual((await shown()).toSorted(), want.map((subject) => "depot." + subject), query);
    assert.equal(await page.textContent("#breaking .count"), String(want.length), query);
  }
  for (const [query, want] of Object.entries(newNames)) {
    await page.fill("input[name=text]", query);
    assert.equal(await page.textContent("#additive .count"), String(want), query);
  }

  // A part of a name finds nothing, and leads to the whole ones.
  await page.fill("input[name=text]", "RegionDisk.ip_a");
  await page.getByRole("button", { name: "RegionDisk.ip_address" }).click();
  assert.deepEqual(await shown(), ["depot.RegionDisk.ipAddress"]);

  await page.check("input[name=anyText]");
  await page.fill("input[name=text]", "ip_addr");
  assert.equal((await shown()).length, 2);
  await page.uncheck("input[name=anyText]");

  // The one change that matches is what the reader sees of its entry, with its own names and files.
  await page.fill("input[name=text]", "RegionDisk.ip_address");
  const entry = String(await page.locator("#breaking :is(.subject, dd):visible").allTextContents());
  assert.ok(entry.includes("depot.RegionDisk.IpAddress") && !entry.includes("depot.Disk"), entry);
  const files = await page.locator("#files .item:visible code").allTextContents();
  assert.deepEqual(await page.locator(".links a:visible").allTextContents(), files);
  assert.ok(files.includes("python/pulumi_acme/depot/region_disk.py") && files.every((path) => /region_?disk|types|outputs/i.test(path)), String(files));

  // A twin's change shows where its shape is declared.
  await page.fill("input[name=text]", "RegionDiskKeyArgs");
  await page.uncheck("input[value=files]");
  await page.locator("#breaking .item:visible .links").evaluate((links) => (links.open = true));
  await page.getByRole("link", { name: "python/pulumi_acme/depot/_inputs.py" }).click();
  assert.match(await page.locator("#files details[open] .removed:visible").allInnerTexts().then(String), /raw_key/);
  const isInView = () => page.locator(new URL(page.url()).hash).evaluate((place) => place.getBoundingClientRect().top < innerHeight);
  assert.ok(await isInView());

  // The address leads a colleague to the same place.
  const address = page.url();
  await page.goto("about:blank");
  await page.goto(address);
  await page.waitForSelector("#files details[open]");
  assert.ok(await isInView());
};
