import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

const ARMED_FOR_MS = 4000;

interface Props {
  /** What it says after the first tap. */
  confirm: string;
  onConfirm(): void;
  disabled?: boolean;
  label?: string;
  children: ComponentChildren;
}

/** Two taps, for what can't be undone. */
export function ConfirmButton({ confirm, onConfirm, disabled, label, children }: Props) {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = armed ? setTimeout(() => setArmed(false), ARMED_FOR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [armed]);
  return (
    <button
      type="button"
      class={armed ? "danger" : ""}
      disabled={disabled}
      aria-label={armed ? undefined : label}
      onClick={() => {
        setArmed(!armed);
        if (armed) onConfirm();
      }}
    >
      {armed ? confirm : children}
    </button>
  );
}
