/** Reads XML, and finds its elements whatever prefix they have. */

import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { invalidFile, messageOf } from '../invalid-file.js';

/** Deeper than any question, and shallow enough to walk by recursion. */
const MAX_DEPTH = 200;

export type { XmlElement };

export const nameOf = ({ name }: XmlElement): string => name.slice(name.indexOf(':') + 1);

export const elementsIn = (parent?: XmlElement): XmlElement[] =>
  parent?.children.filter((node) => node instanceof XmlElement) ?? [];

export const childrenOf = (parent: XmlElement | undefined, name: string): XmlElement[] =>
  elementsIn(parent).filter((element) => nameOf(element) === name);

export const childOf = (parent: XmlElement | undefined, name: string): XmlElement | undefined =>
  childrenOf(parent, name)[0];

/** In the order of the file. It does not look inside what it finds. */
export const findAll = (parent: XmlElement | undefined, name: RegExp): XmlElement[] =>
  elementsIn(parent).flatMap((it) => (name.test(nameOf(it)) ? it : findAll(it, name)));

const isTooDeep = (element: XmlElement, depth = 0): boolean =>
  depth > MAX_DEPTH || elementsIn(element).some((child) => isTooDeep(child, depth + 1));

export function readXml(text: string): XmlElement {
  try {
    // HTML's entities, such as &nbsp;, are left for the HTML reader.
    const root = parseXml(text.trimStart(), { ignoreUndefinedEntities: true }).root!;
    if (isTooDeep(root)) throw new Error('its elements are nested too deeply');
    return root;
  } catch (error) {
    throw invalidFile(`The file is not well-formed XML: ${messageOf(error).split('\n')[0]}.`);
  }
}
