/** The formats that are XML: Moodle's, and QTI as one file or as a package. */

import { decodeText } from '../decode-text.js';
import { invalidFile } from '../invalid-file.js';
import type { Parts } from '../open-file.js';
import { type Bank, type Entry, orOmitted } from './entry.js';
import { fromMoodleXml } from './from-moodle-xml.js';
import { fromQti1 } from './from-qti-1.js';
import { fromQti2 } from './from-qti-2.js';
import { findAll, nameOf, readXml, type XmlElement } from './xml.js';

const QTI_ROOT = /<(\w+:)?(questestinterop|assessment(Item|Test)|qti-assessment-item|manifest)\b/;

/** `place` names a file of a package. */
function bankOf(root: XmlElement, place?: string): Bank | undefined {
  switch (nameOf(root)) {
    case 'quiz':
      return { entries: fromMoodleXml(root) };
    case 'questestinterop':
      return fromQti1(root);
    case 'assessmentItem':
      return { entries: fromQti2(root, place ?? 'Question 1') };
    case 'qti-assessment-item':
      throw invalidFile('It is QTI 3. Export it as QTI 2.1 or 1.2.');
    default:
      return undefined;
  }
}

export function fromXml(text: string): Bank {
  const root = readXml(text);
  const bank = bankOf(root);
  if (bank) return bank;
  throw invalidFile(
    `The file is not Moodle XML or QTI: it starts with <${root.name}>. Of a QTI package, give the zip file.`,
  );
}

const fileName = (path: string) => path.slice(path.lastIndexOf('/') + 1);

export async function fromPackage(parts: Parts): Promise<Bank> {
  const entries: Entry[] = [];
  const roots: { path: string; root: XmlElement }[] = [];
  for (const [path, bytes] of Object.entries(parts)) {
    const text = await decodeText(bytes);
    if (!QTI_ROOT.test(text)) continue;
    for (const read of orOmitted(path, () => [{ path, root: readXml(text.normalize()) }])) {
      if ('root' in read) roots.push(read);
      else entries.push(read);
    }
  }

  // A test gives the order of its items, and failing that the manifest does.
  const named = (name: string) => roots.flatMap(({ root }) => (nameOf(root) === name ? root : []));
  const tests = named('assessmentTest');
  const links = [...tests, ...named('manifest')]
    .flatMap((root) => findAll(root, /^(assessmentItemRef|file)$/))
    .map(({ attributes }) => fileName(attributes.href ?? ''));
  const order = new Map([...new Set(links)].map((name, at) => [name, at]));
  const rank = ({ path }: { path: string }) => order.get(fileName(path)) ?? order.size;

  const titles = new Set(tests.map(({ attributes }) => attributes.title));
  for (const { path, root } of roots.sort((a, b) => rank(a) - rank(b))) {
    const read = () => {
      const bank = bankOf(root, path);
      if (bank?.title) titles.add(bank.title);
      return bank?.entries ?? [];
    };
    for (const entry of orOmitted(path, read)) entries.push(entry);
  }
  if (entries.length === 0) {
    throw invalidFile(
      'The file is an archive but not an xlsx workbook or a QTI package with questions. Save it as xlsx or CSV.',
    );
  }
  return { title: titles.size === 1 ? [...titles][0] : undefined, entries };
}
