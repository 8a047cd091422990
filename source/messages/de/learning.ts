import type { Messages } from '../catalog.ts';
import { day, number, plural, words } from './format.ts';

const wordsAre = (count: number): string => plural(count, 'Wort ist', 'Wörter sind');

export const learning = {
  welcome: 'Willkommen beim Üben!',
  welcomePlayer: (name) => `Willkommen beim Üben, ${name}!`,
  onLostWords: 'Das sind deine Fehlerwörter.',
  howToAnswer: {
    plain: 'Schreib das ganze Wort. Mit „?“ bekommst du Buchstaben als Hilfe.',
    'full-screen': 'Schreib das ganze Wort. Tab hilft mit Buchstaben.',
  },
  standing({ words: count, new: unseen, due, known, resting }) {
    const counts = [
      `${number(unseen)} neu`,
      due !== undefined && `${number(due)} fällig`,
      `${number(known)} sicher`,
      resting !== undefined && `${number(resting)} unsicher`,
    ];
    return `${words(count)}: ${counts.filter(Boolean).join(', ')}.`;
  },
  nothingDueToday: (days, date) =>
    `Heute ist nichts fällig. Das nächste Wort kommt ${days === 1 ? 'morgen' : `in ${days} Tagen`}, am ${day(date)}.`,
  canGoOnAnyway: 'Du kannst die Liste trotzdem üben.',
  anywayPrompt: 'Drück ENTER, um die Liste trotzdem zu üben, oder gib „nein“ ein: ',

  allDue: (count) => `${wordsAre(count)} fällig, aus all deinen Listen.`,
  nothingScheduled: 'Nichts ist fällig. Wenn du eine Liste geübt hast, kommen ihre Wörter hier wieder.',

  noLostWords:
    'Nichts ist fällig. Wörter, bei denen du in Rateprofi verlierst, kommen hier wieder, bis du sie zweimal nacheinander schaffst.',
  chooseAList: 'Eine Liste zum Lernen wählst du unter „Wörter“.',
  lostWordsDue: (count) => `${wordsAre(count)} fällig. Was du zweimal nacheinander schaffst, ist erledigt.`,
  moreDue: (count) => `Nach diesem Spiel ${count === 1 ? 'ist' : 'sind'} noch ${words(count)} fällig.`,
  fewerDue: (count) => `Nur ${wordsAre(count)} fällig, mehr kommen nicht dran.`,

  testNotSaved: 'Die Eingabe kommt aus einer Pipe, darum wird dieser Test nicht gespeichert.',
  sittingNotSaved: 'Die Eingabe kommt aus einer Pipe, darum wird diese Übung nicht gespeichert.',
  sayAgain: 'Mit /vorlesen hörst du ein Wort noch mal.',
  needsReader:
    'Im Test muss jemand die Wörter ohne Hinweis vorlesen: /zeigen zeigt sie. Mit --speak liest der Computer vor.',
  noDictation:
    'Hier wird übersetzt, darum liest der Computer die Wörter nicht vor. Für ein Diktat wähle „Keine Hinweise“.',

  builtInTitle: 'Die Wörter des Spiels',
  packTitle: (pack) => `Thema ${pack}`,
  fileTitle({ file, sections, column }) {
    const from =
      typeof column === 'number' ? `Wörter aus Spalte ${column}` : column && `Wörter aus ${column}`;
    return [file, sections, from].filter(Boolean).join(', ');
  },
  savedAs: (path) => `Als Tabelle gespeichert: ${path}`,
} satisfies Messages['learning'];
