/** QTI 1.2, as Canvas and Common Cartridge write it. */

import { type Content, htmlToText } from '../html-to-text.js';
import { type Choice, middleOf, readNumber, typedAsIs, withChoices } from './choices.js';
import { type Bank, type Entry, HAS_MEDIA, orOmitted, otherType } from './entry.js';
import { childOf, childrenOf, findAll, nameOf, type XmlElement } from './xml.js';

/** Canvas's types that have one box to type in. */
const TYPED = /^(short_answer|essay|numerical|fill_in_multiple_blanks)_question$/;
const TESTS = /^var(equal|substring|[gl]te?)$/;

export function fromQti1(root: XmlElement): Bank {
  const items = findAll(root, /^(item|itemref|sourcebank_ref)$/);
  return {
    title: childOf(root, 'assessment')?.attributes.title,
    entries: items.flatMap((item, index) => {
      if (nameOf(item) !== 'item') {
        const bank = item.attributes.linkrefid ?? item.text.trim();
        const reason =
          'The quiz draws on a question bank, which is read only if the file holds it.';
        return { item: `Link to ${bank}`, reason };
      }
      const place = `Question ${index + 1}`;
      return orOmitted(place, () => [entryOf(item, place)]);
    }),
  };
}

function metadataOf(item: XmlElement, label: string): string | undefined {
  const field = findAll(item, /^qtimetadatafield$/).find(
    (each) => childOf(each, 'fieldlabel')?.text.trim() === label,
  );
  return childOf(field, 'fieldentry')?.text.trim() || undefined;
}

function contentOf(materials: XmlElement[]): Content {
  const parts = materials.map((part): Content => {
    const name = nameOf(part);
    if (name.startsWith('response_') || name === 'render_fib')
      return { text: '_____', media: false };
    if (!/^mat(em)?text$/.test(name)) return { text: '', media: name !== 'matbreak' };
    const isHtml = /html/.test(part.attributes.texttype ?? '');
    return isHtml ? htmlToText(part.text) : { text: part.text.replace(/\s+/g, ' '), media: false };
  });
  // A box after the last words is no gap.
  while (parts.at(-1)?.text === '_____') parts.pop();
  const text = parts
    .map((part) => part.text.trim())
    .filter(Boolean)
    .join(' ');
  return { text, media: parts.some(({ media }) => media) };
}

const MATERIAL = /^mat(?!erial)/;
const textIn = (element?: XmlElement) => contentOf(findAll(element, MATERIAL)).text;

function entryOf(item: XmlElement, place: string): Entry {
  const presentation = childOf(item, 'presentation');
  const boxes = findAll(presentation, /^response_(lid|str|num|xy|grp)$/);
  const type = metadataOf(item, 'question_type');
  const isBlank = type === 'fill_in_multiple_blanks_question';
  const shown = isBlank ? /^(mat(?!erial)|response_lid$)/ : /^(mat(?!erial)|response_l(abel|id)$)/;
  const { text, media } = contentOf(findAll(presentation, shown));
  // Canvas titles each question "Question" until its author changes that.
  const title = item.attributes.title?.replace(/^Question$/, '');
  const skip = (reason: string) => ({ item: title || text || place, reason });
  const [box] = boxes;
  const isTyped = type ? TYPED.test(type) : box && findAll(box, /^render_fib$/).length > 0;
  if (!box || !isTyped) {
    return skip(
      otherType(type?.replace(/_question$/, '').replaceAll('_', ' ') ?? 'choice or text'),
    );
  }
  if (boxes.length > 1) return skip('It has several gaps.');
  if (media) return skip(HAS_MEDIA);

  const points = metadataOf(item, 'points_possible') ?? metadataOf(item, 'cc_weighting');
  const gap = isBlank && (textIn(childOf(box, 'material')) || box.attributes.ident?.slice(9));
  const solution = textIn(findAll(item, /^solution$/)[0]);
  const scored = isBlank ? blanksOf(box) : choicesOf(item, place);
  if (!scored) return skip('Its answer is found by rules that are not read.');
  const isCased = findAll(item, TESTS).some(({ attributes }) => attributes.case === 'Yes');
  const draft = {
    place,
    id: item.attributes.ident,
    title,
    question: gap ? text.replace(`[${gap}]`, '_____') : text,
    points: points === undefined ? undefined : readNumber(points, place, 'points_possible'),
    ...(isCased && { expect: { caseSensitive: true } }),
    ...typedAsIs(scored),
  };
  return withChoices(draft, scored.length > 0 ? scored : [{ text: solution, percent: 100 }]);
}

/** Canvas writes what a gap accepts as if it were choices. */
const blanksOf = (box: XmlElement): Choice[] =>
  findAll(box, /^response_label$/).map((label) => ({ text: textIn(label), percent: 100 }));

/** The answers that meet a condition; `undefined` if it is no plain list of them, or range. */
function answersOf(condition: XmlElement, isNumber: boolean, place: string) {
  const tests = findAll(condition, TESTS);
  const named = (name: RegExp) => tests.filter((test) => name.test(nameOf(test)));
  const texts = named(/equal|substring/).map(({ text }) => text.trim());
  const [low, high] = [/gt/, /lt/].map((side) =>
    named(side).map(({ text }) => readNumber(text, place, 'a limit')),
  ) as [number[], number[]];
  const isJoint = findAll(condition, /^and$/).some(
    (and) => findAll(and, /equal|substring/).length > 1,
  );
  if (isJoint || low.length !== high.length || findAll(condition, /^not$/)[0]) return undefined;
  if (low.length > 0) return low.map((limit, at) => middleOf(limit, high[at]!));
  if (!isNumber) return texts.map((text) => ({ text }));
  return texts.map((text) => ({ text: text.replace(/\.0$/, ''), tolerance: 0 }));
}

function choicesOf(item: XmlElement, place: string): Choice[] | undefined {
  const isNumber = findAll(item, /^render_fib$/).some(({ attributes }) =>
    /^(Decimal|Integer|Scientific)$/.test(attributes.fibtype ?? ''),
  );
  const comments = new Map(childrenOf(item, 'itemfeedback').map((it) => [it.attributes.ident, it]));
  const conditions = findAll(item, /^respcondition$/).map((condition) => {
    const link = childOf(condition, 'displayfeedback')?.attributes.linkrefid;
    const given = childOf(condition, 'setvar');
    const score = given ? readNumber(given.text, place, 'a score') : 0;
    return {
      answers: answersOf(childOf(condition, 'conditionvar') ?? condition, isNumber, place),
      score: given?.attributes.action === 'Subtract' ? 0 : score,
      feedback: textIn(link ? comments.get(link) : undefined),
    };
  });
  const earning = conditions.filter(({ score }) => score > 0);
  if (earning.some(({ answers }) => !answers)) return undefined;
  const most = earning.reduce((best, { score }) => Math.max(best, score), 0);
  // Canvas gives an answer's own comment in a condition that earns nothing.
  const ownComments = new Map(
    conditions.filter(({ score }) => score === 0).map((it) => [it.answers?.[0]?.text, it.feedback]),
  );
  return earning.flatMap(({ answers, score, feedback }) =>
    answers!.map((answer) => ({
      ...answer,
      percent: (100 * score) / most,
      feedback: ownComments.get(answer.text) || feedback,
    })),
  );
}
