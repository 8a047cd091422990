import type { Messages } from '../catalog.ts';
import { number, plural } from './format.ts';

export const formScreen = {
  setUp: 'Optionen',
  moreOptions: 'Mehr Optionen…',
  noneYet: 'noch keine',
  savedAs: (path) => `gespeichert als ${path}`,
  allSections: 'Alle',

  filePicker: {
    title: 'Wörterdatei',
    prompt: 'Pfad:',
    placeholder: 'eingeben, ziehen, wählen',
    folder: (path) => `In ${path}`,
    noMatch: 'Kein Name fängt so an.',
    recent: 'zuletzt',
  },

  listEditor: {
    help: 'Ein Wort pro Zeile, gern mit Hinweis: Otter - er schwimmt',
    placeholder: 'schreiben oder einfügen',
    lineCount: (count) => plural(count, 'Zeile', 'Zeilen'),
    pasteTooLong: (limit) => `Einfügen geht nur unter ${number(limit)} Zeichen. Nimm sonst eine Datei.`,
  },

  keys: {
    browse: 'suchen',
    change: 'ändern',
    clue: 'Hinweis',
    complete: 'ergänzen',
    done: 'fertig',
    edit: 'bearbeiten',
    list: 'Liste',
    newLine: 'neue Zeile',
    open: 'öffnen',
    show: 'zeigen',
    tickSeveral: 'ankreuzen',
    usedBefore: 'frühere',
  },
} satisfies Messages['formScreen'];
