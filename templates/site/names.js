// What a program calls a nested type and an enum's values, in each language.
/* oxlint-disable no-unused-vars -- spelling.js, twins.js and match.js use these */
"use strict";

/**
 * A type is an input, an output or an enum. python is its class, if that is not the usual one.
 * @typedef {{ type: string, kind: string, python?: string }} NestedType
 */

/** @param {NestedType} nested */
function pythonClass({ type, kind, python }) {
  return python ?? { i: type + "Args", o: "outputs." + type }[kind] ?? type;
}

/** @param {NestedType} nested */
function spelledClass(nested) {
  return spelled([nested.type, pythonClass(nested)]);
}

/** Says how a program names an object's type. @param {NestedType} nested */
function useOf(nested) {
  const [module, name] = [here.module + ".", nested.type];
  const [types, python] = [siteData.about.alias + ".types.", module + pythonClass(nested)];
  const code = (/** @type {string[]} */ ...names) => element("code", {}, ...spelled(names));
  const words =
    nested.kind === "i"
      ? ["Set with ", code(`${types}input.${module}${name}`, python, python), ...spelled(["", " or a dict"])]
      : ["Read as ", code(`${types}output.${module}${name}`, python, module + name)];
  return element("p", { class: "aside use ts py go" }, ...words);
}

/**
 * Names the constant that stands for an enum's value.
 * @param {HTMLElement} value
 * @param {string} type the enum that the page has the value in, or a twin of it
 */
function constantOf(value, type) {
  const [described, name] = value.id.split(".");
  const { py = value.firstChild?.textContent?.trim(), go = described + name } = value.dataset;
  return element("code", { class: "ts py go" }, ...spelled([`${type}.${name}`, `${type}.${py}`, go.replace(described, type)]));
}
