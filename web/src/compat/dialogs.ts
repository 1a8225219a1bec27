// `<dialog>`, for Safari before 15.4.

import dialogPolyfill from 'dialog-polyfill';
import './dialogs.css';

/** Each dialog is fitted out as it is first shown. */
export function emulateDialogs(): void {
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLDialogElement) {
      dialogPolyfill.forceRegisterDialog(this);
      this.showModal();
    },
  });
}
