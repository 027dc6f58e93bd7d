// Types some queries a key at a time, and prints what they cost as JSON.
const queries = ["compute instance template", "shard_cuont", "storage.Bucket uniform access", "a e i o"];

module.exports = async ({ page, url }) => {
  await page.goto(url + "installation.html");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  const cost = async (action) => {
    const before = await busy();
    await action();
    await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
    return (await busy()) - before;
  };

  const load = await cost(async () => {
    await page.keyboard.press("/");
    await page.getByText("Enter to open").waitFor();
  });
  const costs = [];
  for (const query of queries) {
    await page.keyboard.press("Control+a");
    for (const key of query) costs.push(await cost(() => page.keyboard.insertText(key)));
  }
  costs.sort((a, b) => a - b);
  console.log(JSON.stringify({ "load-ms": load, "median-key-ms": costs[costs.length >> 1], "slowest-key-ms": costs.at(-1) }));
};
