import { m } from '../words/message';
import { say } from './toast.svelte';

/** Copies text. Over plain http there is no clipboard API, but the older command still works, on a selection. */
export async function copy(text: string): Promise<boolean> {
  const written = navigator.clipboard?.writeText(text).then(() => true);
  if (await written?.catch(() => false)) return true;
  const field = Object.assign(document.createElement('textarea'), { value: text, className: 'unseen' });
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  return copied;
}

export const canShare = 'share' in navigator;

/** Opens the device's own share sheet, or where there is none copies the text. */
export async function share(text: string): Promise<void> {
  // eslint-disable-next-line no-restricted-properties -- it is looked for
  const shared = navigator.share?.({ text }).then(
    () => true,
    ({ name }: Error) => name === 'AbortError',
  );
  if (!(await shared)) say((await copy(text)) ? m.lobby_copied() : text);
}
