// The page's addresses: #v1/course, #v1/lab/margin?C=10 and #v1/lesson/max-norm?controls=radius&panels=norms.
import { controlNames } from "../labs/base/definition.js";
import { LABS } from "../labs/index.js";
import { type RawSettings, readSettings, writeSettings } from "../ui/settings.js";
import { type CoursePage, isCoursePage } from "./course/pages.js";
import { findView, type View } from "./view.js";

export type Place = View | CoursePage;

const VERSION = "v1";
const ADDRESS = new RegExp(`^#${VERSION}/(\\w+)/([\\w-]+)(?:\\?(.*))?$`, "s");

/** A link says that a view is of the user's own data, and holds none of it. */
function publicSettings({ lab: { schema }, settings = {}, data }: View): RawSettings {
  if (!data || (settings.dataset ?? "own") !== "own") return settings;
  const kept = Object.entries(settings).filter(([key]) => !schema[key]?.holdsRows);
  return { ...Object.fromEntries(kept), dataset: "own" };
}

export function writeLink(place: Place): string {
  if (typeof place === "string") return `#${VERSION}/${place}`;
  const { lab, lesson, controls, panels } = place;
  const query = new URLSearchParams(writeSettings(lab.schema, publicSettings(place), lesson?.settings));
  if (controls) query.set("controls", controls.join());
  if (panels) query.set("panels", panels.join());
  // Commas and semicolons are legal in a fragment, and keep drawn points short.
  const text = String(query).replace(/%2C|%3B/g, decodeURIComponent);
  return `#${VERSION}/${lesson ? `lesson/${lesson.id}` : `lab/${lab.id}`}${text && `?${text}`}`;
}

/** A damaged link gives the default view of its lab or lesson or, failing that, of the page. */
export function readLink(hash: string): { place: Place; damaged: boolean } {
  const page = hash.slice(`#${VERSION}/`.length);
  if (isCoursePage(page) && hash === writeLink(page)) return { place: page, damaged: false };
  const [, kind, id, query] = ADDRESS.exec(hash) ?? [];
  const view = findView(kind, id);
  if (!view) return { place: { lab: LABS[0] }, damaged: hash.length > 1 };

  const { controls: controlList, panels: panelList, ...settings } = Object.fromEntries(new URLSearchParams(query));
  const [controls, panels] = [controlList, panelList].map((list?: string) => list?.split(",").filter(Boolean));
  const within = (known: string[], names: string[] = []) => names.every((name) => known.includes(name));
  const sound =
    readSettings(view.lab.schema, settings).rejected.length === 0 &&
    within(controlNames(view.lab), controls) &&
    within(Object.keys(view.lab.panels), panels);
  return { place: sound ? { ...view, settings, controls, panels } : view, damaged: !sound };
}
