// Runs in every page of a tour (see tour.py), before the page's own scripts.

(() => {
  const SPOKEN = [
    "aria-label",
    "aria-description",
    "aria-valuetext",
    "title",
    "placeholder",
    "alt",
    "data-note",
  ];
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const topLayer = () => all("dialog[open]").at(-1) ?? document.body;

  function textsIn(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const found = root.nodeType === Node.TEXT_NODE ? [root] : [];
    while (walker.nextNode()) found.push(walker.currentNode);
    return found.filter((node) => node.data.trim() && !node.parentElement?.closest("noscript, style"));
  }

  // All that was ever on the page, however briefly, with the class of the nearest element that has one.
  const read = new Map();
  const note = (text, element) => text && read.set(text, element?.closest("[class]")?.getAttribute("class"));
  const noteSpoken = (element) => SPOKEN.map((name) => note(element.getAttribute(name), element));
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === "attributes") noteSpoken(target);
      for (const node of type === "characterData" ? [target] : addedNodes) {
        for (const text of textsIn(node)) note(text.data, text.parentElement);
        if (node instanceof Element) [node, ...all("*", node)].map(noteSpoken);
      }
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN });

  let fetching = 0;
  const plainFetch = fetch;
  window.fetch = async (...request) => {
    fetching++;
    try {
      const response = await plainFetch(...request);
      await response.clone().arrayBuffer();
      return response;
    } finally {
      fetching--;
    }
  };

  async function idle() {
    const busy = () =>
      fetching ||
      !document.querySelector("#app > :not(.waiting), #app .roster") ||
      topLayer().querySelector("[aria-busy=true], .game[data-busy=true]:not([data-paused=true])");
    const deadline = performance.now() + 30_000;
    for (let calm = 0; calm < 2; calm = busy() ? 0 : calm + 1) {
      if (performance.now() > deadline) throw new Error(`${location.hash} is still busy.`);
      await new Promise((resolve) => setTimeout(resolve, 8));
    }
    await document.fonts.ready;
  }

  function rectsOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((rect) => rect.width > 1);
  }

  /** A line's box is taller than its letters. */
  const inked = ({ left, right, top, bottom, height }) => ({
    left: left + 1,
    right: right - 1,
    top: top + height * 0.3,
    bottom: bottom - height * 0.25,
  });
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const across = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1;
  const down = (a, b) => a.top >= b.top - 1 && a.bottom <= b.bottom + 1;

  /** Each piece of text that is clipped, spills from its button, lies on another, or breaks in mid-word. */
  function misfits() {
    const found = [];
    const placed = [];
    const screen = { left: 0, right: innerWidth };
    for (const node of textsIn(topLayer())) {
      const element = node.parentElement;
      const shown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      if (!shown || element.closest("svg, .visually-hidden, .toast, option, textarea")) continue;
      const name = `“${node.data.slice(0, 60)}” in .${element.closest("[class]")?.classList[0]}`;
      const lines = rectsOf(node).map(inked);
      if (lines.length > 1) {
        for (const { 0: word, index } of node.data.matchAll(/(?<!\S*[\d/])\p{L}{2,}(?!\S*[\d/])/gu)) {
          const [first, ...rest] = rectsOf(node, index, index + word.length);
          if (rest.some((rect) => rect.top > first.top + first.height / 2))
            found.push(`broken: ${word}, ${name}`);
        }
      }
      // Text can meet only the text that scrolls with it.
      let layer;
      let [slides, scrolls, clipped] = [false, false, false];
      for (let box = element; box !== document.body; box = box.parentElement) {
        const { overflowX, overflowY, position, display, clipPath } = getComputedStyle(box);
        const bounds = box.getBoundingClientRect();
        if (clipPath === "inset(50%)") lines.length = 0;
        if (display === "inline" || display === "contents") continue;
        slides ||= /auto|scroll/.test(overflowX) && !box.matches(".sheet-body");
        scrolls ||= /auto|scroll/.test(overflowY);
        if (scrolls || /sticky|fixed/.test(position) || box.matches(".ct-panel")) layer ??= box;
        const holds = box.matches(".button, .segment, .sign, .panel, .ct-tool, .pea-slot");
        if (!slides && (holds || overflowX !== "visible"))
          clipped ||= !lines.every((line) => across(line, bounds));
        if (!scrolls && overflowY !== "visible") clipped ||= !lines.every((line) => down(line, bounds));
      }
      if (clipped || !(slides || lines.every((line) => across(line, screen)))) found.push(`clipped: ${name}`);
      if (!/\p{L}{2}/u.test(node.data) && element.closest("[aria-hidden=true], [data-card]")) continue;
      for (const other of placed) {
        if (other.layer === layer && other.lines.some((a) => lines.some((b) => meet(a, b))))
          found.push(`overlapping: ${name} and ${other.name}`);
      }
      placed.push({ name, lines, layer });
    }
    const page = document.documentElement;
    if (page.scrollWidth > page.clientWidth) found.push(`${location.hash} scrolls sideways`);
    return found;
  }

  const pressed = new Set();

  /** Press a button that has not been tried, but never a main one, which might delete something. */
  async function pressAnother() {
    const within = topLayer().querySelector("h1, h2")?.textContent;
    for (const button of all("button.button:enabled, summary, button[aria-haspopup]", topLayer())) {
      const key = `${within} ${button.ariaLabel ?? button.textContent}`;
      if (pressed.has(key) || !button.checkVisibility()) continue;
      if (
        button.matches(".primary, [lang], [autofocus], .sheet-head *, .stepper *, [type=submit], .who-tile")
      )
        continue;
      pressed.add(key);
      const { settings, changeSettings } = await import(`${location.origin}/state/settings.js`);
      const before = { ...settings };
      button.click();
      if (settings.text !== before.text) changeSettings(before);
      return key;
    }
  }

  window.reading = { read, pressed, idle, misfits, pressAnother };
})();
