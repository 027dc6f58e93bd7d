// How a word of a query fits a name. Nothing here knows of the index or the page.
"use strict";

/** Cuts text in any language's style into its words. Digits stay with the letters before them. @param {string} text */
function wordsOf(text) {
  return text.match(/\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})\p{N}*|\p{Lu}?\p{Ll}+\p{N}*|[\p{L}\p{N}]+/gu) ?? [];
}

/** One way to write a name. */
// oxlint-disable-next-line no-unused-vars -- entries.js uses it
class Form {
  /**
   * @param {string} text
   * @param {number} id its place in a term's tables
   * @param {string} knownAs the whole of another tool's name, if this is one
   */
  constructor(text, id, knownAs) {
    this.id = id;
    this.knownAs = knownAs;
    this.folded = "";
    /** Where each word starts, and the last one ends. */
    this.edges = [0];
    for (const word of wordsOf(text)) this.edges.push((this.folded += word.toLowerCase()).length);
  }
}

/** A word of a query, with how it fits every form. */
// oxlint-disable-next-line no-unused-vars -- match.js uses it
class Term {
  /**
   * @param {string} text in lower case
   * @param {Form[]} forms
   */
  constructor(text, forms) {
    this.text = text;
    /** From 0 to 1, by form. */
    this.quality = new Float32Array(forms.length);
    /** How much of the form's letters it accounts for. */
    this.share = new Float32Array(forms.length);
    const numbers = otherNumbers(text);
    for (const form of forms) this.#rate(form, numbers);
  }

  /**
   * @param {Form} form
   * @param {string[]} numbers the term as a singular or a plural
   */
  #rate(form, numbers) {
    const { folded, edges } = form;
    const { text } = this;
    for (let word = 0; word < edges.length - 1; word++) {
      const start = edges[word];
      if (folded.charCodeAt(start) !== text.charCodeAt(0)) continue;
      const other = numbers.find((each) => folded.startsWith(each, start) && edges.includes(start + each.length));
      if (other) this.#offer(form, 0.93, other.length);
      const begins = folded.startsWith(text, start);
      const length = begins ? text.length : slip(text, folded, start);
      if (length === 0) continue;
      const end = edges.find((edge) => edge >= start + length) ?? 0;
      const part = length / (end - start);
      if (begins) this.#offer(form, part === 1 ? 1 : 0.55 + 0.25 * part, length);
      else this.#offer(form, part === 1 ? 0.6 : 0.3 * part, length);
    }
    // A module's name has nothing to show where its words begin.
    if (text.length > 1 && folded.endsWith(text)) this.#offer(form, text.length > 2 ? 0.6 : 0.3, text.length);
    else if (text.length > 2 && folded.includes(text)) this.#offer(form, 0.4, text.length);
  }

  /**
   * @param {Form} form
   * @param {number} quality
   * @param {number} letters
   */
  #offer({ id, folded }, quality, letters) {
    if (quality <= this.quality[id]) return;
    this.quality[id] = quality;
    this.share[id] = letters / folded.length;
  }
}

/** Guesses at a word's plural, or its singular. A wrong guess fits nothing. @param {string} word */
function otherNumbers(word) {
  if (word.length < 3) return [];
  const guesses = [word + "s", word + "es", word.replace(/y$/, "ies")];
  guesses.push(word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y"));
  return guesses.filter((guess) => guess !== word && guess.length > 2);
}

/**
 * Returns how much of name, from start, is one slip away from term: a letter added, dropped or
 * changed, or two swapped. That is zero if none is, or if the term is too short to tell.
 * @param {string} term
 * @param {string} name
 * @param {number} start
 */
function slip(term, name, start) {
  if (term.length < 4) return 0;
  let same = 0;
  while (term[same] === name[start + same]) same++;
  const at = start + same;
  const swapped = term[same] === name[at + 1] && term[same + 1] === name[at];
  if (swapped && name.startsWith(term.slice(same + 2), at + 2)) return term.length;
  if (name.startsWith(term.slice(same), at + 1)) return term.length + 1;
  if (at < name.length && name.startsWith(term.slice(same + 1), at + 1)) return term.length;
  return name.startsWith(term.slice(same + 1), at) ? term.length - 1 : 0;
}
