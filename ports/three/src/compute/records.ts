// The structs that the stroke shaders read. Fields have their names there, and one left out is zero.

import { RECORDS } from "../generated/blocks.js";
import { Storage } from "./gpu.js";

type Name = keyof typeof RECORDS;
export type Fields<Of extends Name> = {
  [Field in keyof (typeof RECORDS)[Of]["fields"]]?: number | boolean | ArrayLike<number>;
};

/** Room for one record. */
const words = new Uint32Array(256);
const floats = new Float32Array(words.buffer);

/** Leaves the record at the start of `words`, and returns its length. */
function fill<Of extends Name>(name: Of, values: Fields<Of>): number {
  const fields: Record<string, readonly [number, string]> = RECORDS[name].fields;
  const length = RECORDS[name].size / 4;
  words.fill(0, 0, length);
  for (const field in values) {
    const [value, layout] = [values[field as keyof Fields<Of>] ?? 0, fields[field]];
    if (!layout) continue;
    const into = layout[1][0] === "u" ? words : floats;
    if (typeof value !== "object") into[layout[0] / 4] = Number(value);
    else for (let nth = 0; nth < value.length; nth++) into[layout[0] / 4 + nth] = value[nth];
  }
  return length;
}

export function pack<Of extends Name>(name: Of, values: Fields<Of>): Uint32Array<ArrayBuffer> {
  return words.slice(0, fill(name, values));
}

/** A lasting array of records on the device. */
export class Table<Of extends Name> extends Storage {
  #words = new Uint32Array();
  #changed = false;

  set(name: Of, index: number, values: Fields<Of>): void {
    const length = fill(name, values);
    const first = index * length;
    if (first >= this.#words.length) {
      const known = this.#words;
      this.#words = new Uint32Array((first + length) * 2);
      this.#words.set(known);
      this.#changed = true;
    }
    for (let at = 0; at < length; at++) {
      this.#changed ||= this.#words[first + at] !== words[at];
      this.#words[first + at] = words[at];
    }
  }

  /** Uploads it, if any record has changed. */
  flush(): void {
    if (this.#changed) this.write(this.#words.buffer);
    this.#changed = false;
  }
}
