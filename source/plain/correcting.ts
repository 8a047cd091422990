import type { ClassTest, Correcting, Link, Marks } from '../match/snapshot.ts';
import {
  type CorrectionStep,
  changeText,
  firstCorrectionStep,
  warningsBefore,
} from '../messages/corrections.ts';
import { problemText } from '../messages/problem.ts';
import type { SavedTest } from '../setup/saved-tests.ts';
import { markLines } from './class-lines.ts';
import type { Dialogue } from './dialogue.ts';

/** Leads a teacher to one correction. An empty answer at any step gives none. */
export function askForCorrection(dialogue: Dialogue, marks: Marks): Promise<Correcting | undefined> {
  return follow(dialogue, firstCorrectionStep(marks, dialogue.messages));
}

async function follow(dialogue: Dialogue, step: CorrectionStep): Promise<Correcting | undefined> {
  const { choosing, classTest } = dialogue.messages.plain;
  switch (step.type) {
    case 'send':
      return step.change;
    case 'confirm':
      return (await dialogue.confirm(choosing.confirm(step.question))) ? step.change : undefined;
    case 'ask': {
      const text = await dialogue.ask(step.prompt);
      return text ? step.changeFor(text) : undefined;
    }
    case 'choose': {
      dialogue.print('', step.question);
      const choice = await dialogue.choose(step.choices, ({ label }) => label, classTest.choicePrompt);
      return choice && follow(dialogue, choice.next());
    }
  }
}

/** Sends a correction, and says what it has done unless it was refused. */
export function sendCorrection(dialogue: Dialogue, link: Link, change: Correcting): boolean {
  link.send({ type: 'correct', change });
  const marks = testAt(link)?.marks;
  if (link.snapshot().problem || !marks) return false;
  dialogue.print(changeText(change, marks, dialogue.messages));
  return true;
}

/** From a report, a teacher chooses a test, collects it if it is unfinished, and corrects it. */
export async function correctSavedTest(dialogue: Dialogue, tests: readonly SavedTest[]): Promise<void> {
  const { messages } = dialogue;
  const { classTest } = messages.plain;
  dialogue.print('', messages.corrections.whichTest);
  const test = await dialogue.choose(tests, ({ label }) => label, classTest.choicePrompt);
  if (!test) return;
  const link = test.open();
  await collectIfSure(dialogue, link);
  for (let screen = testAt(link); screen?.marks; screen = testAt(link)) {
    dialogue.print('', ...markLines(screen, messages));
    const change = await askForCorrection(dialogue, screen.marks);
    if (!change) return;
    sendCorrection(dialogue, link, change);
    const { problem } = link.snapshot();
    if (problem) dialogue.printError(problemText(problem, messages));
  }
}

async function collectIfSure(dialogue: Dialogue, link: Link): Promise<void> {
  const { messages } = dialogue;
  const test = testAt(link);
  if (!test || test.isOver) return;
  dialogue.print(...warningsBefore('end', test, messages));
  if (await dialogue.confirm(messages.plain.classTest.collectPrompt)) link.send({ type: 'end' });
}

export function testAt(link: Link): ClassTest | undefined {
  const { screen } = link.snapshot();
  return screen.type === 'class-test' ? screen : undefined;
}
