// Filters the report, and links its changes to their files. Without this script the page shows everything.
"use strict";

/**
 * @typedef {object} Change
 * @property {ChangeData} data
 * @property {HTMLElement} element its entry, or its row in an entry of several
 * @property {Entry} entry
 * @property {boolean} shown
 * @property {string} [text] all that the page says of it, folded
 */

/** @typedef {{ element: HTMLElement, severity: string, changes: Change[] }} Entry */

/** @typedef {{ element: HTMLElement, path: string, module: string, lines: number[], changes: Change[], shown: boolean }} DiffFile */

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(parent, selector) {
  return Array.from(parent.querySelectorAll(selector));
}

/** @type {(parent: ParentNode, selector: string) => HTMLElement} */
const one = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/** @type {(number: number, noun: string) => string} */
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @type {(element: HTMLElement, shown: boolean) => void} */
const show = (element, shown) => void element.toggleAttribute("hidden", !shown);

class ReportPage {
  /** @type {Entry[]} */ #entries = [];
  /** @type {Change[]} */ #changes = [];
  /** @type {DiffFile[]} */ #files;
  /** @type {Names | undefined} */ #names;
  #data;
  #form;

  /**
   * @param {HTMLFormElement} form
   * @param {Data} data
   */
  constructor(form, data) {
    this.#form = form;
    this.#data = data;
    this.#files = all(document, "#files .item").map((element) => {
      const { module = "", lines = "" } = element.dataset;
      return { element, module, path: one(element, "code").textContent, lines: lines.split(" ").map(Number), changes: [], shown: true };
    });
    for (const section of all(document, ".section:not(.files)")) {
      for (const element of all(section, ".item")) this.#addEntry(element, section.id);
    }
  }

  /**
   * @param {HTMLElement} element
   * @param {string} severity
   */
  #addEntry(element, severity) {
    /** @type {Entry} */
    const entry = { element, severity, changes: [] };
    const rows = all(element, ".members li");
    for (const row of rows.length > 0 ? rows : [element]) {
      const change = { data: this.#data.changes[this.#changes.length], element: row, entry, shown: true };
      for (const [file] of change.data[3]) this.#files[file].changes.push(change);
      entry.changes.push(change);
      this.#changes.push(change);
    }
    this.#entries.push(entry);
    if (entry.changes.some(({ data }) => data[3].length > 0)) {
      const links = Object.assign(document.createElement("details"), { className: "links" });
      links.append(document.createElement("summary"), document.createElement("p"));
      links.addEventListener("toggle", () => this.#drawLinks(entry));
      element.append(links);
      this.#drawLinks(entry, true);
    }
  }

  /**
   * Counts the files of an entry's changes that are shown, and lists them if they are unfolded.
   * @param {Entry} entry
   * @param {boolean} [afresh] lets the few files of a breaking change unfold themselves
   */
  #drawLinks({ element, severity, changes }, afresh = false) {
    const details = /** @type {HTMLDetailsElement | null} */ (element.querySelector(".links"));
    if (!details) return;
    const parts = new Map(changes.flatMap(({ data, shown }) => (shown ? data[3] : [])).reverse());
    if (afresh) details.open = severity === "breaking" && parts.size <= 9;
    show(details, parts.size > 0);
    one(details, "summary").textContent = count(parts.size, "file");
    const links = (details.open ? [...parts] : []).sort(([a], [b]) => a - b).map(([file, part]) => {
      const href = document.getElementById(`f${file}-${part}`) ? `#f${file}-${part}` : `#f${file}`;
      return Object.assign(document.createElement("a"), { href, textContent: this.#files[file].path });
    });
    one(details, "p").replaceChildren(...links);
  }

  /**
   * Returns a test for the changes that a term finds.
   * @param {string} term
   * @param {boolean} anyText
   * @returns {(change: Change) => boolean}
   */
  #finder(term, anyText) {
    const named = (this.#names ??= new Names(this.#data)).changesOf(term);
    const folded = fold(term);
    const isID = term.includes(":");
    return (change) =>
      named(change.data) ||
      change.entry.element.dataset.kind === term ||
      (isID && change.element.querySelector(".id")?.textContent === term) ||
      (anyText && (change.text ??= this.#textOf(change)).includes(folded));
  }

  /** @param {Change} change */
  #textOf({ element, entry, data }) {
    const own = element === entry.element ? all(element, ":scope > :not(.links)") : [element, ...all(entry.element, ".tags, .words, .reason")];
    return fold([...own.map((each) => each.textContent), ...data[1].flatMap((number) => this.#data.names[number][1])].join(" "));
  }

  filter() {
    const values = new FormData(this.#form);
    const [module, cause, sections] = [values.get("module"), values.get("cause"), values.getAll("show")];
    const anyText = values.has("anyText");
    const words = String(values.get("text")).match(/\S+/g) ?? [];
    const terms = words[0] === "new" && words.length > 1 ? words.slice(1) : words;
    const finders = terms.map((term) => this.#finder(term, anyText));
    /** @param {Change} change */
    const isChosen = ({ data, entry }) =>
      sections.includes(entry.severity) && (!module || data[0] === module) && (!cause || entry.element.dataset.cause === cause);
    for (const entry of this.#entries) this.#filterEntry(entry, (change) => isChosen(change) && finders.every((finds) => finds(change)));

    // A file in which no change shows, such as an index, goes with its module's changes as a whole.
    const narrowed = new Set(this.#changes.flatMap((change) => (isChosen(change) ? [] : [change.data[0], ""])));
    const searched = new Set(this.#changes.flatMap(({ shown, data }) => (shown ? [] : [data[0], ""])));
    const changed = new Set(this.#changes.flatMap(({ data }) => [data[0], ""]));
    /** @type {(path: string) => boolean} */
    const isSought = (path) => terms.every((term) => (anyText || term.includes("/") ? path.includes(term) : path.endsWith("/" + term)));
    for (const file of this.#files) {
      const linked = file.changes.length > 0;
      const chosen = linked ? file.changes.some(isChosen) : (!module || file.module === module) && !narrowed.has(file.module);
      const found = linked ? file.changes.some(({ shown }) => shown) : changed.has(file.module) && !searched.has(file.module);
      file.shown = sections.includes("files") && chosen && (found || isSought(file.path));
      show(file.element, file.shown);
    }
    this.#total();
  }

  /**
   * Shows those of an entry's changes that pass. If only some do, their rows take the place of its heading.
   * @param {Entry} entry
   * @param {(change: Change) => boolean} passes
   */
  #filterEntry(entry, passes) {
    const moved = entry.changes.filter((change) => change.shown !== passes(change));
    if (moved.length === 0) return;
    for (const change of moved) show(change.element, (change.shown = !change.shown));
    const shown = entry.changes.filter((change) => change.shown).length;
    const some = shown > 0 && shown < entry.changes.length;
    show(entry.element, shown > 0);
    entry.element.classList.toggle("some", some);
    entry.element.querySelector(".members")?.toggleAttribute("open", some);
    if (shown > 0) this.#drawLinks(entry, true);
  }

  /** Makes every count on the page that of what is shown. */
  #total() {
    const changes = this.#changes.filter(({ shown }) => shown);
    const files = this.#files.filter(({ shown }) => shown);
    for (const section of all(document, ".section")) {
      const number = section.id === "files" ? files.length : changes.filter(({ entry }) => entry.severity === section.id).length;
      one(section, ".count").textContent = String(number);
      show(section, number > 0);
    }
    all(document, "#files > summary .lines > *").forEach((total, i) => {
      total.textContent = "+−"[i] + files.reduce((sum, { lines }) => sum + lines[i], 0);
    });
    const whole = changes.length === this.#changes.length && files.length === this.#files.length;
    const ofFiles = this.#files.length > 0 ? ` and ${files.length} of ${count(this.#files.length, "file")}` : "";
    one(document, "#shown").textContent = whole ? "" : `Showing ${changes.length} of ${count(this.#changes.length, "change")}${ofFiles}.`;
    show(one(document, "#nothing"), changes.length + files.length === 0);
  }

  /** Unfolds the file that an address leads to, even if the reader has put the files away. @param {string} hash */
  reveal(hash) {
    const target = document.getElementById(hash.slice(1));
    if (!target?.closest("#files .item")) return;
    /** @type {HTMLInputElement} */ (one(this.#form, "[value=files]")).checked = true;
    this.filter();
    for (const details of [one(document, "#files"), target.closest(".item")?.firstElementChild]) details?.setAttribute("open", "");
    target.scrollIntoView();
  }
}

for (const form of document.forms) {
  const page = new ReportPage(form, JSON.parse(one(document, "#data").textContent));
  form.addEventListener("input", () => page.filter());
  form.addEventListener("submit", (event) => event.preventDefault());
  // A browser restores the form's values when the reader comes back to the page.
  addEventListener("pageshow", () => {
    page.filter();
    page.reveal(location.hash);
  });
  addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && page.reveal(target.hash));
  form.hidden = false;
}
