/** Compiles only while the built types can stand in for the released ones. It is never run. */

import type * as Now from 'gradelet';
import type * as NowElement from 'gradelet/element';
import type * as NowFormats from 'gradelet/formats';
import type * as NowTrain from 'gradelet/train';
import type * as NowVite from 'gradelet/vite';
import type * as WasElement from './0.1.0/types/element.js';
import type * as WasFormats from './0.1.0/types/formats.js';
import type * as Was from './0.1.0/types/gradelet.js';
import type * as WasTrain from './0.1.0/types/train.js';
import type * as WasVite from './0.1.0/types/vite.js';

// A program hands back the criteria that the library gave it, so they may gain fields.
declare module './0.1.0/types/gradelet.js' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface CriterionResult extends Omit<Now.CriterionResult, 'status' | 'points' | 'span'> {}
}

type Fits<Given extends Wanted, Wanted> = [Given, Wanted];
/** Without private fields, which no other class can match, and `options`, which is an input. */
type Members<T> = Omit<T, 'options'>;
type OptionsOf<T extends { options: unknown }> = NonNullable<T['options']>;
/** A field that was dropped from an input would still be assignable, but refused in a literal. */
type Takes<New, Old extends New> = { dropped: Exclude<keyof Old, keyof New> };
type Whole<T extends { dropped: never }> = T;

export type Functions = [
  Fits<typeof Now, typeof Was>,
  Fits<typeof NowFormats, typeof WasFormats>,
  Fits<typeof NowTrain, typeof WasTrain>,
  Fits<typeof NowVite, typeof WasVite>,
  Fits<Members<NowElement.ShortAnswerElement>, Members<WasElement.ShortAnswerElement>>,
];

export type Inputs = [
  Whole<Takes<Now.GradeInput, Was.GradeInput>>,
  Whole<Takes<Now.Rubric, Was.Rubric>>,
  Whole<Takes<Exclude<Now.Reference, string>, Exclude<Was.Reference, string>>>,
  Whole<Takes<Exclude<Now.Criterion, string>, Exclude<Was.Criterion, string>>>,
  Whole<Takes<Now.GraderOptions, Was.GraderOptions>>,
  Whole<Takes<Now.BatchOptions, Was.BatchOptions>>,
  Whole<Takes<Now.Grade, Was.Grade>>,
  Whole<Takes<Now.TrainedDomain, Was.TrainedDomain>>,
  Whole<Takes<NowFormats.Question, WasFormats.Question>>,
  Whole<Takes<NowFormats.Mark, WasFormats.Mark>>,
  Whole<Takes<NowFormats.Result, WasFormats.Result>>,
  Whole<Takes<NowTrain.TrainOptions, WasTrain.TrainOptions>>,
  Whole<Takes<NowTrain.JointOptions, WasTrain.JointOptions>>,
  Whole<Takes<NowVite.GradeletPluginOptions, WasVite.GradeletPluginOptions>>,
  Whole<Takes<OptionsOf<NowElement.ShortAnswerElement>, OptionsOf<WasElement.ShortAnswerElement>>>,
  Whole<Takes<NowElement.ShortAnswerStrings, WasElement.ShortAnswerStrings>>,
];
