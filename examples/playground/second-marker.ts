/** Lets the visitor mark each answer too, and compares the two markers. */

import { compareMarks, type Grade } from 'gradelet';
import { make, percent } from './dom.js';

interface Entry {
  answer: string;
  grade: Grade;
  mark?: boolean;
}

function comparison(entries: Entry[]): HTMLElement[] {
  const { count, agreement, kappa, classes, confusion, disagreements } = compareMarks(
    entries.map((it) => it.mark),
    entries.map((it) => it.grade),
  );
  if (agreement === null) return [];
  const row = (head: string, cells: (string | number)[]) =>
    make('tr', {}, make('th', {}, head), ...cells.map((it) => make('td', {}, String(it))));
  const items = disagreements.map(({ index, grade }) =>
    make('li', {}, `“${entries[index]!.answer}”: graded ${grade.label}`),
  );
  return [
    make(
      'p',
      {},
      `Agreement ${percent(agreement)} on ${count} marked; kappa ${kappa?.toFixed(2) ?? 'undefined'}.`,
    ),
    make(
      'table',
      {},
      row('You ↓ Gradelet →', classes),
      ...confusion.map((it, i) => row(classes[i]!, it)),
    ),
    ...(items.length > 0
      ? [make('h3', {}, 'Disagreements, surest first'), make('ol', {}, ...items)]
      : []),
  ];
}

export function secondMarker(section: HTMLElement) {
  const entries: Entry[] = [];
  const summary = make('div', { className: 'stack' });
  const button = (text: string, mark: boolean) => {
    const onclick = () => {
      entries.at(-1)!.mark = mark;
      summary.replaceChildren(...comparison(entries));
    };
    return make('button', { onclick }, text);
  };
  const buttons = make('p', { className: 'row' }, button('Right', true), button('Wrong', false));
  section.append(make('h2', {}, 'Second marker: how would you mark it?'), buttons, summary);
  return {
    offer(answer: string, grade: Grade) {
      entries.push({ answer, grade });
      section.hidden = buttons.hidden = false;
    },
    /** The last answer is no longer on show, so it can't be marked. */
    withdraw() {
      buttons.hidden = true;
      section.hidden = !summary.hasChildNodes();
    },
    clear() {
      entries.length = 0;
      summary.replaceChildren();
    },
  };
}
