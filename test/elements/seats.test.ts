import { expect, fixture, html } from '@open-wc/testing';
import '../../src/ui/seats.ts';

async function show(element, name, timeLeft) {
  element.seats = [
    { side: 'black', name, discs: 2, active: true, timeLeft },
    { side: 'white', name: 'Bo', discs: 2, timeLeft: 60_000 },
  ];
  await element.updateComplete;
  return (selector) => [...element.shadowRoot.querySelectorAll(selector)];
}

describe('reversi-seats', () => {
  it('tells a screen reader once that time is low', async () => {
    const element = await fixture(html`<reversi-seats></reversi-seats>`);
    const said = [];
    for (const ms of [20_001, 20_000, 3000, 0])
      said.push((await show(element, 'Ann', ms))('[aria-live]')[0].textContent);
    const warning = 'Ann: 20 seconds or less left.';
    expect(said).to.eql(['', warning, warning, '']);
  });

  it('keeps both clocks on one line beside a long name on a small phone', async () => {
    const element = await fixture(html`<reversi-seats style="width: 300px"></reversi-seats>`);
    const find = await show(element, 'Maximiliane Schulze', 10_800_000);
    const [first, second] = find('[role=timer]').map((clock) => clock.getBoundingClientRect());
    expect(first.top).to.equal(second.top);
    expect(first.right).to.be.at.most(find('.seat')[0].getBoundingClientRect().right);
  });
});
