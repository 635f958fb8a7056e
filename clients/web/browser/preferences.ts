import { stored } from './stored.ts';

/** Each is on unless it holds "off". */
export const sound = stored('sound');
export const shortcuts = stored('shortcuts');
