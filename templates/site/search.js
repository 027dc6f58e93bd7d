// The search dialog, and the overview's filter.
"use strict";

{
  const most = 40;
  const { root, module } = here;
  const hint = "Any language's spelling will do, or another tool's name.";
  const keys = " ↑ ↓ to choose, Enter to open, Esc to close.";

  /**
   * Searches for what a field holds once the index is there. Without one it says so, and returns nothing.
   * @param {HTMLInputElement} field
   * @param {HTMLElement} status
   */
  const search = async (field, status) => {
    if (!searchIndex) status.textContent = "Loading the index…";
    const index = await loadIndex().catch(() => undefined);
    if (index) return index.find(field.value, module, most);
    status.textContent = "The search index could not be loaded.";
    return undefined;
  };

  /** @param {Hit} hit */
  const hitLink = ({ name, kind, trail, href, knownAs }) =>
    element(
      "a",
      { href: root + href },
      element("b", {}, ...spelled(name)),
      element("small", {}, ...spelledPath(trail), knownAs && ", known as " + knownAs),
      element("mark", {}, kind),
    );

  const input = element("input", {
    role: "combobox",
    placeholder: "Search resources, properties and values",
    "aria-label": "Search",
    "aria-controls": "results",
    "aria-expanded": "false",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    maxlength: "200",
  });
  const close = element("button", { class: "icon close", "aria-label": "Close the search" });
  const results = element("div", { id: "results", class: "hits", role: "listbox", "aria-label": "Results" });
  const status = element("p", { role: "status" });
  const dialog = element("dialog", { "aria-label": "Search" }, element("div", { class: "query" }, input, close), results, status);
  document.body.append(dialog);
  let selected = 0;

  /** @param {number} position */
  const select = (position) => {
    const options = all("a", results);
    selected = (position + options.length) % options.length || 0;
    options.forEach((option, i) => (option.ariaSelected = String(i === selected)));
    options[selected]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", options[selected]?.id ?? "");
  };

  const update = async () => {
    const hits = await search(input, status);
    if (!hits) return;
    results.replaceChildren(...hits.map((hit, i) => Object.assign(hitLink(hit), { id: "result-" + i, role: "option" })));
    input.ariaExpanded = String(hits.length > 0);
    if (input.value.trim() !== "" && hits.length === 0) status.textContent = "Nothing matches.";
    else status.replaceChildren(hint, element("span", { class: "keys" }, keys));
    select(0);
  };

  const open = () => {
    dialog.showModal();
    input.select();
    update();
  };

  all(".find")[0].addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof HTMLInputElement && event.target.type !== "radio";
    if (!dialog.open && (event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/" && !typing)) {
      event.preventDefault();
      open();
    }
  });
  input.addEventListener("input", update);
  input.addEventListener("keydown", async (event) => {
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      select(selected + (event.key === "ArrowDown" ? 1 : -1));
    } else if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      // A fast typist can be here before the index is.
      if (!results.hasChildNodes()) await update();
      all("a", results)[selected]?.click();
    }
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog || (event.target instanceof Element && event.target.closest("a, .close"))) dialog.close();
  });

  /**
   * Shows the best hits, and the modules that have any or that the words describe, the best first.
   * @param {HTMLInputElement} field
   */
  const enableOverview = (field) => {
    const best = element("div", { class: "hits" });
    const outcome = element("p", { class: "aside", role: "status" });
    field.after(best, outcome);
    const list = all(".cards")[0];
    const cards = new Map(all("li", list).map((card) => [all("a", card)[0].textContent, card]));
    field.addEventListener("input", async () => {
      const hits = await search(field, outcome);
      if (!hits) return;
      const words = field.value.split(/\s+/).map(fold);
      const found = new Set(hits.flatMap((hit) => cards.get(hit.module) ?? []));
      for (const card of cards.values()) if (words.every((word) => fold(card.textContent).includes(word))) found.add(card);
      best.replaceChildren(...hits.slice(0, 8).map(hitLink));
      list.replaceChildren(...found);
      outcome.textContent = hits.length + found.size === 0 ? "Nothing matches." : "";
    });
  };

  whenRead(() => /** @type {HTMLInputElement[]} */ (all("#overview-filter")).forEach(enableOverview));
}
