/** A fraction as a percentage, with a decimal only where it matters. */
export function percent(fraction: number): string {
  const value = 100 * fraction;
  return `${decimal(value, Math.abs(value) < 99.95 ? 1 : 0)}%`;
}

export function signedPercent(fraction: number): string {
  return Math.abs(fraction) < 0.0005 ? percent(0) : `${fraction > 0 ? "+" : ""}${percent(fraction)}`;
}

/** A chance or a threshold, to two significant digits: 5%, 0.25%. */
export function share(fraction: number): string {
  return `${Number((100 * fraction).toPrecision(2))}%`;
}

/** To two significant digits. */
export function basisPoints(fraction: number): string {
  const points = Number((10_000 * fraction).toPrecision(2));
  return `${decimal(points, points >= 10 ? 0 : points >= 1 ? 1 : 2)} bp`;
}

export function decimal(value: number, digits = 2): string {
  if (Math.abs(value) >= 1e9) return value.toExponential(1);
  const [whole, part] = Math.abs(value).toFixed(digits).split(".");
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, ",");
  return `${value < 0 ? "-" : ""}${grouped}${part ? `.${part}` : ""}`;
}

/** Two significant digits, or as many as it takes to stay on the right side of `alpha`. */
export function pValue(value: number, alpha = 0): string {
  if (value < 1e-6 && !(alpha > 0 && alpha < 1e-6)) return "<0.000001";
  for (let digits = 2; ; digits++) {
    const rounded = value.toPrecision(digits);
    if (Number(rounded) <= alpha === value <= alpha) return rounded.replace(/^(0\.000+\d)0$/, "$1");
  }
}

export function count(amount: number, noun: string): string {
  return `${decimal(amount, 0)} ${noun}${amount === 1 ? "" : "s"}`;
}

export function paramValue(value: string | number | boolean): string {
  return String(typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value);
}
