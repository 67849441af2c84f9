import type { TemplateResult } from "lit";
import type { LabDefinition } from "../labs/base/definition.js";
import type { RawSettings } from "../ui/settings.js";

type Text = string | TemplateResult;

/** A question, something to do in a figure, and an explanation. */
export interface Lesson {
  /** Its address, and the value of the `lesson` attribute. */
  readonly id: string;
  readonly title: string;
  /** Sets the scene in a sentence or two, and asks for a prediction. */
  readonly question: Text;
  readonly choices: readonly string[];
  /** The index of the right choice. */
  readonly answer: number;
  readonly task: Text;
  /** Buttons under the task. Each puts these settings on top of the current ones. */
  readonly actions?: readonly { readonly label: string; readonly settings: RawSettings }[];
  /** Paragraphs and a formula. */
  readonly explanation: TemplateResult;
  /** One of the labs, or a figure of the lesson's own. */
  readonly lab: LabDefinition;
  readonly settings?: RawSettings;
  readonly controls: readonly string[];
  /** Default: all. */
  readonly panels?: readonly string[];
}
