import { expect, test } from 'vitest';
import { builtInLanguages, builtInList } from '../../../source/storage/built-in.ts';
import { bookLine } from '../../../source/ui/font/book-face.ts';
import { bitmapOf } from '../../../source/ui/font/lettering.ts';
import { ROOT } from '../../support/files.ts';

const charactersIn = (texts) => [...new Set(texts.join(''))];

test.each(builtInLanguages(ROOT).map(({ tag }) => tag))(
  'the large fonts have every character of %s',
  (tag) => {
    const entries = builtInList(ROOT, 'all', tag);
    const onTiles = charactersIn(entries.map(({ word }) => word));
    const inClues = charactersIn(entries.flatMap(({ written, clue }) => [written, clue]));
    expect(onTiles.filter((character) => !bitmapOf(character, 4))).toEqual([]);
    expect(inClues.filter((character) => !bookLine(character))).toEqual([]);
  },
);
