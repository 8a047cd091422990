import type { Messages } from '../catalog.ts';
import { day, number, people, plural, shortList, words } from './format.ts';

type Shortened<Item> = { items: readonly Item[]; more: number };

function shortened<Item>({ items, more }: Shortened<Item>, textOf: (item: Item) => string): string {
  return items.map(textOf).join(', ') + (more > 0 ? ` und ${number(more)} mehr` : '');
}

function spellingText({ typed, times }: { typed: string; times: number }): string {
  return times > 1 ? `${typed} (${number(times)}-mal)` : typed;
}

function decimal(figure: number): string {
  return figure.toFixed(1).replace('.', ',');
}

const states = { known: 'sicher', learning: 'unsicher', new: 'neu' };

export const report = {
  title: 'Bericht',
  titleOn: (subject) => `Bericht: ${subject}`,
  everyTest: 'Alle Tests',
  everyWordMissed: 'Alle Fehlerwörter',
  forClass: (subject, name) => `${subject}, Klasse ${name}`,
  noTests: 'Noch hat niemand einen Test geschrieben.',
  noTestsOnList: 'Zu diesen Wörtern hat noch niemand einen Test geschrieben.',
  noMisses: 'Bisher war kein Wort falsch.',
  noPracticeOnList: 'Diese Wörter hat noch niemand geübt.',
  tooManyRows: 'Alle Personen und Wörter zeigt der Bericht mit --csv.',
  nameAList: 'Alle Personen und Wörter einer Liste zeigt: wordguess-tui report DATEI',

  states,
  progress: 'Lernstand',
  progressWithKey: 'Lernstand (# sicher, + unsicher, . neu)',
  shares: ({ known, learning, new: fresh }) =>
    `${number(known)} sicher, ${number(learning)} unsicher${fresh > 0 ? `, ${number(fresh)} neu` : ''}`,

  mostMissed: 'Am häufigsten falsch',
  misses: (count, who, spellings) => {
    const players = typeof who === 'number' ? people(who) : who.join(', ');
    const typed = spellings.items.length > 0 ? `, geschrieben: ${shortened(spellings, spellingText)}` : '';
    return `${number(count)} Fehler${players && ` (${players})`}${typed}`;
  },
  dropped: 'Aussortiert (im Menü unter „Bericht“ zurückzuholen)',
  stillToLearn: 'Noch zu lernen',
  weakWords: (weak) =>
    shortened(weak, ({ word, lastWrong }) => (lastWrong ? `${word} (${lastWrong})` : word)),
  wordByWord: (player) => `${player}, Wort für Wort`,
  wordProgress: ({ state, tries, misses, helped, due, lastWrong }) => {
    const help = helped > 0 ? ` (${number(helped)} fast oder mit Hilfe)` : '';
    const right = tries > 0 && `${number(tries - misses)} von ${number(tries)} richtig${help}`;
    return [states[state], right, due && `fällig am ${day(due)}`, lastWrong && `geschrieben: ${lastWrong}`]
      .filter(Boolean)
      .join(', ');
  },

  sheet: ({ date, words: count, papers, average }) =>
    papers > 1
      ? `${day(date)}: ${words(count)}, ${plural(papers, 'Arbeit', 'Arbeiten')}, Schnitt ${decimal(average)}`
      : `${day(date)}: ${words(count)}`,
  playerMark: (player, mark, outOf) => `${player}: ${mark} von ${outOf}`,
  numberedTest: (test, list) => `Test ${test}: ${list}`,
  blankPapers: (players) => `Leer abgegeben, ohne Ergebnis: ${players.join(', ')}`,
  latePapers: (papers) =>
    `Nachgeschrieben: ${papers.map(({ player, date }) => `${player} (${day(date)})`).join(', ')}`,
  correctedPapers: (players) => `Von der Lehrkraft korrigiert: ${players.join(', ')}`,
  mistakes: (mistakes) =>
    mistakes
      .map(({ typed, isNearly, players }) => {
        const who = players.length > 0 ? ` (${players.join(', ')})` : '';
        return `${typed || 'keine Antwort'}${isNearly ? ', fast' : ''}${who}`;
      })
      .join('; '),
  noMistakes: 'keine Fehler',

  decimal,
  markInTest: (test, mark, outOf) => `Test ${test}, ${mark} von ${outOf}`,
  pupilMarks: (player, marks, share) => `${player}: ${marks.join('; ')}. Insgesamt ${share}.`,

  unfinished: ({ date, list, players }) =>
    `Noch offen und darum ohne Ergebnis: der Test vom ${day(date)} zu ${list}. Antworten: ${shortList(players)}.`,
  howToCollect: 'Um einen offenen Test einzusammeln, starte wordguess-tui und wähle „Bericht“.',

  columns: {
    marks: 'Ergebnisse',
    wordByWord: 'Wort für Wort',
    testHeading: ({ number: test, date, list }) => `${test}) ${day(date)} ${list}`,
    all: 'Gesamt',
    overall: 'Alle Tests',
    pupil: 'Name',
    pupils: 'Personen',
    mark: 'Punkte',
    outOf: 'Möglich',
    satOn: 'Datum',
    average: 'Schnitt',
    rightCount: 'Anzahl richtig',
    word: 'Wort',
    clue: 'Hinweis',
    state: 'Stand',
    tries: 'Versuche',
    misses: 'Fehler',
    helped: 'Mit Hilfe',
    due: 'Fällig',
    typed: 'Geschrieben',
    key: '✓ richtig; – keine Antwort; kursiv: fast richtig; leere Zeile: leer abgegeben.',
  },
} satisfies Messages['report'];
