command-standings = classement
    .about = Voir le classement du club
    .game = jeu
    .game-about = Quel jeu (blackjack)
standings-title = Classement
standings-empty = Aucun tournoi n’est encore terminé. Consultez `/events` pour le prochain.
standings-columns =
    Joués
    Gagnés
    Points
standings-line = { $rank }\. **{ $name }** · points : { $points } · victoires : { $wins } sur { $played }
