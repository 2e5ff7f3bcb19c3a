export { askSite } from '#core/sites.ts';
