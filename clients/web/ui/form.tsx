import type { ComponentChildren } from 'preact';
import { errorText } from '../words/error-text.ts';

interface FormProps {
  readonly class?: string;
  readonly onSubmit: (data: FormData) => void;
  readonly children: ComponentChildren;
}

/** The browser's own checks are off: they speak its language and not the page's, and cannot reach a folded field. */
export function Form({ class: className = 'stack', onSubmit, children }: FormProps) {
  return (
    <form
      class={className}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget));
      }}
    >
      {children}
    </form>
  );
}

export function Problem({ error }: { readonly error: unknown }) {
  return error === undefined ? null : (
    <p class="problem" role="alert">
      {errorText(error)}
    </p>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly hint?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, checked, onChange }: ToggleProps) {
  return (
    <label class="toggle" title={hint}>
      <input
        type="checkbox"
        aria-description={hint}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface TextFieldProps {
  readonly name: string;
  readonly label: string;
  readonly initial?: string;
  readonly maxLength?: number;
  /** A code, token or address, which a phone must neither correct nor remember. */
  readonly isCode?: boolean;
}

/** Its text is read from the form's data. */
export function TextField({ name, label, initial, maxLength, isCode = false }: TextFieldProps) {
  return (
    <label class="field grow">
      {label}
      <input
        type="text"
        name={name}
        dir="auto"
        defaultValue={initial}
        maxLength={maxLength}
        autocomplete="off"
        autocapitalize={isCode ? 'off' : undefined}
        spellcheck={!isCode}
      />
    </label>
  );
}

interface NumberFieldProps {
  readonly label: string;
  /** What it comes to while it is empty. */
  readonly usual?: number | string | undefined;
  readonly hasDecimals?: boolean;
  readonly value: string | undefined;
  readonly onInput: (value: string) => void;
}

export function NumberField({ label, usual, hasDecimals = false, value = '', onInput }: NumberFieldProps) {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        inputMode={hasDecimals ? 'decimal' : 'numeric'}
        step={hasDecimals ? 'any' : undefined}
        placeholder={String(usual ?? '')}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
