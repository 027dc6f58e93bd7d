// The entries of the report's lists, which hold its changes. They show or hide as they are told.
"use strict";

/**
 * @typedef {object} Change
 * @property {number} number its place in the page's data
 * @property {ChangeData} data
 * @property {HTMLElement} element its entry, or its row in an entry of several
 * @property {Entry} entry
 * @property {boolean} shown
 * @property {string} [text] all that the page says of it, folded
 */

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

/** @type {(tag: string, properties?: object, ...children: (Node | string)[]) => HTMLElement} */
function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {(number: number, noun: string) => string} */
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @type {(element: HTMLElement, shown: boolean) => void} */
const show = (element, shown) => void element.toggleAttribute("hidden", !shown);

// oxlint-disable-next-line no-unused-vars -- report.js uses it
class Entry {
  /** @type {Change[]} */ changes;
  /** @type {HTMLElement | undefined} */ #links;
  #files;

  /**
   * @param {HTMLElement} element
   * @param {string} severity
   * @param {ChangeData[]} data those of the whole page
   * @param {number} first the number of the entry's first change
   * @param {DiffFile[]} files
   */
  constructor(element, severity, data, first, files) {
    this.element = element;
    this.severity = severity;
    this.kind = element.dataset.kind;
    this.cause = element.dataset.cause;
    this.#files = files;
    const rows = all(element, ".members li");
    this.changes = (rows.length > 0 ? rows : [element]).map((row, i) => {
      return { number: first + i, data: data[first + i], element: row, entry: this, shown: true };
    });
    if (files.length > 0) this.#drawLinks();
  }

  /**
   * Shows the changes that pass. If only some do, their rows take the place of the heading.
   * @param {(change: Change) => boolean} passes
   */
  filter(passes) {
    const moved = this.changes.filter((change) => change.shown !== passes(change));
    for (const change of moved) show(change.element, (change.shown = !change.shown));
    if (moved.length === 0 || this.changes.length === 1) return;
    const shown = this.changes.filter((change) => change.shown).length;
    const some = shown > 0 && shown < this.changes.length;
    show(this.element, shown > 0);
    this.element.classList.toggle("some", some);
    one(this.element, ".members").toggleAttribute("open", some);
    if (shown > 0 && this.#links) this.#drawLinks();
  }

  /** Counts the files of the changes that are shown, and lists them when they are unfolded. */
  #drawLinks() {
    // Of two links to one file, the earlier change's stands.
    const parts = new Map(this.changes.flatMap(({ data, shown }) => (shown ? data[3] : [])).reverse());
    const links = parts.size > 0 ? this.#linksTo(parts) : create("p", {}, "No file shows this.");
    links.className = "links";
    if (this.#links) this.#links.replaceWith(links);
    else this.element.append(links);
    this.#links = links;
  }

  /** @param {Map<number, number>} parts by file */
  #linksTo(parts) {
    const details = create("details", {}, create("summary", {}, count(parts.size, "file")));
    const list = () => {
      if (details.childElementCount > 1) return;
      const paragraph = details.appendChild(create("p"));
      for (const [file, part] of [...parts].sort(([a], [b]) => a - b)) {
        const { id, path } = this.#files[file];
        paragraph.append(create("a", { href: `#${id}-${part}` }, path));
      }
    };
    details.addEventListener("toggle", list);
    if (this.severity === "breaking" && parts.size <= 9) {
      details.toggleAttribute("open");
      list();
    }
    return details;
  }
}
