import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { classes } from './classes.ts';

interface PanelProps {
  readonly class?: string;
  /** It is what the player needs now, so on a phone it comes above the felt, and into view. */
  readonly isLeading: boolean;
  readonly children: ComponentChildren;
}

export function SidePanel({ class: className, isLeading, children }: PanelProps) {
  useEffect(() => {
    if (isLeading && !document.activeElement?.matches('input')) scrollTo(0, 0);
  }, [isLeading]);
  return <section class={classes('panel', className, isLeading && 'leading')}>{children}</section>;
}
