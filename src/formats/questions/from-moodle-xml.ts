import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { htmlToText, looksLikeHtml } from '../html-to-text.js';
import { excerpt, invalidFile, messageOf } from '../invalid-file.js';
import { numberOf } from '../table/cells.js';
import { type Choice, type Entry, HAS_MEDIA, otherType, withChoices } from './entry.js';

export function fromMoodleXml(text: string): Entry[] {
  const root = parse(text);
  if (root?.name !== 'quiz') {
    throw invalidFile(`The file is not Moodle XML: it starts with <${root?.name}>, not <quiz>.`);
  }
  return childrenOf(root, 'question')
    .filter(({ attributes }) => attributes.type !== 'category')
    .flatMap((element, index) => entriesOf(element, `Question ${index + 1}`));
}

function parse(text: string): XmlElement | null {
  try {
    // HTML's entities, such as &nbsp;, are left for the HTML reader.
    return parseXml(text.trimStart(), { ignoreUndefinedEntities: true }).root;
  } catch (error) {
    throw invalidFile(`The file is not well-formed XML: ${messageOf(error).split('\n')[0]}.`);
  }
}

function entriesOf(element: XmlElement, place: string): Entry[] {
  const type = element.attributes.type ?? 'unknown';
  const title = contentOf(childOf(element, 'name')).text;
  const { text: question, media } = contentOf(childOf(element, 'questiontext'));
  const item = title || question || place;
  if (!['shortanswer', 'numerical', 'essay'].includes(type)) {
    return [{ item, reason: otherType(type) }];
  }
  if (media) return [{ item, reason: HAS_MEDIA }];

  const number = (name: string, value: string | undefined) => {
    if (!value?.trim()) return undefined;
    const parsed = numberOf(value.trim());
    if (parsed !== undefined) return parsed;
    throw invalidFile(`${place}: ${name} is "${excerpt(value)}", which is not a number.`);
  };
  const choices: Choice[] =
    type === 'essay'
      ? [{ text: contentOf(childOf(element, 'graderinfo'), true).text, percent: 100 }]
      : childrenOf(element, 'answer').map((answer) => ({
          text: contentOf(answer, true).text,
          percent: number('fraction', answer.attributes.fraction) ?? 0,
          feedback: contentOf(childOf(answer, 'feedback')).text,
          tolerance: number('tolerance', childOf(answer, 'tolerance')?.text) ?? 0,
        }));
  const draft = {
    place,
    id: childOf(element, 'idnumber')?.text.trim(),
    title,
    question,
    hint: contentOf(childOf(element, 'hint')).text || undefined,
    points: number('defaultgrade', childOf(element, 'defaultgrade')?.text),
    ...(childOf(element, 'usecase')?.text.trim() === '1' && { strict: true }),
  };
  return withChoices(draft, choices);
}

function childrenOf(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.filter(
    (node): node is XmlElement => node instanceof XmlElement && node.name === name,
  );
}

function childOf(parent: XmlElement, name: string): XmlElement | undefined {
  return childrenOf(parent, name)[0];
}

/** @param keepsLines It may be a mark scheme. */
function contentOf(
  element: XmlElement | undefined,
  keepsLines = false,
): { text: string; media: boolean } {
  const source = (element && childOf(element, 'text')?.text) ?? '';
  return element?.attributes.format !== 'plain_text' && looksLikeHtml(source)
    ? htmlToText(source)
    : { text: keepsLines ? source : source.replace(/\s+/g, ' ').trim(), media: false };
}
