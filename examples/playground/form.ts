/** The form's fields as text, and the `GradeInput` that they stand for. */

import type { GradeInput } from 'gradelet';

export type Fields = Partial<
  Record<
    | 'question'
    | 'references'
    | 'criteria'
    | 'needed'
    | 'required'
    | 'forbidden'
    | 'context'
    | 'answer',
    string
  >
>;

const split = (text: string, mark: string) =>
  text
    .split(mark)
    .map((it) => it.trim())
    .filter(Boolean);

/** Lines of `text | number | feedback`. */
function annotated(lines = '') {
  return split(lines, '\n').map((line) => {
    const [text = '', number, feedback] = line.split('|').map((it) => it.trim());
    return { text, number: number ? Number(number) : undefined, feedback };
  });
}

const keywords = (text = '') => split(text, ',').map((term) => split(term, '/'));

export function readForm(form: HTMLFormElement) {
  const data = new FormData(form);
  const fields: Fields = Object.fromEntries(data);
  const criteria = annotated(fields.criteria).map(({ number, ...it }) => ({
    ...it,
    points: number,
  }));
  const needed = fields.needed ? Number(fields.needed) : undefined;
  return {
    question: fields.question,
    reference: annotated(fields.references).map(({ number, ...it }) => ({ ...it, credit: number })),
    rubric: criteria.length > 0 ? { criteria, needed } : undefined,
    keywords: { required: keywords(fields.required), forbidden: keywords(fields.forbidden) },
    context: fields.context,
    strict: data.has('strict'),
    answer: fields.answer ?? '',
  } satisfies GradeInput;
}

export type FormInput = ReturnType<typeof readForm>;

export function fillForm(form: HTMLFormElement, fields: Fields): void {
  for (const control of form.querySelectorAll<HTMLInputElement>('input, textarea')) {
    if (control.type === 'checkbox') control.checked = false;
    else control.value = fields[control.name as keyof Fields] ?? '';
  }
  form.querySelector('details')!.open = Boolean(
    fields.criteria ?? fields.required ?? fields.context,
  );
}
