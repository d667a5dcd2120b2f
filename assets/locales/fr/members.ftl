register-first = Votre inscription reste à faire. Rejoignez un événement ou lancez `/blackjack practice` pour choisir un pseudonyme.
register-title = Bienvenue au club
register-terms = En envoyant ce formulaire, vous acceptez le règlement du club, consultable avec /règles. Les points n’ont aucune valeur monétaire. Insultes, coaching, flood et publicité mènent au bannissement.
register-pseudonym = Pseudonyme
    .hint = Le seul nom affiché aux tables et aux classements.
register-again = Réessayer

pseudonym-length = Un pseudonyme compte de { $least } à { $most } caractères.
pseudonym-unreadable = Un pseudonyme doit contenir une lettre ou un chiffre, et aucun caractère invisible.
pseudonym-undrawable = La police de la table ne sait pas dessiner { $characters }. Choisissez un pseudonyme qui s’en passe.
pseudonym-taken = C’est trop proche de « { $name } », qui est déjà pris.

member-not-found = Le club n’a aucun membre nommé « { $typed } ». Choisissez dans la liste.
