import { GraderError } from '../grader-error.js';
import type { Result } from './types.js';
import { faultOfActor } from './xapi-actor.js';

const ADL = 'http://adlnet.gov/expapi';

/**
 * Writes one learner's results as a JSON list of xAPI 1.0.3 statements, one `answered` for each,
 * ready to be posted to a learning record store.
 *
 * @param options `actor` is an xAPI agent. `activityId` is the quiz's IRI, which each question's extends.
 * @example
 * const body = writeXapi(results, {
 *   actor: { account: { homePage: 'https://school.example', name: 'learner-1' } },
 *   activityId: 'https://school.example/quizzes/matter',
 * });
 */
export function writeXapi(
  results: readonly Result[],
  options: { actor: object; activityId: string },
): string {
  const { actor, activityId } = options;
  const fault = faultOfActor(actor);
  if (fault) throw invalid('actor', fault);
  if (!/^[a-z][a-z\d+.-]*:\S+$/i.test(activityId)) {
    throw invalid('activityId', 'must be an absolute IRI');
  }
  const statements = results.map(({ question, answer, grade, answeredAt }) => ({
    actor: { objectType: 'Agent', ...actor },
    verb: { id: `${ADL}/verbs/answered`, display: { 'en-US': 'answered' } },
    object: {
      objectType: 'Activity',
      id: `${activityId.replace(/\/$/, '')}/${encodeURIComponent(question.id)}`,
      definition: {
        type: `${ADL}/activities/cmi.interaction`,
        interactionType: 'long-fill-in',
        description: { [question.language ?? 'en']: question.question },
      },
    },
    result: {
      response: answer,
      success: grade.correct,
      score: {
        scaled: grade.score,
        ...(question.points > 0 && {
          raw: grade.score * question.points,
          min: 0,
          max: question.points,
        }),
      },
    },
    context: { contextActivities: { parent: [{ objectType: 'Activity', id: activityId }] } },
    timestamp: answeredAt,
  }));
  return JSON.stringify(statements, null, 2);
}

function invalid(field: string, problem: string): GraderError {
  return new GraderError('invalid-option', `${field} ${problem}.`, { field });
}
