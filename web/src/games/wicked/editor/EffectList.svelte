<!-- A list of effects, each picked from the engine's menu. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Caret from '~icons/ph/caret-down-bold';
  import List from '~icons/ph/list-bullets-bold';
  import Close from '~icons/ph/x-bold';
  import { aboveKeyboard } from '../../../editor-kit/above-keyboard';
  import FieldError from '../../../editor-kit/FieldError.svelte';
  import { focusOn } from '../../../editor-kit/focus';
  import NumberInput from '../../../editor-kit/NumberInput.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { guard } from '../../../ui/guard';
  import { effectOf, getWickedDraft, splitEffect, wording } from './edition';
  import EffectMenu from './EffectMenu.svelte';

  interface Props {
    effects: string[];
    path: string;
    /** The bonus that they make up, such as "Bonus 2"; none for a Wizard card. */
    bonus?: string;
    /** Given what was typed for an effect that is then played by hand. */
    ontext: (text: string) => void;
  }
  let { effects = $bindable(), path, bonus, ontext }: Props = $props();

  const draft = getWickedDraft();
  const menu = draft.catalog.pieces.effects;
  const faces = $derived(menu.filter((face) => face.for_bonuses || !bonus));
  const of = $derived(bonus ? ` of ${bonus.toLowerCase()}` : '');

  /** The place in the list that an effect is being picked for: past the end, to add one. */
  let picking = $state<number | null>(null);

  const rows: HTMLElement[] = $state([]);
  let adder: HTMLElement;

  function set(index: number, ...put: string[]): void {
    effects = [...effects.slice(0, index), ...put, ...effects.slice(index + 1)];
  }

  async function pick(index: number, word: string, amount?: number, text?: string): Promise<void> {
    const searched = picking === null;
    set(index, effectOf(menu, word, amount ?? splitEffect(effects[index] ?? '')[1]));
    if (text) ontext(text);
    picking = null;
    await tick();
    // The typing goes on: with the amount if it has not been given, and otherwise with the next effect.
    const unsaid = amount === undefined ? rows[index]?.querySelector('input') : null;
    if (searched) focusOn(unsaid ?? adder.querySelector('input'));
  }
</script>

{#each effects as one, index (index)}
  {const [word, amount] = $derived(splitEffect(one))}
  <div class="effect" bind:this={rows[index]}>
    <button class="menu" aria-haspopup="dialog" onclick={() => (picking = index)}>
      <span>{wording(menu, [one])}</span><Caret aria-hidden="true" />
    </button>
    {#if one !== word}
      <div class="amount">
        <NumberInput
          bare
          label="Amount of effect {index + 1}{of}"
          bind:value={() => amount, (typed) => set(index, effectOf(menu, word, typed))}
        />
      </div>
    {/if}
    <button
      class="button round"
      aria-label="Remove effect {index + 1}{of}"
      {@attach guard(String(effects.length), false)}
      onclick={() => draft.undoably(`“${wording(menu, [one])}” is removed.`, () => set(index))}
    >
      <Close aria-hidden="true" />
    </button>
  </div>
  <FieldError path="{path}[{index}]" />
{/each}
<div class="effect adder" bind:this={adder}>
  <EffectMenu
    label="Find an effect{bonus ? ` for ${bonus.toLowerCase()}` : ''}"
    {faces}
    onpick={(...picked) => pick(effects.length, ...picked)}
  />
  <button
    class="button round"
    aria-haspopup="dialog"
    aria-label="Add an effect{bonus ? ` to ${bonus.toLowerCase()}` : ''}"
    onclick={() => (picking = effects.length)}
  >
    <List aria-hidden="true" />
  </button>
</div>

{#if picking !== null}
  {const index = $derived(picking)}
  {const [current] = $derived(splitEffect(effects[index] ?? ''))}
  <Dialog title="Choose an effect" onclose={() => (picking = null)}>
    <div class="whole" {@attach aboveKeyboard}>
      <EffectMenu label="Search the effects" {faces} whole {current} onpick={(...picked) => pick(index, ...picked)} />
    </div>
  </Dialog>
{/if}

<style>
  .effect,
  .menu {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .menu {
    flex: 1;
    min-width: 0;
    min-height: 46px;
    padding: 4px 9px;
    border: 1.5px solid #8d7d5e;
    border-radius: 12px;
    font-weight: 700;
    line-height: 1.15;
    text-align: left;
    background: #fff;
  }
  .menu span {
    flex: 1;
  }
  .menu > :global(svg) {
    flex: none;
    font-size: 0.8em;
  }
  .adder {
    align-items: flex-start;
  }
  /* The dialog keeps its height as the list shrinks, so that the search stays under the finger. */
  .whole {
    min-height: 100dvh;
  }
  .amount {
    flex: 0 0 3rem;
  }
</style>
