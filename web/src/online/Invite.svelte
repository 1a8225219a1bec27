<!-- A link to a table, once other devices can reach it. -->
<script lang="ts">
  import { href } from '../router.svelte';
  import { loadTable } from '../storage/tables';
  import ShareLink from '../ui/ShareLink.svelte';
  import { slots } from '../ui/slots';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';

  /** With a token, the link takes that seat to whoever opens it. */
  const { id, token, label }: { id: string; token?: string; label: string } = $props();
  const { relay } = slots;

  let invitation = $state('');
  $effect(() => void (relay && attempt(async () => (invitation = await relay.invite(id)))));
</script>

{#if relay?.isDown(invitation)}
  <div data-no-relay>
    <p class="alert" role="alert">{t.invite_no_relay()}</p>
    <a class="button" href={href(`/new/${loadTable(id).game}`)}>{t.invite_one_device()}</a>
  </div>
{:else if invitation || !relay}
  <ShareLink path="/t/{id}" fragment={[token, invitation].filter(Boolean).join()} {label} isInvitation />
{/if}

<style>
  div {
    display: grid;
    gap: 0.6rem;
    justify-items: center;
    text-align: center;
  }
</style>
