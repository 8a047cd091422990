/** What lists are saved in when they are not Unicode. `name` is a value for `--encoding`. */
export const COMMON_ENCODINGS: readonly { readonly name: string; readonly label: string }[] = [
  { name: 'windows-1252', label: 'Western European' },
  { name: 'macintosh', label: 'Western European, old Mac' },
  { name: 'windows-1250', label: 'Central European' },
  { name: 'windows-1251', label: 'Cyrillic' },
  { name: 'koi8-r', label: 'Cyrillic, KOI8' },
  { name: 'windows-1253', label: 'Greek' },
  { name: 'windows-1254', label: 'Turkish' },
  { name: 'windows-1255', label: 'Hebrew' },
  { name: 'windows-1256', label: 'Arabic' },
  { name: 'windows-1257', label: 'Baltic' },
  { name: 'shift_jis', label: 'Japanese' },
  { name: 'gb18030', label: 'Chinese, simplified' },
  { name: 'big5', label: 'Chinese, traditional' },
  { name: 'euc-kr', label: 'Korean' },
];
