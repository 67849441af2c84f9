import { css, html, nothing, type TemplateResult } from "lit";
import type { Dataset } from "../datasets/dataset.js";
import { LABS } from "../labs/index.js";
import { define, HingeElement } from "../ui/element.js";
import { icon } from "../ui/icons.js";
import type { RawSettings } from "../ui/settings.js";
import { courseStyles, renderContents, renderLessonHeading } from "./course.js";
import { type Place, readLink, writeLink } from "./link.js";
import { renderView, type View } from "./view.js";

/** Browsers refuse more than a few changes of address a second, and a drag makes sixty. */
const ADDRESS_DELAY_MILLISECONDS = 300;

/** The whole page. It alone reads and writes the address. Children with `slot="tools"` go in its header. */
export class App extends HingeElement {
  static override properties = { place: { state: true }, damaged: { state: true }, data: { attribute: false } };
  static override styles = [
    HingeElement.styles,
    courseStyles,
    css`
      :host { max-width: 1480px; margin: 0 auto; padding: 0 clamp(12px, 2vw, 24px) 40px; }
      .masthead { display: flex; flex-wrap: wrap; align-items: center; gap: 0 28px; margin-bottom: 8px; border-bottom: 1px solid var(--_line); }
      .brand { display: flex; align-items: center; gap: 8px; font: 600 19px/42px var(--_serif); }
      .brand svg { width: 22px; fill: none; stroke: var(--_accent); stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }
      .masthead nav { display: flex; gap: clamp(12px, 4vw, 22px); }
      .masthead nav a { margin-bottom: -1px; border-bottom: 2px solid transparent; color: var(--_muted); line-height: 41px; text-decoration: none; }
      .masthead nav a:hover { color: var(--_ink); }
      .masthead nav a[aria-current="true"] { border-color: var(--_accent); color: var(--_ink); }
      .masthead .row { margin-left: auto; }
      .hint { margin-bottom: 8px; }
      @media (max-width: 640px) { .masthead nav { order: 1; width: 100%; } }
    `,
  ];

  declare place: Place;
  declare damaged: boolean;
  /** The user's own data, which follows them from lab to lab. */
  declare data: Dataset | undefined;
  #timer = 0;

  /** What is on show, unless that is the table of contents. */
  get view(): View | undefined {
    const { place, data } = this;
    return place === "course" ? undefined : place.lesson ? place : { ...place, data };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.#navigate);
    Object.assign(this, readLink(location.hash));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.#navigate);
  }

  readonly #navigate = async (): Promise<void> => {
    clearTimeout(this.#timer);
    Object.assign(this, readLink(location.hash));
    await this.updateComplete;
    scrollTo(0, 0);
    this.renderRoot.querySelector("h1")?.focus({ preventScroll: true });
  };

  #keepSettings({ detail }: CustomEvent<{ settings: RawSettings }>): void {
    this.place = { ...(this.place as View), settings: detail.settings };
    this.damaged = false;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      try {
        history.replaceState(null, "", writeLink(this.place));
      } catch {
        // A sandboxed frame has no address to keep.
      }
    }, ADDRESS_DELAY_MILLISECONDS);
  }

  #keepData({ detail }: CustomEvent<Dataset>): void {
    this.data = detail;
  }

  /** In a `srcdoc` frame a bare fragment would load the parent's address, so links set the hash themselves. */
  #followLink(event: MouseEvent): void {
    const hash = (event.target as Element).closest("a")?.getAttribute("href");
    if (!hash?.startsWith("#") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    location.hash = hash;
  }

  #switchTheme(): void {
    const { style } = document.documentElement;
    const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = dark ? "light" : "dark";
  }

  protected override updated(): void {
    const { view } = this;
    const title = `${view ? (view.lesson?.title ?? `${view.lab.title} lab`) : "Course"} · Hingelab`;
    if (document.title !== title) document.title = title;
  }

  override render(): TemplateResult {
    const { view } = this;
    const lab = view?.lesson ? undefined : view?.lab;
    const tab = (text: string, place: Place, current: boolean) =>
      html`<a href=${writeLink(place)} aria-current=${current}>${text}</a>`;
    return html`
      <header class="masthead" @click=${this.#followLink}>
        <span class="brand"><svg viewBox="0 0 22 22" aria-hidden="true"><path d="m2 4 9 13h9" /></svg>Hingelab</span>
        <nav aria-label="Labs and course">
          ${LABS.map((each) => tab(each.title, each === lab ? (view as View) : { lab: each }, each === lab))} ${tab("Course", "course", !lab)}
        </nav>
        <div class="row">
          <slot name="tools"></slot>
          <button class="quiet" aria-label="Switch between light and dark" title="Light or dark" @click=${this.#switchTheme}>${icon("theme")}</button>
        </div>
      </header>
      <main @click=${this.#followLink} @hinge-change=${this.#keepSettings} @hinge-data=${this.#keepData}>
        ${this.damaged ? html`<p class="hint" role="alert">This link is damaged, or comes from a newer version, so this is the default view.</p>` : nothing}
        ${lab ? html`<h1 class="visually-hidden" tabindex="-1">${lab.title} lab</h1>` : nothing}
        ${view?.lesson ? renderLessonHeading(view.lesson) : nothing} ${view ? renderView(view) : renderContents()}
      </main>
    `;
  }
}
define("hinge-app", App);
