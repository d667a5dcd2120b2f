blinds-minutes = A level lasts from 1 to { $most } minutes.
blinds-level-count = A blind schedule has from 1 to { $most } levels.
blinds-amount = Level { $level }: the big blind must be an even number from 2 to { $most }, since the small blind is half of it.
blinds-not-rising = Level { $level }: the big blind must rise, but { $big } comes after { $before }.
blinds-unreadable = Level { $level }: I cannot read “{ $line }”. Write one level on each line, as 200 or 100/200.
blinds-not-half = Level { $level }: the small blind must be half the big blind.
command-poker = poker
    .about = Play poker, and follow the league
