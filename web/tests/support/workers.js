// Workers that go wrong, or keep the page waiting, once they have started.

/** What a worker does in place of a reply. */
const FAULTS = { fails: "post(null)", "falls silent": "" };

/**
 * From now on each new worker says that it is ready, gives so many `replies`, and then goes
 * wrong. Only the first few do so if `times` is given. Gives a function that ends this.
 */
export async function breakWorkers(context, { fault = "fails", replies = 0, times } = {}) {
  const wrapper = `{
    const post = self.postMessage.bind(self);
    let left = ${replies + 1};
    self.postMessage = (reply) => { if (left-- > 0) post(reply); else { ${FAULTS[fault]} } };
  }`;
  return wrapWorkers(context, wrapper, times);
}

/**
 * Sends the replies of each new worker through a gate, which is open at first. While it is shut,
 * work stays under way however quick the machine is.
 */
export async function gateWorkers(context) {
  let [opened, open] = [Promise.resolve(), () => {}];
  await context.route(/\/gate$/, (route) => opened.then(() => route.fulfill()));
  const wrapper = `{
    const post = self.postMessage.bind(self);
    let sent = Promise.resolve();
    self.postMessage = (ready) => {
      post(ready);
      self.postMessage = (reply) => (sent = sent.then(() => fetch("gate")).then(() => post(reply)));
    };
  }`;
  await wrapWorkers(context, wrapper);
  return { shut: () => void (opened = new Promise((resolve) => (open = resolve))), open: () => open() };
}

async function wrapWorkers(context, wrapper, times) {
  const answer = async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: wrapper + (await response.text()) });
  };
  await context.route(/worker\.js/, answer, { times });
  return () => context.unroute(/worker\.js/, answer);
}
