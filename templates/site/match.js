// Ranks the entries for a query. Nothing here touches the page.
//
// A large package has some hundred thousand properties but far fewer names. So each word of a query
// is rated against each distinct name once, and an entry then only adds up the ratings of its names.
"use strict";

/** @typedef {{ kind: string, module: string, href: string, name: Spellings, trail: Spellings[], knownAs: string }} Hit */

/** @typedef {{ place: Place, name: Name, score: number, knownAs: string }} Match */

/** What a query adds to a score by being another tool's name whole, or a name of several words just as it is spelled. */
const bonuses = { knownAs: 30, spelling: 8 };

/** How a resource fits a query that describes it by a word from within it, which is less than by its own names. */
const describedFit = 68;

// oxlint-disable-next-line no-unused-vars -- load.js uses it
class SearchIndex {
  #entries;
  /** The latest terms, since a key changes only one. @type {Map<string, Term>} */ #terms = new Map();

  /** @param {Entries} entries */
  constructor(entries) {
    this.#entries = entries;
  }

  /**
   * Returns the best entries for a query, which may be a pasted token or line of code.
   * @param {string} query
   * @param {string} near the module that the reader is in
   * @param {number} most
   * @returns {Hit[]}
   */
  find(query, near, most) {
    const text = query.trim().replace(/(:\w+)\/\w+:/, "$1:"); // A token has its name twice.
    const words = wordsOf(text).slice(-16).map((word) => word.toLowerCase());
    const terms = words.map((word) => this.#terms.get(word) ?? new Term(word, this.#entries.forms));
    this.#terms = new Map(terms.map((term) => [term.text, term]));
    const fitter = new Fitter(terms, this.#entries.optional, this.#entries.forms.length);
    const ranking = new Ranking(most, near);
    const typed = text.toLowerCase();
    for (const place of this.#entries.places) {
      for (const name of place.entries) {
        for (const form of name.forms) {
          const fit = fitter.fit(form, place);
          if (fit === 0) continue;
          let score = fit + place.weight;
          if (form.knownAs) score += form.knownAs.toLowerCase() === typed ? bonuses.knownAs : -1;
          if (words.length > 1 && name.spellings.includes(text)) score += bonuses.spelling;
          ranking.offer(place, name, score, form.knownAs);
          const { page } = place;
          if (page?.kind === "resource" && fitter.describes(form, page)) ranking.offer(page, page.entries[0], page.weight + describedFit, "");
        }
      }
    }
    for (const { place, page, type, kind, python } of this.#findTypes(text, fitter)) {
      /** @type {Name} */
      const name = { spellings: [type, pythonClass({ type, kind, python }), type], anchor: "", forms: [] };
      ranking.offer({ ...place, kind: kind === "e" ? "enum" : "type" }, name, 100 + weights.type + standing(page) / 2, "");
    }
    return ranking.hits();
  }

  /**
   * Returns the types that the query's last identifier names, with or without what a language puts after.
   * @param {string} query
   * @param {Fitter} fitter
   */
  #findTypes(query, fitter) {
    const words = wordsOf(query.match(/[\p{L}\p{N}]+(?=[^\p{L}\p{N}]*$)/u)?.[0] ?? "").map((word) => word.toLowerCase());
    const before = fitter.terms.length - words.length;
    for (;;) {
      const wanted = words.join("");
      const found = (this.#entries.types[wanted.length] ?? []).filter(({ type, place }) => type.toLowerCase() === wanted && fitter.leadTo(place, before));
      if (found.length > 0 || !this.#entries.optional.has(words.pop() ?? "")) return found;
    }
  }
}

/** The best matches so far, each once however many ways lead to it. */
class Ranking {
  /** @type {Match[]} */ #best = [];

  /**
   * @param {number} most
   * @param {string} near
   */
  constructor(most, near) {
    this.most = most;
    this.near = near;
  }

  /**
   * @param {Place} place
   * @param {Name} name
   * @param {number} score
   * @param {string} knownAs
   */
  offer(place, name, score, knownAs) {
    const best = this.#best;
    if (this.near !== "" && place.module === this.near) score += 10;
    if (best.length === this.most && score <= best[this.most - 1].score) return;
    const twin = best.findIndex((other) => other.name === name && other.place.anchor === place.anchor && other.place.file === place.file);
    if (twin >= 0 && best[twin].score >= score) return;
    if (twin >= 0) best.splice(twin, 1);
    best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { place, name, score, knownAs });
    best.length = Math.min(best.length, this.most);
  }

  /** @returns {Hit[]} */
  hits() {
    return this.#best.map(({ place, name, knownAs }) => ({
      kind: place.kind,
      module: place.module,
      knownAs,
      href: addressOf(place, name.anchor),
      name: name.spellings,
      trail: trailOf(place.way),
    }));
  }
}
