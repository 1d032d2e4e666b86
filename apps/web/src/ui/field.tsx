// Each control turns `autocomplete` off, or after a reload the browser may put back an older value than the page has kept.
import type { ComponentChildren, InputHTMLAttributes, JSX, TextareaHTMLAttributes } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { isTyping } from './typing';

interface Labelled {
  label: string;
  hint?: string;
  /** What is wrong with the value, shown under it. */
  error?: string;
}

interface Valued<Value> extends Labelled {
  value: Value;
  onValue(value: NoInfer<Value>): void;
}

/** The attributes that tie a control to its label, hint and error. */
interface Wiring {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

export interface Option<Value extends string> {
  value: Value;
  label: string;
}

/**
 * An error that is read out when it appears. It unfolds its part of a form, and comes into view unless that would move a field that is being typed in.
 * It takes no room while there is none.
 */
export function ErrorText({ children }: { children?: string }): JSX.Element | null {
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    element.current?.closest('details')?.setAttribute('open', '');
    if (!isTyping()) element.current?.scrollIntoView({ block: 'nearest' });
  }, [children]);
  return children ? (
    <p ref={element} class="error" role="alert">
      {children}
    </p>
  ) : null;
}

/** Any control with its label, hint and error. */
function Field(props: Labelled & { children(wiring: Wiring): ComponentChildren }): JSX.Element {
  const { label, hint, error, children } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': `${id}-notes`, 'aria-invalid': Boolean(error) })}
      <div id={`${id}-notes`} class="field-notes">
        <ErrorText>{error}</ErrorText>
        {hint && <p class="hint">{hint}</p>}
      </div>
    </div>
  );
}

type TextFieldProps = Valued<string> & Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'label'>;

/** One line of text. Numbers are typed here too, with `inputMode="numeric"`, so that a slip stays as it was typed. */
export function TextField({ label, hint, error, onValue, ...rest }: TextFieldProps): JSX.Element {
  return (
    <Field label={label} hint={hint} error={error}>
      {(wiring) => (
        <input
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => onValue(event.currentTarget.value)}
          {...wiring}
          {...(rest as InputHTMLAttributes<HTMLInputElement>)}
        />
      )}
    </Field>
  );
}

type TextAreaProps = Valued<string> & Omit<TextareaHTMLAttributes<HTMLTextAreaElement>, 'value' | 'label'>;

/** Spelling is not checked, because some browsers send the text to a server for that. */
export function TextArea({ label, hint, error, onValue, ...rest }: TextAreaProps): JSX.Element {
  return (
    <Field label={label} hint={hint} error={error}>
      {(wiring) => (
        <textarea
          rows={5}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => onValue(event.currentTarget.value)}
          {...wiring}
          {...rest}
        />
      )}
    </Field>
  );
}

export function Select<Value extends string>(
  props: Valued<Value> & { options: readonly Option<Value>[] },
): JSX.Element {
  const { value, onValue, options, ...labelled } = props;
  return (
    <Field {...labelled}>
      {(wiring) => (
        <select
          autocomplete="off"
          {...wiring}
          value={value}
          onChange={(event) => onValue(event.currentTarget.value as Value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({ label, value, onValue }: Omit<Valued<boolean>, 'hint' | 'error'>): JSX.Element {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        autocomplete="off"
        checked={value}
        onChange={(event) => onValue(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
