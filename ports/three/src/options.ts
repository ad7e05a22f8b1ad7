export interface Options {
  /** The height of the frame at which a parameter's pixel is a real one. Default: 1080. */
  referenceHeight?: number;
  /**
   * The distance at which lines with `perspective` have their `width`, and a wobble its `wavelength`.
   * Default: how far the camera was from the first lines that it drew.
   */
  referenceDistance?: number;
  /** The time in seconds, by which marks march and tears change. Default: that since the page opened. */
  clock?: () => number;
}

export type Settled = Options & Required<Pick<Options, "referenceHeight" | "clock">>;

const pageClock = () => performance.now() / 1000;

/** Checks options, and fills in their defaults. */
export function settle({
  referenceHeight = 1080,
  referenceDistance,
  clock = pageClock,
  ...rest
}: Options): Settled {
  for (const [name, value] of Object.entries({ referenceHeight, referenceDistance })) {
    if (value !== undefined && !(Number.isFinite(value) && value > 0))
      throw new RangeError(`tensen: ${name} must be a number above 0, not ${value}`);
  }
  if (typeof clock !== "function") throw new TypeError("tensen: clock must be a function that gives seconds");
  for (const name of Object.keys(rest))
    throw new TypeError(
      `tensen: there is no option "${name}"; there are referenceHeight, referenceDistance, clock`,
    );
  return { referenceHeight, referenceDistance, clock };
}
