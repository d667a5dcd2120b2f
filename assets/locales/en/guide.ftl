command-help = help
    .about = See what Sabot can do
command-rules = rules
    .about = Read the club’s rules
    .topic = topic
    .topic-about = Which rules (blackjack)
help-line =
    { $command }
    -# { $about }
help-line-translated =
    { "**" }/{ $name }** · { $command }
    -# { $about }
help-front = Basics
help-chapter = ## { $about }
help-everyone =
    ## Sabot
    I run this club’s games. Join one from `/events`, or play right now with `/blackjack practice` or `/poker practice`. Points have no money value.
help-organisers =
    ## For organisers
    Set the dates. I announce them, take sign-ups, start on time and keep the results.
    - **A tournament**, once or as a series: `/event schedule`
    - **A poker season**: `/league create`, then `/league desk` on each live night
    - **A chess ladder**: `/arbiter import` and `/arbiter create`, then `/arbiter round` on each night
    - **Someone who is not on Discord**: `/member add`
help-moderators =
    ## For moderators
    Each case comes to the staff channel as a card with buttons. `/mod cases` lists those that await you.
help-admins =
    ## For admins
    Start with `/setup`: it shows the settings, and names any permission that I am missing.
