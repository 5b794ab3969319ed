/** @import { SumoEvent, SumoView } from "../../shell/api-types.js" */

/** @typedef {import("../../shell/scene.js").Scene<SumoView, SumoEvent>} Scene */
/** @typedef {import("../../table-parts/table.js").Table<SumoView, SumoEvent>} Table */
/** @typedef {Required<import("../../table-parts/table.js").Moments<SumoView, SumoEvent>>} Moments */

export {};
