<!-- A game's icon, the size of the text around it unless `--icon` says otherwise. -->
<script lang="ts">
  const { src }: { src: string } = $props();
</script>

<img {src} alt="" />

<style>
  img {
    flex: none;
    width: var(--icon, 1.25em);
    height: var(--icon, 1.25em);
    vertical-align: -0.27em;
  }
</style>
