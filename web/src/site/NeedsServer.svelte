<!-- Says what this site cannot do, and where it can be done. -->
<script lang="ts">
  import { href } from '../router.svelte';
  import { t } from '../words/message';
  import { RELAYS } from './relays';

  const server: string | undefined = import.meta.env.STORYTABLE_SITE_SERVER;
  const hasRelay = RELAYS.length > 0;
</script>

<p data-needs-server>
  {hasRelay ? t.front_site_one_sitting() : t.front_site_one_device()}
  <a href={server || href('/phones')}>
    {server
      ? t.front_site_play_at({ host: new URL(server).host })
      : hasRelay
        ? t.front_site_get_server()
        : t.front_site_phone_each()}
  </a>
</p>

<style>
  p {
    font-size: 0.875rem;
    color: var(--muted);
  }
  a {
    display: inline-block;
    margin-block: -12px;
    padding-block: 12px;
  }
</style>
