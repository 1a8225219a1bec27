<!-- One value of an edition: its name, its stand-in mark, its controls, and any fault in it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { getDraft } from './draft.svelte';
  import FieldError from './FieldError.svelte';
  import { valueAt } from './paths';
  import { locate, mark } from './stand-ins';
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

  const textNow = (): string => JSON.stringify(valueAt(draft.edition, path) ?? null);

  // Once a stand-in changes it is the owner's own. If it is changed back, by a slip say, it is a stand-in again.
  let before: { owner: unknown; text: string } | undefined;
  let standIn: string | undefined;
  $effect(() => {
    const last = before;
    const text = textNow();
    before = { owner: locate(draft.edition, path).owner, text };
    if (!last || last.owner !== before.owner) standIn = undefined;
    else if (last.text !== text) untrack(() => changed(last.text, text));
  });

  function changed(from: string, to: string): void {
    if (draft.standIns.includes(path)) {
      standIn = from;
      draft.confirm(path);
    } else if (to === standIn) {
      mark(draft.edition, path);
    }
  }

  /** While a box is typed in, to type or choose the value that was there is to enter it too. */
  function onentry({ type, target }: Event): void {
    if (!draft.walk.part || !(target instanceof HTMLInputElement) || target.type === 'search') return;
    const entered = type === 'click' ? target.type === 'radio' : target.value && !target.matches('[aria-invalid=true]');
    if (entered && textNow() === before?.text) draft.confirm(path);
  }

  const printed = $derived(draft.printed.includes(path));
</script>

<div
  class="field"
  role="group"
  aria-labelledby={id}
  data-field={path}
  data-stand-in={draft.standIns.includes(path) || undefined}
  data-optional={!printed || undefined}
  oninput={onentry}
  onclickcapture={onentry}
>
  <div class="head">
    <b {id}>{label}</b>
    {#if printed && !draft.walk.isAtFront}<StandInCheckbox {path} {label} />{/if}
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
  [data-stand-in] {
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
