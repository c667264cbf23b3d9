import { createApp } from 'vue';
import '../plain/page.css';
import Quiz from './quiz.vue';

createApp(Quiz).mount('main');
