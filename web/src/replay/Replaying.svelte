<!-- A replay on screen: the board, with a scrubber where the prompt would be. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Announcer from '../table/Announcer.svelte';
  import { setStage } from '../table/stage';
  import Surface from '../table/Surface.svelte';
  import Toolbar from '../table/Toolbar.svelte';
  import Theme from '../ui/Theme.svelte';
  import type { ReplayTable } from './replay.svelte';
  import ReviewSheet from './ReviewSheet.svelte';
  import Scrubber from './Scrubber.svelte';

  const { replay }: { replay: ReplayTable<unknown, unknown> } = $props();
  // svelte-ignore state_referenced_locally (the page makes a new component for each replay)
  setStage(replay);
</script>

<svelte:head><title>Replay · {replay.catalog.title}</title></svelte:head>
<Theme game={replay.catalog.game} />

{#snippet toolbar(middle: Snippet)}<Toolbar {middle} />{/snippet}
{#snippet prompt()}<Scrubber {replay} />{/snippet}

<Surface {toolbar} {prompt} />
{#if replay.reviewing}<ReviewSheet {replay} />{/if}
<Announcer log={replay.log} prompt={replay.prompt.text} />
