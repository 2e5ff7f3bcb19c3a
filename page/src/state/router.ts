import type { View } from '#core/types.ts';
import { observed } from '../shared/signals.ts';

type PlayRoute =
  { name: 'lobby'; id?: undefined } | { name: 'game' | 'arena'; id: string; invitation?: string };

/** The `id` is a packed PGN for `analysis`, an exercise on the relay for `learn`, and a section for `library`. */
type ViewRoute = { name: Exclude<View, 'play'>; id?: string };
export type Route = PlayRoute | ViewRoute;

/** Whether it names a view other than Play. */
export const isViewName = (name?: string): name is ViewRoute['name'] =>
  name === 'analysis' || name === 'learn' || name === 'library';

export const LOBBY: PlayRoute = { name: 'lobby' };

export function addressOf({ name, id }: Route): string {
  return name === 'lobby' ? '#/' : `#/${name}${id ? `/${id}` : ''}`;
}

function routeOf(hash: string): Route {
  const [, name, id = ''] = /^#\/(\w+)(?:\/(.*))?$/.exec(hash) ?? [];
  if (isViewName(name)) return { name, id };
  const [, ownId, invitation] = /^(\w+)(?:\/([\w-]+))?$/.exec(id) ?? [];
  return (name === 'game' || name === 'arena') && ownId ? { name, id: ownId, invitation } : LOBBY;
}

/** The only reader and writer of `location.hash`. */
class Router {
  /** The address that the page was loaded with. */
  readonly firstLink = routeOf(location.hash);
  /** The last address that came from outside: a load, a link or Back. Stores open what it names. */
  @observed link = this.firstLink;
  /** What the address says now. */
  @observed route = this.firstLink;
  /** What the Play view shows, or will show on return. Unset until the start has decided. */
  @observed play: PlayRoute | undefined;

  constructor() {
    addEventListener('hashchange', () => this.followAddress());
  }

  get view(): View {
    const { name } = this.route;
    return isViewName(name) ? name : 'play';
  }

  /** Takes the current address as a new link. */
  followAddress(): void {
    // A copy, so that following the same address again counts as a change.
    this.link = { ...routeOf(location.hash) };
    this.route = this.link;
  }

  show(view: View): void {
    if (view !== this.view) this.replace(view === 'play' ? (this.play ?? LOBBY) : { name: view });
  }

  /** Sets what the Play view shows, without switching to that view. */
  setPlay(route: PlayRoute, { isNewStep = false } = {}): void {
    this.play = route;
    if (this.view !== 'play') return;
    if (isNewStep && addressOf(route) !== addressOf(this.route)) this.visit(route);
    else this.replace(route);
  }

  /** A step that Back undoes. */
  visit(route: Route): void {
    history.pushState(null, '');
    this.replace(route);
  }

  replace(route: Route): void {
    history.replaceState(null, '', addressOf(route));
    this.route = route;
  }
}

export const router = new Router();
