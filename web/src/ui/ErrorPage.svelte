<!-- A page that could not be shown, and why. -->
<script lang="ts">
  import { href } from '../router.svelte';
  import { m, type Words } from '../words/message';
  import LanguagePicker from './LanguagePicker.svelte';
  import { strand } from './stranded.svelte';

  interface Props {
    heading?: Words;
    message: Words;
    /** The label of the way to the front page. */
    back?: Words;
  }
  const { heading = m.front_error_heading(), message, back = m.front_back_to_games() }: Props = $props();

  $effect(strand);
</script>

<main>
  <img src="{import.meta.env.BASE_URL}favicon.svg" alt="" width="84" height="84" />
  <h1>{heading}</h1>
  <p role="alert">{message}</p>
  <a class="button primary large" href={href('/')}>{back}</a>
  <LanguagePicker />
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1rem;
    min-height: 100dvh;
    padding: 1.5rem;
    text-align: center;
  }
  p {
    max-width: 34rem;
    overflow-wrap: anywhere;
  }
</style>
