command-help = help
    .about = See what Sabot can do
command-rules = rules
    .about = Read the club’s rules
    .topic = topic
    .topic-about = Which rules (blackjack)
help-line = { $command } · { $about }
help-everyone =
    ## Sabot
    I run this club’s games. Join an event from `/events`, or play right now with `/blackjack practice`. Points have no money value.
help-organisers =
    ## For organisers
    Schedule an event and I do the rest: I announce it, open the room, start on time and keep the results.
help-moderators =
    ## For moderators
    A member who is banned from the server loses their seat to a stand-in.
help-admins =
    ## For admins
    Start with `/setup`: it shows the settings, and names any permission that I am missing.
