<!-- A replay on screen: the board, with a scrubber where the prompt would be. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { watchForRematch } from '../lobby/rematch';
  import { closeOnBack, keepPlace } from '../router.svelte';
  import { loadTable } from '../storage/tables';
  import Announcer from '../table/Announcer.svelte';
  import { setTable } from '../table/model';
  import TableTop from '../table/TableTop.svelte';
  import Toolbar from '../table/Toolbar.svelte';
  import Theme from '../ui/Theme.svelte';
  import { t } from '../words/message';
  import { placeOf } from './place';
  import RematchNotice from './RematchNotice.svelte';
  import type { ReplayTable } from './replay.svelte';
  import ReviewDialog from './ReviewDialog.svelte';
  import Scrubber from './Scrubber.svelte';
  import TryAgain from './TryAgain.svelte';

  const { replay }: { replay: ReplayTable<unknown, unknown> } = $props();
  // svelte-ignore state_referenced_locally (the page makes a new component for each replay)
  setTable(replay);

  $effect(() => keepPlace(placeOf(replay)));
  const trying = $derived(replay.trying);
  $effect(() => void [trying, untrack(() => ((replay.tried = null), replay.openControls()))]);
  // A move that the review put on the table is on top of it.
  const fromReview = $derived(replay.moment !== null && !replay.reviewing);
  $effect(() => (fromReview ? closeOnBack(() => (replay.reviewing = true)) : undefined));
  const isMember = $derived(loadTable(replay.id).tokens.length > 0);
  $effect(() => (isMember ? watchForRematch(replay.id, (id) => (replay.rematch = id)) : undefined));
</script>

<svelte:head><title>{t.replay_title()} · {replay.catalog.title}</title></svelte:head>
<Theme game={replay.catalog.game} />

{#snippet toolbar(middle: Snippet)}<Toolbar {middle} />{/snippet}
{#snippet prompt()}{#if replay.trying}<TryAgain {replay} />{:else}<Scrubber {replay} />{/if}{/snippet}

<TableTop {toolbar} {prompt} />
{#if replay.game.Exhibit && !replay.shownMoment}<replay.game.Exhibit events={replay.frame.events} />{/if}
{#if replay.reviewing}<ReviewDialog {replay} />{:else if !replay.shownMoment}<aside aria-label={t.replay_next_game()}>
    <RematchNotice rematch={replay.rematch} />
  </aside>{/if}
<Announcer log={replay.log} prompt={String(replay.prompt.text)} />

<style>
  aside {
    position: fixed;
    top: 52px;
    right: 6px;
    left: 6px;
    z-index: 35;
    max-width: 24rem;
    margin: auto;
  }
</style>
