import { UnreadableLog } from '../../../../domain/audit/unreadable-log.ts';
import { statusOf } from '../../../../domain/tournament/facts.ts';
import type { Tournament } from '../../../../domain/tournament/state.ts';
import { errorAsJson, openTerminal, print, runOnLog } from '../log-command.ts';
import { type AnySource, withTournament } from '../log-source.ts';
import { accountOf, type Milestone, noteMilestone } from './account.ts';
import { followPlayers, type Stage } from './journeys.ts';
import type { TournamentLog } from './source.ts';
import { foldTournament } from './steps.ts';
import { storyOf } from './story.ts';
import { accountLines, storyLines } from './words.ts';

export interface TournamentOptions extends AnySource {
  readonly tournament: string;
  readonly player?: string | undefined;
  readonly json?: true | undefined;
}

interface Telling {
  readonly lines: readonly string[];
  readonly json: object;
}

function headingOf(tournament: Tournament) {
  return { id: tournament.id, name: tournament.settings.name, status: statusOf(tournament) };
}

function rivalsIn(stages: readonly Stage[]): string[] {
  return stages.flatMap((stage) => {
    if (stage.type === 'bountyWon') return stage.loserId;
    return stage.type === 'bountyLost' ? stage.winnerId : [];
  });
}

async function tellPlayer(log: TournamentLog, id: string): Promise<Telling> {
  const journeys = followPlayers();
  const tournament = await foldTournament(log.records, journeys.take);
  const stages = journeys.all.get(id);
  if (!stages) {
    const hint = '--player takes an id, as the standings give it, and not a name.';
    throw new UnreadableLog(`Player ${id} has not entered tournament ${tournament.id}. ${hint}`);
  }
  const story = await storyOf(log, tournament, id, stages);
  const names = await log.names([id, ...rivalsIn(stages)]);
  return {
    lines: storyLines(tournament, id, story, names),
    json: { tournament: headingOf(tournament), player: { id, name: names(id) }, ...story },
  };
}

async function tellEvent(log: TournamentLog): Promise<Telling> {
  const journeys = followPlayers();
  const milestones: Milestone[] = [];
  const tournament = await foldTournament(log.records, (step) => {
    journeys.take(step);
    noteMilestone(milestones, step);
  });
  const account = accountOf(tournament, milestones, journeys);
  const names = await log.names(account.finishers.map(({ playerId }) => playerId));
  const finishers = account.finishers.map(({ playerId, place, prize, bounties }) => ({
    playerId,
    name: names(playerId),
    place,
    prize,
    bounties,
  }));
  return {
    lines: accountLines(tournament, account, names),
    json: { tournament: headingOf(tournament), ...account, finishers },
  };
}

/** `tapis inspect --tournament`. Returns the exit code. */
export function inspectTournament(options: TournamentOptions, terminal = openTerminal()): Promise<number> {
  const { file, tournament, player, json } = options;
  return runOnLog(terminal, { file, onFailure: json && errorAsJson }, async () => {
    const telling = await withTournament(options, { tournament, player }, (log) =>
      player === undefined ? tellEvent(log) : tellPlayer(log, player),
    );
    await print(terminal.out, json ? [JSON.stringify(telling.json)] : telling.lines);
    return 0;
  });
}
