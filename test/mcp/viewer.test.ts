import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../browser/launch.js';
import { sharedServer } from './fixtures.js';

const server = sharedServer('stdio');

// What a host allows an app by default: inline code, and no network or frames.
const POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">`;

const HOST = `<iframe sandbox="allow-scripts" style="width:720px;height:0;border:0"></iframe><script>
const frame = document.querySelector('iframe');
const send = (message) => frame.contentWindow.postMessage({ jsonrpc: '2.0', ...message }, '*');
addEventListener('message', async ({ data: { id, method, params } }) => {
  if (method === 'ui/initialize') send({ id, result: { protocolVersion: params.protocolVersion, hostContext: { theme: 'dark' } } });
  if (method === 'ui/notifications/initialized') send({ method: 'ui/notifications/tool-result', params: await toolResult() });
  if (method === 'ui/notifications/size-changed') frame.style.height = params.height + 'px';
  if (method === 'resources/read') send({ id, result: await readResource(params) });
});
</script>`;

test('the viewer turns into the lesson, from the result or from a resource, and shows a failure as text', async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const tool = (await server.client.listTools()).tools.find(({ name }) => name === 'make_lesson')!;
  const textAt = async (uri: string) =>
    ((await server.client.readResource({ uri })).contents[0] as { text: string }).text;
  const viewer = await textAt((tool._meta!.ui as { resourceUri: string }).resourceUri);

  async function host(result: object) {
    const page = await browser.newPage();
    await page.exposeFunction('toolResult', () => result);
    await page.exposeFunction('readResource', (params: { uri: string }) => server.client.readResource(params));
    await page.setContent(HOST);
    await page
      .locator('iframe')
      .evaluate((frame, html) => frame.setAttribute('srcdoc', html), viewer.replace('<head>', `<head>${POLICY}`));
    return { page, app: page.frameLocator('iframe') };
  }

  for (const result of [
    await server.call('make_lesson', { lesson: '002' }),
    { _meta: { 'stepwise/page': await textAt('stepwise://page/007') } },
  ]) {
    const { page, app } = await host(result);
    await app.getByRole('button', { name: 'Next' }).click();
    await expect.poll(() => app.getByRole('progressbar').getAttribute('aria-valuenow')).toBe('2');
    expect(await app.locator('figure svg *').count()).toBeGreaterThan(5);
    const { height } = (await page.locator('iframe').boundingBox())!;
    expect(height).toBeGreaterThan(500);
    expect(height).toBeLessThan(1200);
    const isDark = () => app.locator('html').evaluate((root) => root.classList.contains('dark'));
    expect(await isDark()).toBe(true);
    await page.evaluate("send({ method: 'ui/notifications/host-context-changed', params: { theme: 'light' } })");
    await expect.poll(isDark).toBe(false);
  }
  const { app } = await host(await server.call('make_lesson', { lesson: '<b>none' }));
  await expect.poll(() => app.getByRole('status').textContent(), { timeout: 30_000 }).toContain('called "<b>none"');
});
