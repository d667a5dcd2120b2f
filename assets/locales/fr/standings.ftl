command-standings = classement
    .about = Voir le classement du club
    .game = jeu
    .game-about = Quel jeu (blackjack)
    .period = période
    .period-about = Une saison, un concours ou depuis le début
standings-rank = Rang
standings-name = Nom
standings-file = classement.csv
standings-export = Exporter en CSV
standings-title = Classement
standings-empty = Aucun tournoi n’est encore terminé. Consultez `/events` pour le prochain.
standings-columns =
    Joués
    Gagnés
    Points
standings-line = { $rank }\. **{ $name }** · points : { $points } · victoires : { $wins } sur { $played }
