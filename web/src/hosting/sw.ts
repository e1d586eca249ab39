// The service worker. It is there only because a phone's browser shows notifications in no other way.

/** What a page asks to have shown. */
export interface TurnNotice {
  title: string;
  body: string;
  /** The game's address, which also tells one game's notification from another's. */
  tag: string;
}

// The project is checked against a page's types, which leave out a worker's.
declare const registration: ServiceWorkerRegistration;
declare const clients: {
  get(id: string): Promise<{ focus(): Promise<unknown> } | undefined>;
  openWindow(url: string): Promise<unknown>;
};
type Lasting = Event & { waitUntil(work: Promise<unknown>): void };

addEventListener("message", (event: Event) => {
  const message = event as Lasting & { data: TurnNotice; source: { id: string } };
  const { title, ...rest } = message.data;
  message.waitUntil(registration.showNotification(title, { ...rest, data: message.source.id }));
});

addEventListener("notificationclick", (event) => {
  const click = event as Lasting & { notification: Notification };
  const { data, tag } = click.notification;
  click.notification.close();
  click.waitUntil(clients.get(data).then((page) => (page ? page.focus() : clients.openWindow(tag))));
});
