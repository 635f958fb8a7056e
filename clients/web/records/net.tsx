import { classes } from '../ui/classes.ts';
import { signedChips } from '../words/format.ts';

export function Net({ amount }: { readonly amount: number }) {
  return (
    <strong class={classes('number', amount > 0 && 'gain', amount < 0 && 'loss')}>
      {signedChips(amount)}
    </strong>
  );
}
