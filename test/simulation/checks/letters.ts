import { isDeepStrictEqual } from 'node:util';
import { ensure, ONCE } from './violation.ts';

/** Each letter is taken once, in its turn, and as it was sent. Later checks find its `messages` on `letterTaken`. */
export function letterCheck() {
  const sent = new Map();
  const onTheirWay = new Set();

  function send(from, { to, number, messages }) {
    const last = sent.get(`${from} ${to}`) ?? 0;
    ensure(number === last + 1, ONCE, () => `${from} sends ${to} letter ${number} after letter ${last}.`);
    sent.set(`${from} ${to}`, number);
    onTheirWay.add({ from, to, number, messages });
  }

  function take({ stream, version, command }, { from, number }) {
    const oldest = [...onTheirWay].find((letter) => letter.from === from && letter.to === stream);
    const read = command.letters.find((letter) => letter.from === from && letter.number === number);
    ensure(
      oldest?.number === number && isDeepStrictEqual(read.messages, oldest.messages),
      ONCE,
      () => `${stream}@${version} takes a letter ${number} from ${from} that is not the next one sent.`,
    );
    onTheirWay.delete(oldest);
    return oldest.messages;
  }

  return {
    onTheirWay,
    committed(commit) {
      for (const event of commit.events) {
        if (event.type === 'letterSent') send(commit.stream, event);
        if (event.type === 'letterTaken') event.messages = take(commit, event);
      }
    },
  };
}
