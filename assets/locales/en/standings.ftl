command-standings = standings
    .about = See the club’s standings
    .game = game
    .game-about = Which game (blackjack)
standings-title = Standings
standings-empty = No tournament has finished yet. See `/events` for the next one.
standings-columns =
    Played
    Won
    Points
standings-line = { $rank }\. **{ $name }** · points: { $points } · won { $wins } of { $played }
