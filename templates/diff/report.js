// Applies the filters to the report, and keeps its totals. Without the scripts the page shows every change.
"use strict";

/**
 * Splits what the reader typed or pasted into terms, all of which have to fit. Of a call it takes the name.
 * @param {string} text
 * @returns {string[]}
 */
function termsOf(text) {
  return text.replace(/^\s*(?:new|from\s+(\S+)\s+import)\s+(?=\S)/, "$1 ").replace(/(?<=\w)\(.*/, "").match(/\S+/g) ?? [];
}

class ReportPage {
  /** @type {Entry[]} */ #entries = [];
  /** @type {Change[]} */ #changes = [];
  /** @type {Names | undefined} */ #index;
  #sections = all(document, ".section");
  #runs = all(document, ".section:not(.files) > ul").map((element) => ({ element, items: all(element, ":scope > .item") }));
  #list;
  #files;
  #data;
  #form;

  /**
   * @param {HTMLFormElement} form
   * @param {Data} data
   */
  constructor(form, data) {
    this.#form = form;
    this.#data = data;
    this.#list = new DiffFiles(data.files);
    this.#files = this.#list.files;
    for (const section of this.#sections.filter(({ id }) => id !== "files")) {
      for (const element of all(section, ".item")) {
        const entry = new Entry(element, section.id, data.changes, this.#changes.length, this.#files);
        this.#entries.push(entry);
        for (const change of entry.changes) this.#changes.push(change);
      }
    }
    for (const change of this.#changes) {
      for (const [file] of change.data[3]) this.#files[file].changes.push(change);
    }
  }

  /** Returns the index of names, which is made when it is first needed. */
  names() {
    return (this.#index ??= new Names(this.#data));
  }

  filter() {
    const values = new FormData(this.#form);
    const [module, cause, sections] = [values.get("module"), values.get("cause"), values.getAll("show")];
    const [terms, anyText] = [termsOf(String(values.get("text"))), values.has("anyText")];
    const finders = terms.map((term) => this.#finder(term, anyText));
    /** @param {Change} change */
    const isChosen = ({ data, entry }) =>
      sections.includes(entry.severity) && (!module || data[0] === module) && (!cause || entry.cause === cause);
    for (const entry of this.#entries) entry.filter((change) => isChosen(change) && finders.every((finds) => finds(change)));

    // A file in which no change shows, such as an index, goes with its module's changes as a whole.
    const changed = this.#modulesWith(() => true);
    const narrowed = this.#modulesWith((change) => !isChosen(change));
    const searched = this.#modulesWith(({ shown }) => !shown);
    /** @type {(path: string) => boolean} */
    const isSought = (path) => terms.every((term) => (anyText || term.includes("/") ? path.includes(term) : `/${path} `.includes(`/${term} `)));
    for (const file of this.#files) {
      const linked = file.changes.length > 0;
      const chosen = linked ? file.changes.some(isChosen) : (!module || file.module === module) && !narrowed.has(file.module);
      const found = linked ? file.changes.some(({ shown }) => shown) : changed.has(file.module) && !searched.has(file.module);
      file.shown = sections.includes("files") && chosen && (found || isSought(file.path));
    }
    this.#list.draw();
    this.#sizeRuns();
    const isEmpty = this.#total() === 0;
    show(one(document, "#nothing"), isEmpty);
    if (isEmpty) this.#suggest(terms);
  }

  /**
   * Returns a test for the changes that a term finds.
   * @param {string} term
   * @param {boolean} anyText
   * @returns {(change: Change) => boolean}
   */
  #finder(term, anyText) {
    const named = this.names().changesOf(term);
    const folded = fold(term);
    const isID = term.includes(":");
    return (change) =>
      named.has(change.number) ||
      change.entry.kind === term ||
      (isID && change.entry.severity === "breaking" && one(change.element, ".id").textContent === term) ||
      (anyText && (change.text ??= this.#textOf(change)).includes(folded));
  }

  /** @param {Change} change */
  #textOf({ element, entry, data }) {
    const own = element === entry.element ? all(element, ":scope > :not(.links)") : [element, ...all(entry.element, ".tags, .words, .reason")];
    return fold([...own.map((each) => each.textContent), ...data[1].flatMap((number) => this.#data.names[number][1])].join(" "));
  }

  /**
   * Returns the modules that have a change that passes. The files that span the modules go by the empty name.
   * @param {(change: Change) => boolean} passes
   */
  #modulesWith(passes) {
    const modules = new Set(this.#changes.filter(passes).map(({ data }) => data[0]));
    return modules.size > 0 ? modules.add("") : modules;
  }

  /** Tells the browser how much room to leave for each run of items, since it lays out only those in view. */
  #sizeRuns() {
    for (const { element, items } of this.#runs) {
      const shown = items.filter(({ hidden }) => !hidden).length;
      show(element, shown > 0);
      element.style.containIntrinsicHeight = `${2.5 * shown}rem`;
    }
  }

  /** Makes every count on the page that of what is shown, and returns how much that is. */
  #total() {
    const changes = this.#changes.filter(({ shown }) => shown);
    const files = this.#files.filter(({ shown }) => shown);
    for (const section of this.#sections) {
      const { id } = section;
      const number = id === "files" ? files.length : changes.filter(({ entry }) => entry.severity === id).length;
      one(section, ".count").textContent = String(number);
      show(section, number > 0);
    }
    ["added", "removed"].forEach((id, i) => {
      document.getElementById(id)?.replaceChildren("+−"[i] + files.reduce((sum, { lines }) => sum + lines[i], 0));
    });
    const whole = changes.length === this.#changes.length && files.length === this.#files.length;
    const ofFiles = this.#files.length > 0 ? ` and ${files.length} of ${count(this.#files.length, "file")}` : "";
    one(document, "#shown").textContent = whole ? "" : `Showing ${changes.length} of ${count(this.#changes.length, "change")}${ofFiles}.`;
    return changes.length + files.length;
  }

  /** Offers names in place of the last term, if that has no changes. @param {string[]} terms */
  #suggest(terms) {
    const last = terms.at(-1);
    const names = last && this.names().changesOf(last).size === 0 ? this.names().suggestionsFor(last) : [];
    const onclick = (/** @type {string} */ name) => () => {
      const search = /** @type {HTMLInputElement} */ (one(this.#form, "[name=text]"));
      search.value = terms.with(-1, name).join(" ");
      search.focus();
      this.filter();
    };
    const buttons = names.map((name) => create("button", { onclick: onclick(name) }, name));
    one(document, "#suggestions").replaceChildren(...(names.length > 0 ? ["These have changes:", ...buttons] : []));
  }

  /** Unfolds the file that an address leads to, even if the reader has put the files away. @param {string} hash */
  reveal(hash) {
    const file = this.#list.at(hash);
    if (!file) return;
    /** @type {HTMLInputElement} */ (one(this.#form, "[value=files]")).checked = true;
    file.unfold();
    this.filter();
    one(document, "#files").toggleAttribute("open", true);
    document.getElementById(hash.slice(1))?.scrollIntoView();
  }
}

/**
 * Returns the page's data, which it holds as gzipped JSON in base64.
 * @returns {Promise<Data>}
 */
function unpack() {
  const packed = atob(JSON.parse(one(document, "#data").textContent));
  const bytes = new Uint8Array(packed.length).map((_, i) => packed.charCodeAt(i));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @param {HTMLFormElement} form */
async function start(form) {
  // A browser has restored the form's values by then, if the reader comes back to the page.
  const loaded = new Promise((resolve) => addEventListener("pageshow", resolve));
  const page = new ReportPage(form, await unpack());
  await loaded;
  form.addEventListener("input", () => page.filter());
  form.addEventListener("submit", (event) => event.preventDefault());
  one(form, "[name=text]").addEventListener("focus", () => page.names());
  addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && page.reveal(target.hash));
  form.hidden = false;
  // An open file's name stays in view, just below the filters.
  const measure = () => document.getElementById("files")?.style.setProperty("--filters-height", `${form.offsetHeight}px`);
  new ResizeObserver(measure).observe(form);
  measure();
  page.filter();
  page.reveal(location.hash);
}

for (const form of document.forms) void start(form);
