/** Browsers refuse more than a few changes of address a second, and a drag makes sixty. */
const DELAY_MILLISECONDS = 300;

/**
 * The browser's address and its Back and Forward. Each entry also stands for a value that stays in memory,
 * so that Back restores what an address may not hold: the user's own rows.
 */
export class AddressBar<Value> {
  readonly #values = new Map<string, Value>();
  #current: Value | undefined;
  #timer = 0;
  #amended: string | undefined;

  /** Of the entry that the browser is at. There is none after a reload, or for a link just followed. */
  get value(): Value | undefined {
    return this.#values.get(history.state);
  }

  /** The browser has come to an entry by itself, which now stands for this value. */
  arriveAt(value: Value): void {
    [this.#current, this.#amended] = [value, undefined];
    this.#write("replaceState");
  }

  /** Adds an entry, unless the browser is at this value already. */
  goTo(hash: string, value: Value): void {
    if (value === this.#current) return;
    this.flush();
    this.#current = value;
    this.#write("pushState", hash);
  }

  /** Changes this entry's address, soon. */
  amend(hash: string): void {
    clearTimeout(this.#timer);
    this.#amended = hash;
    this.#timer = window.setTimeout(() => this.flush(), DELAY_MILLISECONDS);
  }

  /** Writes now what `amend` has put off. */
  flush(): void {
    if (this.#amended !== undefined) this.#write("replaceState", this.#amended);
    this.#amended = undefined;
  }

  #write(how: "pushState" | "replaceState", hash?: string): void {
    const key = `${performance.timeOrigin} ${this.#values.size}`;
    this.#values.set(key, this.#current as Value);
    try {
      history[how](key, "", hash);
    } catch {
      // A sandboxed frame has no address to keep.
    }
  }
}
