import type { Words } from './en.ts';
import { clubs } from './fr/clubs.ts';
import { desk } from './fr/desk.ts';
import { evidence } from './fr/evidence.ts';
import { floor } from './fr/floor.ts';
import { formats } from './fr/formats.ts';
import { integrity } from './fr/integrity.ts';
import { newTournament } from './fr/new-tournament.ts';
import { place } from './fr/numbers.ts';
import { people } from './fr/people.ts';
import { card, errors, games, hands, limits, preActions, streets } from './fr/poker.ts';
import { reasons } from './fr/reasons.ts';
import { room } from './fr/room.ts';
import { table } from './fr/table.ts';
import { tournaments } from './fr/tournaments.ts';

export const fr: Words = {
  languageName: 'Français',
  card,
  errors,
  games,
  hands,
  limits,
  preActions,
  reasons,
  streets,
  place,
  ...room,
  ...table,
  ...people,
  ...evidence,
  desk,
  integrity,
  clubs,
  tournaments,
  newTournament,
  floor,
  formats,
};
