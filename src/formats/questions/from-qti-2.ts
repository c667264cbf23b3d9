/** One item of QTI 2.1. Those of 2.0 and 2.2 read alike. */

import { XmlElement, XmlText } from '@rgrove/parse-xml';
import { htmlToText } from '../html-to-text.js';
import { type Choice, middleOf, readNumber, typedAsIs, withChoices } from './choices.js';
import { type Entry, HAS_MEDIA, orOmitted, otherType } from './entry.js';
import { childOf, childrenOf, findAll, nameOf } from './xml.js';

const GAP = '_____';

/** The body is XHTML. What is for the marker, or follows the answer, is left out. */
function htmlOf(element: XmlElement | undefined): string {
  const parts = element?.children.map((node) => {
    if (node instanceof XmlText)
      return node.text.replace(/<|&(?!\w+;)/g, (it) => `&#${it.charCodeAt(0)};`);
    if (!(node instanceof XmlElement)) return '';
    const name = nameOf(node);
    if (name === 'textEntryInteraction') return GAP;
    if (name.startsWith('feedback') || isForMarker(node)) return '';
    if (name === 'br') return '<br>';
    const tag = name === 'prompt' ? 'p' : name;
    return `<${tag}>${htmlOf(node)}</${tag}>`;
  });
  return parts?.join('') ?? '';
}

const isForMarker = (element: XmlElement) =>
  nameOf(element) === 'rubricBlock' && !/candidate/.test(element.attributes.view ?? '');

export const fromQti2 = (item: XmlElement, place: string): Entry[] =>
  orOmitted(place, () => [entryOf(item, place)]);

function entryOf(item: XmlElement, place: string): Entry {
  const body = childOf(item, 'itemBody');
  const { text, media } = htmlToText(htmlOf(body));
  // A box on a line of its own, or after the question mark, is no gap.
  const question = text.replace(new RegExp(`(\\n|(?<=[?.:]) ?)${GAP}$`), '');
  const { title, identifier: id } = item.attributes;
  const skip = (reason: string) => ({ item: title || question || place, reason });
  const boxes = findAll(body, /(?<!endAttempt)Interaction$/);
  const other = boxes.map(nameOf).find((name) => !/^(textEntry|extendedText)/.test(name));
  if (other || !boxes[0]) return skip(otherType(other?.replace(/Interaction$/, '') ?? 'text'));
  if (boxes.length > 1) return skip('It has several gaps.');
  if (childOf(item, 'templateProcessing')) return skip('Its values are drawn at random.');
  if (media) return skip(HAS_MEDIA);

  const response = childrenOf(item, 'responseDeclaration').find(
    ({ attributes }) => attributes.identifier === boxes[0]!.attributes.responseIdentifier,
  );
  const declared = choicesOf(item, response, place);
  const choices = declared[0] ? declared : choicesInRules(item, response, place);
  const scheme = findAll(body, /^rubricBlock$/)
    .filter(isForMarker)
    .map(htmlOf)
    .join('<br>');
  const isCased = findAll(item, /^(mapEntry|stringMatch)$/).some(
    ({ attributes }) => attributes.caseSensitive === 'true',
  );
  const draft = {
    place,
    id,
    title,
    question,
    points: pointsOf(item, response, place),
    ...(isCased && { expect: { caseSensitive: true } }),
    ...typedAsIs(choices),
  };
  return withChoices(
    draft,
    choices[0] ? choices : [{ text: htmlToText(scheme).text, percent: 100 }],
  );
}

function mappingOf(response: XmlElement | undefined, place: string): Map<string, number> {
  return new Map(
    findAll(response, /^mapEntry$/).map(({ attributes: { mapKey = '', mappedValue = '' } }) => [
      mapKey.trim(),
      readNumber(mappedValue, place, 'mappedValue'),
    ]),
  );
}

const highest = (values: Iterable<number>) => [...values].reduce((a, b) => Math.max(a, b), 0);

function pointsOf(item: XmlElement, response: XmlElement | undefined, place: string) {
  const outcome = (name: string) =>
    childrenOf(item, 'outcomeDeclaration').find(({ attributes }) => attributes.identifier === name);
  const stated =
    findAll(item, /^instructureField$/).find(
      ({ attributes }) => attributes.name === 'points_possible',
    )?.attributes.value ??
    (outcome('MAXSCORE')?.text.trim() || outcome('SCORE')?.attributes.normalMaximum);
  if (stated) return readNumber(stated, place, 'the maximum score');
  return highest(mappingOf(response, place).values()) || undefined;
}

function choicesOf(item: XmlElement, response: XmlElement | undefined, place: string): Choice[] {
  const mapped = mappingOf(response, place);
  const most = highest(mapped.values());
  const right = childrenOf(childOf(response, 'correctResponse'), 'value').map(({ text }) =>
    text.trim(),
  );
  const { toleranceMode: mode, tolerance = '0' } = findAll(item, /^equal$/)[0]?.attributes ?? {};
  function toleranceOf(text: string): number | undefined {
    if (!/^(float|integer)$/.test(response?.attributes.baseType ?? '')) return undefined;
    if (mode !== 'absolute' && mode !== 'relative') return 0;
    const margin = readNumber(tolerance.trim().split(/\s+/)[0]!, place, 'the tolerance');
    const percent = Math.abs(readNumber(text, place, 'the answer')) / 100;
    return mode === 'absolute' ? margin : Number((margin * percent).toPrecision(12));
  }
  return [...new Set([...right, ...mapped.keys()])].filter(Boolean).map((text) => ({
    text,
    percent:
      most > 0 && mapped.has(text)
        ? (100 * mapped.get(text)!) / most
        : right.includes(text)
          ? 100
          : 0,
    tolerance: toleranceOf(text),
  }));
}

/** What a rule sets the score to, or adds to it. */
function scoreIn(rule: XmlElement): string | undefined {
  const setting = childrenOf(rule, 'setOutcomeValue').find(({ attributes }) =>
    attributes.identifier?.endsWith('SCORE'),
  );
  return childOf(childOf(setting, 'sum') ?? setting, 'baseValue')?.text;
}

/** An item that was turned from QTI 1.2, as by Canvas, names its answers only where it sets the score. */
function choicesInRules(
  item: XmlElement,
  response: XmlElement | undefined,
  place: string,
): Choice[] {
  const isOfAnswer = (test: XmlElement) =>
    childOf(test, 'variable')?.attributes.identifier === response?.attributes.identifier;
  const rules = findAll(item, /^response(Else)?If$/).flatMap((rule) => {
    const tests = findAll(rule, /^(match|stringMatch|[gl]te?|customOperator)$/).filter(isOfAnswer);
    const valuesOf = (name: RegExp) =>
      tests
        .filter((test) => name.test(test.attributes.class ?? nameOf(test)))
        .map((test) => childOf(test, 'baseValue')?.text.trim() ?? '');
    const [score, low, high] = [scoreIn(rule), valuesOf(/gte?$/), valuesOf(/lte?$/)];
    const isRange = low.length === 1 && high.length === 1;
    // Words that must all be there, or must not, are no answer.
    if (!score || findAll(rule, isRange ? /^not$/ : /^(and|not)$/)[0]) return [];
    const limit = (text: string) => readNumber(text, place, 'a limit');
    const answers = isRange
      ? [middleOf(limit(low[0]!), limit(high[0]!))]
      : valuesOf(/match$/i).map((text) => ({ text }));
    return answers.map((answer) => ({ ...answer, score: readNumber(score, place, 'a score') }));
  });
  const most = highest(rules.map(({ score }) => score));
  return rules.map(({ score, ...answer }) => ({ ...answer, percent: (100 * score) / (most || 1) }));
}
