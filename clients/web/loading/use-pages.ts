import { useMemo, useState } from 'preact/hooks';
import type { Page } from '../../sdk/index.ts';
import { useRead } from './use-read.ts';

/** A list read page by page. When it is read again, it is for as many pages as have been opened. */
export function usePages<Item>(
  key: unknown,
  pageAt: (cursor?: string) => Promise<Page<Item>>,
  { revision, everyMs }: { readonly revision?: unknown; readonly everyMs?: number } = {},
) {
  const [opened, setOpened] = useState({ key, pages: 1 });
  const pages = opened.key === key ? opened.pages : 1;

  async function readAll(): Promise<Page<Item>> {
    let list = await pageAt();
    for (let page = 1; page < pages && list.next !== null; page++) {
      const { items, next } = await pageAt(list.next);
      list = { items: [...list.items, ...items], next };
    }
    return list;
  }

  const { value, error } = useRead(key, readAll, {
    revision: useMemo(() => ({}), [revision, pages]),
    everyMs,
  });
  return {
    items: value?.items,
    error,
    more: value?.next ? () => setOpened({ key, pages: pages + 1 }) : undefined,
  };
}
