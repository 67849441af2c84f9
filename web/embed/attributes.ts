// How a view is written on <hinge-lab>: `elasticL1` is the attribute `elastic-l1`, and a list is separated by spaces.
import type { View } from "../app/view.js";
import { controlNames } from "../labs/base/definition.js";
import { LABS } from "../labs/index.js";
import { LESSONS } from "../lessons/index.js";
import { type RawSettings, type Schema, writeSettings } from "../ui/settings.js";
import type { HingeLabElement } from "./types.js";

/** HTML ignores the case of an attribute's name, so `C` may keep its own. */
const attributeOf = (key: string) => key.replace(/(?<=[a-z])[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export const SETTING_ATTRIBUTES = [...LABS, ...LESSONS.map(({ lab }) => lab)]
  .flatMap(({ schema }) => Object.keys(schema))
  .map((key) => attributeOf(key).toLowerCase());

export function readSettingAttributes(element: Element, schema: Schema): RawSettings {
  const pairs = Object.keys(schema).map((key) => [key, element.getAttribute(attributeOf(key))]);
  return Object.fromEntries(pairs.filter(([, text]) => text !== null));
}

export const readList = (text: string | null | undefined): string[] | undefined =>
  text?.split(/[\s,]+/).filter(Boolean);

export function writeAttributes({
  lab,
  lesson,
  settings = {},
  controls,
  panels,
}: View): [name: string, text: string][] {
  const written = Object.entries(writeSettings(lab.schema, settings, lesson?.settings));
  const lists = Object.entries({ controls, panels }).flatMap(([name, list]): [string, string][] =>
    list ? [[name, list.join(" ")]] : [],
  );
  return [
    lesson ? ["lesson", lesson.id] : ["lab", lab.id],
    ...written.map(([key, text]): [string, string] => [attributeOf(key), text]),
    ...lists,
  ];
}

function complain(kind: string, names: readonly string[] = [], known: readonly string[]): string {
  const wrong = names.find((name) => !known.includes(name));
  return wrong === undefined ? "" : `There is no ${kind} "${wrong}". Choose from: ${known.join(", ")}.`;
}

/** A name that the author mistyped, with the names that there are. Empty if there is none. */
export function misnamed({ lab = "", lesson, controls, panels }: HingeLabElement, view: View | undefined): string {
  const idsOf = (all: readonly { id: string }[]) => all.map(({ id }) => id);
  if (!view) return lesson ? complain("lesson", [lesson], idsOf(LESSONS)) : complain("lab", [lab], idsOf(LABS));
  return (
    complain("control", controls, controlNames(view.lab)) || complain("panel", panels, Object.keys(view.lab.panels))
  );
}
