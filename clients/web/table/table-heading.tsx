import type { ComponentChildren } from 'preact';
import { Icon } from '../ui/icon.tsx';
import { words } from '../words/language.ts';

interface TableHeadingProps {
  readonly name: string;
  readonly facts: readonly (string | false | null | undefined)[];
  readonly back: { readonly href: string; readonly label: string };
  readonly onRules?: (() => void) | undefined;
  readonly children?: ComponentChildren;
}

export function TableHeading({ name, facts, back, onRules, children }: TableHeadingProps) {
  return (
    <div class="table-heading">
      <a class="button quiet" href={back.href} aria-label={back.label} title={back.label}>
        <Icon name="back" />
      </a>
      <div class="titles">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p class="hint">{facts.filter((fact) => fact && fact !== name).join(' · ')}</p>
      </div>
      {onRules && (
        <button type="button" class="button small" onClick={onRules}>
          {words().table.rules}
        </button>
      )}
      <div class="table-tools">{children}</div>
    </div>
  );
}
