// Spells the page's names and types in each language. A page has them as YAML does, with the attributes data-py
// and data-go where a language's name is not the usual one.
"use strict";

{
  /** @type {Record<string, string[]>} */
  const scalars = {
    string: ["string", "str"],
    integer: ["number", "int", "int", "integer"],
    number: ["number", "float", "float64"],
    boolean: ["boolean", "bool", "bool"],
    any: ["any", "Any"],
    "asset or archive": ["Asset | Archive", "pulumi.Asset | pulumi.Archive", "pulumi.AssetOrArchive", "asset or archive"],
  };

  /** What stands before and after the type of the items. @type {Record<string, string[][]>} */
  const collections = {
    "list of ": [["", "Sequence[", "[]", "list of "], ["[]", "]", "", ""]],
    "map of ": [["Record<string, ", "Mapping[str, ", "map[string]", "map of "], [">", "]", "", ""]],
  };

  /** Spells the name or the dotted path that an element starts with. @param {HTMLElement} holder */
  const spellName = (holder) => {
    const name = holder.firstChild?.textContent?.trim() ?? "";
    return spelled([name, holder.dataset.py ?? snakeCase(name), holder.dataset.go ?? capitalised(name)]);
  };

  /**
   * Reads a heading or a link. The class "i" marks an input, "o" an output, and neither an enum.
   * @param {HTMLElement} type
   */
  const nestedType = ({ textContent, className, dataset }) => ({ type: textContent, kind: className, python: dataset.py });

  /** @param {HTMLElement} type a heading or a link */
  const spellClass = (type) => {
    type.replaceChildren(...spelledClass(nestedType(type)));
    return type;
  };

  /**
   * Takes one type from the start of some words and elements.
   * @param {(string | HTMLElement)[]} words
   * @returns {(Node | string)[]}
   */
  const takeType = (words) => {
    const word = words.shift() ?? "";
    if (typeof word !== "string") return [spellClass(word)];
    if (word === "(") return [...spelled(["(", "", ""]), ...takeUnion(words), ...spelled([String(words.shift()), "", ""])];
    if (word in collections) {
      const [[before, after], items] = [collections[word], takeType(words)];
      // A string's format is no part of a language's type, so it stands after the whole.
      const format = /** @type {Node} */ (items.at(-1)).nodeName === "SMALL" ? items.splice(-2) : [];
      return [...spelled(before), ...items, ...spelled(after), ...format];
    }
    const format = words[0] instanceof HTMLElement ? [" ", ...words.splice(0, 1)] : [];
    return [...spelled(scalars[word] ?? [word]), ...format];
  };

  /** @type {typeof takeType} */
  const takeUnion = (words) => {
    const parts = takeType(words);
    while (words[0] === " | ") parts.push(...words.splice(0, 1), ...takeType(words));
    return parts;
  };

  /** @param {HTMLElement} code */
  const spellType = (code) => {
    const wordsIn = (/** @type {Node} */ text) => text.textContent?.match(/(list|map) of |asset or archive| \| |\w+|[()]/g) ?? [];
    const words = [...code.childNodes].map((node) => (node instanceof HTMLElement ? node : wordsIn(node))).flat();
    code.replaceChildren(...takeUnion(words));
  };

  /** @param {HTMLElement} heading */
  const addUse = (heading) => {
    const use = useOf(nestedType(heading));
    const properties = heading.parentElement?.querySelector(":scope > :is(.borrowed, dl, details)");
    if (properties) properties.before(use);
    else heading.parentElement?.append(use);
  };

  whenRead(() => {
    for (const name of all("main var")) name.replaceChildren(...spellName(name));
    all(".properties > dt > code").forEach(spellType);
    for (const property of all(".properties > dt")) property.firstChild?.replaceWith(element("a", {}, ...spellName(property)), " ");
    for (const value of all(".values > dt")) {
      value.append(constantOf(value, value.id.split(".")[0]));
      value.firstChild?.replaceWith(element("a", {}, value.firstChild.textContent?.trim() ?? ""), " ");
    }
    all("section > h3[class]").forEach(addUse);
    all("section > h3").forEach(spellClass);
    // A mark's first word gives its colour.
    for (const mark of all("main mark")) mark.className = mark.textContent.split(" ")[0];
  });
}
