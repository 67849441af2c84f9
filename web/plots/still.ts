import type { Layer } from "./chart.js";

/** A layer of many marks that do not change. It is drawn once for each size and theme, and then copied. */
export function still(layer: Layer): Layer {
  let drawn: { readonly key: string; readonly canvas: HTMLCanvasElement } | undefined;
  return {
    ...layer,
    draw(frame) {
      const { context, x, y, color } = frame;
      if (!(context instanceof CanvasRenderingContext2D)) return layer.draw(frame);
      const { width, height } = context.canvas;
      const key = String([width, height, x.domain(), x.range(), y.domain(), y.range(), color("ink"), color("class-0")]);
      if (drawn?.key !== key) {
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        const own = canvas.getContext("2d") as CanvasRenderingContext2D;
        own.setTransform(context.getTransform());
        layer.draw({ ...frame, context: own });
        drawn = { key, canvas };
      }
      context.resetTransform();
      context.drawImage(drawn.canvas, 0, 0);
    },
  };
}
