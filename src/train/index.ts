export type { DomainExample, TrainedDomain } from '../grading/domain/trained-domain.js';
export { trainDomain, type TrainOptions } from './train-domain.js';
