<!-- Dresses the whole page, dialogs included, in a game's colours. -->
<script lang="ts">
  const { game }: { game: string } = $props();

  $effect(() => {
    document.documentElement.dataset.theme = game;
    return () => delete document.documentElement.dataset.theme;
  });
</script>
