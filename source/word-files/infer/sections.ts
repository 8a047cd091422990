import { printable } from '../../engine/text.ts';
import type { Heading } from '../blocks.ts';
import { cleanText, singleSpaced } from '../clean.ts';
import { namesToOffer, refuseChoice } from '../refusal.ts';

/** This stands between a section's title and that of its part, as in the names of Anki's decks. */
const NESTING = '::';
const MOST_SECTIONS = 10_000;
const LONGEST_TITLE = 120;

/** A section is a sheet, deck, heading or key. The file itself is the section with no parent. */
export class Section {
  readonly title: string;
  readonly path: readonly Section[];
  readonly parent: Section | undefined;
  readonly #parts = new Map<string, Section>();
  readonly #file: { sections: number };

  constructor(title = '', parent?: Section) {
    this.title = title;
    this.parent = parent;
    this.path = parent ? [...parent.path, this] : [];
    this.#file = parent ? parent.#file : { sections: 0 };
  }

  /** The same title always gives the same object. Past the limit, rows stay in this section. */
  part(text: string): Section {
    const known = this.#parts.get(text);
    if (known || this.#file.sections === MOST_SECTIONS) return known ?? this;
    const title = singleSpaced(cleanText(text.slice(0, LONGEST_TITLE)));
    if (title === '' || title === this.title) return this;
    const part = new Section(title, this);
    this.#file.sections++;
    this.#parts.set(text, part);
    return part;
  }
}

export class Headings {
  section = new Section();
  #open = [{ level: -1, section: this.section }];

  add({ title, level }: Heading): void {
    this.#open = this.#open.filter((outer, place) => place === 0 || outer.level < level);
    this.section = (this.#open.at(-1)?.section ?? this.section).part(title);
    this.#open.push({ level, section: this.section });
  }
}

/** Names the sections that hold rows, each by those of its titles that tell it from the others or give its number. */
export function namesOf(filled: ReadonlySet<Section>, wanted = filled): string[] {
  const branches = new Map<Section | undefined, Set<Section>>();
  const branch = (from: Section | undefined, to: Section): void =>
    void branches.set(from, (branches.get(from) ?? new Set()).add(to));
  for (const section of filled) {
    branch(section, section);
    for (const step of section.path) branch(step.parent, step);
  }
  const names = [...filled]
    .filter((section) => wanted.has(section))
    .map(({ path, title }) => {
      const telling = path.filter((step) => branches.get(step.parent)?.size !== 1).map((step) => step.title);
      const addsNumber = / \d+$/.test(title) && !telling.some((step) => /\d/.test(step));
      return [...telling, ...(addsNumber ? [title] : [])].join(NESTING) || title;
    });
  return [...new Set(names)].filter((name) => name !== '');
}

export function sectionsNamed(names: readonly string[], filled: ReadonlySet<Section>): Set<Section> {
  const titlesOf = ({ path }: Section): string[] => path.flatMap(({ title }) => stepsOf(title));
  const all = [...filled].map((section) => ({ section, titles: titlesOf(section) }));
  const chosen = names.flatMap((name) => {
    const steps = stepsOf(name);
    for (const fits of [isSame, hasNumberedPart]) {
      const found = all.filter(({ titles }) => leadsThrough(titles, steps, fits));
      if (found.length > 0) return found.map(({ section }) => section);
    }
    const known = namesOf(filled);
    if (known.length === 0) refuseChoice({ code: 'noSections', name: printable(name) });
    return refuseChoice({ code: 'noSuchSection', name: printable(name), ...namesToOffer(known) });
  });
  return new Set(chosen);
}

type Fit = (title: string, step: string) => boolean;

const isSame: Fit = (title, step) => title === step;

/** "Week 2" finds "Week 2 - long vowels", but not "Week 20". */
const hasNumberedPart: Fit = (title, step) =>
  title === step || (/\d$/.test(step) && ` ${title.replace(/[:,.()]/g, ' ')} `.includes(` ${step} `));

function leadsThrough(titles: readonly string[], steps: readonly string[], fits: Fit): boolean {
  let reached = 0;
  for (const title of titles) if (reached < steps.length && fits(title, steps[reached] ?? '')) reached++;
  return reached === steps.length;
}

/** Names are compared in capitals, so that ß matches SS. The dots of Turkish make no difference. */
function stepsOf(name: string): string[] {
  return name.normalize().toUpperCase().replaceAll('İ', 'I').split(NESTING).map(singleSpaced);
}
