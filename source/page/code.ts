/** Finds the three words in what a guest has typed or pasted, which may be the whole address or the `ssh` command. */
export function codeIn(text: string): string | undefined {
  const end = text
    .toLowerCase()
    .replace(/[?#@].*/, '')
    .replace(/^.*\d[/ ]/, '');
  const code = end.match(/\p{L}+/gu)?.join('-') ?? '';
  return /^[a-z]{1,12}(-[a-z]{1,12}){2}$/.test(code) ? code : undefined;
}

/** A browser sends a space, or any other sign that strayed into the address, as `%` and two digits. */
export function codeInPath(path: string): string | undefined {
  return codeIn(path.replace(/%[\da-f]{2}/gi, ' '));
}
