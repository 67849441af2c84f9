let current: object | undefined;

function begin(event: Event): void {
  if (!(event as KeyboardEvent).repeat) current = {};
}

function end(): void {
  current = undefined;
}

// The labs' definitions are also imported where there is no window.
for (const type of ["pointerdown", "keydown"]) globalThis.addEventListener?.(type, begin, true);
for (const type of ["click", "keyup"]) globalThis.addEventListener?.(type, end, true);

/** The same object from the press of a pointer or a key until its release or the next press. */
export const currentGesture = (): object | undefined => current;
