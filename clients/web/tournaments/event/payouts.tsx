import { useState } from 'preact/hooks';
import type { TournamentView } from '../../../sdk/index.ts';
import { Section } from '../../ui/sheet.tsx';
import { chips } from '../../words/format.ts';
import { words } from '../../words/language.ts';
import type { Figure } from '../clock-reading.ts';
import { Figures } from '../figures.tsx';

const FIRST_ROWS = 10;

/** Places that win the same share a row. */
export function prizeRows(payouts: readonly number[]): Figure[] {
  const { place } = words();
  return payouts.flatMap((prize, index): Figure[] => {
    if (prize === payouts[index - 1]) return [];
    const last = payouts.lastIndexOf(prize);
    return [[last === index ? place(index + 1) : `${place(index + 1)} – ${place(last + 1)}`, chips(prize)]];
  });
}

export function Payouts({ tournament }: { readonly tournament: TournamentView }) {
  const { tournaments: text, app } = words();
  const { payouts, pool, prizesFixed, endedBy, status } = tournament;
  const [showsAll, setShowsAll] = useState(false);
  if (status === 'cancelled') return null;
  const rows = pool > 0 ? prizeRows(payouts) : [];
  const hint =
    endedBy && endedBy !== 'won' ? text.prizesReplaced : prizesFixed || endedBy ? undefined : text.prizesGrow;
  return (
    <Section title={text.payouts} hint={rows.length > 0 ? hint : text.noPrizes}>
      {rows.length > 0 && <Figures class="rules" figures={showsAll ? rows : rows.slice(0, FIRST_ROWS)} />}
      {!showsAll && rows.length > FIRST_ROWS && (
        <button type="button" class="button" onClick={() => setShowsAll(true)}>
          {app.more}
        </button>
      )}
    </Section>
  );
}
