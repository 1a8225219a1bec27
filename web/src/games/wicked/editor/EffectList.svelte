<!-- A list of effects, each picked from the engine's menu. -->
<script lang="ts">
  import Caret from '~icons/ph/caret-down-bold';
  import Plus from '~icons/ph/plus-bold';
  import Close from '~icons/ph/x-bold';
  import FieldError from '../../../editor-kit/FieldError.svelte';
  import NumberInput from '../../../editor-kit/NumberInput.svelte';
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

  function add({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    effects.push(effect(currentTarget.value, 1));
    currentTarget.value = '';
  }
</script>

{#snippet options()}
  {#each groups as [label, faces] (label)}
    <optgroup {label}>
      {#each faces as { word, text } (word)}<option value={word}>{text}</option>{/each}
    </optgroup>
  {/each}
{/snippet}

<!-- A closed menu shows only one line, so each lies unseen over its sentence. -->
{#each effects as one, index (index)}
  {const [word, amount] = $derived(splitEffect(one))}
  <div class="effect">
    <div class="menu">
      <span aria-hidden="true">{wording(menu, [one])}</span><Caret aria-hidden="true" />
      <select
        aria-label="Effect {index + 1}{of}"
        value={word}
        onchange={({ currentTarget }) => (effects[index] = effect(currentTarget.value, amount))}
      >
        {@render options()}
      </select>
    </div>
    {#if counted(word)}
      <div class="amount">
        <NumberInput
          bare
          label="Amount of effect {index + 1}{of}"
          bind:value={() => amount, (typed) => (effects[index] = effect(word, typed))}
        />
      </div>
    {/if}
    <button class="button round" aria-label="Remove effect {index + 1}{of}" onclick={() => effects.splice(index, 1)}>
      <Close aria-hidden="true" />
    </button>
  </div>
  <FieldError path="{path}[{index}]" />
{/each}
<div class="menu add">
  <Plus aria-hidden="true" /><span aria-hidden="true">{effects.length > 0 ? 'And then…' : 'Choose an effect'}</span>
  <select aria-label="Add an effect{bonus ? ` to ${bonus.toLowerCase()}` : ''}" onchange={add}>
    <option value="" selected disabled>Choose an effect</option>
    {@render options()}
  </select>
</div>

<style>
  .effect,
  .menu {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .menu {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 46px;
    padding: 4px 9px;
    border: 1.5px solid #8d7d5e;
    border-radius: 12px;
    font-weight: 700;
    line-height: 1.15;
    background: #fff;
  }
  .menu span {
    flex: 1;
  }
  .menu > :global(svg) {
    flex: none;
    font-size: 0.8em;
  }
  .menu:has(:focus-visible) {
    outline: 3px solid #3d9bff;
  }
  .add {
    border-style: dashed;
    font-weight: 800;
    color: var(--heading);
    background: none;
  }
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    color: var(--ink);
    opacity: 0;
    cursor: pointer;
  }
  .amount {
    flex: 0 0 3rem;
  }
</style>
