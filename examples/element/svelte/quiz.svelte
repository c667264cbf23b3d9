<script>
  import 'gradelet/element';

  const QUESTIONS = [
    { question: 'Why does ice float?', reference: 'It is less dense than water.' },
    { question: 'Which gas do plants take in?', reference: ['carbon dioxide', 'CO2'] },
  ];

  const scores = $state(QUESTIONS.map(() => 0));

  function count(index, { selfMark, grade }) {
    scores[index] = (selfMark ?? grade).score;
  }
</script>

<h1>Short answers in Svelte</h1>
{#each QUESTIONS as input, index (input.question)}
  <short-answer
    {input}
    show-key
    ongrade={({ target }) => count(index, target)}
    onself-mark={({ target }) => count(index, target)}
  ></short-answer>
{/each}
<p>Score: {scores.reduce((a, b) => a + b)} of {QUESTIONS.length}</p>
