<!-- A choice among the colours that we have paint for and those that the edition uses, or of a new one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import TextInput from '../../../editor-kit/TextInput.svelte';
  import { COLOURS, paint } from '../art';
  import Emblem from '../Emblem.svelte';
  import { getWickedDraft } from './edition';

  let { color = $bindable() }: { color?: string } = $props();
  const { characters, story } = getWickedDraft().edition;
  const name = $props.id();

  // As they stood when the card was opened, so that a colour being typed does not join them letter by letter.
  const known = untrack(() => [
    ...new Set([...COLOURS, ...[...characters, ...story].flatMap((one) => one.color ?? [])]),
  ]);
  let typing = $state(false);

  function choose(chosen: string | undefined, other = false): void {
    color = chosen;
    typing = other;
  }
</script>

<div>
  {#each known as one (one)}
    <label class={{ chosen: !typing && color === one }} style:background={paint(one)}>
      <input type="radio" {name} checked={!typing && color === one} onchange={() => choose(one)} />
      <i aria-hidden="true"><Emblem color={one} /></i><span>{one}</span>
    </label>
  {/each}
  <label class={{ chosen: !typing && !color }} style:background={paint(null)}>
    <input type="radio" {name} checked={!typing && !color} onchange={() => choose(undefined)} /><span>none</span>
  </label>
  <label class={['other', { chosen: typing }]}>
    <input type="radio" {name} checked={typing} onchange={() => choose(undefined, true)} /><span>other…</span>
  </label>
</div>
{#if typing}
  <TextInput
    label="The colour’s name"
    placeholder="purple"
    bind:value={() => untrack(() => color), (typed) => (color = typed?.trim().toLowerCase() || undefined)}
  />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.5rem, 1fr));
    gap: 7px;
    padding: 2px;
  }
  label {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    min-height: 44px;
    padding-inline: 3px;
    border-radius: 11px;
    font-size: 0.9rem;
    font-weight: 900;
    color: #fff;
  }
  .other {
    background: #55625b;
  }
  i {
    font-size: 0.875rem;
    font-style: normal;
  }
  span {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .chosen {
    box-shadow:
      0 0 0 2px var(--paper),
      0 0 0 5px var(--ink);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    border-radius: inherit;
    cursor: pointer;
  }
</style>
