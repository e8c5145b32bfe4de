import { Agent, type Dispatcher, type RequestInit, fetch as undiciFetch } from 'undici';
import { proxyFor, throughProxy } from '../support/proxy.js';

/** Our own deadline is the only one: a local model may think for longer than the client would wait by itself. */
const patient: Dispatcher.DispatcherComposeInterceptor = (dispatch) => (options, handler) =>
  dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);

/** A `fetch` for one request's use. It goes through the user's proxy, and follows no redirect to another address. */
export function connect(): { fetch: typeof fetch; close(): Promise<unknown> } {
  const agents: Dispatcher[] = [];
  const send = (address: string | URL, init: RequestInit) => {
    const proxy = proxyFor(new URL(address));
    const agent = proxy ? throughProxy(proxy) : new Agent();
    agents.push(agent);
    return undiciFetch(address, { ...init, redirect: 'manual', dispatcher: agent.compose(patient) });
  };
  return { fetch: send as unknown as typeof fetch, close: () => Promise.all(agents.map((agent) => agent.destroy())) };
}
