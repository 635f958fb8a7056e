import { createHash } from 'node:crypto';
import { withLongNames } from '../../../domain/protocol/patches/short-names.ts';
import { SECOND } from '../clock.ts';
import { nameOf } from '../faults.ts';
import { boundsCheck } from './bounds.ts';
import { cardCheck } from './cards.ts';
import { chipCheck } from './chips.ts';
import { choiceCheck } from './choices.ts';
import { clubChecks } from './clubs/clubs.ts';
import { commandCheck } from './commands.ts';
import { copyCheck } from './copies.ts';
import { deadlineCheck } from './deadlines.ts';
import { errorCheck } from './errors.ts';
import { formatCheck } from './formats.ts';
import { historyCheck } from './histories.ts';
import { letterCheck } from './letters.ts';
import { logCheck } from './log.ts';
import { recordsCheck } from './records.ts';
import { sealCheck } from './seals.ts';
import { tournamentCheck } from './tournaments/tournaments.ts';

/**
 * Tells the checks all that happens. They keep books of their own from the stored JSON, and use none of the
 * room's folds or views. The digest covers every write and the size of every message, each with its time.
 */
export function observer(world) {
  const { clock, counts } = world;
  const digest = createHash('sha256');
  const letters = letterCheck();
  const chips = chipCheck(letters);
  const deadlines = deadlineCheck(world);
  const tournaments = tournamentCheck({ chips, letters, deadlines, counts });
  const histories = historyCheck(chips, counts);
  const records = recordsCheck();
  const seals = sealCheck(counts);
  const clubs = clubChecks(world, { chips, tournaments });
  const checks = [
    seals,
    records,
    logCheck(),
    commandCheck(),
    letters,
    chips,
    cardCheck(),
    copyCheck(counts),
    deadlines,
    tournaments,
    histories,
    choiceCheck(world),
    formatCheck(counts),
    ...clubs.checks,
    boundsCheck(),
    errorCheck(world),
  ];

  function hook(name) {
    const listeners = checks.flatMap((check) => check[name] ?? []);
    return (...details) => {
      try {
        for (const listener of listeners) listener(...details);
      } catch (error) {
        clock.abort(error);
      }
    };
  }
  const [committed, landed, sent, answered] = ['committed', 'landed', 'sent', 'answered'].map(hook);
  const held = hook('held');
  world.every(SECOND, hook('secondPassed'));

  return {
    chips,
    seals,
    records,
    letters,
    tournaments,
    clubs,
    digest: () => digest.copy().digest('hex').slice(0, 16),
    logged: hook('logged'),
    queried: hook('queried'),
    ranOutOfTime: hook('ranOutOfTime'),

    /** A write has passed its conditions, and nothing can stop it now. */
    landed(writes, invocation) {
      counts.add('write');
      for (const { put } of writes) {
        digest.update(`${clock.now} ${put?.pk} ${put?.sk} ${put?.body}`);
        if (!put?.sk.startsWith('commit#')) continue;
        const commit = JSON.parse(put.body);
        counts.add('commit');
        for (const { type } of commit.events) counts.add(`event ${type}`);
        world.trace?.(`${nameOf(invocation)} commits ${put.body}`);
        committed(commit, put, invocation.request, clock.now);
      }
      landed(writes, invocation.request, clock.now);
    },

    answered(request, code, askedAt) {
      world.trace?.(`${request.id}, asked ${clock.now - askedAt} ms ago, is answered ${code ?? 'ok'}`);
      answered(request, code, askedAt);
    },

    /** A client has this snapshot, whole or made from a patch. */
    held: (viewer, message) => held({ viewer, message, ...sceneOf({ message }) }),

    sent(outgoing) {
      digest.update(`${clock.now} ${outgoing.viewer} ${outgoing.text.length}`);
      sent(Object.assign(outgoing, sceneOf(outgoing)));
    },
  };
}

/** What a message is about: a table at a version, one of its hands, or a list of hands. */
function sceneOf({ message, path = undefined }) {
  if (message.type === 'snapshot')
    return { stream: `table/${message.tableId}`, view: message.table, version: message.version };
  if (message.type === 'patch')
    return { stream: `table/${message.tableId}`, version: message.version, message: withLongNames(message) };
  if (path?.startsWith('/v1/me/hands'))
    return { summaries: message.items?.map((summary) => ({ stream: `table/${summary.tableId}`, summary })) };
  const [, tableId, hands, number] =
    /^\/v1\/tables\/(\w+)(\/hands)?\/?(\d+)?(?:\/text)?(?:\?|$)/.exec(path ?? '') ?? [];
  if (!tableId) return {};
  const stream = `table/${tableId}`;
  if (number) return { stream, handNumber: Number(number) };
  if (message.code) return {};
  if (hands) return { stream, summaries: message.items.map((summary) => ({ stream, summary })) };
  return { stream, view: message, version: message.version };
}
