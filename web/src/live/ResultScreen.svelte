<!-- The result, and what can be done next: a rematch, or the review. -->
<script lang="ts">
  import Chart from '~icons/ph/chart-line-up-bold';
  import Eye from '~icons/ph/eye-bold';
  import Home from '~icons/ph/house-bold';
  import List from '~icons/ph/list-bold';
  import type { Options } from '../api/http';
  import { beginDeal, nextDeal } from '../lobby/begin';
  import { followRematch, playAgain, watchForRematch } from '../lobby/rematch';
  import { asPast } from '../lobby/remember';
  import RematchNotice from '../replay/RematchNotice.svelte';
  import { href } from '../router.svelte';
  import { isPractice } from '../storage/daily';
  import { pastGames } from '../storage/past';
  import { saveSetup } from '../storage/setups';
  import Overlay from '../table/Overlay.svelte';
  import { attempt, say } from '../ui/toast.svelte';
  import { m, t } from '../words/message';
  import DailyResult from './DailyResult.svelte';
  import type { LiveTable } from './live.svelte';
  import OtherGames from './OtherGames.svelte';
  import StarsWon from './StarsWon.svelte';

  const { table, onclose }: { table: LiveTable<unknown, unknown>; onclose: () => void } = $props();

  const rematch = (options?: Options): void =>
    void attempt(async () => {
      const { game, catalog } = table;
      // A lesson's deal is no way to go on.
      if (table.lesson) return beginDeal(catalog.game, nextDeal(catalog.game, options && { options }));
      const { id, snapshot } = await playAgain(table.id, table.member ?? '', { options });
      if (snapshot.game !== catalog.game) return followRematch(table.id, id);
      const level = game.level?.(catalog, snapshot.options);
      const wanted = game.level?.(catalog, { ...table.snapshot.options, ...options });
      if (level && JSON.stringify(level) !== JSON.stringify(wanted)) say(m.table_rematch_other_level({ level }));
      if (options) saveSetup(catalog.game, { options: snapshot.options });
      followRematch(table.id, id);
    });

  const result = $derived({ ...asPast(table, table.game.picture(table.log)), id: table.id });
  const others = $derived(pastGames().filter(({ id, game }) => game === result.game && id !== result.id));
  const hasStars = $derived(table.local.length > 0 && result.whole && !isPractice(result));

  let touched = $state(false);
  /** The board keeps its buttons behind one. */
  const bare = $derived(table.sofa && !touched);

  let next = $state<string | null>(null);
  const leftBehind = $derived(table.others && table.snapshot.rematch);
  $effect(() => (leftBehind ? watchForRematch(table.id, (id) => (next = id)) : undefined));
</script>

<Overlay label={t.table_result_label()} onnext={onclose}>
  <RematchNotice rematch={next} />
  <div class={['result', { daily: result.daily, starred: hasStars }]} data-result>
    <table.game.Result options={table.snapshot.options} rematch={table.member && !bare ? rematch : undefined} />
    {#if result.daily && table.local.length > 0}
      <DailyResult game={table.game} go={{ ...result, daily: result.daily }} {others} />
    {/if}
    {#if hasStars}<StarsWon {table} {result} {others} />{/if}
  </div>
  {#if table.member && !bare && !table.lesson && !table.snapshot.daily}<OtherGames {table} />{/if}
  {#if bare}
    <button class="button round" aria-label={t.table_menu_title()} onclick={() => (touched = true)}>
      <List aria-hidden="true" />
    </button>
  {/if}
  <nav aria-label={t.table_after_game()} class={{ bare }}>
    <button class="button" onclick={onclose}><Eye aria-hidden="true" />{t.table_result_table()}</button>
    <a class="button" href={href(`/review/${table.id}`)}><Chart aria-hidden="true" />{t.table_result_review()}</a>
    <a class="button" href={href('/')}><Home aria-hidden="true" />{t.table_result_games()}</a>
  </nav>
</Overlay>

<style>
  .result {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: inherit;
    width: min(100%, 34rem);
  }
  /* On a small phone the game's picture makes room for what was won. */
  @media (max-height: 740px) {
    .starred {
      --art-size: 0.65;
    }
    .daily {
      --art-display: none;
      gap: 8px;
    }
  }
  nav {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
    width: min(100%, 26rem);
  }
  .button {
    flex-wrap: wrap;
    row-gap: 0;
    padding-inline: 0;
  }
  :global(.sofa) .result {
    width: min(100%, 58rem);
  }
  .bare {
    display: none;
  }
  .round {
    position: absolute;
    inset: 2.2rem 1.2rem auto auto;
    opacity: 0.45;
  }
</style>
