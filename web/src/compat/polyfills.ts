// Makes up for what the oldest browsers of package.json's `browserslist` lack. Newer ones load none of it.

export async function polyfill(): Promise<void> {
  if (!Array.prototype.at) {
    Object.defineProperty(Array.prototype, 'at', {
      value(this: unknown[], index: number) {
        return this[index < 0 ? this.length + index : index];
      },
    });
  }
  if (!CSS.supports('height', '1dvh')) {
    // Not `1vh`, which on a phone counts what lies under the address bar.
    const measure = (): void => document.documentElement.style.setProperty('--dvh', `${innerHeight / 100}px`);
    addEventListener('resize', measure);
    measure();
  }
  if (!CSS.supports('container-type', 'size')) (await import('./containers')).emulateContainers();
  if (!('showModal' in document.createElement('dialog'))) (await import('./dialogs')).emulateDialogs();
}
