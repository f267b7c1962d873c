// Drives the app from inside the page, for browsers that Playwright cannot start. These are strings, so that any
// driver can send them.

const PRELUDE = `
  const deep = (selector, root = document) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      ...(element.matches(selector) ? [element] : []),
      ...(element.shadowRoot ? deep(selector, element.shadowRoot) : []),
    ]);
  const button = (name) => deep('button').find((button) => (button.getAttribute('aria-label') ?? button.textContent.trim()) === name);
  const buttonWith = (text) => deep('button').find((button) => button.textContent.includes(text));
  const rows = () => deep('button.row').map((row) => row.innerText);
  const cells = () => deep('button.square').map((square) => square.getAttribute('aria-label').split(', ')[1]);
  const banner = () => deep('reversi-status-banner')[0]?.shadowRoot.querySelector('p')?.textContent ?? '';
  const until = async (find) => {
    for (const deadline = Date.now() + 120000; Date.now() < deadline; await new Promise((go) => setTimeout(go, 25))) {
      const found = await find();
      if (found) return found;
    }
    throw new Error('Waited in vain for ' + find + ' at: ' + banner());
  };
  const paragraph = async (pattern) => (await until(() => deep('p').find((p) => pattern.test(p.textContent)))).textContent;
  const chooseFile = (text) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([text], 'chosen'));
    Object.assign(deep('input[type=file]')[0], { files: chosen.files }).dispatchEvent(new Event('change'));
  };
  const answerTo = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const saved = async (moves) => {
    const database = await answerTo(indexedDB.open('reversi ' + location.pathname));
    const read = () => answerTo(database.transaction('state').objectStore('state').get('game'));
    await until(async () => (await read())?.value.moves.length === moves);
    database.close();
  };
  const turn = () => until(() => deep('button.square[aria-disabled=false]')[0] ?? button('Play again'));
  const exchange = async () => {
    const [square, before] = [await turn(), cells().join()];
    square.click();
    await until(() => cells().join() !== before);
    await turn();
  };
  const chooseLevel = async (name) => {
    (await until(() => button('New game'))).click();
    (await until(() => deep('label').find((label) => label.textContent.trim() === name))).click();
    await until(() => deep('b').some((heading) => heading.textContent === name));
    button('Start').click();
    await until(() => deep('small').some((detail) => detail.textContent === name));
  };
`;

/** An expression that runs `body` with the helpers above, and gives a promise of its result. */
export const inPage = (body) => `(async () => {${PRELUDE}${body}})()`;
