### All that Pithead says, in Fluent: https://projectfluent.org
### The messages that a kiosk's visitor meets are marked. "pithead sample visitor" prints only those.
### Of several lines, the first is a headline.
### $input is mouse, finger, keys, controller, or stick (with one button). With it come the names of
### $dig, $choose, $flag, $back, $new, $hint, $odds, $undo, $menu, $up, $down, $left, $right, $l, $r
### and $select. $arrows is own if the directions are rebound, and $keys if they or $dig are.

# visitor
arrows = { $arrows ->
    [own] { $up } { $left } { $down } { $right }
   *[usual] Arrows
}

# As the language calls itself.
# visitor
language-name = English
language = Language
# visitor
decimal-sign = .

## The panel

# visitor
welcome = Old games, each on its own machine.
# visitor
how-to-choose = { $input ->
    [finger] Tap one to play.
    [mouse] Click one to play.
    [stick] Choose one, and press the button.
   *[other] Choose one, and press { $choose }.
}
# visitor
how-to-reach = Push past the right edge for the buttons.
how-to-reach-panel = Right leads to the panel.
best-time = Best { $time } s
no-best-time = No best time yet
streak = { $now } (best { $longest })
against = Against { $level }
score = Won { $won } of { $played }
tally = Player 1: { $bottom } won. Player 2: { $top }.

# visitor
mines-aim = Dig every square that has no mine.
# visitor
mines-numbers = A number counts the mines around it.
# visitor
mines-moves = { $input ->
    [finger] Tap to dig. Hold to flag a mine.
    [keys] { arrows } move, { $dig } digs, { $flag } flags a mine.
    [controller] { $dig } digs, and { $flag } flags a mine.
    [stick] Press to dig. Hold to flag a mine.
   *[mouse] Click to dig. Right-click to flag a mine.
}
# visitor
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
# visitor
mancala-last-stone = End in your mancala, the long pit, to go again.
# visitor
mancala-aim = The fuller mancala wins.

## Buttons

resume = Resume
    .about = Back to the game.
# visitor
new-game = New game
    .about = Give up, and start again.
# visitor
play-again = Play again
# visitor
review = Review
# visitor
hint = Hint
odds = Show risks
    .about = Rates every move. Sets no record.
odds-of-pits = Rate pits
# visitor
take-back = Take back
last-game = Last game
    .about = Watch it again.
same-board = Same board
share = Share
    .about = Copy this game for a friend.
details = Details
options = Options
    .about = Level, rules and look.
more-options = More options
    .about = Rarely needed.
records = Records
    .about = Your best and latest games.
# visitor
help = Help
    .about = Rules, controls and advice.
more = More
    .about = Hints and other games.
# visitor
menu = Menu
# visitor
games = Games
quit = Quit
    .about = Your game is saved.
# visitor
dig = Dig
# visitor
flag = Flag
tilt = Tilt
daily = Today's board
practise = Practise
try-again = Try again
show-why = Show why
better-line = Better line
played-line = Played line
show-me = Show me
next = Next
play-from-here = Play from here
close = Close

## Notices

starting-up =
    Starting up
    Any press skips it.
paused = Paused
saved-game = Saved game
how-to-resume = { $input ->
    [finger] Tap to play
    [keys] Press a key
    [mouse] Click to play
   *[other] Press a button
}
# visitor
invitation = { $input ->
    [finger] Touch to play
    [mouse] Touch to play
   *[other] Press a button
}
# visitor
playing-itself = Playing itself
why-this-pit = Why this pit?
# visitor
still-playing = Still playing?
    This game ends in { $seconds }.
# visitor
no-exit = This machine stays on for the next player. Play on!
plain-joystick = An unknown joystick
    Its first button digs.
no-field = With so many mines, you may have to guess.
# visitor
no-record = This game will set no record.
# visitor
taken-back = Move taken back
    { no-record }
came-back = Saved game
    Play on, or choose New game.
# visitor
given-up = New game
    Take back restores the last one, until you move.
given-up-briefly = New game
    { $input ->
        [keys] { $undo } restores the last one, until you move.
       *[other] Take back, in the menu, restores the last one.
    }
game-is-back = Your game is back.
played-elsewhere = This game went on in another window
    Here it is as you left it.
ended-elsewhere = This game was finished in another window.
not-in-a-lesson = End the lesson or the puzzle to change that.
playing-from-here = Play on from here
    { no-record }
nothing-to-review = Finish a game, and you can review it.
save-replay = Save replay
    .about = Download this game.
open-replay = Open replay
    .about = Watch a game from a file.
export = Export
import = Import
exported = Exported as { $file }
    Import it on the other device.
imported = Imported
    Games that are new here: { $games }.
how-to-import = Drop the exported zip on this window.
unsaved = Not saved
result-not-saved = This result may be lost: Pithead cannot save.
may-be-erased = This browser may erase your games
    { $input ->
        [finger] Export them in Records, and import them into Pithead on your Home Screen.
       *[other] Export them in Records. Installed, or on a Home Screen, Pithead is safer.
    }
no-book = The master could not load its openings
    It may make mistakes in this game.
close-the-tab = To quit, close this tab.
no-tilt = This device does not say how it is tilted.
no-fullscreen = This browser refused fullscreen.
new-release = A new release is ready. Reload to get it.
copied = Copied
    Send it to a friend, who pastes it into the game.
copied-link = Link copied
    Whoever opens it plays the same game.
copy-later = You can share a board once its game has ended.
known-board = Start on the ticked square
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
safe-by-reduced-pattern = Safe: a hidden { $name } pattern.
best-guess = Nothing is safe. Best guess: { $risk }% risk.
mines-by-number = The dashed { $shows } has nowhere else for the marked { $count ->
    [one] mine.
   *[other] mines.
}
mines-by-numbers = The dashed numbers have nowhere else for the marked mines.
mines-by-proof = The dashed numbers prove the marked { $count ->
    [one] mine.
   *[other] mines.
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
} in the striped squares. That is enough for the { $alike ->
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
} in the striped squares. That is enough for the { $alike ->
    [yes] other { $fewer }
   *[no] { $fewer }
}, so its other squares are safe.
one-two-one = A mine in the middle would use up both 1s, and leave the 2 short. So the mines lie on each side of it.
count = { $numbers ->
    [0] Every mine is found.
   *[other] { $left ->
        [1] What is framed needs the last mine.
       *[other] What is framed needs the last { $left } mines.
    }
} So the other squares are safe.
exhaustive = However the mines lie around the { $numbers } framed numbers, the ticked square is safe.
exhaustive-with-count = Wherever the { $left ->
    [1] last mine lies
   *[other] last { $left } mines lie
}, the ticked square is safe.
guess-is-safest = No square is less likely to be a mine.
guess-with-prospects = One has only { $least }%, but this one will tell you more.
wrong-flags = { $count ->
    [one] The cross marks a wrong flag.
   *[other] The crosses mark wrong flags.
}
odds-of-a-mine = The chance of a mine, in %
square-is-safe = This square is safe.
square-is-a-mine = This square is a mine.
square-risk = This square: { $risk }% chance of a mine
interior-risk = Each unmarked square has { $risk }%.

## Hints and odds in Mancala

not-your-turn = Ask again when it is your turn.
pit-looks-best = This pit looks best.
pit-draws = Best pit: with perfect play, a draw.
pit-wins = Best pit: perfect play wins by { $lead }.
pit-loses = Best pit: perfect play loses by { $lead }.
leads = How far ahead { $side ->
    [top] the top row ends
    [bottom] the bottom row ends
   *[you] you end
}
leads-exact = { leads }, with perfect play
leads-estimated = { leads }, roughly
ends-ahead = It ends the game, with you { $lead } ahead.
ends-drawn = It ends the game in a draw.
ends-behind = It ends the game, with you { $lead } behind.
another-turn = Its last stone falls in your mancala, so you go again.
captures = { $stones ->
    [one] It captures its own last stone.
   *[other] It captures { $stones } stones.
}
avoids-capture = It saves { $stones ->
    [one] a stone
   *[other] { $stones } stones
} from capture.
threatens-capture = It threatens to capture { $stones ->
    [one] a stone.
   *[other] { $stones } stones.
}
sets-up-turn = It leaves pit { $pit } just enough to end in your mancala.
banks = It puts { $stones ->
    [one] a stone
   *[other] { $stones } stones
} in your mancala.
ends-game = It ends the game.
earns-turn = It earns another turn.
prepares-turn = It sets up another turn from pit { $pit }.
others-cost = Any other pit ends at least { $cost } worse.
no-move-left = The game is over, so there is no move to rate.
keeps-stones = It keeps all its stones on your side.

## Lessons

# visitor
show-me-how = Show me how
    .about = A one-minute lesson.
# visitor
end-lesson = End lesson
# visitor
play-now = Play now
# visitor
lesson-step = Step { $step } of { $steps }
# visitor
lesson-missed = Not that one, but no harm done.
# visitor
lesson-missed-mine = Boom! No harm done in a lesson.
# visitor
how-to-dig = { $input ->
    [finger] Tap it.
    [mouse] Click it.
    [stick] Move there, and press the button.
   *[other] Move there, and press { $dig }.
}
# visitor
how-to-flag = { $input ->
    [finger] Hold your finger on it to flag it.
    [mouse] Right-click it to flag it.
    [stick] Move there, and hold the button to flag it.
   *[other] Move there, and press { $flag } to flag it.
}
# visitor
how-to-chord = { $input ->
    [mouse] { $screen ->
        [minefield] Click it with both buttons, or with Shift held.
       *[other] Click it.
    }
   *[other] { how-to-dig }
}
# visitor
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
# visitor
lesson-first-dig = Ten mines are hidden here
    Dig all the other squares to win. Start with the ticked one. { how-to-dig }
# visitor
lesson-flag = A number counts the mines around it
    The framed 1 touches just one covered square, so that is its mine. { how-to-flag }
# visitor
lesson-safe-square = Now use that flag
    The framed 1 has its mine, so its other square is safe. { how-to-dig }
# visitor
lesson-find-a-mine = Your turn to think
    Which square must be the framed 1's mine? { how-to-flag }
# visitor
lesson-chord = A short cut
    The framed 1 has its flag, so it can dig all its other squares at once. { how-to-chord }
# visitor
lesson-mines-done = You cleared it!
    That is all: flag what must be a mine, and dig what must be safe.
# visitor
lesson-sow = The bottom row is yours
    Stones are sown to the right, one to a pit. The ticked pit just reaches your mancala, the long pit. { how-to-sow }
# visitor
lesson-capture = That ended in your mancala, so go again
    The ticked pit ends in your empty pit 4, and captures the five stones that face it. { how-to-sow }
# visitor
lesson-reply = Six stones are yours
    Now the computer sows.
# visitor
lesson-nearest-first = Two pits reach your mancala
    Take the nearer first, so that it spoils nothing. { how-to-sow }
# visitor
lesson-find-a-turn = Your turn to think
    Which pit ends in your mancala now?
# visitor
lesson-once-more = Well done
    Can you see one more extra turn?
# visitor
lesson-mancala-done = 19 of the 36: you cannot lose!
    When a row is empty, each side adds what it has left. The fuller mancala wins.

## Results

# visitor
cleared = You cleared it
# visitor
hit-a-mine = You hit a mine
gave-up = You gave up
# visitor
new-best = A new best!
first-dig-lost = On the first dig, that was bad luck.
risk-taken = { $risk ->
    [100] The numbers showed that it was there.
   *[other] That square's risk was { $risk }%.
}
was-safe = The ticked square was safe.
was-safer = You had to guess, but the ? had only a { $least }% risk.
was-as-good = You had to guess, and the least risk was { $least }%.
was-forced = Bad luck: you had to guess.
# visitor
was-assisted = With help, so no record.
was-known = A known board, so no record.
was-one-dig = One dig cleared it, so no best time.
was-untimed = Its clock was interrupted, so no best time.
verdict-cleared = Cleared in { $time } s
verdict-best = Cleared in { $time } s: a new best!
verdict-proved = No need to guess
    The numbers showed that this was a mine.
verdict-needless = No need to guess
    Column { $column }, row { $row } was safe.
verdict-poor = A poor guess
    Your risk was { $risk }%. Another square had { $least }%.
verdict-forced = Bad luck: you had to guess
    Your risk was { $risk }%.
# visitor
you-won = You won { $bottom } to { $top }
# visitor
you-lost = You lost { $bottom } to { $top }
bottom-won = Player 1 won { $bottom } to { $top }
top-won = Player 2 won { $top } to { $bottom }
# visitor
drawn = A draw, { $bottom } each
# visitor
seconds = { $time } s
# visitor
time-taken = Time: { $time }
figure-gap = Against best
figure-estimate = At that pace
figure-bbbv = 3BV
figure-pace = 3BV/s
figure-clicks = Clicks
figure-efficiency = Efficiency
figure-flagless = No flags
figure-moves = Moves
figure-extra-turns = Extra turns
figure-captured = Captured

## Reviews

guesses = { $count ->
    [0] No guesses
        Every dig after the first was safe.
   *[other] Guesses: { $count }
        { $needless } needless, { $poor } poor, { $forced } forced.
}
guess-kind = { $kind ->
    [needless] A needless
    [poor] A poor
   *[forced] A forced
} guess
long-pause = A pause of { $time }
seconds-chart = Seconds before each move
still-working = Still working
no-mistakes = No mistakes
    { $exact ->
        [yes] Not a stone was given away.
       *[no] As far as the computer can tell.
    }
losing-move = Move { $number } { $exact ->
    [yes] lost
   *[no] may have lost
} the game
costliest-move = Move { $number } cost the most
mistakes = { $count ->
    [one] One mistake
   *[other] { $count } mistakes
} gave away { $exact ->
    [yes] { $cost }
   *[no] about { $cost }
} of the lead.
sound-move = { $who }: pit { $pit }
    { $exact ->
        [yes] No move was better.
       *[no] That looks like a good move.
    }
mistake = { $who }: pit { $pit } cost { $exact ->
    [yes] { $cost }
   *[no] about { $cost }
}
losing-pit = { $who }: pit { $pit } { $exact ->
    [yes] lost
   *[no] may have lost
} the game
exposes = It leaves { $stones } stones open to capture.
better-pit = Pit { $pit } { $exact ->
    [yes] is best, and { $outcome }.
   *[no] looks best, and probably { $outcome }.
}
outcome-win = wins by { $lead }
outcome-draw = draws
outcome-loss = loses by { $lead }
line-played = As played: pit { $pit } { $exact ->
    [yes] { $outcome }
   *[no] probably { $outcome }
}
line-better = Better: pit { $pit } { $exact ->
    [yes] { $outcome }
   *[no] probably { $outcome }
}
line-start = Both sides then play their best.
line-move = { $who }: pit { $pit }.
leads-chart = { leads }{ $exact ->
    [yes] { "" }
   *[no] ; stripes are guesses
}
head-move = Move
head-pit = Pit
head-cost = Cost

## Practice

looking-for-mistakes = Looking through your games...
nothing-to-practise = Nothing to practise
    No mistake was found in your recent games.
puzzle-count = Puzzle { $number } of { $count }
puzzle-mines = Find a safe square
    You guessed here, but the numbers prove one safe.
puzzle-mancala = Find the best pit
    There is a better move than the one in the game.
try-right = Right!
solved-mines = The numbers prove that safe.
solved-mancala = No pit is better.
try-wrong = Not that one
try-risks = { $risk ->
    [100] The numbers show a mine there.
   *[other] That is a guess, with a { $risk }% risk.
}
try-a-square = Dig a square that must be safe.
try-costs = Pit { $pit } { $outcome }, which is { $cost } worse than the best.

## Daily boards. $weekday is 0 for Monday.

weekday = { $weekday ->
    [0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
   *[6] Sunday
}
daily-field = Start on the ticked square
    You never have to guess. { $weekday ->
        [0] One number at a time is enough.
        [1] Once or twice, it takes two numbers together.
        [2] A few times, it takes two numbers together.
        [3] Often, it takes two numbers together.
        [4] Once, two numbers are not enough.
        [5] It takes many patterns, and some longer thought.
       *[6] This is the hardest of the week.
    }
daily-position = Only one pit wins
    Find it, and then hold on against perfect replies.
was-daily = A daily board, so no record. Share tells a friend how it went.
daily-cleared = cleared in { $time }
daily-not-cleared = not cleared, after { $time }
daily-score = { $ending ->
    [won] won
    [lost] lost
   *[drawn] drawn
} { $own } to { $other }
daily-with-help = { $line }, with help
daily-elsewhere = That daily board belongs to another game.
no-date = "{ $text }" is no date. Write it as in 2027-03-01.

## Records and history

stones-count = { $stones } stones
shared-board = Shared board
record-best = Best time
record-streak = Wins in a row
won-of = { $won } of { $played }
player-won = { $player } won
best-games = Best games
best-times = Best times
best-leads = Biggest wins
best-speeds = Best 3BV/s
flagless-times = Times, no flags
flagless-speeds = 3BV/s, no flags
latest-games = Latest games
newest-first = Newest first
uncounted-game = { $ending }, not counted
rebuilt = Rebuilt from replays, and left out of the wins: { $count }.
uncounted = Not counted, as they set no record: { $count }.
with-abandoned = Given up, and counted here as not won: { $count }.
no-games-here = No games at this level yet.
head-last-10 = Last 10
head-last-100 = Last 100
head-all = All
figure-games = Games
figure-won = Won
figure-mean-time = Average time
figure-mean-pace = Average 3BV/s
figure-mean-lead = Average lead
chart-of-times = Winning times in seconds, oldest first
chart-of-leads = How far ahead you ended, oldest first

## Mancala's dialogue box. The screen keeps the English, and a kiosk's panel has it in other languages.
## $who is you, pc, 1 or 2.

# visitor
box-welcome = Welcome to Mancala!
    { $who ->
        [you] You have the bottom row.
       *[other] Player 1 has the bottom row.
    }
# visitor
box-turn = { $who ->
    [you] Your turn. Pick a pit.
    [pc] The PC is thinking...
   *[other] Player { $who }'s turn. Pick a pit.
}
# visitor
box-again = { $who ->
    [you] You go again. Pick a pit.
    [pc] The PC goes again.
   *[other] Player { $who } goes again.
}
# visitor
box-played = { $who ->
    [you] You
    [pc] The PC
   *[other] Player { $who }
} played { $count ->
    [1] pit { $pits }
    [2] pits { $pits }
    [3] pits { $pits }
   *[other] { $pits }
}.
# visitor
box-captured = { $who ->
    [you] You
    [pc] The PC
   *[other] Player { $who }
} captured { $stones ->
    [1] 1 stone.
   *[other] { $stones } stones!
}
# visitor
box-extra-turn = Last stone in the mancala!
# visitor
box-row-empty = A row is empty: the game ends.
# visitor
box-sweep = Each side keeps its own row.
# visitor
box-wait = Wait for the PC to move.
# visitor
box-empty-pit = That pit is empty.
    Pick one that holds stones.
# visitor
box-other-row = That pit is not yours.
    Pick one in the { $side ->
        [top] top
       *[bottom] bottom
    } row.
# visitor
box-mancala = Stones in a mancala stay there.
box-result = { $who ->
    [nobody] A draw, { $most } to { $least }.
    [you] You win, { $most } to { $least }!
    [pc] The PC wins, { $most } to { $least }.
   *[other] Player { $who } wins, { $most } to { $least }!
}
box-game-over = This game is over.
box-tally = Games: P1 { $bottom }, P2 { $top }{ $drawn ->
    [0] { "" }
   *[other] , { $drawn } drawn
}
box-sounds-on = Sounds are on.
box-sounds-off = Sounds are off.
box-next-pc = Next game: you against the PC.
box-next-two = Next game: two players.
box-needs-pc = The PC can only go first with
    Computer Player checked.
box-next-pc-first = Next game: the PC goes first.
box-next-you-first = Next game: you go first.
box-next-stones = Next game: { $stones } stones a pit.
box-start = { $with ->
    [space] New or Space
   *[button] New
} starts a game.
box-options-wait = Options wait for { $with ->
    [space] New or Space
   *[button] New
}.

## A kiosk

# visitor
oops = Oops!
# visitor
oops-advice = That was a mine. Take it back, or let us show you how.
# visitor
keep-playing = Keep playing
# visitor
about-this-exhibit = About this exhibit
# visitor
credits = Three old games, made anew from their manuals by the Pithead project. The originals are by:

    MineField | Arun Kumar, 1993, for the Amiga
    Mancala! | Clinton T. Graham, 1997, for the PC
    Minesweeper | KyleBing, for the M5Stack Cardputer
keeper-pin = PIN
keeper-wait = Wrong PIN. Wait { $seconds } s.
keeper-title = Keeper's page
keeper-key = Yellow: visits. Green: hours switched on. A cross: not running.
keeper-week = 7 days
keeper-month = 28 days
keeper-visits = Visits
keeper-wins = Wins
keeper-hours = Hours on
keeper-starts = Starts
keeper-languages = Visits by language: { $languages }
keeper-initials = Initials
keeper-no-initials = Nobody has signed.
keeper-remove = Remove

## A kiosk's best games

# visitor
best-of-today = Today's best
# visitor
best-of-all-time = Best of all time
nobody-yet = Nobody yet. Why not you?
# visitor
won-by = won by { $lead }
# visitor
place-today = No. { $place } today!
# visitor
place-of-all-time = No. { $place } of all time!
# visitor
sign = Sign
# visitor
how-to-sign = { $input ->
    [finger] Tap the pencil to sign.
    [keys] Press { $up } to sign.
    [controller] Push up to sign.
    [stick] To sign, push up and press the button.
   *[mouse] Click the pencil to sign.
}
# visitor
your-initials = Your initials
# visitor
how-to-type = { $input ->
    [keys] Type three letters, and press { $choose }.
   *[other] Choose three letters, then the tick.
}
# visitor
initials-refused = Please choose other letters.
fixed-option = That option is fixed on this machine.

## Options

option-level = Level
    .about = How large the next field is.
option-first-dig = Field
    .about = A safe start is never a mine; an open one opens an area.
option-marks = ? marks
    .about = A flag can become a question mark.
option-click-chords = Quick dig
    .about = One click on a number digs all around it.
option-workbench = Workbench
    .about = The look of the Amiga's desktop.
option-colours = Colours
    .about = 8 gives each number its own.
option-view = Show
    .about = How much of the Amiga you see.
option-custom-width = Custom width
option-custom-height = Custom height
option-custom-mines = Custom mines
option-tilt = Tilt with
    .about = Tilting moves the cursor.
option-stones = Stones in a pit
option-computer = Computer
    .about = Turn it off to play against a friend.
option-opponent = Level
    .about = How well the computer plays.
option-pc-first = PC goes first
option-rule = Lone last stone
    .about = It lands in your empty pit, and faces an empty one.
option-speed = Sowing speed
option-sound = Sound
    .about = The games, and their machines.
option-filter = Old screen
    .about = The machine's own tube, or its LCD's grid.
option-machine = Machine
    .about = On shows all of it, with a smaller game.
option-motion = Motion
    .about = Reduced stops flashes and decoration.
option-volume = Volume
option-fullscreen = Fullscreen
option-scale = Size
    .about = Fit fills the window.
option-timer = In background
    .about = While you use another window.
option-touch = Mouse as finger
    .about = Click to dig, and hold to flag.
option-hold = Hold time
    .about = In milliseconds, for a flag.
option-pointer = Mouse pointer
option-rotate = Rotate
option-monitor = Monitor
option-panel = Panel
    .about = The buttons beside the game.
option-margin = Margin
    .about = Percent kept free, for a TV.

## The viewer

true-size-if = True size, if this monitor is { $inches } inches.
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
view-sender-trouble = Trouble: { $cause }
view-swapped = { $which ->
    [bytes] Bytes swapped
    [colours] Read as BGR
   *[both] Bytes swapped, read as BGR
}
view-point = Point at a pixel for its place and value.
view-place = Pixel
view-rgb565 = RGB565
view-rgb = Shown as
view-other = Other file
previous-file = Previous
next-file = Next
flip = Flip
differences = Differences
swap-colours = Swap colours
help-view = Your pictures, as the handheld would show them. A saved file is read again.

    Left, Right | The other files
    Space, F6 | Flip to the capture
    D, F7 | Mark the differences
    B, R, F10 | Swap bytes, or RGB for BGR
    Esc | Quit

    While your program sends frames, it gets all keys but F1 to F12.

## Values

value-on = On
value-off = Off
value-yes = Yes
value-no = No
value-auto = Automatic
value-none = None
value-period = Like the original
value-crt = Monitor
value-lcd = LCD
value-fit = Fit
value-screen = Whole screen
value-window = Game only
value-stick = Stick
value-mouse = Mouse
value-pause = Pauses
value-original = Runs on
value-full = Full
value-reduced = Reduced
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
value-risky = Risky start
value-safe = Safe start
value-opening = Open start
value-no-guess = No guessing
value-empty-capture = Is captured
value-no-empty-capture = Stays
value-you = You
value-computer = PC
value-bottom = Player 1
value-top = Player 2
value-long-pause = pause
value-needless = needless
value-poor = poor
value-forced = forced
value-won = Won
value-lost = Lost
value-drawn = Drawn
value-abandoned = Given up
value-minefield = MineField
value-mancala = Mancala
value-device-mines = Handheld mines
value-device-mancala = Handheld Mancala

## Help. A | parts a key from its job, and a : starts a row of a diagram.

help-with = { $input ->
    [finger] With a finger
    [keys] With keys
    [controller] With a controller
    [stick] With the stick
   *[mouse] With a mouse
}
rules = The rules
advice = Advice
original = The original
help-shelf = { how-to-choose } Each game has its own Help.
help-keys-kiosk =
    { $menu } | Menu
    { $new } | New game
    { $hint } | Hint
help-keys-browser = { help-keys-kiosk }
    Alt+Return | Fullscreen
    Ctrl+V | Play a friend's board
help-keys-desktop = { help-keys-kiosk }
    F11 | Fullscreen
    F12 | Screenshot
    Ctrl+V | Play a friend's board
help-stick = { how-to-reach } Push left to come back.
help-mines = Mines lie hidden under some squares. Dig all the others, and you win. Dig a mine, and you lose.

    A dug square shows how many of the eight around it hide a mine. Flag those that you are sure of.

    When a number has all its flags, a quick dig on it opens the rest.
help-mines-advice = A 1 that touches only one covered square gives its mine away. The next 1 then has its mine too, so its other squares are safe:

    : _ _ _ . _ _ _ . _ 1 1 *#
    : _ 1 1 . _ 1 1 . _ 1 F *#
    : _ 1 # . _ 1 F . _ 1 1 *#

    Stuck? Try another edge, or ask for a hint. After a game, Review shows your guesses.
help-minefield-controls = { $input ->
    [finger] { help-fingers }
    [keys] { arrows } | Move
        { $dig } | Dig, or quick dig
        { $flag } | Flag
        M | The Amiga's Game menu
        Tab | To NEW and SHOW
    [controller] { help-pad }
        { $l } | The Amiga's Game menu
        { $r } | To NEW and SHOW
    [stick] { help-one-button }
   *[mouse] Left | Dig
        Right | Flag, then ?, then clear
        Both, or middle | Quick dig

        Click the top bar for the Amiga's Game menu. SHOW gives up, and shows the mines.
}
help-device-mines-controls = { $input ->
    [finger] { help-fingers }
    [keys] { arrows } | Move
        { $dig } | Dig, or quick dig
        { $flag } | Flag
        H | All the handheld's keys
    [controller] { help-pad }
        { $select } | Tilt to move
        { $l } | The handheld's records
        { $back } | The handheld's games
    [stick] { help-one-button }
   *[mouse] Left | Dig, or quick dig
        Right | Flag
}
help-fingers = Tap | Dig, or quick dig
    Hold | Flag
    Drag, pinch | Move and zoom a large field

    The Dig/Flag switch swaps tap and hold.
help-pad = Pad, stick | Move
    { $choose } | Dig, or quick dig
    { $flag } | Flag
    { $new } | New game
    { $menu } | Menu
help-one-button = Stick | Move
    Press | Dig, or quick dig
    Hold | Flag

    { help-stick }
help-minefield-original = Arun Kumar wrote this first version of MineField in 1993. He put it in the public domain, to be passed on with its manual, and kept the rights.

    It runs on any PAL Amiga. He made it on an Amiga 1200HD and an old TV, with DICE C, vi, DPaint III and the C Encyclopedia on Disk.

    Ours follows his manual. The Workbench is measured from real screens, but no picture of the game was found, so its look is ours.
help-device-mines-original = KyleBing wrote this Minesweeper for the M5Stack Cardputer. Its manual names no version, licence or tools.

    Ours is a recreation, measured against the original's pictures pixel for pixel.
help-mancala = The nearer row is yours, and so is the long pit on the right: your mancala. The fuller mancala wins.

    Choose one of your pits. Its stones are sown counter-clockwise, one to a pit, into your mancala but never the other.

    If the last falls in your mancala, go again. In an empty pit of yours, it captures the stones that face it.

    When a row is empty, each side adds what it has left.
help-mancala-advice = Look for a pit that ends in your mancala, and take the nearest first:

    : 0 3 3 3 3 3 3 . . . 0 3 3 3 3 3 3 .
    : . 3 3 3 *3 3 3 0 . . . 3 3 3 0 4 4 *1

    A full pit that faces an empty one can be captured. Late in the game, keep stones in your row.
help-mancala-controls = { $input ->
    [keys] { help-pit-keys }
        Tab | To the buttons and options
    [controller] { help-pit-pad }
        { $back } | Back, then Exit
   *[other] { help-pits }
}
help-device-mancala-controls = { $input ->
    [keys] { help-pit-keys }
        H | All the handheld's keys
    [controller] { help-pit-pad }
        { $flag } | The handheld's options
        { $back } | The handheld's games
   *[other] { help-pits }
}
help-pit-keys = 1 to 6 | Sow a pit, counted from the left
    { arrows } | Choose a pit
    { $choose } | Sow it
    { $undo } | Take back
help-pit-pad = Pad, stick | Choose a pit
    { $choose } | Sow it
    { $new } | New game
    { $menu } | Menu
help-pits = { mancala-moves } { $input ->
        [stick] { help-stick }
       *[other] Do it again to hurry the stones.
    }

    { hint } | Shows a good move
    { take-back } | Undoes your last
help-mancala-original = { help-graham }

    Ours follows his manual. No picture was found, so the look and the sounds are ours.
help-device-mancala-original = { help-graham }

    The handheld never had it. This one is ours, in the style of KyleBing's Cardputer firmware.
help-graham = Clinton T. Graham wrote Mancala! 1.0 in 1997, in PowerBASIC 2.1. It is freeware, to be passed on unchanged and for no fee.

    It needs an IBM-compatible PC with VGA, a mouse and 250 KB of memory. Its rules are those of Kalah.

## What only a screen reader says

square-covered = covered
square-blank = blank
square-flag = flag
square-question = question mark
square-mine = mine
square-hit = exploded mine
square-wrong-flag = wrong flag
mark-good = ticked
mark-guess = best guess
mark-wrong = crossed out
mark-pointed = pointed out
mark-risk = risk { $percent }%
mark-lead = lead { $stones }
spoken-advice = Row { $row }, column { $column }: { $mark }.
spoken-mines = Mines left: { $mines }.
spoken-move = { $others ->
    [0] { $square }
   *[other] { $square }, and { $others } more opened
}
# Eight, in this order, each after a comma and a space.
spoken-ways = Above left, Above, Above right, Left, Right, Below left, Below, Below right
spoken-field-keys = Arrows move, Enter digs, and F flags. A reads the squares around, and U goes to the next undecided one.
spoken-pit-keys = Arrows move, and Enter sows. The bottom row sows to the right, and the top row to the left.
spoken-pit = { $player }, pit { $pit }: { $stones }
spoken-mancala = { $player }, mancala: { $stones }
spoken-sowing = { $player } sowed pit { $pit }.
spoken-capture = Captured { $stones }.
spoken-extra-turn = Another turn.
spoken-turn = { $player } to move, at { $bottom } to { $top }.
spoken-pause = Paused. Press a square or a pit to play on.
spoken-previous = Previous value: { $option }
back = Back
next-page = Next page
previous-page = Previous page
start = Start
step-back = Step back
pause = Pause
step = Step
end = End
zoom-in = Zoom in
zoom-out = Zoom out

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
not-exported = Nothing was exported
    { $cause }
not-imported = That cannot be imported
    { $cause }
old-games-missing = Older games cannot be read just now
    { $cause }
not-saving = Pithead cannot save just now.
import-cut-short = Not all of it could be saved. Make room, and import it again.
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
file-leads-outside = { $file } names a path outside the data folder.
file-newer = { $file } needs a newer Pithead.
file-damaged = { $file } is damaged.
file-set-aside = { $file } was damaged. It is kept as { $copy }.
file-mistake = { $file } has a mistake in line { $line }.
keys-clash = { $file } gives one key or button two jobs.
bad-label = A game's label cannot be shown in full.
history-rebuilt = The list of past games was lost, and is rebuilt from the replays.
replay-gone = That game's replay is gone.
screenshot-saved = Picture saved as { $file }
no-data-folder = There is no folder to save the picture in.
