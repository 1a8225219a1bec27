<!-- In a game over days, the button that tells someone that it is their turn. -->
<script lang="ts">
  import { api } from '../api/http';
  import type { LanStatus } from '../api/wire';
  import { sharedOrigin } from '../ui/reach';
  import { href } from '../router.svelte';
  import { guard } from '../ui/guard';
  import { share } from '../ui/share';
  import { t } from '../words/message';

  const { id, title, name }: { id: string; title: string; name: string } = $props();

  // Asked beforehand, since a share sheet opens only straight after a tap.
  const asking = api.reach().catch(() => null);

  /** A link that leads only to this computer would be worse than none. */
  function nudge(reach: LanStatus | null): void {
    const origin = sharedOrigin(reach);
    const link = origin ? ` ${origin}${href(`/t/${id}`)}` : '';
    void share(t.table_nudge_text({ game: title, name }) + link);
  }
</script>

{#await asking then reach}
  <button class="button" data-nudge {@attach guard(name, false)} onclick={() => nudge(reach)}>
    {t.table_nudge_button()}
  </button>
{/await}

<style>
  button {
    flex: none;
    max-width: 60%;
    padding-inline: 0.6em;
  }
</style>
