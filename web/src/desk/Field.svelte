<!-- One value of an edition: its name, its stand-in mark, its controls, and any fault in it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fault from './Fault.svelte';
  import Mark from './Mark.svelte';
  import { confirm, unchecked, type Checklist } from './marks';

  interface Props {
    label: string;
    /** Where the engine reports its faults. */
    path: string;
    /** Present if it can be a stand-in. */
    mark?: [list: Checklist, key: string];
    /** The value as it stands. Once it changes it is the owner's own, and no stand-in. */
    value?: unknown;
    /** Whether the controls show the faults in its parts themselves. */
    parts?: boolean;
    note?: string;
    children: Snippet;
  }
  const { label, path, mark, value, parts = false, note, children }: Props = $props();
  const id = $props.id();

  const open = $derived(mark !== undefined && unchecked(mark[0]).includes(mark[1]));
  let before: { owner: unknown; text: string } | undefined;
  $effect(() => {
    const [last, now] = [before, { owner: mark?.[0].owner, text: JSON.stringify(value ?? null) }];
    before = now;
    if (mark && last && last.owner === now.owner && last.text !== now.text) confirm(mark[0], [mark[1]]);
  });
</script>

<div class={['field', { open }]} role="group" aria-labelledby={id} data-field={path}>
  <div class="head">
    <b {id}>{label}</b>
    {#if mark}<Mark list={mark[0]} key={mark[1]} {label} />{/if}
  </div>
  {@render children()}
  {#if note}<small>{note}</small>{/if}
  <Fault {path} deep={!parts} />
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
