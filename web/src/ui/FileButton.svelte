<!-- A button that asks for a file. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { onfile, children }: { onfile: (file: File) => Promise<void>; children: Snippet } = $props();

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = input.files?.[0];
    if (file) await onfile(file);
    // So that a file that was refused can be chosen again, once it is mended.
    input.value = '';
  }
</script>

<label class="button">{@render children()}<input class="unseen" type="file" {onchange} /></label>

<style>
  label {
    cursor: pointer;
  }
  :global(.keyboard) label:focus-within {
    outline: 3px solid #fff;
  }
</style>
