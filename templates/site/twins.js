// Twin types share one description. A link to it says, as ?as=Name, which twin the reader means, and the description
// then takes that one's names from the search index.
"use strict";

{
  /** Follows a link to a type that another's description stands for. */
  const followType = async () => {
    const { hash } = location;
    const [name, property] = hash.slice(1).split(".");
    if (!here.module || !/^[A-Z]/.test(name) || document.getElementById(name)) return;
    const twin = (await loadTypes()).find(({ type }) => type === name);
    if (twin && location.hash === hash) location.replace(here.root + addressOf(twin.place, property));
  };

  /** Says what holds a type, with a link back to it. @param {List} twin */
  const wayBack = ({ place, page, holder, kind }) => {
    const href = here.root + (holder ? addressOf(holder.list.place, holder.name) : page.file);
    const words = holder ? (kind === "e" ? "The values of " : "The type of ") : "A type of ";
    return [words, element("a", { href }, ...spelledPath(trailOf(place.way).slice(1)))];
  };

  /**
   * Gives the properties of a description the types that they have in a twin.
   * @param {HTMLElement} section
   * @param {List[]} inner the types that the twin holds
   */
  const renameInner = (section, inner) => {
    for (const link of section.querySelectorAll("a")) {
      const property = link.closest("dt > code")?.parentElement?.id.split(".")[1];
      const type = inner.find(({ holder, place }) => holder?.name === property && link.hash === "#" + place.anchor);
      if (!type) continue;
      link.href = here.root + addressOf(type.place);
      link.replaceChildren(...spelledClass(type));
    }
  };

  /** @param {string} name */
  const showAs = async (name) => {
    const types = await loadTypes();
    const twin = types.find(({ type, place }) => type === name && place.as);
    const section = twin && document.getElementById(twin.place.anchor);
    if (!twin || !section) return;
    // The rest of the page still means the original.
    for (const link of document.querySelectorAll("a")) {
      if (link.getAttribute("href")?.split(".")[0] === "#" + section.id && !section.contains(link)) link.search = "";
    }
    const heading = all("h3 > a", section)[0];
    const original = element("a", { href: "#" + section.id }, ...heading.childNodes);
    original.search = "";
    heading.append(...spelledClass(twin));
    all("h3 + p", section)[0].replaceChildren(...wayBack(twin), ". It shares this description with ", original, ".");
    section.querySelector(".use")?.replaceWith(useOf(twin));
    for (const value of all(".values > dt", section)) value.querySelector("code")?.replaceWith(constantOf(value, name));
    renameInner(section, types.filter(({ holder }) => holder?.list === twin));
    // A twin has a history of its own, and one that is only read has nothing to set.
    const untrue = ".added, .unreleased" + (twin.kind === "o" ? ", .required, .replaces, .output" : "");
    for (const mark of all(untrue, section)) mark.remove();
  };

  addEventListener("hashchange", followType);
  whenRead(() => {
    for (const link of /** @type {HTMLAnchorElement[]} */ (all(".properties > dt > code > a"))) {
      if (link.hash !== "#" + link.textContent) link.search = "as=" + link.textContent;
    }
    const name = new URLSearchParams(location.search).get("as");
    if (name && here.module) showAs(name);
    followType();
  });
}
