// Finds the changes of a name, as a program in any language writes it. Nothing here touches the page.
"use strict";

/**
 * A name is in others: a property in a type, a type in each property that has it, and so on up to a module.
 * @typedef {[kind: number, spellings: string[], within: number[]]} NameData
 */

/**
 * A change is of some names, and also stands for all that is inside its wholes. A link is to a part of a file.
 * @typedef {[module: string, names: number[], wholes: number[], links: [file: number, part: number][]]} ChangeData
 * @typedef {{ package: string, prefixes: string[], suffixes: string[], names: NameData[], changes: ChangeData[] }} Data
 */

const [moduleName, memberName, typeName, propertyName, itemsName] = [0, 1, 2, 3, 4];

/** Drops what the languages' spellings of a name differ in. @param {string} text */
function fold(text) {
  return text.toLowerCase().replace(/[_-]/g, "");
}

/**
 * Returns some numbers with all that they lead to.
 * @param {Iterable<number>} start
 * @param {(number: number) => number[]} next
 */
function closure(start, next) {
  const reached = new Set(start);
  for (const number of reached) for (const other of next(number)) reached.add(other);
  return reached;
}

// oxlint-disable-next-line no-unused-vars -- report.js uses it
class Names {
  /** @type {Map<string, number[]>} */ #exact = new Map();
  /** @type {Map<string, number[]>} */ #folded = new Map();
  /** @type {number[][]} */ #inner;
  #data;
  /** What a program writes before a module, or before a type. */ #qualifiers;

  /** @param {Data} data */
  constructor(data) {
    this.#data = data;
    this.#inner = data.names.map(() => []);
    this.#qualifiers = [fold(data.package), "pulumi" + fold(data.package), "types", "enums", "input", "inputs", "output", "outputs"];
    /** @type {(index: Map<string, number[]>, key: string, number: number) => void} */
    const add = (index, key, number) => void (index.get(key)?.push(number) ?? index.set(key, [number]));
    data.names.forEach(([, spellings, within], number) => {
      for (const outer of within) this.#inner[outer].push(number);
      for (const spelling of spellings) add(this.#exact, spelling, number);
      for (const key of new Set(spellings.map(fold))) add(this.#folded, key, number);
    });
  }

  /**
   * Returns a test for the changes of what a term names: `ip_address`, `compute.Disk.sizeGb`, `DiskArgs`, a token.
   * @param {string} term
   * @returns {(change: ChangeData) => boolean}
   */
  changesOf(term) {
    const path = term.replace(/^[\w-]+:([\w-]+)\/\w+:/, "$1.").replace(/\[[^\]]*\]/g, "");
    const words = path.match(/[\p{L}\p{N}_-]+/gu) ?? [];
    const unqualified = words.filter((word, i) => i === words.length - 1 || !this.#qualifiers.includes(fold(word)));
    const named = [[term], words, unqualified].map((reading) => this.#follow(reading)).find((found) => found.length > 0) ?? [];
    const inside = closure(named, (number) => this.#inner[number]);
    const around = closure(named, (number) => this.#data.names[number][2]);
    return ([, names, wholes]) => names.some((number) => inside.has(number)) || wholes.some((number) => around.has(number));
  }

  /** Returns the names that some words lead to, each word from the one before. @param {string[]} words */
  #follow([first, ...rest]) {
    let found = first ? this.#spelled(first) : [];
    for (const word of rest) {
      const outer = new Set(found);
      found = this.#spelled(word).filter((number) => this.#canFollow(number, outer));
    }
    return found;
  }

  /**
   * Returns the names that a word spells, or spells a helper of. Case counts unless that finds none.
   * @param {string} word
   */
  #spelled(word) {
    const exact = this.#lookUp(this.#exact, word, (affix) => affix);
    return exact.length > 0 ? exact : this.#lookUp(this.#folded, fold(word), fold);
  }

  /**
   * @param {Map<string, number[]>} index
   * @param {string} word
   * @param {(affix: string) => string} spell
   */
  #lookUp(index, word, spell) {
    const { prefixes, suffixes, names } = this.#data;
    const owners = [
      ...prefixes.map(spell).flatMap((prefix) => (word.startsWith(prefix) ? word.slice(prefix.length) : [])),
      ...suffixes.map(spell).flatMap((suffix) => (word.endsWith(suffix) ? word.slice(0, -suffix.length) : [])),
    ].flatMap((owner) => index.get(owner) ?? []);
    return [...(index.get(word) ?? []), ...owners.filter((number) => [memberName, typeName].includes(names[number][0]))];
  }

  /**
   * Reports whether a program can write a name straight after one of some others.
   * @param {number} number
   * @param {Set<number>} outer
   */
  #canFollow(number, outer) {
    const { names } = this.#data;
    // A path names no types, and a change's subject skips a list function's items.
    const skipped = closure([number], (each) => names[each][2].filter((within) => [typeName, itemsName].includes(names[within][0])));
    if ([...skipped].some((each) => names[each][2].some((within) => outer.has(within)))) return true;
    // A module exports its types and constants, however deep they lie.
    let top = number;
    while (names[top][2].length > 0) top = names[top][2][0];
    return outer.has(top) && names[top][0] === moduleName && ![propertyName, itemsName].includes(names[number][0]);
  }
}
