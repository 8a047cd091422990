import type { Messages } from '../catalog.ts';
import { list, percent, plural } from './format.ts';

const fitted = (count: number): string => plural(count, 'Wort passte', 'Wörter passten');

export const review = {
  unknownWord: 'Dieses Wort kennt der Computer nicht. Darum kann er keine Chancen ausrechnen.',
  figuresKey: 'Können 100: so gut wie der Computer. Glück 50: normal.',
  clueKey: 'Mit Hinweis zählt jeder Treffer als Können.',

  hit: { best: 'Die beste Wahl', sound: 'Eine gute Wahl', weak: 'Glück gehabt', wasted: 'Ein Patzer' },
  miss: {
    best: 'Die beste Wahl, aber Pech',
    sound: 'Eine gute Wahl, aber Pech',
    weak: 'Gewagt',
    wasted: 'Ein Patzer',
  },
  repeat: 'Schon geraten',
  noWordWithLetter: {
    'built-in': (letters) => `Kein Wort des Spiels mit ${list(letters, 'oder')} passte`,
    file: (letters) => `Kein Wort der Datei mit ${list(letters, 'oder')} passte`,
    dictionary: (letters) => `Kein bekanntes Wort mit ${list(letters, 'oder')} passte`,
  },
  noSuchWord: {
    'built-in': 'Kein solches Wort des Spiels passte',
    file: 'Kein solches Wort der Datei passte',
    dictionary: 'Kein bekanntes Wort dieser Art passte',
  },
  countedAmong: {
    'built-in': 'Gezählt werden nur die Wörter des Spiels.',
    file: 'Gezählt werden die Wörter der Datei.',
    dictionary: 'Gezählt werden die Wörter, die der Computer kennt.',
  },
  better: (letter, chance) => `Besser: ${letter} (${percent(chance)})`,
  fitted,
  odds: (count, chance) => `${fitted(count)}, Chance ${percent(chance)}`,
  wordsLeft: (words) => `Möglich war noch ${list(words, 'oder')}`,

  figures: (skill, luck) => `Können ${skill}, Glück ${luck}`,
  figuresOf: (name, skill, luck) => `${name}: Können ${skill}, Glück ${luck}`,
  // Golf's "par" means nothing to a German child, so these say what the computer needs.
  parOutOfReach: (par) => `Sogar der Computer hätte verloren: Er braucht ${par} Versuche.`,
  parMissed: (par) => `Der Computer findet dieses Wort im ${par}. Versuch.`,
  parMatched: (par) => `Auch der Computer findet es im ${par}. Versuch.`,
  parBeaten: (par) => `Der Computer braucht ${par} Versuche. Du warst schneller!`,
} satisfies Messages['review'];
