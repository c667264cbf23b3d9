import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Question } from '../../formats/types.js';
import type { Grade } from '../../index.js';
import { fill } from './fill.js';
import type { Progress } from './progress.js';
import type { QuizData } from './quiz-data.js';

interface Props {
  quiz: QuizData;
  question: Question;
  heading: string;
  /** The box is restored from it once. */
  saved: Progress;
  onDraft(answer: string): void;
  onGrade(answer: string, grade: Grade): void;
}

export function QuestionCard({ quiz, question, heading, saved, onDraft, onGrade }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const missed = saved.results.get(question.id)?.grade.correct === false;

  useLayoutEffect(() => {
    const box = document.createElement('short-answer');
    const result = saved.results.get(question.id);
    box.options = { model: quiz.model };
    box.input = question;
    box.value = saved.drafts.get(question.id) ?? '';
    if (result?.answer === box.value) box.grade = result.grade;
    box.addEventListener('input', () => onDraft(box.value));
    box.addEventListener('grade', ({ detail }) => {
      if (!detail.reasons.includes('blank')) onGrade(box.value, detail);
    });
    holder.current!.append(box);
  }, []);

  return (
    <section class="card">
      <div class="caption quiet">
        <h2>{heading}</h2>
        <span>
          {fill(quiz.strings[question.points === 1 ? 'point' : 'points'], question.points)}
        </span>
      </div>
      <div ref={holder} />
      {question.hint && (
        <p class="hint" aria-live="polite">
          {missed && `${quiz.strings.hint} ${question.hint}`}
        </p>
      )}
    </section>
  );
}
