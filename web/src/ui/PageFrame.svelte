<!-- A page in a game's colours, with its heading and the way back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Back from '~icons/ph/arrow-left-bold';
  import type { Catalog } from '../api/wire';
  import { href } from '../router.svelte';
  import { t, type Words } from '../words/message';
  import Theme from './Theme.svelte';

  interface Props {
    catalog: Catalog<unknown>;
    heading: Words;
    /** Where the way back leads, if not to the front page. */
    back?: string;
    children: Snippet;
  }
  const { catalog, heading, back, children }: Props = $props();
</script>

<svelte:head><title>{heading} · {catalog.title}</title></svelte:head>
<Theme game={catalog.game} />

<div class="page">
  <header>
    <a class="button round" href={href(back ?? '/')} aria-label={back ? t.lobby_back() : t.front_back_to_games()}>
      <Back aria-hidden="true" />
    </a>
    <h1><small>{catalog.title}</small> {heading}</h1>
  </header>
  <main>{@render children()}</main>
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    max-width: 67.5rem;
    margin: auto;
    padding: 14px 12px 24px;
  }
  header {
    display: flex;
    align-items: center;
    gap: 14px;
  }
  h1 {
    font-size: clamp(1.7rem, 5vw, 2.4rem);
    color: var(--gold);
  }
  small {
    display: block;
    font:
      800 0.875rem Nunito,
      sans-serif;
    color: var(--muted);
  }
</style>
