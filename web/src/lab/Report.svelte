<!-- The lab's report, in a frame of its own where no script can run. -->
<script lang="ts">
  const { html }: { html: string } = $props();

  // The frame inherits our ban on inline styles, so the report's are taken out and given to it as a sheet.
  const STYLE = /<style>(.*?)<\/style>/s;
  // Left alone, a link to one of its sections would load the editor's address in the frame.
  const srcdoc = $derived(html.replace(STYLE, '').replaceAll('<a href="#', '<a href="about:srcdoc#'));
  let styled = $state(false);

  function onload({ currentTarget }: Event): void {
    const frame = (currentTarget as HTMLIFrameElement).contentWindow as typeof window | null;
    if (!frame) return;
    const sheet = new frame.CSSStyleSheet();
    sheet.replaceSync(STYLE.exec(html)?.[1] ?? '');
    frame.document.adoptedStyleSheets = [sheet];
    styled = true;
  }
</script>

<iframe
  title="The lab’s report"
  class={{ styled }}
  sandbox="allow-same-origin allow-downloads allow-popups allow-popups-to-escape-sandbox"
  {srcdoc}
  {onload}
></iframe>

<style>
  /* It reaches the sheet's edges. */
  iframe {
    width: calc(100% + 2rem);
    height: calc(100dvh - 24px - 2.8rem - 76px);
    margin: 0 -1rem -1rem;
    border: 0;
    visibility: hidden;
  }
  .styled {
    visibility: visible;
  }
</style>
