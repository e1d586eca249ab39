// The service worker. It is there only because a phone's browser shows notifications through nothing else.

// The project is checked against a page's types, which leave out a worker's.
declare const clients: {
  matchAll(options: { includeUncontrolled: true }): Promise<{ url: string; focus(): Promise<unknown> }[]>;
  openWindow(url: string): Promise<unknown>;
};
type Click = Event & { notification: Notification; waitUntil(work: Promise<unknown>): void };

async function goTo(address: string): Promise<void> {
  const open = (await clients.matchAll({ includeUncontrolled: true })).find(({ url }) => url === address);
  await (open ? open.focus() : clients.openWindow(address));
}

addEventListener("notificationclick", (event) => {
  const click = event as Click;
  click.notification.close();
  click.waitUntil(goTo(click.notification.data));
});

export {};
