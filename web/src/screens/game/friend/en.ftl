## Inviting.

friend-name = Your name (optional)
friend-invite-title = Invite a friend
friend-invite-text = The first to accept takes the seat. Anyone else with the link can watch.
friend-invite-link = Invitation link
friend-not-begun = This game has not begun
friend-not-begun-text = It begins when the second player sits down.
friend-you-play =
    { $color ->
        [black] You play Black
        [blue] You play Blue
        [red] You play Red
       *[white] You play White
    }

## Being invited.

friend-invited =
    { $game ->
        [dots] You are invited to a game of Dots
       *[go] You are invited to a game of Go
    }
friend-invited-by =
    { $game ->
        [dots] { $name } invites you to a game of Dots
       *[go] { $name } invites you to a game of Go
    }
friend-own-invitation = This invitation was made on this device. Send the link to your friend: if you take the seat here, they can only watch.
friend-own-back = Back to my game
friend-join = Sit down and play
friend-just-watch = Just watch

## Other devices.

friend-links = Share
friend-link = Link
friend-links-for-watch = For watchers
friend-links-for-seat = My other device
friend-links-watch-hint = Anyone with this link can watch the game, but not play.
friend-links-seat-hint = Keep this link to yourself: whoever opens it takes over your seat.
friend-seat-title = Continue on this device
friend-seat-text = Your seat moves here, and the other device can then only watch.
friend-seat-take = Continue here
friend-seat-gone = Your seat has moved to another device. Here you can only watch.

## At the board.

friend-agree = Agree
friend-decline = Decline
friend-withdraw = Withdraw
friend-undo-asked = You have asked to take back your move.
friend-undo-request = Your opponent asks to take back their move.
friend-rematch = Offer a rematch
friend-rematch-offered =
    { $colors ->
        [same] You have offered a rematch with the same colors and handicap.
       *[swapped] You have offered a rematch with the colors swapped.
    }
friend-rematch-offer =
    { $colors ->
        [same] Your opponent offers a rematch with the same colors and handicap.
       *[swapped] Your opponent offers a rematch with the colors swapped.
    }
friend-rematch-declined = Your opponent has declined the rematch.
friend-left = Your opponent has deleted this game from their list, and will not be back.
friend-rematch-open = Open the rematch

friend-say = Say something
friend-phrase-hello = Hello!
friend-phrase-good-luck = Have a good game!
friend-phrase-nice-move = Nice move!
friend-phrase-oops = Oops!
friend-phrase-one-moment = One moment…
friend-phrase-good-game = Well played!
friend-phrase-thanks = Thank you!
friend-judge-within = If you do not agree within { $time }, the computer decides which stones are dead.
friend-judge-ask = Let the computer decide
