command-event = event
    .about = Run the club’s events
command-event-schedule = schedule
    .about = Schedule a tournament
    .game = game
    .game-about = What will be played
    .when = when
    .when-about = Such as “Sunday 7pm” or “in 10 minutes”, in the club’s time zone
    .bankroll = bankroll
    .bankroll-about = Each player’s starting points (10,000)
    .min_bet = min_bet
    .min_bet-about = The minimum bet, an even number (50)
    .max_bet = max_bet
    .max_bet-about = The maximum bet (2,500)
    .turn_time = turn_time
    .turn_time-about = Seconds for each decision (20)
command-event-start = start
    .about = Start an event now, with those who have joined
    .event = event
    .event-about = Which one (the next)
command-event-cancel = cancel
    .about = Cancel an event
    .event = event
    .event-about = Which one (the next)
command-events = events
    .about = See what is coming up, and join

when-examples =
    in 10 minutes
    tomorrow 8pm
    Sunday 7pm

event-scheduled =
    { $title }: scheduled for { $when } ({ $starts }), in { $channel }.
    -# Times are read in the zone { $timezone }, which `/setup` changes.
event-started = It has started, in { $channel }.
event-cancel = Cancel the event
event-cancel-question = Cancel “{ $title }” of { $when }? Those who joined will be told.
event-abort-question = “{ $title }” of { $when } is being played. Stop it, with no results?
event-cancelled = The event is cancelled.
event-unknown = There is no such event. Pick one from the list.
event-none = No event is waiting. Make one with `/event schedule`.
event-too-soon = Players need time to join. Try “in 5 minutes”: `/event start` can begin as soon as they are in.
event-not-upcoming = That event has already started, or was cancelled.
event-too-few = It takes { $least } players to start, and the room has { $count }. The room opens an hour before the scheduled time.
event-over = That event is already over.

event-heading =
    ## { $title }
    { $when }
event-status-announced = The room opens { $opens }, an hour before the start.
event-status-open = The room is open. Play starts { $starts }.
event-status-running = Play has started.
event-status-finished = This event is over.
event-status-cancelled = This event was cancelled.
event-status-unattended = This event was cancelled: fewer than two players joined.
event-seed-hash = -# The deal is sealed, and can be checked afterwards against this hash: `{ $hash }`
event-ping-last-call = { $players } “{ $title }” starts { $starts }.
event-ping-running = { $players } “{ $title }” is starting. Take your seats!
event-ping-cancelled = { $players } “{ $title }” is cancelled.
event-ping-unattended = { $players } “{ $title }” is cancelled, as nobody else joined.
event-report =
    ### Top three: { $title }
    { $when }
result-line =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] { $place }\.
    } **{ $name }** · { $score }

events-heading = ### Coming up
events-none = Nothing is scheduled yet. In the meantime, there is `/blackjack practice`.
events-entry =
    { "**" }{ $title }** · { $channel }
    { $when }
    { $status }

room-join = Join
room-withdraw = Withdraw
room-count = **Players: { $count } of { $seats }**
room-entrant = { $name } `{ $nonce }`
room-joined = You are in. I will ping you in { $channel } when it starts.
room-withdrawn = You have withdrawn from the event in { $channel }.
room-already-in = You have already joined.
room-not-in = You had not joined this event.
room-full = All { $seats } seats are taken.
room-not-open = The room opens on { $opens }.
room-closed = The room is closed: this event has started, or was cancelled.
