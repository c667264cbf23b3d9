/** Reads the one class that version 0.1.0 kept, under the keys `file`, `edits N` and `grades N`. */

import type { Mark, Question, ResponseFile } from '../../../formats/index.js';
import type { Grade } from '../../../index.js';
import { ClassWork } from './class-work.js';

export const RELEASED_KEYS = ['file', 'edits ', 'grades '];

interface Records {
  file: { version: number; name: string; file: ResponseFile };
  /** `corrections` are by the answer's text. */
  edits: { question: Question; corrections: Map<string, Mark> };
  grades: { grades: Map<string, Grade> };
}

/** These held what "Learn from my marks" had taught. The marks now teach it afresh. */
const wasTaught = ({ reasons }: Grade) =>
  reasons.includes('domain') || reasons.includes('marked-answer');

export async function readReleasedWork(
  read: <T>(key: string) => Promise<T | undefined>,
): Promise<ClassWork | undefined> {
  const saved = await read<Records['file']>('file');
  if (saved?.version !== 1) return undefined;
  const work = new ClassWork(saved.name, saved.file);
  for (const [at, sheet] of work.sheets.entries()) {
    const edits = await read<Records['edits']>(`edits ${at}`);
    const { grades = [] } = (await read<Records['grades']>(`grades ${at}`)) ?? {};
    if (edits) sheet.edits.question = edits.question;
    for (const [place, { answer }] of sheet.responses.entries()) {
      const mark = edits?.corrections.get(answer);
      if (mark) sheet.edits.marks.set(place, { score: mark.score });
    }
    sheet.grades = new Map([...grades].filter(([, grade]) => !wasTaught(grade)));
  }
  return work;
}
