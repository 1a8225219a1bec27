<!-- What Invite says where there is no server, and where it leads. -->
<script lang="ts">
  import { href } from '../router.svelte';
  import { NEEDS_A_SERVER } from '../ui/slots';

  const server: string | undefined = import.meta.env.STORYTABLE_SITE_SERVER;
</script>

<div data-needs-server>
  <p>{NEEDS_A_SERVER}</p>
  {#if server}
    <a class="button" href={server}>Play at {new URL(server).host}</a>
  {:else}
    <a class="button" href={href('/phones')}>How to set that up</a>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 8px;
  }
</style>
