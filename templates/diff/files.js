// The report's files. There may be ten thousand, so each is drawn only when it is listed or unfolded.
"use strict";

/**
 * A part is some lines of a unified diff, or how many there are if the page leaves them out.
 * @typedef {[path: string, module: string, status: string, added: number, removed: number, parts: (string | number)[]]} FileData
 */

/** @type {Record<string, string>} */
const lineClasses = { "@": "hunk", "\\": "hunk", " ": "same", "-": "removed", "+": "added" };

class DiffFile {
  /** @type {Change[]} the changes that show in it */ changes = [];
  shown = true;
  /** @type {HTMLElement | undefined} */ #element;
  #status;
  #parts;

  /**
   * @param {FileData} data
   * @param {number} number its place in the page's data
   */
  constructor([path, module, status, added, removed, parts], number) {
    this.id = `f${number}`;
    this.path = path;
    this.module = module;
    this.lines = [added, removed];
    this.#status = status;
    this.#parts = parts;
  }

  get element() {
    return (this.#element ??= this.#drawRow());
  }

  get isUnfolded() {
    return Boolean(this.#element?.firstElementChild?.hasAttribute("open"));
  }

  unfold() {
    const details = one(this.element, "details");
    if (details.childElementCount === 1) details.append(this.#drawDiff());
    details.toggleAttribute("open", true);
  }

  #drawRow() {
    const [added, removed] = this.lines;
    const status = this.#status === "changed" ? [] : [" ", create("span", { className: "faint" }, this.#status)];
    const lines = create("span", { className: "lines" }, create("ins", {}, `+${added}`), " ", create("del", {}, `−${removed}`));
    const summary = create("summary", {}, create("code", {}, this.path), ...status, " ", lines);
    const details = create("details", { ontoggle: () => this.isUnfolded && this.unfold() }, summary);
    return create("li", { className: "item", id: this.id }, details);
  }

  #drawDiff() {
    const diff = create("pre", { className: "diff" });
    let leftOut = 0;
    this.#parts.forEach((part, i) => {
      diff.append(create("span", { id: `${this.id}-${i}` }));
      if (typeof part === "string") {
        // The lines that follow each other with the same mark share an element.
        for (const [lines, mark] of part.matchAll(/([^])[^\n]*\n(?:\1[^\n]*\n)*/g)) {
          diff.append(create("span", { className: lineClasses[mark] }, lines));
        }
        leftOut = 0;
      } else {
        leftOut += part;
        if (typeof this.#parts[i + 1] === "number") return;
        diff.append(create("span", { className: "gap" }, `${count(leftOut, "line")} left out to keep the page small.`));
      }
    });
    return diff;
  }
}

// oxlint-disable-next-line no-unused-vars -- report.js uses it
class DiffFiles {
  /** @param {FileData[]} data */
  constructor(data) {
    this.files = data.map((file, number) => new DiffFile(file, number));
    document.getElementById("more")?.addEventListener("click", () => this.draw(Infinity));
  }

  /** Lists the first of the files that are shown, and any that the reader has unfolded. */
  draw(first = 100) {
    if (this.files.length === 0) return;
    const shown = this.files.filter((file) => file.shown);
    const listed = shown.filter((file, i) => i < first || file.isUnfolded);
    const rows = document.createDocumentFragment();
    for (const { element } of listed) rows.append(element);
    one(document, "#files > ul").replaceChildren(rows);
    one(document, "#more").textContent = `List all ${shown.length} files`;
    show(one(document, "#more"), listed.length < shown.length);
  }

  /** Returns the file that an address such as `#f12-3` leads to. @param {string} hash */
  at(hash) {
    const number = hash.match(/^#f(\d+)/)?.[1];
    return number ? this.files.at(Number(number)) : undefined;
  }
}
