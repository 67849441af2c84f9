export type Theme = "light" | "dark";

const KEY = "hingelab-theme";

/** A sandboxed frame may not use storage, and then the choice lasts as long as the page. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const themeNamed = (name: unknown) => (name === "light" || name === "dark" ? name : undefined);

/** Undefined while the page follows the system. */
export const chosenTheme = (): Theme | undefined => themeNamed(document.documentElement.style.colorScheme);

export function restoreTheme(): void {
  const kept = themeNamed(withStorage((storage) => storage.getItem(KEY)));
  if (kept) document.documentElement.style.colorScheme = kept;
}

export function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (chosenTheme() ?? system) === "dark" ? "light" : "dark";
  document.documentElement.style.colorScheme = theme;
  withStorage((storage) => storage.setItem(KEY, theme));
}
