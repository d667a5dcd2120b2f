table-back = I’m back
table-leave = Leave
table-sit = Take a seat
table-record = Download the record
seat-away = Away
seat-gone = Left
seat-out = Out

table-computer-plays = { $name } is thinking…
table-waiting = Everyone is away. Play goes on without them { $until }.
table-status-finished = That was the last hand.
table-status-aborted = This table was stopped.
table-aborted = The table was stopped before the end, so it has no results.
table-seed = -# The deal’s seed: `{ $seed }`
table-record-help = Every card and move, with the seed. Anyone can check the deal with `sabot replay` and this file, { $file }.
record-not-ready = The record is available once play is over.

table-missed-present = { $players } You missed your turn. Miss the next one too, and a stand-in takes over.
table-missed-away = { $players } You missed two turns, so a stand-in plays until you are back.
table-missed-gone = { $players } You missed two turns, so a stand-in plays to the end.
table-deserted = { $players } The table is waiting for you. Play goes on { $until }.
table-leave-question = Leave the table? You cannot come back, and a stand-in will play your seat to the end.
table-left = You have left the table.

table-closed = This table is closed.
table-button-stale = The table has moved on since that button was drawn. Nothing was played.
table-not-your-turn = It is { $name }’s turn.
table-not-seated = You have no seat at this table.
table-you-left = You have left this table, and cannot come back.
table-you-are-away = A stand-in has your seat. Press “I’m back” first.
table-not-away = You are already playing.
table-already-seated = You already have a seat here.
table-no-free-seat = No computer player has a seat left to give.
amount-unreadable = “{ $typed }” is not an amount. Type a whole number, such as 500.

podium-winners =
    { $count ->
        [one] ## 🏆 { $names } wins
       *[other] ## 🏆 { $names } share first place
    }
podium-alt = The podium: { $title }. The places are listed below.

table-call = { $players } Take your seats: { $title }.

command-event-pause = pause
    .about = Pause play, with no clock running
    .table = table
    .table-about = Which table (all those of the event being played)
    .reason = reason
    .reason-about = Why, for the audit log
command-event-resume = resume
    .about = Resume paused play
    .table = table
    .table-about = Which table (all those of the event being played)
    .reason = reason
    .reason-about = Why, for the audit log
command-event-abort = abort
    .about = Stop a table for good, with no results
    .table = table
    .table-about = Which table (that of the event being played)
    .reason = reason
    .reason-about = Why, for the audit log
table-status-paused = ⏸️ Play is paused until an organiser resumes it.
table-interrupted = “{ $title }” in { $channel } was interrupted for over ten minutes, so it is paused. Resume it once the players are back, or stop it with `/event abort`.
table-resume = Resume
table-abort = Stop for good
table-abort-practice = Stop “{ $title }” in { $channel }?
table-abort-event = Stop “{ $title }” in { $channel }? That cancels its whole event, with no results.
table-abort-done = Play has been stopped.
table-pause-done =
    { $count ->
        [one] The table is paused. `/event resume` sets it going again.
       *[other] { $count } tables are paused. `/event resume` sets them going again.
    }
table-resume-done =
    { $count ->
        [one] The table is playing again, with a full clock.
       *[other] { $count } tables are playing again, with full clocks.
    }
table-paused = Play is paused.
table-not-paused = Play is not paused.
table-none = No table is being played.
table-which = Several games are being played. Pick a table from the list.
table-panel = My cards
table-panel-lapsed = This panel has stopped following the table.
