### All that Pithead's panel, menu and lessons say, in German. en.ftl explains the format and the variables.
###
### This is model-translated from en.ftl, and no German speaker has checked it.
### Diese Texte hat ein Sprachmodell übersetzt. Niemand mit deutscher Muttersprache hat sie geprüft.

language-name = Deutsch
language = Sprache
decimal-sign = ,

arrows = { $arrows ->
    [own] { $up } { $left } { $down } { $right }
   *[usual] Pfeiltasten
}

## The panel

welcome = Alte Spiele, jedes auf seinem eigenen Gerät.
how-to-choose = { $input ->
    [finger] Tippe auf eines, um zu spielen.
    [mouse] Klicke auf eines, um zu spielen.
    [stick] Wähle eines und drücke den Knopf.
   *[other] Wähle eines und drücke { $choose }.
}
how-to-reach = Über den rechten Rand geht es zu den Knöpfen.
how-to-reach-panel = Nach rechts geht es zur Tafel.
best-time = Rekord { $time } s
no-best-time = Noch kein Rekord
streak = { $now } (Rekord { $longest })
against = Gegner: { $level }
score = { $won } von { $played } gewonnen
tally = Siege: Spieler 1 hat { $bottom }, Spieler 2 hat { $top }.

mines-aim = Öffne jedes Feld ohne Mine.
mines-numbers = Eine Zahl zählt die Minen ringsum.
mines-moves = { $input ->
    [finger] Tippen öffnet. Halten setzt eine Fahne.
    [keys] { arrows } bewegen, { $dig } öffnet, { $flag } setzt eine Fahne.
    [controller] { $dig } öffnet, { $flag } setzt eine Fahne.
    [stick] Drücken öffnet. Halten setzt eine Fahne.
   *[mouse] Ein Klick öffnet. Ein Rechtsklick setzt eine Fahne.
}
mancala-moves = { $input ->
    [finger] Tippe auf eine deiner Mulden, um zu säen.
    [keys] { $keys ->
        [own] Wähle eine deiner Mulden; { $choose } sät sie aus.
       *[usual] 1 bis 6 sät eine deiner Mulden aus.
    }
    [controller] Wähle eine deiner Mulden; { $choose } sät sie aus.
    [stick] Wähle eine deiner Mulden und drücke.
   *[mouse] Klicke auf eine deiner Mulden, um zu säen.
}
mancala-last-stone = Endest du in deinem Speicher, der langen Mulde, ziehst du erneut.
mancala-aim = Der vollere Speicher gewinnt.

## Buttons, and the menu's entries

resume = Weiter
    .about = Zurück zum Spiel.
new-game = Neues Spiel
    .about = Dieses Spiel aufgeben, ein neues beginnen.
play-again = Noch mal
review = Analyse
hint = Tipp
odds = Risiken zeigen
    .about = Zeigt, wie jeder Zug steht. Ohne Rekord.
odds-of-pits = Mulden werten
take-back = Zug zurück
last-game = Letztes Spiel
    .about = Dein letztes Spiel noch einmal ansehen.
same-board = Gleiches Brett
share = Teilen
    .about = Dieses Spiel kopieren, zum Verschicken.
details = Details
options = Optionen
    .about = Die Stufe, die Regeln und das Aussehen.
more-options = Mehr Optionen
    .about = Was man nur einmal einstellt.
records = Rekorde
    .about = Deine besten Spiele, und die letzten.
help = Hilfe
    .about = Regeln, Steuerung und Ratschläge.
more = Mehr
    .about = Tipps, andere Spiele und der Rest.
menu = Menü
games = Spiele
quit = Beenden
    .about = Dein Spiel bleibt erhalten.
dig = Öffnen
flag = Fahne
tilt = Neigen
daily = Tagesbrett
practise = Üben
try-again = Neuer Versuch
show-why = Warum?
better-line = Besser so
played-line = Wie gespielt
show-me = Zeig es mir
next = Weiter
play-from-here = Ab hier spielen
close = Schließen

## Notices

starting-up =
    Das Gerät startet
    Ein Druck überspringt das.
paused = Pause
saved-game = Gespeichertes Spiel
how-to-resume = { $input ->
    [finger] Zum Spielen tippen
    [keys] Drücke eine Taste
    [controller] Drücke einen Knopf
    [stick] Drücke den Knopf
   *[mouse] Zum Spielen klicken
}
invitation = { $input ->
    [finger] Tippen und spielen
    [mouse] Tippen und spielen
   *[other] Drück einen Knopf
}
playing-itself = Spielt von selbst
why-this-pit = Warum diese Mulde?
still-playing =
    Spielst du noch?
    Dieses Spiel endet in { $seconds } s.
no-exit = Dieses Gerät bleibt für die Nächsten an. Spiel weiter!
plain-joystick = Ein unbekannter Joystick
    Sein erster Knopf öffnet.
no-field = Bei so vielen Minen musst du vielleicht raten.
no-record = Dieses Spiel zählt für keinen Rekord.
taken-back = Zug zurückgenommen
    { no-record }
came-back = Gespeichertes Spiel
    Spiel weiter, oder wähle „Neues Spiel“.
given-up =
    Neues Spiel
    „Zug zurück“ holt das letzte wieder, bis du ziehst.
given-up-briefly =
    Neues Spiel
    { $input ->
        [keys] { $undo } holt das letzte wieder, bis du ziehst.
       *[other] „Zug zurück“ im Menü holt das letzte wieder.
    }
game-is-back = Dein Spiel ist wieder da.
played-elsewhere =
    In einem anderen Fenster ging es weiter
    Hier ist das Spiel, wie du es dort verlassen hast.
ended-elsewhere = Dieses Spiel wurde in einem anderen Fenster beendet.
not-in-a-lesson = Beende die Übung, um das zu ändern.
playing-from-here =
    Spiele ab hier weiter
    { no-record }
nothing-to-review = Beende ein Spiel, dann kannst du es analysieren.
save-replay = Spiel speichern
    .about = Dieses Spiel als Datei herunterladen.
open-replay = Spiel öffnen
    .about = Ein Spiel aus einer Datei ansehen.
export = Exportieren
import = Importieren
exported = Exportiert als { $file }
    Importiere die Datei auf dem anderen Gerät.
imported = Importiert
    Neu hinzugekommene Spiele: { $games }.
how-to-import = Ziehe die exportierte Zip-Datei auf dieses Fenster.
unsaved = Nicht gespeichert
result-not-saved = Dieses Ergebnis kann verloren gehen: Pithead kann nicht speichern.
may-be-erased = Dieser Browser kann deine Spiele löschen
    { $input ->
        [finger] Exportiere sie unter Rekorde, und importiere sie in Pithead auf dem Home-Bildschirm.
       *[other] Exportiere sie unter Rekorde. Installiert oder auf dem Home-Bildschirm ist Pithead sicherer.
    }
no-book = Der Meister konnte seine Eröffnungen nicht laden
    Er kann in diesem Spiel Fehler machen.
close-the-tab = Zum Beenden diesen Tab schließen.
no-tilt = Dieses Gerät meldet seine Neigung nicht.
no-fullscreen = Dieser Browser hat das Vollbild abgelehnt.
new-release = Eine neue Version ist da. Lade die Seite neu.
copied = Kopiert
    Schicke es jemandem, der es ins Spiel einfügt.
copied-link =
    Link kopiert
    Wer ihn öffnet, spielt dasselbe Spiel.
copy-later = Ein Brett kannst du erst nach dem Spiel teilen.
known-board =
    Beginne auf dem Feld mit dem Haken
    Ein bekanntes Brett zählt für keinen Rekord.

## Hints and odds in Minesweeper

thinking = Ich denke nach ...
too-tangled = Dieses Brett ist zu verwickelt zum Ausrechnen.
dig-anywhere = Beginne irgendwo: Das erste Feld ist sicher.
before-last-move = Das gilt für das Brett vor dem letzten Zug.
safe-by-one-number = Sicher: Eine Zahl sagt es.
safe-by-numbers = Sicher: Die Zahlen sind sich einig.
safe-by-count = Sicher: Zähle die Minen.
safe-by-pattern = Sicher: das Muster { $name }.
safe-by-reduced-pattern = Sicher: ein verstecktes Muster { $name }.
best-guess = Nichts ist sicher. Beste Wahl: { $risk } % Risiko.
mines-by-number = Die gestrichelte { $shows } hat sonst keinen Platz für die { $count ->
    [one] markierte Mine.
   *[other] markierten Minen.
}
mines-by-numbers = Die gestrichelten Zahlen haben sonst keinen Platz für die markierten Minen.
mines-by-proof = Die gestrichelten Zahlen beweisen die { $count ->
    [one] markierte Mine.
   *[other] markierten Minen.
}
still-needs = Einer umrahmten { $shows } { $needs ->
    [one] fehlt nur noch eine.
   *[other] fehlen nur noch { $needs }.
}
satisfied = { $shows ->
    [0] Das umrahmte leere Feld berührt keine Mine, also sind seine Nachbarn sicher.
    [1] Die umrahmte 1 hat ihre Mine, also sind ihre anderen Felder sicher.
   *[other] Die umrahmte { $shows } hat ihre Minen, also sind ihre anderen Felder sicher.
}
subset = { $alike ->
    [yes] Die eine { $inner }
   *[no] Die { $inner }
} muss { $needs ->
    [1] ihre Mine
   *[other] { $needs } Minen
} in den gestreiften Feldern haben. Das genügt auch der { $alike ->
    [yes] anderen { $outer }
   *[no] { $outer }
}, also sind deren übrige Felder sicher.
overlap = { $alike ->
    [yes] Die eine { $more }
   *[no] Die { $more }
} hat nur { $own ->
    [1] ein Feld
   *[other] { $own } Felder
} für sich allein, also { $needs ->
    [1] liegt eine Mine
   *[other] liegen { $needs } Minen
} in den gestreiften Feldern. Das genügt der { $alike ->
    [yes] anderen { $fewer }
   *[no] { $fewer }
}, also sind deren übrige Felder sicher.
one-two-one = Eine Mine in der Mitte genügte beiden Einsen, und der 2 fehlte eine. Also liegen die Minen zu beiden Seiten.
count = { $numbers ->
    [0] Alle Minen sind gefunden, also sind die übrigen Felder sicher.
   *[other] { $left ->
        [1] Eine Mine ist übrig, und die umrahmte Zahl braucht sie.
       *[other] { $left } Minen sind übrig, und das Umrahmte braucht sie alle.
    } Also ist jedes andere Feld sicher.
}
exhaustive = Wie die Minen um die { $numbers } umrahmten Zahlen auch liegen, das Feld mit dem Haken ist sicher.
exhaustive-with-count = Wo { $left ->
    [1] die letzte Mine auch liegt
   *[other] die letzten { $left } Minen auch liegen
}, das Feld mit dem Haken ist sicher.
guess-is-safest = Kein Feld ist seltener eine Mine.
guess-with-prospects = Eines hat nur { $least } %, doch dieses verspricht mehr.
wrong-flags = { $count ->
    [one] Das Kreuz zeigt eine falsche Fahne.
   *[other] Die Kreuze zeigen falsche Fahnen.
}
odds-of-a-mine = Das Risiko einer Mine, in %
square-is-safe = Dieses Feld ist sicher.
square-is-a-mine = Dieses Feld ist eine Mine.
square-risk = Dieses Feld: zu { $risk } % eine Mine
interior-risk = Jedes Feld ohne Zeichen hat { $risk } %.

## Hints and odds in Mancala

not-your-turn = Frag noch einmal, wenn du am Zug bist.
pit-looks-best = Diese Mulde sieht am besten aus.
pit-draws = Beste Mulde: bei bestem Spiel unentschieden.
pit-wins = Beste Mulde: Bestes Spiel gewinnt um { $lead }.
pit-loses = Beste Mulde: Bestes Spiel verliert um { $lead }.
leads = { $side ->
    [top] Vorsprung oben
    [bottom] Vorsprung unten
   *[you] Dein Vorsprung
} am Ende
leads-exact = { leads }, bei bestem Spiel
leads-estimated = { leads }, ungefähr
ends-ahead = Sie beendet das Spiel, und du liegst um { $lead } vorn.
ends-drawn = Sie beendet das Spiel unentschieden.
ends-behind = Sie beendet das Spiel, und du liegst um { $lead } zurück.
another-turn = Ihr letzter Stein fällt in deinen Speicher, also ziehst du erneut.
captures = { $stones ->
    [one] Sie fängt ihren eigenen letzten Stein.
   *[other] Sie fängt { $stones } Steine.
}
avoids-capture = Sie wehrt den Fang von { $stones ->
    [one] einem Stein
   *[other] { $stones } Steinen
} ab.
threatens-capture = Sie droht, { $stones ->
    [one] einen Stein
   *[other] { $stones } Steine
} zu fangen.
sets-up-turn = Danach hat Mulde { $pit } genau genug, um in deinem Speicher zu enden.
banks = Sie bringt { $stones ->
    [one] einen Stein
   *[other] { $stones } Steine
} in deinen Speicher.
ends-game = Sie beendet das Spiel.
earns-turn = Sie bringt einen weiteren Zug.
prepares-turn = Sie bereitet einen weiteren Zug aus Mulde { $pit } vor.
others-cost = Jede andere Mulde endet um mindestens { $cost } schlechter.
no-move-left = Das Spiel ist aus, also gibt es keinen Zug zu werten.
keeps-stones = Alle ihre Steine bleiben auf deiner Seite.

## Lessons

show-me-how = Zeig mir, wie
    .about = Eine Übung von etwa einer Minute.
end-lesson = Übung beenden
play-now = Jetzt spielen
lesson-step = Schritt { $step } von { $steps }
lesson-missed = Nicht ganz, aber das macht nichts.
lesson-missed-mine = Bumm! Beim Üben macht das nichts.
how-to-dig = { $input ->
    [finger] Tippe darauf.
    [mouse] Klicke darauf.
    [stick] Geh dorthin und drücke den Knopf.
   *[other] Geh dorthin und drücke { $dig }.
}
how-to-flag = { $input ->
    [finger] Halte den Finger darauf: Das setzt eine Fahne.
    [keys] Geh dorthin und setze mit { $flag } eine Fahne.
    [controller] Geh dorthin und setze mit { $flag } eine Fahne.
    [stick] Geh dorthin und halte den Knopf: Das setzt eine Fahne.
   *[mouse] Ein Rechtsklick darauf setzt eine Fahne.
}
how-to-chord = { $input ->
    [mouse] { $screen ->
        [minefield] Klicke mit beiden Tasten darauf, oder mit Umschalt.
       *[other] Klicke darauf.
    }
   *[other] { how-to-dig }
}
how-to-sow = { $input ->
    [finger] Tippe darauf.
    [keys] { $keys ->
        [own] Wähle sie und drücke { $choose }.
       *[usual] Drücke ihre Nummer.
    }
    [controller] Wähle sie und drücke { $choose }.
    [stick] Wähle sie und drücke den Knopf.
   *[mouse] Klicke darauf.
}
lesson-first-dig = Hier sind zehn Minen versteckt
    Du gewinnst, wenn du alle anderen Felder öffnest. Beginne beim Haken. { how-to-dig }
lesson-flag = Eine Zahl zählt die Minen ringsum
    Die umrahmte 1 berührt nur ein verdecktes Feld, also liegt dort ihre Mine. { how-to-flag }
lesson-safe-square = Nutze jetzt die Fahne
    Die umrahmte 1 hat ihre Mine, also ist ihr anderes Feld sicher. { how-to-dig }
lesson-find-a-mine = Jetzt überlege selbst
    Auf welchem Feld muss die Mine der umrahmten 1 liegen? { how-to-flag }
lesson-chord = Eine Abkürzung
    Die umrahmte 1 hat ihre Fahne und kann alle ihre anderen Felder auf einmal öffnen. { how-to-chord }
lesson-mines-done = Geschafft!
    Das ist alles: Markiere, was eine Mine sein muss, und öffne, was sicher ist.
lesson-sow = Die untere Reihe ist deine
    Die Steine einer Mulde werden einzeln nach rechts gesät. Die Mulde mit dem Haken reicht genau bis in deinen Speicher, die lange Mulde. { how-to-sow }
lesson-capture = Letzter Stein im Speicher: Du ziehst erneut
    Jetzt endet die Mulde mit dem Haken in deiner leeren Mulde 4 und fängt die fünf Steine gegenüber. { how-to-sow }
lesson-reply = Sechs Steine gehören dir
    Jetzt sät der Computer.
lesson-nearest-first = Zwei Mulden reichen bis zum Speicher
    Nimm zuerst die nähere, dann verdirbt sie nichts. { how-to-sow }
lesson-find-a-turn = Jetzt überlege selbst
    Welche Mulde endet nun in deinem Speicher?
lesson-once-more = Gut gemacht
    Siehst du noch einen Extrazug?
lesson-mancala-done = 19 von 36: Der Sieg ist dir sicher!
    Ein Spiel endet, wenn eine Reihe leer ist. Jede Seite bekommt den Rest ihrer Reihe, und der vollere Speicher gewinnt.

## Results

cleared = Geschafft!
hit-a-mine = Eine Mine!
gave-up = Aufgegeben
new-best = Neuer Rekord!
first-dig-lost = Beim ersten Feld war das einfach Pech.
risk-taken = { $risk ->
    [100] Die Zahlen hatten sie verraten.
   *[other] Dieses Feld hatte { $risk } % Risiko.
}
was-safe = Das Feld mit dem Haken war sicher.
was-safer = Du musstest raten, doch das ? hatte nur { $least } % Risiko.
was-as-good = Du musstest raten; das kleinste Risiko war { $least } %.
was-forced = Pech: Du musstest raten.
was-assisted = Mit Hilfe, daher kein Rekord.
was-known = Ein bekanntes Brett, daher kein Rekord.
was-one-dig = Ein Klick hat alles geöffnet, daher keine Bestzeit.
was-untimed = Die Uhr war unterbrochen, daher keine Bestzeit.
verdict-cleared = Geschafft in { $time } s
verdict-best = Geschafft in { $time } s: neuer Rekord!
verdict-proved =
    Raten war nicht nötig
    Die Zahlen hatten diese Mine verraten.
verdict-needless =
    Raten war nicht nötig
    Spalte { $column }, Zeile { $row } war sicher.
verdict-poor =
    Schlecht geraten
    Dein Risiko war { $risk } %. Ein anderes Feld hatte { $least } %.
verdict-forced = Pech: Du musstest raten
    Dein Risiko war { $risk } %.
you-won = Gewonnen, { $bottom } zu { $top }
you-lost = Verloren, { $bottom } zu { $top }
bottom-won = Spieler 1 siegt { $bottom } zu { $top }
top-won = Spieler 2 siegt { $top } zu { $bottom }
drawn = Unentschieden, je { $bottom }
seconds = { $time } s
time-taken = Zeit: { $time }
figure-gap = Zum Rekord
figure-estimate = In dem Tempo
figure-bbbv = 3BV
figure-pace = 3BV/s
figure-clicks = Klicks
figure-efficiency = Effizienz
figure-flagless = Ohne Fahnen
figure-moves = Züge
figure-extra-turns = Extrazüge
figure-captured = Gefangen

## Reviews

guesses = { $count ->
    [0]
        Nie geraten
        Jedes Feld nach dem ersten war nachweislich sicher.
   *[other]
        { $count }-mal geraten
        { $needless } unnötig, { $poor } schlecht, { $forced } erzwungen.
}
guess-kind = { $kind ->
    [needless] Unnötig geraten
    [poor] Schlecht geraten
   *[forced] Raten war nötig
}
long-pause = { $time } überlegt
seconds-chart = Sekunden vor jedem Zug
still-working = Ich rechne noch
no-mistakes =
    Keine Fehler
    { $exact ->
        [yes] Kein Stein wurde verschenkt.
       *[no] Die Schätzungen zeigen keinen.
    }
losing-move = Zug { $number } verlor { $exact ->
    [yes] das Spiel
   *[no] wohl das Spiel
}
costliest-move = Zug { $number } kostete am meisten
mistakes = { $count ->
    [one] Ein Fehler verschenkte
   *[other] { $count } Fehler verschenkten
} { $exact ->
    [yes] { $cost }
   *[no] etwa { $cost }
} vom Vorsprung.
sound-move =
    { $who }: Mulde { $pit }
    { $exact ->
        [yes] Kein Zug war besser.
       *[no] Laut Schätzung ein guter Zug.
    }
mistake = { $who }: Mulde { $pit } kostete { $exact ->
    [yes] { $cost }
   *[no] etwa { $cost }
}
losing-pit = { $who }: Mulde { $pit } verlor { $exact ->
    [yes] das Spiel
   *[no] wohl das Spiel
}
exposes = Danach können { $stones } Steine gefangen werden.
better-pit = Mulde { $pit } { $exact ->
    [yes] ist die beste und { $outcome }.
   *[no] scheint die beste und { $outcome }, geschätzt.
}
outcome-win = gewinnt um { $lead }
outcome-draw = hält das Remis
outcome-loss = verliert um { $lead }
line-played = Gespielt: Mulde { $pit } { $exact ->
    [yes] { $outcome }
   *[no] { $outcome }, geschätzt
}
line-better = Besser: Mulde { $pit } { $exact ->
    [yes] { $outcome }
   *[no] { $outcome }, geschätzt
}
line-start = Danach spielen beide ihr Bestes.
line-move = { $who }: Mulde { $pit }.
leads-chart = { leads }{ $exact ->
    [yes] { "" }
   *[no] ; Streifen sind geschätzt
}
head-move = Zug
head-pit = Mulde
head-cost = Verlust

## Practice

looking-for-mistakes = Ich sehe deine Spiele durch ...
nothing-to-practise =
    Nichts zu üben
    In deinen letzten Spielen fand sich kein Fehler.
puzzle-count = Aufgabe { $number } von { $count }
puzzle-mines =
    Finde ein sicheres Feld
    Hier hast du geraten, doch die Zahlen beweisen eines.
puzzle-mancala =
    Finde die beste Mulde
    Es gibt einen besseren Zug als den im Spiel.
try-right = Richtig!
solved-mines = Die Zahlen beweisen, dass das sicher ist.
solved-mancala = Keine Mulde ist besser.
try-wrong = So nicht
try-risks = { $risk ->
    [100] Die Zahlen zeigen dort eine Mine.
   *[other] Das ist geraten, mit { $risk } % Risiko.
}
try-a-square = Öffne ein Feld, das sicher sein muss.
try-costs = Mulde { $pit } { $outcome } und ist damit um { $cost } schlechter als die beste.

## Daily boards

weekday = { $weekday ->
    [0] Montag
    [1] Dienstag
    [2] Mittwoch
    [3] Donnerstag
    [4] Freitag
    [5] Samstag
   *[6] Sonntag
}
daily-field =
    Beginne auf dem Feld mit dem Haken
    Du musst nie raten. { $weekday ->
        [0] Eine Zahl allein genügt immer.
        [1] Ein- oder zweimal braucht es zwei Zahlen zusammen.
        [2] Ein paarmal braucht es zwei Zahlen zusammen.
        [3] Oft braucht es zwei Zahlen zusammen.
        [4] Einmal genügen auch zwei Zahlen nicht.
        [5] Es braucht viele Muster und längeres Nachdenken.
       *[6] Dies ist das schwerste der Woche.
    }
daily-position =
    Nur eine Mulde gewinnt
    Finde sie, und halte dann gegen perfekte Antworten durch.
was-daily = Ein Tagesbrett, daher kein Rekord. Mit Teilen zeigst du, wie es lief.
daily-cleared = geräumt in { $time }
daily-not-cleared = nicht geräumt, nach { $time }
daily-score = { $own } zu { $other } { $ending ->
    [won] gewonnen
    [lost] verloren
   *[drawn] unentschieden
}
daily-with-help = { $line }, mit Hilfe
daily-elsewhere = Dieses Tagesbrett gehört zu einem anderen Spiel.
no-date = „{ $text }“ ist kein Datum. Schreibe es wie 2027-03-01.

## Records and history

stones-count = { $stones } Steine
shared-board = Geteiltes Brett
record-best = Bestzeit
record-streak = Siege in Folge
won-of = { $won } von { $played }
player-won = Sieg: { $player }
best-games = Beste Spiele
best-times = Bestzeiten
best-leads = Höchste Siege
best-speeds = Beste 3BV/s
flagless-times = Zeiten ohne Fahnen
flagless-speeds = 3BV/s ohne Fahnen
latest-games = Letzte Spiele
newest-first = Neueste zuerst
uncounted-game = { $ending }, zählt nicht
rebuilt = Aus Aufzeichnungen, und nicht in der Siegquote: { $count }.
uncounted = Nicht gezählt, weil ohne Rekord: { $count }.
with-abandoned = Aufgegeben, und hier als nicht gewonnen gezählt: { $count }.
no-games-here = Auf dieser Stufe gibt es noch keine Spiele.
head-last-10 = Letzte 10
head-last-100 = Letzte 100
head-all = Alle
figure-games = Spiele
figure-won = Gewonnen
figure-mean-time = Ø Zeit
figure-mean-pace = Ø 3BV/s
figure-mean-lead = Ø Vorsprung
chart-of-times = Siegzeiten in Sekunden, älteste zuerst
chart-of-leads = Dein Vorsprung am Ende, älteste zuerst

## Mancalas Textfeld

box-welcome = Willkommen bei Mancala!
    { $who ->
        [you] Du hast die untere Reihe.
       *[other] Spieler 1 hat die untere Reihe.
    }
box-turn = { $who ->
    [you] Du bist dran. Wähle eine Mulde.
    [pc] Der PC denkt nach...
   *[other] Spieler { $who } ist dran.
}
box-again = { $who ->
    [you] Du bist noch einmal dran.
    [pc] Der PC ist noch einmal dran.
   *[other] Spieler { $who } ist noch einmal dran.
}
box-played = { $who ->
    [you] Du hast
    [pc] Der PC hat
   *[other] Spieler { $who } hat
} { $count ->
    [1] Mulde
   *[other] die Mulden
} { $pits } gespielt.
box-captured = { $who ->
    [you] Du hast
    [pc] Der PC hat
   *[other] Spieler { $who } hat
} { $stones ->
    [1] 1 Stein gefangen.
   *[other] { $stones } Steine gefangen!
}
box-extra-turn = Letzter Stein im Speicher!
box-row-empty = Eine Reihe ist leer: Das Spiel endet.
box-sweep = Jede Seite behält ihre Reihe.
box-wait = Warte, bis der PC gezogen hat.
box-empty-pit = Diese Mulde ist leer.
    Wähle eine mit Steinen.
box-other-row = Diese Mulde ist nicht deine.
    Wähle eine in der { $side ->
        [top] oberen
       *[bottom] unteren
    } Reihe.
box-mancala = Steine in einem Speicher bleiben dort.
box-result = { $who ->
    [nobody] Unentschieden, { $most } zu { $least }.
    [you] Du gewinnst { $most } zu { $least }!
    [pc] Der PC gewinnt { $most } zu { $least }.
   *[other] Spieler { $who } gewinnt { $most } zu { $least }!
}
box-game-over = Dieses Spiel ist vorbei.
box-tally = Spiele: P1 { $bottom }, P2 { $top }{ $drawn ->
    [0] { "" }
   *[other] , { $drawn } unentschieden
}
box-sounds-on = Der Ton ist an.
box-sounds-off = Der Ton ist aus.
box-next-pc = Nächstes Spiel: du gegen den PC.
box-next-two = Nächstes Spiel: zu zweit.
box-needs-pc = Der PC kann nur anfangen, wenn
    Computer Player angekreuzt ist.
box-next-pc-first = Nächstes Spiel: Der PC fängt an.
box-next-you-first = Nächstes Spiel: Du fängst an.
box-next-stones = Nächstes Spiel: { $stones } Steine je Mulde.
box-start = { $with ->
    [space] New oder die Leertaste
   *[button] New
} beginnt ein Spiel.
box-options-wait = Die Optionen gelten nach { $with ->
    [space] New oder der Leertaste
   *[button] New
}.

## Ein Kiosk

oops = Hoppla!
oops-advice = Das war eine Mine. Nimm den Zug zurück, oder lass es dir zeigen.
keep-playing = Weiterspielen
about-this-exhibit = Über das Exponat
credits = Drei alte Spiele, vom Pithead-Projekt nach ihren Handbüchern neu gebaut. Die Originale stammen von:

    MineField | Arun Kumar, 1993, für den Amiga
    Mancala! | Clinton T. Graham, 1997, für den PC
    Minesweeper | KyleBing, für den M5Stack Cardputer
keeper-pin = PIN
keeper-wait = Falsche PIN. Warte { $seconds } s.
keeper-title = Wartung
keeper-key = Gelb: Besuche. Grün: Betriebsstunden. Ein Kreuz: außer Betrieb.
keeper-week = 7 Tage
keeper-month = 28 Tage
keeper-visits = Besuche
keeper-wins = Siege
keeper-hours = Stunden
keeper-starts = Starts
keeper-languages = Besuche nach Sprache: { $languages }
keeper-initials = Kürzel
keeper-no-initials = Niemand hat sich eingetragen.
keeper-remove = Entfernen

## A kiosk's best games

best-of-today = Tagesbeste
best-of-all-time = Ewige Bestenliste
nobody-yet = Noch niemand. Vielleicht du?
won-by = { $lead } vorn
place-today = Heute Platz { $place }!
place-of-all-time = Insgesamt Platz { $place }!
sign = Eintragen
how-to-sign = { $input ->
    [finger] Tippe auf den Stift und trag dich ein.
    [keys] Drücke { $up } und trag dich ein.
    [controller] Drücke nach oben und trag dich ein.
    [stick] Zum Eintragen: Stick nach oben, dann den Knopf.
   *[mouse] Klicke auf den Stift und trag dich ein.
}
your-initials = Deine Initialen
how-to-type = { $input ->
    [keys] Schreibe drei Buchstaben und drücke { $choose }.
   *[other] Wähle drei Buchstaben, dann den Haken.
}
initials-refused = Bitte wähle andere Buchstaben.
fixed-option = Diese Option ist an diesem Gerät fest eingestellt.

## Options

option-level = Stufe
    .about = Wie groß das nächste Brett ist.
option-first-dig = Brett
    .about = Ein sicherer Start ist nie eine Mine; ein offener öffnet mehr.
option-marks = ?-Zeichen
    .about = Aus einer Fahne kann ein Fragezeichen werden.
option-click-chords = Schnell öffnen
    .about = Ein Klick auf eine Zahl öffnet alles ringsum.
option-workbench = Workbench
    .about = Der Desktop des Amiga: 3 ist neuer, 1.3 älter.
option-colours = Farben
    .about = Mit 8 hat jede Zahl ihre eigene Farbe.
option-view = Zeigen
    .about = Den ganzen Amiga-Bildschirm, oder nur das Spiel.
option-custom-width = Eigene Breite
option-custom-height = Eigene Höhe
option-custom-mines = Eigene Minen
option-tilt = Neigen mit
    .about = Was den Handheld neigt, um den Cursor zu bewegen.
option-stones = Steine je Mulde
option-computer = Computer
    .about = Schalte ihn aus, um zu zweit zu spielen.
option-opponent = Stufe
    .about = Wie gut der Computer spielt.
option-pc-first = PC beginnt
option-rule = Einsamer Stein
    .about = Er fällt in deine leere Mulde, und gegenüber ist nichts.
option-speed = Sätempo
option-sound = Ton
    .about = Die Töne der Spiele und ihrer Geräte.
option-filter = Alter Schirm
    .about = Die Röhre des Geräts, oder das Raster seines LCD.
option-machine = Gerät
    .about = „An“ zeigt es ganz, und das Spiel kleiner.
option-motion = Bewegung
    .about = Mit „Wenig“ blitzt und wackelt nichts.
option-volume = Lautstärke
option-fullscreen = Vollbild
option-scale = Größe
    .about = Eine Zahl ist am schärfsten. Füllend nutzt das Fenster.
option-timer = Im Hintergrund
    .about = Was das Spiel tut, während du woanders bist.
option-touch = Maus als Finger
    .about = Klicken öffnet, Halten setzt eine Fahne.
option-hold = Haltezeit
    .about = Wie lange ein Finger für eine Fahne hält, in Millisekunden.
option-pointer = Mauszeiger
option-rotate = Drehen
option-monitor = Monitor
option-panel = Tafel
    .about = Die Knöpfe und die Hilfe neben dem Spiel.
option-margin = Rand
    .about = Prozent, die an jeder Kante frei bleiben, für Fernseher.

## The viewer, and the handheld at its true size

true-size-if = Originalgröße, wenn dieser Monitor { $inches } Zoll hat.
view-page = Datei { $page } von { $of }
view-frames = { $frames ->
    [0] Warte auf das erste Bild
   *[other] Bild { $frames }, { $dropped } ausgelassen
}
view-ended = Ende bei Bild { $frames }
view-differences = { $count ->
    [0] Kein Pixel weicht ab
    [1] 1 Pixel weicht ab
   *[other] { $count } Pixel weichen ab
}
view-against = von { $file }
view-trouble = { $file } ist nicht lesbar: { $cause }
view-sender-trouble = Störung: { $cause }
view-swapped = { $which ->
    [bytes] Bytes getauscht
    [colours] Als BGR gelesen
   *[both] Bytes getauscht, als BGR gelesen
}
view-point = Zeige auf ein Pixel, um Ort und Wert zu sehen.
view-place = Pixel
view-rgb565 = RGB565
view-rgb = Gezeigt als
view-other = Andere Datei
previous-file = Zurück
next-file = Weiter
flip = Wechseln
differences = Unterschiede
swap-colours = Farbtausch
help-view = Deine Bilder, wie der Handheld sie zeigen würde. Eine Datei wird bei jedem Speichern neu gelesen.

    Links, Rechts | Die anderen Dateien
    Leertaste, F6 | Zur Aufnahme wechseln
    D, F7 | Die Unterschiede markieren
    B, R, F10 | Bytes oder RGB und BGR tauschen
    Esc | Beenden

    Solange dein Programm Bilder sendet, bekommt es alle Tasten außer F1 bis F12.

## Values

value-on = An
value-off = Aus
value-yes = Ja
value-no = Nein
value-auto = Automatisch
value-none = Keiner
value-period = Wie damals
value-crt = Monitor
value-lcd = LCD
value-fit = Füllend
value-screen = Alles
value-window = Nur das Spiel
value-stick = Stick
value-mouse = Maus
value-pause = Hält an
value-original = Läuft weiter
value-full = Voll
value-reduced = Wenig
value-beginner = Anfänger
value-intermediate = Geübt
value-expert = Profi
value-custom = Eigene
value-gentle = Sanft
value-easy = Leicht
value-casual = Locker
value-normal = Normal
value-hard = Schwer
value-master = Meister
value-slow = Langsam
value-fast = Schnell
value-two-players = Zu zweit
value-risky = Riskanter Start
value-safe = Sicherer Start
value-opening = Offener Start
value-no-guess = Ohne Raten
value-empty-capture = Wird gefangen
value-no-empty-capture = Bleibt
value-you = Du
value-computer = PC
value-bottom = Spieler 1
value-top = Spieler 2
value-long-pause = Pause
value-needless = unnötig
value-poor = schlecht
value-forced = erzwungen
value-won = Sieg
value-lost = Verloren
value-drawn = Remis
value-abandoned = Aufgegeben
value-minefield = MineField
value-mancala = Mancala
value-device-mines = Handheld-Minen
value-device-mancala = Handheld-Mancala

## Help

help-with = { $input ->
    [finger] Mit dem Finger
    [keys] Mit Tasten
    [controller] Mit Controller
    [stick] Mit dem Stick
   *[mouse] Mit der Maus
}
rules = Die Regeln
advice = Ratschläge
original = Das Original
help-shelf = { how-to-choose } Jedes Spiel hat seine eigene Hilfe.
help-keys-kiosk =
    { $menu } | Menü
    { $new } | Neues Spiel
    { $hint } | Tipp
help-keys-browser = { help-keys-kiosk }
    Alt+Return | Vollbild
    Strg+V | Ein geteiltes Brett spielen
help-keys-desktop = { help-keys-kiosk }
    F11 | Vollbild
    F12 | Bildschirmfoto
    Strg+V | Ein geteiltes Brett spielen
help-stick = { how-to-reach } Nach links geht es zurück.
help-mines = Unter manchen Feldern sind Minen versteckt. Öffnest du jedes Feld ohne Mine, gewinnst du. Öffnest du eine Mine, verlierst du.

    Ein offenes Feld zeigt, wie viele der acht ringsum eine Mine verbergen. Wo du dir sicher bist, setze eine Fahne.

    Hat eine Zahl alle ihre Fahnen, kannst du ihre übrigen Felder auf einmal öffnen.
help-mines-advice = Eine 1, die nur ein verdecktes Feld berührt, hat ihre Mine verraten. Dann sind die übrigen Felder ihrer Nachbarn sicher:

    : _ _ _ . _ _ _ . _ 1 1 *#
    : _ 1 1 . _ 1 1 . _ 1 F *#
    : _ 1 # . _ 1 F . _ 1 1 *#

    Steckst du fest? Sieh dir die anderen Ränder an, oder hol dir einen Tipp. Nach dem Spiel zeigt die Analyse, wo du geraten hast.
help-minefield-controls = { $input ->
    [finger] { help-fingers }
    [keys] { arrows } | Bewegen
        { $dig } | Öffnen; auf einer Zahl ringsum
        { $flag } | Fahne
        M | Das Game-Menü des Amiga
        Tab | Zu NEW und SHOW
    [controller] { help-pad }
        { $l } | Das Game-Menü des Amiga
        { $r } | Zu NEW und SHOW
    [stick] { help-one-button }
   *[mouse] Links | Öffnen
        Rechts | Fahne, dann ?, dann nichts
        Beide, oder Mitte | Auf einer Zahl ringsum öffnen

        Die Leiste ganz oben hat das Game-Menü des Amiga. SHOW gibt auf und zeigt die Minen.
}
help-device-mines-controls = { $input ->
    [finger] { help-fingers }
    [keys] { arrows } | Bewegen
        { $dig } | Öffnen; auf einer Zahl ringsum
        { $flag } | Fahne
        H | Alle Tasten des Handhelds
    [controller] { help-pad }
        { $select } | Durch Neigen bewegen
        { $l } | Die Rekorde des Handhelds
        { $back } | Die Spiele des Handhelds
    [stick] { help-one-button }
   *[mouse] Links | Öffnen; auf einer Zahl ringsum
        Rechts | Fahne
}
help-fingers = Tippen | Öffnen; auf einer Zahl ringsum
    Halten | Fahne
    Ziehen, spreizen | Großes Feld bewegen, zoomen

    Der Schalter Öffnen/Fahne vertauscht Tippen und Halten.
help-pad = Kreuz, Stick | Bewegen
    { $choose } | Öffnen; auf einer Zahl ringsum
    { $flag } | Fahne
    { $new } | Neues Spiel
    { $menu } | Menü
help-one-button = Stick | Bewegen
    Drücken | Öffnen; auf einer Zahl ringsum
    Halten | Fahne

    { help-stick }
help-minefield-original = Arun Kumar schrieb diese erste Version von MineField 1993. Er gab sie als Public Domain frei, zur Weitergabe mit der Anleitung, und behielt die Rechte.

    Sie läuft auf jedem PAL-Amiga. Sie entstand an einem Amiga 1200HD mit altem Fernseher, mit DICE C, vi, DPaint III und der C Encyclopedia on Disk.

    Unsere folgt seiner Anleitung. Die Workbench ist an echten Bildern vermessen; vom Spiel fand sich keines, sein Aussehen stammt von uns.
help-device-mines-original = Dieses Minesweeper stammt aus KyleBings Firmware für den M5Stack Cardputer. Die Anleitung nennt weder Version noch Lizenz oder Werkzeuge.

    Unseres ist ein unabhängiger Nachbau. Seine Spielbilder sind Pixel für Pixel mit denen der Firmware verglichen.
help-mancala = Dir gehören die nähere Reihe und die lange Mulde rechts: dein Speicher. Der vollere Speicher gewinnt.

    Wähle eine deiner Mulden. Ihre Steine werden einzeln gegen den Uhrzeigersinn gesät, auch in deinen Speicher, nie in den anderen.

    Fällt der letzte in deinen Speicher, ziehst du erneut. Fällt er in eine leere Mulde von dir, fängst du ihn und die Steine gegenüber.

    Ist eine Reihe leer, zählt jede Seite ihren Rest dazu.
help-mancala-advice = Suche eine Mulde, die genau in deinem Speicher endet. Nimm die nächste davon zuerst:

    : 0 3 3 3 3 3 3 . . . 0 3 3 3 3 3 3 .
    : . 3 3 3 *3 3 3 0 . . . 3 3 3 0 4 4 *1

    Achte auf volle Mulden von dir, die einer leeren gegenüberliegen: Sie können gefangen werden. Gegen Ende halte die Steine in deiner Reihe.
help-mancala-controls = { $input ->
    [keys] { help-pit-keys }
        Tab | Zu den Knöpfen und Optionen
    [controller] { help-pit-pad }
        { $back } | Zurück, dann verlassen
   *[other] { help-pits }
}
help-device-mancala-controls = { $input ->
    [keys] { help-pit-keys }
        H | Alle Tasten des Handhelds
    [controller] { help-pit-pad }
        { $flag } | Die Optionen des Handhelds
        { $back } | Die Spiele des Handhelds
   *[other] { help-pits }
}
help-pit-keys = 1 bis 6 | Eine Mulde säen, von links gezählt
    { arrows } | Eine Mulde wählen
    { $choose } | Aussäen
    { $undo } | Zug zurück
help-pit-pad = Kreuz, Stick | Eine Mulde wählen
    { $choose } | Aussäen
    { $new } | Neues Spiel
    { $menu } | Menü
help-pits = { mancala-moves } { $input ->
        [stick] { help-stick }
       *[other] Noch einmal, und die Steine beeilen sich.
    }

    { hint } | Zeigt einen guten Zug
    { take-back } | Nimmt deinen letzten zurück
help-mancala-original = { help-graham }

    Unseres folgt seiner Anleitung. Vom Spiel fand sich kein Bild, darum stammen Aussehen und Töne von uns.
help-device-mancala-original = { help-graham }

    Auf dem Handheld gab es das Spiel nie. Dieses stammt von uns, im Stil von KyleBings Firmware für den M5Stack Cardputer.
help-graham = Clinton T. Graham schrieb Mancala! 1.0 im Jahr 1997, in PowerBASIC 2.1. Es ist Freeware und darf unverändert und kostenlos weitergegeben werden.

    Es braucht einen IBM-kompatiblen PC mit VGA, Maus und 250 KB Speicher. Es folgt den Regeln von Kalaha.

## Was nur ein Screenreader sagt

square-covered = verdeckt
square-blank = leer
square-flag = Fahne
square-question = Fragezeichen
square-mine = Mine
square-hit = explodierte Mine
square-wrong-flag = falsche Fahne
mark-good = abgehakt
mark-guess = bester Versuch
mark-wrong = durchgestrichen
mark-pointed = hervorgehoben
mark-risk = Risiko { $percent } %
mark-lead = Vorsprung { $stones }
spoken-advice = Zeile { $row }, Spalte { $column }: { $mark }.
spoken-mines = Übrige Minen: { $mines }.
spoken-move = { $others ->
    [0] { $square }
   *[other] { $square }, und { $others } weitere aufgedeckt
}
spoken-ways = Oben links, Oben, Oben rechts, Links, Rechts, Unten links, Unten, Unten rechts
spoken-field-keys = Pfeile bewegen, Enter gräbt, F setzt eine Fahne. A liest die Felder ringsum, U geht zum nächsten unentschiedenen.
spoken-pit-keys = Pfeile bewegen, Enter sät. Die untere Reihe sät nach rechts, die obere nach links.
spoken-pit = { $player }, Mulde { $pit }: { $stones }
spoken-mancala = { $player }, Mancala: { $stones }
spoken-sowing = { $player }: Mulde { $pit } gesät.
spoken-capture = { $stones } erobert.
spoken-extra-turn = Noch ein Zug.
spoken-turn = Am Zug: { $player }. Es steht { $bottom } zu { $top }.
spoken-pause = Pause. Wähle ein Feld oder eine Mulde, um weiterzuspielen.
spoken-previous = Voriger Wert: { $option }
back = Zurück
next-page = Nächste Seite
previous-page = Vorige Seite
start = Anfang
step-back = Zug zurück
pause = Pause
step = Zug vor
end = Ende
zoom-in = Vergrößern
zoom-out = Verkleinern

## Trouble

bad-address = Dieser Link führt ins Leere
    { $cause }
bad-replay = Diese Aufzeichnung lässt sich nicht öffnen
    { $cause }
bad-board = Das ist kein Brett
    { $cause }
bad-position = Das ist keine Stellung
    { $cause }
not-saved = Pithead kann nicht speichern
    { $cause }
not-exported = Nichts wurde exportiert
    { $cause }
not-imported = Das lässt sich nicht importieren
    { $cause }
old-games-missing = Ältere Spiele lassen sich gerade nicht lesen
    { $cause }
not-saving = Pithead kann gerade nicht speichern.
import-cut-short = Nicht alles ließ sich speichern. Schaffe Platz und importiere noch einmal.
no-such-game = Ein Spiel namens „{ $text }“ gibt es nicht.
not-a-code = Kopiere den ganzen Code oder Link und sonst nichts.
code-part-missing = Im Code fehlt der Teil { $text }
code-part-wrong = Bei „{ $text }“ stimmt der Code nicht.
code-length = Nach m= braucht der Code { $wanted } Zeichen, hier sind es { $found }.
board-has-no-mines = Es hat keine Minen.
minefield-sizes = Dieses Brett ist { $size } groß. MineField fasst 5x5 bis 30x20.
device-mines-sizes = Dieses Brett ist { $size } groß. Der Handheld fasst 10x7/10, 15x9/22 und 22x11/50.
position-rows = Sie braucht zwei Reihen mit je sieben Zahlen.
position-stones = Sie hat mehr als { $most } Steine.
position-is-over = Dieses Spiel ist schon aus: Eine Reihe ist leer.
disk-full = Der Datenträger ist voll.
storage-full = Der Speicher dieses Browsers ist voll.
storage-blocked = Der Speicher dieses Browsers ist gesperrt.
file-read-only = { $file } ist schreibgeschützt.
file-unwritable = { $file } lässt sich nicht schreiben.
file-unreadable = { $file } lässt sich nicht lesen.
file-missing = { $file } fehlt.
file-too-large = { $file } ist zu groß.
file-other-kind = { $file } ist eine andere Art von Datei.
file-leads-outside = { $file } nennt einen Pfad außerhalb des Datenordners.
file-newer = { $file } braucht eine neuere Version von Pithead.
file-damaged = { $file } ist beschädigt.
file-set-aside = { $file } war beschädigt und bleibt als { $copy } erhalten.
file-mistake = { $file } hat einen Fehler in Zeile { $line }.
keys-clash = In { $file } ist eine Taste doppelt belegt.
bad-label = Die Beschriftung eines Spiels lässt sich nicht ganz anzeigen.
history-rebuilt = Die Liste der bisherigen Spiele fehlte und wurde aus den Aufzeichnungen neu erstellt.
replay-gone = Die Aufzeichnung dieses Spiels gibt es nicht mehr.
screenshot-saved = Bild gespeichert als { $file }
no-data-folder = Es gibt keinen Ordner, um das Bild zu speichern.
