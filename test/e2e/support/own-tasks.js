// Runs in a page before its scripts. A busy browser can hear from the server sooner than it runs a task that the page
// has set itself, and a page in the middle of its work would then seem idle.
{
  const pending = new Set();
  let posted = 0;

  globalThis.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      const { port1, port2 } = this;
      const post = port2.postMessage.bind(port2);
      port2.postMessage = (...message) => {
        const heard = new Promise((resolve) => port1.addEventListener("message", resolve, { once: true }));
        posted++;
        pending.add(heard);
        void heard.then(() => pending.delete(heard));
        post(...message);
      };
    }
  };

  /** Resolves to the number of messages that the page has posted to itself. */
  globalThis.ownTasksDone = async () => {
    // These two queue behind any import of a loaded module, and any timer without a delay.
    await import("data:text/javascript,");
    await new Promise((resolve) => setTimeout(resolve));
    while (pending.size > 0) await Promise.all(pending);
    return posted;
  };
}
