// Highlights the page's code, and gives each block a button that copies it.
"use strict";

{
  /** @type {Record<string, string>} */
  const keywords = { ts: "import|export|const|new|from|as", py: "import|as", go: "package|import|func|return|if" };

  /**
   * Each group is named for its class: a string, a key, a keyword, a literal, or the name of a function or a type.
   * The examples and signatures are generated, so a pattern is enough for them.
   * @param {string} language
   */
  const tokensOf = (language) => {
    if (language === "yaml") return /(?<p>(?<=^[ -]*)[\w:-]+(?=:( |$)))|(?<s>(?<=: |- ).+)/gm;
    const text = /(?<s>"(?:[^"\\]|\\.)*"|`[^`]*`)|(?<p>\b\w+(?=\??: |:\s|=))/.source;
    return new RegExp(String.raw`${text}|\b(?:(?<k>${keywords[language]})\b|(?<l>[Tt]rue|[Ff]alse|nil|None|\d[\d.]*)\b|(?<n>\w+(?=[({])))`, "g");
  };

  /**
   * @param {HTMLElement} code
   * @param {RegExp} tokens
   */
  const highlight = (code, tokens) => {
    const text = code.textContent;
    const parts = [];
    let end = 0;
    for (const { 0: token, index, groups = {} } of text.matchAll(tokens)) {
      parts.push(text.slice(end, index), element("i", { class: Object.keys(groups).find((name) => groups[name]) ?? "" }, token));
      end = index + token.length;
    }
    code.replaceChildren(...parts, text.slice(end));
  };

  /** @param {HTMLElement} code */
  const addCopyButton = (code) => {
    const button = element("button", { "aria-live": "polite" }, "Copy");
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
    const block = element("div", { class: "code " + code.className });
    code.replaceWith(block);
    code.tabIndex = 0;
    block.append(code, button);
  };

  whenRead(() => {
    for (const code of all("pre[class]")) {
      if (code.className in languages) highlight(code, tokensOf(code.className));
      addCopyButton(code);
    }
    for (const request of all(".calls code")) highlight(request, /(?<n>\{.*?\})/g);
    // A long path or method's name breaks between its parts.
    for (const path of all(".calls :is(code, small), .formats code")) {
      for (const text of [...path.childNodes].filter((node) => node instanceof Text)) {
        text.replaceWith(...text.data.split(/(?<=[/.])/).flatMap((piece) => [piece, element("wbr", {})]));
      }
    }
  });
}
