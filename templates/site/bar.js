// The top bar, with the language switch and the theme. It runs before the first paint, so that a page never shows
// in the wrong theme.
"use strict";

{
  const root = document.documentElement;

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
    root.dataset.language = Object.keys(languages).find((language) => language === remembered("language")) ?? root.dataset.language ?? "ts";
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

  const choices = Object.entries(languages).map(([value, name]) => element("label", {}, element("input", { type: "radio", name: "language", value }), name));
  const chooser = element("div", { class: "languages", role: "radiogroup", "aria-label": "Language" }, ...choices);
  const theme = element("button", { class: "icon theme", "aria-label": "Switch between light and dark" });
  document.head.append(element("link", { rel: "icon", href: here.root + "icon.svg" }));
  document.body.prepend(
    element(
      "header",
      { class: "bar" },
      element("a", { class: "skip", href: "#content" }, "Skip to content"),
      element("button", { class: "icon menu", popovertarget: "sidebar", "aria-label": "Menu" }),
      element("a", { class: "brand", href: here.root + "index.html" }, siteData.about.package, element("small", {}, siteData.about.version)),
      element(
        "button",
        { class: "find", title: "Search", "aria-keyshortcuts": "/ Control+K" },
        element("span", {}, "Search resources and properties"),
        element("kbd", { "aria-hidden": "true" }, "/"),
      ),
      chooser,
      theme,
    ),
  );
  chooser.addEventListener("change", switchLanguage);
  theme.addEventListener("click", switchTheme);
  recall();
  addEventListener("pageshow", recall);
  addEventListener("storage", recall);
  whenRead(() => (all("main")[0].id = "content"));
}
