<!-- One value of an edition: its name, its stand-in mark, its controls, and any fault in it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getDraft } from './draft.svelte';
  import FieldError from './FieldError.svelte';
  import { valueAt } from './paths';
  import { locate } from './stand-ins';
  import StandInCheckbox from './StandInCheckbox.svelte';

  interface Props {
    label: string;
    path: string;
    /** Whether the controls show the faults in its parts themselves. */
    parts?: boolean;
    note?: string;
    children: Snippet;
  }
  const { label, path, parts = false, note, children }: Props = $props();
  const id = $props.id();
  const draft = getDraft();

  // Once a value changes it is the owner's own, and no stand-in.
  let before: { owner: unknown; text: string } | undefined;
  $effect(() => {
    const now = { owner: locate(draft.edition, path).owner, text: JSON.stringify(valueAt(draft.edition, path)) };
    if (before?.owner === now.owner && before.text !== now.text) draft.confirm(path);
    before = now;
  });
</script>

<div class={['field', { open: draft.standIns.includes(path) }]} role="group" aria-labelledby={id} data-field={path}>
  <div class="head">
    <b {id}>{label}</b>
    {#if draft.printed.includes(path)}<StandInCheckbox {path} {label} />{/if}
  </div>
  {@render children()}
  {#if note}<small>{note}</small>{/if}
  <FieldError {path} deep={!parts} />
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    padding: 7px 8px 9px;
    border: 1.5px solid #0000001a;
    border-radius: 14px;
    background: #ffffff59;
    transition: background 0.3s;
  }
  .open {
    border: 1.5px dashed #b47d10;
    background: #ffe9a866;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 2px;
    min-height: 26px;
  }
  b {
    font-weight: 900;
    line-height: 1.1;
  }
  small {
    font-size: 0.875rem;
    line-height: 1.2;
    color: var(--faded);
  }
</style>
