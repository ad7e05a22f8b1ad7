// An effect on one object: its parameters, checked as they are set.

import { Color, type Object3D } from "three/webgpu";

/** What a parameter accepts. */
export interface Rule {
  kind: "number" | "whole" | "color" | "text" | "choice";
  default: unknown;
  range?: readonly [number, number];
  words?: readonly (string | boolean)[];
}

/** An effect's parameters. A change shows in the next frame; a wrong value throws, and changes nothing. */
export type Effect<Style> = Style & {
  /** Changes several parameters. */
  set(changes: Partial<Style>): void;
  /** Takes the effect off its object. */
  remove(): void;
};

function isColor(value: unknown): boolean {
  if (typeof value === "number") return Number.isInteger(value) && value >= 0 && value <= 0xffffff;
  if (typeof value !== "string") return (value as Color | null)?.isColor === true;
  return /^#([\da-f]{3}){1,2}$/i.test(value) || Object.hasOwn(Color.NAMES, value.toLowerCase());
}

/** Whether `value` will do, and what would. */
function judge({ kind, range: [least, most] = [0, 0], words = [] }: Rule, value: unknown): [boolean, string] {
  const inRange = typeof value === "number" && value >= least && value <= most;
  switch (kind) {
    case "number":
      return [inRange, `a number from ${least} to ${most}`];
    case "whole":
      return [inRange && Number.isInteger(value), `a whole number from ${least} to ${most}`];
    case "color":
      return [isColor(value), 'a colour such as "#ff5c8a", "teal", 0xff5c8a or a Color'];
    case "text":
      return [typeof value === "string", "text"];
    case "choice":
      return [
        words.includes(value as string),
        `one of ${words.map((word) => JSON.stringify(word)).join(", ")}`,
      ];
  }
}

/** One kind of effect, on any objects. It keeps none of them alive. */
export class Effects<Style extends object> {
  readonly #name: string;
  readonly #rules: Record<string, Rule>;
  readonly #all = new WeakMap<Object3D, Effect<Style>>();

  constructor(name: string, rules: Record<keyof Style, Rule>) {
    this.#name = name;
    this.#rules = rules;
  }

  on(object: Object3D): Effect<Style> | undefined {
    return this.#all.get(object);
  }

  /** Gives an object the effect, or changes the one that it has. */
  put(object: Object3D, changes: Partial<Style>): Effect<Style> {
    if (!object?.isObject3D)
      throw new TypeError(`tensen: ${this.#name} takes an Object3D, such as gltf.scene`);
    const effect = this.#all.get(object) ?? this.#create(object);
    effect.set(changes);
    this.#all.set(object, effect);
    return effect;
  }

  remove(object: Object3D): void {
    this.#all.delete(object);
  }

  #check(key: string, value: unknown): void {
    if (!Object.hasOwn(this.#rules, key)) {
      throw new TypeError(
        `tensen: ${this.#name} has no "${key}"; it has ${Object.keys(this.#rules).join(", ")}`,
      );
    }
    if (value === null && this.#rules[key].default === null) return;
    const [good, wanted] = judge(this.#rules[key], value);
    const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
    if (!good) throw new RangeError(`tensen: ${this.#name}.${key} must be ${wanted}, not ${shown}`);
  }

  #create(object: Object3D): Effect<Style> {
    const values = Object.fromEntries(Object.entries(this.#rules).map(([key, rule]) => [key, rule.default]));
    const set = (changes: object) => {
      const given = Object.entries(changes).filter(([, value]) => value !== undefined);
      for (const [key, value] of given) this.#check(key, value);
      Object.assign(values, Object.fromEntries(given));
    };
    const remove = () => {
      if (this.on(object) === effect) this.remove(object);
    };
    const effect: object = Object.defineProperties({}, { set: { value: set }, remove: { value: remove } });
    for (const key in values) {
      Object.defineProperty(effect, key, {
        enumerable: true,
        get: () => values[key],
        set: (value) => set({ [key]: value }),
      });
    }
    return Object.preventExtensions(effect) as Effect<Style>;
  }
}
