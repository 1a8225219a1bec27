<!-- What a tuning found, to apply with one tap and to take back with another. -->
<script lang="ts">
  import type { Edition } from '../api/edition';
  import type { Options } from '../api/http';
  import type { Draft } from '../editor-kit/draft.svelte';
  import { loadSetup, saveSetup } from '../storage/setups';
  import type { AnyGame } from '../table/game';
  import { guard } from '../ui/guard';

  interface Tuned {
    values: Record<string, number>;
    changes: string[];
    edition: Edition;
  }
  interface Props {
    game: AnyGame;
    draft: Draft;
    results: unknown;
    /** Called once the edition has been changed. */
    onchange: () => void;
  }
  const { game, draft, results, onchange }: Props = $props();
  const { values, changes, edition } = $derived(results as Tuned);
  const { catalog, editor } = $derived(draft);

  let undo = $state.raw<(() => void) | null>(null);

  function setEdition(to: Edition): void {
    draft.edition = JSON.parse(JSON.stringify(to)) as Edition;
    onchange();
  }

  /** The Wizard's start is chosen with the table, so it goes to the next set-up. */
  function setOptions(options: Options): void {
    saveSetup(catalog.game, { options, level: game.level?.(catalog, options) ?? '' });
  }

  function apply(): void {
    const [before, { options }] = [$state.snapshot(draft.edition), loadSetup(catalog.game)];
    undo = () => (editor.tuning.wins ? setOptions(options) : setEdition(before));
    if (editor.tuning.wins) setOptions(values);
    else setEdition(edition);
  }
</script>

<section data-answer>
  <p aria-live="polite">
    {#if editor.tuning.wins}
      <b>Start the Wizard on space {Object.values(values).join()}.</b>
      {undo ? 'Your next table will.' : ''}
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
