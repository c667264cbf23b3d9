import { mount } from 'svelte';
import '../plain/page.css';
import Quiz from './quiz.svelte';

mount(Quiz, { target: document.querySelector('main') });
