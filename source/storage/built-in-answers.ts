/** These are the cells of a built-in word's row that give its answers. docs/languages.md has their notation. */
type Cells = {
  /** For example `clé/clef`. */
  readonly spellings: string;
  /** For example `la/une`. */
  readonly articles?: string;
  /** For example `(la/una) patata; atrás`. */
  readonly others?: string;
};

const OTHER = /^(?:\((.+)\) )?(.+)$/;

export function firstOf(spellings: string): string {
  const slash = spellings.indexOf('/');
  return slash < 0 ? spellings : spellings.slice(0, slash);
}

/** Gives every right answer but the word itself. Each noun comes first with its definite article. */
export function otherAnswersOf(
  { spellings, articles, others }: Cells,
  clueColumn: string,
): string[] | undefined {
  if (!articles && !others && !spellings.includes('/')) return undefined;
  const forms = spellings.split('/').flatMap((spelling) => formsOf(spelling, articles));
  for (const other of othersFor(clueColumn, others)) {
    const [, own, word = ''] = OTHER.exec(other) ?? [];
    forms.push(...formsOf(word, own));
  }
  const written = firstOf(spellings);
  const answers = [...new Set(forms)].filter((form) => form !== written);
  return answers.length > 0 ? answers : undefined;
}

/** With no clue the word itself is shown or said, so no other word is right. */
function othersFor(clueColumn: string, others = ''): string[] {
  if (clueColumn === 'none') return [];
  const [forBoth = '', forEnglish = ''] = others.split('; ');
  const lists = clueColumn === 'english' ? [forBoth, forEnglish] : [forBoth];
  return lists.flatMap((list) => (list ? list.split(', ') : []));
}

function formsOf(word: string, articles: string | undefined): string[] {
  if (!articles) return [word];
  return [
    ...articles.split('/').map((article) => (article.endsWith("'") ? article + word : `${article} ${word}`)),
    word,
  ];
}
