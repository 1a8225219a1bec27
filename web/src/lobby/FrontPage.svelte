<!-- The front page: both games as boxes, and the games already begun. -->
<script lang="ts">
  import Film from '~icons/ph/film-strip-bold';
  import { BOXES } from '../games';
  import { go } from '../router.svelte';
  import { keepRecord } from '../storage/record';
  import FileButton from '../ui/FileButton.svelte';
  import Footer from '../ui/Footer.svelte';
  import { attempt } from '../ui/toast.svelte';
  import GameBox from './GameBox.svelte';
  import UnfinishedGames from './UnfinishedGames.svelte';

  const openRecord = (file: File): Promise<void> => attempt(() => keepRecord(file).then(() => go('/replay')));
</script>

<svelte:head><title>storytable</title></svelte:head>

<div class="front">
  <header>
    <h1><img src="{import.meta.env.BASE_URL}favicon.svg" alt="" />storytable</h1>
    <p>Pull up a chair. No account needed.</p>
  </header>
  <main>
    <UnfinishedGames />
    <div class="boxes">
      {#each BOXES as box (box.id)}<GameBox {box} />{/each}
    </div>
    <FileButton onfile={openRecord}><Film aria-hidden="true" />Replay a saved game</FileButton>
  </main>
  <footer><Footer /></footer>
</div>

<style>
  .front,
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(14px, 2.6dvh, 30px);
    justify-items: center;
  }
  .front {
    align-content: center;
    max-width: 1040px;
    min-height: 100dvh;
    margin: auto;
    padding: 14px 16px 22px;
  }
  main {
    width: 100%;
  }
  header {
    text-align: center;
  }
  h1 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    font-size: clamp(2.1rem, 5vw, 3rem);
    letter-spacing: -0.02em;
  }
  h1 img {
    width: 1.15em;
  }
  header p,
  footer {
    color: var(--muted);
  }
  .boxes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 290px), 1fr));
    gap: 30px clamp(24px, 5vw, 64px);
    width: 100%;
  }
</style>
