/** Runs in the page, and notes each text that has plain letters or does not fit. */
export function installInspector() {
  // A day and month, weekdays, the languages’ own names, positions, squares, the board’s columns, files and their formats, links, and the word that Intl puts in a list.
  const NOT_WORDS =
    /(\w+day, )?\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\w* \d+|\b[AP]M\b|^[MTWFS]$|\b(PGN|GGF)\b|^(English|Deutsch|Español|Français|Português \(Brasil\))$|(?<=\d) and (?=[A-H]\d)|^and$|[-XO]{64} [XO]|http\S+|reversi-\S+|\b([a-h][1-8])+\b|^[A-H]$/gi;
  const found = (globalThis.found = {
    untranslated: new Set(),
    overflowing: new Set(),
    broken: new Set(),
    texts: new Set(),
  });
  /** Measuring is slow, and most of a screen stays as it was. */
  const measured = new WeakMap();
  globalThis.inspect = (place) => {
    const texts = [document.title];
    for (const element of globalThis.allElements('body *, :host *')) {
      const own = [...element.childNodes].flatMap((node) =>
        node instanceof Text && node.data.trim() ? [node.data.trim()] : [],
      );
      if (element.localName === 'noscript') continue;
      texts.push(
        ...own,
        ...['aria-label', 'aria-valuetext', 'title', 'placeholder'].flatMap((name) => element.getAttribute(name) ?? []),
      );
      if (own.length === 0 || element.closest('.unseen') || !element.checkVisibility()) continue;
      const { left, right, height } = element.getBoundingClientRect();
      const look = `${own} ${left} ${right} ${height}`;
      if (measured.get(element) === look) continue;
      measured.set(element, look);
      for (const node of element.childNodes) {
        for (const { 0: word, index } of node instanceof Text ? node.data.matchAll(/\p{Script=Latin}{4,}/gu) : []) {
          const range = new Range();
          range.setStart(node, index + 1);
          range.setEnd(node, index + word.length);
          if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.broken.add(word);
        }
      }
      const box = element.closest('button') ?? element;
      // A banner that is too tall scrolls, and says so with an arrow. It must still show two lines.
      const said = element.closest('.said');
      const isSqueezed = said && said.clientHeight < Math.min(said.scrollHeight - 1, 48);
      // The target of a button among words is larger than the button, so there the banner is measured.
      const { scrollWidth, clientWidth } = box.matches('.said p button') ? said : box;
      const isCut =
        scrollWidth > clientWidth + 1 ||
        (box.matches('button:not(.said p *), h1') && box.scrollHeight > box.clientHeight + 1);
      // The strip of moves scrolls sideways, so it is the strip that has to be on the screen.
      const { host } = element.getRootNode();
      const edges = host?.localName === 'reversi-move-strip' ? host.getBoundingClientRect() : { left, right };
      if (isSqueezed || (isCut && box instanceof HTMLElement) || edges.left < 0 || edges.right > innerWidth)
        found.overflowing.add(`${own}`);
    }
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth) found.overflowing.add(`The page, at ${place}`);
    for (const text of texts) {
      if (found.texts.has(text)) continue;
      found.texts.add(text);
      if (/[a-z]/i.test(text.replace(NOT_WORDS, ''))) found.untranslated.add(text);
    }
  };
}
