import * as tooNew from "./scripts/too-new.js";

// A browser that lacks one of these ignores it, and the page works as well.
const harmless = {
  features: [
    ...["css-paged-media", "css-resize", "css-scrollbar", "css3-cursors"],
    ...["extended-system-fonts", "text-size-adjust"],
  ],
  names: [
    ...["accent-color", "cursor", "forced-color-adjust", "hyphens", "overflow-anchor", "page"],
    ...["overscroll-behavior", "overscroll-behavior-x", "overscroll-behavior-y"],
    ...["print-color-adjust", "resize", "scrollbar-gutter", "scrollbar-width", "selection"],
    ...["text-size-adjust", "text-wrap"],
    ...["break-after", "break-before", "-webkit-tap-highlight-color", "-webkit-touch-callout"],
    // Safari has it only with a prefix, which must stand beside it.
    "user-select",
  ],
};

const needed = (name) => !harmless.names.includes(name);
const word = (keyword) => new RegExp(`(^|\\s)${keyword}($|\\s)`);
const banned = (names) => [
  names,
  { message: (name) => `"${name}" is too new for .browserslistrc` },
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      // The lists below name the missing parts of what is partly supported.
      { ignore: harmless.features, ignorePartialSupport: true },
    ],
    "at-rule-disallowed-list": banned(tooNew.atRules.filter(needed)),
    "declaration-property-value-disallowed-list": Object.fromEntries(
      tooNew.keywords
        .filter(([property]) => needed(property))
        .map(([property, keywords]) => [property, keywords.map(word)]),
    ),
    "function-disallowed-list": banned(tooNew.functions),
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "supports"] }],
    "media-feature-range-notation": "prefix",
    "property-disallowed-list": banned(tooNew.properties.filter(needed)),
    "selector-disallowed-list": banned([/:nth-(last-)?child\([^)]* of /]),
    "selector-pseudo-class-disallowed-list": banned(tooNew.selectors),
    "selector-pseudo-element-disallowed-list": banned(tooNew.selectors.filter(needed)),
  },
};
