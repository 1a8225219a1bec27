<!-- A picture beside a heading and a few lines, for a closer look at something. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fit } from '../ui/fit';
  import type { Words } from '../words/message';

  interface Props {
    title: Words;
    /** What sort of thing it is. */
    kind?: Words;
    picture: Snippet;
    children: Snippet;
  }
  const { title, kind, picture, children }: Props = $props();
</script>

<div class="closeup">
  <div class="picture">{@render picture()}</div>
  <div class="words">
    <h2 {@attach fit(title)}>{title}</h2>
    {#if kind}<p class="kind">{kind}</p>{/if}
    {@render children()}
  </div>
</div>

<style>
  .closeup {
    --size: 96px;
    display: flex;
    align-items: start;
    gap: 14px;
  }
  .picture {
    flex: none;
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    justify-items: start;
    min-width: 0;
    line-height: 1.25;
  }
  .words > :global(*) {
    max-width: 100%;
  }
  h2 {
    width: 100%;
    font-size: 1.4rem;
    color: var(--heading);
  }
  /* Room for the button that closes the dialog. A long word goes below it. */
  h2::before {
    content: '';
    float: right;
    width: 36px;
    height: 32px;
  }
  .kind {
    padding-right: 36px;
    font-weight: 900;
    color: var(--faded);
  }
</style>
