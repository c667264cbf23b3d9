import { render } from 'preact';
import '../../element/index.js';
import type { Store } from './progress/store.js';
import type { QuizData } from './quiz-data.js';
import { Quiz } from './quiz.js';
import './quiz.css';

export function start(openStore: (quiz: QuizData) => Store): void {
  const quiz = JSON.parse(document.getElementById('quiz-data')!.textContent!) as QuizData;
  render(<Quiz quiz={quiz} store={openStore(quiz)} />, document.getElementById('quiz')!);
}
