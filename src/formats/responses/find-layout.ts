/** Tells the layouts apart by the shape of the header, since its words may be translated. */

import { GraderError } from '../../grader-error.js';
import { classicCanvas, newCanvas } from './canvas.js';
import { formsQuiz, formsSurvey } from './forms.js';
import { type Column, columnsOf, type Layout } from './layout.js';
import { identityOf } from './learners.js';
import { moodle } from './moodle.js';
import { namesBoth, rowForEachAnswer, withQuestionColumns } from './plain.js';

const ROW_FOR_EACH_LEARNER: Layout = { name: 'plain', slots: [], openFrom: 0 };

const widthOf = (cells: string[]) => cells.findLastIndex(Boolean) + 1;

/**
 * A layout that its header gives away.
 *
 * @param isCorrected The caller says what some columns hold, which may settle what is unclear.
 */
function namedLayout(columns: Column[], isCorrected: boolean): Layout | undefined {
  try {
    return (
      newCanvas(columns) ??
      classicCanvas(columns) ??
      (namesBoth(columns) ? undefined : formsQuiz(columns)) ??
      moodle(columns) ??
      rowForEachAnswer(columns)
    );
  } catch (error) {
    if (isCorrected && error instanceof GraderError) return ROW_FOR_EACH_LEARNER;
    throw error;
  }
}

/** @param below The next rows, which tell a header from a caption such as "Name, Quiz 3". */
export function isHeader(cells: string[], below: string[][], isCorrected: boolean): boolean {
  const width = widthOf(cells);
  const widths = below.map(widthOf).sort((a, b) => a - b);
  if (2 * width <= (widths[widths.length >> 1] ?? 0) && width > 1) return false;
  const columns = columnsOf(cells, below);
  if (namedLayout(columns, isCorrected)) return true;
  // A last column may lack its header, but a caption is as short as two cells.
  const spans = (width > 2 ? cells.length : width) >= (widths[0] ?? 0);
  const isWide = spans && Boolean(formsSurvey(columns) ?? columns.find(identityOf));
  return isWide && findLayout(columns, isCorrected).slots.length > 0;
}

export function findLayout(columns: Column[], isCorrected: boolean): Layout {
  const layout = namedLayout(columns, isCorrected) ?? formsSurvey(columns) ?? ROW_FOR_EACH_LEARNER;
  return withQuestionColumns(layout, columns);
}
