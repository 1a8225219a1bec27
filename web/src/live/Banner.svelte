<!-- A word above the prompt: a lost connection, a stand-in, an absent player, a warning, the guide, a spectator's notice, a tip, or a nudge to send. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Bulb from '~icons/ph/lightbulb-fill';
  import { speaker } from '../speech/speaker.svelte';
  import { change, settings } from '../storage/settings.svelte';
  import { unsavedTokens } from '../storage/tables';
  import { UNSAVED } from '../storage/unsaved.svelte';
  import type { Advice } from '../table/game';
  import { isYou, nameOf } from '../table/model';
  import { fit } from '../ui/fit';
  import { guard } from '../ui/guard';
  import { person, t } from '../words/message';
  import type { LiveTable } from './live.svelte';
  import Nudge from './Nudge.svelte';

  interface Props {
    table: LiveTable<unknown, unknown>;
    advice: Advice | null;
    /** What stands beside the advice. */
    aside?: Snippet;
  }
  const { table, advice, aside }: Props = $props();

  const { tip, tipKey } = $derived(table);
  /** The person at another device whom the table is waiting for, and whether it has waited too long. */
  const awaited = $derived(table.local.some((seat) => seat === table.snapshot.awaited) ? null : table.snapshot.awaited);
  const overdue = $derived(awaited !== null && table.presence[awaited]?.replaceable);
  const stoodInFor = $derived(table.local.find((seat) => table.seats[seat]?.standing_in && !table.winners));
  let warned = $state(false);

  /** Longer than the table takes over a standing answer. It waits whether or not the seat has one, which is a secret. */
  const STANDING = 4000;
  const askedAt = $derived(table.snapshot.asked_at);
  let waitedOut = $state<number | null>(null);
  $effect(() => {
    const question = askedAt;
    const timer = setTimeout(() => (waitedOut = question), STANDING);
    return () => clearTimeout(timer);
  });
  const mayAnswerItself = $derived(
    table.snapshot.prompt.kind in table.catalog.standing_answers && waitedOut !== askedAt,
  );
</script>

<div aria-live="polite">
  {#if !table.connection.connected}
    <div class="banner offline" data-offline><p>{table.connection.error ?? t.table_connection_lost()}</p></div>
  {:else if table.sofa}
    <!-- The rest are for someone with the device in their hand. -->
    {#if awaited !== null && !table.slow && !table.presence[awaited]?.connected}
      <div class="banner"><p>{t.table_player_not_connected({ name: nameOf(table, awaited) })}</p></div>
    {:else if speaker.refused}
      <div class="banner"><p>{t.speech_needs_touch()}</p></div>
    {/if}
  {:else if stoodInFor !== undefined}
    <div class="banner">
      <p>{t.table_bot_playing_for({ who: person(nameOf(table, stoodInFor), isYou(table, stoodInFor)) })}</p>
      <button class="button" data-reclaim {@attach guard('', false)} onclick={() => table.reclaim(stoodInFor)}>
        {t.table_take_seat_back()}
      </button>
    </div>
  {:else if awaited !== null && overdue && table.member}
    {const name = $derived(nameOf(table, awaited))}
    <div class="banner">
      <p>{table.presence[awaited]?.connected ? t.table_player_slow({ name }) : t.table_player_away({ name })}</p>
      <button
        class="button"
        data-stand-in
        {@attach guard(`${awaited}`, false)}
        onclick={() => table.giveToBot(awaited)}
      >
        {t.table_let_bot_play()}
      </button>
    </div>
  {:else if unsavedTokens(table.id) && !warned}
    <div class="banner" data-unsaved>
      <p>{UNSAVED}</p>
      <button class="button" onclick={() => (warned = true)}>{t.table_notice_ok()}</button>
    </div>
  {:else if advice}
    <div class="banner" data-coach>
      <Bulb aria-hidden="true" />
      <p {@attach fit(advice.text)}>{advice.text}</p>
      {@render aside?.()}
    </div>
  {:else if table.local.length === 0}
    <div class="banner" data-watching><p>{t.table_only_watching()}</p></div>
  {:else if tip}
    <div class="banner" data-coach>
      <p {@attach fit(tip)}>{tip}</p>
      <button
        class="button"
        {@attach guard(tipKey, false)}
        onclick={() => change({ tipsRead: [...settings.tipsRead, tipKey] })}
      >
        {t.table_notice_ok()}
      </button>
    </div>
  {:else if table.slow && awaited !== null && table.caughtUp && !mayAnswerItself}
    {const name = $derived(nameOf(table, awaited))}
    <div class="banner">
      <p>{t.table_nudge_question({ name })}</p>
      <Nudge id={table.id} title={String(table.catalog.title)} {name} />
    </div>
  {/if}
</div>

<style>
  [aria-live] {
    display: contents;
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
  /* Longer words would take the room that a finger needs on the board. */
  [data-coach] p {
    max-height: max(64px, 11dvh + 6px);
    margin-block: -3px;
    padding-block: 3px;
    overflow-y: auto;
  }
  .button {
    flex: none;
    max-width: 50%;
    padding-inline: 0.6em;
  }
  .offline {
    border-color: #ffb4ab;
    text-align: center;
    background: var(--danger);
  }
  @media (max-height: 620px) {
    .banner {
      padding: 2px 8px;
      font-size: min(1rem, 17px);
    }
    .banner > :global(svg) {
      display: none;
    }
  }
  :global(.sofa) .banner {
    border-radius: 0.8rem;
    font-size: 1.3rem;
  }
</style>
