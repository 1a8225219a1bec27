// The dialogs that are open over the page.

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- `open` is its reactive copy, and a teardown would read an old one
const stack = new Set<HTMLDialogElement>();
let open = $state.raw<HTMLDialogElement[]>([]);

/** The topmost last. It is a new list after every change. */
export const openDialogs = (): HTMLDialogElement[] => open;

/** An attachment that shows a dialog over everything for as long as it is on the page, and then gives the focus back. */
export function modal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  dialog.showModal();
  open = [...stack.add(dialog)];
  return () => {
    stack.delete(dialog);
    open = [...stack];
    if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }));
  };
}
