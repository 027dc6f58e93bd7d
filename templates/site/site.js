// The language switch, the theme, the sidebar and the copy buttons. Every page reads without them.
// This script blocks the first paint, so that a page never shows in the wrong language or theme.
"use strict";

/**
 * What the generated data scripts hand over.
 * @type {{
 *   about?: { package: string, version: string, shards: number },
 *   members?: { title: string, pages: string[][] }[],
 *   whole?: PackageIndex,
 *   shards: ModuleIndex[][],
 * }}
 */
const siteData = { shards: [] };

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

/**
 * Writes a name for the style sheet to show in the reader's language.
 * @param {string[]} spellings in TypeScript, and if they differ in Python and Go
 */
function spelled([name, python = name, go = name]) {
  if (name === python && name === go) return [name];
  return Object.entries({ "ts yaml": name, py: python, go }).map(([languages, text]) => element("i", { class: languages }, text));
}

{
  const root = document.documentElement;
  const languages = ["ts", "py", "go", "yaml"];

  /**
   * Reads a choice, after storing it if one is given. A browser may refuse either.
   * @param {string} key
   * @param {string} [value]
   */
  const remembered = (key, value) => {
    try {
      if (value) localStorage.setItem("discogen-" + key, value);
      return localStorage.getItem("discogen-" + key);
    } catch {
      return null;
    }
  };

  const recall = () => {
    root.dataset.language = languages.find((language) => language === remembered("language")) ?? root.dataset.language ?? languages[0];
    root.dataset.theme = remembered("theme") ?? root.dataset.theme ?? "";
    for (const radio of all(`.languages [value="${root.dataset.language}"]`)) /** @type {HTMLInputElement} */ (radio).checked = true;
  };

  /** @param {Event} event */
  const switchLanguage = (event) => {
    // Examples differ in height, so hold what the reader is looking at in its place.
    const anchor = all("main [id]").find((each) => each.getBoundingClientRect().top > 0);
    const top = anchor?.getBoundingClientRect().top ?? 0;
    root.dataset.language = /** @type {HTMLInputElement} */ (event.target).value;
    remembered("language", root.dataset.language);
    if (anchor && scrollY > 0 && top < innerHeight) scrollBy(0, anchor.getBoundingClientRect().top - top);
  };

  const switchTheme = () => {
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
    remembered("theme", root.dataset.theme);
  };

  /** @param {string[]} page its file's stem, then its names */
  const memberLink = ([stem, ...names]) => element("li", {}, element("a", { href: stem + ".html", title: names[0] }, ...spelled(names)));

  /** @param {HTMLElement} sidebar */
  const fillSidebar = (sidebar) => {
    for (const [i, group] of (siteData.members ?? []).entries()) {
      const list = element("ul", {}, ...group.pages.map(memberLink));
      const open = i === 0 || group.pages.length <= 30;
      sidebar.append(element("details", open ? { open: "" } : {}, element("summary", {}, group.title), list));
    }
    if (all("details li", sidebar).length > 24) {
      const attributes = { class: "filter", type: "search", placeholder: "Filter", "aria-label": "Filter the sidebar", "data-filters": "#sidebar details li" };
      sidebar.querySelector("details")?.before(element("input", attributes));
    }
    // A server may drop the extension, and a further sheet of types belongs to its resource.
    const pageOf = (/** @type {string} */ path) => path.replace(/(-types-\d+)?(\.html)?$/, "").replace(/\/index$/, "/");
    const current = [...sidebar.querySelectorAll("a")].find((link) => pageOf(link.pathname) === pageOf(location.pathname));
    if (!current) return;
    current.setAttribute("aria-current", "page");
    current.closest("details")?.setAttribute("open", "");
    if (current.offsetTop > sidebar.clientHeight * 0.8) sidebar.scrollTop = current.offsetTop - sidebar.clientHeight / 3;
  };

  /** Hides what lacks a word of the filter, in any language's spelling. @param {HTMLElement} field */
  const enableFilter = (field) => {
    const input = /** @type {HTMLInputElement} */ (field);
    const status = element("p", { class: "aside", role: "status" });
    input.after(status);
    input.addEventListener("input", () => {
      const words = input.value.split(/[\s.]+/).map(fold);
      const items = all(input.dataset.filters ?? "");
      for (const item of items) {
        const text = fold(item.textContent);
        item.hidden = !words.every((word) => text.includes(word));
        if (!item.hidden && input.value) item.closest("details")?.setAttribute("open", "");
      }
      status.textContent = items.every(({ hidden }) => hidden) ? "Nothing matches." : "";
    });
  };

  /** @param {HTMLElement} block */
  const addCopyButton = (block) => {
    const button = element("button", { "aria-live": "polite" }, "Copy");
    const code = all("code", block)[0];
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(code.textContent);
        button.textContent = "Copied";
      } catch {
        // A page served over plain HTTP has no clipboard.
        getSelection()?.selectAllChildren(code);
        button.textContent = "Selected";
      }
      setTimeout(() => (button.textContent = "Copy"), 1500);
    });
    block.append(button);
  };

  /**
   * Shows a nested type in the contents as the property that holds it, indented by its depth.
   * @param {HTMLElement} type
   */
  const typeLink = (type) => {
    const link = element("a", { href: "#" + type.id }, all("header code", type)[0].cloneNode(true));
    const path = /** @type {HTMLElement} */ (link.firstChild);
    for (const spelling of path.children.length > 0 ? all("i", path) : [path]) {
      const names = spelling.textContent.split(".");
      spelling.textContent = names[names.length - 1];
      link.style.setProperty("--depth", String(Math.min(names.length - 1, 6)));
    }
    link.replaceChildren(...path.childNodes);
    return link;
  };

  /** Lists each section's properties under it in the contents, and follows the reader. */
  const followContents = () => {
    const sections = all("#contents a").map((link) => ({ link, heading: document.getElementById(link.getAttribute("href")?.slice(1) ?? "") }));
    for (const { link, heading } of sections) {
      const properties = all(`:is([id="${heading?.id}"], [id="${heading?.id}"] + p) + .properties dt > a`);
      const links = heading?.id === "types" ? all(".type:not(:has(.values))").map(typeLink) : properties.map((name) => name.cloneNode(true));
      if (links.length > 0) link.after(element("ul", {}, ...links.map((each) => element("li", {}, each))));
    }
    const follow = () => {
      const current = sections.findLast(({ heading }) => heading && heading.getBoundingClientRect().top < innerHeight / 4);
      for (const { link } of sections) link.ariaCurrent = link === current?.link ? "location" : null;
    };
    addEventListener("scroll", follow, { passive: true });
    follow();
  };

  /** Brings into view what a link leads to: below the heading of its type, and unfolded if need be. */
  const reveal = () => {
    const [type, ...property] = location.hash.slice(1).split(".");
    const original = document.getElementById(type)?.closest(".repeats")?.closest(".type");
    if (original && property.length > 0) return location.replace(`#${original.id}.${property.join(".")}`);
    const target = document.getElementById(location.hash.slice(1));
    const heading = target?.parentElement?.closest(".type")?.querySelector("h3");
    const folded = target?.closest("details:not([open])");
    if (heading) target?.style.setProperty("--heading", heading.offsetHeight + "px");
    folded?.setAttribute("open", "");
    if (heading || folded) target?.scrollIntoView();
  };

  recall();
  addEventListener("pageshow", recall);
  addEventListener("storage", recall);
  addEventListener("hashchange", reveal);
  addEventListener("DOMContentLoaded", () => {
    recall();
    all(".brand")[0].append(element("small", {}, siteData.about?.version ?? ""));
    all(".languages")[0].addEventListener("change", switchLanguage);
    all(".theme")[0].addEventListener("click", switchTheme);
    fillSidebar(all("#sidebar")[0]);
    all("[data-filters]").forEach(enableFilter);
    for (const name of all(".properties dt > a, .type h3 > a")) name.setAttribute("href", "#" + name.closest("[id]")?.id);
    all(".code").forEach(addCopyButton);
    followContents();
    // Coming back to a page, the browser knows better where the reader was.
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (visit?.type !== "back_forward") reveal();
  });
}
