import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { classes } from './classes.ts';
import { Icon } from './icon.tsx';
import { Page } from './page.tsx';

interface SheetProps {
  readonly class?: string;
  readonly title: string;
  readonly about?: string | undefined;
  readonly back?: { readonly href: string; readonly label: string };
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A page of panels and lists, in one column. */
export function Sheet({ class: className, title, about, back, tools, children }: SheetProps) {
  return (
    <Page class={classes('sheet stack', className)}>
      <div class="row wrap">
        {back && (
          <a class="button quiet" href={back.href} aria-label={back.label} title={back.label}>
            <Icon name="back" />
          </a>
        )}
        <div class="sheet-title">
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {about && <p class="hint">{about}</p>}
        </div>
        {tools}
      </div>
      {children}
    </Page>
  );
}

interface SectionProps {
  readonly title: string;
  readonly hint?: string | undefined;
  readonly children: ComponentChildren;
}

export function Section({ title, hint, children }: SectionProps) {
  const id = useId();
  return (
    <section class="panel stack" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {hint && <p class="hint">{hint}</p>}
      {children}
    </section>
  );
}
