// The package's own types describe its main entry, which would bring its ONNX runtime along.
declare module '@xenova/transformers/src/tokenizers.js' {
  export class PreTrainedTokenizer {
    constructor(tokenizerJson: unknown, config: object);
    readonly model: {
      vocab: string[];
      tokens_to_ids: Pick<Map<string, number>, 'get' | 'has'>;
      unk_token: string;
      unk_token_id: number | undefined;
      bpe_ranks?: Map<string, number>;
      scores?: number[];
      trie?: { commonPrefixSearch(text: string): Iterable<string> };
      cache?: Map<string, unknown>;
    };
    readonly normalizer: { stripAccents?(text: string): string } | null;
    encode(text: string, pair: null, options: { add_special_tokens: boolean }): number[];
  }
}
