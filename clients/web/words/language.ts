import { computed } from '@preact/signals';
import { stored } from '../browser/stored.ts';
import { en, type Words } from './en.ts';
import { fr } from './fr.ts';

export const DICTIONARIES: Readonly<Record<string, Words>> = { en, fr };

const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in DICTIONARIES);

export const chosenLanguage = stored('language');

export const language = computed(
  () => Object.keys(DICTIONARIES).find((code) => code === chosenLanguage.value) ?? preferred ?? 'en',
);

/** A component that calls this is drawn again when the language changes. */
export function words(): Words {
  return DICTIONARIES[language.value] ?? en;
}
