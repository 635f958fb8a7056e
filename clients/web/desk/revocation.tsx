import type { Admin } from '../../sdk/admin.ts';
import { TextField } from '../ui/form.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { words } from '../words/language.ts';
import { ActButton } from './act-button.tsx';

export function Revocation({ admin }: { readonly admin: Admin }) {
  const { desk } = words();
  return (
    <Sheet title={desk.sections.tokens}>
      <div class="panel stack">
        <p>{desk.revokeHint}</p>
        <ActButton
          title={desk.revoke}
          isGrave
          act={(reason, data) => admin.revoke(String(data.get('name')), reason)}
        >
          <TextField name="name" label={desk.tokenName} isCode />
        </ActButton>
      </div>
    </Sheet>
  );
}
