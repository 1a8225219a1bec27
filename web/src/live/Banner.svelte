<!-- A word above the prompt: a lost connection, a stand-in, an absent player, a warning, the guide, what was missed, or a tip. -->
<script lang="ts">
  import Bulb from '~icons/ph/lightbulb-fill';
  import { change, settings } from '../storage/settings.svelte';
  import { UNSAVED, unsavedTokens } from '../storage/unsaved.svelte';
  import Log from '../table/Log.svelte';
  import { isYou, nameOf } from '../table/model';
  import Dialog from '../ui/Dialog.svelte';
  import { guard } from '../ui/guard';
  import type { LiveTable } from './live.svelte';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();

  const tipKey = $derived(`${table.catalog.game}/${table.prompt.kind}`);
  const tip = $derived(
    settings.tips && table.asked && !settings.tipsRead.includes(tipKey)
      ? table.catalog.tips[table.prompt.kind]
      : undefined,
  );
  const missed = $derived(table.missedFrom === null ? [] : table.log.slice(table.missedFrom));
  /** The player at another device who has kept the table waiting. */
  const awaited = $derived(
    table.seats.findIndex(
      ({ bot }, seat) =>
        seat === table.toAct && !bot && !table.local.includes(seat) && table.presence[seat]?.replaceable,
    ),
  );
  const stoodInFor = $derived(table.local.find((seat) => table.seats[seat]?.standing_in && !table.winners));
  const advice = $derived(table.advice());
  const catchUp = $derived(missed.length > 0 && !table.winners);
  const empty = $derived(table.connection.connected && awaited === undefined && !advice && !catchUp && !tip);
  let warned = $state(false);
  let catchingUp = $state(false);
</script>

<div aria-live="polite" class={{ empty }}>
  {#if !table.connection.connected}
    <div class="banner offline" data-offline><p>{table.connection.error ?? 'Connection lost. Trying again…'}</p></div>
  {:else if stoodInFor !== undefined}
    <div class="banner">
      <p>A bot is playing for {isYou(table, stoodInFor) ? 'you' : nameOf(table, stoodInFor)}.</p>
      <button class="button" data-reclaim {@attach guard('', false)} onclick={() => table.reclaim(stoodInFor)}>
        Take the seat back
      </button>
    </div>
  {:else if awaited >= 0 && table.member}
    <div class="banner">
      <p>
        {nameOf(table, awaited)}
        {table.presence[awaited]?.connected ? 'has not moved' : 'has been away'} for a while.
      </p>
      <button
        class="button"
        data-stand-in
        {@attach guard(`${awaited}`, false)}
        onclick={() => table.giveToBot(awaited)}
      >
        Let a bot play
      </button>
    </div>
  {:else if unsavedTokens[table.id] && !warned}
    <div class="banner" data-unsaved>
      <p>{UNSAVED}</p>
      <button class="button" onclick={() => (warned = true)}>OK</button>
    </div>
  {:else if advice}
    <div class="banner" data-coach>
      <Bulb aria-hidden="true" />
      <p>{advice.text}</p>
    </div>
  {:else if catchUp}
    <div class="banner">
      <p>Play went on while you were away.</p>
      <button class="button" onclick={() => (catchingUp = true)}>See what</button>
    </div>
  {:else if tip}
    <div class="banner" data-coach>
      <p>{tip}</p>
      <button
        class="button"
        {@attach guard(tipKey, false)}
        onclick={() => change({ tipsRead: [...settings.tipsRead, tipKey] })}
      >
        OK
      </button>
    </div>
  {/if}
</div>

{#if catchingUp}
  <Dialog title="While you were away" onclose={() => ((catchingUp = false), (table.animations.missedFrom = null))}>
    <Log events={missed} />
  </Dialog>
{/if}

<style>
  .empty {
    position: absolute;
  }
  .banner {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 5px 10px;
    border: 2px solid #9ad1ff;
    border-radius: 14px;
    font-weight: 700;
    line-height: 1.12;
    color: #fff;
    background: #17487d;
    box-shadow: var(--shadow);
  }
  .banner > :global(svg) {
    flex: none;
    color: var(--glow);
  }
  p {
    flex: 1;
  }
  .button {
    flex: none;
    padding-inline: 0.6em;
  }
  .offline {
    border-color: #ffb4ab;
    text-align: center;
    background: var(--danger);
  }
</style>
