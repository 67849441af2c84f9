import { css, html, nothing, type TemplateResult } from "lit";
import type { Dataset } from "../datasets/dataset.js";
import type { Change, LabDefinition } from "../labs/base/definition.js";
import { LABS } from "../labs/index.js";
import { ChangeHistory, type Moment } from "../labs/state/history.js";
import { commitTyping } from "../ui/controls.js";
import { define, HingeElement } from "../ui/element.js";
import { icon } from "../ui/icons.js";
import { AddressBar } from "./address-bar.js";
import { restoreTheme, switchTheme } from "./chosen-theme.js";
import { courseStyles, courseTitle, renderCoursePage, renderLessonPage } from "./course/index.js";
import { type Place, readLink, writeLink } from "./link.js";
import { renderView, type View } from "./view.js";
import { renderWelcome, welcomeStyles } from "./welcome.js";

/** Each lab and each lesson has a history of its own. */
const nameOf = (place: Place) =>
  typeof place === "string" ? place : writeLink({ lab: place.lab, lesson: place.lesson });

const dataOf = (place: Place) => (typeof place === "string" ? undefined : place.data);

/** The whole page. It alone reads and writes the address. Children with `slot="tools"` go in its header. */
export class App extends HingeElement {
  static override properties = { damaged: { state: true } };
  static override styles = [
    HingeElement.styles,
    courseStyles,
    welcomeStyles,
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

  declare damaged: boolean;
  /** The user's own data, which follows them from lab to lab. A moment holds it only if its view uses it. */
  #data: Dataset | undefined;
  /** The labs that have not been visited since it was loaded. */
  #yetToSeeData = new Set<LabDefinition>();
  readonly #address = new AddressBar<Moment<Place>>();
  readonly #history = new ChangeHistory<Place>("course", (how) => this.#moved(how));
  /** Where each lab and lesson was left. */
  readonly #left = new Map<string, Moment<Place>>();

  /** What is on show, unless that is one of the course's own pages. */
  get view(): View | undefined {
    const place = this.#history.present.state;
    if (typeof place === "string") return undefined;
    if (place.lesson || !this.#data) return place;
    // Every lab offers the user's data, but only a view that names it uses it.
    return { ...place, data: this.#data, settings: { dataset: place.lab.schema.dataset.default, ...place.settings } };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("popstate", this.#navigate);
    addEventListener("keydown", this.#history.followKey);
    addEventListener("pointerup", this.#flush, true);
    addEventListener("keyup", this.#flush, true);
    restoreTheme();
    this.#arrive();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("popstate", this.#navigate);
    removeEventListener("keydown", this.#history.followKey);
    removeEventListener("pointerup", this.#flush, true);
    removeEventListener("keyup", this.#flush, true);
  }

  /** When a drag ends, the address is up to date at once. */
  readonly #flush = (): void => this.#address.flush();

  #withData(place: Place): Place {
    if (typeof place === "string") return place;
    return { ...place, data: place.settings?.dataset === "own" ? this.#data : undefined };
  }

  /** Where a lab's tab leads: to the lab as it was left or, if data was loaded since, to that. */
  #viewOf(lab: LabDefinition): Place {
    if (this.#yetToSeeData.has(lab)) return { lab, settings: { dataset: "own" } };
    return this.#left.get(nameOf({ lab }))?.state ?? { lab };
  }

  /** Shows what the address bar is at: a moment that Back or Forward came to, or else a link. */
  #arrive(): void {
    const { place, damaged } = readLink(location.hash);
    const state = this.#withData(place);
    const before = this.#left.get(nameOf(place));
    const asLeft = before && writeLink(before.state) === writeLink(state) && dataOf(before.state) === dataOf(state);
    const known = this.#address.value;
    const moment = known ?? (asLeft ? before : { state, before });
    // What was typed or dragged as the entry was left may be missing from its address.
    this.#address.arriveAt(moment, known && !damaged ? writeLink(known.state) : undefined);
    this.#history.goTo(moment);
    this.damaged = damaged;
  }

  readonly #navigate = async (): Promise<void> => {
    const from = nameOf(this.#history.present.state);
    this.#address.leave(commitTyping);
    this.#arrive();
    if (nameOf(this.#history.present.state) === from) return;
    await this.updateComplete;
    scrollTo(0, 0);
    this.renderRoot.querySelector("h1")?.focus({ preventScroll: true });
  };

  #moved({ amended }: { amended: boolean }): void {
    const { present } = this.#history;
    const { state } = present;
    this.#left.set(nameOf(state), present);
    this.#data = dataOf(state) ?? this.#data;
    if (typeof state !== "string" && !state.lesson) this.#yetToSeeData.delete(state.lab);
    if (amended) this.#address.amend(writeLink(state));
    else this.#address.goTo(writeLink(state), present);
    this.damaged = false;
    this.requestUpdate();
  }

  #keepSettings({ detail: { settings, changed } }: CustomEvent<Change>): void {
    this.#history.record(this.#withData({ ...(this.view as View), settings }), changed);
  }

  #keepData({ detail }: CustomEvent<Dataset>): void {
    this.#data = detail;
    this.#yetToSeeData = new Set(LABS);
  }

  /** In a `srcdoc` frame a bare fragment would load the parent's address, so links set the hash themselves. */
  #followLink(event: MouseEvent): void {
    const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
    const hash = link?.getAttribute("href");
    if (!hash?.startsWith("#") || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    location.hash = hash;
  }

  protected override updated(): void {
    const place = this.#history.present.state;
    const name = typeof place === "string" ? courseTitle(place) : (place.lesson?.title ?? `${place.lab.title} lab`);
    const title = `${name} · Hingelab`;
    if (document.title !== title) document.title = title;
  }

  #renderPlace(): TemplateResult {
    const place = this.#history.present.state;
    if (typeof place === "string") return renderCoursePage(place);
    return place.lesson ? renderLessonPage(place.lesson, place) : renderView(this.view as View);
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
          ${LABS.map((each) => tab(each.title, this.#viewOf(each), each === lab))} ${tab("Course", "course", !lab)}
        </nav>
        <div class="row">
          ${view && this.#history.renderButtons()}
          <slot name="tools"></slot>
          <button class="quiet" aria-label="Switch between light and dark" title="Light or dark" @click=${switchTheme}>${icon("theme")}</button>
        </div>
      </header>
      <main @click=${this.#followLink} @hinge-change=${this.#keepSettings} @hinge-data=${this.#keepData}>
        ${this.damaged ? html`<p class="hint" role="alert">This link is damaged, or comes from a newer version, so this is the default view.</p>` : nothing}
        ${lab ? html`<h1 class="visually-hidden" tabindex="-1">${lab.title} lab</h1>${renderWelcome(view as View)}` : nothing}
        ${this.#renderPlace()}
      </main>
    `;
  }
}
define("hinge-app", App);
