// Reaches the files that come after those which the page lists at first.
const assert = require("node:assert/strict");

module.exports = async ({ page, url }) => {
  await page.goto(url + "report.html");
  await page.waitForSelector("#filters");
  const rows = page.locator("#files .item");
  const total = Number(await page.textContent("#files .count"));
  assert.ok(total > 110, String(total));
  assert.equal(await rows.count(), 100);

  const link = page.locator(".links a", { hasText: "typescript/depotf/" }).last();
  await page.locator("#breaking .links").last().evaluate((links) => (links.open = true));
  await link.click();
  assert.equal(await rows.count(), 101);
  assert.equal(await rows.last().locator("code").textContent(), await link.textContent());
  assert.ok(await rows.last().locator(".removed").first().isVisible());

  await page.getByRole("button", { name: `List all ${total} files` }).click();
  assert.deepEqual([await rows.count(), await page.isVisible("#more")], [total, false]);
};
