<!-- What the site does around the pages: it fetches the engine, keeps itself for later, and says when it cannot store. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { INVITATION } from '../api/transport';
  import { route } from '../router.svelte';
  import { hasUnsaved, idsOf } from '../storage/local';
  import { loadTable } from '../storage/tables';
  import Dialog from '../ui/Dialog.svelte';
  import { isStranded } from '../ui/stranded.svelte';
  import { language } from '../words/language.svelte';
  import { t } from '../words/message';
  import { fetchModule, fetchWeights, hasWebAssembly } from './downloads';
  import { Offline, holdVersion } from './offline';
  import Relay from './Relay.svelte';
  import { RELAYS } from './relays';
  import { ownTransport } from './routing';
  import { status, unsaved } from './status.svelte';
  import Unsaved from './Unsaved.svelte';

  /** Whether loading the page again would interrupt anything, or lose it. */
  const busy = $derived((route.path !== '/' && !isStranded()) || unsaved.size > 0 || hasUnsaved());
  $effect(() => (busy ? holdVersion() : undefined));

  /** Until this device has opened a game, it downloads no language but the one in use. */
  const onlyLanguage = $derived.by(() => (void route.path, idsOf('table').length > 0 ? null : language.tag));

  const offline = new Offline(
    () => busy,
    () => onlyLanguage,
    (copy) => (status.copy = copy),
  );

  /** Whether what a game needs first has had its turn on the line. */
  let settled = $state(false);
  // Whatever needs these asks again, and reports a failure. The table's code comes while a game is being chosen.
  async function fetchAhead(): Promise<void> {
    const engine = import('./engine').then(({ sharedEngine }) => sharedEngine()).then(fetchWeights);
    await Promise.allSettled([fetchModule(), engine, ownTransport(), import('../live/TablePage.svelte')]);
    settled = true;
    if (busy) offline.check();
  }

  /** A guest needs no engine, and keeps the line clear for the game until they leave its table. */
  function isAGuests(path: string): boolean {
    const id = /^\/t\/(\w+)/.exec(path)?.[1];
    if (!id || RELAYS.length === 0) return false;
    const { invitation, hostKey } = loadTable(id);
    return !hostKey && (invitation !== '' || location.hash.includes(INVITATION));
  }
  let hasBeenWanted = false;
  const wantsEngine = $derived((hasBeenWanted ||= !isAGuests(route.path)));
  $effect(() => void (wantsEngine && untrack(fetchAhead)));

  let visibilityState: DocumentVisibilityState = $state('visible');
  $effect(() => {
    // A page that will not open may need a later version than the copy's, such as one with other relays.
    const isDue = settled || (isStranded() && navigator.serviceWorker?.controller);
    if (isDue && !busy && visibilityState === 'visible') offline.check();
  });

  $effect(() => void [onlyLanguage, untrack(() => settled && offline.check())]);

  let unrunnable = $state(!hasWebAssembly);

  const warned = new SvelteSet<string>();
  const atRisk = $derived([...unsaved.keys()].find((id) => route.path === `/t/${id}` && !warned.has(id)));
  const dismiss = (): void => void (atRisk && warned.add(atRisk));
</script>

<svelte:window ononline={() => settled && offline.check()} />
<svelte:document bind:visibilityState />

<div aria-live="polite" data-copy={status.copy}>
  {#if status.requests > 0 && !status.fetched}
    <p class="paper"><span></span>{t.front_site_fetching()}</p>
  {/if}
</div>

{#if RELAYS.length > 0}<Relay />{/if}

{#if unrunnable && wantsEngine}
  <Dialog title={t.front_site_cannot_run()} onclose={() => (unrunnable = false)}>
    <p>{t.front_site_no_webassembly()}</p>
  </Dialog>
{/if}

{#if atRisk}
  <Dialog title={t.front_site_unsaved()} onclose={dismiss}>
    <Unsaved id={atRisk} />
    <p>{t.front_site_save_later()}</p>
    <button class="button primary large" data-choice onclick={dismiss}>{t.front_site_play_on()}</button>
  </Dialog>
{/if}

<style>
  div p {
    position: fixed;
    inset: auto 0 calc(env(safe-area-inset-bottom) + 24px);
    z-index: 100;
    display: flex;
    align-items: center;
    gap: 0.6em;
    width: fit-content;
    margin: 0 auto;
    padding: 0.7em 1.2em;
    font-weight: 800;
    pointer-events: none;
    /* Late, so that an engine which is on the device already shows nothing. */
    animation: appear 0.2s 0.4s backwards;
  }
  span {
    width: 1.2em;
    height: 1.2em;
    border: 3px solid var(--heading);
    border-right-color: transparent;
    border-radius: 50%;
    animation: turn 0.9s linear infinite;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes turn {
    to {
      transform: rotate(1turn);
    }
  }
</style>
