import { followOtherTabs } from './session/entry.ts';
import './without-eval.ts';
import './styles/index.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app.tsx';
import { openRoom } from './session/entry.ts';
import { language } from './words/language.ts';

effect(() => {
  document.documentElement.lang = language.value;
});

render(<App />, document.getElementById('app') ?? document.body);
followOtherTabs();
void openRoom();
