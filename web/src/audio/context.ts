// The page's one audio context, which browsers hold back until a touch.

let context: AudioContext | undefined;

/** Browsers allow sound and vibration only once the page has been touched. Safari before 16.4 does not say. */
export const touched = (): boolean => navigator.userActivation?.hasBeenActive ?? true;

/** iOS leaves the sound `interrupted` once the screen has locked, and may want a tap before it lets it go on. */
function wake(): void {
  if (context && context.state !== 'running') context.resume().catch(() => {});
}

/** None until the page has been touched. Its clock stands still for as long as the browser holds it back. */
export function audioContext(): AudioContext | undefined {
  if (!touched()) return undefined;
  context ??= new AudioContext();
  addEventListener('click', wake, true);
  wake();
  return context;
}
