only: [docs, site/kiln/farm.html, site/kiln/index.html, site/kiln/members.js, site/search-0.js]
omit: [docs/kiln/cache.md, docs/kiln/getCache.md]
