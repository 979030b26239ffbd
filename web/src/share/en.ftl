share-qr = The link as a QR code
share-copy = Copy
share-copied = Copied
share-copy-by-hand = The browser did not allow copying. The link is selected: copy it yourself.

share-network = Open to the local network
share-network-hint = Friends on the same Wi-Fi reach the games that you invite them to, and nothing else. It stays on until you turn it off.
share-network-none = This computer is on no network. Connect it to the same Wi-Fi as your friend.
share-only-here = Until you open it to the network, this link works only on this computer.
share-address = This computer’s address
share-address-hint = If the link does not open, try another address, and check that the firewall lets Dvaoka in.
