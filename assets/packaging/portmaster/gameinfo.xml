<?xml version="1.0" encoding="utf-8"?>
<gameList>
  <game>
    <path>./Pithead.sh</path>
    <name>Pithead</name>
    <desc>Three period games in one cabinet: MineField (Amiga, 1993), Mancala! (DOS, 1997) and a handheld's Minesweeper, with hints, records and replays.</desc>
    <genre>Puzzle</genre>
    <players>1-2</players>
    <image>./pithead/screenshot.png</image>
  </game>
</gameList>
