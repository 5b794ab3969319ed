// What MDN's data says is missing from a browser in .browserslistrc. The linters' plugins know
// only some of it: they pass light-dark(), the rotate property and AbortSignal.timeout().
import { createRequire } from "node:module";
import browserslist from "browserslist";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const oldest = browserslist().map((line) => line.replace("ios_saf", "safari_ios").split(" "));

// "preview" and false are no number, so they never count as early enough.
const version = (text) => parseFloat(String(text).replace("≤", ""));

const works = ({ support }) =>
  oldest.every(([browser, floor]) =>
    [support[browser]].flat().some((way) => {
      const plain = way && !way.prefix && !way.alternative_name && !way.flags;
      const removed = version(way?.version_removed) <= version(floor);
      return plain && version(way.version_added) <= version(floor) && !removed;
    }),
  );

/** The names in one branch of the data that some supported browser lacks. */
const tooNew = (branch) =>
  Object.keys(branch).filter((name) => branch[name].__compat && !works(branch[name].__compat));

const below = (branch) =>
  Object.entries(branch).flatMap(([name, child]) =>
    name === "__compat" ? [] : [[name, child.__compat], ...below(child)],
  );

// A function's name recurs in the tree of types, as "url" does under attr(). One use is enough.
const types = below(css.types).filter(([, compat]) => compat);
const oldTypes = new Set(types.filter(([, compat]) => works(compat)).map(([name]) => name));

export const atRules = tooNew(css["at-rules"]);
export const functions = types.map(([name]) => name).filter((name) => !oldTypes.has(name));
// Before Chrome 120, the mask property worked only inside SVG.
export const properties = [...tooNew(css.properties), "mask"];
export const selectors = tooNew(css.selectors);

/** For each property that works, its keywords that do not. */
export const keywords = Object.entries(css.properties)
  .filter(([name]) => !properties.includes(name))
  .map(([name, values]) => [name, tooNew(values)]);

/** Members of global objects, as [object, member]. */
export const statics = Object.entries({ ...api, ...javascript.builtins }).flatMap(
  ([object, members]) => tooNew(members).map((member) => [object, member.replace("_static", "")]),
);
