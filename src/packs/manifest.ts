/** A pack's `manifest.json`, and the checks that it passes before any memory is set aside. */

import { GraderError } from '../grader-error.js';
import { LABELS } from '../grading/labels.js';
import type { DebertaSizes, RobertaSizes } from '../models/network.js';

/** The newest. Format 2 adds `aligner` and `second`, which an older library would ignore. */
const PACK_FORMAT = 2;
export const MAX_MANIFEST_BYTES: number = 256 * 1024;
const MAX_FILE_BYTES = 32 * 2 ** 20;
const MAX_PACK_BYTES = 512 * 2 ** 20;
const MAX_SIZES = {
  vocabulary: 500_000,
  positions: 2048,
  width: 2048,
  layers: 48,
  heads: 64,
  intermediate: 8192,
};
/** The least room, in tokens, that a pack must leave for a reference and an answer. */
const MIN_ROOM = 32;
const MAX_LEAD = 8;
/** On the GPU, a workgroup has a thread for each unit. */
const MAX_UNITS = 128;
export const MAX_DOMAINS = 64;

export interface PackFile {
  file: string;
  bytes: number;
  sha256: string;
}

export interface Encoding {
  start: number;
  end: number;
  questionTokens: number;
  /** The `end` tokens between answer and reference: 1, or by default 2. */
  separators?: number;
  /** Text is not lowercased, and keeps its last full stop. */
  verbatim?: boolean;
  /** Tokens that lead into the answer and into the reference, so that both read as prose. */
  lead?: number[];
}

export interface JmdSizes {
  vocabulary: number;
  width: number;
  units: number;
}

/** A DeBERTa that reads a pair again where the first reader is in doubt. */
export interface SecondReader {
  sizes: DebertaSizes;
  encoding: Encoding;
  /** The first reader is in doubt under this confidence. */
  doubtBelow: number;
  /** The first reader's logits are multiplied by this, and the second's are added. */
  firstShare: number;
  /** So much of the aligner's logits is added too, beyond their part in the first reader's. */
  alignerShare: number;
}

interface Common {
  format: 1 | typeof PACK_FORMAT;
  name: string;
  version: string;
  languages: string[];
  /** probabilities = softmax(logits / temperature + bias) */
  calibration: { temperature: number; bias: number[]; reviewBelow: number };
  tokenizer: PackFile;
  shards: PackFile[];
  /** Only JMD has any. Each is fetched when an input first names it. */
  domains?: (PackFile & { name: string })[];
}

export type RobertaManifest = Common & {
  architecture: 'roberta';
  sizes: RobertaSizes;
  encoding: Encoding;
  /** The pack also has an aligner, whose logits are added to the cross-encoder's. */
  aligner?: true;
  second?: SecondReader;
};
export type JmdManifest = Common & { architecture: 'jmd'; sizes: JmdSizes };
export type Manifest = RobertaManifest | JmdManifest;

/** The files that it takes to start. */
export const filesOf = (manifest: Manifest): PackFile[] => [manifest.tokenizer, ...manifest.shards];
export const sizeOf = (files: PackFile[]): number => files.reduce((sum, it) => sum + it.bytes, 0);
export const modelName = ({ name, version }: Manifest): string => `${name}@${version}`;

const between = (value: unknown, least: number, most: number): boolean =>
  typeof value === 'number' && value >= least && value <= most;
const whole = (value: unknown, least: number, most: number): boolean =>
  Number.isInteger(value) && between(value, least, most);
const matches = (value: unknown, pattern: RegExp): boolean =>
  typeof value === 'string' && pattern.test(value);
const listOf = (value: unknown, test: (item: never) => boolean): boolean =>
  Array.isArray(value) && (value as never[]).every(test);
/** No slash and no colon, so a manifest can't send a request out of its own folder. */
export const isName = (value: unknown): boolean => matches(value, /^\w[\w.-]{0,99}$/);
const isFile = (it?: Partial<PackFile>): boolean =>
  isName(it?.file) && whole(it?.bytes, 1, MAX_FILE_BYTES) && matches(it?.sha256, /^[\da-f]{64}$/);

export const isDomainName = (value: unknown): boolean => matches(value, /^(?=\s*\S)[^]{1,100}$/);
const isDomain = (it?: PackFile & { name: unknown }) => isFile(it) && isDomainName(it?.name);

type Tests = Record<string, () => boolean>;

const areSizes = (sizes: RobertaSizes): boolean =>
  Object.entries(MAX_SIZES).every(([key, most]) => whole(sizes?.[key as 'width'], 1, most)) &&
  between(sizes.epsilon, Number.MIN_VALUE, 1) &&
  [undefined, 2, 4].includes(sizes.types);

const isToken = (sizes: RobertaSizes) => (id: unknown) => whole(id, 0, sizes.vocabulary - 1);

const isEncoding = (encoding: Encoding, sizes: RobertaSizes): boolean =>
  listOf([encoding?.start, encoding?.end], isToken(sizes)) &&
  (encoding.lead === undefined ||
    (listOf(encoding.lead, isToken(sizes)) && whole(encoding.lead.length, 1, MAX_LEAD))) &&
  whole(encoding.questionTokens, 0, sizes.positions - MIN_ROOM) &&
  [undefined, 1, 2].includes(encoding.separators);

const isSecondReader = (second: SecondReader): boolean =>
  areSizes(second?.sizes) &&
  whole(second.sizes.distances / 4, 2, second.sizes.positions / 2) &&
  isEncoding(second.encoding, second.sizes) &&
  between(second.doubtBelow, 0, 1) &&
  [second.firstShare, second.alignerShare].every((it) => between(it, 0, 100));

function robertaTests(manifest: RobertaManifest): Tests {
  const { format, sizes, encoding, aligner, second, domains } = manifest;
  return {
    sizes: () => areSizes(sizes),
    encoding: () => isEncoding(encoding, sizes),
    aligner: () => aligner === undefined || (aligner === true && format > 1),
    second: () => second === undefined || (isSecondReader(second) && aligner === true),
    domains: () => domains === undefined,
  };
}

function jmdTests({ sizes, domains = [] }: JmdManifest): Tests {
  return {
    sizes: () =>
      whole(sizes?.vocabulary, 1, MAX_SIZES.vocabulary) &&
      whole(sizes.width / 4, 1, MAX_SIZES.width / 4) &&
      whole(sizes.units / 4, 1, MAX_UNITS / 4),
    domains: () => listOf(domains, isDomain) && domains.length <= MAX_DOMAINS,
  };
}

/** The first field that is missing or out of range. Each test may rely on those before it. */
function faultyField(it: Manifest & { labels: unknown }): string | undefined {
  const { calibration } = it;
  const tests: Tests = {
    format: () => whole(it.format, 1, PACK_FORMAT),
    name: () => isName(it.name),
    version: () => isName(it.version),
    architecture: () => ['roberta', 'jmd'].includes(it.architecture),
    ...(it.architecture === 'jmd' ? jmdTests(it) : robertaTests(it)),
    labels: () => JSON.stringify(it.labels) === JSON.stringify(LABELS),
    languages: () => listOf(it.languages, isName),
    calibration: () =>
      between(calibration?.temperature, 0.01, 100) &&
      between(calibration.reviewBelow, 0, 1) &&
      listOf(calibration.bias, (bias) => between(bias, -100, 100)) &&
      calibration.bias.length === LABELS.length,
    tokenizer: () => isFile(it.tokenizer),
    shards: () =>
      listOf(it.shards, isFile) && it.shards.length > 0 && sizeOf(it.shards) <= MAX_PACK_BYTES,
  };
  return Object.keys(tests).find((field) => !tests[field]!());
}

/** @param url Where the text came from, for the error. */
export function parseManifest(text: string, url: string): Manifest {
  let parsed;
  try {
    parsed = Object(JSON.parse(text));
  } catch {
    const advice = 'If the server sent a page in its place, run `npx gradelet copy` again.';
    throw new GraderError('invalid-pack', `${url} is not JSON. ${advice}`);
  }
  if (between(parsed.format, PACK_FORMAT + 1, Infinity)) {
    const message = `${url} is in pack format ${parsed.format}, which needs a newer gradelet.`;
    throw new GraderError('version-mismatch', message);
  }
  const field = faultyField(parsed);
  if (field) throw new GraderError('invalid-pack', `${url}: "${field}" is missing or not valid.`);
  return parsed;
}
