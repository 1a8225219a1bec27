// A sheet that was opened on the list of editions, on its way to the editor.

let handed: File | null = null;

export const handSheet = (file: File): void => void (handed = file);

export function takeSheet(): { file?: File } | null {
  const file = handed;
  handed = null;
  return file && { file };
}
