// The strokes that all our pictures are made of. They use no ids, gradients or style sheets, so a
// picture can be repeated, nested or printed as it is.

import { h, s } from "../shell/dom.js";

/** @typedef {import("../shell/dom.js").Child} Child */

export const INK = "#2e1d13";
export const CREAM = "#fff6e3";
export const COBALT = "#1d4b9e";
export const LEMON = "#f6cf4a";
export const TERRACOTTA = "#b9482a";

const TYPE = { "font-family": "var(--font-display)", "font-weight": 700 };

/**
 * A picture says nothing to a screen reader: wrap it in `described` if it should.
 * @type {(name: string, width: number, height: number, ...parts: Child[]) => SVGSVGElement}
 */
export const picture = (name, width, height, ...parts) =>
  s("svg", { class: ["art", name], viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, parts);

/** @type {(name: string, label: string, ...parts: Child[]) => HTMLElement} */
export const described = (name, label, ...parts) =>
  h("span", { class: name, role: "img", "aria-label": label, title: label }, parts);

/** @type {(fill: string, stroke?: string, width?: number) => Record<string, any>} */
const paint = (fill, stroke, width = 1.5) => ({
  fill,
  ...(stroke && {
    stroke,
    "stroke-width": width,
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
  }),
});

/** @typedef {[fill: string, stroke?: string, width?: number]} Paint */

/** @type {(d: string, ...look: Paint) => SVGElement} */
export const shape = (d, ...look) => s("path", { d, "fill-rule": "evenodd", ...paint(...look) });

/** @type {(d: string, stroke: string, width?: number) => SVGElement} */
export const line = (d, stroke, width) => shape(d, "none", stroke, width);

/** @type {(cx: number, cy: number, r: number, ...look: Paint) => SVGElement} */
export const disc = (cx, cy, r, ...look) => s("circle", { cx, cy, r, ...paint(...look) });

/** @type {(x: number, y: number, w: number, h: number, rx: number, ...look: Paint) => SVGElement} */
export const slab = (x, y, width, height, rx, ...look) =>
  s("rect", { x, y, width, height, rx, ...paint(...look) });

/** @type {(x: number, y: number, scale: number, ...parts: Child[]) => SVGElement} */
export const placed = (x, y, scale, ...parts) =>
  s("g", { transform: `translate(${x} ${y}) scale(${scale})` }, parts);

/** @type {(degrees: number, x: number, y: number, ...parts: Child[]) => SVGElement} */
export const turned = (degrees, x, y, ...parts) =>
  s("g", { transform: `rotate(${degrees} ${x} ${y})` }, parts);

/**
 * The same part, `count` times around a point.
 * @type {(count: number, x: number, y: number, part: () => Child) => SVGElement[]}
 */
export const around = (count, x, y, part) =>
  Array.from({ length: count }, (_, i) => turned((360 * i) / count, x, y, part()));

/** @type {(text: string | number, x: number, y: number, size: number, fill: string) => SVGElement} */
export const lettering = (text, x, y, size, fill) =>
  s("text", { x, y, fill, "font-size": size, "text-anchor": "middle", style: TYPE }, text);

/**
 * The flower of a majolica tile.
 * @type {(x: number, y: number, radius: number, petals: string, buds: string) => SVGElement}
 */
export const rosette = (x, y, radius, petals, buds) =>
  placed(
    x,
    y,
    radius / 10,
    around(4, 0, 0, () => [
      shape("M0-2C-3.5-5-2-8 0-10C2-8 3.5-5 0-2Z", petals),
      shape("M2-2C2-5 4-6 6-6C6-4 5-2 2-2Z", buds),
    ]),
    disc(0, 0, 1.5, buds),
  );
