<!-- A list of effects, each picked from the engine's menu. -->
<script lang="ts">
  import Caret from '~icons/ph/caret-down-bold';
  import Plus from '~icons/ph/plus-bold';
  import Close from '~icons/ph/x-bold';
  import FieldError from '../../../editor-kit/FieldError.svelte';
  import NumberInput from '../../../editor-kit/NumberInput.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { guard } from '../../../ui/guard';
  import { byGroup } from '../oz';
  import { getWickedDraft, splitEffect, wording } from './edition';

  interface Props {
    effects: string[];
    path: string;
    /** The bonus that they make up, such as "Bonus 2"; none for a Wizard card. */
    bonus?: string;
  }
  let { effects = $bindable(), path, bonus }: Props = $props();

  const menu = getWickedDraft().catalog.pieces.effects;
  const groups = $derived(byGroup(menu.filter((face) => face.for_bonuses || !bonus)));
  const counted = (word: string): boolean => menu.some((face) => face.word === word && face.counted);
  const effect = (word: string, amount: number): string => (counted(word) ? `${word} ${amount}` : word);
  const of = $derived(bonus ? ` of ${bonus.toLowerCase()}` : '');

  /** The place in the list that an effect is being picked for: past the end, to add one. */
  let picking = $state<number | null>(null);

  function pick(index: number, word: string): void {
    effects[index] = effect(word, splitEffect(effects[index] ?? '')[1]);
    picking = null;
  }
</script>

{#each effects as one, index (index)}
  {const [word, amount] = $derived(splitEffect(one))}
  <div class="effect">
    <button class="menu" aria-haspopup="dialog" onclick={() => (picking = index)}>
      <span>{wording(menu, [one])}</span><Caret aria-hidden="true" />
    </button>
    {#if counted(word)}
      <div class="amount">
        <NumberInput
          bare
          label="Amount of effect {index + 1}{of}"
          bind:value={() => amount, (typed) => (effects[index] = effect(word, typed))}
        />
      </div>
    {/if}
    <button
      class="button round"
      aria-label="Remove effect {index + 1}{of}"
      {@attach guard(String(effects.length), false)}
      onclick={() => effects.splice(index, 1)}
    >
      <Close aria-hidden="true" />
    </button>
  </div>
  <FieldError path="{path}[{index}]" />
{/each}
<button
  class="menu add"
  aria-haspopup="dialog"
  aria-label="Add an effect{bonus ? ` to ${bonus.toLowerCase()}` : ''}"
  onclick={() => (picking = effects.length)}
>
  <Plus aria-hidden="true" /><span>Add an effect</span>
</button>

{#if picking !== null}
  {const index = $derived(picking)}
  {const [current] = $derived(splitEffect(effects[index] ?? ''))}
  <Dialog title="Choose an effect" onclose={() => (picking = null)}>
    {#each groups as [label, faces], group (group)}
      <section>
        <h3>{label}</h3>
        {#each faces as { word, text } (word)}
          <button class="menu" aria-current={word === current} onclick={() => pick(index, word)}>{text}</button>
        {/each}
      </section>
    {/each}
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
  [aria-current='true'] {
    border: 3px solid var(--heading);
  }
  .add {
    border-style: dashed;
    font-weight: 800;
    color: var(--heading);
    background: none;
  }
  section {
    display: grid;
    gap: 5px;
  }
  h3 {
    font-size: 1.15rem;
    color: var(--heading);
  }
  .amount {
    flex: 0 0 3rem;
  }
</style>
