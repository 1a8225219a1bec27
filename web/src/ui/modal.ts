/** An attachment that shows a dialog over everything for as long as it is on the page, and then gives the focus back. */
export function modal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  dialog.showModal();
  return () => {
    if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }));
  };
}
