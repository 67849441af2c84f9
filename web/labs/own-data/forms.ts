// The parts of the dialog for own data.
import type { Column, ColumnType, Table } from "hingelab";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { checkbox, select } from "../../ui/controls.js";
import { formatCount } from "../../ui/format.js";
import type { Choices, ReadingOptions } from "./reading.js";

const MOST_COLUMNS_SHOWN = 200;
const VALUES_SHOWN = 4;
/** 1 January 1970, as the library counts days. */
const EPOCH_DAY = 25_569;

/** For each option: its label, then each value as JSON with its text. */
const MENUS = {
  encoding: [
    "Encoding",
    ['"windows-1252"', "Western (Excel)"],
    ['"windows-1250"', "Central European"],
    ['"windows-1251"', "Cyrillic"],
    ['"shift_jis"', "Japanese"],
    ['"gb18030"', "Chinese"],
    ['"utf-16le"', "UTF-16"],
  ],
  format: ["Format", ['"csv"', "CSV or TSV"], ['"libsvm"', "LIBSVM"]],
  delimiter: ["Delimiter", ['","', "Comma"], ['";"', "Semicolon"], ['"\\t"', "Tab"], ['" "', "Spaces"], ['"|"', "Bar"]],
  decimal: ["Decimal mark", ['"."', "Point"], ['","', "Comma"]],
  header: ["Header", ["true", "First row"], ["false", "None"]],
  dateOrder: ["Date order", ['"day-first"', "Day first"], ['"month-first"', "Month first"]],
} as const;

export function renderEncoding(options: ReadingOptions, change: (options: ReadingOptions) => void): TemplateResult {
  return renderMenu("encoding", options, change);
}

function renderMenu(
  key: keyof typeof MENUS,
  options: ReadingOptions,
  change: (options: ReadingOptions) => void,
): TemplateResult {
  const [label, ...choices] = MENUS[key];
  const usual = ["", key === "encoding" ? "UTF-8" : "Work it out"] as const;
  return select({ label }, [usual, ...choices], JSON.stringify(options[key]) ?? "", (text) =>
    change({ ...options, [key]: text ? JSON.parse(text) : undefined }),
  );
}

export function renderReadingOptions(
  options: ReadingOptions,
  unfolded: boolean,
  change: (options: ReadingOptions) => void,
): TemplateResult {
  const menus = (Object.keys(MENUS) as (keyof typeof MENUS)[]).map((key) => renderMenu(key, options, change));
  const lenient = checkbox(
    { label: "Lenient: read typos as gaps, and skip broken rows" },
    Boolean(options.lenient),
    (lenient) => change({ ...options, lenient }),
  );
  return html`<details ?open=${unfolded}><summary>How the file is read</summary><div class="row">${menus}${lenient}</div></details>`;
}

function cellText({ type, categories }: Column, value: number): string {
  if (Number.isNaN(value)) return "–";
  if (type === "date") return new Date((value - EPOCH_DAY) * 864e5).toISOString().slice(0, 10);
  return type === "text" ? categories[value].slice(0, 24) : String(value);
}

interface ColumnActions {
  readonly choose: (choices: Partial<Choices>) => void;
  readonly retype: (name: string, type: ColumnType) => void;
}

/** How each column was read, with a tick for those that are features. */
export function renderColumns(
  { columns }: Table,
  { target, features }: Choices,
  { choose, retype }: ColumnActions,
): TemplateResult {
  const row = (column: Column, place: number) => {
    const { name, type, values, categories, gaps, problem, leftOut } = column;
    const toggle = () =>
      choose({
        features: new Set(
          features.has(place) ? [...features].filter((other) => other !== place) : [...features, place],
        ),
      });
    const indicators = type === "text" && features.has(place) ? formatCount(categories.length, "indicator") : "";
    const note = place === target ? "the target" : leftOut ? `Unticked: ${leftOut}` : indicators;
    return html`<tr>
      <th scope="row">
        <label><input type="checkbox" .checked=${live(features.has(place) && place !== target)} ?disabled=${place === target} @change=${toggle} />${name}</label>
      </th>
      <td>
        <select aria-label="Type of ${name}" @change=${(event: Event) => retype(name, (event.target as HTMLSelectElement).value as ColumnType)}>
          ${["number", "text", "date"].map((each) => html`<option .selected=${live(each === type)}>${each}</option>`)}
        </select>
      </td>
      <td>${Array.from(values.subarray(0, VALUES_SHOWN), (value) => cellText(column, value)).join(", ")}</td>
      <td>${gaps || ""}</td>
      <td class=${problem ? "tone-warning" : "muted"}>${problem ?? note}</td>
    </tr>`;
  };
  return html`
    <div class="columns" tabindex="0" role="group" aria-label="Columns">
      <table>
        <thead><tr>${["Feature", "Read as", "First values", "Gaps", "Note"].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
        <tbody>${columns.slice(0, MOST_COLUMNS_SHOWN).map(row)}</tbody>
      </table>
    </div>
    ${columns.length > MOST_COLUMNS_SHOWN ? html`<p class="muted">These are the first ${MOST_COLUMNS_SHOWN} of ${formatCount(columns.length, "column")}.</p>` : nothing}
  `;
}

export function renderChoices(
  table: Table | undefined,
  choices: Choices,
  task: Choices["task"],
  choose: ColumnActions["choose"],
): TemplateResult {
  const names = table?.columns.map(({ name }, place): [string, string] => [String(place), name]);
  const tasks = [
    ["classification", "Classes"],
    ["regression", "A quantity"],
  ] as const;
  const gaps = [
    ["drop", "Drop them"],
    ["fill", "Fill them in"],
  ] as const;
  return html`<div class="row choices">
    ${names && select({ label: "Target" }, names, String(choices.target), (place) => choose({ target: Number(place), task: undefined }))}
    ${select({ label: "The target holds" }, tasks, task ?? "classification", (task) => choose({ task }))}
    ${table && select({ label: "Rows with gaps" }, gaps, choices.gaps, (gaps) => choose({ gaps }))}
    ${checkbox({ label: "Scale the features" }, choices.scaled, (scaled) => choose({ scaled }))}
  </div>`;
}

/** A button that picks a file. The same file can be picked again after it is mended. */
export function renderPicker(label: string, picked: (file: File) => void): TemplateResult {
  const pick = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) picked(file);
    input.value = "";
  };
  return html`<label class="button">${label}<input class="visually-hidden" type="file" @change=${pick} /></label>`;
}
