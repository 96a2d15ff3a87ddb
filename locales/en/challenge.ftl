## A challenge

challenge = Challenge
challenge-with = Challenge with { $names }
challenge-pitch = Not free at the same time? Play the same cards and compare
challenge-about = Play a few deals against the bots, with no hints and no undo, and send a link. Your friend gets the same cards in the same seat.
challenge-deals = Deals
challenge-friend = Friend
challenge-from = { $name } challenges you!
challenge-from-friend = A friend challenges you!
challenge-terms = { $game }, { $count ->
        [one] one deal
       *[other] { $count } deals
    } with the same cards and the same seat. Bots: { $level }.
challenge-bots-changed = But an update has changed the bots, so your scores will not be compared.
challenge-finish = The challenge
challenge-won = You win the challenge!
challenge-drawn = It is a draw.
challenge-lost = { $name } wins the challenge.
challenge-alike = You both played it the same way.
challenge-fork = { $when } is where you parted. You: { $own }. { $name }: { $theirs }.
challenge-bot-fork = { $when }: a bot, { $bot }, was the first to differ. With you: { $own }. With { $name }: { $theirs }.
challenge-other-bots = The bots changed with an update, and you and { $name } have not had the same ones. So the scores are not compared: update the app, both of you, and start a new challenge.
challenge-not-compared = { $name }: other bots, so not compared
challenge-audited = Every move was replayed, and the bots confirm theirs.
challenge-audit-failed = The link has a bot make a move that it does not make here, so the result may not be fair.
challenge-send = Whoever opens your link plays the same cards. Open the link that they send back to compare.
challenge-send-back = Send your link back to show how you did, or on to somebody else.
challenge-message = { $game }: can you do better with the same cards?
challenge-again = A new challenge
rival-damaged = This challenge’s link has been changed or cut off. Ask for it again, and copy all of it.
rival-newer = This challenge comes from a newer version of the app. Reload the page to update it.
rival-illegal = The moves in this link are not a whole challenge played by the rules.
open-record = Open
