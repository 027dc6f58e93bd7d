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
   * Python's class for a type. The class "i" marks an input, "o" an output, and neither an enum.
   * @param {HTMLElement} type
   * @param {string} name
   */
  const pythonClass = (type, name) => type.dataset.py ?? { i: name + "Args", o: "outputs." + name }[type.className] ?? name;

  /** @param {HTMLElement} type a heading or a link */
  const spellClass = (type) => {
    const name = type.textContent;
    type.replaceChildren(...spelled([name, pythonClass(type, name)]));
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
    if (word in collections) return [...spelled(collections[word][0]), ...takeType(words), ...spelled(collections[word][1])];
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

  /** Adds the constant that stands for an enum's value. @param {HTMLElement} value */
  const addConstant = (value) => {
    const [type, name] = value.id.split(".");
    const { py = value.firstChild?.textContent?.trim(), go = type + name } = value.dataset;
    value.append(element("code", { class: "ts py go" }, ...spelled([value.id, `${type}.${py}`, go])));
  };

  /** Says how a program names an object's type. @param {HTMLElement} heading */
  const addUse = (heading) => {
    const [module, name] = [here.module + ".", heading.textContent];
    const [types, python] = [siteData.about.alias + ".types.", module + pythonClass(heading, name)];
    const code = (/** @type {string[]} */ ...names) => element("code", {}, ...spelled(names));
    const words =
      heading.className === "i"
        ? ["Set with ", code(`${types}input.${module}${name}`, python, python), ...spelled(["", " or a dict"])]
        : ["Read as ", code(`${types}output.${module}${name}`, python, module + name)];
    const use = element("p", { class: "aside ts py go" }, ...words);
    const properties = heading.parentElement?.querySelector(":scope > :is(.borrowed, dl, details)");
    if (properties) properties.before(use);
    else heading.parentElement?.append(use);
  };

  whenRead(() => {
    for (const name of all("main var")) name.replaceChildren(...spellName(name));
    all(".properties > dt > code").forEach(spellType);
    for (const property of all(".properties > dt")) property.firstChild?.replaceWith(element("a", {}, ...spellName(property)), " ");
    for (const value of all(".values > dt")) {
      addConstant(value);
      value.firstChild?.replaceWith(element("a", {}, value.firstChild.textContent?.trim() ?? ""), " ");
    }
    all("section > h3[class]").forEach(addUse);
    all("section > h3").forEach(spellClass);
    // A mark's first word gives its colour.
    for (const mark of all("main mark")) mark.className = mark.textContent.split(" ")[0];
  });
}
