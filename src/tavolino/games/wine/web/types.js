/** @import { WineEvent, WineView } from "../../shell/api-types.js" */

/** @typedef {import("../../shell/scene.js").Scene<WineView, WineEvent>} Scene */
/** @typedef {import("../../table-parts/table.js").Table<WineView, WineEvent>} Table */
/** @typedef {Required<import("../../table-parts/table.js").Moments<WineView, WineEvent>>} Moments */

export {};
