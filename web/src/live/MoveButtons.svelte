<!-- The moves that are buttons, each with what it would do, and the way to confirm or cancel. -->
<script lang="ts">
  import Minus from '~icons/ph/minus-bold';
  import Plus from '~icons/ph/plus-bold';
  import Back from '~icons/ph/x-bold';
  import { getTable } from '../table/model';
  import { guard } from '../ui/guard';
  import { t, type Words } from '../words/message';
  import type { LiveTable } from './live.svelte';

  /** Only a live table has a hand to uncover, or a last call. */
  const { live }: { live?: LiveTable<unknown, unknown> } = $props();
  const table = getTable();
  const { controls, game } = table;

  // Buttons that differ only in a number, such as `do:buy:3`, become one with a stepper.
  const numbered = $derived(controls.buttons.filter((spot) => /:\d+$/.test(spot)));
  const amount = $derived(numbered.find((spot) => spot === controls.draft?.amount) ?? numbered[numbered.length - 1]);
  const [fewer, more] = $derived([-1, 1].map((by) => numbered[numbered.indexOf(amount ?? '') + by]));
  const rank = (spot: string): number => (spot === 'do:skip' ? 1 : 0);
  const plain = $derived(controls.buttons.filter((spot) => !numbered.includes(spot)).sort((a, b) => rank(a) - rank(b)));
  const nudge = $derived(
    controls.selected && !controls.pending && controls.spots.length > 0
      ? game.nudge(controls.spots, table.prompt, controls.buttons.length > 0)
      : null,
  );
  /** Beside cards that are waiting to be chosen, a button is the lesser option. */
  const secondary = $derived(controls.spots.length > 0 && !controls.cancellable);
</script>

{#snippet words(label: Words, gist: Words | undefined)}
  <span>
    {label}{#if gist}<small>{gist}</small>{/if}
  </span>
{/snippet}

{#snippet move(spot: string)}
  {const { state, choice } = $derived(controls.stateOf(spot))}
  {const open = $derived(state === 'open')}
  {const hinted = $derived(controls.leadsTo(table.hinted, spot))}
  {const gist = $derived(choice?.forecast.gist ?? '')}
  {const likely = $derived(open && spot !== 'do:skip' && !choice?.forecast.idle && !secondary)}
  <button
    class={[
      'button move',
      {
        primary: table.hinted ? hinted : likely,
        hinted,
        wordy: numbered.includes(spot) || String(gist).length > 18,
      },
    ]}
    data-do={spot}
    aria-disabled={open ? undefined : true}
    {@attach open && guard(`${controls.meaningOf(spot)} ${choice?.move} ${JSON.stringify(gist)}`, !controls.busy)}
    onclick={() => table.tap({ spot, copy: 0 })}
  >
    {@render words(game.buttons[spot] ?? choice?.label ?? '', gist)}
  </button>
{/snippet}

{#snippet stepper(label: string, spot: string | undefined, Icon: typeof Plus)}
  {#if numbered.length > 1}
    <button
      class="button round"
      aria-label={label}
      disabled={!spot}
      {@attach guard('', false)}
      onclick={() => spot && controls.send({ tag: 'amount', spot })}
    >
      <Icon aria-hidden="true" />
    </button>
  {/if}
{/snippet}

<div class="buttons">
  {#if live && live.device.askedInTheOpen !== null && !game.secrets?.afterPlay.includes(table.prompt.kind)}
    <button
      class={['button move', { primary: controls.buttons.length < 2 }]}
      data-do="look"
      {@attach guard(`${live.device.askedInTheOpen} ${live.snapshot.version}`)}
      onclick={() => live.device.look()}
    >
      {@render words(t.table_see_my_cards(), game.secrets?.answers[table.prompt.kind])}
    </button>
  {/if}
  {#if amount}
    {@render stepper(t.table_amount_fewer(), fewer, Minus)}{@render move(amount)}{@render stepper(
      t.table_amount_more(),
      more,
      Plus,
    )}
  {/if}
  {#each plain as spot (spot)}{@render move(spot)}{/each}
  {#if controls.confirmable}
    <button
      class="button move primary"
      data-do="confirm"
      {@attach guard(controls.pending?.move)}
      onclick={() => controls.send({ tag: 'confirm' })}
    >
      {@render words(
        controls.pending?.forecast.warning ? t.table_confirm_anyway() : t.table_confirm_move(),
        controls.pending?.forecast.gist,
      )}
    </button>
  {/if}
  {#if nudge}<p data-next>{nudge}</p>{/if}
  {#if controls.cancellable}
    {const alone = $derived(controls.buttons.length === 0 && !nudge && !controls.confirmable)}
    <button
      class={['button', !alone && 'round']}
      aria-label={t.table_cancel_move()}
      {@attach guard(`${alone} ${table.prompt.kind}`, false)}
      onclick={() => controls.send({ tag: 'cancel' })}
    >
      <Back aria-hidden="true" />{#if alone}{t.table_cancel_move()}{/if}
    </button>
  {:else if live?.lastCall}
    <button class="button move" data-do="proceed" {@attach guard()} onclick={() => live.endLastCall()}>
      {t.table_go_ahead()}
    </button>
  {/if}
</div>

<style>
  .buttons {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 5px;
  }
  .move {
    flex: 1 1 0;
    align-self: stretch;
    overflow-wrap: break-word;
    max-width: 15rem;
    padding: 1px 5px;
    font-size: 1rem;
  }
  .hinted {
    box-shadow: 0 0 0 3px #2f7fd6;
  }
  .wordy {
    flex-grow: 1.9;
  }
  small {
    display: block;
    font-size: 0.8125rem;
    font-weight: 700;
    line-height: 1;
  }
  p {
    flex: 1 1 0;
    overflow-wrap: break-word;
    font-size: 0.8125rem;
    font-weight: 800;
    line-height: 1.05;
    text-align: center;
    color: var(--faded);
  }
  p:first-child {
    font-size: 1rem;
  }
  @media (max-height: 620px) {
    small {
      font-size: 13px;
    }
  }
  @container prompt (min-width: 620px) {
    .buttons {
      flex: 0 0 auto;
      max-width: 62%;
      justify-content: flex-end;
      gap: 8px;
    }
    .move,
    p {
      flex: 0 1 auto;
    }
    .move {
      min-height: 50px;
      padding-inline: 16px;
    }
    p {
      max-width: 8.5rem;
    }
    p:first-child {
      max-width: none;
    }
  }
</style>
