// The installed app's icon counts the games that wait for this phone, as they stood when it was last open.

async function count() {
  const reply = await fetch(document.body.dataset.turnsUrl ?? "", { keepalive: true });
  if (reply.ok) await navigator.setAppBadge((await reply.json()).turns);
}

// With no connection or no permission, the badge stays as it is.
const update = () => count().catch(() => {});

document.addEventListener("visibilitychange", update);
update();
