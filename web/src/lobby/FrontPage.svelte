<!-- The front page: both games as boxes, and the games already begun. -->
<script lang="ts">
  import Trophy from '~icons/ph/trophy-bold';
  import { BOXES } from '../games';
  import { href } from '../router.svelte';
  import { isAppleBrowser, isAppleIcon } from '../ui/apple';
  import LanguagePicker from '../ui/LanguagePicker.svelte';
  import { canInvite, slots } from '../ui/slots';
  import { t } from '../words/message';
  import GameBox from './GameBox.svelte';
  import UnfinishedGames from './UnfinishedGames.svelte';
</script>

<div class="front">
  <header>
    <!-- eslint-disable-next-line no-restricted-syntax -- our name -->
    <h1><img src="{import.meta.env.BASE_URL}favicon.svg" alt="" />storytable</h1>
    <a class="button" href={href('/past')}><Trophy aria-hidden="true" />{t.front_past_games()}</a>
    <LanguagePicker compact />
  </header>
  <main>
    {#if !canInvite()}<slots.NeedsServer />{/if}
    <UnfinishedGames />
    <div class="boxes">
      {#each BOXES as box (box.id)}<GameBox {box} />{/each}
    </div>
  </main>
  <footer>
    <p>
      <slots.OfflineCopy />
      {#if isAppleBrowser}<a href={href('/home-screen')}>{t.front_to_home_screen()}</a>{/if}
      {#if isAppleIcon}<a href={href('/home-screen')}>{t.front_from_browser()}</a>{/if}
    </p>
    <p>{t.front_unofficial()}</p>
  </footer>
</div>

<style>
  .front,
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(10px, 4dvh - 16px, 30px);
    justify-items: center;
  }
  .front {
    align-content: center;
    max-width: 1040px;
    min-height: 100dvh;
    margin: auto;
    padding: 8px 14px 22px;
  }
  main {
    width: 100%;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    flex-wrap: wrap;
    gap: 6px;
    width: 100%;
  }
  h1 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    margin-right: auto;
    font-size: clamp(1.5rem, 5vw, 3rem);
    letter-spacing: -0.02em;
  }
  h1 img {
    width: 1.15em;
  }
  /* Its words wrap before the row does. */
  header a {
    flex: 1 1 min-content;
    max-width: max-content;
    padding-inline: 0.6em;
  }
  @media (max-width: 399px) {
    header a > :global(svg) {
      display: none;
    }
  }
  footer {
    font-size: 0.8125rem;
    text-align: center;
    color: var(--muted);
  }
  footer a {
    display: block;
    padding: 13px;
  }
  .boxes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 290px), 1fr));
    gap: 14px clamp(24px, 5vw, 64px);
    width: 100%;
  }
</style>
