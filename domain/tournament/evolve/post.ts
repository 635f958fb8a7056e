import { numberIn } from '../../contest/ids.ts';
import { chipsIn } from '../../log/letters.ts';
import type { PostEvent } from '../events.ts';
import { isRoster, rowOf } from '../facts.ts';
import type { Tournament } from '../state.ts';
import { changeRoster, changeTable } from './rows.ts';

export function evolvePost(tournament: Tournament, event: PostEvent): Tournament {
  switch (event.type) {
    case 'letterTaken': {
      const { from, number: taken } = event;
      const received = { ...tournament, held: tournament.held + event.chips };
      // Every letter from a table is answered with its orders.
      if (!isRoster(from)) return changeTable(received, numberIn(from), () => ({ taken, isStale: true }));
      if (rowOf(tournament, from)) return changeRoster(received, numberIn(from), () => ({ taken }));
      const row = {
        number: numberIn(from),
        sent: 0,
        taken,
        starters: 0,
        survivors: [],
        stage: 'open',
      } as const;
      return { ...received, rosters: [...tournament.rosters, row].sort((a, b) => a.number - b.number) };
    }
    case 'letterSent': {
      const { to, number: sent, messages } = event;
      const outbox = tournament.outbox.filter((held) => held.to !== to);
      const posted = { ...tournament, outbox, held: tournament.held - chipsIn(messages) };
      if (isRoster(to)) return changeRoster(posted, numberIn(to), () => ({ sent }));
      const isDismissed = messages.some(({ type }) => type === 'dismiss');
      return changeTable(posted, numberIn(to), () => ({ sent, isStale: false, isDismissed }));
    }
    case 'messagesHeld': {
      const { to, messages } = event;
      const outbox = tournament.outbox.some((held) => held.to === to)
        ? tournament.outbox.map((held) =>
            held.to === to ? { to, messages: [...held.messages, ...messages] } : held,
          )
        : [...tournament.outbox, { to, messages }];
      return { ...tournament, outbox };
    }
    case 'workPutOff':
      return { ...tournament, putOffAt: event.at };
  }
}
