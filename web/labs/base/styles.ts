import { css } from "lit";
import { controlStyles } from "../../ui/controls.js";

/** A screen on which the controls and a plot below them would not be in view together. */
export const onPhones = css`(max-width: 700px), (max-height: 480px)`;

const layoutStyles = css`
  :host { container-type: inline-size; }
  .bar, .controls, #more { display: flex; flex-wrap: wrap; align-items: end; gap: 4px 16px; }
  .bar:has(.controls > *, .tools) { margin-bottom: 8px; }
  .controls { display: contents; }
  .unfold { margin: 0 -14px 0 auto; }
  #more { order: 1; flex-basis: 100%; margin-top: 6px; padding: 6px 14px 10px; border-radius: 8px; background: var(--_surface); }
  .tools { gap: 0 2px; }
  .controls:not(:has(.unfold)) + .tools { margin-left: auto; }
  .hint { margin-bottom: 10px; }
  .panels { display: flex; flex-wrap: wrap; gap: 12px 28px; }

  /* The controls stay at the top while the plots scroll under them, and scroll by themselves if they are many. */
  @media ${onPhones} {
    .bar { display: contents; }
    .controls:has(*) {
      position: sticky;
      z-index: 1;
      top: 0;
      display: flex;
      gap: 2px 12px;
      max-height: 40dvh;
      margin: 0 -4px;
      padding: 2px 4px;
      overflow-y: auto;
      border-bottom: 1px solid var(--_line);
      background: var(--_background);
    }
    .control { flex-basis: 96px; }
    #more .control { flex-basis: 128px; }
    #more .toggle { flex-basis: auto; }
    .control > span, .slider label { min-height: 20px; line-height: 20px; }
    .slider [type="range"] { height: 26px; }
    .unfold { margin: 0; }
    #more { margin: 2px 0; padding: 4px 8px; column-gap: 12px; }
    .tools { margin: 2px 0 4px -6px; }
  }
`;

export const labStyles = [controlStyles, layoutStyles];
