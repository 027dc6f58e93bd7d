// Makes each heading and property a link to itself, and shows what a link leads to.
"use strict";

{
  /**
   * Returns where a type that has no section on this page is described. A nested type's name starts with that of
   * what holds it, and so does its twin's, so this follows the page's link to the nearest holder.
   * @param {string} type
   */
  const whereIs = (type) => {
    const holders = all("dt > code a, section > h3 > a")
      .map((link) => ({ name: link.firstChild?.textContent ?? "", href: link.getAttribute("href") ?? "" }))
      .filter(({ name }) => type.startsWith(name));
    const [nearest] = holders.sort((a, b) => b.name.length - a.name.length);
    if (!nearest) return undefined;
    const last = nearest.href === "#" + nearest.name;
    return { href: nearest.href + (last ? "" : type.slice(nearest.name.length)), last };
  };

  /** Brings into view what a link leads to: below the heading of its type, and unfolded if need be. */
  const reveal = () => {
    const [type, ...property] = location.hash.slice(1).split(".");
    const moved = type && !document.getElementById(type) && !document.getElementById(location.hash.slice(1)) && whereIs(type);
    if (moved) return location.replace([moved.href, ...(moved.last ? [] : property)].join("."));
    const target = document.getElementById(location.hash.slice(1));
    const heading = target?.parentElement?.closest("section")?.querySelector("h3");
    const folded = target?.closest("details:not([open])");
    if (heading) target?.style.setProperty("--heading", heading.offsetHeight + "px");
    folded?.setAttribute("open", "");
    target?.scrollIntoView();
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
