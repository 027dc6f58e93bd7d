// Starts Chromium for harness.Browse and hands one page to a test's script.
const assert = require("node:assert/strict");
const { chromium } = require("playwright-core");

const [executablePath, script, url, ...args] = process.argv.slice(2);

async function main() {
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
  try {
    const page = await browser.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await page.route(
      (target) => target.protocol !== "file:" && !target.href.startsWith(url),
      (route) => {
        faults.push(`asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    await require(script)({ page, url, args });
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}

main().catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
