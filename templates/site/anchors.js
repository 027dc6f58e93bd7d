// Makes each heading and property a link to itself, and shows what a link leads to.
"use strict";

{
  /** Brings into view what a link leads to: below the heading of its type, and unfolded if need be. */
  const reveal = () => {
    const target = document.getElementById(location.hash.slice(1));
    if (!target) return;
    const heading = target.parentElement?.closest("section")?.querySelector("h3");
    const folded = target.closest("details:not([open])");
    if (heading) target.style.setProperty("--heading", heading.offsetHeight + "px");
    folded?.setAttribute("open", "");
    target.scrollIntoView();
  };

  /**
   * @param {HTMLElement} parent
   * @param {string} href
   */
  const linkContents = (parent, href) => parent.append(element("a", { href }, ...parent.childNodes));

  addEventListener("hashchange", reveal);
  whenRead(() => {
    for (const heading of all("h2[id], section > h3")) linkContents(heading, "#" + heading.closest("[id]")?.id);
    for (const name of all("dt[id] > a")) name.setAttribute("href", "#" + name.parentElement?.id);
    for (const list of all(".borrowed")) {
      const lender = all("a", list)[0].getAttribute("href")?.split("#")[0];
      for (const name of all("var", list)) linkContents(name, `${lender}#${list.dataset.anchor}.${name.id.split(".")[1]}`);
    }
    // Coming back to a page, the browser knows better where the reader was. Otherwise wait for the other scripts,
    // which move things.
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (visit?.type === "navigate") addEventListener("load", reveal);
  });
}
