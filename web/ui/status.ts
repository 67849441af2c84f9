import { css, html, nothing } from "lit";

/** How far a result can be taken at its word. */
export type ResultStatus = "running" | "paused" | "finished" | "stale" | "cancelled" | "stopped-short";

const MARKS: Record<Exclude<ResultStatus, "finished">, readonly [text: string, meaning: string]> = {
  running: ["Running", "The work goes on, and this is its state so far."],
  paused: ["Paused", "The work is paused, and this is its state so far."],
  stale: ["Out of date", "This was made with earlier settings or data."],
  cancelled: ["Cancelled", "The work was cancelled, and this is as far as it came."],
  "stopped-short": ["Stopped short", "The solver ended before it reached the optimum."],
};

/** A word or two, for a heading or an exported figure. A finished result needs none. */
export const statusText = (status: ResultStatus = "finished"): string =>
  status === "finished" ? "" : MARKS[status][0];

/** A sentence, for a dialog or a comment in code. */
export const statusMeaning = (status: ResultStatus = "finished"): string =>
  status === "finished" ? "" : MARKS[status][1];

/** The one mark of a result that is not the finished answer to the settings on show. */
export function statusMark(status: ResultStatus = "finished"): unknown {
  if (status === "finished") return nothing;
  return html`<span class="status ${status}" title=${statusMeaning(status)}>${statusText(status)}</span>`;
}

/** During a drag each result is stale for a frame or two, so the passing marks wait before they show. */
export const statusStyles = css`
  .status { margin: 0 auto 0 8px; padding: 0 7px; border: 1px solid; border-radius: 9px; color: var(--_warning); font: 600 11px/16px var(--_font); white-space: nowrap; }
  .status:is(.running, .paused) { color: var(--_muted); }
  .status:is(.running, .stale) { animation: status-appears 0.3s step-end; }
  @keyframes status-appears { from { visibility: hidden; } }
`;
