import { css } from "lit";
import { controlStyles } from "../../ui/controls.js";

const layoutStyles = css`
  :host { container-type: inline-size; }
  .controls { display: flex; flex-wrap: wrap; align-items: end; gap: 4px 16px; }
  .controls:has(*) { margin-bottom: 10px; }
  #more { padding: 6px 14px 10px; border-radius: 8px; background: var(--_surface); }
  .tools { gap: 0 2px; margin-left: auto; }
  .hint { margin-bottom: 10px; }
  .panels { display: flex; flex-wrap: wrap; gap: 14px 28px; }
`;

export const labStyles = [controlStyles, layoutStyles];
