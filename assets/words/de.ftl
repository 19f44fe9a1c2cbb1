### All that Pithead's panel, menu and lessons say, in German. en.ftl explains the format and the variables.
###
### This is model-translated from en.ftl, and no German speaker has checked it.
### Diese Texte hat ein Sprachmodell übersetzt. Niemand mit deutscher Muttersprache hat sie geprüft.

language-name = Deutsch
language = Sprache
    .about = Zu dieser Sprache wechseln.

arrows = { $arrows ->
    [own] { $up } { $left } { $down } { $right }
   *[usual] Pfeiltasten
}

## The panel

welcome = Spiele ihrer Zeit, jedes auf seinem eigenen Gerät.
how-to-choose = { $input ->
    [finger] Tippe auf eines, um zu spielen.
    [keys] { arrows } wählen, { $choose } startet.
    [controller] Wähle eines und drücke { $choose }.
    [stick] Wähle eines mit dem Stick und drücke den Knopf.
   *[mouse] Klicke auf eines, um zu spielen.
}
how-to-reach = Über den rechten oder unteren Rand geht es zum Menü.
best-time = Rekord { $time } s
no-best-time = Kein Rekord
against = Gegner: { $level }
score = { $won } von { $played } gewonnen
tally = Spiele: P1 { $bottom }, P2 { $top }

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
    .about = Dieses Menü schließen.
new-game = Neues Spiel
    .about = Dieses Spiel aufgeben und ein neues beginnen.
play-again = Noch mal
review = Analyse
hint = Tipp
    .about = Der beste Zug, und warum. Ein Spiel mit Tipp zählt für keinen Rekord.
odds = Chancen
    .about = Wie jeder Zug steht. Das Spiel zählt dann für keinen Rekord.
take-back = Zug zurück
    .about = Ein neues Spiel, eine Mine oder einen Mancala-Zug zurücknehmen. Nach einem Zug zurück gibt es keinen Rekord.
last-game = Letztes Spiel
    .about = Das letzte beendete Spiel ansehen und analysieren.
same-board-again = Gleiches Brett
    .about = Noch einmal von vorn spielen, ohne Rekord.
copy-board = Brett kopieren
    .about = In die Zwischenablage legen, zum Verschicken.
options = Optionen
    .about = Stufe und Regeln dieses Spiels.
display-sound = Bild/Ton
    .about = Bild, Ton, Berührung und Pausen.
display-and-sound = Bild und Ton
records = Rekorde
    .about = Bestzeiten, Siege, Serien und frühere Spiele.
help = Hilfe
    .about = Die Regeln, die Steuerung, ein paar Ratschläge.
menu = Menü
games = Spiele
shelf = Regal
    .about = Ein anderes Spiel wählen. Dieses wartet.
end-replay = Analyse beenden
    .about = Nicht weiter zusehen.
quit = Beenden
    .about = Das Programm beenden. Ein offenes Spiel bleibt erhalten.
other-games =
    .about = Dieses Spiel verlassen und ein anderes wählen.
dig = Öffnen
flag = Fahne
previous-mistake = Fehler davor
next-mistake = Fehler danach
play-from-here = Ab hier spielen
close = Schließen

## Notices

paused = Pause
saved-game = Gespeichertes Spiel
how-to-resume = { $input ->
    [finger] Zum Spielen tippen
    [keys] Drücke eine Taste
    [controller] Drücke einen Knopf
    [stick] Drücke den Knopf
   *[mouse] Zum Spielen klicken
}
invitation =
    Spiel mit!
    { $input ->
        [stick] Drücke den Knopf, um zu beginnen.
       *[other] Berühre oder drücke etwas, um zu beginnen.
    }
playing-itself = Spielt von selbst
now-showing = Das ist { $game }.
why-this-pit = Warum diese Mulde?
still-playing =
    Spielst du noch?
    Dieses Spiel endet in { $seconds } s.
no-exit = Dieses Gerät bleibt für die Nächsten an, darum ist der Ausgang gesperrt. Spiel weiter!
plain-joystick =
    Ein unbekannter Joystick
    Er wird einfach belegt: Sein erster Knopf öffnet.
no-field = Bei dieser Dichte fand sich kein Brett ohne Raten. Dieses beginnt mit einer Lichtung.
no-record = Dieses Spiel zählt für keinen Rekord.
taken-back =
    Zug zurückgenommen
    { no-record }
came-back =
    Gespeichertes Spiel
    Dieses war noch nicht zu Ende. „Neues Spiel“ beginnt ein anderes.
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
not-in-a-lesson = Beende die Lektion, um das zu ändern.
playing-from-here =
    Spiele ab hier weiter
    { no-record }
nothing-to-review = Beende ein Spiel, dann kannst du es analysieren.
save-replay = Spiel speichern
    .about = Dieses Spiel als Datei herunterladen.
open-replay = Spiel öffnen
    .about = Eine Datei von hier oder vom Desktop analysieren.
close-the-tab = Zum Beenden diesen Tab schließen.
no-fullscreen = Dieser Browser hat das Vollbild abgelehnt.
new-release = Eine neue Version ist da. Lade die Seite neu.
copied =
    Kopiert
    { $input ->
        [keys] Schicke es jemandem: Mit Strg+V lässt es sich spielen.
       *[other] Schicke es jemandem, der es ins Spiel einfügt.
    }
copied-link =
    Link kopiert
    Wer ihn öffnet, spielt dasselbe Spiel.
copy-later = Ein Brett lässt sich erst nach dem Spiel kopieren.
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
safe-by-reduced-pattern = Sicher: { $name }, ohne bekannte Minen.
best-guess = Nichts ist sicher. Beste Wahl: { $risk } % Risiko.
mines-by-number = { $shows ->
    [1] Eine 1 mit nur einem verdeckten Feld verrät die rote Mine.
   *[other] Eine { $shows } mit nur { $shows } verdeckten Feldern verrät { $count ->
        [one] die rote Mine.
       *[other] die roten Minen.
    }
}
mines-by-numbers = Die gestrichelten Zahlen haben nur so viele verdeckte Felder wie Minen, also sind die roten Felder Minen.
mines-by-proof = Die gestrichelten Zahlen gehen nur auf, wenn { $count ->
    [one] das rote Feld eine Mine ist.
   *[other] die roten Felder Minen sind.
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
} in den schraffierten Feldern haben. Das genügt auch der { $alike ->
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
} in den schraffierten Feldern. Das genügt der { $alike ->
    [yes] anderen { $fewer }
   *[no] { $fewer }
}, also sind deren übrige Felder sicher.
one-two-one = Eine Mine im Feld, das alle drei teilen, genügte beiden Enden, und für die zweite der Mitte bliebe kein Platz. Also sind die zwei daneben Minen, und die übrigen Felder der Enden sicher.
count = { $numbers ->
    [0] Alle Minen sind gefunden, also sind die übrigen Felder sicher.
   *[other] { $left ->
        [1] Eine Mine ist übrig, und die umrahmte Zahl braucht sie.
       *[other] { $left } Minen sind übrig, und das Umrahmte braucht sie alle.
    } Also ist jedes andere Feld sicher.
}
exhaustive = Es gibt keinen kurzen Beweis: Wie die { $numbers } umrahmten Zahlen auch aufgehen, das Feld mit dem Haken bleibt sicher.
exhaustive-with-count = Es gibt keinen kurzen Beweis: Wo { $left ->
    [1] die letzte Mine auch liegt
   *[other] die letzten { $left } Minen auch liegen
}, das Feld mit dem Haken bleibt sicher.
guess-is-safest = Kein Feld ist seltener eine Mine.
guess-with-prospects = Eines hat nur { $least } %, doch dieses verspricht mehr.
wrong-flags = { $count ->
    [one] Die durchkreuzte Fahne ist falsch.
   *[other] Die durchkreuzten Fahnen sind falsch.
}
odds-of-a-mine = Das Risiko einer Mine, in %
square-is-safe = Dieses Feld ist sicher.
square-is-a-mine = Dieses Feld ist eine Mine.
square-risk = Dieses Feld: zu { $risk } % eine Mine
interior-risk = Jedes Feld ohne Zeichen hat { $risk } %.

## Hints and odds in Mancala

not-your-turn = Frag noch einmal, wenn du am Zug bist.
pit-looks-best = Diese Mulde ist der Schätzung nach die beste.
pit-draws = Beste Mulde: bei bestem Spiel unentschieden.
pit-wins = Beste Mulde: Bestes Spiel gewinnt um { $lead }.
pit-loses = Beste Mulde: Bestes Spiel verliert um { $lead }.
leads-exact = { $side ->
    [top] Vorsprung oben
    [bottom] Vorsprung unten
   *[you] Dein Vorsprung
} am Ende, bei bestem Spiel
leads-estimated = { $side ->
    [top] Vorsprung oben
    [bottom] Vorsprung unten
   *[you] Dein Vorsprung
} am Ende, geschätzt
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
keeps-stones = Alle ihre Steine bleiben auf deiner Seite.

## Lessons

show-me-how = Zeig mir, wie
    .about = Eine Übung von etwa einer Minute, im echten Spiel.
end-lesson = Übung beenden
    .about = Zurück zu deinem Spiel.
play-now = Jetzt spielen
lesson-step = Schritt { $step } von { $steps }
lesson-missed = Nicht ganz, aber das macht nichts.
lesson-missed-mine = Bumm! Beim Üben macht das nichts.
how-to-dig = { $input ->
    [finger] Tippe darauf.
    [keys] { $arrows ->
        [own] Geh dorthin und drücke { $dig }.
       *[usual] Geh mit den Pfeiltasten dorthin und drücke { $dig }.
    }
    [controller] Geh dorthin und drücke { $dig }.
    [stick] Geh dorthin und drücke den Knopf.
   *[mouse] Klicke darauf.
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
lesson-first-dig =
    Hier sind zehn Minen versteckt
    Du gewinnst, wenn du alle anderen Felder öffnest. Beginne beim Haken. { how-to-dig }
lesson-flag =
    Eine Zahl zählt die Minen ringsum
    Die umrahmte 1 berührt nur ein verdecktes Feld, also liegt dort ihre Mine. { how-to-flag }
lesson-safe-square =
    Nutze jetzt die Fahne
    Die umrahmte 1 hat ihre Mine, also ist ihr anderes Feld sicher. { how-to-dig }
lesson-find-a-mine =
    Jetzt überlege selbst
    Auf welchem Feld muss die Mine der umrahmten 1 liegen? { how-to-flag }
lesson-chord =
    Eine Abkürzung
    Die umrahmte 1 hat ihre Fahne und kann alle ihre anderen Felder auf einmal öffnen. { how-to-chord }
lesson-mines-done =
    Geschafft!
    Das ist das ganze Spiel: Markiere, was eine Mine sein muss, und öffne, was sicher ist. Steckst du fest? Hol dir einen Tipp.
lesson-sow =
    Die untere Reihe ist deine
    Die Steine einer Mulde werden einzeln nach rechts gesät. Die Mulde mit dem Haken reicht genau bis in deinen Speicher, die lange Mulde. { how-to-sow }
lesson-capture =
    Letzter Stein im Speicher: Du ziehst erneut
    Jetzt endet die Mulde mit dem Haken in deiner leeren Mulde 4 und fängt die fünf Steine gegenüber. { how-to-sow }
lesson-reply =
    Sechs Steine gehören dir
    Jetzt sät der Computer, weiter rund ums Brett.
lesson-nearest-first =
    Zwei Mulden reichen bis zum Speicher
    Nimm zuerst die nähere, dann verdirbt sie nichts. { how-to-sow }
lesson-find-a-turn =
    Jetzt überlege selbst
    Welche Mulde endet nun in deinem Speicher?
lesson-once-more =
    Gut gemacht
    Und gerade ist noch ein Extrazug entstanden. Siehst du ihn?
lesson-mancala-done =
    19 von 36: Der Sieg ist dir sicher!
    Ein Spiel endet, wenn eine Reihe leer ist. Jede Seite bekommt den Rest ihrer Reihe, und der vollere Speicher gewinnt.

## Results

cleared = Geschafft!
hit-a-mine = Eine Mine!
gave-up = Aufgegeben
new-best = Neuer Rekord!
first-dig-lost = Beim ersten Feld war das einfach Pech.
risk-taken = { $risk ->
    [100] Die Zahlen hatten diese Mine verraten.
   *[other] Dieses Feld hatte { $risk } % Risiko.
}
was-safe = Das mit dem Haken war sicher.
was-safer = Nichts war sicher, doch das mit dem ? hatte nur { $least } %.
was-as-good = Nichts war sicher, und das kleinste Risiko war { $least } %.
was-forced = Nichts war sicher, und nichts sicherer.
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
verdict-forced =
    Du musstest raten: Pech
    Nichts war sicher. Dein Risiko war { $risk } %.
you-won = Gewonnen, { $bottom }:{ $top }
you-lost = Verloren, { $bottom }:{ $top }
bottom-won = Spieler 1 siegt { $bottom }:{ $top }
top-won = Spieler 2 siegt { $top }:{ $bottom }
drawn = Unentschieden, je { $bottom }
seconds = { $time } s
figure-time = Zeit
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
mistakes = { $count ->
    [0]
        Keine Fehler
        { $exact ->
            [yes] Kein Stein wurde verschenkt.
           *[no] Die Schätzungen zeigen keinen.
        }
   *[other]
        { $count } Fehler
        { $exact ->
            [yes] Verschenkter Vorsprung: { $cost }.
           *[no] Verschenkter Vorsprung: etwa { $cost }.
        }
}
sound-move =
    { $who }: Mulde { $pit }
    { $exact ->
        [yes] Kein Zug war besser.
       *[no] Laut Schätzung ein guter Zug.
    }
mistake =
    { $who }: Mulde { $pit } kostete { $exact ->
        [yes] { $cost }
       *[no] etwa { $cost }
    }
    Mulde { $better } { $exact ->
        [yes] war
       *[no] scheint
    } besser.
lead-chart = { $exact ->
    [yes] Vorsprung bei bestem Spiel: { $side }
   *[no] Vorsprung: { $side }. Schraffiert: geschätzt
}
head-move = Zug
head-guess = Geraten
head-risk = Risiko
head-pit = Mulde
head-cost = Verlust

## Records and history

records-of = Rekorde: { $game }
first-dig-rule = Erstes Feld: { $rule }
won-drawn-lost = Spiele gewonnen/unentschieden/verloren
stones-count = { $stones } Steine
own-position = eigene Stellung
head-level = Stufe
head-best = Rekord
head-won = Siege
head-streak = Serie
head-longest = Längste
head-against = Gegner
history = Verlauf
best-times = Bestzeiten
best-speeds = Beste 3BV/s
flagless-times = Zeiten ohne Fahnen
flagless-speeds = 3BV/s ohne Fahnen
latest-games = Letzte Spiele
uncounted-game = { $ending }, ohne Rekord
rebuilt = { $count ->
    [one] Ein Spiel stammt aus seiner Aufzeichnung und fehlt in der Siegquote.
   *[other] { $count } Spiele stammen aus Aufzeichnungen und fehlen in der Siegquote.
}
uncounted = { $count ->
    [one] Ein Spiel zählt für keinen Rekord und fehlt hier.
   *[other] { $count } Spiele zählen für keinen Rekord und fehlen hier.
}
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
    [finger] Tippe drei Buchstaben, dann den Haken.
    [keys] Schreibe drei Buchstaben und drücke { $choose }.
    [controller] Wähle mit { $choose } drei Buchstaben, dann den Haken.
    [stick] Wähle mit Stick und Knopf drei Buchstaben, dann den Haken.
   *[mouse] Klicke drei Buchstaben, dann den Haken.
}
initials-refused = Bitte wähle andere Buchstaben.
fixed-option = Diese Option ist an diesem Gerät fest eingestellt.

## Options

option-level = Stufe
    .about = Gilt für das nächste Spiel, wenn dieses schon läuft.
option-first-dig = Erstes Feld
    .about = Was das erste Feld verspricht; ein Brett ohne Raten braucht nur Logik.
option-marks = ?-Zeichen
    .about = Ob aus einer Fahne ein Fragezeichen werden kann.
option-click-chords = Klick-Akkord
    .about = Für Trackpads: Ein Linksklick auf eine Zahl öffnet ringsum.
option-workbench = Workbench
    .about = Der Desktop eines A1200, oder das Blau und Orange eines A500.
option-colours = Farben
    .about = Mit acht hat jede Zahl ihre eigene Farbe, und Fahnen sind rot.
option-view = Ansicht
    .about = Der ganze Bildschirm, oder das Spielfenster vergrößert.
option-custom-width = Eigene Breite
    .about = Das Brett der eigenen Stufe.
option-custom-height = Eigene Höhe
    .about = { option-custom-width.about }
option-custom-mines = Eigene Minen
    .about = { option-custom-width.about }
option-tilt = Neigen
    .about = Was den Handheld neigt: auto ist der Lagesensor eines Controllers.
option-stones = Steine
    .about = { option-level.about }
option-computer = Computer
    .about = Ohne ihn ziehen zwei Menschen abwechselnd.
option-opponent = Stufe
    .about = Vom sanften Anfänger bis zum Meister.
option-pc-first = PC beginnt
    .about = Der erste Zug ist ein Vorteil.
option-rule = Regel
    .about = Ob ein letzter Stein gegenüber einer leeren Mulde gefangen wird oder bleibt.
option-speed = Tempo
    .about = Wie schnell die Steine gesät werden.
option-sound = Ton
    .about = Nur Mancala hat Ton, aus dem PC-Lautsprecher.
option-filter = Filter
    .about = Die Zeilen eines Monitors, oder das Raster eines LCD.
option-volume = Lautstärke
    .about = In Prozent.
option-fullscreen = Vollbild
    .about = Den Bildschirm füllen.
option-scale = Größe
    .about = Ganze Faktoren sind am schärfsten; füllend nutzt den ganzen Platz.
option-timer = Ohne Fokus
    .about = Ohne Fokus anhalten und das Brett verbergen, oder weiterlaufen wie 1993.
option-touch = Berührung
    .about = Die linke Taste ist ein Finger: Tippen öffnet, Halten setzt eine Fahne.
option-hold = Haltezeit
    .about = Wie viele Millisekunden ein Finger für eine Fahne hält.
option-pointer = Zeiger
    .about = Ob der Mauszeiger zu sehen ist.
option-rotate = Drehen
    .about = Grad im Uhrzeigersinn, für einen hochkant montierten Bildschirm.
option-monitor = Monitor
    .about = Gezählt ab 0.
option-panel = Tafel
    .about = Aus zeigt nur das Spiel. Bei ganzem Faktor tut auto das auch.
option-margin = Rand
    .about = Wie viel Prozent an jeder Kante frei bleiben, für Fernseher.

## The viewer, and the handheld at its true size

true-size = Originalgröße
true-size-monitor = wenn dieser Monitor { $inches } Zoll hat
true-size-brief = 1:1 bei { $inches } Zoll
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
view-point = Zeige auf ein Pixel, um Ort und Wert zu sehen.
view-place = Pixel
view-rgb565 = RGB565
view-rgb = Gezeigt als
view-other = Andere Datei
previous-file = Zurück
next-file = Weiter
flip = Wechseln
differences = Unterschiede
help-view =
    Deine Bilder, wie der Handheld sie zeigen würde. Eine Datei wird bei jedem Speichern neu gelesen.

    Links, Rechts | Die anderen Dateien
    Leertaste, F6 | Zur Aufnahme wechseln
    D, F7 | Die Unterschiede markieren
    Esc | Beenden

    Mit --raw gehen alle Tasten außer F1 bis F12 an dein Programm.
    .title = Vorschau

## Values

value-on = an
value-off = aus
value-yes = ja
value-no = nein
value-auto = auto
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
value-risky = riskant
value-safe = sicher
value-opening = Lichtung
value-no-guess = ohne Raten
value-empty-capture = gefangen
value-no-empty-capture = bleibt
value-you = Du
value-computer = PC
value-bottom = P1
value-top = P2
value-needless = unnötig
value-poor = schlecht
value-forced = erzwungen
value-won = Sieg
value-lost = Verloren
value-drawn = Remis
value-abandoned = Verlassen
value-minefield = MineField
value-mancala = Mancala
value-device-mines = Handheld-Minen
value-device-mancala = Handheld-Mancala
value-none = keiner
value-fit = füllend
value-screen = Bildschirm
value-window = Fenster
value-stick = Stick
value-mouse = Maus
value-pause = anhalten
value-original = wie 1993
value-all = alle

## Help

help-with = { $input ->
    [finger] Mit dem Finger
    [keys] Mit Tasten
    [controller] Mit Controller
    [stick] Mit dem Stick
   *[mouse] Mit der Maus
}
help-shelf =
    { welcome } { how-to-choose }

    MineField | Finde die Minen auf einem Amiga
    Mancala | Säe Steine auf einem DOS-PC
    Handheld | Beide Spiele, in 240x135

    Jedes Spiel hat seine eigene Hilfe.
    .title = Das Regal
help-cabinet-browser =
    F1 | Das Menü
    F2 | Neues Spiel
    F3, F4 | Tipp, Chancen
    F8 | Analyse
    F9 | Die Tafel, an oder aus
    Alt+Return | Vollbild
    Strg+C, Strg+V | Link zu einem Brett kopieren, ein kopiertes spielen

    Geh, wann du willst: Dein Spiel bleibt erhalten.
    .title = { help-cabinet.title }
help-cabinet-kiosk =
    { $menu } | Das Menü
    { $new } | Neues Spiel
    { $hint } | Tipp
    { $odds } | Chancen
    F5 | Analyse
    .title = { help-cabinet.title }
help-cabinet =
    { $menu } | Das Menü
    { $new } | Neues Spiel
    { $hint } | Tipp
    { $odds } | Chancen
    F5 | Analyse
    F9 | Die Tafel, an oder aus
    F11 | Vollbild
    F12 | Bildschirmfoto
    Strg+C, Strg+V | Ein Brett kopieren, ein kopiertes spielen

    Geh, wann du willst: Dein Spiel bleibt erhalten.
    .title = In jedem Spiel
help-review =
    Die Analyse zeigt ein beendetes Spiel noch einmal, mit seinen Fehlern auf der Zeitleiste. Tipps und Chancen gibt es an jeder Stelle, und du kannst von dort weiterspielen.

    { $input ->
        [keys]
            { $left }, { $right } | Ein Zug zurück oder vor
            { $dig } | Abspielen oder anhalten
            Pos1, Ende | Der Anfang, das Ende
            P, N | Der vorige oder der nächste Fehler
            G | Ab hier spielen
        [controller]
            Links, rechts | Ein Zug zurück oder vor
            { $choose } | Abspielen oder anhalten
            { $l } | Der vorige Fehler
            { $r } | Der nächste Fehler
            { $new } | Tipp
            { $select } | Chancen
            { $flag } | Ab hier spielen
        [stick] Auf der Zeitleiste gehen links und rechts einen Zug zurück oder vor. Oben und unten führen zu ihren Schaltflächen.
       *[other] Ziehe an der Zeitleiste entlang, um einen Zug zu finden.
    }
    .title = Besser werden
help-mines =
    Unter manchen Feldern sind Minen versteckt. Öffnest du jedes Feld ohne Mine, gewinnst du. Öffnest du eine Mine, verlierst du.

    Ein geöffnetes Feld zeigt, wie viele der acht ringsum eine Mine verbergen. Ein leeres hat keine in der Nähe, darum öffnen sich seine Nachbarn von selbst.

    Beginne irgendwo. Beeil dich: Die Zeit läuft.
    .title = Die Regeln
help-flags =
    Bist du dir einer Mine sicher, setze eine Fahne darauf. Ein Feld mit Fahne lässt sich nicht öffnen, und der Zähler zeigt, wie viele Minen noch keine haben.

    Hat eine Zahl so viele Fahnen um sich, wie sie angibt, öffnet ein Akkord auf ihr alle übrigen Nachbarn zugleich. So kommt man zu einer guten Zeit, und mit einer falschen Fahne zu einem Knall.
    .title = Fahnen, Akkorde
help-finding-a-mine =
    Eine 1, die nur ein verdecktes Feld berührt, hat ihre Mine verraten:

    : _ _ _ . . . _ _ _
    : _ 1 1 . . . _ 1 1
    : _ 1 # . . . _ 1 F

    Ebenso hat eine 2, die nur zwei verdeckte Felder berührt, unter beiden eine Mine.
    .title = Minen finden
help-finding-a-safe-square =
    Hat eine Zahl alle ihre Minen, sind ihre übrigen Nachbarn sicher:

    : _ 1 1 *#
    : _ 1 F *#
    : _ 1 1 *#

    Steckst du fest? Sieh dir die anderen Ränder an, bevor du rätst. Ein Tipp zeigt den nächsten Schritt, mit Begründung.
    .title = Sichere Felder
help-marks =
    Grüner Haken | Bestimmt sicher
    Rote Mine | Bestimmt eine Mine
    Gelbes ? | Nichts ist sicher; die beste Wahl
    Lila Rahmen | Eine Zahl, die es beweist
    Schraffur | Felder, die diese Zahlen teilen
    Rotes Kreuz | Eine Fahne, die nicht stimmen kann
    Ziffern | Das Risiko einer Mine, in Prozent

    Tipps trauen deinen Fahnen nie, und sie sehen die Minen nicht.
    .title = Was Tipps zeigen
help-minefield-mouse =
    Links | Öffnet, wo du loslässt
    Rechts | Fahne, dann ?, dann nichts
    Beide | Akkord auf einer Zahl; ebenso die mittlere Taste, oder Umschalt und links

    Für das Game-Menü hältst du außerhalb des Bretts die rechte Taste, oder klickst auf die Leiste ganz oben.
    SHOW gibt auf und zeigt die Minen.
help-minefield-finger =
    Tippen | Öffnen, oder Akkord auf einer Zahl
    Halten | Fahne, dann ?, dann nichts
    Wegziehen | Doch lieber nicht

    Der Schalter Öffnen/Fahne vertauscht Tippen und Halten. Die Stufen stehen im Menü unter Optionen.
    SHOW gibt auf und zeigt die Minen.
help-minefield-keys =
    { arrows } | Den Cursor bewegen
    { $dig } | Öffnen, oder Akkord auf einer Zahl
    { $flag } | Fahne, dann ?, dann nichts
    M, F10 | Das Game-Menü
    Tab | Zu NEW und SHOW
    N | Neues Spiel
    Q | Beenden
    { $back } | Dieses Menü
help-minefield-controller =
    Kreuz, Stick | Den Cursor bewegen
    { $choose } | Öffnen, oder Akkord auf einer Zahl
    { $flag } | Fahne, dann ?, dann nichts
    { $new } | Neues Spiel
    { $l } | Das Game-Menü
    { $r } | Zu NEW und SHOW
    { $back } | Zurück
    { $menu } | Dieses Menü
help-stick =
    Über den rechten oder unteren Rand des Spiels geht es zum Menü und den anderen Schaltflächen, nach links wieder zurück. Aus dem Menü kommst du oben über den Pfeil, oder du hältst den Knopf.
help-minefield-stick =
    Stick | Den Cursor bewegen
    Drücken | Öffnen, oder Akkord auf einer Zahl; nach dem Ende neu spielen
    Halten | Fahne, dann ?, dann nichts

    { help-stick }
help-minefield-original =
    Arun Kumar schrieb MineField 1993 für den Amiga.

    Dies ist ein unabhängiger Nachbau nach seiner Anleitung. Die Workbench ist an echten Bildern vermessen; vom Spiel selbst fand sich kein Bild, darum stammt sein Aussehen von uns.
    .title = Das Original
help-device-mines-mouse =
    Links | Öffnen, oder Akkord auf einer Zahl
    Rechts | Fahne

    Die Stufen stehen im Menü unter Optionen.
help-device-mines-finger =
    Tippen | Öffnen, oder Akkord auf einer Zahl
    Halten | Fahne
    Wegziehen | Doch lieber nicht

    Der Schalter Öffnen/Fahne vertauscht Tippen und Halten. Die Stufen stehen im Menü unter Optionen.
help-device-mines-keys =
    { arrows }, EASD | Den Cursor bewegen
    ; . , / | Auf, ab, links, rechts
    { $dig }, ] | Öffnen, oder Akkord auf einer Zahl
    { $flag }, [ | Fahne
    1 2 3 | Leicht, normal, schwer
    R | Neues Spiel
    B | Rekorde
    I | Durch Neigen bewegen
    H | Die Hilfe des Handhelds
    { $back } | Das Regal des Handhelds
help-device-mines-controller =
    Kreuz, Stick | Den Cursor bewegen
    { $choose } | Öffnen, oder Akkord auf einer Zahl
    { $flag } | Fahne
    { $new } | Neues Spiel
    { $select } | Durch Neigen bewegen
    { $l } | Rekorde
    { $r } | Die Hilfe des Handhelds
    { $back } | Das Regal des Handhelds
    { $menu } | Dieses Menü
help-device-mines-stick =
    Stick | Den Cursor bewegen
    Drücken | Öffnen, oder Akkord auf einer Zahl; nach dem Ende neu spielen
    Halten | Fahne

    { help-stick }
help-device-mines-original =
    Dieses Minesweeper stammt aus KyleBings Firmware für den M5Stack Cardputer.

    Dies ist ein unabhängiger Nachbau. Seine Spielbilder sind Pixel für Pixel mit denen der Firmware verglichen.
    .title = Das Original
help-mancala =
    Dir gehören die sechs Mulden auf deiner Seite und die lange Mulde rechts davon: dein Speicher, die Mancala. Wer am Ende mehr Steine im Speicher hat, gewinnt.

    Bist du am Zug, wählst du eine deiner Mulden. Ihre Steine werden einzeln gegen den Uhrzeigersinn gesät, unterwegs auch in deinen Speicher, aber nie in den anderen.
    .title = Die Regeln
help-last-stone =
    Fällt er in deinen Speicher, ziehst du erneut.

    Fällt er in eine leere Mulde deiner Reihe, fängst du ihn und alle Steine gegenüber.

    Ist eine Reihe leer, endet das Spiel, und beide legen den Rest ihrer Reihe in ihren Speicher.
    .title = Der letzte Stein
help-extra-turn =
    Deine vierte Mulde hat genau so viele Steine, dass sie in deinem Speicher endet:

    : 0 3 3 3 3 3 3 .
    : . 3 3 3 *3 3 3 0

    : 0 3 3 3 3 3 3 .
    : . 3 3 3 0 4 4 *1

    Also ziehst du erneut.
    .title = Ein Extrazug
help-capture =
    Jetzt endet deine erste Mulde in der vierten, die du gerade geleert hast:

    : 0 3 3 3 3 3 3 .
    : . *3 3 3 0 4 4 1

    : 0 3 3 3 0 3 3 .
    : . 0 4 4 0 4 4 *5

    Du bekommst diesen Stein und die drei gegenüber.
    .title = Ein Fang
help-advice =
    Nimm Extrazüge zuerst aus der Mulde, die deinem Speicher am nächsten ist; so verdirbst du keinen anderen.

    Sieh vor jedem Zug nach, ob eine deiner vollen Mulden einer leeren gegenüberliegt: Sie kann gefangen werden.

    Was am Ende in deiner Reihe liegt, gehört dir. Halte deine Steine also gegen Ende dort.
    .title = Ratschläge
help-mancala-mouse =
    Klicke auf eine deiner Mulden, um sie auszusäen. Ein Klick während des Säens beendet den Zug.

    New beginnt ein Spiel, Exit verlässt es. Play Sounds wirkt sofort, die anderen Optionen ab dem nächsten Spiel.

    Der Kasten unten rechts sagt, was gerade geschieht.
help-mancala-finger =
    Tippe auf eine deiner Mulden, um sie auszusäen. Ein Tippen während des Säens beendet den Zug.

    New beginnt ein Spiel, Exit verlässt es. Play Sounds wirkt sofort, die anderen Optionen ab dem nächsten Spiel.

    Der Kasten unten rechts sagt, was gerade geschieht.
help-mancala-keys =
    1 bis 6 | Eine Mulde aussäen, von links gezählt
    { arrows } | Eine Mulde oder einen Schalter wählen
    { $choose } | Aussäen oder betätigen
    Tab | Zum nächsten Schalter
    { $undo } | Zug zurück; ebenso die Rücktaste
    { $new } | Neues Spiel
    { $back } | Verlassen

    Jede andere Taste beendet einen laufenden Zug.
help-mancala-controller =
    Kreuz, Stick | Eine Mulde oder einen Schalter wählen
    { $choose } | Aussäen oder betätigen
    { $new } | Neues Spiel
    { $back } | Zurück, dann verlassen
    { $menu } | Dieses Menü

    Ein Knopf beendet einen laufenden Zug.
help-mancala-stick =
    Stick | Eine Mulde wählen
    Drücken | Aussäen; nach dem Ende neu spielen
    Halten | Dieses Menü

    { help-stick }
help-mancala-original =
    Clinton T. Graham schrieb Mancala! 1997 für DOS. Es folgt den Regeln von Kalaha.

    Dies ist ein unabhängiger Nachbau nach seiner Anleitung. Vom Spiel fand sich kein Bild, darum stammen Aussehen und Töne von uns.
    .title = Das Original
help-device-mancala-mouse =
    Klicke auf eine deiner Mulden, um sie auszusäen. Ein Klick während des Säens beendet den Zug.

    Die Optionen stehen im Menü.
help-device-mancala-finger =
    Tippe auf eine deiner Mulden, um sie auszusäen. Ein Tippen während des Säens beendet den Zug.

    Die Optionen stehen im Menü.
help-device-mancala-keys =
    1 bis 6 | Eine Mulde aussäen, von links gezählt
    { arrows } | Eine Mulde wählen
    { $dig }, ] | Aussäen
    { $undo } | Zug zurück; ebenso die Rücktaste
    O | Optionen
    R | Neues Spiel
    B | Rekorde
    H | Die Hilfe des Handhelds
    { $back } | Das Regal des Handhelds
help-device-mancala-controller =
    Kreuz, Stick | Eine Mulde wählen
    { $choose } | Aussäen
    { $flag } | Optionen
    { $new } | Neues Spiel
    { $l } | Rekorde
    { $r } | Die Hilfe des Handhelds
    { $back } | Das Regal des Handhelds
    { $menu } | Dieses Menü
help-device-mancala-stick = { help-mancala-stick }
help-device-mancala-original =
    Clinton T. Graham schrieb Mancala! 1997 für DOS. Es folgt den Regeln von Kalaha.

    Auf dem Handheld gab es das Spiel nie. Dieses stammt von uns, im Stil von KyleBings Firmware für den M5Stack Cardputer.
    .title = Das Original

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
