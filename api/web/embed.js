// For a publisher's page: <script src="https://SERVER/_/embed.js" data-archive="NAME" async></script>
// The question box lives in a frame, so that neither page can read or restyle the other.

(() => {
  const script = document.currentScript;
  const { archive = "default", question, answer, theme } = script.dataset;
  const address = new URL(`/${encodeURIComponent(archive)}/embed`, script.src);
  for (const [name, value] of Object.entries({ q: question, answer, theme })) {
    if (value) address.searchParams.set(name, value);
  }

  const frame = Object.assign(document.createElement("iframe"), { src: address, title: "Ask the archive" });
  Object.assign(frame.style, { display: "block", width: "100%", height: "20rem", border: "0" });
  addEventListener("message", ({ source, origin, data }) => {
    const isOurs = source === frame.contentWindow && origin === address.origin;
    if (isOurs && Number.isFinite(data?.saidwhenHeight)) frame.style.height = `${data.saidwhenHeight}px`;
  });
  script.after(frame);
})();
