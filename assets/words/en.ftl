### All that Pithead's panel, menu and lessons say, in English. The period screens keep their own words.
### The format is Fluent: https://projectfluent.org
###
### In a notice of several lines the first is a headline, and a third is a footnote.
### $input is mouse, finger, keys, controller, or stick for a stick with one button.
### Where $input is, so are the names of the keys or buttons as settings.toml has bound them: $dig,
### $choose, $flag, $back, $new, $hint, $odds, $undo, $menu, $up, $down, $left, $right, and a
### controller's $l, $r and $select. A line of Help whose key has no job any more is left out.
### $arrows is own if the directions are rebound, and $keys if they or $dig are; otherwise usual.

arrows = { $arrows ->
    [own] { $up } { $left } { $down } { $right }
   *[usual] Arrows
}

# As the language calls itself, for the button that switches to it.
language-name = English
language = Language
    .about = Switch to this language.

## The panel

welcome = Games of their time, each on its own machine.
how-to-choose = { $input ->
    [finger] Tap one to play.
    [keys] { arrows } choose, and { $choose } plays.
    [controller] Choose one, and press { $choose }.
    [stick] Choose one with the stick, and press the button.
   *[mouse] Click one to play.
}
how-to-reach = Push past the right or bottom edge for the buttons.
best-time = Best { $time } s
no-best-time = No best time
against = Against { $level }
score = Won { $won } of { $played }
tally = Games: P1 { $bottom }, P2 { $top }

mines-aim = Dig every square that has no mine.
mines-numbers = A number counts the mines around it.
mines-moves = { $input ->
    [finger] Tap to dig. Hold to flag a mine.
    [keys] { arrows } move, { $dig } digs, { $flag } flags a mine.
    [controller] { $dig } digs, and { $flag } flags a mine.
    [stick] Press to dig. Hold to flag a mine.
   *[mouse] Click to dig. Right-click to flag a mine.
}
mancala-moves = { $input ->
    [finger] Tap a pit in your row to sow it.
    [keys] { $keys ->
        [own] Choose a pit in your row; { $choose } sows it.
       *[usual] Press 1 to 6 to sow a pit in your row.
    }
    [controller] Choose a pit in your row; { $choose } sows it.
    [stick] Choose a pit in your row, and press.
   *[mouse] Click a pit in your row to sow it.
}
mancala-last-stone = End in your mancala, the long pit, to go again.
mancala-aim = The fuller mancala wins.

## Buttons, and the menu's entries

resume = Resume
    .about = Close this menu.
new-game = New game
    .about = Give this game up and start another.
play-again = Play again
review = Review
hint = Hint
    .about = The best move, and why. A game with a hint sets no record.
odds = Odds
    .about = How every move stands. A game with the odds sets no record.
take-back = Take back
    .about = Undo a new game, a fatal dig or a move in Mancala. A game with a move undone sets no record.
last-game = Last game
    .about = Watch and review the last finished game.
same-board-again = Same board again
    .about = Play it once more from the start, for no record.
copy-board = Copy board
    .about = Put it on the clipboard, to send to a friend.
options = Options
    .about = This game's level and rules.
display-sound = Display/sound
    .about = Picture, sound, touch and pausing.
display-and-sound = Display and sound
records = Records
    .about = Best times, wins, streaks and past games.
help = Help
    .about = The rules, the controls, some advice.
menu = Menu
games = Games
shelf = Shelf
    .about = Choose another game. This one waits.
end-replay = End replay
    .about = Stop watching.
quit = Quit
    .about = End the program. An unfinished game is there next time.
other-games =
    .about = Leave this game, and choose another.
dig = Dig
flag = Flag
previous-mistake = Prev. mistake
next-mistake = Next mistake
play-from-here = Play from here
close = Close

## Notices

paused = Paused
saved-game = Saved game
how-to-resume = { $input ->
    [finger] Tap to play
    [keys] Press a key
    [controller] Press a button
    [stick] Press the button
   *[mouse] Click to play
}
invitation =
    Come and play!
    { $input ->
        [stick] Press the button to start.
       *[other] Touch or press anything to start.
    }
playing-itself = Playing itself
now-showing = This is { $game }.
why-this-pit = Why this pit?
still-playing =
    Still playing?
    This game ends in { $seconds }.
no-exit = This machine stays on for the next player, so the way out is switched off. Play on!
plain-joystick =
    A joystick with no mapping
    It plays with a plain one: its first button digs.
no-field = No field that needs no guess was found at this density. This one has an opening.
no-record = This game will set no record.
taken-back =
    Move taken back
    { no-record }
came-back =
    Saved game
    You had left this one unfinished. New game starts another.
given-up =
    New game
    Take back restores the last one, until you move.
given-up-briefly =
    New game
    { $input ->
        [keys] { $undo } restores the last one, until you move.
       *[other] Take back, in the menu, restores the last one.
    }
game-is-back = Your game is back.
played-elsewhere =
    This game went on in another window
    Here it is as you left it there.
ended-elsewhere = This game was finished in another window.
not-in-a-lesson = End the lesson to change that.
playing-from-here =
    Play on from here
    { no-record }
nothing-to-review = Finish a game, and you can review it.
save-replay = Save replay
    .about = Download this game as a file.
open-replay = Open replay
    .about = Review a file from here or from the desktop.
close-the-tab = To quit, close this tab.
no-fullscreen = This browser has refused the full screen.
new-release = A new release is ready. Reload to get it.
copied =
    Copied
    { $input ->
        [keys] Send it to a friend, who plays it with Ctrl+V.
       *[other] Send it to a friend, who pastes it into the game.
    }
copied-link =
    Link copied
    Whoever opens it plays the same game.
copy-later = A board can be copied once its game has ended.
known-board =
    Start on the ticked square
    A known board sets no record.

## Hints and odds in Minesweeper

thinking = Thinking...
too-tangled = This field is too tangled to work out.
dig-anywhere = Dig anywhere: the first square is safe.
before-last-move = This is for the board before the last move.
safe-by-one-number = Safe: one number says so.
safe-by-numbers = Safe: the numbers agree.
safe-by-count = Safe: count the mines.
safe-by-pattern = Safe: the { $name } pattern.
safe-by-reduced-pattern = Safe: { $name }, less known mines.
best-guess = Nothing is safe. Best guess: { $risk }% risk.
mines-by-number = { $shows ->
    [1] A 1 with just one covered square gives the red mine away.
   *[other] A { $shows } with just { $shows } covered squares gives { $count ->
        [one] the red mine
       *[other] the red mines
    } away.
}
mines-by-numbers = The dashed numbers have only as many covered squares as mines, so the red squares are mines.
mines-by-proof = The dashed numbers can only be satisfied if { $count ->
    [one] the red square is a mine.
   *[other] the red squares are mines.
}
still-needs = A framed { $shows } needs only { $needs } more.
satisfied = { $shows ->
    [0] The framed blank touches no mine, so its squares are safe.
    [1] The framed 1 has its mine, so its other squares are safe.
   *[other] The framed { $shows } has its mines, so its other squares are safe.
}
subset = { $alike ->
    [yes] One { $inner }
   *[no] The { $inner }
} must find { $needs ->
    [1] its mine
   *[other] { $needs } mines
} in the hatched squares. That satisfies the { $alike ->
    [yes] other { $outer }
   *[no] { $outer }
} too, so its other squares are safe.
overlap = { $alike ->
    [yes] One { $more }
   *[no] The { $more }
} has only { $own ->
    [1] one square
   *[other] { $own } squares
} of its own, so { $needs ->
    [1] a mine is
   *[other] { $needs } mines are
} in the hatched squares. That satisfies the { $alike ->
    [yes] other { $fewer }
   *[no] { $fewer }
}, so its other squares are safe.
one-two-one = A mine in the square that all three share would satisfy both ends, and leave no place for the middle's second. So the two beside it are mines, and the ends' other squares are safe.
count = { $numbers ->
    [0] Every mine is accounted for, so the other squares are safe.
   *[other] { $left ->
        [1] One mine is left to place, and the framed number needs it.
       *[other] { $left } mines are left to place, and what is framed needs them all.
    } So the other squares are all safe.
}
exhaustive = There is no short argument: every way to satisfy the { $numbers } framed numbers leaves the ticked square safe.
exhaustive-with-count = There is no short argument: every way to place the { $left ->
    [1] last mine
   *[other] last { $left } mines
} leaves the ticked square safe.
guess-is-safest = No square is less likely to be a mine.
guess-with-prospects = One has only { $least }%, but this one has better prospects.
wrong-flags = { $count ->
    [one] The crossed flag is wrong.
   *[other] The crossed flags are wrong.
}
odds-of-a-mine = The chance of a mine, in %
square-is-safe = This square is safe.
square-is-a-mine = This square is a mine.
square-risk = This square: { $risk }% chance of a mine
interior-risk = Each unmarked square has { $risk }%.

## Hints and odds in Mancala

not-your-turn = Ask again when it is your turn.
pit-looks-best = This pit looks best, by an estimate.
pit-draws = Best pit: with perfect play, a draw.
pit-wins = Best pit: perfect play wins by { $lead }.
pit-loses = Best pit: perfect play loses by { $lead }.
leads-exact = { $side ->
    [top] The top row's
    [bottom] The bottom row's
   *[you] Your
} final lead, with perfect play
leads-estimated = { $side ->
    [top] The top row's
    [bottom] The bottom row's
   *[you] Your
} final lead, estimated
ends-ahead = It ends the game, with you { $lead } ahead.
ends-drawn = It ends the game in a draw.
ends-behind = It ends the game, with you { $lead } behind.
another-turn = Its last stone falls in your mancala, so you go again.
captures = { $stones ->
    [one] It captures its own last stone.
   *[other] It captures { $stones } stones.
}
avoids-capture = It meets a threat to capture { $stones } { $stones ->
    [one] stone.
   *[other] stones.
}
threatens-capture = It threatens to capture { $stones } { $stones ->
    [one] stone.
   *[other] stones.
}
sets-up-turn = It leaves pit { $pit } just enough to end in your mancala.
banks = It puts { $stones } { $stones ->
    [one] stone
   *[other] stones
} in your mancala.
keeps-stones = It keeps all its stones on your side.

## Lessons. $screen is minefield, device-mines, mancala or device-mancala.

show-me-how = Show me how
    .about = A lesson of about a minute, on the real screen.
end-lesson = End lesson
    .about = Go back to your game.
play-now = Play now
lesson-step = Step { $step } of { $steps }
lesson-missed = Not that one, but no harm done.
lesson-missed-mine = Boom! No harm done in a lesson.
how-to-dig = { $input ->
    [finger] Tap it.
    [keys] { $arrows ->
        [own] Move there, and press { $dig }.
       *[usual] Move there with the arrows, and press { $dig }.
    }
    [controller] Move there, and press { $dig }.
    [stick] Move there, and press the button.
   *[mouse] Click it.
}
how-to-flag = { $input ->
    [finger] Hold your finger on it to flag it.
    [keys] Move there, and press { $flag } to flag it.
    [controller] Move there, and press { $flag } to flag it.
    [stick] Move there, and hold the button to flag it.
   *[mouse] Right-click it to flag it.
}
how-to-chord = { $input ->
    [mouse] { $screen ->
        [minefield] Click it with both buttons, or with Shift held.
       *[other] Click it.
    }
   *[other] { how-to-dig }
}
how-to-sow = { $input ->
    [finger] Tap it.
    [keys] { $keys ->
        [own] Choose it, and press { $choose }.
       *[usual] Press its number.
    }
    [controller] Choose it, and press { $choose }.
    [stick] Choose it, and press the button.
   *[mouse] Click it.
}
lesson-first-dig =
    Ten mines are hidden here
    You win by digging all the squares that have none. Start with the ticked one. { how-to-dig }
lesson-flag =
    A number counts the mines around it
    The framed 1 touches just one covered square, so that is its mine. { how-to-flag }
lesson-safe-square =
    Now use that flag
    The framed 1 has its mine, so its other square is safe. { how-to-dig }
lesson-find-a-mine =
    Your turn to think
    Which square must be the framed 1's mine? { how-to-flag }
lesson-chord =
    A short cut
    The framed 1 has its flag, so it can dig all its other squares at once. { how-to-chord }
lesson-mines-done =
    You cleared it!
    That is the whole game: flag what must be a mine, and dig what must be safe. Stuck? Ask for a hint.
lesson-sow =
    The bottom row is yours
    A pit's stones are sown to the right, one to a hole. The ticked pit has just enough to reach your mancala, the long pit. { how-to-sow }
lesson-capture =
    Your last stone fell in your mancala, so go again
    Now the ticked pit ends in your empty pit 4, and captures the five stones that face it. { how-to-sow }
lesson-reply =
    Six stones are yours
    Now the computer sows, on around the board.
lesson-nearest-first =
    Two pits reach your mancala
    Take the nearer first, so that it spoils nothing. { how-to-sow }
lesson-find-a-turn =
    Your turn to think
    Which pit ends in your mancala now?
lesson-once-more =
    Well done
    And one more extra turn has just appeared. Can you see it?
lesson-mancala-done =
    19 of the 36: you cannot lose!
    A game ends when either row is empty. Each side adds what is left in its row, and the fuller mancala wins.

## Results

cleared = You cleared it
hit-a-mine = You hit a mine
gave-up = You gave up
new-best = A new best!
first-dig-lost = On the first dig, that was bad luck.
risk-taken = { $risk ->
    [100] The numbers proved that mine.
   *[other] That square's risk was { $risk }%.
}
was-safe = The ticked one was safe.
was-safer = Nothing was safe, but the one marked ? had only { $least }%.
was-as-good = Nothing was safe, and the least risk was { $least }%.
was-forced = Nothing was safe, or safer.
was-assisted = With help, so no record.
was-known = A known board, so no record.
was-one-dig = One dig cleared it, so no best time.
was-untimed = Its clock was interrupted, so no best time.
verdict-cleared = Cleared in { $time } s
verdict-best = Cleared in { $time } s: a new best!
verdict-proved =
    Not a forced guess
    The numbers proved that mine.
verdict-needless =
    Not a forced guess
    Column { $column }, row { $row } was safe.
verdict-poor =
    A poor guess
    Your risk was { $risk }%. Another had { $least }%.
verdict-forced =
    A forced guess: bad luck
    Nothing was safe. Your risk was { $risk }%.
you-won = You won { $bottom } to { $top }
you-lost = You lost { $bottom } to { $top }
bottom-won = Player 1 won { $bottom } to { $top }
top-won = Player 2 won { $top } to { $bottom }
drawn = A draw, { $bottom } each
seconds = { $time } s
figure-time = Time
figure-gap = Against best
figure-estimate = At that pace
figure-bbbv = 3BV
figure-pace = 3BV/s
figure-clicks = Clicks
figure-efficiency = Efficiency
figure-flagless = Flagless
figure-moves = Moves
figure-extra-turns = Extra turns
figure-captured = Captured

## Reviews

guesses = { $count ->
    [0]
        No guesses
        Every dig after the first was proved safe.
   *[other]
        { $count } { $count ->
            [one] guess
           *[other] guesses
        }
        { $needless } needless, { $poor } poor, { $forced } forced.
}
guess-kind = { $kind ->
    [needless] A needless guess
    [poor] A poor guess
   *[forced] A forced guess
}
mistakes = { $count ->
    [0]
        No mistakes
        { $exact ->
            [yes] Not a stone was given away.
           *[no] None that the estimates show.
        }
   *[other]
        { $count } { $count ->
            [one] mistake
           *[other] mistakes
        }
        { $exact ->
            [yes] Total cost to the lead: { $cost }.
           *[no] Total cost to the lead: about { $cost }.
        }
}
sound-move =
    { $who }: pit { $pit }
    { $exact ->
        [yes] No move was better.
       *[no] It looks sound, by the estimate.
    }
mistake =
    { $who }: pit { $pit } cost { $exact ->
        [yes] { $cost }
       *[no] about { $cost }
    }
    Pit { $better } { $exact ->
        [yes] was
       *[no] looks
    } better.
lead-chart = { $exact ->
    [yes] Perfect-play lead: { $side }
   *[no] Lead: { $side }. Hatched: estimate
}
head-move = Move
head-guess = Guess
head-risk = Risk
head-pit = Pit
head-cost = Cost

## Records and history

records-of = { $game } records
first-dig-rule = First dig: { $rule }
won-drawn-lost = Games won/drawn/lost
stones-count = { $stones } stones
own-position = own position
head-level = Level
head-best = Best
head-won = Won
head-streak = Streak
head-longest = Longest
head-against = Against
history = History
best-times = Best times
best-speeds = Best 3BV/s
flagless-times = Flagless times
flagless-speeds = Flagless 3BV/s
latest-games = Latest games
uncounted-game = { $ending }, no record
rebuilt = { $count ->
    [one] One game was rebuilt from its replay, and is not in the share won.
   *[other] { $count } games were rebuilt from replays, and are not in the share won.
}
uncounted = { $count ->
    [one] One game set no record, and is left out.
   *[other] { $count } games set no record, and are left out.
}
no-games-here = No games at this level yet.
head-last-10 = Last 10
head-last-100 = Last 100
head-all = All
figure-games = Games
figure-won = Won
figure-mean-time = Mean time
figure-mean-pace = Mean 3BV/s
figure-mean-lead = Mean lead
chart-of-times = Winning times in seconds, oldest first
chart-of-leads = Your final leads, oldest first

## A kiosk's best games

best-of-today = Today's best
best-of-all-time = Best of all time
nobody-yet = Nobody yet. It could be you!
won-by = won by { $lead }
place-today = No. { $place } today!
place-of-all-time = No. { $place } of all time!
sign = Sign
how-to-sign = { $input ->
    [finger] Tap the pencil to sign.
    [keys] Press { $up } to sign.
    [controller] Push up to sign.
    [stick] To sign, push up and press the button.
   *[mouse] Click the pencil to sign.
}
your-initials = Your initials
how-to-type = { $input ->
    [finger] Tap three letters, then the tick.
    [keys] Type three letters, and press { $choose }.
    [controller] Choose three letters, then the tick, with { $choose }.
    [stick] Choose three letters, then the tick, with the stick and the button.
   *[mouse] Click three letters, then the tick.
}
initials-refused = Please choose other letters.
fixed-option = That option is fixed on this machine.

## Options

option-level = Level
    .about = For the next game, if this one has begun.
option-first-dig = First dig
    .about = What the first dig is promised; a no-guess field needs only logic.
option-marks = ? marks
    .about = Whether flagging a flag turns it into a question mark.
option-click-chords = Click chords
    .about = For trackpads: a left click on a number digs around it.
option-workbench = Workbench
    .about = The desktop of an A1200, or the blue and orange of an A500.
option-colours = Colours
    .about = Eight give each number a colour of its own, and make flags red.
option-view = View
    .about = The whole screen, or the game's window enlarged.
option-custom-width = Custom width
    .about = The field of the custom level.
option-custom-height = Custom height
    .about = { option-custom-width.about }
option-custom-mines = Custom mines
    .about = { option-custom-width.about }
option-tilt = Tilt
    .about = What tilts the handheld: auto is a controller's accelerometer.
option-stones = Stones
    .about = { option-level.about }
option-computer = Computer
    .about = Off, two people take turns.
option-opponent = Level
    .about = From a gentle beginner to the master.
option-pc-first = PC goes first
    .about = The first move is worth having.
option-rule = Rule
    .about = Whether a last stone that faces an empty pit is captured, or stays.
option-speed = Speed
    .about = How fast the stones are sown.
option-sound = Sound
    .about = Only Mancala has any: a PC speaker's.
option-filter = Filter
    .about = A monitor's scanlines, or a panel's pixel grid.
option-volume = Volume
    .about = In percent.
option-fullscreen = Fullscreen
    .about = Fill the display.
option-scale = Scale
    .about = Whole scales are sharpest; fit fills the space.
option-timer = Focus lost
    .about = Without focus: pause and hide the field, or run on as in 1993.
option-touch = Touch
    .about = The left button is a finger: tap to dig, hold to flag.
option-hold = Hold time
    .about = How many milliseconds a finger holds to flag.
option-pointer = Pointer
    .about = Whether the mouse pointer shows.
option-rotate = Rotate
    .about = Degrees clockwise, for a display mounted on its side.
option-monitor = Monitor
    .about = Counted from 0.
option-panel = Panel
    .about = Off gives the period screen alone. So does auto, at a whole scale.
option-margin = Margin
    .about = The percentage kept free at each edge, for a television.

## The viewer, and the handheld at its true size

true-size = True size
true-size-monitor = if this monitor is { $inches } inches
true-size-brief = True size at { $inches } inches
view-page = File { $page } of { $of }
view-frames = { $frames ->
    [0] Waiting for the first frame
   *[other] Frame { $frames }, { $dropped } dropped
}
view-ended = Ended at frame { $frames }
view-differences = { $count ->
    [0] No pixel differs
    [1] 1 pixel differs
   *[other] { $count } pixels differ
}
view-against = from { $file }
view-trouble = Cannot read { $file }: { $cause }
view-point = Point at a pixel for its place and value.
view-place = Pixel
view-rgb565 = RGB565
view-rgb = Shown as
view-other = Other file
previous-file = Previous
next-file = Next
flip = Flip
differences = Differences
help-view =
    Your pictures, as the handheld would show them. A file is read again whenever it is saved.

    Left, Right | The other files
    Space, F6 | Flip to the capture
    D, F7 | Mark the differences
    Esc | Quit

    With --raw, all keys but F1 to F12 go to your program.
    .title = Preview

## Values. One that is not here is shown as settings.toml spells it.

value-on = on
value-off = off
value-yes = yes
value-no = no
value-auto = auto
value-beginner = Beginner
value-intermediate = Intermediate
value-expert = Expert
value-custom = Custom
value-gentle = Gentle
value-easy = Easy
value-casual = Casual
value-normal = Normal
value-hard = Hard
value-master = Master
value-slow = Slow
value-fast = Fast
value-two-players = Two players
value-risky = risky
value-safe = safe
value-opening = opening
value-no-guess = no guess
value-empty-capture = captured
value-no-empty-capture = stays
value-you = You
value-computer = PC
value-bottom = P1
value-top = P2
value-needless = needless
value-poor = poor
value-forced = forced
value-won = Won
value-lost = Lost
value-drawn = Drawn
value-abandoned = Left
value-minefield = MineField
value-mancala = Mancala
value-device-mines = Handheld mines
value-device-mancala = Handheld Mancala

## Help. A line with a | is a term and its meaning. One that starts with : is a row of a diagram.

help-with = { $input ->
    [finger] With a finger
    [keys] With keys
    [controller] With a controller
    [stick] With the stick
   *[mouse] With a mouse
}
help-shelf =
    { welcome } { how-to-choose }

    MineField | Find the mines on an Amiga
    Mancala | Sow stones on a DOS PC
    Handheld | Both games, at 240x135

    Each game has its own Help.
    .title = The shelf
help-cabinet-browser =
    F1 | The menu
    F2 | New game
    F3, F4 | Hint, odds
    F8 | Review
    F9 | The panel, on or off
    Alt+Return | Fullscreen
    Ctrl+C, Ctrl+V | Copy a link to a board, play a copied one

    Leave at any moment: your game is there next time.
    .title = { help-cabinet.title }
help-cabinet-kiosk =
    { $menu } | The menu
    { $new } | New game
    { $hint } | Hint
    { $odds } | Odds
    F5 | Review
    .title = { help-cabinet.title }
help-cabinet =
    { $menu } | The menu
    { $new } | New game
    { $hint } | Hint
    { $odds } | Odds
    F5 | Review
    F9 | The panel, on or off
    F11 | Fullscreen
    F12 | Screenshot
    Ctrl+C, Ctrl+V | Copy a board, play a copied one

    Leave at any moment: your game is there next time.
    .title = In every game
help-review =
    Review shows a finished game again, with its mistakes marked on the timeline. Hints and odds work at any moment of it, and you can play on from there.

    { $input ->
        [keys]
            { $left }, { $right } | A move back or on
            { $dig } | Play or pause
            Home, End | The start, the end
            P, N | The previous or the next mistake
            G | Play from here
        [controller]
            Left, right | A move back or on
            { $choose } | Play or pause
            { $l } | The previous mistake
            { $r } | The next mistake
            { $new } | Hint
            { $select } | Odds
            { $flag } | Play from here
        [stick] On the timeline, left and right go a move back or on. Up and down lead to its buttons.
       *[other] Drag along the timeline to find a move.
    }
    .title = Getting better
help-mines =
    Mines lie hidden under some of the squares. Dig up every square that has no mine and you win. Dig a mine and you lose.

    A square that you dig shows how many of the eight around it hide a mine. A blank has none near it, so its neighbours open by themselves.

    Start anywhere. Be quick: it is timed.
    .title = The rules
help-flags =
    When you are sure of a mine, put a flag on it. A flag cannot be dug, and the counter shows how many mines are still unflagged.

    Once a number has as many flags around it as it says, a chord on it digs all its other neighbours at once. That is the way to a fast time, and with a wrong flag, to a bang.
    .title = Flags and chords
help-finding-a-mine =
    A 1 that touches only one covered square has given its mine away:

    : _ _ _ . . . _ _ _
    : _ 1 1 . . . _ 1 1
    : _ 1 # . . . _ 1 F

    In the same way, a 2 that touches only two covered squares has a mine under both.
    .title = Finding a mine
help-finding-a-safe-square =
    When a number has all its mines, the rest of its neighbours are safe:

    : _ 1 1 *#
    : _ 1 F *#
    : _ 1 1 *#

    Stuck? Try the other edges of what you have opened before you guess. A hint shows the next step, with its reason.
    .title = Finding a safe square
help-marks =
    Green tick | Certainly safe
    Red mine | Certainly a mine
    Amber ? | Nothing is safe; the best guess
    Violet frame | A number that proves it
    Hatching | Squares that those numbers share
    Red cross | A flag that the numbers disprove
    Figures | The chance of a mine, in percent

    Hints never trust your flags, and never see the mines.
    .title = What a hint marks
help-minefield-mouse =
    Left | Dig, where you let go
    Right | Flag, then ?, then clear
    Both | Chord on a number; so do the middle button and Shift with the left

    Hold the right button outside the field, or click the bar at the top of the screen, for the Game menu.
    SHOW gives up and shows the mines.
help-minefield-finger =
    Tap | Dig, or chord a number
    Hold | Flag, then ?, then clear
    Slide away | Change your mind

    The Dig/Flag switch swaps tap and hold. The levels are under Options in the menu.
    SHOW gives up and shows the mines.
help-minefield-keys =
    { arrows } | Move the cursor
    { $dig } | Dig, or chord a number
    { $flag } | Flag, then ?, then clear
    M, F10 | The Game menu
    Tab | To NEW and SHOW
    N | New game
    Q | Quit
    { $back } | This menu
help-minefield-controller =
    Pad, stick | Move the cursor
    { $choose } | Dig, or chord a number
    { $flag } | Flag, then ?, then clear
    { $new } | New game
    { $l } | The Game menu
    { $r } | To NEW and SHOW
    { $back } | Back
    { $menu } | This menu
help-stick =
    Push past the right or the bottom edge of the game for the menu and the other buttons, and left to come back. In the menu, push up to Back, or hold the button.
help-minefield-stick =
    Stick | Move the cursor
    Press | Dig, or chord a number; after the end, play again
    Hold | Flag, then ?, then clear

    { help-stick }
help-minefield-original =
    Arun Kumar wrote MineField for the Amiga in 1993.

    This is an independent recreation from his manual. The Workbench is measured from real screens; no picture of the game itself was found, so its look is ours.
    .title = The original
help-device-mines-mouse =
    Left | Dig, or chord a number
    Right | Flag

    The levels are under Options in the menu.
help-device-mines-finger =
    Tap | Dig, or chord a number
    Hold | Flag
    Slide away | Change your mind

    The Dig/Flag switch swaps tap and hold. The levels are under Options in the menu.
help-device-mines-keys =
    { arrows }, EASD | Move the cursor
    ; . , / | Up, down, left, right
    { $dig }, ] | Dig, or chord a number
    { $flag }, [ | Flag
    1 2 3 | Easy, normal, hard
    R | New game
    B | Records
    I | Tilt to move
    H | The handheld's help
    { $back } | The handheld's shelf
help-device-mines-controller =
    Pad, stick | Move the cursor
    { $choose } | Dig, or chord a number
    { $flag } | Flag
    { $new } | New game
    { $select } | Tilt to move
    { $l } | Records
    { $r } | The handheld's help
    { $back } | The handheld's shelf
    { $menu } | This menu
help-device-mines-stick =
    Stick | Move the cursor
    Press | Dig, or chord a number; after the end, play again
    Hold | Flag

    { help-stick }
help-device-mines-original =
    This Minesweeper comes from KyleBing's firmware for the M5Stack Cardputer.

    This is an independent recreation. Its pictures of the game are measured against the firmware's own, pixel for pixel.
    .title = The original
help-mancala =
    You own the row of six pits nearest to you, and the long pit at its right end: your mancala. Whoever has more stones in their mancala at the end wins.

    On your turn, choose one of your pits. Its stones are sown one to a pit, counter-clockwise, into your mancala on the way but never into the other.
    .title = The rules
help-last-stone =
    If it falls in your mancala, you move again.

    If it falls in an empty pit of your own row, you capture it and all the stones that face it.

    When either row is empty the game ends, and each player adds what is left in their row to their mancala.
    .title = The last stone
help-extra-turn =
    Your fourth pit has just the stones to end in your mancala:

    : 0 3 3 3 3 3 3 .
    : . 3 3 3 *3 3 3 0

    : 0 3 3 3 3 3 3 .
    : . 3 3 3 0 4 4 *1

    So you move again.
    .title = An extra turn
help-capture =
    Now your first pit ends in the fourth, which you have just emptied:

    : 0 3 3 3 3 3 3 .
    : . *3 3 3 0 4 4 1

    : 0 3 3 3 0 3 3 .
    : . 0 4 4 0 4 4 *5

    You take that stone and the three that face it.
    .title = A capture
help-advice =
    Take extra turns from the pit nearest your mancala first, so that you spoil none of the others.

    Before you move, look for a full pit of yours that faces an empty one: it can be captured.

    Stones left in your row at the end are yours, so late on, keep them there.
    .title = Advice
help-mancala-mouse =
    Click one of your pits to sow it. A click while stones are moving finishes the move.

    New starts a game, and Exit leaves. Play Sounds acts at once; the other options wait for the next new game.

    The box at the lower right says what is going on.
help-mancala-finger =
    Tap one of your pits to sow it. A tap while stones are moving finishes the move.

    New starts a game, and Exit leaves. Play Sounds acts at once; the other options wait for the next new game.

    The box at the lower right says what is going on.
help-mancala-keys =
    1 to 6 | Sow a pit, counted from the left
    { arrows } | Choose a pit or a control
    { $choose } | Sow it, or use it
    Tab | To the next control
    { $undo } | Take back a move; so does Backspace
    { $new } | New game
    { $back } | Exit

    Any other key finishes a move being shown.
help-mancala-controller =
    Pad, stick | Choose a pit or a control
    { $choose } | Sow it, or use it
    { $new } | New game
    { $back } | Back, then Exit
    { $menu } | This menu

    A button finishes a move being shown.
help-mancala-stick =
    Stick | Choose a pit
    Press | Sow it; after the end, play again
    Hold | This menu

    { help-stick }
help-mancala-original =
    Clinton T. Graham wrote Mancala! for DOS in 1997. Its rules are those of Kalah.

    This is an independent recreation from his manual. No picture of the game was found, so its look and its sounds are ours.
    .title = The original
help-device-mancala-mouse =
    Click one of your pits to sow it. A click while stones are moving finishes the move.

    The options are in the menu.
help-device-mancala-finger =
    Tap one of your pits to sow it. A tap while stones are moving finishes the move.

    The options are in the menu.
help-device-mancala-keys =
    1 to 6 | Sow a pit, counted from the left
    { arrows } | Choose a pit
    { $dig }, ] | Sow it
    { $undo } | Take back a move; so does Backspace
    O | Options
    R | New game
    B | Records
    H | The handheld's help
    { $back } | The handheld's shelf
help-device-mancala-controller =
    Pad, stick | Choose a pit
    { $choose } | Sow it
    { $flag } | Options
    { $new } | New game
    { $l } | Records
    { $r } | The handheld's help
    { $back } | The handheld's shelf
    { $menu } | This menu
help-device-mancala-stick = { help-mancala-stick }
help-device-mancala-original =
    Clinton T. Graham wrote Mancala! for DOS in 1997. Its rules are those of Kalah.

    The handheld never had the game. This one is ours, in the style of KyleBing's firmware for the M5Stack Cardputer.
    .title = The original

## Trouble

bad-address = That link leads nowhere
    { $cause }
bad-replay = That replay cannot be opened
    { $cause }
bad-board = That is no board
    { $cause }
bad-position = That is no position
    { $cause }
not-saved = Pithead cannot save
    { $cause }
no-such-game = There is no game called "{ $text }".
not-a-code = Copy the whole code or link, and nothing else.
code-part-missing = The code lacks its part { $text }
code-part-wrong = The code is wrong at "{ $text }".
code-length = After m= the code needs { $wanted } characters, not { $found }.
board-has-no-mines = It has no mines.
minefield-sizes = That board is { $size }. MineField holds 5x5 to 30x20.
device-mines-sizes = That board is { $size }. The handheld holds 10x7/10, 15x9/22 and 22x11/50.
position-rows = It needs two rows of seven numbers.
position-stones = It has more than { $most } stones.
position-is-over = That game is over: a row is empty.
disk-full = The disk is full.
storage-full = This browser's storage is full.
storage-blocked = This browser's storage is blocked.
file-read-only = { $file } is read-only.
file-unwritable = { $file } cannot be written.
file-unreadable = { $file } cannot be read.
file-missing = { $file } is missing.
file-too-large = { $file } is too large.
file-other-kind = { $file } is another kind of file.
file-newer = { $file } needs a newer Pithead.
file-damaged = { $file } is damaged.
file-set-aside = { $file } was damaged. It is kept as { $copy }.
file-mistake = { $file } has a mistake in line { $line }.
keys-clash = { $file } gives one key or button two jobs.
bad-label = A game's label cannot be shown in full.
history-rebuilt = The list of past games was lost, and has been rebuilt from the replays.
replay-gone = That game's replay is gone.
screenshot-saved = Picture saved as { $file }
no-data-folder = There is no folder to save the picture in.
