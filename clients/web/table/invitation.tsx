import { links, pageUrl } from '../browser/route.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { SidePanel } from '../ui/panel.tsx';
import { words } from '../words/language.ts';

export function Invitation({ code, isLeading }: { readonly code: string; readonly isLeading: boolean }) {
  const { table } = words();
  return (
    <SidePanel isLeading={isLeading}>
      <h2>{table.invitation}</h2>
      <CopyField
        label={table.invitation}
        text={`${pageUrl()}${links.invitation(code)}`}
        copied={table.copied}
      />
    </SidePanel>
  );
}
