import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Dataset } from "../datasets/dataset.js";
import { renderLab } from "../labs/base/definition.js";
import { define, HingeElement } from "../ui/element.js";
import type { RawSettings } from "../ui/settings.js";
import type { Lesson } from "./lesson.js";

/** One lesson: its text beside its figure. It takes the same options as a lab, and sends the same events. */
class LessonElement extends HingeElement {
  static override properties = {
    lesson: { attribute: false },
    settings: { attribute: false },
    controls: { attribute: false },
    panels: { attribute: false },
    data: { attribute: false },
    guess: { state: true },
  };
  static override styles = [
    HingeElement.styles,
    css`
      :host { container-type: inline-size; }
      article { display: grid; grid-template-columns: minmax(0, 1fr); gap: 18px 44px; align-items: start; }
      section, details { max-width: 680px; font: 16px/1.5 var(--_serif); }
      h2, summary { color: var(--_accent); font: 600 12px/24px var(--_font); letter-spacing: 0.07em; text-transform: uppercase; }
      summary { cursor: pointer; }
      details p { margin-top: 0.6em; }
      fieldset { display: grid; gap: 4px; min-width: 0; margin: 8px 0 0; padding: 0; border: 0; }
      label { display: flex; align-items: baseline; gap: 8px; padding: 4px 10px; border: 1px solid var(--_line); border-radius: 6px; cursor: pointer; }
      label:hover, label:has(:checked) { border-color: var(--_accent); }
      input { flex: none; margin: 0; translate: 0 1px; }
      fieldset, .row { font: 14px/1.45 var(--_font); }
      .row { margin-top: 8px; }
      @container (min-width: 900px) {
        article { grid-template: auto auto 1fr / minmax(320px, 30%) minmax(0, 1fr); }
        .lab { grid-area: 1 / 2 / 4; position: sticky; top: 12px; }
      }
    `,
  ];

  declare lesson: Lesson;
  /** On top of the lesson's own. */
  declare settings: RawSettings | undefined;
  declare controls: readonly string[] | undefined;
  declare panels: readonly string[] | undefined;
  declare data: Dataset | undefined;
  declare guess: number | undefined;

  #apply(settings: RawSettings): void {
    this.settings = settings;
    this.emit("hinge-change", { settings });
  }

  #follow(event: CustomEvent<{ settings: RawSettings }>): void {
    this.settings = event.detail.settings;
  }

  #renderChoice(choice: string, index: number): TemplateResult {
    const choose = () => {
      this.guess = index;
    };
    return html`<label><input type="radio" name="guess" @change=${choose} />${choice}</label>`;
  }

  override render(): TemplateResult {
    const { lesson, guess, data, controls = lesson.controls, panels = lesson.panels } = this;
    const verdict =
      guess === undefined ? "The answer" : guess === lesson.answer ? "You predicted it" : "Not what you predicted";
    const figure = () =>
      renderLab(lesson.lab, { settings: { ...lesson.settings, ...this.settings }, controls, panels, data });
    return html`
      <article @hinge-change=${this.#follow}>
        <section>
          <h2>Predict</h2>
          <p id="question">${lesson.question}</p>
          <fieldset aria-labelledby="question">${lesson.choices.map(this.#renderChoice, this)}</fieldset>
        </section>
        <section>
          <h2>Try it</h2>
          <p>${lesson.task}</p>
          ${
            lesson.actions
              ? html`<div class="row">
                  ${lesson.actions.map(({ label, settings }) => html`<button @click=${() => this.#apply({ ...this.settings, ...settings })}>${label}</button>`)}
                </div>`
              : nothing
          }
        </section>
        ${guard([lesson, this.settings, controls, panels, data], figure)}
        <details>
          <summary>Explanation</summary>
          <p><strong>${verdict}:</strong> ${lesson.choices[lesson.answer]}</p>
          ${lesson.explanation}
        </details>
      </article>
    `;
  }
}
define("hinge-lesson", LessonElement);
