import type { SealStatus } from '../../sdk/index.ts';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/icon.tsx';
import { words } from '../words/language.ts';

export function SealMark({ status }: { readonly status: SealStatus }) {
  const isUnknown = status === 'unchecked' || status === 'unsealed';
  return (
    <p class={classes('seal-mark', status === 'forged' && 'unfair', isUnknown && 'unknown')}>
      <Icon name={status === 'genuine' ? 'shield' : 'warning'} />
      {words().seals.marks[status]}
    </p>
  );
}
