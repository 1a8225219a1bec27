<!-- An edition as a link and a QR code. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import { t } from '../words/message';

  const { link, onclose, children }: { link?: string; onclose: () => void; children?: Snippet } = $props();
</script>

<Dialog title={t.edition_share()} {onclose}>
  {@render children?.()}
  {#if link}<div><ShareLink path="/box" fragment={link} label={t.edition_link()} /></div>{/if}
  <p>{t.edition_share_about()}</p>
</Dialog>

<style>
  /* A whole box makes a fine code, which a camera needs large. */
  div {
    --code: min(30rem, 50dvh);
  }
</style>
