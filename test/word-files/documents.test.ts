import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { en } from '../../source/messages/en/index.ts';
import { factsOf, problemText } from '../../source/messages/problem.ts';
import { fixture } from '../support/files.ts';
import { rejectionOf } from '../support/messages.ts';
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

test("a field's name cannot steer the terminal", async () => {
  const deck = await apkgOf(['\x1B[2JFront', 'Back\nside'], { A: [['perro', 'dog']] });
  expect((await read(deck, 'a.apkg')).columns).toEqual(['Front', 'Back side']);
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
      const outcome = await entriesOf(bytes.subarray(0, bytes.length * share), name).catch((error) =>
        problemText(factsOf(error), en),
      );
      expect(outcome).toEqual(Array.isArray(outcome) ? whole : expect.stringMatching(/damaged|not a whole/));
    }
  },
);

test('another archive is named for what it is', async () => {
  expect(await rejectionOf(read(zipOf({ 'list.txt': 'maple' }), 'a.zip'))).toMatch('a ZIP archive');
});

describe("Word's specification", () => {
  const run = (text, look = '') => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`;
  const paragraph = (inner, look = '') => `<w:p><w:pPr>${look}</w:pPr>${inner}</w:p>`;
  const cell = (text, look = '', more = '') =>
    `<w:tc><w:tcPr>${look}</w:tcPr>${paragraph(more + run(text))}</w:tc>`;
  const table = (...rows) => `<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`;
  const box = `<w:r><w:pict><w:txbxContent>${paragraph(run('Test on Friday'))}</w:txbxContent></w:pict></w:r>`;
  const BIG = cell('big') + cell('of great size', '<w:vMerge w:val="restart"/>');

  test.each([
    [
      'a deleted paragraph mark',
      paragraph(run('ma'), '<w:rPr><w:del/></w:rPr>') + paragraph(run('ple')) + paragraph(run('fox')),
      ['MAPLE', 'FOX'],
    ],
    ['a position tab', paragraph(`${run('fox')}<w:r><w:ptab/></w:r>${run('sly')}`), ['FOX = sly']],
    [
      'text that is shown again, beside a hidden paragraph mark',
      paragraph(run('fox', '<w:vanish w:val="0"/>') + run('y', '<w:vanish/>'), '<w:rPr><w:vanish/></w:rPr>'),
      ['FOX'],
    ],
    [
      'cells merged downwards',
      table(BIG, cell('large') + cell('', '<w:vMerge/>'), cell('huge') + cell('', '<w:vMerge/>')),
      ['BIG = of great size', 'LARGE = of great size', 'HUGE = of great size'],
    ],
    [
      'a text box in a cell',
      table(BIG, cell('fox', '', box) + cell('sly')),
      ['BIG = of great size', 'FOX = sly'],
    ],
  ])('%s', async (_, body, entries) => {
    expect(await entriesOf(docxOf(body), 'a.docx')).toEqual(entries);
  });

  test('parts are found by their relationships, and a style may hide text', async () => {
    const relation = (type, target) =>
      `<Relationships><Relationship Type="x/${type}" Target="${target}"/></Relationships>`;
    const body = paragraph(run('fox') + run('y', '<w:rStyle w:val="Key"/>'));
    const document = zipOf({
      '_rels/.rels': relation('officeDocument', '/text/Main.xml'),
      'text/Main.xml': `<w:document><w:body>${body}</w:body></w:document>`,
      'text/_rels/Main.xml.rels': relation('styles', '../looks.xml'),
      'looks.xml': '<w:styles><w:style w:styleId="Key"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>',
    });
    expect(await entriesOf(document, 'a.docx')).toEqual(['FOX']);
  });
});

describe("a sheet's specification", () => {
  const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const odsCell = (text, more = '') =>
    `<table:table-cell ${more}><text:p>${text}</text:p></table:table-cell>`;
  const ods = (...rows) => openDocumentOf('spreadsheet', `<table:table>${rows.join('')}</table:table>`);

  test.each([
    ['a.xlsx', xlsxOf({ A: `<row>${cell('fox')}</row><row hidden="1">${cell('owl')}</row>` })],
    [
      'a.ods',
      ods(
        `<table:table-row>${odsCell('fox')}</table:table-row>`,
        `<table:table-row table:visibility="filter">${odsCell('owl')}</table:table-row>`,
      ),
    ],
  ])('a hidden row in %s is read, with a doubt', async (name, bytes) => {
    const list = await read(bytes, name);
    expect(shown(list)).toEqual(['FOX', 'OWL']);
    expect(list.notes).toEqual([{ line: 2, message: expect.stringContaining('hidden'), doubtful: true }]);
  });

  test('what a condition hides in a text is left out', async () => {
    const hidden = 'text:condition="ooow:1" text:is-hidden="true"';
    const section = `<text:section text:display="condition" ${hidden}><text:p>key</text:p></text:section>`;
    const paragraph = `<text:p>fox<text:hidden-text ${hidden}>es</text:hidden-text></text:p>`;
    const field = `<text:p>owl<text:hidden-paragraph ${hidden}/></text:p>`;
    expect(shown(await read(openDocumentOf('text', section + paragraph + field), 'a.odt'))).toEqual(['FOX']);
  });

  test('dates in ISO form head the weeks', async () => {
    const dates = ['05', '12'].map((day) => `<c t="d"><v>2026-01-${day}T00:00:00Z</v></c>`).join('');
    const sheet = xlsxOf({ A: `<row>${dates}</row><row>${cell('fox')}${cell('owl')}</row>` });
    expect(await chosen(sheet, 'a.xlsx', { sections: ['2026-01-12'] })).toEqual(['OWL']);
  });

  test('a cell that spans rows holds for each', async () => {
    const sheet = ods(
      `<table:table-row>${odsCell('big')}${odsCell('not small', 'table:number-rows-spanned="2"')}</table:table-row>`,
      `<table:table-row>${odsCell('large')}<table:covered-table-cell/></table:table-row>`,
    );
    expect(await entriesOf(sheet, 'a.ods')).toEqual(['BIG = not small', 'LARGE = not small']);
  });

  test('a part that the central directory does not list is not read', async () => {
    const whole = Buffer.from(
      xlsxOf({ A: [['fox']] }, { 'xl/sharedStrings.xmm': '<sst><si><t>old</t></si></sst>' }),
    );
    whole.write('xl/sharedStrings.xml', whole.indexOf('xl/sharedStrings.xmm'));
    expect(await entriesOf(whole, 'a.xlsx')).toEqual(['FOX']);
  });
});
