/** The row, from 0, in which each label clears those before it. */
export function labelRows(labels: readonly { readonly x: number; readonly width: number }[]): number[] {
  const rows: number[] = [];
  for (const { x, width } of labels) {
    const taken = rows.filter(
      (_, at) => Math.abs((labels[at]?.x ?? 0) - x) < ((labels[at]?.width ?? 0) + width) / 2 + 5,
    );
    let row = 0;
    while (taken.includes(row)) row++;
    rows.push(row);
  }
  return rows;
}
