// Loads the search index and its code when they are first needed.
"use strict";

/** @type {Promise<SearchIndex> | undefined} */
let loadingIndex;

/** Returns the index. After a failure, the next call tries again. */
// oxlint-disable-next-line no-unused-vars -- search.js and anchors.js use it
function loadIndex() {
  /** Runs a script, which unlike fetch also works from a folder. @param {string} file */
  const run = (file) =>
    new Promise((resolve, reject) => {
      const script = element("script", { src: here.root + file });
      script.onload = resolve;
      script.onerror = reject;
      document.head.append(script);
    });

  const load = async () => {
    const shards = Array.from({ length: siteData.about.shards }, (_, i) => `search-${i}.js`);
    const code = typeof SearchIndex === "undefined" ? ["match.js"] : [];
    await Promise.all([...code, "search-package.js", ...shards].map(run));
    const index = new SearchIndex(new Entries(siteData.about.package, siteData.whole ?? { settings: [], named: {} }, siteData.shards.flat()));
    // The first search is the slowest, so make it before the reader does.
    index.find("warm e", here.module, 1);
    return index;
  };

  return (loadingIndex ??= load().catch((error) => {
    loadingIndex = undefined;
    throw error;
  }));
}
