register-first = You are not registered yet. Join an event or open `/blackjack practice` to pick a pseudonym.
register-title = Welcome to the club
register-terms = By sending this form you accept the club’s rules, which /rules shows. Points have no money value. Insults, coaching, flooding and advertising lead to a ban.
register-pseudonym = Pseudonym
    .hint = The only name shown at tables and in standings.
register-again = Try again

pseudonym-length = A pseudonym has { $least } to { $most } characters.
pseudonym-unreadable = A pseudonym needs a letter or a digit, and no invisible characters.
pseudonym-undrawable = The table’s font cannot draw { $characters }. Pick a pseudonym without that.
pseudonym-taken = That is too close to “{ $name }”, which is taken.

member-not-found = The club has no member called “{ $typed }”. Pick one from the list.
