import type { HingeLabData, HingeLabResult } from "./types.js";

interface Traits {
  lab: string;
  lesson: string;
  theme: string;
  controls: string[] | null;
  panels: string[] | null;
  settings: Record<string, unknown>;
  data: HingeLabData | null;
  result: HingeLabResult | null;
}

/** The part of anywidget's model that is used here. */
interface WidgetModel {
  get<Name extends keyof Traits>(name: Name): Traits[Name] | undefined;
  set<Name extends keyof Traits>(name: Name, value: Traits[Name]): void;
  save_changes(): void;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

/**
 * An anywidget front end that ties Python's traits to a <hinge-lab>. Its text is appended to the classic script to make
 * the module, so it may use nothing from outside itself.
 */
export function render({ model, el }: { model: WidgetModel; el: HTMLElement }): () => void {
  const figure = document.createElement("hinge-lab");
  let sending = false;
  const stops = (["lab", "lesson", "theme", "controls", "panels", "data", "settings"] as const).map((name) => {
    const follow = () => {
      const value = model.get(name) || undefined;
      if (name === "theme") figure.setAttribute(name, String(value ?? ""));
      else if (!sending) Object.assign(figure, { [name]: value });
    };
    follow();
    model.on(`change:${name}`, follow);
    return () => model.off(`change:${name}`, follow);
  });
  figure.addEventListener("hinge-change", ({ detail }) => {
    // JSON has no infinity.
    const text = JSON.stringify(detail.settings, (_, value) => (value === Infinity ? "Infinity" : value));
    sending = true;
    model.set("settings", JSON.parse(text));
    sending = false;
    model.save_changes();
  });
  let timer = 0;
  const send = (result: HingeLabResult | null) => {
    model.set("result", JSON.parse(JSON.stringify(result)));
    model.save_changes();
  };
  figure.addEventListener("hinge-result", ({ detail }) => {
    // The widget's class need not have this trait.
    if (model.get("result") === undefined) return;
    // A run or a drag has a result every frame. Python gets None at once, and then the one that it comes to rest on.
    if (model.get("result")) send(null);
    clearTimeout(timer);
    if (detail && detail.status !== "running" && detail.status !== "stale")
      timer = window.setTimeout(send, 150, detail);
  });
  el.append(figure);
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}
