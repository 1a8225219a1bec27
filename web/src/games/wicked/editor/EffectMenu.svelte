<!-- A search among the effects, in a card's own words. Enter takes one that is sure, and a guess needs a tap. -->
<script lang="ts">
  import type { EffectFace } from '../../../api/wire';
  import { say } from '../../../ui/toast.svelte';
  import { byGroup } from '../oz';
  import { effectOf, wording } from './edition';
  import { amountIn, isSurely, search } from './search';

  interface Props {
    label: string;
    faces: EffectFace[];
    /** Whether all of them are listed until something is typed. Otherwise it shows only the best few. */
    whole?: boolean;
    current?: string;
    /** With any amount that was typed, and for a card that no effect fits, its text. */
    onpick: (word: string, amount?: number, text?: string) => void;
  }
  const { label, faces, whole = false, current, onpick }: Props = $props();

  let query = $state('');
  let node: HTMLElement;
  const typed = $derived(query.trim());
  const amount = $derived(amountIn(typed));
  const found = $derived(search(faces, typed).slice(0, whole ? undefined : 3));
  const offered = $derived(typed ? [...new Set([...found, ...faces.filter(({ word }) => word === 'by-hand')])] : []);
  const sure = $derived(offered.slice(0, 1).find((face) => face.word === 'by-hand' || isSurely(face, typed)));

  $effect(() => {
    if (offered.length > 0 && !whole) node.scrollIntoView({ block: 'start' });
  });

  function pick(face: EffectFace): void {
    const isPrinted = face.word === 'by-hand' && !/^(by)?[ -]?(hand)?$/i.test(typed);
    onpick(face.word, amount, isPrinted ? typed : undefined);
    query = '';
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || !(offered[0] || whole)) return;
    event.preventDefault();
    if (sure) pick(sure);
    else if (offered[0]) say('Tap the effect that says the same as the card, or else “by hand”.');
  }
</script>

{#snippet option(face: EffectFace, marked: boolean)}
  <button aria-current={marked} onclick={() => pick(face)}>
    {amount === undefined ? face.text : wording(faces, [effectOf(faces, face.word, amount)])}
  </button>
{/snippet}

<div bind:this={node}>
  <input
    type="search"
    aria-label={label}
    placeholder="Type words from the card"
    maxlength="300"
    autocomplete="off"
    enterkeyhint="next"
    bind:value={query}
    {onkeydown}
  />
  {#each offered as face (face.word)}{@render option(face, face === sure)}{/each}
  {#each whole && !typed ? byGroup(faces) : [] as [group, members] (group)}
    <h3>{group}</h3>
    {#each members as face (face.word)}{@render option(face, face.word === current)}{/each}
  {/each}
</div>

<style>
  div {
    flex: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
  }
  input,
  button {
    min-height: 46px;
    padding: 4px 9px;
    border: 1.5px solid #8d7d5e;
    border-radius: 12px;
    font-weight: 700;
    line-height: 1.15;
    text-align: left;
    background: #fff;
  }
  input {
    border-style: dashed;
    outline-offset: -2px;
    appearance: none;
  }
  ::placeholder {
    font-weight: 500;
    color: #6d6a60;
  }
  [aria-current='true'] {
    border: 3px solid var(--heading);
  }
  h3 {
    margin-top: 0.6rem;
    font-size: 1.15rem;
    color: var(--heading);
  }
</style>
