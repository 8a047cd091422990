/** `index` is that of the row's first line. */
export type Row = { readonly index: number; readonly cells: readonly string[] };

export function filledCells({ cells }: Row): string[] {
  return cells.filter(hasContent);
}

export function wordCount(cell: string): number {
  return cell.trim().split(/\s+/, 20).length;
}

export function hasContent(cell: string): boolean {
  return cell.trim() !== '';
}
