// Turns presses on a plot into taps and drags, and leaves every other touch to scroll the page.
import { minIndex } from "d3-array";
import type { Box, Frame, Point } from "./plot.js";

export interface PlotPointer {
  /** In the units of the data, and in the canvas's pixels. */
  readonly at: Point;
  readonly pixel: Point;
  readonly frame: Frame;
  /** Which of several facets. Each owns its heading and its axes. */
  readonly facet: number;
  /** Within the axes, and not on a heading or a label. */
  readonly inside: boolean;
  readonly touch: boolean;
}

/** Something on a plot that can be dragged. */
export interface Handle {
  /** Where it is. It then keeps its offset from the pointer, and does not jump to it. */
  readonly at?: Point;
  /** It is one of so many that a swipe would often start on one. A finger must then rest on it, or set off sideways. */
  readonly crowded?: boolean;
  start?(): void;
  /** `at` stays within the axes. */
  move(pointer: PlotPointer): void;
  end?(): void;
}

export interface Interaction {
  /** How to use it by keyboard, for a screen reader. */
  readonly instructions: string;
  /** A press and a release in one place. */
  tap?(pointer: PlotPointer): void;
  tapLegend?(label: string): void;
  /** What a drag from here would move. It must change nothing, since it also chooses the cursor. */
  handleAt?(pointer: PlotPointer): Handle | undefined;
  /** Returns whether it used the key. `frame` is the first that was drawn. */
  key(event: KeyboardEvent, frame?: Frame): boolean;
}

/** In pixels: how near a press must be to a mark, and how far it may stray and still be a tap. */
const REACH = { mouse: 11, touch: 22 };
const SLOP = { mouse: 4, touch: 8 };
const REST_MILLISECONDS = 250;

/** The index of the point that the pointer is on, if any. */
export function nearest(
  points: readonly (readonly number[])[],
  { frame, pixel, touch }: PlotPointer,
): number | undefined {
  const distance = ([x, y]: readonly number[]) => Math.hypot(frame.x(x) - pixel[0], frame.y(y) - pixel[1]);
  const index = minIndex(points, distance);
  return index >= 0 && distance(points[index]) < REACH[touch ? "touch" : "mouse"] ? index : undefined;
}

function clampTo({ left, top, width, height }: Box, [x, y]: Point): Point {
  return [Math.max(left, Math.min(left + width, x)), Math.max(top, Math.min(top + height, y))];
}

const between = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const dataAt = ({ x, y }: Frame, pixel: Point): Point => [x.invert(pixel[0]), y.invert(pixel[1])];

/** What the layer needs to know of a painted plot. */
export interface Painted {
  readonly interaction: Interaction | undefined;
  readonly frames: readonly Frame[];
  pixelOf(event: PointerEvent): Point;
  /** The label under a pixel, null elsewhere on the legend, and undefined off it. */
  legendAt(pixel: Point): string | null | undefined;
}

interface Press {
  readonly event: PointerEvent;
  /** As things were at the press, so that a plot that is drawn again meanwhile cannot change what was meant. */
  readonly from?: PlotPointer;
  readonly label?: string | null;
  readonly handle?: Handle;
  dragging?: boolean;
}

export class PointerLayer {
  static readonly EVENTS = ["pointerdown", "pointermove", "pointerup", "pointercancel", "touchmove", "contextmenu"];
  #press: Press | undefined;

  constructor(private readonly plot: Painted) {}

  get #interaction(): Interaction | undefined {
    return this.plot.interaction;
  }

  handleEvent(event: Event): void {
    const press = this.#press;
    if (event.type === "touchmove" || event.type === "contextmenu") {
      const keepsTouch = event.type === "contextmenu" || press?.dragging || !press?.handle?.crowded;
      if (press?.handle && press.event.pointerType !== "mouse" && keepsTouch && event.cancelable)
        event.preventDefault();
      return;
    }
    const pointer = event as PointerEvent;
    if (event.type === "pointerdown") this.#begin(pointer);
    else if (pointer.pointerId !== press?.event.pointerId) this.#hover(pointer);
    else if (event.type === "pointermove") this.#move(press, pointer);
    else this.#finish(event.type === "pointerup");
    // A slide deck would take the drag for a swipe.
    if ((press ?? this.#press)?.handle) event.stopPropagation();
  }

  #locate(event: PointerEvent): Omit<Press, "dragging"> {
    const { frames } = this.plot;
    const pixel = this.plot.pixelOf(event);
    const label = this.plot.legendAt(pixel);
    if (label !== undefined || frames.length === 0) return { event, label };
    const facet = minIndex(frames, ({ box, outer = box }) => between(clampTo(outer, pixel), pixel));
    const frame = frames[facet];
    const inside = between(clampTo(frame.box, pixel), pixel) === 0;
    const from = { at: dataAt(frame, pixel), pixel, frame, facet, inside, touch: event.pointerType === "touch" };
    return { event, from, handle: this.#interaction?.handleAt?.(from) };
  }

  #hover(event: PointerEvent): void {
    if (event.pointerType !== "mouse" || !this.#interaction) return;
    const { handle, label, from } = this.#locate(event);
    const taps = label ? this.#interaction.tapLegend : from && this.#interaction.tap;
    const tapCursor = from?.inside && this.#interaction.handleAt ? "crosshair" : "pointer";
    (event.currentTarget as HTMLElement).style.cursor = handle ? "grab" : taps ? tapCursor : "";
  }

  #begin(event: PointerEvent): void {
    // A second finger makes a pinch, which is no tap.
    this.#finish(false);
    if (!this.#interaction || !event.isPrimary || event.button !== 0) return;
    this.#press = this.#locate(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  #move(press: Press, event: PointerEvent): void {
    const { from, handle } = press;
    if (!press.dragging) {
      const [across, down] = [event.clientX - press.event.clientX, event.clientY - press.event.clientY].map(Math.abs);
      const touch = event.pointerType !== "mouse";
      if (Math.hypot(across, down) < SLOP[touch || !handle ? "touch" : "mouse"]) return;
      const rested = event.timeStamp - press.event.timeStamp > REST_MILLISECONDS;
      press.dragging = handle && (!touch || !handle.crowded || rested || across > down);
      if (press.dragging) handle?.start?.();
    }
    if (!press.dragging || !from || !handle) {
      this.#press = undefined;
      return;
    }
    const { frame } = from;
    const held = handle.at ? [frame.x(handle.at[0]), frame.y(handle.at[1])] : from.pixel;
    const [x, y] = this.plot.pixelOf(event).map((now, axis) => now + held[axis] - from.pixel[axis]);
    const pixel = clampTo(frame.box, [x, y]);
    handle.move({ ...from, at: dataAt(frame, pixel), pixel, inside: true });
  }

  #finish(released: boolean): void {
    const { dragging, handle, from, label } = this.#press ?? {};
    this.#press = undefined;
    if (dragging) handle?.end?.();
    else if (released && from) this.#interaction?.tap?.(from);
    else if (released && label) this.#interaction?.tapLegend?.(label);
  }
}
