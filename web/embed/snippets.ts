// A view as the text that each kind of course needs.
import type { View } from "../app/view.js";
import type { Dataset } from "../datasets/dataset.js";
import type { CodeSample } from "../ui/code-dialog.js";
import { writeSettings } from "../ui/settings.js";
import { writeAttributes } from "./attributes.js";
import { escapeHtml } from "./files.js";

export const titleOf = ({ lab, lesson }: View): string => lesson?.title ?? `${lab.title} lab`;

function dataJson({ name, task, features, target, scaling, X, y }: Dataset): string {
  const plain = (_: string, value: unknown) => (ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value);
  // A name in the data could otherwise end the script element.
  return JSON.stringify({ name, task, features, target, scaling, X, y }, plain).replaceAll("<", "\\u003c");
}

/** The view's own data, if it has any, goes inside. */
export function elementOf(view: View): string {
  const attributes = writeAttributes(view).map(([name, text]) => `${name}="${escapeHtml(text)}"`);
  const data = view.data ? `\n<script type="application/json">${dataJson(view.data)}</script>\n` : "";
  return `<hinge-lab ${attributes.join(" ")}>${data}</hinge-lab>`;
}

function notebookCell({ lab, lesson, settings = {}, controls, panels, data }: View): string {
  const traits = {
    ...(lesson ? { lesson: lesson.id } : { lab: lab.id }),
    settings: writeSettings(lab.schema, settings, lesson?.settings),
    controls,
    panels,
  };
  const given = Object.entries(traits).flatMap(([name, value]) => (value ? `${name}=${JSON.stringify(value)}` : []));
  if (data) given.push(`data=json.loads(${JSON.stringify(dataJson(data))})`);
  return `import json, pathlib, anywidget, traitlets

class HingeLab(anywidget.AnyWidget):
    _esm = pathlib.Path("hinge-lab-widget.js")
    lab = traitlets.Unicode().tag(sync=True)
    lesson = traitlets.Unicode().tag(sync=True)
    theme = traitlets.Unicode().tag(sync=True)
    settings = traitlets.Dict().tag(sync=True)
    controls = traitlets.List(default_value=None, allow_none=True).tag(sync=True)
    panels = traitlets.List(default_value=None, allow_none=True).tag(sync=True)
    data = traitlets.Dict(default_value=None, allow_none=True).tag(sync=True)

HingeLab(${given.join(", ")})
`;
}

export interface Host {
  readonly name: string;
  /** The file that goes with the snippet. */
  readonly file: "figure.html" | "hinge-lab.js" | "hinge-lab-widget.js";
  readonly steps: string;
  readonly snippet?: (view: View) => CodeSample;
}

export const HOSTS: Record<string, Host> = {
  file: {
    name: "One file, for a USB stick or e-mail",
    file: "figure.html",
    steps: "Save the file. It opens in any browser, with no network.",
  },
  frame: {
    name: "Canvas, Moodle or another course system",
    file: "figure.html",
    steps:
      "Save the file and upload it to the course. Paste this into the page's HTML editor, with the file's address as src.",
    snippet: (view) => ({
      title: "HTML",
      code: `<iframe src="figure.html" title="${escapeHtml(titleOf(view))}" width="100%" height="720" style="border: 0"></iframe>\n`,
    }),
  },
  page: {
    name: "HTML, Quarto, Sphinx or MkDocs",
    file: "hinge-lab.js",
    steps: "Save the script beside your page, and paste this where the figure belongs.",
    snippet: (view) => ({ title: "HTML", code: `<script src="hinge-lab.js"></script>\n${elementOf(view)}\n` }),
  },
  slides: {
    name: "reveal.js slides",
    file: "hinge-lab.js",
    steps: "Save the script beside your deck, and paste this among the slides.",
    snippet: (view) => ({
      title: "HTML",
      code: `<section>\n<script src="hinge-lab.js"></script>\n${elementOf(view)}\n</section>\n`,
    }),
  },
  notebook: {
    name: "Jupyter or marimo",
    file: "hinge-lab-widget.js",
    steps: "Install anywidget, save the module beside your notebook, and paste this into a cell.",
    snippet: (view) => ({ title: "Python", code: notebookCell(view) }),
  },
};
