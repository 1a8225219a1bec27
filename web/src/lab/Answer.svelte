<!-- What a tuning found, to apply with one tap and to take back with another. -->
<script lang="ts">
  import type { Edition } from '../api/edition';
  import type { Options } from '../api/http';
  import type { Draft } from '../editor-kit/draft.svelte';
  import { loadSetup, saveSetup } from '../storage/setups';
  import { guard } from '../ui/guard';
  import type { Replaced } from './replaced';

  interface Tuned {
    values: Record<string, number>;
    changes: string[];
    verdict: string;
    edition: Edition;
    options: Options;
  }
  interface Props {
    draft: Draft;
    results: unknown;
    replaced: Replaced | undefined;
    /** Called after Apply with what it replaced, and after Undo with nothing. */
    onchange: (replaced?: Replaced) => void;
  }
  const { draft, results, replaced, onchange }: Props = $props();
  const { values, changes, verdict, edition, options } = $derived(results as Tuned);
  const { catalog, editor } = $derived(draft);

  /** A table that has been set up since may have put the Wizard elsewhere, and then there is nothing to undo. */
  const isApplied = $derived(
    replaced?.setup
      ? Object.entries(values).every(([key, value]) => loadSetup(catalog.game).options[key] === value)
      : replaced !== undefined,
  );

  /** The next table's options as they are by now, but for those that were tuned. */
  const withValuesOf = (source: Options): Options => ({
    ...Object.fromEntries(Object.entries(loadSetup(catalog.game).options).filter(([key]) => !(key in values))),
    ...Object.fromEntries(Object.entries(source).filter(([key]) => key in values)),
  });

  /** The Wizard's start is chosen with the table, so it goes to the next set-up, with the cards that it was found for. */
  function applyToSetup(): void {
    const before = loadSetup(catalog.game);
    // Play reads it from storage, where another tab may have deleted it.
    draft.store();
    saveSetup(catalog.game, { options: withValuesOf(options), edition: draft.id });
    onchange({ setup: { options: before.options, edition: before.edition } });
  }

  function applyToEdition(): void {
    const before = JSON.stringify(draft.edition);
    draft.replace(edition);
    onchange({ edition: before });
  }

  const apply = $derived(editor.tuning.wins ? applyToSetup : applyToEdition);

  function undo(): void {
    if (replaced?.edition) draft.replace(JSON.parse(replaced.edition) as Edition);
    if (replaced?.setup) saveSetup(catalog.game, { ...replaced.setup, options: withValuesOf(replaced.setup.options) });
    onchange();
  }
</script>

<section data-answer>
  <p aria-live="polite">
    {#if editor.tuning.wins}
      <b>{changes.length > 0 ? 'Start' : 'Keep'} the Wizard on space {Object.values(values).join()}.</b>
      {isApplied ? 'Your next table will, with these cards.' : ''}
    {:else}
      <b>{isApplied ? 'Changed' : changes.length > 0 ? 'Try these' : 'Keep what you have'}.</b>
      {changes.join('; ').replaceAll(': allowance ', '\u00a0').replaceAll(' → ', '\u00a0→\u00a0')}
    {/if}
    <small>{verdict}</small>
  </p>
  {#if changes.length > 0}
    <button
      class={['button', { primary: !isApplied }]}
      {@attach guard(String(isApplied), false)}
      onclick={isApplied ? undo : apply}
    >
      {isApplied ? 'Undo' : 'Apply'}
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
  small {
    display: block;
    font-size: 0.9rem;
  }
  button {
    flex: none;
  }
</style>
