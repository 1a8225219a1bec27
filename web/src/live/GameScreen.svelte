<!-- A live game on screen: the board, and whichever cutscene, cover or dialog lies over it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Announcer from '../table/Announcer.svelte';
  import { chime } from '../table/sound';
  import TableTop from '../table/TableTop.svelte';
  import Toolbar from '../table/Toolbar.svelte';
  import SeatList from './SeatList.svelte';
  import { openDialogs } from '../ui/modal.svelte';
  import SofaScale from '../ui/SofaScale.svelte';
  import { hush } from '../ui/toast.svelte';
  import Cover from './Cover.svelte';
  import { remember } from '../lobby/remember';
  import { t } from '../words/message';
  import ResultScreen from './ResultScreen.svelte';
  import TableSettings from './TableSettings.svelte';
  import TableNotices from './TableNotices.svelte';
  import type { LiveTable } from './live.svelte';
  import Narrator from './Narrator.svelte';
  import PromptBar from './PromptBar.svelte';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();
  const { animations, connection, controls, device, game } = $derived(table);

  let resultPutAway = $state(false);

  const offered = $derived(table.offered);
  $effect(() => void [offered, untrack(() => table.openControls())]);

  $effect(() => void [controls.state, untrack(() => table.saveDraft())]);

  // When a hand leaves a shared screen, so does whatever was being shown or said about it.
  $effect.pre(() => (device.uncovered === null ? undefined : () => (table.inspector.close(), hush())));

  // Whoever makes a move has caught up with what they missed.
  $effect(() => void (controls.state.tag === 'sending' && (animations.missedFrom = null)));

  // The bots wait while someone reads or makes up their mind, for as long as the table lets them.
  const reading = $derived(openDialogs().some((dialog) => !dialog.matches('[data-overlay]')));
  const busy = $derived(!table.caughtUp || reading || controls.cancellable);
  const holding = $derived(busy && !table.winners ? table.local.find((seat) => !table.seats[seat]?.bot) : undefined);
  $effect(() => {
    const seat = holding;
    if (seat === undefined || untrack(() => table.snapshot.pace === 0)) return;
    const hold = (): void => connection.signal({ signal: 'hold' }, seat);
    let held = false;
    const first = setTimeout(() => ((held = true), hold()), 120);
    const renew = setInterval(() => document.hidden || hold(), 5000);
    return () => {
      clearTimeout(first);
      clearInterval(renew);
      if (held) connection.signal({ signal: 'release' }, seat);
    };
  });

  const awaited = $derived(animations.shown !== null && (table.asked || table.cue !== undefined));
  const yourMove = $derived(table.caughtUp && awaited);
  const wanted = $derived(awaited ? table.toAct : null);
  $effect(() => {
    if (wanted !== null) untrack(chime);
  });

  const finished = $derived(table.caughtUp && table.winners !== null && table.local.length > 0);
  $effect(() => void (finished && untrack(() => remember(table, game.picture(table.log)))));

  const Cutscene = $derived(game.cutscenes[animations.cutscene?.events[0]?.kind ?? '']);
</script>

<svelte:head>
  <title>{yourMove ? t.table_tab_your_move({ game: table.catalog.title }) : table.catalog.title}</title>
</svelte:head>

{#snippet toolbar(middle: Snippet)}
  <Toolbar {middle}>
    {#snippet menu(onclose: () => void)}<TableSettings {table} /><SeatList {table} {onclose} />{/snippet}
  </Toolbar>
{/snippet}
{#snippet prompt()}
  <PromptBar {table} onresult={() => (resultPutAway = false)} />
{/snippet}

{#if table.sofa}<SofaScale />{/if}
{#if animations.shown}
  <TableTop {toolbar} {prompt} ontap={() => table.hurry()} />
  <Narrator {table} />
{/if}
<TableNotices {table} />
<Announcer log={table.log} prompt={table.caughtUp ? table.instruction : ''} />

{#if animations.cutscene && Cutscene}
  {#key animations.cutscene}<Cutscene {...animations.cutscene} link={connection} />{/key}
{:else if animations.shown && device.covered !== null}
  {#key device.covered}<Cover seat={device.covered} onuncover={() => device.uncover()} />{/key}
{:else if table.caughtUp && table.winners && !resultPutAway}
  <ResultScreen {table} onclose={() => (resultPutAway = true)} />
{/if}
