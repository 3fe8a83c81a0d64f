// House rules as a link: #/new/phase10?list=set3-run4,color7&skips=next. It never carries a seed or a deck.

const RULES = ["skips", "must_discard", "even_only", "any_order", "hands"];

/** @param {Record<string, any>} options With a `phase_list`. */
export function linkTo(options) {
  const list = options.phase_list.join(",").replaceAll(" + ", "-").replaceAll(" ", "");
  const rules = RULES.filter((name) => options[name]).map((name) => `&${name}=${options[name]}`);
  return new URL(`#/new/phase10?list=${list}${rules.join("")}`, document.baseURI).href;
}

/**
 * @param {URLSearchParams} query
 * @returns {Record<string, any> | null} Options that are still to be checked.
 */
export function optionsFromLink(query) {
  const list = query.get("list");
  if (list === null) return null;
  const rules = [...query].filter(([name]) => RULES.includes(name));
  return {
    ...Object.fromEntries(rules.map(([name, text]) => [name, text === "true" || Number(text) || text])),
    phase_list: list.replaceAll("-", " + ").replace(/\d+/g, " $&").split(","),
  };
}
