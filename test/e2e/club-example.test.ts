import { expect, test } from 'vitest';
import { blocksOf, runExample } from '../support/examples.ts';
import { localRoom } from '../support/local-room.ts';
import { signalOf } from '../support/recorded-guest.ts';

test("the program in the clubs' manual runs against a real server, and prints a hand's standings", async (context) => {
  const { url } = await localRoom();
  const [program] = blocksOf('docs/clubs.md', 'js');
  const printed = await runExample(program, { env: { TAPIS_URL: url }, signal: signalOf(context) });
  expect(printed.stderr).toBe('');
  expect(printed.stdout).toMatch(/^(Owner 5\nFriend|Friend 5\nOwner) -5\n$/);
});
