import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fixture } from '../support/files.ts';
import { apkgOf, docxOf, openDocumentOf, xlsxOf, zipOf } from '../support/office.ts';
import { chosen, entriesOf, read, shown } from './reading.ts';

describe('a workbook', () => {
  const TERM = xlsxOf({
    'Week 1': [['Year 4 spellings: Week 1'], [], ['Word', 'Sentence'], ['maple', 'A tree &amp; its syrup']],
    'Week 2': [
      ['WORD', 'sentence'],
      ['birch', 'It has white bark'],
    ],
    '.Marks': [['Cara', 'good']],
  });

  test('has a section for each sheet that shows', async () => {
    const list = await read(TERM, 'term.xlsx');
    expect([shown(list), list.sections]).toEqual([
      ['MAPLE = A tree & its syrup', 'BIRCH = It has white bark'],
      ['Week 1', 'Week 2'],
    ]);
    expect(await chosen(TERM, 'term.xlsx', { sections: ['WEEK 2'], clueColumn: 'none' })).toEqual(['BIRCH']);
  });

  test('may have a column for each week', async () => {
    const weeks = xlsxOf({
      Term: [
        ['Week 1', 'Week 2'],
        ['maple', 'birch'],
        ['river', 'lake'],
      ],
    });
    expect(await chosen(weeks, 'term.xlsx', { sections: ['week 2'] })).toEqual(['BIRCH', 'LAKE']);
  });

  test("gives a formula's result, a truth value and styled text, but no reading or error", async () => {
    const cells = [
      '<c t="str"><f>LOWER("MAPLE")</f><v>maple</v></c>',
      '<c t="b"><v>1</v></c>',
      '<c t="inlineStr"><is><r><t>ri</t></r><r><t>ver</t></r><rPh><t>kawa</t></rPh></is></c>',
      '<c t="e"><v>#NAME?</v></c>',
    ];
    const sheet = cells.map((cell) => `<row>${cell}</row>`).join('');
    expect(await entriesOf(xlsxOf({ Words: sheet }), 'a.xlsx')).toEqual(['MAPLE', 'TRUE', 'RIVER']);
  });

  test('keeps its header rows and grouped rows, and leaves out comments', async () => {
    const row = (...cells) =>
      `<table:table-row>${cells.map((text) => `<table:table-cell><office:annotation><text:p>check</text:p></office:annotation><text:p>${text}</text:p></table:table-cell>`).join('')}</table:table-row>`;
    const table = `<table:table table:name="A"><table:table-header-rows>${row('Meaning', 'Word')}</table:table-header-rows>
      <table:table-row-group>${row('cold food', 'ice<text:s/>cream')}</table:table-row-group></table:table>`;
    expect(await entriesOf(openDocumentOf('spreadsheet', table), 'a.ods')).toEqual(['ICE CREAM = cold food']);
  });
});

test('a document has a section for each heading, and reads as with its changes accepted', async () => {
  const paragraph = (text, style = '') => `<w:p><w:pPr>${style}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const heading = (text) => paragraph(text, '<w:outlineLvl w:val="0"/>');
  const changed =
    '<w:p><w:r><w:t>la</w:t></w:r><w:del><w:r><w:t>t</w:t></w:r></w:del><w:ins><w:r><w:t>ke</w:t></w:r></w:ins></w:p>';
  const document = docxOf(
    heading('Trees') + paragraph('maple') + heading('Water') + paragraph('river') + changed,
  );
  expect((await read(document, 'a.docx')).sections).toEqual(['Trees', 'Water']);
  expect(await chosen(document, 'a.docx', { sections: ['water'] })).toEqual(['RIVER', 'LAKE']);
});

test('a deck has a section for each subdeck, and loses its markup, sounds and cloze marks', async () => {
  const deck = await apkgOf(['Front', 'Back'], {
    'Spanish::Animals': [['<b>perro</b>[sound:perro.mp3]', 'dog<br>hound&nbsp;<img src="a.png">']],
    'Spanish::Verbs': [['Yo {{c1::como::eat}} pan cada día', '']],
  });
  const list = await read(deck, 'a.apkg');
  expect([shown(list), list.sections]).toEqual([
    ['PERRO = dog hound', 'COMO = Yo ___ (eat) pan cada día'],
    ['Spanish::Animals', 'Spanish::Verbs'],
  ]);
  expect(await chosen(deck, 'a.apkg', { sections: ['animals'], wordColumn: 'back' })).toEqual([
    'DOG HOUND = perro',
  ]);
});

test('a format is known by its content, whatever the file is called', async () => {
  expect(await entriesOf(xlsxOf({ Words: [['maple'], ['river']] }), 'list.csv')).toEqual(['MAPLE', 'RIVER']);
});

test.each(['workbook.xlsx', 'workbook.ods', 'table.docx', 'numbered.odt', 'deck-current.apkg'])(
  '%s cut short is refused, or read whole',
  async (name) => {
    const bytes = readFileSync(fixture(`misread-files/${name}`));
    const whole = await entriesOf(bytes, name);
    for (const share of [0.1, 0.3, 0.5, 0.7, 0.9]) {
      const outcome = await entriesOf(bytes.subarray(0, bytes.length * share), name).catch(
        ({ message }) => message,
      );
      expect(outcome).toEqual(Array.isArray(outcome) ? whole : expect.stringMatching(/damaged|not a whole/));
    }
  },
);

test('another archive is named for what it is', async () => {
  await expect(read(zipOf({ 'list.txt': 'maple' }), 'a.zip')).rejects.toThrow('a ZIP archive');
});
