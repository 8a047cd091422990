export function isRecord(value: unknown): value is Record<string | symbol, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Turns offsets into line numbers. They must come in rising order, so that the text is scanned once. */
export function lineFinder(text: string): (offset: number | undefined) => number | undefined {
  let line = 1;
  let lineEnd = text.indexOf('\n');
  return (offset) => {
    if (offset === undefined) return undefined;
    while (lineEnd >= 0 && lineEnd < offset) {
      line++;
      lineEnd = text.indexOf('\n', lineEnd + 1);
    }
    return line;
  };
}

/** Where each item of a valid JSON array begins, which `JSON.parse` does not tell. */
export function itemStarts(text: string): number[] {
  const starts: number[] = [];
  let depth = 0;
  let isInString = false;
  let awaitsItem = false;
  for (let offset = 0; offset < text.length; offset++) {
    const character = text.charAt(offset);
    if (isInString) {
      if (character === '\\') offset++;
      else isInString = character !== '"';
    } else if (character > ' ') {
      if (awaitsItem) starts.push(offset);
      if (character === '[' || character === '{') depth++;
      if (character === ']' || character === '}') depth--;
      isInString = character === '"';
      awaitsItem = depth === 1 && (character === '[' || character === ',');
    }
  }
  return starts;
}
