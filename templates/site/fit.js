// How the words of a query, taken together, fit one entry.
"use strict";

/** Shares out the terms of one query between an entry's name and the way to it. */
// oxlint-disable-next-line no-unused-vars -- match.js uses it
class Fitter {
  /** The place that #around is for. @type {Place | undefined} */ #place;
  /** How well each term fits the way to it. */ #around;
  /** Whether some term fits each form. */ #touched;
  #optional;

  /**
   * @param {Term[]} terms
   * @param {Set<string>} optional
   * @param {number} forms how many there are
   */
  constructor(terms, optional, forms) {
    this.terms = terms;
    const needed = terms.some(({ text }) => !optional.has(text));
    this.#optional = terms.map(({ text }) => needed && optional.has(text));
    this.#around = new Float32Array(terms.length);
    this.#touched = new Uint8Array(forms);
    for (const { quality } of terms) for (let id = 0; id < forms; id++) if (quality[id] > 0) this.#touched[id] = 1;
  }

  /** @param {Place} place */
  #enter(place) {
    if (place === this.#place) return;
    this.#place = place;
    for (let t = 0; t < this.terms.length; t++) {
      const { quality, share } = this.terms[t];
      let best = 0;
      for (let /** @type {Way | undefined} */ way = place.way; way; way = way.outer) {
        for (const { id } of way.forms) best = Math.max(best, quality[id] * (0.85 + 0.15 * share[id]));
      }
      this.#around[t] = best;
    }
  }

  /**
   * Reports whether the first few terms all fit the way to a place.
   * @param {Place} place
   * @param {number} count
   */
  leadTo(place, count) {
    this.#enter(place);
    return this.#optional.every((optional, t) => t >= count || optional || this.#around[t] > 0);
  }

  /**
   * Reports whether the query is a word of a property's or a value's name, and then the whole name of its page.
   * That is how people tell which they mean: "spark cluster".
   * @param {Form} form
   * @param {Place} page
   */
  describes(form, page) {
    const [first, last] = this.terms;
    if (this.terms.length !== 2 || first.quality[form.id] < 1) return false;
    const { id } = page.entries[0].forms[0];
    return last.quality[id] === 1 && last.share[id] === 1;
  }

  /**
   * Rates an entry up to 100, by how well the terms fit and how much of its name they spell. That is
   * zero unless each term fits the name or the way to it.
   * @param {Form} form
   * @param {Place} place
   */
  fit({ id }, place) {
    if (this.#touched[id] === 0) return 0;
    this.#enter(place);
    let total = 0;
    let counted = 0;
    let covered = 0;
    let found = false;
    for (let t = this.terms.length - 1; t >= 0; t--) {
      const quality = this.terms[t].quality[id];
      const share = this.terms[t].share[id];
      const bar = this.#optional[t] ? 1 : covered > 0 ? 0.8 * this.#around[t] : 0;
      if (quality > 0 && quality >= bar && covered + share < 1.001) {
        total += quality;
        covered += share;
        found ||= !this.#optional[t];
      } else if (this.#optional[t]) {
        continue;
      } else if (this.#around[t] > 0) {
        // The last term is what the reader is after, and the others say where.
        total += this.#around[t] * (counted === 0 ? 0.6 : 1);
      } else {
        return 0;
      }
      counted++;
    }
    // A word or two will do for a page. Properties are so many that the rest of the name counts for more.
    const rest = place.anchor === "" ? 35 : 45;
    return found ? (total / counted) * (100 - rest * (1 - covered)) : 0;
  }
}
