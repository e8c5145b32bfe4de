import { getProxyForUrl } from 'proxy-from-env';
import { ProxyAgent } from 'undici';

const isThisMachine = ({ hostname }: URL): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** The HTTP proxy that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` give an address. This machine never has one. */
export function proxyFor(url: URL): URL | undefined {
  const named = isThisMachine(url) ? '' : getProxyForUrl(url.href);
  // The library gives a bare `host:port` the scheme of the target, but other programs take it for plain HTTP.
  const isBare = named !== '' && !Object.values(process.env).includes(named);
  const address = isBare ? named.replace(/^https:/, 'http:') : named;
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
}

/** Tunnels HTTPS through the proxy. Plain HTTP is handed over whole by default: many refuse a tunnel to port 80. */
export const throughProxy = (proxy: URL, { alwaysTunnel = false } = {}): ProxyAgent =>
  new ProxyAgent({ uri: proxy.href, proxyTunnel: alwaysTunnel });
