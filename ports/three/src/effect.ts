// An effect on one object: its parameters, checked as they are set.

import { Color, type Object3D } from "three";

/** What a parameter accepts. */
export interface Rule {
  kind: "number" | "whole" | "color" | "text" | "choice" | "choices" | "table";
  default: unknown;
  range?: readonly [number, number];
  words?: readonly (string | boolean)[];
  /** What a table may hold. */
  rules?: Record<string, Rule>;
}

/** Some of a style's keys. In a table, such as a pen, `null` takes a key away. */
export type Changes<Style> = {
  [Key in keyof Style]?: Key extends "pen" ? Removable<Style[Key]> : Style[Key];
};
type Removable<Pens> = {
  [Kind in keyof Pens]?:
    | { [Key in keyof NonNullable<Pens[Kind]>]?: NonNullable<Pens[Kind]>[Key] | null }
    | null;
};

type Values = Record<string, unknown>;

/** An effect's parameters. A change shows in the next frame; a wrong value throws, and changes nothing. */
export type Effect<Style> = Style & {
  /** Changes several parameters. */
  set(changes: Changes<Style>): void;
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
  const listed = () => words.map((word) => JSON.stringify(word)).join(", ");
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
      return [words.includes(value as string), `one of ${listed()}`];
    case "choices":
      return [Array.isArray(value) && value.every((word) => words.includes(word)), `a list of ${listed()}`];
    case "table":
      return [typeof value === "object" && value !== null && !Array.isArray(value), "an object"];
  }
}

/** A copy of `values` with the changes, all checked. `name` is what errors call them. */
function changed(
  name: string,
  rules: Record<string, Rule>,
  values: Values | undefined,
  changes: object,
): Values {
  const result = { ...values };
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(rules, key))
      throw new TypeError(`tensen: ${name} has no "${key}"; it has ${Object.keys(rules).join(", ")}`);
    const [rule, isInTable] = [rules[key], name.includes(".")];
    const [good, wanted] = judge(rule, value);
    if (value === null && isInTable) delete result[key];
    else if (!good && !(value === null && rule.default === null)) {
      const shown = typeof value === "string" || Array.isArray(value) ? JSON.stringify(value) : String(value);
      throw new RangeError(`tensen: ${name}.${key} must be ${wanted}, not ${shown}`);
    } else if (rule.rules)
      result[key] = Object.freeze(changed(`${name}.${key}`, rule.rules, result[key] as Values, value));
    else result[key] = Array.isArray(value) ? Object.freeze([...value]) : value;
  }
  return result;
}

/** Told of each change. There is no style once the effect is off. */
type Listener<Style> = (object: Object3D, style?: Style) => void;

/** One kind of effect, on any objects. It keeps none of them alive. */
export class Effects<Style extends object> {
  readonly #name: string;
  readonly #rules: Record<string, Rule>;
  readonly #all = new WeakMap<Object3D, Effect<Style>>();
  readonly #onChange?: Listener<Style>;

  constructor(name: string, rules: Record<keyof Style, Rule>, onChange?: Listener<Style>) {
    [this.#name, this.#rules, this.#onChange] = [name, rules, onChange];
  }

  on(object: Object3D): Effect<Style> | undefined {
    return this.#all.get(object);
  }

  /** Gives an object the effect, or changes the one that it has. */
  put(object: Object3D, changes: Changes<Style>): Effect<Style> {
    if (!object?.isObject3D)
      throw new TypeError(`tensen: ${this.#name} takes an Object3D, such as gltf.scene`);
    const effect = this.#all.get(object) ?? this.#create(object);
    effect.set(changes);
    this.#all.set(object, effect);
    return effect;
  }

  remove(object: Object3D): void {
    if (this.#all.delete(object)) this.#onChange?.(object);
  }

  #create(object: Object3D): Effect<Style> {
    let values = Object.fromEntries(Object.entries(this.#rules).map(([key, rule]) => [key, rule.default]));
    const set = (changes: object) => {
      values = changed(this.#name, this.#rules, values, changes);
      if (this.on(object) === effect) this.#onChange?.(object, effect as Style);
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
