import { css, unsafeCSS } from "lit";

/**
 * Every colour, as [light, dark]. A host page overrides one with `--hinge-<name>`; styles here read `--_<name>`.
 * The hues follow Okabe and Ito's and Paul Tol's colour-blind-safe schemes. All but `class-*`, `grid` and `line`
 * have the contrast to serve as text on `background` and `surface`.
 */
export const TONES = {
  background: ["#ffffff", "#14171c"],
  surface: ["#f6f6f3", "#1d2128"],
  ink: ["#1d232b", "#e7e9ec"],
  muted: ["#5b6470", "#a0a8b4"],
  line: ["#c9cdd3", "#444b56"],
  grid: ["#ecedef", "#252a32"],
  accent: ["#1f5fa8", "#82b6f2"],
  warning: ["#a8400b", "#f5a36c"],
  positive: ["#1f66ad", "#6fb1f0"],
  negative: ["#b8480f", "#f29455"],
  "data-loss": ["#1f66ad", "#6fb1f0"],
  penalty: ["#b8480f", "#f29455"],
  slack: ["#a3159c", "#f08ceb"],
  primal: ["#5b3fbf", "#b7a4fb"],
  dual: ["#6b5b1e", "#cdbd7c"],
  reach: ["#6e6a00", "#e3de7a"],
  none: ["#5f6875", "#a6aebb"],
  l2: ["#4f46a5", "#aaa3f5"],
  l1: ["#0b7a62", "#4fc9a9"],
  "elastic-net": ["#8a6a00", "#dfbd4e"],
  "max-norm": ["#a8387c", "#ec8fc5"],
  "class-0": ["#0072b2", "#56a8e8"],
  "class-1": ["#d55e00", "#f58b45"],
  "class-2": ["#009468", "#3cc79c"],
  "class-3": ["#bb5a97", "#e396c5"],
  "class-4": ["#b98600", "#e9c04a"],
  "class-5": ["#3d9bcb", "#9adcf7"],
  "class-6": ["#40309a", "#9c8ff0"],
  "class-7": ["#882255", "#e0607e"],
  "class-8": ["#7d8526", "#b3bd55"],
  "class-9": ["#555b64", "#b9bfc8"],
} as const;

export type Tone = keyof typeof TONES;

export function classTone(index: number): Tone {
  return `class-${index % 10}` as Tone;
}

const colors = Object.entries(TONES).map(
  ([name, [light, dark]]) => `--_${name}: var(--hinge-${name}, light-dark(${light}, ${dark}));`,
);

/** Light or dark follows the inherited `color-scheme`, so a figure matches the page around it. */
export const themeStyles = css`
  :host {
    ${unsafeCSS(colors.join("\n"))}
    --_font: var(--hinge-font, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", "Liberation Sans", sans-serif);
    --_serif: var(--hinge-serif, Charter, "Bitstream Charter", Cambria, Georgia, "Liberation Serif", serif);
  }
  :host([theme="light"]) { color-scheme: light; }
  :host([theme="dark"]) { color-scheme: dark; }
`;
