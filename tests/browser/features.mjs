// Prints, as JSON, each feature of the web that the client uses, with the version of each browser that brought it.
// The versions are MDN's. Names in scripts are resolved by TypeScript, so `list.at` is known to be an array's.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative, resolve } from "node:path";
import { parse, walk } from "css-tree";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
const BROWSERS = ["chrome", "chrome_android", "firefox", "firefox_android", "safari", "safari_ios"];
const used = {};

/** Note the first of these that MDN lists. `prefixed` says that the `-webkit-` form is there too. */
function note(file, names, prefixed = false) {
  for (const name of names) {
    const support = name.split(".").reduce((data, key) => data?.[key], mdn)?.__compat?.support;
    if (!support) continue;
    const counts = (each) =>
      each.version_added &&
      !each.flags &&
      !each.alternative_name &&
      (!each.prefix || (prefixed && each.prefix === "-webkit-"));
    const since = (browser) => {
      const versions = [support[browser]].flat().filter(counts);
      if (versions.every((each) => each.version_removed)) return null;
      return Math.min(...versions.map((each) => Number(each.version_added.replace("≤", "")) || 999));
    };
    used[`${name} in ${relative("src/tenfold/web", file)}`] = Object.fromEntries(
      BROWSERS.map((browser) => [browser, since(browser)]),
    );
    return;
  }
}

const TYPES = [
  "",
  "color.",
  "image.",
  "gradient.",
  "basic-shape.",
  "easing-function.",
  "transform-function.",
];

function readStyles(file) {
  walk(parse(readFileSync(file, "utf8"), { parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node;
    const inside = `css.properties.${this.declaration?.property}.${name}`;
    if (type === "Declaration" && !property.startsWith("-")) {
      const prefixed = this.block?.children.some((each) => each.property === `-webkit-${property}`);
      note(file, [`css.at-rules.${this.atrule?.name}.${property}`, `css.properties.${property}`], prefixed);
    } else if (type === "Identifier" && /^(un)?safe$/.test(name))
      // MDN lists these under the longhands alone, and not under all of those.
      note(file, [inside, `css.properties.align-content.${name}`]);
    else if (type === "Identifier") note(file, [inside]);
    else if (type === "Function") note(file, [inside, ...TYPES.map((kind) => `css.types.${kind}${name}`)]);
    else if (type === "Atrule") note(file, [`css.at-rules.${name}`]);
    else if (type === "Feature") note(file, [`css.at-rules.${node.kind}.${name}`]);
    else if (type === "FeatureRange") note(file, [`css.at-rules.${node.kind}.range_syntax`]);
    else if (type.startsWith("Pseudo")) note(file, [`css.selectors.${name}`]);
    else if (type === "NestingSelector" || (type === "Block" && this.rule && hasRule(node)))
      note(file, ["css.selectors.nesting"]);
    else if (type === "Dimension") {
      if (/^[dls]v/.test(unit)) note(file, ["css.types.length.viewport_percentage_units_dynamic"]);
      else note(file, [`css.types.length.${unit.startsWith("cq") ? "container_query_length_units" : unit}`]);
    }
    if (name === "from" && this.function)
      note(file, [`css.types.color.${this.function.name}.relative_syntax`]);
  });
}

const hasRule = (block) => block.children.some((each) => ["Rule", "Atrule", "Raw"].includes(each.type));

/** What MDN may call a member of TypeScript's library. MDN lists a mixin's members under each user of it. */
function mdnNames(symbol, through) {
  const { name } = symbol;
  const owners = [symbol.getParent()?.name, ...through].filter(Boolean);
  return [
    ...owners.flatMap((owner) => {
      const plain = owner.replace(/^Readonly|Constructor$|Object$/g, "") || owner;
      const builtins = [plain, `Intl.${plain}`].map((each) => `javascript.builtins.${each}.${name}`);
      const api = [owner, owner.match(/^(Navigator|Document|Window)/)?.[0]].map(
        (each) => `api.${each}.${name}`,
      );
      return [...builtins, ...api, `api.${owner}.${name}_static`];
    }),
    `javascript.builtins.${name}`,
    `api.${name}`,
    ...(/Element|Node|Mixin|Animatable/.test(owners[0])
      ? [`api.Element.${name}`, `api.HTMLElement.${name}`]
      : []),
  ];
}

function readScript(file, { program, checker }) {
  const names = [];
  (function visit(node) {
    if (node.kind === SyntaxKind.Identifier) names.push(node);
    if (node.kind === SyntaxKind.RegularExpressionLiteral && /\(\?<[=!]/.test(node.text))
      note(file, ["javascript.regular_expressions.lookbehind_assertion"]);
    node.forEachChild(visit);
  })(program.getSourceFile(file));
  checker.getSymbolAtLocation(names).forEach((symbol, at) => {
    if (!symbol?.declarations.some(({ path }) => /lib\.[\w.]+\.d\.ts$/.test(path))) return;
    const { parent } = names[at];
    // A call such as `element.showPopover?.()` does without.
    if (parent.parent.questionDotToken && parent.parent.expression === parent && parent.name === names[at])
      return;
    const holder = parent.name === names[at] && parent.expression;
    const type = holder && checker.getNonNullableType(checker.getTypeAtLocation(holder));
    note(file, mdnNames(symbol, holder ? [type.getSymbol()?.name, holder.text] : ["Window"]));
  });
}

const typescript = new API();
const [project] = typescript.createSnapshot({ openProjects: [resolve("tsconfig.json")] }).getProjects();
for (const file of process.argv.slice(2)) {
  if (file.endsWith(".css")) readStyles(file);
  else readScript(file, project);
}
typescript.close();
console.log(JSON.stringify(used));
