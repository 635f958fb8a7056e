import { signal } from '@preact/signals';
import { errorText } from '../words/error-text.ts';

const SHOWN_MS = 7000;

export interface Notice {
  readonly text: string;
  readonly tone: 'news' | 'error';
  readonly link?: string;
}

export const notices = signal<readonly Notice[]>([]);

export function notify(notice: Notice): void {
  notices.value = [...notices.value.filter(({ text }) => text !== notice.text), notice];
  setTimeout(() => {
    notices.value = notices.value.filter((other) => other !== notice);
  }, SHOWN_MS);
}

export function notifyError(error: unknown): void {
  notify({ text: errorText(error), tone: 'error' });
}

/** For a command whose effect arrives in a snapshot, so that only its refusal needs telling. */
export function attempt(command: Promise<unknown>): void {
  command.catch(notifyError);
}
