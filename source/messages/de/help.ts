import type { Messages } from '../catalog.ts';
import { game } from './game.ts';

export const help = {
  summary: 'Ein Wörterratespiel fürs Terminal.',
  headings: {
    usage: 'Aufruf',
    options: 'Optionen',
    packs: 'Themen',
    languages: 'Sprachen der Wörter des Spiels',
    examples: 'Beispiele',
  },
  commands: {
    menu: 'Das Menü',
    duel: 'Duell: 2 bis 6 Personen raten um Punkte',
    solo: 'Rateprofi: ein Wort, zehn Versuche',
    daily: 'Das Tageswort von heute',
    host: 'Ein Raum zum Mitspielen per Handy oder ssh',
    practice: 'Eine Liste oder deine Fehlerwörter üben',
    test: 'Ein Wörtertest zu Datei oder Thema',
    resume: 'Das letzte offene Spiel fortsetzen',
    challenge: 'Einen Rätselcode zum Verschicken ausgeben',
    words: 'Die Wörter einer Datei oder des Spiels zeigen',
    report: 'Lernstand oder Testergebnisse von allen',
    stats: 'Deine Statistik',
  },
  values: {
    file: 'DATEI',
    word: 'WORT',
    name: 'NAME',
    level: 'STUFE',
    number: 'N',
    text: 'TEXT',
    date: 'JJJJ-MM-TT',
    code: 'CODE',
    tag: 'KÜRZEL',
    column: 'S',
    address: 'ADRESSE',
  },
  examples: [
    'wordguess-tui duel --computer easy --language de --pack animals',
    'wordguess-tui host --game race --watch',
    'wordguess-tui practice lernwoerter.xlsx --section "Woche 3" --player Mia',
  ],
  savedData: 'Gespeichert wird in deinem Datenordner oder, falls gesetzt, in WORDGUESS_HOME.',

  howToPlay: {
    duel: {
      title: game.modes.duel,
      paragraphs: [
        'Zwei bis sechs Personen oder Teams decken dieselben Wörter auf. Gib einen Buchstaben ein und drück Enter.',
        'Kommt er vor, gibt es für jede Stelle einen Punkt, und du bleibst dran. Sonst geht es reihum weiter. Wurde er schon geraten, verlierst du einen Punkt und bist nicht mehr dran.',
        'Wer ein Wort löst, fängt beim nächsten an. Wer die meisten Punkte hat, gewinnt.',
      ],
    },
    solo: {
      title: game.modes.solo,
      paragraphs: [
        'Du hast zehn Versuche für ein Wort. Hat es mehr als sechs Buchstaben, gibt es für jeden weiteren einen Versuch dazu.',
        'Jede Eingabe kostet einen Versuch: richtig, falsch, doppelt oder vertippt. Hol dir einen Tipp, wenn du nicht weiterweißt.',
      ],
    },
    houseRules: {
      title: 'Extraregeln',
      rule: ({ label, about }) => `${label}: ${about}.`,
    },
    together: {
      title: 'Zusammen',
      paragraphs: [
        'Öffne einen Raum, und bis zu 100 Leute machen per Handy oder ssh mit. Im Rennen spielen alle Rateprofi mit demselben Wort. Wer es findet, bekommt einen Punkt und für jeden übrigen Versuch noch einen.',
      ],
    },
    spelling: {
      title: 'Richtig schreiben',
      paragraphs: [
        'Beim Üben liest oder hörst du die Frage und schreibst das ganze Wort. Ist es falsch, kommt es wieder, bis es stimmt, und noch einmal an einem anderen Tag. Im Test kommt jedes Wort einmal dran, und es gibt Punkte.',
      ],
    },
    words: {
      title: 'Wörter',
      paragraphs: [
        'Unter „Wörter“ wählst du eine Sprache, schreibst eine Liste oder nimmst eine Datei: eine Liste, eine Tabelle, ein Dokument oder einen Anki-Stapel.',
        'Verdeckt sind nur Buchstaben. Ein Buchstabe deckt auch seine Formen mit Akzent auf, außer wenn sie in der Sprache eigene Buchstaben sind.',
      ],
    },
  },
} satisfies Messages['help'];
