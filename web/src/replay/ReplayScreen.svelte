<!-- A replay on screen: the board, with a scrubber where the prompt would be. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Announcer from '../table/Announcer.svelte';
  import { setTable } from '../table/model';
  import TableTop from '../table/TableTop.svelte';
  import Toolbar from '../table/Toolbar.svelte';
  import Theme from '../ui/Theme.svelte';
  import type { ReplayTable } from './replay.svelte';
  import ReviewDialog from './ReviewDialog.svelte';
  import Scrubber from './Scrubber.svelte';

  const { replay }: { replay: ReplayTable<unknown, unknown> } = $props();
  // svelte-ignore state_referenced_locally (the page makes a new component for each replay)
  setTable(replay);
</script>

<svelte:head><title>Replay · {replay.catalog.title}</title></svelte:head>
<Theme game={replay.catalog.game} />

{#snippet toolbar(middle: Snippet)}<Toolbar {middle} />{/snippet}
{#snippet prompt()}<Scrubber {replay} />{/snippet}

<TableTop {toolbar} {prompt} />
{#if replay.reviewing}<ReviewDialog {replay} />{/if}
<Announcer log={replay.log} prompt={replay.prompt.text} />
