// A control for each parameter of each effect, and the settings as code.

import type { GUI } from "three/addons/libs/lil-gui.module.min.js";
import { PARAMETERS, type Rule } from "../src/index.js";

type Name = keyof typeof PARAMETERS;
type Values = Record<string, unknown>;

/** An effect's settings, which outlast its being switched off. */
export class Settings {
  on: boolean;
  readonly #name: Name;
  readonly #values: Values;

  constructor(gui: GUI, name: Name, start?: Values) {
    const rules: [string, Rule][] = Object.entries(PARAMETERS[name]);
    [this.#name, this.on] = [name, start !== undefined];
    this.#values = { ...Object.fromEntries(rules.map(([key, rule]) => [key, rule.default])), ...start };
    const [folder, values] = [gui.addFolder(name).open(this.on), this.#values as Record<string, never>];
    folder.add(this as { on: boolean }, "on");
    for (const [key, { kind, range, words = [], default: usual }] of rules) {
      if (usual === null) continue;
      if (kind === "color") folder.addColor(values, key);
      else if (range) folder.add(values, key, ...range, kind === "whole" ? 1 : 0.01);
      else if (kind === "choices") {
        const chosen = Object.fromEntries(words.map((word) => [word, (usual as unknown[]).includes(word)]));
        const collect = () => Object.assign(values, { [key]: words.filter((word) => chosen[String(word)]) });
        for (const word of words) folder.add(chosen, String(word)).name(`${word}s`).onChange(collect);
      } else if (words.every((word) => typeof word === "boolean")) folder.add(values, key);
      else folder.add(values, key, words as never);
    }
  }

  get style(): never {
    return this.#values as never;
  }

  /** The keys that do not have their defaults, as JSON. */
  toString(): string {
    const rules: Record<string, Rule> = PARAMETERS[this.#name];
    const own = Object.entries(this.#values).filter(([key, value]) => `${value}` !== `${rules[key].default}`);
    return JSON.stringify(Object.fromEntries(own), null, 1).replace(/\n */g, " ");
  }
}

/** Shows the text, and puts it on the clipboard where the page may. */
export async function copy(text: string): Promise<void> {
  const [shown, status] = ["#settings", "#status"].map((id) => document.querySelector(id) as HTMLElement);
  shown.textContent = text;
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = "Copied.";
  } catch {
    status.textContent = "This page may not write to the clipboard. Select the lines above, and copy them.";
  }
}
