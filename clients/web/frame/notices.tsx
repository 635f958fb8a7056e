import type { ComponentChildren } from 'preact';
import { notices } from '../ui/notices.ts';
import { words } from '../words/language.ts';

export function Notices({
  isReconnecting = false,
  children,
}: {
  readonly isReconnecting?: boolean;
  readonly children?: ComponentChildren;
}) {
  const { app, lobby, table } = words();

  return (
    <div class="notices" role="alert" aria-atomic="false">
      {isReconnecting && <p class="notice lost">{app.reconnecting}</p>}
      {children}
      {notices.value.map(({ text, tone, link }) => (
        <p key={text} class={`notice ${tone}`}>
          {text} {link && <a href={link}>{link.startsWith('#/history') ? table.history : lobby.open}</a>}
        </p>
      ))}
    </div>
  );
}
