import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  label: string;
  accept: string;
  multiple?: boolean;
  testId: string;
  onFiles(files: File[]): void;
}

export function FileButton({ label, accept, multiple, testId, onFiles }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    onFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = '';
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input ref={input} type="file" hidden accept={accept} multiple={multiple} data-testid={testId} onChange={pick} />
    </>
  );
}
