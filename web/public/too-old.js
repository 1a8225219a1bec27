// Shows index.html's notice in a browser older than package.json's `browserslist`. It is written for any browser to read.
(function () {
  function has(property, value) {
    return Boolean(window.CSS && CSS.supports && CSS.supports(property, value));
  }
  // Each feature came with the oldest version that will do: Safari 15, Firefox 110, Chromium 87.
  var isSafari = /Apple/.test(navigator.vendor);
  var isFirefox = has('-moz-appearance', 'none');
  var willDo = isSafari ? has('aspect-ratio', '1') : isFirefox ? has('container-type', 'size') : has('inset', '0');
  if (willDo) return;
  var ours = document.querySelector('[data-too-old][lang^="' + (navigator.language || 'en').slice(0, 2) + '"]');
  (ours || document.querySelector('[data-too-old][lang="en"]')).removeAttribute('hidden');
})();
