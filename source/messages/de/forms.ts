import type { Messages } from '../catalog.ts';
import { day, languageName, number, plural, words } from './format.ts';
import { game } from './game.ts';

function action(label: string, purpose: string): { label: string; prompt: string } {
  return { label, prompt: `Nummer oder Name zum Ändern, oder nur ENTER ${purpose}: ` };
}

/** The date is shown as it must be typed. */
const oncePerDate = (first: string): string => `Jedes Datum ab ${first} geht einmal. Für heute lass es leer.`;

export const forms = {
  actions: {
    start: action('Start', 'zum Starten'),
    openRoom: action('Raum öffnen', 'zum Öffnen des Raums'),
    toLobby: action('Zum Raum', 'für den Raum'),
    show: action('Zeigen', 'zum Zeigen'),
    bringBack: action('Zurückholen', 'zum Zurückholen'),
    done: action('Fertig', 'zum Abschließen'),
  },
  onOff: { off: 'Aus', on: 'An' },

  name: { label: 'Name', about: 'Gib deinen Namen ein' },
  seatName: { about: 'Gib einen Namen ein' },
  testName: { about: 'Für eine Klasse wähle „Zusammen“' },
  class: { label: 'Klasse', about: 'Hält gleiche Namen auseinander', placeholder: 'keine' },
  opponent: { label: 'Gegen', about: 'Eine Person hier oder den Computer', none: 'Eine Person' },
  computer: { label: game.computer, about: 'Der Computer kann mitspielen', none: 'Spielt nicht mit' },
  computerAt: (level) => `Computer, ${game.levels[level]}`,
  seats: {
    label: 'Plätze',
    about: 'Wie viele Personen oder Teams',
    choices: { 2: 'Zwei', 3: 'Drei', 4: 'Vier', 5: 'Fünf', 6: 'Sechs' },
  },
  part: {
    label: 'Du',
    about: 'Schau nur zu, wenn andere mitlesen',
    choices: { watch: 'Zuschauen', play: 'Hier spielen' },
    several: {
      2: 'Hier zu zweit',
      3: 'Hier zu dritt',
      4: 'Hier zu viert',
      5: 'Hier zu fünft',
      6: 'Hier zu sechst',
    },
  },
  game: {
    label: 'Spiel',
    about: 'Andere machen per Handy oder ssh mit',
    choices: {
      race: 'Rennen: alle gleichzeitig',
      'own-words': 'Eigene Wörter: reihum vorgeben',
      duel: 'Duell: zwei bis sechs, reihum',
      practice: 'Üben: im eigenen Tempo',
      test: game.modes.test,
    },
    resume: 'Früheren Raum wieder öffnen',
  },

  rounds: {
    label: 'Runden',
    about: 'Ein Wort ist eine Runde',
    inOrder: (size) => (size === undefined ? 'Alle, der Reihe nach' : `Alle ${number(size)}, der Reihe nach`),
    shuffled: (size) => (size === undefined ? 'Alle, gemischt' : `Alle ${number(size)}, gemischt`),
    sample: (count) => `${count}, zufällig`,
    all: (size) => (size === 1 ? words(size) : `Alle ${words(size)}`),
    other: 'Andere Anzahl',
  },
  count: { label: 'Anzahl', about: 'Gib die Zahl der Runden ein' },
  order: {
    label: 'Auswahl',
    about: 'Die ersten Wörter oder irgendwelche',
    choices: { file: 'Wie in der Liste', random: 'Zufällig' },
  },
  limit: { label: 'Runden', about: 'Wie viele Wörter drankommen', placeholder: 'wie üblich' },
  speakDue: { off: 'Je nach Liste', on: 'Jedes Wort' },
  asManyAsDue: 'alle fälligen',
  wordCount: words,

  words: {
    label: 'Wörter',
    about: 'Die des Spiels oder eigene',
    builtIn: ({ tag }) => languageName(tag),
    file: 'Eigene Datei',
    newList: 'Liste schreiben',
    typedList: (name) => `Deine Liste vom ${day(name)}`,
    due: 'Alles, was fällig ist',
    lostWords: 'Deine Fehlerwörter',
    anyList: 'Alle Listen',
  },
  pack: {
    label: 'Thema',
    about: 'Wörter zu einem Thema',
    any: 'Alle Themen',
    all: 'Auch lange Wörter',
    starter: 'Erste Wörter, 4–7 Jahre',
    theme: (name) => name,
  },
  cluesIn: {
    label: 'Hinweistext',
    about: 'In der Sprache der Wörter oder Englisch',
    own: 'Original',
    english: 'Englisch',
  },
  noClues: 'Keine Hinweise',
  list: {
    label: 'Liste',
    about: 'Ein Wort pro Zeile, gern mit „ - Hinweis“',
    placeholder: 'Wörter eingeben',
  },
  file: { label: 'Datei', about: 'Gib den Pfad einer Wörterliste ein', placeholder: 'Pfad eingeben' },
  sections: {
    label: 'Abschnitte',
    about: 'Welche Blätter, Stapel oder Wochen',
    all: (count) => `Alle ${count}`,
  },
  wordColumn: {
    label: 'Wort aus',
    about: 'Zum Tauschen wähle die andere Spalte',
    suggested: (column) => `${column} (Vorschlag)`,
    every: 'Alle Spalten (Vorschlag)',
  },
  clueColumn: { label: 'Hinweis aus', about: 'Die Spalte mit den Hinweisen', best: 'Passende Spalte' },
  column: (place) => `Spalte ${place}`,
  encoding: {
    label: 'Kodierung',
    about: 'Ändere sie, wenn Buchstaben falsch sind',
    detect: 'Erkennen',
    guessed: (name) => `${name} (vermutet)`,
  },
  language: { label: 'Sprache', about: 'Für Alphabet und Stimme: de, es, tr…', placeholder: 'egal' },
  listLanguage: {
    label: 'Sprache',
    about: 'Für Alphabet und Stimme der Wörter',
    nameOf: languageName,
    suggested: (language) => `${language} (Vorschlag)`,
    any: 'Egal',
    other: 'Andere Sprache',
    tag: { label: 'Kürzel', about: 'Ein Kürzel wie yo oder fr-CA', placeholder: 'Kürzel eingeben' },
  },
  checkWords: 'Wörter prüfen',

  challenge: {
    how: {
      label: 'Wie',
      about: 'Hier spielen oder mit einem Code',
      choices: { here: 'Tastatur weitergeben', make: 'Code zum Verschicken', play: 'Einen Code spielen' },
    },
    word: { label: 'Wort', about: 'Das geheime Wort bleibt verborgen', placeholder: 'Wort eingeben' },
    code: { label: 'Code', about: 'Groß, klein und Striche sind egal', placeholder: 'Code eingeben' },
    guesser: { label: 'Wer rät', about: 'Der Name der Person, die rät' },
    yourCode: (code) => `Dein Code ist ${code}`,
    howToUse: 'Wer ihn bekommt, gibt ihn im Menü unter „Rätsel“ ein oder startet:',
  },
  daily: {
    words: { label: 'Wörter', about: 'Jede Sprache hat ihr Wort und ihre Serie' },
    withStreak: (first, streak, best) => `${oncePerDate(first)} Serie ${streak}, Rekord ${best}.`,
    withoutStreak: (first) => `${oncePerDate(first)} Gewinnst du Tag für Tag, wächst deine Serie.`,
  },
  report: {
    kind: {
      label: 'Art',
      about: 'Wie das Üben läuft, oder die Tests',
      choices: { off: 'Lernstand, Wort für Wort', on: 'Testergebnisse' },
    },
    dropped: 'Aussortierte Wörter',
    where: {
      label: 'Wo',
      about: 'Eine Datei landet im aktuellen Ordner',
      choices: { off: 'Auf dem Bildschirm', on: 'In einer Tabellendatei' },
    },
    class: { about: 'Gib eine Klasse ein, um nur sie zu sehen', placeholder: 'Alle Klassen' },
    name: { about: 'Gib einen Namen ein für nur eine Person', placeholder: 'Alle' },
  },
  dropped: {
    title: 'Aussortierte Wörter',
    row: { label: 'Wort', about: 'Es kommt mit seinem Lernstand zurück' },
    choice: ({ word, clue, player }) => `${word}${clue ? ` - ${clue}` : ''} (${player})`,
    count: (count) => `${plural(count, 'Wort ist', 'Wörter sind')} aussortiert.`,
    isBack: (word) => `${word} wird wieder geübt.`,
  },
  resume: {
    room: { label: 'Raum', about: 'Welcher Raum wieder geöffnet wird' },
    several: (count) => `${count} Räume lassen sich wieder öffnen. Der neueste steht oben.`,
    label: (title, date, guests, code) =>
      `${title}, ${day(date)}, ${plural(guests, 'Gast', 'Gäste')}, ${code}`,
    duel: (players) => `Das letzte Duell an dieser Tastatur, für ${players}`,
  },
  settings: {
    language: { label: 'Sprache', about: 'Für die Texte, nicht für die Wörter' },
    systemLanguage: 'Automatisch',
    quickKeys: { label: 'Schnelltasten', about: 'Buchstaben ohne Enter raten' },
    motion: { label: 'Animation', about: 'Kurze Effekte bei Treffern und Siegen' },
    note: 'Das gilt fürs Vollbild und wird gespeichert.',
  },
} satisfies Messages['forms'];
