import type { ComponentChildren } from 'preact';
import { Problem } from '../ui/form.tsx';
import { words } from '../words/language.ts';
import type { usePages } from './use-pages.ts';
import { Waiting } from './waiting.tsx';

interface PagedProps<Item> {
  readonly list: ReturnType<typeof usePages<Item>>;
  readonly empty: string;
  readonly children: (items: readonly Item[]) => ComponentChildren;
}

/** A list from `usePages`, or what stands in for it while it is loading, refused or empty. */
export function Paged<Item>({ list: { items, error, more }, empty, children }: PagedProps<Item>) {
  if (!items)
    return (
      <div class="vacant">
        <Waiting error={error} />
      </div>
    );
  return (
    <>
      {items.length > 0 ? children(items) : !more && <p class="vacant">{empty}</p>}
      <Problem error={error} />
      {more && (
        <button type="button" class="button" onClick={more}>
          {words().app.more}
        </button>
      )}
    </>
  );
}
