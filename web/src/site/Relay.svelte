<!-- Keeps this device's tables within reach of their guests, on whichever page it is, and says when they are not. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { openTables } from '../lobby/survey';
  import { route } from '../router.svelte';
  import { EVENING, loadTable, type SavedTable } from '../storage/tables';
  import { attempt, say } from '../ui/toast.svelte';
  import { m } from '../words/message';
  import { unrelayed } from './relays';

  const REVIEW = 10_000;

  let hosting: typeof import('./hosting') | undefined;
  const host = (id: string, isOnScreen: boolean): void =>
    void attempt(async () => (hosting ??= await import('./hosting')).host(id, isOnScreen));

  const tonights = (): SavedTable[] =>
    openTables().filter(({ hostKey, visited }) => hostKey && Date.now() - visited < EVENING);

  onMount(() => {
    for (const { id } of tonights()) host(id, false);
    const wanted = (): string[] => [...tonights(), loadTable(shown ?? '')].map(({ invitation }) => invitation);
    const timer = setInterval(() => hosting?.hostOnly(wanted()), REVIEW);
    return () => clearInterval(timer);
  });

  const shown = $derived(/^\/(?:t|review|replay)\/(\w+)/.exec(route.path)?.[1]);
  function claim(): void {
    if (shown && loadTable(shown).hostKey) host(shown, !document.hidden);
  }
  $effect(() => void [shown, untrack(claim)]);

  // A waiting room says so in place of its code.
  const isCutOff = $derived(unrelayed.size > 0 && shown !== undefined && unrelayed.has(loadTable(shown).invitation));
  $effect(() => {
    if (isCutOff && !document.querySelector('[data-waiting]')) untrack(() => say(m.front_site_no_relay()));
  });
</script>

<svelte:window onfocus={claim} ononline={claim} />
<svelte:document onvisibilitychange={claim} />
