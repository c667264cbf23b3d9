import { PreTrainedTokenizer } from '@xenova/transformers/src/tokenizers.js';

interface TokenizerJson {
  model: { type?: string; vocab: Record<string, number>; merges: string[] };
}

/**
 * The library's tokenizer for a parsed `tokenizer.json`. Left to itself it makes several copies of
 * a BPE's tables, which would be a tenth of a cached start, so it is handed only those that it reads.
 */
export function readTokenizer(json: TokenizerJson): PreTrainedTokenizer {
  // With no added tokens, a "</s>" that a learner types stays text.
  const create = (model: object) =>
    new PreTrainedTokenizer({ ...json, model, added_tokens: [] }, {});
  if (json.model.type !== 'BPE') return create(json.model);

  const { vocab: ids, merges } = json.model;
  const tokenizer = create({ ...json.model, vocab: {}, merges: [] });
  const { model } = tokenizer;
  const has = (token: string) => Object.hasOwn(ids, token);
  model.tokens_to_ids = { has, get: (token) => (has(token) ? ids[token] : undefined) };
  model.unk_token_id = model.tokens_to_ids.get(model.unk_token);
  for (const token of Object.keys(ids)) model.vocab[ids[token]!] = token;
  merges.forEach((pair, rank) => model.bpe_ranks!.set(pair, rank));
  return tokenizer;
}
