// Workers that go wrong once they have started.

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
  const answer = async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: wrapper + (await response.text()) });
  };
  await context.route(/worker\.js/, answer, { times });
  return () => context.unroute(/worker\.js/, answer);
}
