<!-- A puzzle's goal, and under it the question at hand or how the attempt ended. -->
<script lang="ts">
  import Bulb from '~icons/ph/lightbulb-fill';
  import Star from '~icons/ph/star-fill';
  import Warning from '~icons/ph/warning-fill';
  import MoveButtons from '../live/MoveButtons.svelte';
  import { go } from '../router.svelte';
  import { buttonLines, linesIn } from '../speech/lines';
  import ReadAloud from '../speech/ReadAloud.svelte';
  import { markOf } from '../storage/puzzles';
  import { fit } from '../ui/fit';
  import { guard } from '../ui/guard';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import type { PuzzleTable } from './puzzle.svelte';

  interface Props {
    table: PuzzleTable<unknown, unknown>;
    number: number;
    /** The page with all the puzzles. */
    path: string;
    isLast: boolean;
    onhelp: () => void;
  }
  const { table, number, path, isLast, onhelp }: Props = $props();
  const { controls, game, puzzle, gained } = $derived(table);

  const goal = $derived(game.puzzles.goal({ goal: puzzle.goal }));
  const warning = $derived(controls.pending?.forecast.warning);
  const chosen = $derived(controls.selected?.spot ?? controls.picks.find(({ spot }) => spot.startsWith('hand:'))?.spot);
  const isLost = $derived(table.help?.next === null && !controls.selected);
  const isAlone = $derived(table.isSolved && markOf(puzzle.id, table.solver) === 'solved');
  const text = $derived.by(() => {
    if (table.isSolved) return isAlone ? t.puzzle_solved() : t.puzzle_solved_with_help();
    if (table.isOver && table.prompt.kind !== 'over') return t.puzzle_missed({ gained, goal: puzzle.goal });
    return isLost ? t.puzzle_out_of_reach() : String(table.prompt.text);
  });

  let bar = $state<HTMLElement>();
  const lines = () => [...linesIn(bar), ...buttonLines([...(bar?.querySelectorAll('.buttons button') ?? [])])];
</script>

{#snippet button(label: string, onclick: () => void, primary = false)}
  <button class={['button', { primary }]} {@attach guard(label, false)} {onclick}>{label}</button>
{/snippet}

<section bind:this={bar} class="paper" aria-label={t.table_prompt_label()}>
  <p class="goal" data-goal={puzzle.goal}>
    <span class="number" aria-hidden="true">{number}</span>
    <b {@attach fit(goal)}>{goal}</b>
    <span class="count" data-gained={gained}>{t.table_picked_of({ picked: gained, most: puzzle.goal })}</span>
  </p>
  <div class="line">
    {#if warning}
      <Warning aria-hidden="true" />
      <p role="alert">{warning}</p>
    {:else if chosen}
      <p class="detail"><game.Detail spot={chosen} /></p>
    {:else}
      {#if !table.isSolved}
        <button class="button round" aria-label={t.puzzle_help()} {@attach guard('', false)} onclick={onhelp}>
          <Bulb aria-hidden="true" />
        </button>
      {/if}
      <p
        role={table.isOver || isLost ? 'alert' : undefined}
        data-prompt={table.isOver ? undefined : table.prompt.kind}
        data-solved={table.isOver ? table.isSolved : undefined}
      >
        {#if isAlone}<Star aria-hidden="true" />{/if}{text}
      </p>
    {/if}
    <ReadAloud place="line" {lines} about="{chosen} {text}" open={!chosen} />
  </div>
  {#if table.isSolved}
    <div class="buttons">
      {@render button(t.puzzle_all(), () => go(path), isLast)}
      {#if !isLast}{@render button(t.puzzle_next(), () => go(`${path}/${number + 1}`, true), true)}{/if}
    </div>
  {:else if table.isOver || (isLost && !controls.cancellable)}
    <div class="buttons">
      {@render button(t.table_undo_button(), () => attempt(() => table.undo()))}
      {@render button(t.puzzle_start_again(), () => attempt(() => table.restart()), true)}
    </div>
  {:else if controls.buttons.length > 0 || controls.cancellable}
    <MoveButtons />
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: auto 1fr;
    gap: 3px;
    min-height: 128px;
    padding: 0 6px 5px;
    line-height: 1.12;
    overflow-wrap: anywhere;
  }
  .goal,
  .line,
  .buttons {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
  }
  .goal {
    margin-inline: -6px;
    padding: 2px 8px;
    border-radius: 13px 13px 0 0;
    color: #fff;
    background: var(--heading);
  }
  b {
    flex: 1;
    min-width: 0;
    overflow: hidden;
    text-align: center;
    white-space: nowrap;
  }
  .number,
  .count {
    flex: none;
    font-weight: 900;
    color: var(--glow);
  }
  .line p {
    flex: 1;
    min-width: 0;
    font-weight: 800;
    text-align: center;
  }
  .line .detail {
    font-weight: 600;
  }
  .line > :global(svg) {
    flex: none;
    font-size: 24px;
    color: var(--danger);
  }
  .round {
    flex: none;
    color: #17487d;
    background: #dceeff;
  }
  [data-solved='true'] {
    font-size: 1.25rem;
    color: #0c5c36;
  }
  p > :global(svg) {
    display: inline;
    margin-inline-end: 0.3em;
    vertical-align: -0.15em;
    color: #b47d10;
  }
  .buttons .button {
    padding-inline: 0.7em;
  }
</style>
