import { render } from 'preact';
import '../../element/index.js';
import type { QuizData } from './quiz-data.js';
import { Quiz } from './quiz.js';
import './quiz.css';

const quiz = JSON.parse(document.getElementById('quiz-data')!.textContent!) as QuizData;
render(<Quiz quiz={quiz} />, document.getElementById('quiz')!);
