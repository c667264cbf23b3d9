export type { DomainExample, TrainedDomain } from '../grading/domain/trained-domain.js';
export { trainDomain, type TrainOptions } from './train-domain.js';
export { trainJoint, type JointOptions } from './train-joint.js';
export type { JointPack, Protocol } from '../joint/types.js';
export { createMarking } from './marking/create-marking.js';
export type { Marking, MarkingOptions } from './marking/types.js';
