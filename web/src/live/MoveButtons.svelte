<!-- The moves that are buttons, each with what it would do, and the way to confirm or cancel. -->
<script lang="ts">
  import Minus from '~icons/ph/minus-bold';
  import Plus from '~icons/ph/plus-bold';
  import Back from '~icons/ph/x-bold';
  import { getTable } from '../table/model';

  /** In the open, every button looks available and none shows its effect, since either would give a hand away. */
  const { inTheOpen }: { inTheOpen: boolean } = $props();
  const table = getTable();
  const { controls, game } = table;

  // Buttons that differ only in a number, such as `do:buy:3`, become one with a stepper.
  const numbered = $derived(controls.buttons.filter((spot) => /:\d+$/.test(spot)));
  let step = $derived(numbered.length - 1);
  const rank = (spot: string): number => (spot === 'do:skip' ? 1 : 0);
  const shown = $derived(
    controls.buttons
      .filter((spot) => !numbered.includes(spot) || spot === numbered[step])
      .sort((a, b) => rank(a) - rank(b)),
  );
  const nudge = $derived(
    controls.selected && !controls.pending && controls.spots.length > 0
      ? game.nudge(controls.spots, table.prompt)
      : null,
  );
  /** Beside cards that are waiting to be chosen, a button is the lesser option. */
  const secondary = $derived(controls.spots.length > 0 && !controls.cancellable);
  const mark = $derived(controls.busy ? undefined : '');
</script>

{#snippet words(label: string, gist: string | undefined)}
  <span>
    {label}{#if gist && !inTheOpen}<small>{gist}</small>{/if}
  </span>
{/snippet}

<div class="buttons">
  {#each shown as spot (spot)}
    {const { state, choice } = $derived(controls.stateOf(spot))}
    {const forecast = $derived(inTheOpen ? undefined : choice?.forecast)}
    {const usable = $derived(state === 'open' || inTheOpen)}
    {const stepped = $derived(numbered.length > 1 && numbered.includes(spot))}
    {#if stepped}
      <button class="button round" aria-label="Fewer" disabled={step === 0} onclick={() => (step -= 1)}>
        <Minus aria-hidden="true" />
      </button>
    {/if}
    <button
      class={[
        'button move',
        {
          primary: usable && spot !== 'do:skip' && !forecast?.idle && !secondary,
          hinted: table.hinted?.includes(spot),
          wordy: stepped || (forecast?.gist.length ?? 0) > 18,
        },
      ]}
      data-do={spot}
      data-in-the-open={inTheOpen ? mark : undefined}
      data-choice={state === 'open' ? mark : undefined}
      aria-disabled={usable ? undefined : true}
      onclick={() => table.tap({ spot, copy: 0 })}
    >
      {@render words(game.buttons[spot] ?? choice?.label ?? '', choice?.forecast.gist)}
    </button>
    {#if stepped}
      <button
        class="button round"
        aria-label="More"
        disabled={step === numbered.length - 1}
        onclick={() => (step += 1)}
      >
        <Plus aria-hidden="true" />
      </button>
    {/if}
  {/each}
  {#if controls.confirmable}
    <button
      class="button move primary"
      data-do="confirm"
      data-choice={mark}
      onclick={() => controls.send({ tag: 'confirm' })}
    >
      {@render words(controls.pending?.forecast.warning ? 'Do it anyway' : 'Confirm', controls.pending?.forecast.gist)}
    </button>
  {/if}
  {#if nudge}<p>{nudge}</p>{/if}
  {#if controls.cancellable}
    {const alone = $derived(shown.length === 0 && !nudge && !controls.confirmable)}
    <button class={['button', !alone && 'round']} aria-label="Cancel" onclick={() => controls.send({ tag: 'cancel' })}>
      <Back aria-hidden="true" />{#if alone}Cancel{/if}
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
    font-size: 0.8125rem;
    font-weight: 800;
    line-height: 1.05;
    text-align: center;
    color: var(--faded);
  }
  p:first-child {
    font-size: 1rem;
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
