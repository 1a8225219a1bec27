<!-- The way into today's deal. It gives the aim once that is known, and leads to the result once there is one. -->
<script lang="ts">
  import Check from '~icons/ph/check-bold';
  import { api } from '../api/http';
  import { firstGo, keepPar, knownPar } from '../storage/daily';
  import { pastGame } from '../storage/past';
  import { loadTable } from '../storage/tables';
  import { attempt } from '../ui/toast.svelte';
  import { allWords } from '../words/language.svelte';
  import { t } from '../words/message';
  import { today } from '../ui/dates';
  import { beginDaily } from './begin';
  import { reports } from './survey';

  const { game }: { game: string } = $props();

  /** Rises when the day, or what is stored, may have changed. */
  let changes = $state(0);
  const reread = (): void => void (changes += 1);

  const date = $derived((void changes, today()));
  const first = $derived((void changes, firstGo(game, date)));
  // A table's report may bring the result of a game that ended while this device was away.
  const result = $derived(first && (void reports.get(first.id), pastGame(first.id)));
  const isElsewhere = $derived(
    first && (loadTable(first.id).tokens.length === 0 || reports.get(first.id)?.state === 'gone'),
  );
  const par = $derived((void changes, knownPar(game, date)));
  const isWanted = $derived(par === undefined && !result);

  /** The par takes a whole game of Strong's to find, so the page and a quick tap on it come first. */
  const LATER = 600;
  $effect(() => {
    const day = date;
    const ask = (): void =>
      void api.daily(game, day).then(
        ({ par }) => (keepPar(game, day, par), reread()),
        // The button works without it, and the table gives it.
        () => {},
      );
    const timer = isWanted ? setTimeout(ask, LATER) : undefined;
    return () => clearTimeout(timer);
  });

  let Done = $state.raw<typeof import('./DailyDone.svelte').default>();
  async function open(): Promise<void> {
    reread();
    if (!result) return beginDaily(game);
    [{ default: Done }] = await Promise.all([import('./DailyDone.svelte'), allWords()]);
  }
</script>

<svelte:window onstorage={reread} onpageshow={reread} />
<svelte:document onvisibilitychange={reread} />

<button class="button" data-daily-deal={game} onclick={() => attempt(open)}>
  {#if result}
    <Check aria-hidden="true" />{t.front_daily_done()}
  {:else if par === undefined}
    {t.front_todays_deal()}
  {:else}
    {t.front_daily_aim({ kind: isElsewhere ? 'practice' : 'today', par })}
  {/if}
</button>
{#if Done}<Done id={game} onclose={() => (Done = undefined)} />{/if}

<style>
  /* Two lines fit in a button's least height, so no change of words moves the page. */
  button {
    padding: 0 0.5em;
    text-wrap-style: balance;
  }
</style>
