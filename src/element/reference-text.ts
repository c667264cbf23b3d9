/** The text of a slotted reference. A mark scheme needs its lines and its list. */

import { mayBeScheme } from '../languages/scheme-signs.js';

/** Elements that begin a line of their own. */
const BLOCK = /^(br|p|div|li|dt|dd|tr|h[1-6])$/;
/** A long line that ends in no stop or mark, with no bullet after it, was wrapped by an editor. */
const WRAPPED = /(?<=[^\n]{50}[^\n.:;)\]\d ]) ?\n(?! ?(?:[-*•]|\d+[.)]) )/g;
/** A line that heads a list or ends in a mark, or one that has a bullet. */
const LISTED = /(?:[:;)\]\d]| -)\n|\n(?:[-*•]|\d+[.)]) /;

function linesOf(parent: Node): string {
  const parts = [...parent.childNodes].map((node) => {
    if (node.nodeType === node.TEXT_NODE) {
      const text = node.nodeValue!.replace(/[^\S\n]+/g, ' ');
      return parent.nodeName === 'PRE' ? text : text.replace(WRAPPED, ' ');
    }
    const name = node.nodeName.toLowerCase();
    const inside = linesOf(node);
    return BLOCK.test(name) ? `\n${name === 'li' ? '• ' : ''}${inside.trim()}\n` : inside;
  });
  return parts.join('');
}

export function referenceText(element: Element): string {
  const text = linesOf(element)
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim();
  const keepsLines = LISTED.test(text) || text.split('\n').some(mayBeScheme);
  return keepsLines ? text : text.replaceAll('\n', ' ');
}
