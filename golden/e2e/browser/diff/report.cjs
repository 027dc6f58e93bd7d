const assert = require("node:assert/strict");
const axe = require("axe-core");

module.exports = async ({ page, url }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url + "report.html");
  await page.waitForSelector("#filters");
  const shown = (section) => page.locator(`#${section} .item:visible`);
  const subjects = () => page.locator(".subject:visible").allTextContents();

  assert.match(await page.textContent("#verdict"), /^8 breaking, .* Next version: 2\.0\.0/);
  assert.equal(await shown("breaking").count(), 8);
  assert.equal((await subjects())[0], "lendinglib.Book.shelf");
  assert.match(await page.textContent(".fix"), /projects\.locations\.cards: \{name: Card, formerly: \[\]\}/);

  // With list-item, filtering a large report hangs the page.
  assert.equal(await shown("breaking").first().evaluate((item) => getComputedStyle(item).display), "block");

  // Prose is folded away, and markup in it stays text.
  assert.equal(await shown("docs").count(), 0);
  await page.click("#docs > summary");
  assert.match(await page.textContent("#docs ins"), /<\/script><img src=x>/);
  assert.equal(await page.locator("img").count(), 0);

  await page.uncheck("input[value=breaking]");
  assert.deepEqual([await shown("breaking").count(), await shown("additive").count()], [0, 6]);
  await page.check("input[value=breaking]");

  await page.selectOption("select[name=module]", "shop");
  assert.deepEqual(await subjects(), ["shop.Pass"]);
  assert.equal(await page.textContent("#breaking .count"), "1");
  const paths = await shown("files").locator("code").allTextContents();
  assert.ok(paths.length > 3 && paths.every((path) => path.includes("/shop/")), String(paths));
  await page.selectOption("select[name=module]", "");

  await page.selectOption("select[name=cause]", "override");
  assert.deepEqual(await subjects(), ["shop.Pass"]);
  assert.deepEqual(await shown("files").locator("code").allTextContents(), paths);

  // Every total is that of what is shown.
  const counts = (await shown("files").locator(".lines").allInnerTexts()).map((lines) => lines.match(/\d+/g).map(Number));
  const sum = (side) => counts.reduce((total, each) => total + each[side], 0);
  assert.equal(await page.innerText("#files > summary .lines"), `+${sum(0)} −${sum(1)}`);
  assert.equal(await page.textContent("#files .count"), String(paths.length));
  assert.match(await page.textContent("#shown"), new RegExp(`^Showing 1 of 16 changes and ${paths.length} of \\d+ files`));
  await page.selectOption("select[name=cause]", "");
  assert.equal(await page.textContent("#shown"), "");

  await page.fill("input[name=text]", "BookCoverCloth");
  assert.deepEqual(await subjects(), ["lendinglib.Book.cover"]);
  await page.fill("input[name=text]", "no such thing");
  assert.ok(await page.isVisible("#nothing"));

  // A file's counts are those of its diff.
  await page.fill("input[name=text]", "lendinglib/book.py");
  const file = shown("files");
  await file.locator("summary").click();
  await file.locator(".diff").waitFor();
  const lines = (await file.locator(".diff").innerText()).split("\n");
  const count = (mark) => lines.filter((line) => line.startsWith(mark)).length;
  assert.equal(await file.locator(".lines").innerText(), `+${count("+")} −${count("-")}`);
  assert.ok(lines.some((line) => line.startsWith("+") && line.includes("isbn13")));
  await page.fill("input[name=text]", "");

  // A renamed resource is found by what follows its old name, whether or not that changes.
  await page.fill("input[name=text]", "shop.Card.name");
  assert.deepEqual(await subjects(), ["shop.Pass"]);
  await page.fill("input[name=text]", "");

  // Every change links to a file.
  assert.deepEqual(await page.locator("p.links").allTextContents(), []);
  assert.equal(await page.locator("details.links").count(), await page.locator(".section:not(.files) .item").count());

  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate("axe.run()");
    assert.deepEqual(violations.map((v) => `${colorScheme} ${v.id}: ${v.nodes[0].html}`), []);
  }
  await page.setViewportSize({ width: 360, height: 700 });
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= 360"));
  assert.deepEqual(requests.filter((request) => !request.endsWith("favicon.ico")), [url + "report.html"]);

  const plain = await page.context().browser().newPage({ javaScriptEnabled: false });
  await plain.goto(url + "report.html");
  assert.deepEqual([await plain.locator("#breaking .item:visible").count(), await plain.isVisible("#filters")], [8, false]);
};
