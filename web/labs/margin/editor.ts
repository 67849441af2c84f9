import { minIndex } from "d3-array";
import type { Domain } from "../../plots/axes.js";
import type { Interaction, PlotPointer } from "../../plots/canvas.js";
import type { Layer } from "../../plots/chart.js";
import type { Point } from "../../plots/plot.js";
import { scatter } from "../../plots/scatter.js";
import { type DrawnPoint, MOST_POINTS } from "../../ui/fields.js";

export interface Drawing {
  points(): readonly DrawnPoint[];
  view(): readonly Domain[];
  classCount(): number;
  /** Called with the new points, or with none when only the selection has changed. */
  changed(points?: readonly DrawnPoint[]): void;
}

const GRIP_PIXELS = { mouse: 11, touch: 22 };
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const PLUS_MARKER = 8;

/** Adds, moves, relabels and deletes points, by pointer or by keyboard. */
export class PointEditor implements Interaction {
  readonly drags = true;
  readonly instructions =
    "Arrow keys move the cursor or the selected point. Enter adds a point at the cursor. N and P select the next and the " +
    "previous point, L changes its class, Delete removes it and Escape lets go of it.";
  /** The class of new points. */
  brush = 0;
  #selected: number | undefined;
  #cursor: Point | undefined;
  #grip: Point | undefined;

  constructor(private readonly drawing: Drawing) {}

  get selected(): number | undefined {
    return this.#selected !== undefined && this.#selected < this.drawing.points().length ? this.#selected : undefined;
  }

  get overlays(): Layer[] {
    const { selected } = this;
    if (selected === undefined) {
      return this.#cursor
        ? [scatter([{ at: this.#cursor, classIndex: PLUS_MARKER }], { tone: "accent", radius: 7 })]
        : [];
    }
    const [x, y] = this.drawing.points()[selected];
    return [
      scatter(
        [15, 16].map((radius) => ({ at: [x, y], radius })),
        { tone: "accent", hollow: true },
      ),
    ];
  }

  select(index: number | undefined): void {
    this.#selected = index;
    this.drawing.changed();
  }

  relabel(): void {
    this.#replace(([x, y, classIndex]) => [[x, y, (classIndex + 1) % Math.max(1, this.drawing.classCount())]]);
  }

  remove(): void {
    this.#replace(() => []);
    this.select(undefined);
  }

  pointer({ phase, at, pixel, frame, event }: PlotPointer): void {
    const within = (axis: 0 | 1, value: number) => {
      const [from, to] = [frame.x, frame.y][axis].domain();
      return Math.max(from, Math.min(to, value));
    };
    if (phase === "up") this.#grip = undefined;
    if (phase === "move" && this.#grip)
      this.#moveTo([within(0, at[0] + this.#grip[0]), within(1, at[1] + this.#grip[1])]);
    if (phase !== "down" || event.button !== 0 || within(0, at[0]) !== at[0] || within(1, at[1]) !== at[1]) return;

    const points = this.drawing.points();
    const distance = ([x, y]: DrawnPoint) => Math.hypot(frame.x(x) - pixel[0], frame.y(y) - pixel[1]);
    const index = minIndex(points, distance);
    const hit = index >= 0 && distance(points[index]) < GRIP_PIXELS[event.pointerType === "touch" ? "touch" : "mouse"];
    this.#cursor = undefined;
    this.#grip = hit ? [points[index][0] - at[0], points[index][1] - at[1]] : [0, 0];
    if (hit) this.select(index);
    else this.#add(at);
  }

  key({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey || altKey) return false;
    const { length } = this.drawing.points();
    const next = (step: number) =>
      length > 0 && this.select(((this.selected ?? (step > 0 ? -1 : 0)) + step + length) % length);
    const actions: Record<string, () => unknown> = {
      enter: () => this.#add(this.#place()),
      n: () => next(1),
      p: () => next(-1),
      l: () => this.relabel(),
      delete: () => this.remove(),
      backspace: () => this.remove(),
      escape: () => {
        this.#cursor = this.#place();
        this.select(undefined);
      },
    };
    const action = key in ARROWS ? () => this.#nudge(ARROWS[key], shiftKey ? 0.1 : 0.02) : actions[key.toLowerCase()];
    action?.();
    return action !== undefined;
  }

  /** Of the selected point, or else of the cursor. */
  #place(): Point {
    const [x, y] =
      this.drawing.points()[this.selected ?? -1] ??
      this.#cursor ??
      this.drawing.view().map(([from, to]) => (from + to) / 2);
    return [x, y];
  }

  #nudge(direction: Point, share: number): void {
    const place = this.#place();
    const [x, y] = this.drawing
      .view()
      .map(([from, to], axis) => Math.max(from, Math.min(to, place[axis] + direction[axis] * share * (to - from))));
    this.#cursor = [x, y];
    if (this.selected === undefined) this.drawing.changed();
    else this.#moveTo([x, y]);
  }

  /** To a thousandth of the view, which is finer than a pixel and keeps links short. */
  #snap(point: Point): Point {
    const [x, y] = this.drawing.view().map(([from, to], axis) => {
      const unit = 10 ** (Math.floor(Math.log10(to - from)) - 3);
      return Number((Math.round(point[axis] / unit) * unit).toPrecision(15));
    });
    return [x, y];
  }

  #add(at: Point): void {
    const points = this.drawing.points();
    this.#selected = points.length;
    if (points.length < MOST_POINTS) this.drawing.changed([...points, [...this.#snap(at), this.brush]]);
  }

  #moveTo(at: Point): void {
    this.#replace((point) => [[...this.#snap(at), point[2]]]);
  }

  #replace(by: (point: DrawnPoint) => DrawnPoint[]): void {
    const [points, { selected }] = [this.drawing.points(), this];
    if (selected !== undefined) this.drawing.changed(points.toSpliced(selected, 1, ...by(points[selected])));
  }
}
