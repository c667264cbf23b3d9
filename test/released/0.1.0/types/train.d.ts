import type { CallOptions } from './gradelet.js';
import type { Grader } from './gradelet.js';
import type { Label } from './gradelet.js';
import type { GradeInput } from './gradelet.js';
import type { TrainedDomain } from './gradelet.js';
interface DomainExample extends Omit<GradeInput, 'domain'> {
  label: Label | boolean;
}
declare function trainDomain(
  grader: Grader,
  options: TrainOptions,
): Promise<TrainedDomain>;
interface TrainOptions extends CallOptions {
  name: string;
  examples: readonly DomainExample[];
  keepExamples?: boolean;
}
declare function trainJoint(
  grader: Grader,
  options: JointOptions,
): Promise<JointPack>;
interface JointOptions extends CallOptions {
  name: string;
  domains: Record<string, readonly DomainExample[]>;
  protocol?: Protocol;
  epochs?: number;
}
interface JointPack {
  files: Record<string, Uint8Array<ArrayBuffer>>;
  losses: Record<string, number[]>;
}
type Protocol = 'batch' | 'epoch' | 'domain';
export {
  DomainExample,
  TrainedDomain,
  trainDomain,
  TrainOptions,
  trainJoint,
  JointOptions,
  JointPack,
  Protocol,
};
