/** Frames for which something unused is kept, so that what comes and goes is not built anew each time. */
const PATIENCE = 30;

/** A cache that disposes of what no recent frame has asked for. */
export class Recent<Key, Value extends { dispose(): void }> {
  readonly #entries = new Map<Key, { value: Value; idle: number }>();

  get(key: Key, make: () => Value): Value {
    const entry = this.#entries.get(key) ?? { value: make(), idle: 0 };
    entry.idle = 0;
    this.#entries.set(key, entry);
    return entry.value;
  }

  endFrame(patience = PATIENCE): void {
    for (const [key, entry] of this.#entries) {
      if (entry.idle++ < patience) continue;
      entry.value.dispose();
      this.#entries.delete(key);
    }
  }

  dispose(): void {
    this.endFrame(0);
  }
}
