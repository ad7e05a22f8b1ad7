// The structs that the stroke shaders read. Fields have their names there, and one left out is zero.

import { RECORDS } from "./generated/blocks.js";
import { Storage } from "./gpu.js";

type Name = keyof typeof RECORDS;
export type Fields<Of extends Name> = {
  [Field in keyof (typeof RECORDS)[Of]["fields"]]?: number | boolean | ArrayLike<number>;
};

export function pack<Of extends Name>(name: Of, values: Fields<Of>): Uint32Array<ArrayBuffer> {
  const words = new Uint32Array(RECORDS[name].size / 4);
  const floats = new Float32Array(words.buffer);
  for (const [field, [offset, type]] of Object.entries(RECORDS[name].fields)) {
    const value = values[field as keyof Fields<Of>] ?? 0;
    (type[0] === "u" ? words : floats).set(typeof value === "object" ? value : [Number(value)], offset / 4);
  }
  return words;
}

/** A lasting array of records on the device. */
export class Table<Of extends Name> extends Storage {
  #words = new Uint32Array();
  #changed = false;

  set(name: Of, index: number, values: Fields<Of>): void {
    const record = pack(name, values);
    const first = index * record.length;
    if (record.every((word, at) => word === this.#words[first + at])) return;
    if (first >= this.#words.length) {
      const known = this.#words;
      this.#words = new Uint32Array((first + record.length) * 2);
      this.#words.set(known);
    }
    this.#words.set(record, first);
    this.#changed = true;
  }

  /** Uploads it, if any record has changed. */
  flush(): void {
    if (this.#changed) this.write(this.#words.buffer);
    this.#changed = false;
  }
}
