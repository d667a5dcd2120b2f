command-help = aide
    .about = Découvrir ce que Sabot sait faire
command-rules = règles
    .about = Lire les règles du club
    .topic = sujet
    .topic-about = Quelles règles (blackjack)
help-line =
    { $command }
    -# { $about }
help-line-translated =
    { "**" }/{ $name }** · { $command }
    -# { $about }
help-front = Accueil
help-chapter = ## { $about }
help-everyone =
    ## Sabot
    J’anime les jeux de ce club. Inscrivez-vous depuis `/events`, ou jouez tout de suite avec `/blackjack practice` ou `/poker practice`. Les points n’ont aucune valeur monétaire.
help-organisers =
    ## Pour les organisateurs
    Fixez les dates. Je les annonce, je prends les inscriptions, je démarre à l’heure et je conserve les résultats.
    - **Un tournoi**, seul ou en série : `/event schedule`
    - **Une saison de poker** : `/league create`, puis `/league desk` à chaque soirée en salle
    - **Une échelle d’échecs** : `/arbiter import` et `/arbiter create`, puis `/arbiter round` à chaque ronde
    - **Un membre qui n’est pas sur Discord** : `/member add`
help-moderators =
    ## Pour les modérateurs
    Chaque dossier arrive dans le salon de l’équipe, sur une fiche à boutons. `/mod cases` liste ceux qui vous attendent.
help-admins =
    ## Pour les administrateurs
    Commencez par `/setup` : la commande affiche les réglages, et nomme chaque permission qui me manque.
