<!-- A puzzle on the real table, with its goal above the prompt. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PuzzleEntry } from '../api/wire';
  import { href } from '../router.svelte';
  import { markOf } from '../storage/puzzles';
  import Announcer from '../table/Announcer.svelte';
  import { setTable } from '../table/model';
  import TableTop from '../table/TableTop.svelte';
  import Toolbar from '../table/Toolbar.svelte';
  import Confetti from '../ui/Confetti.svelte';
  import Theme from '../ui/Theme.svelte';
  import { t } from '../words/message';
  import Help from './Help.svelte';
  import type { PuzzleTable } from './puzzle.svelte';
  import PuzzleBar from './PuzzleBar.svelte';

  const { table, puzzles }: { table: PuzzleTable<unknown, unknown>; puzzles: PuzzleEntry[] } = $props();
  // svelte-ignore state_referenced_locally (the page makes a new component for each puzzle)
  setTable(table);
  $effect(() => () => (table.isShown = false));

  const { puzzle, catalog } = $derived(table);
  const number = $derived(puzzles.indexOf(puzzle) + 1);
  const path = $derived(`/puzzles/${catalog.game}`);
  /** A stretch's first puzzle begins with what the stretch is about. */
  const isFirst = $derived(puzzles[number - 2]?.idea !== puzzle.idea && table.log.length === 0);
  // svelte-ignore state_referenced_locally (only as it opens)
  let help = $state<'idea' | 'help' | null>(isFirst && !markOf(puzzle.id, table.solver) ? 'idea' : null);
</script>

<svelte:head><title>{t.puzzle_number({ number })} · {catalog.title}</title></svelte:head>
<Theme game={catalog.game} />

{#snippet toolbar(middle: Snippet)}
  <Toolbar {middle}>
    {#snippet menu()}<a class="button" href={href(path)}>{t.puzzle_all()}</a>{/snippet}
  </Toolbar>
{/snippet}
{#snippet prompt()}
  <PuzzleBar {table} {number} {path} isLast={number === puzzles.length} onhelp={() => (help = 'help')} />
{/snippet}

<TableTop {toolbar} {prompt} />
{#if table.isSolved && table.recent.length > 0}
  <div><Confetti colors={['#f2c14e', '#fff4dc', '#e8558f', '#5cf0b0']} /></div>
{/if}
{#if help}<Help {table} isIntroduction={help === 'idea'} onclose={() => (help = null)} />{/if}
<Announcer log={table.log} prompt={table.isOver ? '' : table.prompt.text} />

<style>
  div {
    position: fixed;
    inset: 0;
    pointer-events: none;
  }
</style>
