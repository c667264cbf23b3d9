/**
 * The library's tokenizer for a parsed `tokenizer.json`. Left to itself it makes several copies of
 * a large table, which would be a tenth of a cached start and tens of megabytes. So it starts with
 * next to no table, and is then handed only what it reads.
 */

import { PreTrainedTokenizer } from '@xenova/transformers/src/tokenizers.js';

interface BytePairs {
  type: 'BPE';
  vocab: Record<string, number>;
  merges: string[];
}

interface Unigrams {
  type: 'Unigram';
  vocab: [piece: string, score: number][];
  unk_id: number;
}

type Create = (model: object) => PreTrainedTokenizer;

function readBytePairs(given: BytePairs, create: Create): PreTrainedTokenizer {
  const { vocab: ids, merges } = given;
  const tokenizer = create({ ...given, vocab: {}, merges: [] });
  const { model } = tokenizer;
  const has = (token: string) => Object.hasOwn(ids, token);
  model.tokens_to_ids = { has, get: (token) => (has(token) ? ids[token] : undefined) };
  model.unk_token_id = model.tokens_to_ids.get(model.unk_token);
  for (const token of Object.keys(ids)) model.vocab[ids[token]!] = token;
  merges.forEach((pair, rank) => model.bpe_ranks!.set(pair, rank));
  return tokenizer;
}

function readUnigrams(given: Unigrams, create: Create): PreTrainedTokenizer {
  const pieces = given.vocab.map(([piece]) => piece);
  const scores = given.vocab.map(([, score]) => score);
  // The library scores an unknown letter from the lowest score in its table.
  const unknown = [pieces[given.unk_id], scores.reduce((a, b) => Math.min(a, b))];
  const tokenizer = create({ ...given, vocab: [unknown], unk_id: 0 });
  const { model } = tokenizer;
  scores[given.unk_id] = model.scores![0]!;

  const ids = new Map<string, number>();
  pieces.forEach((piece, id) => ids.set(piece, id));
  const longest = pieces.reduce((most, it) => Math.max(most, it.length), 0);
  function* commonPrefixSearch(text: string): Generator<string> {
    for (let length = 1; length <= Math.min(longest, text.length); length++) {
      if (ids.has(text.slice(0, length))) yield text.slice(0, length);
    }
  }
  model.vocab = pieces;
  model.scores = scores;
  model.tokens_to_ids = ids;
  model.unk_token_id = given.unk_id;
  model.trie = { commonPrefixSearch };
  return tokenizer;
}

export function readTokenizer(json: {
  model: BytePairs | Unigrams | { type: 'WordPiece' };
}): PreTrainedTokenizer {
  // With no added tokens, a "</s>" that a learner types stays text.
  const create: Create = (model) =>
    new PreTrainedTokenizer({ ...json, model, added_tokens: [] }, {});
  if (json.model.type === 'BPE') return readBytePairs(json.model, create);
  if (json.model.type === 'Unigram') return readUnigrams(json.model, create);
  return create(json.model);
}
