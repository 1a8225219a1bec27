<!-- After a daily deal: the score beside par, and a line to share that gives no card away. -->
<script lang="ts">
  import Share from '~icons/ph/share-network-bold';
  import { share } from '../ui/share';
  import type { LiveTable } from './live.svelte';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();
  const { daily, scores } = $derived(table.snapshot);
</script>

{#if daily}
  {const score = $derived(scores?.[0] ?? 0)}
  {const verdict = $derived(['Short of par', 'On par', 'Better than par'][Math.sign(score - daily.par) + 1])}
  {const line = $derived(`${verdict}: ${table.game.scored(score)}, to the Strong bot’s ${daily.par}.`)}
  <div class="panel" data-daily>
    <p>{line}</p>
    <button
      class="button"
      onclick={() => share(`storytable daily deal, ${daily.date}. ${table.catalog.title}. ${line}`)}
    >
      <Share aria-hidden="true" />Share
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 6px 6px 6px 12px;
    font-weight: 800;
    line-height: 1.15;
    text-align: left;
  }
  .button {
    flex: none;
  }
</style>
