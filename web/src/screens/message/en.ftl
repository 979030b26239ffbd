message-paste = Paste the link that your friend sent
message-open = Open the game
message-old = That link is an old one. This is how the game stands now.
message-own = That is your own link. Send it to your friend.
