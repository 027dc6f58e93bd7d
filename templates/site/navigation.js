// The sidebar, the page's own contents, and the filters of long lists.
"use strict";

{
  /** @param {string[]} page its file's stem, then its names */
  const memberLink = ([stem, ...names]) => element("li", {}, element("a", { href: stem + ".html", title: names[0] }, ...spelled(names)));

  /**
   * @param {string} href
   * @param {string} text
   */
  const item = (href, text) => element("li", {}, element("a", { href }, text));

  /**
   * @param {string} title
   * @param {HTMLElement[]} items
   * @param {boolean} open
   */
  const group = (title, items, open) => element("details", open ? { open: "" } : {}, element("summary", {}, title), element("ul", {}, ...items));

  const guides = [["index", "Overview"], ["installation", "Installation"], ["provider-settings", "Provider settings"]];
  if (siteData.about.changelog) guides.push(["changelog", "Changelog"]);
  const guideLinks = element("ul", {}, ...guides.map(([stem, title]) => item(`${here.root}${stem}.html`, title)));
  const sidebar = element("nav", { id: "sidebar", popover: "", "aria-label": "Package" }, guideLinks);
  document.body.append(sidebar);

  const fillSidebar = () => {
    if (here.module) sidebar.append(element("a", { class: "module", href: "index.html" }, here.module));
    else sidebar.append(group("Modules", siteData.about.modules.map((name) => item(`${here.root}${name}/index.html`, name)), true));
    for (const [i, { title, pages }] of (siteData.members ?? []).entries()) {
      sidebar.append(group(title, pages.map(memberLink), i === 0 || pages.length <= 30));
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

  /**
   * Shows a nested type in the contents as the property that holds it, indented by its depth.
   * @param {HTMLElement} type
   */
  const typeLink = (type) => {
    const holder = all("h3 + p > a", type)[0];
    const paths = holder.children.length > 0 ? all("i", holder) : [holder];
    const last = paths.map(({ className, textContent }) => element("i", { class: className }, textContent.replace(/.*\./, "")));
    const link = element("a", { href: "#" + type.id }, ...last);
    link.style.setProperty("--depth", String(Math.min(paths[0].textContent.split(".").length - 1, 6)));
    return link;
  };

  /** @param {HTMLElement} heading */
  const linksUnder = ({ id }) => {
    if (id === "types") return all("section:not(:has(> .values))").map(typeLink);
    const lists = `#${CSS.escape(id)}, #${CSS.escape(id)} + p`;
    return all(`:is(${lists}) + .borrowed var > a, :is(${lists}) + .properties > dt > a`).map((name) => name.cloneNode(true));
  };

  /** Lists the sections, each with its properties, and follows the reader. */
  const addContents = () => {
    const sections = all("main > h2[id]").map((heading) => ({ heading, link: element("a", { href: "#" + heading.id }, heading.textContent) }));
    if (sections.length < 2) return;
    const items = sections.map(({ heading, link }) => {
      const under = linksUnder(heading).map((each) => element("li", {}, each));
      return element("li", {}, link, under.length > 0 ? element("ul", {}, ...under) : "");
    });
    all("main")[0].before(element("nav", { id: "contents", "aria-label": "On this page" }, element("p", {}, "On this page"), element("ul", {}, ...items)));
    const follow = () => {
      const current = sections.findLast(({ heading }) => heading.getBoundingClientRect().top < innerHeight / 4);
      for (const { link } of sections) link.ariaCurrent = link === current?.link ? "location" : null;
    };
    addEventListener("scroll", follow, { passive: true });
    follow();
  };

  whenRead(() => {
    fillSidebar();
    all("[data-filters]").forEach(enableFilter);
    addContents();
  });
}
