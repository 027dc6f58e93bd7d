// Uses the site that withHistory generates, as a reader would.
const assert = require("node:assert/strict");
const { pathToFileURL } = require("node:url");
const axe = require("axe-core");

const text = (page, selector) => page.locator(selector).locator("visible=true").first().innerText();
const property = (anchor) => `[id="${anchor}"]`;

async function search(page, query) {
  await page.keyboard.press("/");
  await page.keyboard.insertText(query);
  await page.locator("#results a").first().waitFor();
}

async function languageSwitch(page, site) {
  await page.goto(site + "kiln/farm.html");
  for (const [language, name, type, example] of [
    ["TypeScript", "workerPools", "FarmWorkerPool[]", "new acme.kiln.Farm("],
    ["Go", "WorkerPools", "[]FarmWorkerPool", "kiln.NewFarm("],
    ["YAML", "workerPools", "list of FarmWorkerPool", "type: acme:kiln/farm:Farm"],
    ["Python", "worker_pools", "Sequence[FarmWorkerPoolArgs]", "import pulumi_acme"],
  ]) {
    await page.getByLabel(language, { exact: true }).check();
    assert.equal(await text(page, property("Farm.workerPools") + " > a"), name);
    assert.equal(await text(page, property("Farm.workerPools") + " > code"), type);
    assert.ok((await text(page, "pre")).includes(example), language);
    assert.ok((await text(page, property("Farm.idleTimeout") + " + dd")).includes(`unless ${name} can`), language);
  }
}

const checks = {
  async "the switch changes names, types, examples and prose, and is remembered"(page, site) {
    await languageSwitch(page, site);
    await page.goto(site + "kiln/farm.html#Farm.cache");
    const place = async () => Math.round((await page.locator(property("Farm.cache")).boundingBox()).y);
    const before = await place();
    await page.getByLabel("Go", { exact: true }).check();
    assert.ok(Math.abs((await place()) - before) <= 1, "the reader's place moved");
    await page.keyboard.press("ArrowLeft");
    await page.goto(site + "kiln/getFarm.html");
    assert.equal(await text(page, "h1"), "get_farm");
    assert.equal(await text(page, "#sidebar [aria-current]"), "get_farm");
    assert.ok(await page.getByLabel("Python").isChecked());
  },

  async "search takes any spelling, and a typo"(page, site) {
    await page.goto(site + "installation.html");
    await search(page, "kiln");
    for (const [query, want] of [
      ["farm", "kiln/farm.html"],
      ["fram", "kiln/farm.html"],
      ["NewFarm", "kiln/farm.html"],
      ["FarmArgs", "kiln/farm.html"],
      ["acme:kiln/cache:Cache", "kiln/cache.html"],
      ["LookupFarm", "kiln/getFarm.html"],
      ["get_farm_output", "kiln/getFarm.html"],
      ["max_workers", "kiln/farm.html#FarmWorkerPool.maxWorkers"],
      ["MaxWrokers", "kiln/farm.html#FarmWorkerPool.maxWorkers"],
      ["idle timeout", "kiln/farm.html#Farm.idleTimeout"],
      ["cache location", "kiln/cache.html#Cache.location"],
      ["FarmWorkerPoolArgs", "kiln/farm.html#FarmWorkerPool"],
      ["other.ci.BuildCluster", "kiln/farm.html"],
      ["other_ci_build_cluster", "kiln/farm.html"],
      ["BuildCluster", "kiln/farm.html"],
      ["scribbles", "scribbles/index.html"],
      ["other.ci.Cache", "kiln/cache.html"],
      ["other_ci_build_cluster.idle_timeout", "kiln/farm.html#Farm.idleTimeout"],
      ["farms", "kiln/farm.html"],
      ["cache", "kiln/cache.html"],
      ["default_labels", "provider-settings.html#Provider.defaultLabels"],
      ["acme:region", "provider-settings.html#Provider.region"],
      ["FarmTier", "kiln/farm.html#FarmTier"],
      ["RESILIENT", "kiln/farm.html#FarmTier.Resilient"],
      ["kiln.FarmTierResilient", "kiln/farm.html#FarmTier.Resilient"],
      ["worker_reserve.max_workers", "kiln/farm.html?as=FarmWorkerReserve#FarmWorkerPool.maxWorkers"],
      ["FarmWorkerReserveArgs", "kiln/farm.html?as=FarmWorkerReserve#FarmWorkerPool"],
      ["spot farm", "kiln/farm.html"],
      ["farm spot", "kiln/farm.html#FarmWorkerPool.spot"],
      ["scribbles.Note", "scribbles/memo.html"],
    ]) {
      await page.getByRole("combobox").fill(query);
      assert.equal(await page.locator("#results a").first().getAttribute("href"), want, query);
    }
    await page.keyboard.press("Escape");
    await page.keyboard.press("Control+k");
    await page.keyboard.insertText("name");
    await page.locator("#results a").first().waitFor();
    await page.keyboard.press("ArrowDown");
    assert.equal(await page.locator("#results [aria-selected=true]").getAttribute("id"), "result-1");
    await page.keyboard.insertText("zzzz");
    await page.getByText("Nothing matches.").waitFor();
    await page.keyboard.press("Escape");
    assert.ok(await page.locator("dialog").isHidden());
  },

  async "results are in the reader's language"(page, site) {
    await page.goto(site + "installation.html");
    for (const [language, query, want] of [
      ["Python", "maxWorkers", "max_workers kiln.Farm.worker_pools property"],
      ["Python", "FarmWorkerPool", "FarmWorkerPoolArgs kiln.Farm.worker_pools type"],
      ["Go", "get_farm", "LookupFarm kiln function"],
      ["Go", "get_note", "LookupNote scribbles former name"],
      ["TypeScript", "MaxWorkers", "maxWorkers kiln.Farm.workerPools property"],
    ]) {
      await page.getByLabel(language, { exact: true }).check();
      await search(page, query);
      assert.equal((await text(page, "#results a")).replaceAll("\n", " "), want);
      await page.keyboard.press("Escape");
    }
  },

  async "the overview's filter finds what the search does, and each filter says when nothing matches"(page, site) {
    await page.goto(site + "index.html");
    const cards = () => page.locator(".cards li > a").allInnerTexts();
    const nothing = page.getByText("Nothing matches.");
    await page.getByLabel("Filter modules").fill("other_ci_build_cluster");
    assert.equal(await page.locator("main .hits a").first().getAttribute("href"), "kiln/farm.html");
    assert.deepEqual([await cards(), await nothing.count()], [["kiln"], 0]);
    await page.getByLabel("Filter modules").fill("zzzz");
    assert.deepEqual([await cards(), await nothing.count()], [[], 1]);
    await page.getByLabel("Filter modules").fill("");
    assert.deepEqual([await cards(), await nothing.count()], [["kiln", "scribbles"], 0]);
    await page.goto(site + "changelog.html");
    await page.getByRole("searchbox").fill("zzzz");
    await nothing.waitFor();
  },

  async "Python has its classes' own names, and a filter's keys as they have to be typed"(page, site) {
    await page.goto(site + "kiln/farm.html");
    await page.getByLabel("Python").check();
    assert.equal(await text(page, property("Farm.usage") + " > code"), "outputs.FarmUsage");
    assert.equal(await text(page, property("FarmWorkerPool") + " h3"), "FarmWorkerPoolArgs");
    assert.match(await text(page, property("Farm.buildFilter") + " + dd"), / by idleTimeout or worker_pools\./);
    await page.getByLabel("TypeScript").check();
    assert.match(await text(page, property("Farm.buildFilter") + " + dd"), / by idleTimeout or worker_pools\./);
  },

  async "no spelling is written twice"(page, site) {
    await page.goto(site + "kiln/farm.html");
    assert.equal(await page.locator(property("Farm.cache")).textContent(), "cacheCache stringstr");
  },

  async "a deep link shows its property below the bar and the name of its type, even a folded one"(page, site) {
    const { width, height } = page.viewportSize();
    for (const size of [{ width: 360, height: 400 }, { width, height }]) {
      await page.setViewportSize(size);
      for (const [anchor, shown = anchor] of [
        ["Farm.maxBuilds"],
        ["FarmWorkerPool.spot"],
        ["FarmTier.Resilient"],
        ["FarmWorkerReserve", "FarmWorkerPool"],
        ["FarmWorkerReserve.spot", "FarmWorkerPool.spot"],
      ]) {
        await page.goto(site + "index.html");
        await page.goto(site + "kiln/farm.html#" + anchor);
        await page.locator(property(shown) + ":target").waitFor();
        const heading = page.locator(`section:has(${property(shown)}) h3`);
        const above = [".bar", heading].slice(0, 1 + (await heading.count())).map((each) => page.locator("body").locator(each));
        let edge = 0;
        for (const each of [...above, page.locator(property(shown))]) {
          const box = await each.boundingBox();
          assert.ok(box.y > edge - 2 && box.y < edge + 40, `${anchor}: ${each} is at ${box.y}, not ${edge}`);
          edge = box.y + box.height;
        }
      }
    }
    await page.goto(site + "kiln/cache.html#FarmWorkerReserve.spot");
    await page.waitForURL(site + "kiln/farm.html?as=FarmWorkerReserve#FarmWorkerPool.spot");
    await page.locator(property("Farm.cache") + " > a").click();
    await page.waitForURL(/#Farm\.cache$/);
  },

  async "a shared description takes the names of the twin that the reader came for, and leads back"(page, site) {
    const follow = async (selector, heading) => {
      await page.locator(selector).click();
      await page.locator(":target > h3").getByText(heading, { exact: true }).locator("visible=true").waitFor();
    };
    await page.goto(site + "kiln/farm.html");
    await page.getByLabel("Python").check();
    await follow(property("Farm.workerReserve") + " > code a", "FarmWorkerReserveArgs");
    assert.equal(await text(page, ":target > p"), "The type of Farm.worker_reserve. It shares this description with FarmWorkerPoolArgs.");
    assert.equal(await text(page, ":target > .use"), "Set with kiln.FarmWorkerReserveArgs or a dict");
    assert.equal(await page.locator(":target .added").count(), 0);
    assert.equal(await text(page, property("FarmWorkerPool.size") + " > code"), "FarmWorkerReserveSize");
    await follow(property("FarmWorkerPool.size") + " > code a", "FarmWorkerReserveSize");
    assert.equal(await text(page, ":target dt > code"), "FarmWorkerReserveSize.SMALL");
    await page.getByLabel("Go", { exact: true }).check();
    assert.equal(await text(page, ":target dt > code"), "FarmWorkerReserveSizeSmall");
    await page.getByRole("link", { name: "Farm.WorkerReserve.Size" }).click();
    await page.getByRole("link", { name: "Farm.WorkerReserve", exact: true }).click();
    await page.waitForURL(site + "kiln/farm.html#Farm.workerReserve");
    await page.goBack();
    await page.getByRole("heading", { name: "FarmWorkerReserve", exact: true }).waitFor();
    await follow(property("Farm.workerPools") + " > code a", "FarmWorkerPool");
    await page.goto(site + "kiln/farm.html?as=<b>Unknown#FarmWorkerPool");
    assert.equal(await text(page, ":target > h3"), "FarmWorkerPool");
    await page.getByLabel("TypeScript").check();
  },

  async "a lookup names its resource's properties, each with its anchor and a link to its description"(page, site) {
    await page.goto(site + "kiln/getFarm.html#result.workerPools");
    await page.getByLabel("Python").check();
    assert.equal(await text(page, ":target"), "worker_pools");
    await page.locator(":target a").click();
    await page.waitForURL(site + "kiln/farm.html#Farm.workerPools");
  },

  async "the scripts name an enum's constants and an object's classes, and highlight code"(page, site) {
    await page.goto(site + "kiln/farm.html");
    for (const [language, constant, use, string] of [
      ["Python", "FarmTier.RESILIENT", "Set with kiln.FarmWorkerPoolArgs or a dict", /^"\w+"$/],
      ["Go", "FarmTierResilient", "Set with kiln.FarmWorkerPoolArgs", /^"github/],
      ["TypeScript", "FarmTier.Resilient", "Set with acme.types.input.kiln.FarmWorkerPool", /^"@/],
    ]) {
      await page.getByLabel(language, { exact: true }).check();
      assert.equal(await text(page, property("FarmTier.Resilient") + " > code"), constant);
      assert.equal(await text(page, "#FarmWorkerPool > .aside"), use);
      assert.match(await text(page, "pre .s"), string);
    }
  },

  async "the scripts spell any type"(page, site) {
    const code = "map of list of (integer | list of <a href=#A class=o>A</a> | string <small>date</small>) | asset or archive";
    const formatted = "map of list of string <small>int64</small>";
    const body = `<link rel=stylesheet href=site.css><body><script src=site.js></script><main><dl class=properties><dt id=B.c>c <code>${code}</code>
      <dt id=B.d>d <code>${formatted}</code>`;
    await page.route(site + "types.html", (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(site + "types.html");
    for (const [language, want] of Object.entries({
      Python: "Mapping[str, Sequence[int | Sequence[outputs.A] | str date]] | pulumi.Asset | pulumi.Archive",
      YAML: "map of list of (integer | list of A | string date) | asset or archive",
      TypeScript: "Record<string, (number | A[] | string date)[]> | Asset | Archive",
    })) {
      await page.getByLabel(language, { exact: true }).check();
      assert.equal(await text(page, "dt > code"), want);
    }
    assert.equal(await text(page, property("B.d") + " > code"), "Record<string, string[]> int64");
  },

  async "a copy button copies the example"(page, site) {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto(site + "kiln/farm.html");
    await page.getByRole("button", { name: "Copy" }).first().click();
    await page.getByText("Copied").waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await text(page, "pre"));
  },

  async "earlier releases give marks and a changelog"(page, site) {
    await page.goto(site + "kiln/farm.html");
    assert.equal(await text(page, property("FarmWorkerPool.spot") + " .added"), "added in 1.1.0");
    assert.equal(await text(page, property("FarmTier.Resilient") + " .added"), "added in 1.2.0");
    assert.equal(await page.locator(".added").count(), 2);
    await page.getByRole("link", { name: "Changelog" }).click();
    await page.waitForURL(site + "changelog.html");
    assert.deepEqual(await page.locator("h2").allInnerTexts(), ["1.2.0", "1.1.0"]);
    assert.match(await text(page, ".changes"), /breaking\s+kiln\.Farm\.colour is removed/);
    await page.getByRole("searchbox").fill("Farm.worker_pools spot");
    await page.locator(".changes a:visible").first().click();
    await page.waitForURL(site + "kiln/farm.html#FarmWorkerPool.spot");
  },

  async "the changelog is in the reader's language, and names the lookups that come with a change"(page, site) {
    await page.goto(site + "changelog.html");
    await page.getByLabel("Python").check();
    const lines = (await page.locator(".changes li > mark + span").allInnerTexts()).map((line) => line.replace("\n", " "));
    assert.ok(lines.includes("kiln.Farm.worker_pools.spot is a new input With get_farm"), lines.join("\n"));
    assert.ok(lines.includes("kiln.Store is a new resource With get_store"), lines.join("\n"));
    await page.getByRole("link", { name: "get_farm" }).last().click();
    await page.waitForURL(site + "kiln/getFarm.html");
    assert.match(await text(page, "#history ~ ul:last-child"), /kiln\.Farm\.worker_pools\.spot/);
    await page.getByLabel("TypeScript").check();
  },

  async "a renamed resource keeps its marks and its history, and so do its lookups"(page, site) {
    for (const name of ["cache", "getCache"]) {
      await page.goto(site + `kiln/${name}.html`);
      assert.equal(await text(page, ".token .added"), "added in 1.1.0");
      assert.deepEqual(await page.locator("#history ~ h3").allInnerTexts(), ["1.2.0", "1.1.0"]);
    }
    await page.getByRole("link", { name: "kiln.Store" }).click();
    await page.waitForURL(site + "kiln/cache.html");
  },

  async "prose shows as typed, and nothing in it runs"(page, site) {
    for (const name of ["index", "changelog", "scribbles/index", "scribbles/note", "scribbles/memo"]) {
      await page.goto(site + name + ".html");
      assert.equal(await page.locator("main :is(script, img, [onerror], [onmouseover], [href^=javascript])").count(), 0, name);
      assert.equal(await page.evaluate("window.injected"), undefined, name);
    }
    await page.locator(".fold summary").click();
    const shown = await text(page, "main");
    for (const typed of [
      "projects/*/locations/*/notes/* and */ more text",
      "Use <project>/<note> & keep a|b, snake_case_word and x*y*z; <b>bold</b> is shown as typed.",
      "Keeps {{ .Name }}, ${HOME}, %s and {{% note %}} as typed.",
      "C:\\users\\xavier\\N or \\d+\\W, ending in \\",
      'Use ink for */ and "quoted" cases.',
      '<img src=x onerror="window.injected = true">',
    ]) {
      assert.ok(shown.includes(typed), typed);
    }
    assert.equal(await page.locator("main em").count(), 0);
    assert.equal(await text(page, property("Memo.old") + " mark"), "deprecated");
    assert.equal(await page.getByRole("link", { name: "the guide" }).getAttribute("href"), "https://docs.example.invalid/scribbles/guide");
  },

  async "axe finds nothing serious, in light or dark"(page, site) {
    const audit = async () => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run({ preload: false })");
      const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      assert.deepEqual(grave.map(({ id, nodes }) => `${page.url()}: ${id}: ${nodes[0].html}`), []);
    };
    for (const name of ["index", "changelog", "kiln/index", "kiln/farm"]) {
      await page.goto(site + name + ".html");
      await audit();
    }
    await page.locator(".theme").click();
    await page.reload();
    assert.equal(await page.evaluate("getComputedStyle(document.body).backgroundColor"), "rgb(17, 19, 24)");
    await audit();
    await search(page, "farm");
    await audit();
  },

  async "a phone needs no sideways scrolling, and has buttons for the sidebar and to close the search"(page, site) {
    await page.setViewportSize({ width: 360, height: 700 });
    for (const name of ["index", "changelog", "kiln/index", "kiln/farm"]) {
      await page.goto(site + name + ".html");
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360, name);
    }
    await page.getByTitle("Search").click();
    await page.getByLabel("Close the search").click();
    assert.ok(await page.locator("dialog").isHidden());
    assert.ok(await page.locator("#sidebar").isHidden());
    await page.getByLabel("Menu").click();
    await page.locator("#sidebar").getByRole("link", { name: "Cache", exact: true }).click();
    await page.waitForURL(site + "kiln/cache.html");
  },

  async "the site works from a folder"(page, _, folder) {
    await page.goto(folder + "kiln/cache.html");
    await search(page, "busy_workers");
    await page.keyboard.press("Enter");
    await page.waitForURL(folder + "kiln/farm.html#FarmUsage.busyWorkers");
  },

  async "without scripts a page has YAML's names and types, and the code of every language"(page, site) {
    const context = await page.context().browser().newContext({ javaScriptEnabled: false });
    const plain = await context.newPage();
    await plain.goto(site + "index.html");
    assert.ok(await plain.getByRole("searchbox").isHidden());
    for (const name of ["kiln", "Farm"]) await plain.getByRole("link", { name, exact: true }).click();
    assert.match(await text(plain, property("Farm.workerPools")), /^workerPools\s+list of FarmWorkerPool/);
    const shown = await text(plain, "main");
    for (const example of ["new acme.kiln.Farm(", "import pulumi_acme", "kiln.NewFarm(", "type: acme:kiln/farm:Farm"]) {
      assert.ok(shown.includes(example), example);
    }
    await context.close();
  },
};

module.exports = async ({ page, url, args: [folder] }) => {
  page.setDefaultTimeout(20_000);
  for (const [name, check] of Object.entries(checks)) {
    await check(page, url + "site/", pathToFileURL(folder).href + "/").catch((cause) => {
      throw new Error(name, { cause });
    });
  }
};
