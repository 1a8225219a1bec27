<!-- A live game on screen: the board, and whichever scene, cover or sheet lies over it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Announcer from '../table/Announcer.svelte';
  import { chime } from '../table/sound';
  import Surface from '../table/Surface.svelte';
  import Toolbar from '../table/Toolbar.svelte';
  import Company from './Company.svelte';
  import Cover from './Cover.svelte';
  import Ending from './Ending.svelte';
  import Gossip from './Gossip.svelte';
  import type { LiveTable } from './live.svelte';
  import PromptBar from './PromptBar.svelte';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();
  const { director, controls, game } = $derived(table);

  let reading = $state(false);
  let resultPutAway = $state(false);

  const version = $derived(director.caughtUp ? table.snapshot.version : null);
  const actors = $derived(table.actors.join());
  $effect(() => {
    const [at, acting] = [version, actors];
    untrack(() => {
      if (at === null || acting === '') return controls.close();
      void controls.open(at, table.actors, table.asked || table.shared ? null : game.early?.(table.view));
    });
  });

  // The bots wait while someone reads or makes up their mind. A question asked in the open waits too:
  // were it to answer itself, everyone would know that there had been no choice.
  const busy = $derived(!director.caughtUp || reading || table.inspector.opened !== null || controls.cancellable);
  const holding = $derived(table.askedInTheOpen ?? (busy && !table.winners ? table.local[0] : undefined));
  $effect(() => {
    const seat = holding;
    if (seat === undefined || untrack(() => table.instant)) return;
    const hold = (): void => table.signal({ signal: 'hold' }, seat);
    let held = false;
    const first = setTimeout(() => ((held = true), hold()), 120);
    const renew = setInterval(() => document.hidden || hold(), 5000);
    return () => {
      clearTimeout(first);
      clearInterval(renew);
      if (held) table.signal({ signal: 'release' }, seat);
    };
  });

  const yourMove = $derived(director.caughtUp && table.asked);
  const wanted = $derived(director.shown && table.asked ? table.toAct : null);
  $effect(() => {
    if (wanted !== null) untrack(chime);
  });

  const SetPiece = $derived(game.setPieces[director.scene?.events[0]?.kind ?? '']);
</script>

<svelte:head><title>{yourMove ? '● Your move · ' : ''}{table.catalog.title}</title></svelte:head>

{#snippet toolbar(middle: Snippet)}
  <Toolbar {middle} undoable={table.local.length > 0} onread={(open) => (reading = open)}>
    {#snippet menu()}<Company {table} />{/snippet}
  </Toolbar>
{/snippet}
{#snippet prompt()}
  <PromptBar {table} onresult={() => (resultPutAway = false)} />
{/snippet}

{#if director.shown}
  <Surface {toolbar} {prompt} ontap={() => table.hurry()} />
{/if}
<Gossip {table} />
<Announcer log={table.log} prompt={director.caughtUp ? table.instruction : ''} />

{#if director.scene && SetPiece}
  {#key director.scene}<SetPiece {...director.scene} />{/key}
{:else if director.shown && table.covered !== null}
  {#key table.covered}<Cover seat={table.covered} onuncover={() => (table.holder = table.covered)} />{/key}
{:else if director.caughtUp && table.winners && !resultPutAway}
  <Ending {table} onclose={() => (resultPutAway = true)} />
{/if}
