// The search dialog. The index is loaded when it first opens.
"use strict";

{
  const most = 40;
  const { root = "", module = "" } = document.body.dataset;
  const hint = "Any language's spelling will do. ↑ ↓ to choose, Enter to open, Esc to close.";

  const input = element("input", {
    role: "combobox",
    placeholder: "Search resources, functions and properties",
    "aria-label": "Search",
    "aria-controls": "results",
    "aria-expanded": "false",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    maxlength: "200",
  });
  const results = element("div", { id: "results", role: "listbox", "aria-label": "Results" });
  const status = element("p", { role: "status" }, hint);
  const dialog = element("dialog", { "aria-label": "Search" }, input, results, status);
  document.body.append(dialog);

  /** @type {Promise<SearchIndex> | undefined} */
  let loading;
  let selected = 0;

  /**
   * Runs a data script, which unlike fetch also works from a folder.
   * @param {string} file
   */
  const run = (file) =>
    new Promise((resolve, reject) => {
      const script = element("script", { src: root + file });
      script.onload = resolve;
      script.onerror = reject;
      document.head.append(script);
    });

  const load = async () => {
    const index = new SearchIndex();
    const shards = Array.from({ length: siteData.about?.shards ?? 0 }, (_, i) => run(`search-${i}.js`));
    await Promise.all(shards);
    for (const each of siteData.shards.flat()) index.add(each);
    // The first search is the slowest, so make it before the reader does.
    index.find(["warm", "e"], module, most);
    return index;
  };

  /** @param {number} position */
  const select = (position) => {
    const options = all("a", results);
    selected = (position + options.length) % options.length || 0;
    options.forEach((option, i) => (option.ariaSelected = String(i === selected)));
    options[selected]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", options[selected]?.id ?? "");
  };

  /** @type {(hit: Hit, i: number) => HTMLElement} */
  const option = ({ name, kind, trail, href }, i) =>
    element(
      "a",
      { id: "result-" + i, role: "option", href: root + href },
      element("b", {}, name),
      element("small", {}, trail),
      element("span", { class: "mark" }, kind),
    );

  /** Cuts a query, which may be a pasted token or line of code, into folded terms. @param {string} query */
  const termsOf = (query) => {
    const terms = [...new Set(query.split(/[^\p{L}\p{N}_-]+/u).map(fold))].filter(Boolean);
    const specific = terms.filter((term) => term !== "new" && term !== fold(siteData.about?.package ?? ""));
    return (specific.length > 0 ? specific : terms).slice(0, 8);
  };

  const update = async () => {
    let index;
    try {
      index = await (loading ??= load());
    } catch {
      loading = undefined;
      status.textContent = "The search index could not be loaded.";
      return;
    }
    const terms = termsOf(input.value);
    const hits = terms.length > 0 ? index.find(terms, module, most) : [];
    results.replaceChildren(...hits.map(option));
    input.ariaExpanded = String(hits.length > 0);
    status.textContent = terms.length > 0 && hits.length === 0 ? "Nothing matches." : hint;
    select(0);
  };

  const open = () => {
    dialog.showModal();
    input.select();
    if (!loading) status.textContent = "Loading the index…";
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
    if (event.target === dialog || (event.target instanceof Element && event.target.closest("a"))) dialog.close();
  });
}
