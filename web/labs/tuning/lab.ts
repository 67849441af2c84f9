import type { PathPoint } from "hingelab";
import { html } from "lit";
import { loadDataset } from "../../datasets/catalog.js";
import { type Split, splitDataset } from "../../datasets/split.js";
import type { CodeSample } from "../../ui/code-dialog.js";
import { formatCount } from "../../ui/format.js";
import type { ControlContext } from "../../ui/settings.js";
import { defineLab } from "../base/definition.js";
import { Lab, type PanelView, panelOf } from "../base/lab.js";
import { type Projection, project } from "../charts/projection.js";
import { svmCode } from "../code/svm.js";
import type { ResultOnShow } from "../state/on-show.js";
import { Computation, type Result } from "../state/result.js";
import { adviceFor } from "./advice.js";
import { type TuningSettings, tuningLab } from "./definition.js";
import { gridPanel, scoreText } from "./grid.js";
import { confusionPanel, modelPanel } from "./held-out.js";
import { pathPanel, pathScorePanel } from "./path.js";
import {
  bestOf,
  type Cell,
  followPath,
  MOST_TRAINING_ROWS,
  type Opened,
  openCell,
  type Search,
  search,
} from "./search.js";

type Key = keyof TuningSettings;

interface Inputs {
  readonly split: Split;
  readonly settings: TuningSettings;
}

const CHANGES_THE_SEARCH: readonly Key[] = ["dataset", "seed", "scaling", "kernel", "degree", "folds"];
const CHANGES_THE_PATH: readonly Key[] = ["dataset", "seed", "scaling", "penalty"];
const GENERATED_ROWS = 200;
/** The path keeps sixteen dense models. */
const MOST_PATH_WEIGHTS = 200_000;

class TuningLab extends Lab<typeof tuningLab> {
  protected readonly definition = tuningLab;
  readonly #searching = new Computation<Inputs, Search>(this, {
    compute: ({ split, settings }, job) => search(split, settings, job),
  });
  readonly #opening = new Computation<Inputs & { readonly cell: Cell }, Opened>(this, {
    compute: ({ split, settings, cell }, job) => openCell(split, settings, cell, job),
    stoppedShort: ({ model }) => model.summary.status !== "converged",
  });
  readonly #following = new Computation<Inputs, PathPoint[]>(this, {
    compute: ({ split, settings }, job) => followPath(split, settings, job),
  });
  #split!: Split;
  #projection!: Projection;
  #opened: Cell | undefined;

  get #regression(): boolean {
    return this.#split.dataset.task === "regression";
  }

  get #hasPath(): boolean {
    return !this.#regression && this.#split.classes.length * this.#split.dataset.features.length <= MOST_PATH_WEIGHTS;
  }

  protected override change(change: Partial<TuningSettings>): void {
    super.change(CHANGES_THE_SEARCH.some((key) => key in change) ? { ...change, C: 0, gamma: 0 } : change);
  }

  protected override settingsChanged(changed: ReadonlySet<Key>): void {
    const { dataset, seed } = this.values;
    if (changed.has("dataset") || changed.has("seed")) {
      this.#split = splitDataset(
        loadDataset(dataset, { seed, rows: GENERATED_ROWS }, this.data),
        seed,
        MOST_TRAINING_ROWS,
      );
      this.#projection = project(this.#split.dataset, this.#split.test, this.#split.classes);
      for (const job of [this.#searching, this.#opening, this.#following]) job.clear();
    }
    if (CHANGES_THE_SEARCH.some((key) => changed.has(key))) this.#search();
    if (CHANGES_THE_PATH.some((key) => changed.has(key)) && this.#hasPath) {
      this.#following.request({ split: this.#split, settings: this.values });
    }
  }

  #search(): void {
    this.#opened = undefined;
    this.#opening.clear();
    this.#searching.clear();
    this.#searching.request({ split: this.#split, settings: this.values });
  }

  /** The cell that the user chose, or else the best so far. */
  #chosen(): Cell | undefined {
    const found = this.#searching.result?.value;
    const { C, gamma } = this.values;
    return found && (found.cells.find((cell) => cell.C === C && cell.gamma === gamma) ?? bestOf(found));
  }

  protected override updated(): void {
    const cell = this.#chosen();
    if (!cell || (cell.C === this.#opened?.C && cell.gamma === this.#opened.gamma)) return;
    this.#opened = cell;
    this.#opening.request({ split: this.#split, settings: this.values, cell });
  }

  protected override transport(): unknown {
    const busy = this.#searching.progress !== undefined;
    const act = () => (busy ? this.#searching.cancel() : this.#search());
    return html`<button class="primary" .style=${"width: 112px"} @click=${act}>${busy ? "Cancel" : "Search again"}</button>`;
  }

  protected override hint(): string | undefined {
    const { thinned, train } = this.#split;
    const rare = this.#searching.result?.value?.warnings?.find(({ code }) => code === "rare-class");
    const problem = this.#searching.error ?? this.#opening.error ?? this.#following.error ?? rare;
    return (
      problem?.message ??
      (thinned ? `A cell's model trains on ${formatCount(train.y.length, "row")} of your data.` : undefined)
    );
  }

  protected override context(): ControlContext {
    return { regression: this.#regression };
  }

  #advice(): PanelView {
    const { dataset } = this.#split;
    const { choice, reason } = adviceFor(dataset.y.length, dataset.features.length);
    const found = this.#searching.result?.value;
    const [linear, kernel] = [found?.linearScore, found && bestOf(found)?.score].map((score) =>
      scoreText(score, this.#regression),
    );
    return {
      body: html`<p><b>${choice}</b> ${reason}</p>`,
      summary:
        found?.linearScore === undefined
          ? ""
          : `On the same folds, a linear kernel scores ${linear} and the best cell ${kernel}.`,
    };
  }

  protected panel(id: keyof typeof tuningLab.panels): PanelView {
    const fill = <Given, Value>(work: Computation<Given, Value>, view: (result: Result<Given, Value>) => PanelView) =>
      panelOf(work, view, work.progress === undefined ? "This fills in as the search runs." : undefined);
    const choose = ({ C, gamma }: Cell) => this.change({ C, gamma });
    if (id === "advice") return this.#advice();
    if (id === "grid")
      return fill(this.#searching, ({ value: found }) => gridPanel(found, this.#chosen(), this.#regression, choose));
    if (id === "model")
      return fill(this.#opening, ({ inputs, value }) => modelPanel(inputs.split, this.#projection, value));
    if (id === "confusion")
      return this.#regression
        ? undefined
        : fill(this.#opening, ({ inputs, value }) => confusionPanel(inputs.split, value));
    if (!this.#hasPath) return undefined;
    return fill(this.#following, ({ inputs, value: path }) =>
      id === "path" ? pathPanel(path, inputs.split.dataset.features) : pathScorePanel(path),
    );
  }

  protected override code(): CodeSample[] {
    const { result } = this.#opening;
    return result ? svmCode(result.value.model, result.inputs.split.train) : [];
  }

  protected override onShow(): ResultOnShow | undefined {
    const { result } = this.#opening;
    if (!result) return undefined;
    const { inputs, value, status } = result;
    const { C, gamma } = inputs.cell;
    return {
      status,
      settings: { ...inputs.settings, C, gamma },
      numbers: { C, gamma, testScore: value.score },
      model: value.model,
      dataset: inputs.split.dataset,
    };
  }
}
defineLab(tuningLab, TuningLab);
