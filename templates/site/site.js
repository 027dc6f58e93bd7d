// What the site's other scripts share. Every page reads without any of them.
/* oxlint-disable no-unused-vars */
"use strict";

/**
 * What the generated data scripts hand over.
 * @type {{
 *   about: { package: string, alias: string, version: string, modules: string[], changelog: boolean, shards: string[][] },
 *   members?: { title: string, pages: string[][] }[],
 *   whole: PackageIndex,
 *   shards: ModuleIndex[][],
 * }}
 */
const siteData = {
  about: { package: "", alias: "", version: "", modules: [], changelog: false, shards: [] },
  whole: { settings: [], named: {} },
  shards: [],
};

/** The way to the site's top, and the module that the page is in. */
const here = {
  root: document.currentScript?.getAttribute("src")?.replace(/[^/]*$/, "") ?? "",
  module: document.body.dataset.module ?? "",
};

/** The classes by which the style sheet shows one language at a time. */
const languages = { ts: "TypeScript", py: "Python", go: "Go", yaml: "YAML" };

/**
 * Makes an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** Drops what the languages' spellings of a name differ in. @param {string} text */
function fold(text) {
  return text.toLowerCase().replace(/[_-]/g, "");
}

/** Gives a name, or each one of a dotted path, the capital that it usually has in Go. @param {string} name */
function capitalised(name) {
  return name.replace(/(?<=^|\.)[a-z]/g, (letter) => letter.toUpperCase());
}

/** How Python usually writes a name. @param {string} name */
function snakeCase(name) {
  return name.replace(/[A-Z]/g, (capital) => "_" + capital.toLowerCase());
}

/**
 * Writes each distinct spelling once, for the style sheet to show in the languages that have it.
 * @param {string[]} spellings in TypeScript, and if they differ in Python, Go and YAML
 * @returns {(Node | string)[]}
 */
function spelled([ts, py = ts, go = ts, yaml = ts]) {
  /** @type {Map<string, string>} */
  const classes = new Map();
  for (const [language, text] of Object.entries({ ts, py, go, yaml })) classes.set(text, `${classes.get(text) ?? ""} ${language}`);
  if (classes.size === 1) return [ts];
  return [...classes].flatMap(([text, list]) => (text ? element("i", { class: list.trim() }, text) : []));
}

/** Spells a dotted path. @param {Spellings[]} steps */
function spelledPath(steps) {
  return spelled([0, 1, 2].map((language) => steps.map((step) => step[language]).join(".")));
}

/** Runs once the page is read, in the order of the scripts. @param {() => void} action */
function whenRead(action) {
  addEventListener("DOMContentLoaded", action);
}
