// Loads the search index and its code when they are first needed.
/* oxlint-disable no-unused-vars -- search.js and twins.js use these */
"use strict";

/** @type {Map<string, Promise<unknown>>} */
const scriptsRun = new Map();

/**
 * Runs a script once, which unlike fetch also works from a folder. After a failure, the next call tries again.
 * @param {string} file
 */
function runScript(file) {
  const start = () =>
    new Promise((resolve, reject) => {
      const script = element("script", { src: here.root + file });
      script.onload = resolve;
      script.onerror = () => {
        scriptsRun.delete(file);
        reject(new Error(file + " could not be loaded"));
      };
      document.head.append(script);
    });
  if (!scriptsRun.has(file)) scriptsRun.set(file, start());
  return scriptsRun.get(file);
}

/** @type {SearchIndex | undefined} */
let searchIndex;

/** Returns the index of the whole package. */
async function loadIndex() {
  const shards = siteData.about.shards.map((_, i) => `search-${i}.js`);
  await Promise.all(["match.js", "search-package.js", ...shards].map(runScript));
  if (!searchIndex) {
    searchIndex = new SearchIndex(new Entries(siteData.about.package, siteData.whole, siteData.shards.flat()));
    // The first search is the slowest, so make it before the reader does.
    searchIndex.find("warm e", here.module, 1);
  }
  return searchIndex;
}

/** Returns the nested types of the page's module, for which one shard is enough. */
async function loadTypes() {
  const shard = siteData.about.shards.findIndex((modules) => modules.includes(here.module));
  if (shard < 0) return [];
  await Promise.all(["match.js", `search-${shard}.js`].map(runScript));
  const modules = siteData.shards[shard].filter(({ name }) => name === here.module);
  return new Entries(siteData.about.package, siteData.whole, modules).types.flat();
}
