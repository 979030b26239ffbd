# Dvaoka on a phone alone: its storage, joining a server's data, and playing by message.

device-full = This was not saved: there is no room left on this device. Free some room, and try again. All that was saved before is still there.
device-network-too-large = This network is too large for a browser, which takes files of up to 16 MB. Larger ones need Dvaoka on a computer.
device-refused = This browser does not let Dvaoka keep anything. Allow this site to store data, or leave private mode, and reload the page.
device-newer = Dvaoka has been updated in another tab. Reload this page to go on; nothing is lost.
device-damaged = This cannot be opened, because its copy on this device is damaged.
device-needs-server = This needs a Dvaoka server, and there is none in reach.
device-internal = Something went wrong in Dvaoka. Reload the page; nothing that was saved is lost.

sync-unreadable = It is damaged, or from a newer Dvaoka.
sync-impossible-game = The rules do not allow this game’s moves or its result.
sync-between-friends = A game between friends is kept only by the server that refereed it.

message-unanswered = Your friend is next. Open their link when it comes.
message-not-a-link = There is no link to a game here. Copy the whole link from your friend’s message.
message-cut = The end of this link is missing. Copy all of it, or ask your friend to send it again.
message-altered = This link has been changed on the way, and cannot be read. Ask your friend to send it again.
message-newer = This link comes from a newer Dvaoka. Update the app, and open the link again.
message-parted = This link does not match your game: its earlier moves or its terms are different. Your game is unchanged. Send your friend your last link again.
message-unknown-moves = This link has moves of yours that were not made here. Your game is unchanged. If you did make them in another browser, delete the game here and open the link again.
