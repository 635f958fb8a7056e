import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Takes the focus when it appears, as a newly loaded page would. */
export function Page({
  class: className,
  children,
}: {
  readonly class: string;
  readonly children: ComponentChildren;
}) {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <main ref={ref} class={className} tabIndex={-1}>
      {children}
    </main>
  );
}
