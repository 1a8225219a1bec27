<!-- The lab's report, in a frame of its own where no script can run. -->
<script lang="ts">
  import frameSheet from './report-frame.css?url';

  const { html }: { html: string } = $props();

  const STYLE = /<style>(.*?)<\/style>/s;
  const srcdoc = $derived(
    html
      .replace(STYLE, `<link rel="stylesheet" href="${frameSheet}">`)
      // Left alone, a link to one of its sections would load the editor's address in the frame.
      .replaceAll('<a href="#', '<a href="about:srcdoc#'),
  );

  function onload({ currentTarget }: Event): void {
    const sheet = (currentTarget as HTMLIFrameElement).contentDocument?.styleSheets[0];
    const rules = `@media all { html { visibility: visible } ${STYLE.exec(html)?.[1] ?? ''} }`;
    sheet?.insertRule(rules, sheet.cssRules.length);
  }
</script>

<iframe
  title="The lab’s report"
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
  }
</style>
