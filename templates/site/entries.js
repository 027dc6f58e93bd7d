// All that a search can find, read from the generated index. Nothing here ranks, or touches the page.
"use strict";

/**
 * A name is written alone if its other spellings are the usual ones. Otherwise it is followed by those
 * of Python, Go and the wire, or for an enum's value by the name of its constant. A page's owner is the
 * resource that it reads or guards. A former name has its successor as its owner, and that one's stem.
 * @typedef {string | string[]} Written
 * @typedef {[stem: string, name: Written, kind: "resource" | "iam" | "function", knownAs?: string[], owner?: number,
 *   former?: true]} PageIndex
 * @typedef {{ name: string, title: string, pages: PageIndex[], lists: ListIndex[], types: TypeIndex[] }} ModuleIndex
 * @typedef {{ settings: [name: Written, variables: string[] | null][], named: Record<string, number> }} PackageIndex
 */

/**
 * A list is of inputs, outputs or an enum's values. Its holder is a place in the parent list, or with no
 * parent a page. Its content may be the number of the list that it repeats. Its anchor is that of the
 * parent and the holder's name, or after a + what follows the parent's. python is an unusual class's name.
 * @typedef {[parent: number, holder: number, kind: "i" | "o" | "e", content: Written[] | number,
 *   anchor?: string, sheet?: number, python?: string]} ListIndex
 */

/**
 * A type whose properties only repeat others has no list. Its stem and anchor say where it is described.
 * @typedef {[page: number, name: string, kind: "i" | "o" | "e", stem: string, anchor: string, python?: string]} TypeIndex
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
 * @property {string} [as] the type that it is, if the anchor is a twin's
 * @property {Way} way
 * @property {number} weight what it adds to the score of its entries
 * @property {Name[]} entries
 * @property {Place} [page] that a list lies in
 */

/**
 * @typedef {{ place: Place, page: Place, type: string, kind: "i" | "o" | "e", python?: string,
 *   holder?: { list: List, name: string } }} List
 */

/** What each kind of entry adds to a fit, which is up to 100. */
const weights = { module: 26, resource: 25, setting: 20, iam: 14, function: 8, input: 5, output: 1, level: -2, former: -3, type: 16 };

/** What the languages put around a name. */
const adornments = ["new", "pulumi", "types", "input", "inputs", "output", "outputs", "args", "dict", "array", "ptr", "result"];

/** @type {(name: string) => Spellings} */
const alike = (name) => [name, name, name];

// oxlint-disable-next-line no-unused-vars -- load.js uses it
class Entries {
  /** @type {Form[]} */ forms = [];
  /** @type {Map<string, Name>} */ #names = new Map();
  /** @type {Place[]} */ places = [];
  /** Nested types, which only their whole name finds, by its length. @type {List[][]} */ types = [];
  /** Words that a query may have and an entry lack. @type {Set<string>} */ optional = new Set(adornments);
  /** @type {Record<string, number>} */ #named;

  /**
   * @param {string} name the package's
   * @param {PackageIndex} whole
   * @param {ModuleIndex[]} modules
   */
  constructor(name, whole, modules) {
    this.#named = whole.named;
    for (const word of wordsOf(name)) this.optional.add(word.toLowerCase());
    this.#addSettings(name, whole.settings);
    for (const module of modules) this.#addModule(module);
  }

  /**
   * @param {string} text
   * @param {string} [knownAs]
   */
  #form(text, knownAs = "") {
    const form = new Form(text, this.forms.length, knownAs);
    this.forms.push(form);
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
      const [python = snakeCase(first), go = capitalised(first)] = others;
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
    this.places.push({ kind: "setting", module: "", file: "provider-settings.html", anchor: "Provider", way, weight: weights.setting, entries });
  }

  /**
   * Reads another tool's name: "maker.product.Thing", "maker_product_thing", or plain words.
   * @param {string} knownAs
   * @param {Set<string>} products gathers what the module is called elsewhere
   */
  #foreignForm(knownAs, products) {
    const [maker, ...rest] = knownAs.split(knownAs.includes(".") ? "." : "_");
    if (rest.length === 0) return this.#form(knownAs, knownAs);
    this.optional.add(maker.toLowerCase());
    if (!knownAs.includes(".")) return this.#form(rest.join("_"), knownAs);
    for (const product of rest.slice(0, -1)) products.add(product);
    return this.#form(rest[rest.length - 1], knownAs);
  }

  /** @param {ModuleIndex} index */
  #addModule({ name: module, title, pages, lists, types }) {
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
    this.places.push({ kind: "module", module, file: module + "/index.html", anchor: "", way: titled, weight: weights.module + size, entries: [own] });
    const commonness = pages.map(([, , , knownAs = []], i) => this.#commonness(`${module}.${names[i].anchor}`, knownAs));
    const places = pages.map(([stem, , kind, , owner, former], i) => ({
      kind: former ? "former name" : kind === "iam" ? "resource" : kind,
      module,
      file: `${module}/${stem}.html`,
      anchor: "",
      way,
      weight: weights[kind] + size + commonness[owner ?? i] + (former ? weights.former : 0),
      entries: [names[i]],
    }));
    this.places.push(...places);
    this.#addLists(lists, places);
    for (const [at, type, kind, stem, anchor, python] of types) {
      const page = places[at];
      const place = { ...page, file: `${module}/${stem}.html`, anchor, as: anchor === type ? undefined : type, way: { outer: way, ...names[at] } };
      (this.types[type.length] ??= []).push({ place, page, type, kind, python });
    }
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
    for (const [parent, holder, kind, content, written = "", sheet = 0, python] of lists) {
      const outer = parent < 0 ? undefined : added[parent];
      const page = outer?.page ?? pages[holder];
      const around = outer?.place ?? page;
      const name = around.entries[outer ? holder : 0];
      const type = outer ? typeName(written, outer.type, name) : topAnchor(page, kind);
      const original = typeof content === "number" ? added[content].place : undefined;
      const place = {
        kind: kind === "e" ? "value" : "property",
        module: page.module,
        page,
        file: original?.file ?? (sheet === 0 ? page.file : page.file.replace(/\.html$/, `-types-${sheet + 1}.html`)),
        anchor: original?.anchor ?? type,
        as: original && type,
        way: { outer: around.way, spellings: name.spellings, forms: name.forms },
        weight: outer ? around.weight + weights.level : standing(page) + (kind === "i" ? weights.input : weights.output),
        entries: typeof content === "number" ? added[content].place.entries : content.map((each) => this.#name(each, kind === "e")),
      };
      const list = { place, page, type, kind, python, holder: outer && { list: outer, name: name.anchor } };
      added.push(list);
      this.places.push(place);
      if (outer) (this.types[type.length] ??= []).push(list);
    }
  }
}

/**
 * Returns the address of a place, or of one of its entries, from the site's top.
 * @param {Place} place
 * @param {string} [entry]
 */
// oxlint-disable-next-line no-unused-vars -- match.js and twins.js use it
function addressOf({ file, as, anchor }, entry) {
  return anchor ? `${file}${as ? "?as=" + as : ""}#${anchor}${entry ? "." + entry : ""}` : file;
}

/**
 * @param {Way | undefined} way
 * @returns {Spellings[]}
 */
// oxlint-disable-next-line no-unused-vars -- match.js and twins.js use it
function trailOf(way) {
  return way ? [...trailOf(way.outer), way.spellings] : [];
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
