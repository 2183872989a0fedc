export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export const rounded = (value: number) => Number(value.toPrecision(3));

export async function millisecondsFor(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The median of each measure. They take turns, so that a busy moment falls on all alike. */
export async function inTurns(runs: number, measures: ((run: number) => Promise<number>)[]): Promise<number[]> {
  const values = measures.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, measure] of measures.entries()) values[index]?.push(await measure(run));
  }
  return values.map(median);
}

/** A row of a table: a figure beside its baseline, and whether the ratio is within its target. */
export function compared(figure = Number.NaN, baseline = Number.NaN, most?: number) {
  const ratio = figure / baseline;
  const target = most === undefined ? {} : { target: `${ratio <= most ? "met" : "MISSED"}: ≤ ${most}` };
  return { figure: rounded(figure), baseline: rounded(baseline), ratio: rounded(ratio), ...target };
}

export function report(title: string, rows: object): void {
  console.log(`\n${title}`);
  console.table(rows);
}
