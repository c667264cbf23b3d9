import { GraderError } from '../grader-error.js';
import { reportResult } from './report-result.js';
import type { Result } from './types.js';
import { faultOfActor } from './xapi-actor.js';

const ADL = 'http://adlnet.gov/expapi';
const EXTENSION = 'urn:gradelet:xapi';

/**
 * Writes one learner's results as a JSON list of xAPI 1.0.3 statements, one `answered` for each,
 * ready to be posted to a learning record store.
 *
 * @param options `actor` is an xAPI agent. `activityId` is the quiz's IRI, which each question's extends.
 *   `language` is that of the result's words: German for `de`, else English.
 * @example
 * const body = writeXapi(results, {
 *   actor: { account: { homePage: 'https://school.example', name: 'learner-1' } },
 *   activityId: 'https://school.example/quizzes/matter',
 * });
 */
export function writeXapi(
  results: readonly Result[],
  options: { actor: object; activityId: string; language?: string },
): string {
  const { actor, activityId } = options;
  const fault = faultOfActor(actor);
  if (fault) throw invalid('actor', fault);
  if (!/^[a-z][a-z\d+.-]*:\S+$/i.test(activityId)) {
    throw invalid('activityId', 'must be an absolute IRI');
  }
  const statements = results.map((result) => ({
    actor: { objectType: 'Agent', ...actor },
    verb: { id: `${ADL}/verbs/answered`, display: { 'en-US': 'answered' } },
    object: {
      objectType: 'Activity',
      id: `${activityId.replace(/\/$/, '')}/${encodeURIComponent(result.question.id)}`,
      definition: {
        type: `${ADL}/activities/cmi.interaction`,
        interactionType: 'long-fill-in',
        description: { [result.question.language ?? 'en']: result.question.question },
      },
    },
    result: xapiResult(result, options.language),
    context: { contextActivities: { parent: [{ objectType: 'Activity', id: activityId }] } },
    timestamp: result.answeredAt,
  }));
  return JSON.stringify(statements, null, 2);
}

function xapiResult(result: Result, language?: string) {
  const { points } = result.question;
  const { verdict, score, mark, words, by, needsReview } = reportResult(result, language);
  return {
    response: result.answer,
    success: verdict === 'correct',
    score:
      points > 0 ? { scaled: mark / points, raw: mark, min: 0, max: points } : { scaled: score },
    extensions: {
      [`${EXTENSION}:result`]: words,
      [`${EXTENSION}:marked-by`]: by,
      [`${EXTENSION}:needs-review`]: needsReview,
      [`${EXTENSION}:grader-verdict`]: result.grade.label,
    },
  };
}

function invalid(field: string, problem: string): GraderError {
  return new GraderError('invalid-option', `${field} ${problem}.`, { field });
}
