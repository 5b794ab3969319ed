// ESLint's part in holding the client to the browsers in .browserslistrc.
import compat from "eslint-plugin-compat";
import { statics } from "./too-new.js";

const message = "Too new for a browser in .browserslistrc.";

// A linter cannot tell what these are called on, so they are banned on everything.
const members = [
  ...["toReversed", "toSorted", "toSpliced", "with"],
  ...["checkVisibility", "computedStyleMap", "inert", "moveBefore", "startViewTransition"],
  ...["hidePopover", "popover", "showPopover", "togglePopover"],
  ...["attachInternals", "adoptedStyleSheets", "requestClose", "requestSubmit", "showPicker"],
  ...["ariaLabel", "ariaHidden", "ariaPressed", "ariaExpanded", "throwIfAborted"],
];

export const properties = [
  ...members.map((property) => ({ property, message })),
  ...statics.map(([object, property]) => ({ object, property, message })),
];

export const syntax = [
  "StaticBlock",
  "Literal[regex.pattern=/\\(\\?<[=!]/]",
  "NewExpression[callee.name='RegExp'] Literal[value=/\\(\\?<[=!]/]",
  "NewExpression[callee.name='RegExp'] TemplateElement[value.raw=/\\(\\?<[=!]/]",
  "Literal[value=/^(inert|popover|scrollend)$/]",
  "Property[key.name=/^(inert|popover)$/]",
].map((selector) => ({ selector, message }));

export const plugin = compat.configs["flat/recommended"];
