// Finds the changes of a name, as a program in any language writes it. Nothing here touches the page.
"use strict";

/**
 * A name is in others: a property in a type, a type in each property that has it, and so on up to a module.
 * Lost lists the identifiers that its helpers would have, had a clash not given them to something else.
 * @typedef {[kind: number, spellings: string[], within: number[], lost?: string[]]} NameData
 */

/**
 * A change is of some names, and also stands for all that is inside its wholes. A link is to a part of a file.
 * @typedef {[module: string, names: number[], wholes: number[], links: [file: number, part: number][]]} ChangeData
 */

/**
 * @typedef {object} Data
 * @property {string} package
 * @property {[kind: number, prefix: string, suffix: string][]} helpers such as Args, after a resource's name
 * @property {NameData[]} names
 * @property {ChangeData[]} changes
 * @property {number[]} renames the changes that give something another name
 * @property {number[]} additions the changes that bring a name, and all that can be written after it
 * @property {FileData[]} files
 */

// These are the values of diff.NameKind that the search has to tell apart.
const [moduleName, typeName, propertyName, itemsName] = [0, 2, 3, 4];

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

/** Splits a path or a token into its names, and drops indexes. @param {string} term */
function wordsOf(term) {
  const path = term.replace(/^\W*[\w-]+:([\w-]+)\/\w+:/, "$1.").replace(/\[[^\]]*\]/g, "");
  return Array.from(path.match(/[\p{L}\p{N}_-]+/gu) ?? []);
}

/** Lists of numbers, by a key. @template Key */
class Index {
  /** @type {Map<Key, number[]>} */ #lists = new Map();

  /** @type {(key: Key, number: number) => void} */
  add = (key, number) => void (this.#lists.get(key)?.push(number) ?? this.#lists.set(key, [number]));

  /** @type {(key: Key) => number[]} */
  get = (key) => this.#lists.get(key) ?? [];

  keys = () => this.#lists.keys();
}

// oxlint-disable-next-line no-unused-vars -- report.js uses it
class Names {
  /** @type {Index<string>} */ #bySpelling = new Index();
  /** @type {Index<number>} */ #inner = new Index();
  /** @type {Index<number>} */ #changesByName = new Index();
  /** @type {Index<number>} */ #changesByWhole = new Index();
  /** @type {string[] | undefined} */ #shortestFirst;
  /** What a program writes before a module, or before a type. */ #qualifiers;
  #renames;
  #additions;
  #data;

  /** @param {Data} data */
  constructor(data) {
    this.#data = data;
    this.#renames = new Set(data.renames);
    this.#additions = new Set(data.additions);
    const pkg = fold(data.package);
    this.#qualifiers = [pkg, "pulumi", "pulumi" + pkg, "types", "enums", "input", "inputs", "output", "outputs"];
    data.names.forEach(([, spellings, within], number) => {
      for (const outer of within) this.#inner.add(outer, number);
      for (const spelling of spellings) this.#bySpelling.add(spelling, number);
    });
    data.changes.forEach(([, names, wholes], change) => {
      for (const number of names) this.#changesByName.add(number, change);
      for (const number of wholes) this.#changesByWhole.add(number, change);
    });
  }

  /**
   * Returns the changes of what a term names: `ip_address`, `compute.Disk.sizeGb`, `DiskArgs`, a token. Those are
   * the changes to it or inside it, those that stand for it, and those that rename or add a name written before it.
   * @param {string} term
   */
  changesOf(term) {
    const readings = [[this.#spelled(term)], this.#follow(wordsOf(term)), this.#followQualified(wordsOf(term))];
    const named = readings.flatMap((steps) => steps.at(-1) ?? []);
    const inside = closure(named, this.#inner.get);
    // A path that starts with a property may as well start with a variable.
    const exported = readings.flatMap(([first = [], ...rest]) => {
      const start = first.filter((number) => !this.#is(number, propertyName, itemsName));
      return start.length > 0 ? [...start, ...rest.flat()] : [];
    });
    return new Set([
      ...[...inside].flatMap(this.#changesByName.get),
      ...this.#standingFor(named),
      ...readings.flat(2).flatMap(this.#changesByName.get).filter((change) => this.#renames.has(change)),
      ...[...exported.flatMap(this.#changesByName.get), ...this.#standingFor(exported)].filter((change) => this.#additions.has(change)),
    ]);
  }

  /** Returns the changes of the wholes that hold some names. @param {number[]} numbers */
  #standingFor(numbers) {
    return [...closure(numbers, (number) => this.#data.names[number][2])].flatMap(this.#changesByWhole.get);
  }

  /**
   * Returns some terms that have changes, for one that has none: its completions, or failing those a part of it.
   * @param {string} term
   */
  suggestionsFor(term) {
    const [most, mostTried] = [6, 300];
    const words = wordsOf(term);
    const start = words.at(-1);
    if (!start) return [];
    this.#shortestFirst ??= [...this.#bySpelling.keys()].sort((a, b) => a.length - b.length);
    /** @type {(fits: (spelling: string) => boolean) => string[]} */
    const completions = (fits) =>
      (this.#shortestFirst ?? []).filter(fits).slice(0, mostTried).map((last) => words.with(-1, last).join("."));
    const inAnyCase = new RegExp("^" + [...fold(start)].join("[_-]?"), "i");
    for (const candidates of [
      () => completions((spelling) => spelling.startsWith(start)),
      () => completions((spelling) => inAnyCase.test(spelling)),
      () => [words.slice(0, -1).join("."), ...words.map((_, i) => words.slice(i + 1).join("."))],
    ]) {
      const found = [];
      for (const candidate of candidates()) {
        if (found.length < most && this.changesOf(candidate).size > 0) found.push(candidate);
      }
      if (found.length > 0) return found;
    }
    return [];
  }

  /**
   * Returns for each word the names that it can stand for after the words before it.
   * @param {string[]} words
   */
  #follow(words) {
    /** @type {number[][]} */
    const steps = [];
    for (const word of words) {
      const outer = new Set(steps.at(-1));
      steps.push(this.#spelled(word).filter((number) => steps.length === 0 || this.#canFollow(number, outer)));
    }
    return steps;
  }

  /**
   * Is #follow for a path that starts with the package and its modules, as `gcp.types.input.compute.DiskParams`
   * or .NET's `Gcp.Compute.Disk` does. What comes after those is never a property.
   * @param {string[]} words
   */
  #followQualified(words) {
    /** @type {(word: string) => boolean} */
    const isModule = (word) => this.#bySpelling.get(fold(word)).some((number) => this.#is(number, moduleName));
    /** @type {string[]} */
    const modules = [];
    let start = 0;
    for (; start < words.length - 1; start++) {
      if (modules.length === 0 && isModule(words[start])) modules.push(fold(words[start]));
      else if (!this.#qualifiers.includes(fold(words[start]))) break;
    }
    const steps = this.#follow([...modules, ...words.slice(start)]);
    const isExported = steps[modules.length]?.some((number) => !this.#is(number, propertyName, itemsName));
    return isExported ? steps : steps.slice(0, modules.length).concat([[]]);
  }

  /**
   * Returns the names that a word spells, or spells a helper of. Case counts: `disk` is not `Disk`.
   * @param {string} word
   */
  #spelled(word) {
    const declared = word.match(/^To(\w+Output)(?:WithContext)?$/)?.[1]; // Go's method for a conversion
    const found = [...this.#bySpelling.get(word), ...(declared ? this.#bySpelling.get(declared) : [])];
    for (const helper of declared ? [word, declared] : [word]) {
      for (const [kind, prefix, suffix] of this.#data.helpers) {
        if (!helper.startsWith(prefix) || !helper.endsWith(suffix)) continue;
        const owners = this.#bySpelling.get(helper.slice(prefix.length, helper.length - suffix.length));
        found.push(...owners.filter((number) => this.#is(number, kind) && !this.#data.names[number][3]?.includes(helper)));
      }
    }
    return found;
  }

  /**
   * Reports whether a program can write a name straight after one of some others.
   * @param {number} number
   * @param {Set<number>} outer
   */
  #canFollow(number, outer) {
    if (outer.size === 0) return false;
    const { names } = this.#data;
    // A path names no types, and a change's subject skips a list function's items.
    const skipped = closure([number], (each) => names[each][2].filter((within) => this.#is(within, typeName, itemsName)));
    if ([...skipped].some((each) => names[each][2].some((within) => outer.has(within)))) return true;
    // A module exports its types and constants, however deep they lie.
    let top = number;
    while (names[top][2].length > 0) top = names[top][2][0];
    return outer.has(top) && this.#is(top, moduleName) && !this.#is(number, propertyName, itemsName);
  }

  /**
   * @param {number} number
   * @param {number[]} kinds
   */
  #is(number, ...kinds) {
    return kinds.includes(this.#data.names[number][0]);
  }
}
