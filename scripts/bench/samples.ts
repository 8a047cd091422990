/** Measurements by name, reported as medians. */
export class Samples {
  readonly #values = new Map<string, number[]>();

  add(name: string, value: number): void {
    this.#values.set(name, [...(this.#values.get(name) ?? []), value]);
  }

  median(name: string): number {
    return median(this.#values.get(name) ?? []);
  }

  /** A table row: one measurement beside another, and whether their ratio meets its target. */
  row(name: string, unit: string, against: string, target?: number): string {
    const [value, base] = [this.median(name), this.median(against)];
    if (Number.isNaN(value)) return `| ${name} | not measured here | | | |`;
    const shown = (number: number): string => `${number.toFixed(number < 100 ? 1 : 0)} ${unit}`;
    const verdict = target === undefined ? '' : `≤ ${target}: ${value / base <= target ? 'met' : 'MISSED'}`;
    return `| ${name} | ${shown(value)} | ${against}, ${shown(base)} | ${(value / base).toFixed(2)} | ${verdict} |`;
  }
}

export const TABLE_HEAD = '| Measure | Median | Beside | Ratio | Target |\n|---|---|---|---|---|';

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? Number.NaN;
}
