import type { Layer } from "./chart.js";
import { toPixels } from "./lines.js";
import { drawPath, type StrokeStyle } from "./paint.js";
import type { Point } from "./plot.js";

const HEAD_PIXELS = 8;

export function arrow(from: Point, to: Point, style: StrokeStyle = {}): Layer {
  return {
    draw(frame) {
      const [tail, tip] = [from, to].map((point) => toPixels(frame, point));
      const back = Math.atan2(tail[1] - tip[1], tail[0] - tip[0]);
      const barb = (turn: number): Point => [
        tip[0] + HEAD_PIXELS * Math.cos(back + turn),
        tip[1] + HEAD_PIXELS * Math.sin(back + turn),
      ];
      drawPath(frame, [tail, tip, barb(0.45), tip, barb(-0.45)], style);
    },
  };
}
