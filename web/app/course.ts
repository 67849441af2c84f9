// The course around its lessons: the table of contents, and the way from one lesson to the next.
import { css, html, nothing, type TemplateResult } from "lit";
import { COURSE, LESSONS } from "../lessons/index.js";
import type { Lesson } from "../lessons/lesson.js";
import { writeLink } from "./link.js";

const linkTo = (lesson: Lesson) => writeLink({ lab: lesson.lab, lesson });

export function renderContents(): TemplateResult {
  const entry = (lesson: Lesson) =>
    html`<li><a href=${linkTo(lesson)}><span class="muted">${LESSONS.indexOf(lesson) + 1}</span>${lesson.title}</a></li>`;
  return html`
    <div class="contents">
      <h1 tabindex="-1">Support vector machines, by experiment</h1>
      <p>
        Each lesson asks for a prediction, hands you a live figure to test it on, and then explains what you saw.
        Every figure is computed as you watch. Each takes about five minutes.
      </p>
      <div class="parts">
        ${COURSE.map(({ title, lessons }) => html`<section><h2>${title}</h2><ol>${lessons.map(entry)}</ol></section>`)}
      </div>
    </div>
  `;
}

export function renderLessonHeading(lesson: Lesson): TemplateResult {
  const index = LESSONS.indexOf(lesson);
  const [back, next]: (Lesson | undefined)[] = [LESSONS[index - 1], LESSONS[index + 1]];
  return html`
    <div class="lesson-heading">
      <h1 tabindex="-1"><span class="muted">${index + 1}</span> ${lesson.title}</h1>
      <nav class="row" aria-label="Lessons">
        <span class="muted">${index + 1} of ${LESSONS.length}</span>
        ${back ? html`<a class="button" rel="prev" title=${back.title} href=${linkTo(back)}>Back</a>` : nothing}
        ${
          next
            ? html`<a class="button primary" rel="next" title=${next.title} href=${linkTo(next)}>Next</a>`
            : html`<a class="button primary" href=${writeLink("course")}>All lessons</a>`
        }
      </nav>
    </div>
  `;
}

export const courseStyles = css`
  h1 { font: 600 26px/1.2 var(--_serif); }
  h1:focus-visible { outline: none; }
  h1 .muted { margin-right: 6px; font-weight: 400; }
  .lesson-heading { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 8px; margin: 10px 0 18px; }
  .lesson-heading nav .muted { margin-right: 6px; }
  .contents { max-width: 860px; margin: 32px auto; }
  .contents h1 { font-size: 32px; }
  .contents p { max-width: 640px; margin: 12px 0 32px; font: 17px/1.5 var(--_serif); }
  .parts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr)); gap: 28px 56px; }
  .parts h2 { padding-bottom: 6px; border-bottom: 1px solid var(--_line); font-size: 12px; letter-spacing: 0.07em; text-transform: uppercase; }
  .parts ol { margin: 6px 0 0; padding: 0; list-style: none; }
  .parts a { display: flex; padding: 4px 0; color: inherit; font: 17px/1.4 var(--_serif); text-decoration: none; }
  .parts a:hover { color: var(--_accent); }
  .parts a span { flex: none; width: 32px; }
`;
