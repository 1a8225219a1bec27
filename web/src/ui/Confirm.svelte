<!-- The question before something that cannot be taken back. The safe answer comes first. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Words } from '../words/message';
  import Dialog from './Dialog.svelte';

  interface Props {
    question: Words;
    /** The words on the two buttons. */
    no: Words;
    yes: Words;
    onyes: () => void;
    /** Called whatever the answer. */
    onclose: () => void;
    /** What will happen. */
    children: Snippet;
  }
  const { question, no, yes, onyes, onclose, children }: Props = $props();
</script>

<Dialog title={question} {onclose}>
  <p>{@render children()}</p>
  <button class="button primary" onclick={onclose}>{no}</button>
  <button class="button" onclick={() => (onyes(), onclose())}>{yes}</button>
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
