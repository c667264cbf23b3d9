import { useRef } from 'preact/hooks';
import { setKeep } from '../state/classes.js';
import type { Session } from '../state/session.js';

interface FileButtonProps {
  label: string;
  accept: string;
  primary?: boolean;
  onFile(file: File): void;
}

export function FileButton({ label, accept, primary, onFile }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = () => {
    const file = input.current!.files?.[0];
    if (file) onFile(file);
    // So that the same file can be chosen again once it is mended.
    input.current!.value = '';
  };
  return (
    <>
      <button type="button" class={primary ? 'primary' : ''} onClick={() => input.current!.click()}>
        {label}
      </button>
      <input ref={input} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}

export function KeepBox({ session }: { session: Session }) {
  const keep = session.work?.keep ?? session.keepNext;
  return (
    <label class="check">
      <input type="checkbox" checked={keep} onChange={() => setKeep(session, !keep)} />
      Keep my work on this device
    </label>
  );
}
