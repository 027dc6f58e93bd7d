// The search index, and how a query ranks it. Nothing here touches the page.
//
// A large package has some hundred thousand properties but far fewer names. So each word of a query
// is rated against each distinct name once, and an entry then only adds up the ratings of its names.
"use strict";

/**
 * A name is written alone if its other spellings are the usual ones. Otherwise it is followed by those
 * of Python, Go and the wire, or for an enum's value by the name of its constant. A page's owner is the
 * resource that it reads or guards.
 * @typedef {string | string[]} Written
 * @typedef {[stem: string, name: Written, kind: "resource" | "iam" | "function", knownAs?: string[], owner?: number]} PageIndex
 * @typedef {{ name: string, title: string, pages: PageIndex[], lists: ListIndex[] }} ModuleIndex
 * @typedef {{ settings: [name: Written, variables: string[] | null][], named: Record<string, number> }} PackageIndex
 */

/**
 * A list is of inputs, outputs or an enum's values. Its holder is a place in the parent list, or with no
 * parent a page. Its content may be the number of the list that it repeats. Its anchor is that of the
 * parent and the holder's name, or after a + what follows the parent's. python is an unusual class's name.
 * @typedef {[parent: number, holder: number, kind: "i" | "o" | "e", content: Written[] | number,
 *   anchor?: string, sheet?: number, python?: string]} ListIndex
 */

/** @typedef {[ts: string, py: string, go: string]} Spellings */

/** @typedef {{ spellings: Spellings, anchor: string, forms: Form[] }} Name */

/**
 * The last step on the way to something. Its forms are all that a query may call that step.
 * @typedef {{ outer: Way | undefined, spellings: Spellings, forms: Form[] }} Way
 */

/**
 * A module, a page, or a list of properties or values.
 * @typedef {object} Place
 * @property {string} kind what its entries are
 * @property {string} module
 * @property {string} file from the site's top
 * @property {string} anchor
 * @property {Way} way
 * @property {number} weight what it adds to the score of its entries
 * @property {Name[]} entries
 */

/** @typedef {{ place: Place, page: Place, type: string, index: ListIndex }} List */

/** @typedef {{ kind: string, module: string, href: string, name: Spellings, trail: Spellings[], knownAs: string }} Hit */

/** @typedef {{ place: Place, name: Name, score: number, knownAs: string }} Match */

/** What each kind of entry adds to a fit, which is up to 100. */
const weights = { module: 26, resource: 25, setting: 20, iam: 14, function: 8, input: 5, output: 1, level: -2, type: 16 };

/** What the languages put around a name. */
const adornments = ["new", "pulumi", "types", "input", "inputs", "output", "outputs", "args", "dict", "array", "ptr", "result"];

/** @param {string} word */
const capitalised = (word) => (word[0] >= "a" && word[0] <= "z" ? word[0].toUpperCase() + word.slice(1) : word);

/** @type {(name: string) => Spellings} */
const alike = (name) => [name, name, name];

// oxlint-disable-next-line no-unused-vars -- search.js uses it
class SearchIndex {
  /** @type {Form[]} */ #forms = [];
  /** @type {Map<string, Name>} */ #names = new Map();
  /** @type {Place[]} */ #places = [];
  /** Nested types, which only their whole name finds, by its length. @type {List[][]} */ #types = [];
  /** The latest terms, since a key changes only one. @type {Map<string, Term>} */ #terms = new Map();
  /** Words that a query may have and an entry lack. @type {Set<string>} */ #optional = new Set(adornments);
  /** @type {Record<string, number>} */ #named;

  /**
   * @param {string} name the package's
   * @param {PackageIndex} whole
   * @param {ModuleIndex[]} modules
   */
  constructor(name, whole, modules) {
    this.#named = whole.named;
    for (const word of wordsOf(name)) this.#optional.add(word.toLowerCase());
    this.#addSettings(name, whole.settings);
    for (const module of modules) this.#addModule(module);
  }

  /**
   * @param {string} text
   * @param {string} [knownAs]
   */
  #form(text, knownAs = "") {
    const form = new Form(text, this.#forms.length, knownAs);
    this.#forms.push(form);
    return form;
  }

  /**
   * @param {Written} written
   * @param {boolean} [isValue]
   */
  #name(written, isValue = false) {
    const key = isValue ? "=" + written : String(written);
    let name = this.#names.get(key);
    if (name) return name;
    const [first, ...others] = typeof written === "string" ? [written] : written;
    const forms = [this.#form(first)];
    for (const other of others) if (!forms.some(({ folded }) => folded === fold(other))) forms.push(this.#form(other));
    if (isValue) {
      name = { spellings: alike(first), anchor: others[0] ?? first.toLowerCase().split("_").map(capitalised).join(""), forms };
    } else {
      const [python = first.replace(/[A-Z]/g, (capital) => "_" + capital.toLowerCase()), go = capitalised(first)] = others;
      name = { spellings: [first, python, go], anchor: first, forms };
    }
    this.#names.set(key, name);
    return name;
  }

  /**
   * Names something that every language calls the same.
   * @param {string} text
   * @param {Form[]} [others]
   * @returns {Name}
   */
  #plainName(text, others = []) {
    return { spellings: alike(text), anchor: text, forms: [this.#form(text), ...others] };
  }

  /**
   * @param {string} pkg
   * @param {PackageIndex["settings"]} settings
   */
  #addSettings(pkg, settings) {
    const entries = settings.map(([written, variables]) => {
      const name = this.#name(written);
      const others = [`${pkg}:${name.anchor}`, ...(variables ?? [])].map((other) => this.#form(other, other));
      return { ...name, forms: [...name.forms, ...others] };
    });
    const forms = ["Provider", "settings", "configuration"].map((text) => this.#form(text));
    const way = { outer: undefined, spellings: alike("Provider"), forms };
    this.#places.push({ kind: "setting", module: "", file: "provider-settings.html", anchor: "Provider", way, weight: weights.setting, entries });
  }

  /**
   * Reads another tool's name: "maker.product.Thing", "maker_product_thing", or plain words.
   * @param {string} knownAs
   * @param {Set<string>} products gathers what the module is called elsewhere
   */
  #foreignForm(knownAs, products) {
    const [maker, ...rest] = knownAs.split(knownAs.includes(".") ? "." : "_");
    if (rest.length === 0) return this.#form(knownAs, knownAs);
    this.#optional.add(maker.toLowerCase());
    if (!knownAs.includes(".")) return this.#form(rest.join("_"), knownAs);
    for (const product of rest.slice(0, -1)) products.add(product);
    return this.#form(rest[rest.length - 1], knownAs);
  }

  /** @param {ModuleIndex} index */
  #addModule({ name: module, title, pages, lists }) {
    const own = this.#plainName(module, [this.#form(title.replace(/\bAPI$/, ""))]);
    /** @type {Set<string>} */
    const products = new Set();
    const names = pages.map(([, written, kind, knownAs = []]) => {
      const others = knownAs.map((other) => this.#foreignForm(other, products));
      return kind === "function" ? this.#name(written) : this.#plainName(String(written), others);
    });
    const way = { outer: undefined, spellings: own.spellings, forms: [...own.forms, ...[...products].map((product) => this.#form(product))] };
    // Among equals, the larger API is the likelier one.
    const size = Math.log10(1 + pages.length);
    const titled = { ...way, spellings: alike(title) };
    this.#places.push({ kind: "module", module, file: module + "/index.html", anchor: "", way: titled, weight: weights.module + size, entries: [own] });
    const commonness = pages.map(([, , , knownAs = []], i) => this.#commonness(`${module}.${names[i].anchor}`, knownAs));
    const places = pages.map(([stem, , kind, , owner], i) => ({
      kind: kind === "iam" ? "resource" : kind,
      module,
      file: `${module}/${stem}.html`,
      anchor: "",
      way,
      weight: weights[kind] + size + commonness[owner ?? i],
      entries: [names[i]],
    }));
    this.#places.push(...places);
    this.#addLists(lists, places);
  }

  /**
   * A common resource has many names, and the fields of many other modules name it.
   * @param {string} resource
   * @param {string[]} knownAs
   */
  #commonness(resource, knownAs) {
    return 2 * Math.min(knownAs.length, 4) + Math.log2(1 + (this.#named[resource] ?? 0));
  }

  /**
   * @param {ListIndex[]} lists
   * @param {Place[]} pages
   */
  #addLists(lists, pages) {
    /** @type {List[]} */
    const added = [];
    for (const index of lists) {
      const [parent, holder, kind, content, written = "", sheet = 0] = index;
      const outer = parent < 0 ? undefined : added[parent];
      const page = outer?.page ?? pages[holder];
      const around = outer?.place ?? page;
      const name = around.entries[outer ? holder : 0];
      const type = outer ? typeName(written, outer.type, name) : topAnchor(page, kind);
      const original = typeof content === "number" ? added[content].place : undefined;
      const place = {
        kind: kind === "e" ? "value" : "property",
        module: page.module,
        file: original?.file ?? (sheet === 0 ? page.file : page.file.replace(/\.html$/, `-types-${sheet + 1}.html`)),
        anchor: original?.anchor ?? type,
        way: { outer: around.way, spellings: name.spellings, forms: name.forms },
        weight: outer ? around.weight + weights.level : standing(page) + (kind === "i" ? weights.input : weights.output),
        entries: typeof content === "number" ? added[content].place.entries : content.map((each) => this.#name(each, kind === "e")),
      };
      const list = { place, page, type, index };
      added.push(list);
      this.#places.push(place);
      if (outer) (this.#types[type.length] ??= []).push(list);
    }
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
    const terms = words.map((word) => this.#terms.get(word) ?? new Term(word, this.#forms));
    this.#terms = new Map(terms.map((term) => [term.text, term]));
    const fitter = new Fitter(terms, this.#optional, this.#forms.length);
    const ranking = new Ranking(most, near);
    const typed = text.toLowerCase();
    for (const place of this.#places) {
      for (const name of place.entries) {
        for (const form of name.forms) {
          const fit = fitter.fit(form, place);
          if (fit === 0) continue;
          const exact = form.knownAs !== "" && form.knownAs.toLowerCase() === typed;
          ranking.offer(place, name, fit + place.weight + (exact ? 30 : 0) - (form.knownAs ? 1 : 0), form.knownAs);
        }
      }
    }
    for (const { place, page, type, index } of this.#findTypes(text, fitter)) {
      const python = index[6] ?? { i: type + "Args", o: "outputs." + type, e: type }[index[2]];
      /** @type {Name} */
      const name = { spellings: [type, python, type], anchor: "", forms: [] };
      ranking.offer({ ...place, kind: index[2] === "e" ? "enum" : "type" }, name, 100 + weights.type + standing(page) / 2, "");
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
      const found = (this.#types[wanted.length] ?? []).filter(({ type, place }) => type.toLowerCase() === wanted && fitter.leadTo(place, before));
      if (found.length > 0 || !this.#optional.has(words.pop() ?? "")) return found;
    }
  }
}

/** What a page's weight does for its properties. @param {Place} page */
function standing(page) {
  return (page.weight - weights.resource) * 0.6;
}

/**
 * @param {Place} page
 * @param {string} kind of one of its two lists
 */
function topAnchor(page, kind) {
  if (page.kind === "resource") return page.entries[0].anchor;
  return kind === "i" ? "args" : "result";
}

/**
 * @param {string} written as ListIndex says
 * @param {string} outer the name of the type that holds it
 * @param {Name} holder
 */
function typeName(written, outer, holder) {
  if (written === "") return outer + capitalised(holder.anchor);
  return written.startsWith("+") ? outer + written.slice(1) : written;
}

/** @type {(way: Way | undefined) => Spellings[]} */
const trailOf = (way) => (way ? [...trailOf(way.outer), way.spellings] : []);

/** Shares out the terms of one query between an entry's name and the way to it. */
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
    return this.#best.map(({ place: { kind, module, file, anchor, way }, name, knownAs }) => ({
      kind,
      module,
      knownAs,
      href: anchor ? `${file}#${anchor}${name.anchor && "." + name.anchor}` : file,
      name: name.spellings,
      trail: trailOf(way),
    }));
  }
}
