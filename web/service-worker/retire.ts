/**
 * The service worker of a server that has no site. If it once had one, browsers would otherwise keep
 * that version for ever.
 */
export {};

declare const self: ServiceWorkerGlobalScope;

void self.registration.unregister();
