import type { Content } from '../html-to-text.js';
import { type Choice, readNumber, typedAsIs, withChoices, withWildcards } from './choices.js';
import { type Entry, HAS_MEDIA, orOmitted, otherType } from './entry.js';
import { moodleKey, moodleText, oneLine } from './moodle-text.js';
import { childOf, childrenOf, findAll, type XmlElement } from './xml.js';

export function fromMoodleXml(root: XmlElement): Entry[] {
  return childrenOf(root, 'question')
    .filter(({ attributes }) => attributes.type !== 'category')
    .flatMap((element, index) => {
      const place = `Question ${index + 1}`;
      return orOmitted(place, () => entriesOf(element, place));
    });
}

const sourceOf = (element?: XmlElement) => childOf(element, 'text')?.text ?? '';
const valueOf = (parent: XmlElement, name: string) => childOf(parent, name)?.text.trim() ?? '';

/** Lines are kept, as it may be a mark scheme. */
const contentOf = (element?: XmlElement): Content =>
  moodleText(sourceOf(element), element?.attributes.format === 'plain_text');

function proseOf(element?: XmlElement): string {
  const { text } = contentOf(element);
  // Without markup, a line break is only how the XML was laid out.
  return text === sourceOf(element).trim() ? oneLine(text) : text;
}

function entriesOf(element: XmlElement, place: string): Entry[] {
  const type = element.attributes.type ?? 'unknown';
  const title = proseOf(childOf(element, 'name'));
  const stem = childOf(element, 'questiontext');
  const question = proseOf(stem);
  const item = title || question || place;
  if (!['shortanswer', 'numerical', 'essay'].includes(type)) {
    return [{ item, reason: otherType(type) }];
  }
  const key = contentOf(childOf(element, 'graderinfo'));
  // Moodle 1.9 keeps a picture beside the text.
  if (contentOf(stem).media || key.media || valueOf(element, 'image')) {
    return [{ item, reason: HAS_MEDIA }];
  }

  const number = (name: string, text = '') => (text ? readNumber(text, place, name) : undefined);
  function choiceOf(answer: XmlElement): Choice {
    const text = moodleKey(sourceOf(answer)).trim();
    const common = {
      percent: number('fraction', answer.attributes.fraction) ?? 0,
      feedback: proseOf(childOf(answer, 'feedback')),
    };
    if (type === 'shortanswer') return { ...common, ...withWildcards(text) };
    const tolerance = Math.abs(number('tolerance', valueOf(answer, 'tolerance')) ?? 0);
    return { ...common, text: text === '*' ? '' : text, tolerance };
  }
  const choices =
    type === 'essay'
      ? [{ text: key.text, percent: 100 }]
      : childrenOf(element, 'answer').map(choiceOf);
  const draft = {
    place,
    id: valueOf(element, 'idnumber'),
    title,
    question,
    hint: proseOf(childOf(element, 'hint')) || undefined,
    points: number('defaultgrade', valueOf(element, 'defaultgrade')),
    ...(valueOf(element, 'usecase') === '1' && { expect: { caseSensitive: true } }),
    ...(type === 'shortanswer' && typedAsIs(choices)),
  };
  const units = findAll(element, /^unit_name$/).map(({ text }) => text.trim());
  const reason = `Its units (${units.join(', ')}) are not read: the key is the number alone.`;
  return [withChoices(draft, choices), ...(units.some(Boolean) ? [{ item, reason }] : [])];
}
