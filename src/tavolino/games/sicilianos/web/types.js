/** @import { SicilianosEvent, SicilianosView } from "../../shell/api-types.js" */

/** @typedef {import("../../shell/scene.js").Scene<SicilianosView, SicilianosEvent>} Scene */
/** @typedef {import("../../table-parts/table.js").Table<SicilianosView, SicilianosEvent>} Table */
/** @typedef {Required<import("../../table-parts/table.js").Moments<SicilianosView, SicilianosEvent>>} Moments */
/** @typedef {SicilianosView} View */
/** @typedef {import("../../shell/api-types.js").SicilianosWarView} War */
/** @typedef {import("../../shell/api-types.js").SicilianosWarCard} WarCard */
/**
 * While a moment is acted out, a total may be held back, or struck out for a tie.
 * @typedef {Omit<War["families"][number], "influence">
 *   & {influence: number | null, cancelled?: boolean}} Family
 */

export {};
