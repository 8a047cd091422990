export const keys = {
  /** What is printed on the keys, in small letters. */
  names: {
    enter: 'enter',
    esc: 'esc',
    tab: 'tab',
    space: 'space',
    pgup: 'pgup',
    'shift+tab': 'shift+tab',
    'ctrl+c': 'ctrl+c',
    'ctrl+k': 'ctrl+k',
    'ctrl+l': 'ctrl+l',
    'ctrl+r': 'ctrl+r',
    click: 'click',
    'shift+drag': 'shift+drag',
    /** Every way to move up and down a list. */
    steps: '↑↓ j k wheel',
  },

  // What a key does, in a word or two. Each follows the key's name in the footer, as in "esc back".
  allKeys: 'keys',
  back: 'back',
  choose: 'choose',
  copy: 'copy',
  find: 'find',
  giveUp: 'give up',
  guess: 'guess',
  hideWords: 'hide words',
  hint: 'hint',
  leave: 'leave',
  menu: 'menu',
  move: 'move',
  next: 'next',
  pause: 'pause',
  quit: 'quit',
  redraw: 'redraw',
  scroll: 'scroll',
  selectText: 'select text',
  showWords: 'show words',
  start: 'start',

  /** A terminal may ignore a request to copy, so these never say that the text was copied. */
  askedToCopy: 'asked the terminal to copy; or select it',
  /** The same for a narrow window, in at most 36 characters. */
  askedToCopyShort: 'asked to copy; or select it',
  closeList: 'Any key closes this.',
};
