<!-- Loads the page again after a part of its code failed to come. A browser never asks for that part a second time. -->
<script lang="ts">
  import * as v from 'valibot';
  import { explained } from '../api/http';
  import { route } from '../router.svelte';
  import { hasUnsaved, loadSession, saveSession } from '../storage/local';
  import { m } from '../words/message';
  import { slots } from './slots';

  /** In milliseconds. A host that answers, and still lacks the part, earns a longer wait before each reload. */
  const WAIT = { first: 1000, longest: 60_000, between: 2000 };
  /** After this long with nothing missing, the next failure is a first one again. */
  const CALM = 10_000;

  /** The page on which a part last failed to come. */
  let failedAt = $state<string | null>(null);

  const wouldLose = (): boolean => hasUnsaved() || (slots.hasUnsavedMoves?.() ?? false);

  function onfailure({ payload }: { payload: Error }): void {
    // Whoever asked for the part shows this.
    explained.set(payload, wouldLose() ? m.front_part_needs_reload() : m.front_part_will_load());
    failedAt = route.path;
  }
  $effect(() => {
    addEventListener('vite:preloadError', onfailure);
    return () => removeEventListener('vite:preloadError', onfailure);
  });

  $effect(() => {
    if (failedAt !== null || !loadSession('reloads', v.number())) return;
    const timer = setTimeout(() => saveSession('reloads', 0), CALM);
    return () => clearTimeout(timer);
  });

  /** By HEAD, which the site's service worker does not answer in the host's place. */
  const isReachable = (): Promise<boolean> =>
    fetch(location.href, { method: 'HEAD', cache: 'no-store' }).then(
      ({ ok }) => ok,
      () => false,
    );

  // Any other page may be a game that has all it needs. That is reloaded only as it opens, in case it has not.
  $effect(() => {
    if (failedAt === null) return;
    const isWaiting = route.path === failedAt || route.path === '/';
    const reloads = loadSession('reloads', v.number()) ?? 0;
    let left = false;

    async function look(): Promise<void> {
      const reachable = await isReachable();
      if (left || wouldLose()) return;
      if (reachable) {
        saveSession('reloads', reloads + 1);
        location.reload();
      } else if (isWaiting) timer = setTimeout(look, WAIT.between);
    }

    let timer = setTimeout(look, isWaiting ? Math.min(WAIT.first * 2 ** reloads, WAIT.longest) : 0);
    return () => {
      left = true;
      clearTimeout(timer);
    };
  });
</script>
