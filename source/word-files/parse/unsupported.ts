// Names the kind of a file that cannot be read, so that its refusal can say what to save instead.
import { type Reason, refuse } from '../refusal.ts';

type Kind = Extract<Reason['code'], `is${string}`>;
type Kinds = readonly (readonly [RegExp, Kind])[];

const BY_EXTENSION: Kinds = [
  [/^xl[st][xmb]?$/, 'isOldExcel'],
  [/^do[ct][xm]?$/, 'isOldWord'],
  [/^(?:pptx?|odp|key)$/, 'isSlides'],
  [/^f?ods$/, 'isUnreadableOds'],
  [/^f?odt$/, 'isUnreadableOdt'],
  [/^numbers$/, 'isAppleNumbers'],
  [/^pages$/, 'isApplePages'],
  [/^(?:apkg|colpkg|anki2?\d?)$/, 'isPartOfDeck'],
  [/^epub$/, 'isEbook'],
];

const BY_MEDIA_TYPE: Kinds = [
  [/^image\//, 'isPicture'],
  [/\/pdf$/, 'isPdf'],
  [/\/zip$/, 'isZip'],
  [/gzip$/, 'isGzip'],
  [/bzip|xz|7z|rar|zstd|tar$/, 'isArchive'],
  [/sqlite/, 'isDatabase'],
];

const BY_FIRST_TEXT: Kinds = [
  [/^\s*\{\\rtf/, 'isRtf'],
  [/^\s*%PDF-/, 'isPdf'],
  [/^\s*%!PS/, 'isPostScript'],
  [/<(?:!doctype html|html|head|body|table|ul|ol)[\s>]/i, 'isWebPage'],
  [/progid="Excel|<Workbook/, 'isOldExcel'],
  [/^\s*<(?:\?xml|!doctype|[\w:]+[^<>]*>\s*<\w)/i, 'isOtherXml'],
];

export function refuseBinary(extension: string, mediaType = ''): never {
  refuse({ code: kindOf(extension, BY_EXTENSION) ?? kindOf(mediaType, BY_MEDIA_TYPE) ?? 'isNotText' });
}

/** Returns only if the text does not begin as a known kind of document does. */
export function refuseDocument(head: string, extension: string): void {
  const kind = kindOf(head, BY_FIRST_TEXT);
  if (kind) refuse({ code: kindOf(extension, BY_EXTENSION) ?? kind });
}

function kindOf(text: string, kinds: Kinds): Kind | undefined {
  return kinds.find(([pattern]) => pattern.test(text))?.[1];
}
