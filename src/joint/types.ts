import type { DomainExample } from '../grading/domain/trained-domain.js';

/** When the domain changes: after each batch (the paper's Algorithm 1), each epoch, or all epochs. */
export type Protocol = 'batch' | 'epoch' | 'domain';

export interface JointPlan {
  name: string;
  domains: [name: string, examples: DomainExample[]][];
  protocol: Protocol;
  epochs: number;
}

/**
 * A JMD pack. Put its files in one folder, and give that folder as `model: { url }`.
 *
 * @example
 * for (const [name, bytes] of Object.entries(pack.files)) await upload(`/school-pack/${name}`, bytes);
 */
export interface JointPack {
  /** `manifest.json` and each file that it lists, by name. */
  files: Record<string, Uint8Array<ArrayBuffer>>;
  /** For each domain, the mean loss of each epoch. It should fall. */
  losses: Record<string, number[]>;
}
