/** @jsxImportSource react */
import 'gradelet/element';
import type { ShortAnswerElement } from 'gradelet/element';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import '../plain/page.css';

const QUESTIONS = [
  { question: 'Why does ice float?', reference: 'It is less dense than water.' },
  { question: 'Which gas do plants take in?', reference: ['carbon dioxide', 'CO2'] },
];

function Quiz() {
  const [scores, setScores] = useState(QUESTIONS.map(() => 0));
  const count = (index: number, { target }: Event) => {
    const { selfMark, grade } = target as ShortAnswerElement;
    setScores((now) => now.with(index, (selfMark ?? grade)!.score));
  };
  return (
    <>
      <h1>Short answers in React</h1>
      {QUESTIONS.map((input, index) => (
        <short-answer
          key={input.question}
          input={input}
          strings={{ check: 'Check my answer' }}
          showKey
          ongrade={(event) => count(index, event)}
          onself-mark={(event) => count(index, event)}
        />
      ))}
      <p>
        Score: {scores.reduce((a, b) => a + b)} of {QUESTIONS.length}
      </p>
    </>
  );
}

createRoot(document.querySelector('main')!).render(<Quiz />);
