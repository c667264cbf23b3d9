<script setup>
import 'gradelet/element';
import { reactive } from 'vue';

const QUESTIONS = [
  { question: 'Why does ice float?', reference: 'It is less dense than water.' },
  { question: 'Which gas do plants take in?', reference: ['carbon dioxide', 'CO2'] },
];

const scores = reactive(QUESTIONS.map(() => 0));

function count(index, { selfMark, grade }) {
  scores[index] = (selfMark ?? grade).score;
}
</script>

<template>
  <h1>Short answers in Vue</h1>
  <short-answer
    v-for="(input, index) in QUESTIONS"
    :key="input.question"
    :input="input"
    show-key
    @grade="count(index, $event.target)"
    @self-mark="count(index, $event.target)"
  />
  <p>Score: {{ scores.reduce((a, b) => a + b) }} of {{ QUESTIONS.length }}</p>
</template>
