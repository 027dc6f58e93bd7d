// Filters the report. Without this script the page shows everything.
"use strict";

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(parent, selector) {
  return Array.from(parent.querySelectorAll(selector));
}

/** @param {HTMLFormElement} form */
function enableFilters(form) {
  const sections = all(document, ".section").map((element) => ({
    element,
    items: all(element, ".item").map((item) => ({
      item,
      text: (item.dataset.text ?? item.textContent ?? "").toLowerCase(),
    })),
  }));

  function apply() {
    const values = new FormData(form);
    const [module, cause] = [values.get("module"), values.get("cause")];
    const terms = String(values.get("text")).toLowerCase().match(/\S+/g) ?? [];
    for (const { element, items } of sections) {
      let count = 0;
      for (const { item, text } of items) {
        const matches =
          (!module || item.dataset.modules?.split(" ").includes(String(module))) &&
          (!cause || item.dataset.cause === cause) &&
          terms.every((term) => text.includes(term));
        item.hidden = !matches;
        count += matches ? Number(item.dataset.count) : 0;
      }
      element.hidden = count === 0 || !values.getAll("show").includes(element.id);
      all(element, ".count")[0].textContent = String(count);
    }
    all(document, "#nothing")[0].hidden = sections.some(({ element }) => !element.hidden);
  }

  form.addEventListener("input", apply);
  form.addEventListener("submit", (event) => event.preventDefault());
  // A browser restores the form's values when the reader comes back to the page.
  window.addEventListener("pageshow", apply);
  form.hidden = false;
}

for (const form of document.forms) {
  enableFilters(form);
}
