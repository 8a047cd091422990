// The yardstick: the game's three panels as Ink comes, unbundled, with default options, at full height.
import { Box, render, Text } from 'ink';
import TextInput from 'ink-text-input';
import { createElement as h, useState } from 'react';

const panel = (title, layout, ...content) =>
  h(
    Box,
    { borderStyle: 'round', flexDirection: 'column', paddingX: 1, ...layout },
    h(Text, { bold: true }, title),
    ...content,
  );

function Game() {
  const [typed, setTyped] = useState('');
  const [guessed, setGuessed] = useState([]);
  const guess = (letter) => {
    setGuessed([...guessed, letter.toUpperCase()]);
    setTyped('');
  };
  const tile = (letter) =>
    h(Box, { borderStyle: 'single', paddingX: 1 }, h(Text, null, guessed.includes(letter) ? letter : '_'));
  const keys = (row) =>
    h(Text, null, [...row].map((key) => (guessed.includes(key) ? ' · ' : ` ${key} `)).join(''));
  return h(
    Box,
    { flexDirection: 'column', height: process.stdout.rows },
    h(Text, { bold: true, color: 'cyan' }, ' Duel'),
    h(
      Box,
      { flexGrow: 1 },
      panel('Word', { flexGrow: 1 }, h(Box, { justifyContent: 'center' }, ...[...'PYTHON'].map(tile))),
      panel(
        'Scoreboard',
        { width: 26 },
        h(Text, { color: 'cyan' }, 'Player 1  0'),
        h(Text, { color: 'magenta' }, 'Player 2  0'),
      ),
    ),
    panel(
      'Guessed letters',
      {},
      ...['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'].map(keys),
      h(Text, null, guessed.join(' ')),
    ),
    h(
      Box,
      null,
      h(Text, null, 'Enter a letter: '),
      h(TextInput, { value: typed, onChange: setTyped, onSubmit: guess }),
    ),
    h(Text, { dimColor: true }, 'enter guess · ctrl+c quit'),
  );
}

render(h(Game));
