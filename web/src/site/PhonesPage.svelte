<!-- `/phones`: how a family gets what this site lacks: games over days, and with no relay a phone each. -->
<script lang="ts">
  import { href } from '../router.svelte';
  import StepsPage from '../ui/StepsPage.svelte';
  import { m, t } from '../words/message';
  import { RELAYS } from './relays';

  const download: string | undefined = import.meta.env.STORYTABLE_SITE_DOWNLOAD;
  const hasRelay = RELAYS.length > 0;
  const heading = hasRelay ? m.lobby_over_days() : m.site_phone_each();
</script>

<svelte:head><title>{t.lobby_page_title({ page: heading })}</title></svelte:head>

<StepsPage {heading}>
  <p>{hasRelay ? t.site_for_over_days() : t.site_for_phone_each()}</p>
  <ol>
    <li>
      {#if download}
        <a href={download}>{t.site_step_download()}</a>
      {:else}
        {t.site_step_get()}
      {/if}
    </li>
    <li>{t.site_step_start()}</li>
    <li>{t.site_step_invite()}</li>
    <li>{t.site_step_scan()}</li>
  </ol>
  <p>{t.site_far_away()}</p>
  {#snippet foot()}
    <a class="button primary large" href={href('/')}>{t.front_back_to_games()}</a>
    <footer>
      <a href="THIRD-PARTY-LICENSES.txt">{t.site_licences()}</a>
    </footer>
  {/snippet}
</StepsPage>

<style>
  ol {
    gap: 8px;
  }
  footer {
    display: grid;
    justify-items: center;
    font-size: 0.8125rem;
    color: var(--muted);
  }
  footer a {
    padding: 14px;
  }
</style>
