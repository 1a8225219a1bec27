<!-- Shown while a page is on its way. It fades in late, so that a quick load shows nothing. -->
<script lang="ts">
  import { t } from '../words/message';
</script>

<main><h1>{t.front_loading()}</h1></main>

<style>
  main {
    display: grid;
    place-items: center;
    height: 100dvh;
    animation: appear 0.4s 0.5s backwards;
  }
  h1 {
    font-size: 1.5rem;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
