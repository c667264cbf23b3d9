/** The form's fields as text, and the call that they stand for. */

import type { GradeInput, GraderOptions } from 'gradelet';

const BASIC = ['question', 'reference', 'answer'] as const;

export type Fields = Partial<
  Record<
    | (typeof BASIC)[number]
    | 'references'
    | 'criteria'
    | 'needed'
    | 'required'
    | 'forbidden'
    | 'context'
    | 'tolerance'
    | 'strict'
    | 'language'
    | 'model'
    | 'backend',
    string
  >
>;

/** The arguments of `gradeAnswer`, with nothing in them that is a default. */
export interface Call {
  input: GradeInput & { answer: string };
  options: GraderOptions;
}

const split = (text: string, mark: string) =>
  text
    .split(mark)
    .map((it) => it.trim())
    .filter(Boolean);

const numberIn = (text = '') => (text ? Number(text) : undefined);
const unlessEmpty = <T>(list: T[]) => (list.length > 0 ? list : undefined);
const oneOrAll = <T>(list: T[]) => (list.length > 1 ? list : list[0]);

/** Lines of `text | number | feedback`. */
function annotated(lines = '', numberName: 'credit' | 'points') {
  return split(lines, '\n').map((line) => {
    const [text = '', number, feedback] = line.split('|').map((it) => it.trim());
    return number || feedback ? { text, [numberName]: numberIn(number), feedback } : text;
  });
}

const keywords = (text = '') =>
  unlessEmpty(split(text, ',').flatMap((term) => [oneOrAll(split(term, '/')) ?? term]));

export function readForm(form: HTMLFormElement): Call {
  const given = [...new FormData(form)].filter(([, value]) => String(value).trim());
  const fields: Fields = Object.fromEntries(given);
  const criteria = unlessEmpty(annotated(fields.criteria, 'points'));
  const [required, forbidden] = [keywords(fields.required), keywords(fields.forbidden)];
  const first = fields.reference ? [fields.reference] : [];
  const input = {
    question: fields.question,
    reference: oneOrAll([...first, ...annotated(fields.references, 'credit')]),
    rubric: criteria && { criteria, needed: numberIn(fields.needed) },
    keywords: (required ?? forbidden) && { required, forbidden },
    context: fields.context,
    tolerance: numberIn(fields.tolerance),
    strict: fields.strict ? true : undefined,
    language: fields.language,
    answer: fields.answer ?? '',
  };
  const options = {
    model: fields.model === 'distilroberta' ? undefined : fields.model,
    backend: fields.backend === 'auto' ? undefined : fields.backend,
  };
  // JSON leaves out what is undefined.
  return JSON.parse(JSON.stringify({ input, options }));
}

/** Every field that is not given goes back to its default. */
export function fillForm(form: HTMLFormElement, fields: Fields): void {
  form.reset();
  for (const [name, value] of Object.entries(fields)) {
    (form.elements.namedItem(name) as HTMLInputElement).value = value;
  }
  const isBasic = (name: string) => BASIC.some((basic) => basic === name);
  form.querySelector('details')!.open = !Object.keys(fields).every(isBasic);
}
