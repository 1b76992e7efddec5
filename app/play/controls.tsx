import { useId, useState, type ReactNode } from 'react';
import { BigButton } from '@/app/_components/table/big-button';
import type { Risk } from '@/lib/play/risk';

export function Group({ title, note, children }: { title: string; note?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-2">
      <h2 className="caption">{title}</h2>
      {note && <p className="text-muted -mt-1.5 text-sm">{note}</p>}
      {children}
    </section>
  );
}

export const numberIn = (text: string): number => (/^-?\d+(\.\d+)?$/.test(text.trim()) ? Number(text) : NaN);

interface FieldProps {
  label: string;
  text: string;
  error: string | null;
  signed?: boolean;
  onChange: (text: string) => void;
  /** A button beside the input. */
  children?: ReactNode;
}

export function Field({ label, text, error, signed, onChange, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="grid grid-cols-1 content-start gap-1">
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      <div className="flex gap-2">
        <input
          id={id}
          inputMode={signed ? 'text' : 'decimal'}
          autoComplete="off"
          value={text}
          aria-invalid={!!error}
          aria-describedby={error ? `${id}-error` : undefined}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => onChange(target.value)}
          className="control min-h-12! w-16 grow text-center text-xl! font-semibold"
        />
        {children}
      </div>
      {error && (
        <p id={`${id}-error`} role="alert" className="text-bad text-sm">
          {error}
        </p>
      )}
    </div>
  );
}

interface NumberFormProps extends Pick<FieldProps, 'label' | 'signed'> {
  button: string;
  check: (value: number) => string | null;
  onEnter: (value: number) => void;
}

export function NumberForm({ button, check, onEnter, ...field }: NumberFormProps): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string | null>(null);
  const enter = (): void => {
    const refusal = check(numberIn(text));
    setError(refusal);
    if (refusal) return;
    onEnter(numberIn(text));
    setText('');
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        enter();
      }}
    >
      <Field
        {...field}
        text={text}
        error={error}
        onChange={(next) => {
          setText(next);
          setError(null);
        }}
      >
        <BigButton type="submit" variant="primary">
          {button}
        </BigButton>
      </Field>
    </form>
  );
}

interface ChipsProps<Value> {
  label: string;
  value: Value;
  choices: readonly (readonly [value: Value, name: string])[];
  onChange: (value: Value) => void;
}

export function Chips<Value>({ label, value, choices, onChange }: ChipsProps<Value>): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex flex-wrap gap-1.5">
      {choices.map(([choice, name], index) => (
        <BigButton
          key={index}
          aria-pressed={choice === value}
          className="grow px-2! text-sm"
          onClick={() => onChange(choice)}
        >
          {name}
        </BigButton>
      ))}
    </div>
  );
}

function oddsInWords({ roll, chanceOfLoss }: Risk): string {
  if (roll === 'safe') return 'safe';
  return roll === 'lost' ? 'control lost' : `${roll}+, ${Math.round(chanceOfLoss * 100)}% risk`;
}

export function RiskButton({
  risk,
  refusal,
  explained,
  onClick,
}: {
  risk: Risk;
  refusal?: string | null;
  /** The refusal is given once for the whole group. */
  explained?: boolean;
  onClick: () => void;
}): ReactNode {
  return (
    <BigButton
      variant={risk.chanceOfLoss > 0 ? 'danger' : 'plain'}
      disabled={!!refusal}
      className="min-h-14 px-1! text-sm"
      title={refusal ?? undefined}
      detail={(!explained && refusal) || `D${risk.difficulty} · ${oddsInWords(risk)}`}
      onClick={onClick}
    >
      {risk.name}
    </BigButton>
  );
}
