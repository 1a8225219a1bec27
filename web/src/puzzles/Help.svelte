<!-- What a puzzle is about, which is free; a nudge; and after that the answer, with its reason. -->
<script lang="ts">
  import type { PuzzleHelp } from '../api/wire';
  import { linesIn } from '../speech/lines';
  import ReadAloud from '../speech/ReadAloud.svelte';
  import { markOf } from '../storage/puzzles';
  import Dialog from '../ui/Dialog.svelte';
  import { guard } from '../ui/guard';
  import { openDialogs } from '../ui/modal.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import type { PuzzleTable } from './puzzle.svelte';

  interface Props {
    table: PuzzleTable<unknown, unknown>;
    isIntroduction: boolean;
    onclose: () => void;
  }
  const { table, isIntroduction, onclose }: Props = $props();
  const { ideas, rules, reading } = $derived(table.game.puzzles);
  const idea = $derived(ideas[table.puzzle.idea]);
  const mark = $derived(markOf(table.puzzle.id, table.solver));

  let answer = $state.raw<PuzzleHelp | null>(null);
  const andClose = (work: () => Promise<void>) => () => attempt(() => work().then(onclose));

  function read(spot: string): void {
    onclose();
    table.inspector.open(spot);
  }

  async function nudge(): Promise<void> {
    if (table.isOver) await table.restart();
    await table.nudge();
  }
</script>

{#snippet button(label: string, onclick: () => void, primary = false)}
  <button class={['button', { primary }]} {@attach guard(label, false)} {onclick}>{label}</button>
{/snippet}

<Dialog title={answer ? t.puzzle_answer() : (idea?.title ?? '')} {onclose}>
  {#if answer}
    <ol data-answer>
      {#each answer.steps as { text, gain }, index (index)}
        <li>
          {text}{#if gain > 0}<b> +{gain}</b>{/if}
        </li>
      {/each}
    </ol>
    <p>{idea?.about} {answer.trap}</p>
    {@render button(
      t.puzzle_guide_me(),
      andClose(() => table.restart(true)),
      true,
    )}
  {:else}
    <img src={idea?.picture} alt="" />
    <p><b>{idea?.about}</b></p>
    <p>{rules}</p>
    {#if isIntroduction}
      {@render button(t.puzzle_begin(), onclose, true)}
    {:else}
      {#if table.undoBy !== undefined}
        {@render button(
          t.puzzle_start_again(),
          andClose(() => table.restart()),
        )}
      {/if}
      {#if reading}{@render button(String(reading.label), () => read(reading.spot))}{/if}
      {@render button(t.puzzle_nudge(), andClose(nudge))}
      {#if mark}
        {@render button(t.puzzle_show_answer(), () => attempt(async () => void (answer = await table.answer())))}
      {:else}
        <p class="note">{t.puzzle_help_is_marked()}</p>
      {/if}
    {/if}
  {/if}
  <ReadAloud lines={() => linesIn(openDialogs().at(-1))} about={String(answer !== null)} open place="dialog" />
</Dialog>

<style>
  img {
    width: 100%;
    height: min(7rem, 18dvh);
    border-radius: 12px;
    object-fit: cover;
  }
  ol {
    display: grid;
    gap: 0.4em;
    padding-inline-start: 1.4em;
    list-style: decimal;
  }
  li b {
    margin-inline-start: 0.3em;
    color: #0c5c36;
  }
  .note {
    text-align: center;
    color: var(--faded);
  }
</style>
