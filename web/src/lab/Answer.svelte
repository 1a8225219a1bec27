<!-- What a tuning found, to apply with one tap and to take back with another. -->
<script lang="ts">
  import type { Edition } from '../api/edition';
  import type { Draft } from '../editor-kit/draft.svelte';
  import { loadSetup, saveSetup } from '../storage/setups';
  import { guard } from '../ui/guard';

  interface Tuned {
    values: Record<string, number>;
    changes: string[];
    edition: Edition;
  }
  interface Props {
    draft: Draft;
    results: unknown;
    /** Called once the edition has been changed. */
    onchange: () => void;
  }
  const { draft, results, onchange }: Props = $props();
  const { values, changes, edition } = $derived(results as Tuned);
  const { catalog, editor } = $derived(draft);

  let undo = $state.raw<(() => void) | null>(null);

  function setEdition(to: Edition): void {
    draft.edition = JSON.parse(JSON.stringify(to)) as Edition;
    onchange();
  }

  /** The Wizard's start is chosen with the table, so it goes to the next set-up, with the cards that it was found for. */
  function applyToSetup(): void {
    const before = loadSetup(catalog.game);
    undo = () => saveSetup(catalog.game, { options: before.options, edition: before.edition });
    // Play reads it from storage, where another tab may have deleted it.
    draft.store();
    saveSetup(catalog.game, { options: values, edition: draft.id });
  }

  function applyToEdition(): void {
    const before = $state.snapshot(draft.edition);
    undo = () => setEdition(before);
    setEdition(edition);
  }

  const apply = $derived(editor.tuning.wins ? applyToSetup : applyToEdition);
</script>

<section data-answer>
  <p aria-live="polite">
    {#if editor.tuning.wins}
      <b>Start the Wizard on space {Object.values(values).join()}.</b>
      {undo ? 'Your next table will, with these cards.' : ''}
    {:else}
      <b>{undo ? 'Changed' : changes.length > 0 ? 'Try these' : 'Nothing needs to change'}.</b>
      {changes.join('; ').replaceAll(': allowance ', '\u00a0').replaceAll(' → ', '\u00a0→\u00a0')}
    {/if}
  </p>
  {#if changes.length > 0}
    <button
      class={['button', { primary: !undo }]}
      {@attach guard(String(!undo), false)}
      onclick={undo ? () => (undo?.(), (undo = null)) : apply}
    >
      {undo ? 'Undo' : 'Apply'}
    </button>
  {/if}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    padding: 8px 10px 11px;
    border-radius: 12px;
    background: #7b45b026;
  }
  b {
    font-weight: 900;
  }
  button {
    flex: none;
  }
</style>
