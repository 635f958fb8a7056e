import { pageSchema } from '../../../domain/protocol/resources.ts';
import {
  gameStatsSchema,
  linkSchema,
  netStepSchema,
  newLinkSchema,
  nothingSchema,
  playedHandSchema,
  playerStatsSchema,
  redemptionSchema,
  renamedSchema,
  renameSchema,
  resultSchema,
  visitedTableSchema,
} from '../../../domain/protocol/room/people.ts';
import { component } from './component.ts';
import { LOBBY_FIELDS, PAGE_FIELDS } from './http-components.ts';

export const PEOPLE_COMPONENTS = {
  Nothing: component(nothingSchema, 'No fields. The body may be left out.'),
  Rename: component(renameSchema, 'The room may set a lower `maxNameLength`.'),
  Renamed: component(renamedSchema, 'The player, with the name as it was tidied.'),
  NewLink: component(newLinkSchema, 'Which code to make.', {
    kind: 'A `device` code lasts ten minutes. A `recovery` code lasts until it is used, and replaces the last.',
  }),
  Link: component(linkSchema, 'A code that signs its holder in, once. The room keeps only its hash.', {
    url: 'A link to the web client that uses it, if the room was given a public address.',
  }),
  Redemption: component(redemptionSchema, 'A code, in either case, with or without its dashes.'),
  VisitedTable: component(
    visitedTableSchema,
    'A table, open or closed, and when it was created.',
    LOBBY_FIELDS,
  ),
  VisitedTablesPage: component(
    pageSchema(visitedTableSchema),
    'Closed and private tables too, newest first.',
    PAGE_FIELDS,
  ),
  PlayedHand: component(playedHandSchema, "A hand's summary, with its table.", {
    cards: 'For an auditor: what this player held at the end.',
  }),
  PlayedHandsPage: component(pageSchema(playedHandSchema), 'Finished hands, newest first.', PAGE_FIELDS),
  PlayerStats: component(playerStatsSchema, 'Each rate is `times` out of `chances`.', {
    net: 'Chips won less chips put in. A tournament counts its prizes and bounties less all that it cost.',
    vpip: 'Called or raised in the first round, of the hands with a turn in it.',
    pfr: 'Raised in the first round, of the hands with a raise on offer in it.',
    threeBet: 'Raised over exactly one raise in the first round, when that was on offer.',
    wentToShowdown: 'Reached the showdown, of the hands still contested after the first round.',
    wonAtShowdown: 'Won any part of a pot, of the showdowns reached.',
    aggression: 'After the first round. A bet is a raise.',
  }),
  GameStats: component(
    gameStatsSchema,
    'As `PlayerStats`, in one game. The result of a mixed tournament counts in its first.',
  ),
  GameStatsPage: component(
    pageSchema(gameStatsSchema),
    'One page, with the most played game first.',
    PAGE_FIELDS,
  ),
  NetStep: component(netStepSchema, 'A span of time with some play in it.', {
    net: 'The running total at its end.',
  }),
  NetStepsPage: component(
    pageSchema(netStepSchema),
    'One page of at most 60 steps, oldest first. A longer record has longer steps.',
    PAGE_FIELDS,
  ),
  Result: component(resultSchema, "All of one player's sittings at a table.", {
    stack: 'What is still theirs at the table, as of the last finished hand. In a sit-and-go, the entry.',
    net: '`cashedOut` + `stack` − `boughtIn`.',
  }),
  ResultsPage: component(pageSchema(resultSchema), 'Everyone who has sat at the table.', PAGE_FIELDS),
};
