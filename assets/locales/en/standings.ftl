command-standings = standings
    .about = See the club’s standings
    .game = game
    .game-about = Which game (blackjack)
    .period = period
    .period-about = A season, a contest or all time
standings-rank = Rank
standings-name = Name
standings-file = standings.csv
standings-export = Export as CSV
standings-title = Standings
standings-empty = No tournament has finished yet. See `/events` for the next one.
standings-columns =
    Played
    Won
    Points
standings-line = { $rank }\. **{ $name }** · points: { $points } · won { $wins } of { $played }
