<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AccessibleCell</name>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>Spoken. %1 is what a cell holds; it comes first, so that a player can move on without waiting.</extracomment>
        <translation>%1, Zeile %2, Spalte %3</translation>
    </message>
</context>
<context>
    <name>AdviceWording</name>
    <message>
        <source>Next time: %1</source>
        <extracomment>%1 is a player, and %2 advice for them.</extracomment>
        <translation>Fürs nächste Mal: %1</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <translation>Für %1: %2</translation>
    </message>
    <message>
        <source>Nothing held you up for long. To gain speed, follow one digit through all nine boxes.</source>
        <translation>Nichts hat dich lange aufgehalten. Schneller wirst du, wenn du eine Ziffer durch alle neun Blöcke verfolgst.</translation>
    </message>
    <message numerus="yes">
        <source>Check the row, column and box before you place. %n slip(s) kept you frozen for %1.</source>
        <translation>
            <numerusform>Prüfe Zeile, Spalte und Block, bevor du setzt. %n Fehler hat dich %1 eingefroren.</numerusform>
            <numerusform>Prüfe Zeile, Spalte und Block, bevor du setzt. %n Fehler haben dich %1 eingefroren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 when its card lights up. It was ready for %2, and waiting for you.</source>
        <translation>Probiere %1, sobald die Karte leuchtet. Sie war %2 lang bereit.</translation>
    </message>
    <message>
        <source>Use %1 as soon as its card lights up. It lay ready for %2 in all.</source>
        <translation>Setze %1 ein, sobald die Karte leuchtet. Sie lag insgesamt %2 lang bereit.</translation>
    </message>
    <message>
        <source>When you are stuck, ask where a digit fits in a box. At %1 you searched for %2, and the %3 could only go in row %4, column %5.</source>
        <extracomment>%1 is a time in the match and %2 a length of time.</extracomment>
        <translation>Wenn du feststeckst, frage, wo eine Ziffer in einem Block Platz hat. Bei %1 hast du %2 gesucht, und die %3 passte nur in Zeile %4, Spalte %5.</translation>
    </message>
</context>
<context>
    <name>ArgumentWording</name>
    <message>
        <source>Every way to go on from %2 in %1 ends in a contradiction, but there are too many to tell.</source>
        <translation>Jeder Weg von der %2 in %1 endet im Widerspruch, doch es sind zu viele zum Aufzählen.</translation>
    </message>
    <message>
        <source>No named pattern helps here, so try a candidate and see it fail.</source>
        <translation>Hier hilft kein benanntes Muster. Probiere also einen Kandidaten und sieh ihn scheitern.</translation>
    </message>
    <message>
        <source>A diamond is supposed. The discs are then true, and the rings false.</source>
        <translation>Eine Raute ist angenommen. Die Scheiben sind dann wahr, die Ringe falsch.</translation>
    </message>
    <message>
        <source>Suppose %1 were %2.</source>
        <translation>Angenommen, %1 wäre eine %2.</translation>
    </message>
    <message>
        <source>Now try the case that %1 is %2.</source>
        <translation>Probiere nun den Fall, dass %1 eine %2 ist.</translation>
    </message>
    <message>
        <source>That leaves only %1 there.</source>
        <translation>Damit bleibt dort nur die %1.</translation>
    </message>
    <message>
        <source>The only place left for %2 in %3 is then %1.</source>
        <translation>Für die %2 bleibt in %3 dann nur noch %1.</translation>
    </message>
    <message>
        <source>Then %1 is not %2, because it sees %3.</source>
        <translation>Dann ist %1 keine %2, denn es sieht %3.</translation>
    </message>
    <message>
        <source>But now %1 has no place for %2.</source>
        <translation>Doch nun hat %1 keinen Platz mehr für die %2.</translation>
    </message>
    <message>
        <source>But now %1 and %2 are both %3, in %4.</source>
        <translation>Doch nun steht die %3 in %4 zweimal: in %1 und %2.</translation>
    </message>
    <message>
        <source>That shows that %1 cannot be %2.</source>
        <translation>Das zeigt, dass %1 nicht %2 sein kann.</translation>
    </message>
</context>
<context>
    <name>BinaryExplanation</name>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Try %1 here, and then %2. One of them goes wrong in %3.</source>
        <translation>Probiere hier %1 und dann %2. Eins davon geht in %3 nicht auf.</translation>
    </message>
    <message>
        <source>So %1 is %2.</source>
        <translation>Also gehört %2 in %1.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>In %1 gehört %2</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) together</source>
        <translation>
            <numerusform>%n Regel</numerusform>
            <numerusform>%n Regeln zusammen</numerusform>
        </translation>
    </message>
    <message>
        <source>Half of each</source>
        <translation>Halb und halb</translation>
    </message>
    <message>
        <source>Never three alike</source>
        <translation>Nie drei gleiche</translation>
    </message>
    <message>
        <source>No two lines alike</source>
        <translation>Keine zwei Reihen gleich</translation>
    </message>
    <message>
        <source>The water that is missing</source>
        <translation>Das fehlende Wasser</translation>
    </message>
    <message>
        <source>The total is reached</source>
        <translation>Die Summe ist erreicht</translation>
    </message>
    <message>
        <source>Water finds its level</source>
        <translation>Wasser steht gleich hoch</translation>
    </message>
    <message>
        <source>Air stays on top</source>
        <translation>Luft bleibt oben</translation>
    </message>
    <message>
        <source>the tank of %1</source>
        <translation>dem Becken von %1</translation>
    </message>
    <message>
        <source>Half of %1 must be %2.</source>
        <translation>%1 muss zur Hälfte aus %2 bestehen.</translation>
    </message>
    <message>
        <source>The three cells from %1 to %2 cannot all be %3.</source>
        <translation>Die drei Felder von %1 bis %2 können nicht alle %3 sein.</translation>
    </message>
    <message>
        <source>There must be a difference between %1 and %2.</source>
        <translation>%1 und %2 müssen sich unterscheiden.</translation>
    </message>
    <message numerus="yes">
        <source>There must be %n cell(s) of water in %1.</source>
        <translation>
            <numerusform>In %1 muss %n Feld Wasser enthalten.</numerusform>
            <numerusform>In %1 müssen %n Felder Wasser enthalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There can be only %n cell(s) of water in %1.</source>
        <translation>
            <numerusform>In %1 darf nur %n Feld Wasser enthalten.</numerusform>
            <numerusform>In %1 dürfen nur %n Felder Wasser enthalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Water at %1 fills its tank up to that level.</source>
        <translation>Wasser in %1 füllt das Becken bis zu dieser Höhe.</translation>
    </message>
    <message>
        <source>Air at %1 leaves its tank dry from that level up.</source>
        <translation>Luft in %1 lässt das Becken ab dieser Höhe trocken.</translation>
    </message>
    <message>
        <source>Suppose %1 were %2.</source>
        <translation>Angenommen, in %1 wäre %2.</translation>
    </message>
    <message>
        <source>Now try the case that %1 is %2.</source>
        <translation>Probiere nun den Fall, dass %2 in %1 ist.</translation>
    </message>
    <message>
        <source>That can no longer hold.</source>
        <translation>Das geht nun nicht mehr auf.</translation>
    </message>
    <message>
        <source>That puts %2 in %1.</source>
        <translation>Damit kommt %2 in %1.</translation>
    </message>
    <message>
        <source>No short argument was found here. Only trying a great many cases shows what this cell holds.</source>
        <translation>Hier wurde keine kurze Begründung gefunden. Erst das Durchprobieren sehr vieler Fälle zeigt, was in dieses Feld gehört.</translation>
    </message>
</context>
<context>
    <name>BinaryRules</name>
    <message>
        <source>Half of every row and column is 0, and half is 1.</source>
        <translation>Jede Zeile und Spalte besteht je zur Hälfte aus 0 und 1.</translation>
    </message>
    <message>
        <source>Three in a row are never alike.</source>
        <translation>Nie folgen drei gleiche aufeinander.</translation>
    </message>
    <message>
        <source>No two rows are the same, and no two columns.</source>
        <translation>Keine zwei Zeilen sind gleich, und keine zwei Spalten.</translation>
    </message>
    <message>
        <source>In this puzzle, lines may repeat.</source>
        <translation>In diesem Rätsel dürfen sich Reihen wiederholen.</translation>
    </message>
    <message>
        <source>Each number counts the water in its row or column.</source>
        <translation>Jede Zahl nennt die Wasserfelder ihrer Zeile oder Spalte.</translation>
    </message>
    <message>
        <source>Water fills a tank from the bottom, and is level across all of it.</source>
        <translation>Wasser füllt ein Becken von unten und steht darin überall gleich hoch.</translation>
    </message>
    <message>
        <source>Marking air is up to you.</source>
        <translation>Luft zu markieren ist freiwillig.</translation>
    </message>
    <message>
        <source>Click, or %1</source>
        <translation>Klick oder %1</translation>
    </message>
    <message>
        <source>Next value</source>
        <translation>Nächster Wert</translation>
    </message>
    <message>
        <source>Put %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Right-click, or %1</source>
        <translation>Rechtsklick oder %1</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Drag, or %1 + move</source>
        <translation>Ziehen oder %1 + Bewegen</translation>
    </message>
</context>
<context>
    <name>BinarySpeech</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>Vorgabe %1</translation>
    </message>
    <message>
        <source>tank %1</source>
        <translation>Becken %1</translation>
    </message>
    <message>
        <source>marked wrong</source>
        <translation>als falsch markiert</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1, total %2</source>
        <extracomment>Spoken. %1 is &quot;row 3&quot; or &quot;column 3&quot;, and %2 its number of water cells.</extracomment>
        <translation>%1, Summe %2</translation>
    </message>
    <message>
        <source>%1, total %2, met</source>
        <translation>%1, Summe %2, erreicht</translation>
    </message>
    <message>
        <source>%1, total %2, too much water</source>
        <translation>%1, Summe %2, zu viel Wasser</translation>
    </message>
    <message>
        <source>the hint is about this cell</source>
        <translation>um dieses Feld geht es im Tipp</translation>
    </message>
    <message>
        <source>part of the hint</source>
        <translation>Teil des Tipps</translation>
    </message>
    <message>
        <source>easiest to fill in</source>
        <translation>am leichtesten zu füllen</translation>
    </message>
    <message>
        <source>next easiest to fill in</source>
        <translation>am zweitleichtesten zu füllen</translation>
    </message>
</context>
<context>
    <name>CellSpeech</name>
    <message>
        <source>hidden clue</source>
        <translation>verdeckte Vorgabe</translation>
    </message>
    <message>
        <source>hidden entry</source>
        <translation>verdeckter Eintrag</translation>
    </message>
    <message>
        <source>hidden, empty</source>
        <translation>verdeckt, leer</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message numerus="yes">
        <source>empty, jotting(s) %1</source>
        <extracomment>Spoken. %1 lists %n digits.</extracomment>
        <translation>
            <numerusform>leer, Notiz %1</numerusform>
            <numerusform>leer, Notizen %1</numerusform>
        </translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>Vorgabe %1</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
</context>
<context>
    <name>CheckMessage</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>The centre marks leave out the answer in %1.</source>
        <translation>In %1 fehlt die Lösung in den Mittelnotizen.</translation>
    </message>
    <message>
        <source>Some marks are wrong</source>
        <translation>Einige Notizen sind falsch</translation>
    </message>
    <message>
        <source>Rewind goes back to just before that. Repair puts every candidate back there.</source>
        <translation>Zurückspulen geht bis kurz davor zurück. Reparieren trägt dort wieder alle Kandidaten ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong entries</source>
        <translation>
            <numerusform>%n falscher Eintrag</numerusform>
            <numerusform>%n falsche Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>Rewind goes back to just before the first of them. Repair removes them, with whatever rested on them, and keeps the rest.</source>
        <translation>„Zurückspulen“ springt direkt vor den ersten Fehler. „Reparieren“ entfernt die Fehler samt allem, was darauf beruht, und behält den Rest.</translation>
    </message>
    <message>
        <source>Nothing changed</source>
        <translation>Nichts geändert</translation>
    </message>
    <message>
        <source>Every empty cell has its marks. Those that you ruled out yourself stay out.</source>
        <translation>Jedes leere Feld hat seine Notizen. Was du selbst gestrichen hast, bleibt gestrichen.</translation>
    </message>
    <message>
        <source>You are at the bookmark.</source>
        <translation>Du bist am Lesezeichen.</translation>
    </message>
    <message>
        <source>Everything that you have entered is right.</source>
        <translation>Alles, was du eingetragen hast, stimmt.</translation>
    </message>
    <message>
        <source>Marks filled in</source>
        <translation>Notizen eingetragen</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>Zurückgespult</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Back at the bookmark</source>
        <translation>Zurück am Lesezeichen</translation>
    </message>
    <message>
        <source>Entries removed: %1.</source>
        <translation>Einträge entfernt: %1.</translation>
    </message>
    <message>
        <source>Entries put back: %1.</source>
        <translation>Einträge wiederhergestellt: %1.</translation>
    </message>
    <message>
        <source>Marks changed: %1.</source>
        <translation>Notizen geändert: %1.</translation>
    </message>
</context>
<context>
    <name>CheckingWording</name>
    <message>
        <source>On request</source>
        <translation>Auf Wunsch</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Wrong entries, after a moment</source>
        <translation>Fehler, nach kurzer Zeit</translation>
    </message>
    <message>
        <source>Wrong entries, at once</source>
        <translation>Fehler, sofort</translation>
    </message>
</context>
<context>
    <name>CoachWording</name>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Letztes Feld</translation>
    </message>
    <message>
        <source>Hidden single in a box</source>
        <translation>Versteckter Einer im Block</translation>
    </message>
    <message>
        <source>Hidden single in a line</source>
        <translation>Versteckter Einer in einer Linie</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Nackter Einer</translation>
    </message>
    <message>
        <source>Pencil marks</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <extracomment>%1 is a technique, and %2 how many moves needed it.</extracomment>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>The moves needed: %1.</source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>Die Züge brauchten: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Most time lost: %1, about %2.</source>
        <extracomment>%1 is a technique, and %2 a time such as 1:20.</extracomment>
        <translation>Größter Zeitverlust: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Drill: %1</source>
        <extracomment>A button. %1 is a technique.</extracomment>
        <translation>Übung: %1</translation>
    </message>
    <message>
        <source>This has cost you hints or time lately</source>
        <translation>Das hat dich zuletzt Tipps oder Zeit gekostet</translation>
    </message>
    <message>
        <source>This was shaky last time</source>
        <translation>Das saß beim letzten Mal noch nicht</translation>
    </message>
    <message>
        <source>A few positions to keep it fresh</source>
        <translation>Ein paar Stellungen zum Auffrischen</translation>
    </message>
    <message>
        <source>and easier steps</source>
        <translation>und leichtere Schritte</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Two players race on one Sudoku.</source>
        <translation>Zwei Spieler lösen ein Sudoku um die Wette.</translation>
    </message>
    <message>
        <source>Puzzles to practise on, or a replay; - for standard input.</source>
        <translation>Rätsel zum Üben oder ein Replay; - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>Print the puzzles of FILE to a PDF, with no window; - for standard output.</source>
        <translation>Die Rätsel aus FILE ohne Fenster als PDF drucken; - für die Standardausgabe.</translation>
    </message>
    <message>
        <source>FILE cannot be used with --host, --join or --lobby. To host on a puzzle, give --puzzle.</source>
        <translation>FILE geht nicht zusammen mit --host, --join oder --lobby. Gib --puzzle an, um mit einem Rätsel zu hosten.</translation>
    </message>
    <message>
        <source>--pdf needs a file to write, and a FILE of puzzles.</source>
        <translation>--pdf braucht eine Zieldatei und als FILE eine Datei mit Rätseln.</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1 konnte nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>Another SudoDuel is running. This one keeps replays and practice games, but no settings, rating or best scores, and cannot rejoin a match after a crash.</source>
        <translation>Ein anderes SudoDuel läuft schon. Dieses speichert Wiederholungen und Übungsspiele, aber keine Einstellungen, Wertung oder Bestwerte, und kann nach einem Absturz in keine Partie zurückkehren.</translation>
    </message>
    <message>
        <source>%1 cannot be written, so what you play and change may not be kept. Is it read-only, or the disk full?</source>
        <translation>%1 ist nicht beschreibbar, daher geht vielleicht verloren, was du spielst und änderst. Ist es schreibgeschützt oder die Platte voll?</translation>
    </message>
    <message>
        <source>Windows keeps that name for a device, so choose another</source>
        <translation>Windows behält diesen Namen einem Gerät vor, wähle einen anderen</translation>
    </message>
    <message>
        <source>another program has it open, so close it there</source>
        <translation>ein anderes Programm hat die Datei geöffnet, schließe sie dort</translation>
    </message>
</context>
<context>
    <name>DatabaseFile</name>
    <message>
        <source>it is cut short</source>
        <translation>sie ist unvollständig</translation>
    </message>
    <message>
        <source>There is no database to back up.</source>
        <translation>Es gibt keine Datenbank zum Sichern.</translation>
    </message>
    <message>
        <source>This is not a SudoDuel lobby&apos;s database, and was left as it is.</source>
        <translation>Das ist keine Datenbank einer SudoDuel-Lobby. Sie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>the lobby&apos;s key is missing</source>
        <translation>der Schlüssel der Lobby fehlt</translation>
    </message>
    <message>
        <source>The database has version %1, from a newer SudoDuel, and was left as it is. Update this program.</source>
        <translation>Die Datenbank hat Version %1, stammt aus einem neueren SudoDuel und wurde nicht verändert. Aktualisiere dieses Programm.</translation>
    </message>
    <message>
        <source>The database could not be brought to version %1 (%2). Nothing in it was lost.</source>
        <translation>Die Datenbank ließ sich nicht auf Version %1 bringen (%2). Nichts darin ging verloren.</translation>
    </message>
    <message>
        <source>This backup could not be made (%1), so the database was not updated.</source>
        <translation>Diese Sicherung ließ sich nicht anlegen (%1), daher wurde die Datenbank nicht aktualisiert.</translation>
    </message>
    <message>
        <source>Another program has locked the database. Close it, and try again.</source>
        <translation>Ein anderes Programm hat die Datenbank gesperrt. Schließe es und versuche es erneut.</translation>
    </message>
    <message>
        <source>The database is damaged (%1), and was left as it is. Restore a backup, or move it away to start afresh.</source>
        <translation>Die Datenbank ist beschädigt (%1) und wurde nicht verändert. Stell eine Sicherung wieder her oder verschiebe die Datenbank, um neu anzufangen.</translation>
    </message>
    <message>
        <source>The database cannot be written (%1). Check that it and its folder are not read-only, and that the disk is not full.</source>
        <translation>Die Datenbank ist nicht beschreibbar (%1). Prüfe, ob sie oder ihr Ordner schreibgeschützt oder die Platte voll ist.</translation>
    </message>
    <message>
        <source>No lobby has run with this data folder.</source>
        <translation>Mit diesem Datenordner lief noch keine Lobby.</translation>
    </message>
</context>
<context>
    <name>DownloadPage</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language that this is translated into.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>Get SudoDuel</source>
        <translation>Hol dir SudoDuel</translation>
    </message>
    <message>
        <source>There is nothing here at the moment. Ask whoever gave you this address.</source>
        <translation>Hier gibt es gerade nichts. Frag die Person, von der du diese Adresse hast.</translation>
    </message>
    <message>
        <source>The first file is the one for your computer.</source>
        <translation>Die erste Datei ist die für deinen Computer.</translation>
    </message>
    <message>
        <source>If your system is not listed, ask whoever gave you this address. The game does not run on phones.</source>
        <translation>Fehlt dein System, frag die Person, von der du diese Adresse hast. Auf Handys läuft das Spiel nicht.</translation>
    </message>
    <message>
        <source>If your browser asks, keep the file. Then start SudoDuel and press Play, to see everyone here.</source>
        <translation>Wenn dein Browser fragt, behalte die Datei. Starte dann SudoDuel und drücke Spielen, um alle hier zu sehen.</translation>
    </message>
    <message>
        <source>If Windows says that it protected your PC, press “More info” and “Run anyway”. When its firewall asks, allow access.</source>
        <translation>Meldet Windows, dass der Computer geschützt wurde, drücke „Weitere Informationen“ und „Trotzdem ausführen“. Wenn die Firewall fragt, lass den Zugriff zu.</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Windows</translation>
    </message>
    <message>
        <source>Open it to install the game. It needs no administrator.</source>
        <translation>Öffne sie, um das Spiel zu installieren. Administratorrechte sind nicht nötig.</translation>
    </message>
    <message>
        <source>Windows, without installing</source>
        <translation>Windows, ohne Installation</translation>
    </message>
    <message>
        <source>Right-click it and choose “Extract All”, then open sudoduel.exe in the new folder.</source>
        <translation>Klicke sie mit rechts an, wähle „Alle extrahieren“ und öffne sudoduel.exe im neuen Ordner.</translation>
    </message>
    <message>
        <source>Linux</source>
        <translation>Linux</translation>
    </message>
    <message>
        <source>Unpack it, and run bin/sudoduel in the new folder.</source>
        <translation>Entpacke sie und starte bin/sudoduel im neuen Ordner.</translation>
    </message>
    <message>
        <source>Linux, as one file</source>
        <translation>Linux, als eine Datei</translation>
    </message>
    <message>
        <source>In its properties, allow it to run as a program. Then open it.</source>
        <translation>Erlaube in ihren Eigenschaften, sie als Programm auszuführen. Öffne sie dann.</translation>
    </message>
    <message>
        <source>Debian 12</source>
        <translation>Debian 12</translation>
    </message>
    <message>
        <source>Installing it may need the internet. In its folder, run: %1</source>
        <translation>Die Installation braucht vielleicht Internet. Führe in ihrem Ordner aus: %1</translation>
    </message>
    <message>
        <source>A lobby for Debian 12</source>
        <translation>Eine Lobby für Debian 12</translation>
    </message>
    <message>
        <source>For a server. You do not need it to play.</source>
        <translation>Für einen Server. Zum Spielen brauchst du sie nicht.</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Of the libraries in these packages. You do not need it to play.</source>
        <translation>Der Bibliotheken in diesen Paketen. Zum Spielen brauchst du ihn nicht.</translation>
    </message>
</context>
<context>
    <name>ExerciseWording</name>
    <message>
        <source>Not that one</source>
        <translation>Das nicht</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Versuch es noch einmal</translation>
    </message>
    <message>
        <source>That is the move</source>
        <translation>Das ist der Zug</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>The outlined cell is called %1, after its row and column. Its units, which are shaded, are %2.</source>
        <translation>Das umrandete Feld heißt %1, nach seiner Zeile (r) und Spalte (c). Seine Einheiten sind getönt: %2.</translation>
    </message>
    <message>
        <source>They hold %1 already, so the cell can only be %2.</source>
        <translation>Sie enthalten schon %1, also kann das Feld nur %2 sein.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Select the cell, then press the digit.</source>
        <translation>Wähle das Feld und drücke dann die Ziffer.</translation>
    </message>
    <message>
        <source>To strike a candidate, select its cell, then press its digit.</source>
        <translation>Um einen Kandidaten zu streichen, wähle sein Feld und drücke seine Ziffer.</translation>
    </message>
    <message>
        <source>A nudge</source>
        <translation>Ein Anstoß</translation>
    </message>
    <message>
        <source>Now make the move</source>
        <translation>Mach jetzt den Zug</translation>
    </message>
    <message>
        <source>Look at the shaded cells: %1.</source>
        <extracomment>%1 is a list such as &quot;row 4 and box 5&quot;.</extracomment>
        <translation>Sieh dir die getönten Felder an: %1.</translation>
    </message>
    <message>
        <source>Look only at the candidates for %1.</source>
        <extracomment>%1 is a digit, or a list of them.</extracomment>
        <translation>Achte nur auf die Kandidaten für %1.</translation>
    </message>
    <message>
        <source>%1 had only two candidates, which is a strong link. It is not %2, so it is %3.</source>
        <translation>%1 hatte nur zwei Kandidaten, das ist eine starke Verbindung. Es ist nicht %2, also ist es %3.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 had only two places, which is a strong link. It is not in %3, so it is in %4.</source>
        <translation>In %1 hatte die Ziffer %2 nur zwei Plätze, das ist eine starke Verbindung. Sie steht nicht in %3, also in %4.</translation>
    </message>
    <message>
        <source>%1 is filled already. Select an empty cell first.</source>
        <translation>%1 ist schon gefüllt. Wähle zuerst ein leeres Feld.</translation>
    </message>
    <message>
        <source>%1 has no candidate %2 to strike.</source>
        <translation>%1 hat keinen Kandidaten %2 zum Streichen.</translation>
    </message>
    <message>
        <source>Select the outlined cell first.</source>
        <translation>Wähle zuerst das umrandete Feld.</translation>
    </message>
    <message>
        <source>%1 is indeed %2, but for another reason than this lesson&apos;s. That costs nothing.</source>
        <translation>%1 ist wirklich %2, aber aus einem anderen Grund als in dieser Lektion. Das kostet nichts.</translation>
    </message>
    <message>
        <source>%1 cannot be %2: %3 has that digit already, in %4.</source>
        <translation>%1 kann nicht %2 sein: %3 hat diese Ziffer schon, in %4.</translation>
    </message>
    <message>
        <source>A %2 in %1 breaks no rule yet, but nothing forces it, and it is not that cell&apos;s answer.</source>
        <translation>Eine %2 in %1 verletzt noch keine Regel, aber nichts erzwingt sie, und sie ist nicht die Lösung dieses Feldes.</translation>
    </message>
    <message>
        <source>%1 will turn out to be %2, but nothing on the board forces that yet.</source>
        <translation>%1 wird sich als %2 herausstellen, aber noch erzwingt das nichts auf dem Brett.</translation>
    </message>
    <message>
        <source>%1 is %2 in the solution, so that candidate must stay.</source>
        <translation>%1 ist in der Lösung %2, dieser Kandidat muss also bleiben.</translation>
    </message>
    <message>
        <source>%1 is indeed not %2, but this technique does not show it.</source>
        <translation>%1 ist wirklich nicht %2, aber diese Technik zeigt das nicht.</translation>
    </message>
    <message>
        <source>You are close: that candidate is part of the pattern. What does the pattern rule out?</source>
        <translation>Fast: Dieser Kandidat gehört zum Muster. Was schließt das Muster aus?</translation>
    </message>
    <message>
        <source>Here it rules %1 out of no cell at all, so try another digit.</source>
        <translation>Hier schließt sie %1 aus keinem Feld aus, versuche also eine andere Ziffer.</translation>
    </message>
    <message>
        <source>The digit is right, but the cell is not.</source>
        <translation>Die Ziffer stimmt, aber das Feld nicht.</translation>
    </message>
    <message>
        <source>This one does not count: it took a wrong try, or more help than a nudge.</source>
        <translation>Diese zählt nicht: Sie brauchte einen Fehlversuch oder mehr Hilfe als einen Anstoß.</translation>
    </message>
    <message>
        <source>Boxes count from the top left, in reading order. The next lessons show how to be sure of a digit.</source>
        <translation>Blöcke werden von links oben in Leserichtung gezählt. Die nächsten Lektionen zeigen, wie du dir bei einer Ziffer sicher wirst.</translation>
    </message>
    <message>
        <source>The new %1 in %2 sees the rest of %4. So its mark is struck from %3.</source>
        <translation>Die neue %1 in %2 sieht den Rest von %4. Also wird ihre Notiz in %3 gestrichen.</translation>
    </message>
    <message>
        <source>To light a digit everywhere, press it on any filled cell.</source>
        <translation>Um eine Ziffer überall hervorzuheben, drücke sie auf einem gefüllten Feld.</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>Last empty cell</source>
        <translation>Letztes leeres Feld</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Versteckter Einer</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Nackter Einer</translation>
    </message>
    <message>
        <source>Pointing triple</source>
        <translation>Zeigender Dreier</translation>
    </message>
    <message>
        <source>These cells can be filled</source>
        <translation>Diese Felder lassen sich füllen</translation>
    </message>
    <message>
        <source>These cells can be narrowed down</source>
        <translation>Diese Felder lassen sich eingrenzen</translation>
    </message>
    <message>
        <source>Nothing can be filled in yet, but each shaded cell has a candidate that can be ruled out. Those with two rings are the easiest.</source>
        <translation>Noch lässt sich nichts eintragen, aber in jedem getönten Feld kannst du einen Kandidaten ausschließen. Die mit zwei Ringen sind am leichtesten.</translation>
    </message>
    <message>
        <source>Look at %1: row %2, column %3</source>
        <translation>Sieh dir %1 an: Zeile %2, Spalte %3</translation>
    </message>
    <message>
        <source>Go through the digits from 1 to 9. Which do its row, column and box still allow?</source>
        <translation>Geh die Ziffern von 1 bis 9 durch. Welche lassen Zeile, Spalte und Block hier noch zu?</translation>
    </message>
    <message>
        <source>Go through the digits that %1 is missing. One of them fits nowhere else in it.</source>
        <translation>Geh die Ziffern durch, die in %1 fehlen. Eine davon passt dort nirgendwo sonst.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist eine %2</translation>
    </message>
    <message>
        <source>Every other digit has been ruled out of %1, so it must be %2.</source>
        <translation>Alle anderen Ziffern sind in %1 ausgeschlossen, also bleibt nur die %2.</translation>
    </message>
    <message>
        <source>%1 is the last empty cell of %3, and the digit that is missing there is %2.</source>
        <translation>%1 ist das letzte leere Feld in %3, und dort fehlt noch die %2.</translation>
    </message>
    <message>
        <source>It is the last empty cell of %1. Which digit is missing there?</source>
        <translation>Es ist das letzte leere Feld in %1. Welche Ziffer fehlt dort?</translation>
    </message>
    <message>
        <source>Follow %1 through the outlined cells. What does that rule out here?</source>
        <translation>Verfolge %1 durch die umrandeten Felder. Was schließt das hier aus?</translation>
    </message>
    <message>
        <source>Try each of its candidates, and follow it through the outlined cells. One ends in a contradiction.</source>
        <translation>Probiere jeden seiner Kandidaten und verfolge ihn durch die umrandeten Felder. Einer endet im Widerspruch.</translation>
    </message>
    <message>
        <source>Ruled out: %1.</source>
        <translation>Ausgeschlossen: %1.</translation>
    </message>
    <message>
        <source>The marks there now show what is left.</source>
        <translation>Die Notizen dort zeigen nun, was übrig ist.</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>Widerspruchskette</translation>
    </message>
    <message>
        <source>The digit %2 must go somewhere in %3. It has been ruled out of every other cell there, so it goes in %1.</source>
        <translation>Die %2 muss irgendwo in %3 stehen. In jedem anderen Feld dort ist sie ausgeschlossen, also gehört sie in %1.</translation>
    </message>
    <message>
        <source>Those with the strongest shade and two dots are the easiest to see. Any with one dot come next.</source>
        <translation>Die mit der stärksten Tönung und zwei Punkten sind am leichtesten zu sehen. Gibt es welche mit einem Punkt, kommen sie danach.</translation>
    </message>
    <message>
        <source>This counts on your marks, which rightly leave out %1.</source>
        <translation>Das baut auf deinen Notizen auf, in denen zu Recht fehlt: %1.</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>The other side stopped hearing from you. Check your network, then connect again.</source>
        <translation>Die Gegenseite hat nichts mehr von dir gehört. Prüfe dein Netzwerk und verbinde dich neu.</translation>
    </message>
    <message>
        <source>The other side could not understand this game. Update both, then connect again.</source>
        <translation>Die Gegenseite hat dieses Spiel nicht verstanden. Aktualisiert beide und verbindet euch neu.</translation>
    </message>
    <message>
        <source>The other side closed the link because this game sent too much. Connect again.</source>
        <translation>Die Gegenseite hat die Verbindung getrennt, weil dieses Spiel zu viel gesendet hat. Verbinde dich neu.</translation>
    </message>
    <message>
        <source>The other side has left.</source>
        <translation>Die Gegenseite ist gegangen.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then connect again.</source>
        <translation>Die Verbindung ist abgebrochen. Prüfe das Netzwerk und verbinde dich neu.</translation>
    </message>
    <message>
        <source>The other side has stopped answering. Check the network, then connect again.</source>
        <translation>Die Gegenseite antwortet nicht mehr. Prüfe das Netzwerk und verbinde dich neu.</translation>
    </message>
    <message>
        <source>Nothing is listening at that address. Check the address and port on the host&apos;s screen.</source>
        <translation>Unter dieser Adresse nimmt niemand Verbindungen an. Prüfe Adresse und Port auf dem Bildschirm des Hosts.</translation>
    </message>
    <message>
        <source>No answer came in time. Check the address, and that the host&apos;s firewall lets SudoDuel in.</source>
        <translation>Es kam nicht rechtzeitig eine Antwort. Prüfe die Adresse und ob die Firewall des Hosts SudoDuel durchlässt.</translation>
    </message>
    <message>
        <source>No computer has that name. Check the spelling, or use the address on the host&apos;s screen.</source>
        <translation>Kein Computer hat diesen Namen. Prüfe die Schreibweise oder nimm die Adresse vom Bildschirm des Hosts.</translation>
    </message>
    <message>
        <source>That address cannot be reached from here. Check that you are on the same network.</source>
        <translation>Diese Adresse ist von hier nicht erreichbar. Prüfe, ob ihr im selben Netzwerk seid.</translation>
    </message>
    <message>
        <source>What answers at that address is not SudoDuel. Check the port.</source>
        <translation>Unter dieser Adresse antwortet etwas anderes als SudoDuel. Prüfe den Port.</translation>
    </message>
    <message>
        <source>That is a lobby where a game was expected, or the reverse. Check the port.</source>
        <translation>Dort läuft eine Lobby statt eines Spiels oder umgekehrt. Prüfe den Port.</translation>
    </message>
    <message>
        <source>The other side runs an older SudoDuel. Ask them to update.</source>
        <translation>Die Gegenseite hat ein älteres SudoDuel. Bitte sie, es zu aktualisieren.</translation>
    </message>
    <message>
        <source>The other side runs a newer SudoDuel. Update yours.</source>
        <translation>Die Gegenseite hat ein neueres SudoDuel. Aktualisiere deins.</translation>
    </message>
    <message>
        <source>A password is needed. Ask the host for it.</source>
        <translation>Du brauchst ein Passwort. Frag den Host danach.</translation>
    </message>
    <message>
        <source>The password is wrong. Ask the host for it, and try again.</source>
        <translation>Das Passwort ist falsch. Frag den Host danach und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>The other side uses no password. Check the address, or connect without one.</source>
        <translation>Die Gegenseite nutzt kein Passwort. Prüfe die Adresse oder verbinde dich ohne Passwort.</translation>
    </message>
    <message>
        <source>The lobby and this game could not prove who they are to each other. Someone may be in between; try another network.</source>
        <translation>Die Lobby und dieses Spiel konnten einander ihre Identität nicht nachweisen. Vielleicht hat sich jemand dazwischengeschaltet; versuch ein anderes Netzwerk.</translation>
    </message>
    <message>
        <source>No room in this lobby has that code. Check the four letters with the host.</source>
        <translation>Kein Raum in dieser Lobby hat diesen Code. Gleiche die vier Buchstaben mit dem Host ab.</translation>
    </message>
    <message>
        <source>This is not the lobby that was at that address before. If it was set up afresh, forget the old one and connect again.</source>
        <translation>Das ist nicht die Lobby, die früher unter dieser Adresse lief. Falls sie neu eingerichtet wurde, vergiss die alte und verbinde dich neu.</translation>
    </message>
    <message>
        <source>You have signed in to this lobby from another game. Close that one, and connect again.</source>
        <translation>Du hast dich aus einem anderen Spiel bei dieser Lobby angemeldet. Schließe es und verbinde dich neu.</translation>
    </message>
    <message>
        <source>The other side has too many connections. Try again in a moment.</source>
        <translation>Die Gegenseite hat zu viele Verbindungen. Versuch es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The other side sent something that makes no sense, so the link was closed.</source>
        <translation>Die Gegenseite hat etwas Unverständliches gesendet, daher wurde die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>The other side sent a message that is too large, so the link was closed.</source>
        <translation>Die Gegenseite hat eine zu große Nachricht gesendet, daher wurde die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>The other side sent too many messages, so the link was closed.</source>
        <translation>Die Gegenseite hat zu viele Nachrichten gesendet, daher wurde die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>The other side stopped reading, so the link was closed.</source>
        <translation>Die Gegenseite nimmt keine Daten mehr an, daher wurde die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>That room is full. Wait for a seat, or host a game of your own.</source>
        <translation>Dieser Raum ist voll. Warte auf einen Platz oder hoste selbst ein Spiel.</translation>
    </message>
    <message>
        <source>The host removed you from the room. Join another, or host your own.</source>
        <translation>Der Host hat dich aus dem Raum entfernt. Tritt einem anderen bei oder hoste selbst.</translation>
    </message>
    <message>
        <source>The puzzle was not drawn fairly, so the match did not start. Play someone else.</source>
        <translation>Das Rätsel wurde nicht fair ausgelost, daher hat die Partie nicht begonnen. Spiel gegen jemand anderen.</translation>
    </message>
    <message>
        <source>You were away for too long, so the match went on without you.</source>
        <translation>Du warst zu lange weg, daher ging die Partie ohne dich weiter.</translation>
    </message>
    <message>
        <source>%1&apos;s game is too old for this.</source>
        <translation>Das Spiel von %1 ist dafür zu alt.</translation>
    </message>
    <message>
        <source>This lobby is too old for this.</source>
        <translation>Diese Lobby ist dafür zu alt.</translation>
    </message>
</context>
<context>
    <name>FriendWording</name>
    <message>
        <source>%1 cannot play just now.</source>
        <translation>%1 kann gerade nicht spielen.</translation>
    </message>
    <message>
        <source>%1 did not answer.</source>
        <translation>%1 hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>%1 ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>That is too many challenges at once. Wait a few seconds.</source>
        <translation>Zu viele Herausforderungen auf einmal. Warte ein paar Sekunden.</translation>
    </message>
    <message>
        <source>Not sent: that is too many messages at once. Wait a few seconds.</source>
        <translation>Nicht gesendet: zu viele Nachrichten auf einmal. Warte ein paar Sekunden.</translation>
    </message>
    <message>
        <source>Not sent: too many messages are waiting for %1.</source>
        <translation>Nicht gesendet: Auf %1 warten zu viele Nachrichten.</translation>
    </message>
    <message>
        <source>Not sent: the lobby cannot store messages just now.</source>
        <translation>Nicht gesendet: Die Lobby kann gerade keine Nachrichten speichern.</translation>
    </message>
    <message>
        <source>Messages travel through a lobby. Join the one that your friend uses.</source>
        <translation>Nachrichten laufen über eine Lobby. Betritt dieselbe wie dein Freund.</translation>
    </message>
</context>
<context>
    <name>HandoverWording</name>
    <message>
        <source>Lost the host. Looking for the other players…</source>
        <translation>Host verloren. Die anderen werden gesucht…</translation>
    </message>
    <message>
        <source>You are the host now, and the match goes on.</source>
        <translation>Du bist jetzt der Host, und die Partie geht weiter.</translation>
    </message>
    <message>
        <source>%1 is the host now, and the match goes on.</source>
        <translation>%1 ist jetzt der Host, und die Partie geht weiter.</translation>
    </message>
    <message>
        <source>You lost touch with the others, who may have played on without you.</source>
        <translation>Die Verbindung zu den anderen ist weg. Vielleicht haben sie ohne dich weitergespielt.</translation>
    </message>
    <message>
        <source>You lost the host, and reached too few of the others to play on.</source>
        <translation>Der Host ist weg, und du hast zu wenige erreicht, um weiterzuspielen.</translation>
    </message>
</context>
<context>
    <name>InputWording</name>
    <message>
        <source>Digit %1</source>
        <translation>Ziffer %1</translation>
    </message>
    <message>
        <source>Hold and point to place</source>
        <translation>Setzen: halten und zeigen</translation>
    </message>
    <message>
        <source>Hold and point to jot</source>
        <translation>Notieren: halten und zeigen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Jotting, or the next tool</source>
        <translation>Notieren / nächstes Werkzeug</translation>
    </message>
    <message>
        <source>Clear the cell</source>
        <translation>Feld leeren</translation>
    </message>
    <message>
        <source>Basic ability</source>
        <translation>Basis-Fähigkeit</translation>
    </message>
    <message>
        <source>Advanced ability</source>
        <translation>Aufbau-Fähigkeit</translation>
    </message>
    <message>
        <source>Elite ability</source>
        <translation>Elite-Fähigkeit</translation>
    </message>
    <message>
        <source>Back, or the menu</source>
        <translation>Zurück oder Menü</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Nächster Tipp</translation>
    </message>
    <message>
        <source>Take the suggestion</source>
        <translation>Vorschlag annehmen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Margin notes</source>
        <translation>Randnotizen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Weitere Aktionen</translation>
    </message>
    <message>
        <source>Scroll the hint up</source>
        <translation>Tipp hochscrollen</translation>
    </message>
    <message>
        <source>Scroll the hint down</source>
        <translation>Tipp runterscrollen</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>key</comment>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <comment>key</comment>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Alt</source>
        <comment>key</comment>
        <translation>Alt</translation>
    </message>
    <message>
        <source>D-pad %1</source>
        <translation>Steuerkreuz %1</translation>
    </message>
    <message>
        <source>Left stick %1</source>
        <translation>Linker Stick %1</translation>
    </message>
    <message>
        <source>Right stick %1</source>
        <translation>Rechter Stick %1</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Arrows and numpad</source>
        <translation>Pfeile und Ziffernblock</translation>
    </message>
    <message>
        <source>One hand</source>
        <translation>Einhändig</translation>
    </message>
    <message>
        <source>vi keys</source>
        <translation>vi-Tasten</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Digit 0, or air</source>
        <translation>Ziffer 0 oder Luft</translation>
    </message>
    <message>
        <source>Next target</source>
        <translation>Nächstes Ziel</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Mouse %1</source>
        <translation>Maus %1</translation>
    </message>
    <message>
        <source>Chat or phrases</source>
        <translation>Chat oder Sprüche</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Select like cells</source>
        <translation>Gleiche auswählen</translation>
    </message>
    <message>
        <source>Light a digit</source>
        <translation>Ziffer hervorheben</translation>
    </message>
    <message>
        <source>Light pairs</source>
        <translation>Paare hervorheben</translation>
    </message>
    <message>
        <source>Tint marks</source>
        <translation>Notizen tönen</translation>
    </message>
    <message>
        <source>Link marks</source>
        <translation>Notizen verbinden</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Ziffer zuerst</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a cell from r1c1 to r9c9</source>
        <translation>ein Feld von r1c1 bis r9c9</translation>
    </message>
    <message>
        <source>digits from 1 to 9</source>
        <translation>eine Folge der Ziffern 1 bis 9</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>„%1“ muss %2 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing; it must be %2.</source>
        <translation>„%1“ fehlt; es muss %2 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known value of &quot;%2&quot;.</source>
        <translation>„%1“ ist kein bekannter Wert für „%2“.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This line is damaged JSON: %1.</source>
        <translation>Diese Zeile enthält beschädigtes JSON: %1.</translation>
    </message>
    <message>
        <source>a cell such as r1c1</source>
        <translation>ein Feld wie r1c1</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>eine Zahl über 0</translation>
    </message>
</context>
<context>
    <name>KeepAwake</name>
    <message>
        <source>Playing with a controller</source>
        <translation>Spiel mit einem Controller</translation>
    </message>
    <message>
        <source>A match is on</source>
        <translation>Eine Partie läuft</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>This line is from a newer version of SudoDuel.</source>
        <translation>Diese Zeile stammt aus einer neueren Version von SudoDuel.</translation>
    </message>
    <message>
        <source>Lines not counted: %1.</source>
        <translation>Nicht gezählte Zeilen: %1.</translation>
    </message>
</context>
<context>
    <name>LessonWording</name>
    <message>
        <source>Fill the grid so that every row, every column and every box of nine cells holds each digit from 1 to 9 exactly once. Rows, columns and boxes are all called units. A puzzle has only one solution, and you never have to guess.</source>
        <translation>Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block aus neun Feldern jede Ziffer von 1 bis 9 genau einmal enthält. Zeilen, Spalten und Blöcke heißen Einheiten. Ein Rätsel hat nur eine Lösung, und du musst nie raten.</translation>
    </message>
    <message>
        <source>Enter any digit in the outlined cell that is not yet in its row, its column or its box.</source>
        <translation>Trage in das umrandete Feld eine Ziffer ein, die noch nicht in seiner Zeile, seiner Spalte oder seinem Block steht.</translation>
    </message>
    <message>
        <source>When a row, column or box has only one empty cell, only one digit is missing from it. Count from 1 to 9 to find which.</source>
        <translation>Hat eine Zeile, eine Spalte oder ein Block nur noch ein leeres Feld, fehlt dort nur eine Ziffer. Zähle von 1 bis 9, um sie zu finden.</translation>
    </message>
    <message>
        <source>Find a row, column or box with only one empty cell, and enter the digit that it lacks.</source>
        <translation>Suche eine Zeile, eine Spalte oder einen Block mit nur einem leeren Feld und trage die fehlende Ziffer ein.</translation>
    </message>
    <message>
        <source>Every box needs every digit. Pick a digit that a box lacks, and follow the rows and columns that already have it: it cannot go where they cross the box. If only one empty cell is left, it goes there. Most of any puzzle is solved this way.</source>
        <translation>Jeder Block braucht jede Ziffer. Wähle eine, die einem Block fehlt, und folge den Zeilen und Spalten, die sie schon haben: Wo diese den Block kreuzen, kann sie nicht stehen. Bleibt nur ein leeres Feld, gehört sie dorthin. So löst man den größten Teil jedes Rätsels.</translation>
    </message>
    <message>
        <source>Find a box in which some digit fits in only one cell, and enter it there.</source>
        <translation>Suche einen Block, in dem eine Ziffer nur in ein Feld passt, und trage sie dort ein.</translation>
    </message>
    <message>
        <source>Rows and columns need every digit too. Pick one with few empty cells, and try a digit that it lacks in each of them. If all but one of those cells have that digit in another of their units, it goes in the one that is left.</source>
        <translation>Auch Zeilen und Spalten brauchen jede Ziffer. Wähle eine mit wenigen leeren Feldern und probiere eine fehlende Ziffer in jedem davon. Haben alle bis auf eines diese Ziffer schon in einer anderen ihrer Einheiten, gehört sie in das übrige.</translation>
    </message>
    <message>
        <source>Find a row or column in which some digit fits in only one cell, and enter it there.</source>
        <translation>Suche eine Zeile oder Spalte, in der eine Ziffer nur in ein Feld passt, und trage sie dort ein.</translation>
    </message>
    <message>
        <source>Now ask the other way round: which digits fit in this cell? If its row, column and box hold eight different digits between them, the cell must be the ninth.</source>
        <translation>Frage nun umgekehrt: Welche Ziffern passen in dieses Feld? Enthalten seine Zeile, seine Spalte und sein Block zusammen acht verschiedene Ziffern, muss es die neunte sein.</translation>
    </message>
    <message>
        <source>Only one digit is missing from all three units of the outlined cell. Enter it.</source>
        <translation>Nur eine Ziffer fehlt in allen drei Einheiten des umrandeten Feldes. Trage sie ein.</translation>
    </message>
    <message>
        <source>A digit that a cell could still take is a candidate. On hard puzzles, solvers note the candidates as small pencil marks. Two cells see each other if they share a unit, so a new digit strikes its mark from every cell that it sees. All the techniques from here on strike candidates, until a single appears.</source>
        <translation>Eine Ziffer, die in ein Feld noch passt, ist ein Kandidat. Bei schweren Rätseln notiert man die Kandidaten klein im Feld. Zwei Felder sehen sich, wenn sie eine Einheit teilen, und eine neue Ziffer streicht ihre Notiz aus jedem Feld, das sie sieht. Alle weiteren Techniken streichen Kandidaten, bis ein Einer erscheint.</translation>
    </message>
    <message>
        <source>The digit in the outlined cell is new. Strike a pencil mark that it rules out.</source>
        <translation>Die Ziffer im umrandeten Feld ist neu. Streiche eine Notiz, die sie ausschließt.</translation>
    </message>
    <message>
        <source>Two candidates have a strong link if one of them must be true: they are a digit&apos;s only two places in a unit, or a cell&apos;s only two candidates. They have a weak link if they cannot both be true: they are one digit in cells that see each other, or two digits in one cell. Strong links are drawn solid, and weak ones dashed.</source>
        <translation>Zwei Kandidaten sind stark verbunden, wenn einer wahr sein muss: Sie sind die einzigen zwei Plätze einer Ziffer in einer Einheit oder die einzigen zwei Kandidaten eines Feldes. Sie sind schwach verbunden, wenn nicht beide wahr sein können: dieselbe Ziffer in Feldern, die sich sehen, oder zwei Ziffern in einem Feld. Starke Verbindungen sind durchgezogen, schwache gestrichelt.</translation>
    </message>
    <message>
        <source>The struck candidate in the outlined cell is false. Follow a strong link from it, and enter the digit that must then be true.</source>
        <translation>Der gestrichene Kandidat im umrandeten Feld ist falsch. Folge von ihm aus einer starken Verbindung und trage die Ziffer ein, die dann wahr sein muss.</translation>
    </message>
    <message>
        <source>Find rows that keep a digit within as many columns, or columns that keep it within as many rows. Strike that digit from a crossing line, outside the fish.</source>
        <translation>Suche Zeilen, die eine Ziffer auf ebenso viele Spalten beschränken, oder umgekehrt. Streiche die Ziffer aus einer kreuzenden Linie, außerhalb des Fisches.</translation>
    </message>
    <message>
        <source>Find a fish that is spoilt only by fins in one box. Strike its digit from a cell of that box that lies on a crossing line, outside the fish.</source>
        <translation>Suche einen Fisch, den nur Flossen in einem Block stören. Streiche seine Ziffer aus einem Feld dieses Blocks, das auf einer kreuzenden Linie außerhalb des Fisches liegt.</translation>
    </message>
    <message>
        <source>Find two strong links on one digit that a weak link joins. Strike that digit from a cell that sees both free ends.</source>
        <translation>Suche zwei starke Verbindungen einer Ziffer, die eine schwache verknüpft. Streiche die Ziffer aus einem Feld, das beide freien Enden sieht.</translation>
    </message>
    <message>
        <source>Find a chain that begins and ends with a strong link. Strike a candidate that would make both of its ends false.</source>
        <translation>Suche eine Kette, die mit einer starken Verbindung beginnt und endet. Streiche einen Kandidaten, der beide Enden falsch machen würde.</translation>
    </message>
    <message>
        <source>Find a loop of strong and weak links in turn. Strike a candidate that would make both ends of one of its weak links false.</source>
        <translation>Suche eine Schleife aus abwechselnd starken und schwachen Verbindungen. Streiche einen Kandidaten, der beide Enden einer schwachen Verbindung falsch machen würde.</translation>
    </message>
    <message>
        <source>Sometimes all the places for a digit in a box lie in one row or column. You do not know which of them it takes, but either way that line gets the digit inside this box. So the rest of the line cannot have it.</source>
        <translation>Manchmal liegen alle Plätze einer Ziffer in einem Block auf einer Zeile oder Spalte. Du weißt nicht, welchen sie nimmt, aber diese Linie bekommt die Ziffer auf jeden Fall in diesem Block. Der Rest der Linie kann sie also nicht haben.</translation>
    </message>
    <message>
        <source>Find a box in which a digit&apos;s candidates all lie in one row or column. Strike that digit from a cell of that line outside the box.</source>
        <translation>Suche einen Block, in dem alle Kandidaten einer Ziffer in einer Zeile oder Spalte liegen. Streiche die Ziffer aus einem Feld dieser Linie außerhalb des Blocks.</translation>
    </message>
    <message>
        <source>This is pointing, turned round. If all the places for a digit in a row or column lie in one box, the box gets the digit on that line. So the box&apos;s other cells cannot have it.</source>
        <translation>Das ist das zeigende Paar, nur umgekehrt. Liegen alle Plätze einer Ziffer in einer Zeile oder Spalte in einem Block, bekommt der Block die Ziffer auf dieser Linie. Seine anderen Felder können sie also nicht haben.</translation>
    </message>
    <message>
        <source>Find a row or column in which a digit&apos;s candidates all lie in one box. Strike that digit from a cell of that box that is off the line.</source>
        <translation>Suche eine Zeile oder Spalte, in der alle Kandidaten einer Ziffer in einem Block liegen. Streiche die Ziffer aus einem Feld dieses Blocks abseits der Linie.</translation>
    </message>
    <message>
        <source>If two cells of a unit have the same two candidates and no others, one cell takes one digit and the other takes the other. Both digits are used up, so no other cell of the unit can have either.</source>
        <translation>Haben zwei Felder einer Einheit dieselben zwei Kandidaten und sonst keine, bekommt eines die eine Ziffer und das andere die andere. Beide Ziffern sind verbraucht, also kann kein anderes Feld der Einheit sie haben.</translation>
    </message>
    <message>
        <source>Find two cells of one unit with the same two candidates and no others. Strike either digit from another cell of that unit.</source>
        <translation>Suche zwei Felder einer Einheit mit denselben zwei Kandidaten und sonst keinen. Streiche eine der Ziffern aus einem anderen Feld der Einheit.</translation>
    </message>
    <message>
        <source>If two digits can only go in the same two cells of a unit, they need both of those cells. There is no room there for anything else, so the cells lose their other candidates.</source>
        <translation>Passen zwei Ziffern in einer Einheit nur in dieselben zwei Felder, brauchen sie beide Felder. Für anderes ist dort kein Platz, also verlieren die Felder ihre übrigen Kandidaten.</translation>
    </message>
    <message>
        <source>Find two digits that have the same two places in a unit, and no others. Strike any other candidate from one of those two cells.</source>
        <translation>Suche zwei Ziffern, die in einer Einheit nur dieselben zwei Plätze haben. Streiche einen anderen Kandidaten aus einem dieser beiden Felder.</translation>
    </message>
    <message>
        <source>Three cells of a unit that have only three different candidates between them use those three digits up. A cell need not have all three: 1 2, 2 3 and 1 3 are a triple too. The rest of the unit loses those digits.</source>
        <translation>Drei Felder einer Einheit mit zusammen nur drei verschiedenen Kandidaten verbrauchen diese drei Ziffern. Ein Feld muss nicht alle drei haben: Auch 1 2, 2 3 und 1 3 sind ein Dreier. Der Rest der Einheit verliert diese Ziffern.</translation>
    </message>
    <message>
        <source>If three digits can only go in the same three cells of a unit, they fill those cells. A digit need not be a candidate in all three. The cells lose their other candidates.</source>
        <translation>Passen drei Ziffern in einer Einheit nur in dieselben drei Felder, füllen sie diese. Eine Ziffer muss nicht in allen dreien Kandidat sein. Die Felder verlieren ihre übrigen Kandidaten.</translation>
    </message>
    <message>
        <source>Four cells of a unit that have only four different candidates between them use those four digits up. The rest of the unit loses them. Start from the cells with the fewest candidates.</source>
        <translation>Vier Felder einer Einheit mit zusammen nur vier verschiedenen Kandidaten verbrauchen diese vier Ziffern. Der Rest der Einheit verliert sie. Beginne bei den Feldern mit den wenigsten Kandidaten.</translation>
    </message>
    <message>
        <source>If four digits can only go in the same four cells of a unit, they fill those cells, which lose their other candidates. Look in units that are almost empty, at the digits with the fewest places.</source>
        <translation>Passen vier Ziffern in einer Einheit nur in dieselben vier Felder, füllen sie diese, und die Felder verlieren ihre übrigen Kandidaten. Achte in fast leeren Einheiten auf die Ziffern mit den wenigsten Plätzen.</translation>
    </message>
    <message>
        <source>Look at one digit only. If it has just two places in each of two rows, and those lie in the same two columns, they are the corners of a rectangle. The digit must take two opposite corners, which gives one to each column. So the rest of both columns loses it. Rows and columns can swap parts.</source>
        <translation>Betrachte nur eine Ziffer. Hat sie in zwei Zeilen je nur zwei Plätze, und liegen diese in denselben zwei Spalten, sind es die Ecken eines Rechtecks. Die Ziffer muss zwei gegenüberliegende Ecken nehmen, in jeder Spalte eine. Der Rest beider Spalten verliert sie also. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>Find two rows in which a digit has only two places, in the same two columns. Strike it from another cell of those columns. Or do the same with rows and columns swapped.</source>
        <translation>Suche zwei Zeilen, in denen eine Ziffer nur zwei Plätze hat, in denselben zwei Spalten. Streiche sie aus einem anderen Feld dieser Spalten. Oder vertausche dabei Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>An X-wing is the smallest fish, and this is the next. If three rows keep a digit within the same three columns, each of those columns gets it from one of the rows. A row may have two places or three. The rest of the columns, which are the crossing lines, lose the digit.</source>
        <translation>Der X-Wing ist der kleinste Fisch, und dies ist der nächste. Beschränken drei Zeilen eine Ziffer auf dieselben drei Spalten, bekommt jede dieser Spalten sie von einer der Zeilen. Eine Zeile darf zwei oder drei Plätze haben. Der Rest der Spalten, der kreuzenden Linien, verliert die Ziffer.</translation>
    </message>
    <message>
        <source>This is a fish of four lines. If four rows keep a digit within the same four columns, they give it to all four, and the rest of those columns lose it. As with every fish, rows and columns can swap parts.</source>
        <translation>Das ist ein Fisch aus vier Linien. Beschränken vier Zeilen eine Ziffer auf dieselben vier Spalten, geben sie sie allen vieren, und der Rest dieser Spalten verliert sie. Wie bei jedem Fisch können Zeilen und Spalten die Rollen tauschen.</translation>
    </message>
    <message>
        <source>An X-wing may be spoilt by an extra candidate or two, called fins, in the box of one corner. Either a fin is true, or the X-wing holds. So a candidate is false if the X-wing would strike it and it also sees every fin.</source>
        <translation>Einen X-Wing können ein oder zwei zusätzliche Kandidaten im Block einer Ecke stören, die Flossen. Entweder ist eine Flosse wahr, oder der X-Wing gilt. Ein Kandidat ist also falsch, wenn der X-Wing ihn streichen würde und er außerdem jede Flosse sieht.</translation>
    </message>
    <message>
        <source>This is a finned X-wing that lacks the corner next to its fins. The reasoning still holds: either a fin is true, or the digit is forced into the corners that are left. Strike what the X-wing would strike, if it sees every fin.</source>
        <translation>Das ist ein X-Wing mit Flossen, dem die Ecke neben den Flossen fehlt. Der Schluss gilt trotzdem: Entweder ist eine Flosse wahr, oder die Ziffer wird in die übrigen Ecken gezwungen. Streiche, was der X-Wing streichen würde, wenn es jede Flosse sieht.</translation>
    </message>
    <message>
        <source>Three lines would form a swordfish, but for fins in one box. Either a fin is true, or the swordfish holds. A cell on a crossing line that sees every fin loses the digit both ways.</source>
        <translation>Drei Linien wären ein Schwertfisch, gäbe es nicht Flossen in einem Block. Entweder ist eine Flosse wahr, oder der Schwertfisch gilt. Ein Feld auf einer kreuzenden Linie, das jede Flosse sieht, verliert die Ziffer in beiden Fällen.</translation>
    </message>
    <message>
        <source>This is a finned swordfish in which a line has only one place left without its fins. Either a fin is true, or the three lines keep the digit within their three crossing lines. Cells on those that see every fin lose it.</source>
        <translation>Das ist ein Schwertfisch mit Flossen, bei dem eine Linie ohne ihre Flossen nur noch einen Platz hat. Entweder ist eine Flosse wahr, oder die drei Linien beschränken die Ziffer auf ihre drei kreuzenden Linien. Felder darauf, die jede Flosse sehen, verlieren sie.</translation>
    </message>
    <message>
        <source>Four lines would form a jellyfish, but for fins in one box. Either a fin is true, or the jellyfish holds. A cell on a crossing line that sees every fin loses the digit both ways.</source>
        <translation>Vier Linien wären eine Qualle, gäbe es nicht Flossen in einem Block. Entweder ist eine Flosse wahr, oder die Qualle gilt. Ein Feld auf einer kreuzenden Linie, das jede Flosse sieht, verliert die Ziffer in beiden Fällen.</translation>
    </message>
    <message>
        <source>This is a finned jellyfish in which a line has only one place left without its fins. Either a fin is true, or the four lines keep the digit within their four crossing lines. Cells on those that see every fin lose it.</source>
        <translation>Das ist eine Qualle mit Flossen, bei der eine Linie ohne ihre Flossen nur noch einen Platz hat. Entweder ist eine Flosse wahr, oder die vier Linien beschränken die Ziffer auf ihre vier kreuzenden Linien. Felder darauf, die jede Flosse sehen, verlieren sie.</translation>
    </message>
    <message>
        <source>A digit has just two places in each of two rows, or of two columns. One end of each lies on the same crossing line, like the ground under two towers. Those two cannot both be true, so at least one of the tops is. A cell that sees both tops loses the digit.</source>
        <translation>Eine Ziffer hat in zwei Zeilen oder zwei Spalten je nur zwei Plätze. Je ein Ende liegt auf derselben kreuzenden Linie, wie der Boden unter zwei Türmen. Diese beiden können nicht zugleich wahr sein, also ist es mindestens eine Spitze. Ein Feld, das beide Spitzen sieht, verliert die Ziffer.</translation>
    </message>
    <message>
        <source>A digit has just two places in a row, and just two in a column: the kite&apos;s strings. One end of each lies in the same box, so those two cannot both be true. At least one of the far ends is, and the cell that sees both loses the digit.</source>
        <translation>Eine Ziffer hat in einer Zeile nur zwei Plätze und in einer Spalte nur zwei: die Schnüre des Drachens. Je ein Ende liegt im selben Block, also können diese nicht beide wahr sein. Mindestens eines der fernen Enden ist es, und das Feld, das beide sieht, verliert die Ziffer.</translation>
    </message>
    <message>
        <source>Skyscrapers and kites are two shapes of one idea: two strong links on a digit, joined by a weak link. Any units will do, boxes too. If one free end is false, the links make the other true. So a cell that sees both loses the digit.</source>
        <translation>Wolkenkratzer und Drachen sind zwei Formen einer Idee: zwei starke Verbindungen einer Ziffer, verknüpft durch eine schwache. Jede Einheit taugt dafür, auch ein Block. Ist ein freies Ende falsch, wird das andere wahr. Ein Feld, das beide sieht, verliert also die Ziffer.</translation>
    </message>
    <message>
        <source>In some box, a digit&apos;s candidates all lie on one row and one column, so one of those two lines gets it there. Now find a strong link outside the box with one end on one of those lines. Either that end is true and pushes the digit onto the other line, or the far end is true.</source>
        <translation>In einem Block liegen alle Kandidaten einer Ziffer auf einer Zeile und einer Spalte, also bekommt eine dieser Linien sie dort. Suche nun außerhalb des Blocks eine starke Verbindung mit einem Ende auf einer dieser Linien. Entweder ist dieses Ende wahr und drängt die Ziffer auf die andere Linie, oder das ferne Ende ist wahr.</translation>
    </message>
    <message>
        <source>Find such a box and strong link. Strike the digit from the cell on the box&apos;s other line that sees the link&apos;s far end.</source>
        <translation>Suche so einen Block und eine solche starke Verbindung. Streiche die Ziffer aus dem Feld auf der anderen Linie des Blocks, das ihr fernes Ende sieht.</translation>
    </message>
    <message>
        <source>Take three cells with two candidates each. The pivot has X and Y, and sees two pincers: one with X and Z, and one with Y and Z. Whichever digit the pivot takes, one of the pincers becomes Z. So a cell that sees both pincers cannot be Z.</source>
        <translation>Nimm drei Felder mit je zwei Kandidaten. Der Angelpunkt hat X und Y und sieht zwei Zangen: eine mit X und Z, eine mit Y und Z. Welche Ziffer der Angelpunkt auch nimmt, eine der Zangen wird Z. Ein Feld, das beide Zangen sieht, kann also nicht Z sein.</translation>
    </message>
    <message>
        <source>Find a pivot and two pincers, each with two candidates. Strike the digit that the pincers share from a cell that sees both.</source>
        <translation>Suche einen Angelpunkt und zwei Zangen mit je zwei Kandidaten. Streiche die gemeinsame Ziffer der Zangen aus einem Feld, das beide sieht.</translation>
    </message>
    <message>
        <source>This is an XY-wing whose pivot has Z as well as X and Y. Now the Z may be in the pivot or in either pincer, but it is in one of the three. So a cell must see all three to lose it.</source>
        <translation>Das ist ein XY-Wing, dessen Angelpunkt neben X und Y auch Z hat. Nun kann Z im Angelpunkt oder in einer Zange stehen, aber sicher in einem der drei. Ein Feld muss also alle drei sehen, um es zu verlieren.</translation>
    </message>
    <message>
        <source>Find a pivot with three candidates that sees two pincers with two of them each. Strike the digit that all three share from a cell that sees all three.</source>
        <translation>Suche einen Angelpunkt mit drei Kandidaten, der zwei Zangen mit je zweien davon sieht. Streiche die Ziffer, die alle drei teilen, aus einem Feld, das alle drei sieht.</translation>
    </message>
    <message>
        <source>Two cells have the same two candidates, X and Y, and do not see each other. Each sees one end of a strong link on X. One end of that link is true, so one of the two cells is not X, and must be Y. A cell that sees both cannot be Y.</source>
        <translation>Zwei Felder haben dieselben zwei Kandidaten, X und Y, und sehen sich nicht. Jedes sieht ein Ende einer starken Verbindung von X. Ein Ende davon ist wahr, also ist eines der beiden Felder nicht X und muss Y sein. Ein Feld, das beide sieht, kann nicht Y sein.</translation>
    </message>
    <message>
        <source>Find two cells with the same two candidates, and a strong link on one of those that joins them. Strike the other digit from a cell that sees both.</source>
        <translation>Suche zwei Felder mit denselben zwei Kandidaten und eine starke Verbindung eines davon, die sie verknüpft. Streiche die andere Ziffer aus einem Feld, das beide sieht.</translation>
    </message>
    <message>
        <source>Follow four or more cells that all have the same two candidates, each seeing the next. Their digits must alternate along the way. Two of them that are an odd number of steps apart hold both digits between them, like a naked pair at a distance.</source>
        <translation>Folge vier oder mehr Feldern mit denselben zwei Kandidaten, von denen jedes das nächste sieht. Ihre Ziffern müssen sich abwechseln. Zwei davon, die eine ungerade Zahl von Schritten trennt, enthalten zusammen beide Ziffern, wie ein nacktes Paar auf Distanz.</translation>
    </message>
    <message>
        <source>Find a path of cells with the same two candidates. Strike either digit from a cell that sees two of them an odd number of steps apart.</source>
        <translation>Suche einen Pfad aus Feldern mit denselben zwei Kandidaten. Streiche eine der Ziffern aus einem Feld, das zwei davon mit ungeradem Abstand sieht.</translation>
    </message>
    <message>
        <source>Take four cells in two rows, two columns and two boxes. If they held only the same two digits, you could swap those, and the puzzle would have two solutions. It has one, so some other candidate in the corners must be true. If only one corner has others, it loses both digits.</source>
        <translation>Nimm vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken. Enthielten sie nur dieselben zwei Ziffern, könntest du diese tauschen, und das Rätsel hätte zwei Lösungen. Es hat eine, also muss ein anderer Kandidat in den Ecken wahr sein. Hat nur eine Ecke andere, verliert sie beide Ziffern.</translation>
    </message>
    <message>
        <source>Find four such corners that share two candidates. Strike a candidate that would leave them with only those two digits.</source>
        <translation>Suche vier solche Ecken mit zwei gemeinsamen Kandidaten. Streiche einen Kandidaten, der ihnen nur diese zwei Ziffern ließe.</translation>
    </message>
    <message>
        <source>This is a unique rectangle with many other candidates. Start at a corner that has only the two digits, and look at the opposite one. If one of the digits has no place outside the rectangle in that corner&apos;s row and column, the other digit there would allow two solutions.</source>
        <translation>Das ist ein eindeutiges Rechteck mit vielen anderen Kandidaten. Beginne bei einer Ecke mit nur den zwei Ziffern und betrachte die gegenüberliegende. Hat eine der Ziffern in deren Zeile und Spalte keinen Platz außerhalb des Rechtecks, ließe die andere Ziffer dort zwei Lösungen zu.</translation>
    </message>
    <message>
        <source>Find a rectangle with a corner of two candidates. If the opposite corner&apos;s row and column keep one of them in the rectangle, strike the other from that corner.</source>
        <translation>Suche ein Rechteck mit einer Ecke aus zwei Kandidaten. Halten Zeile und Spalte der Gegenecke einen davon im Rechteck, streiche den anderen aus dieser Ecke.</translation>
    </message>
    <message>
        <source>If every empty cell had two candidates, and every candidate two places in each unit, the puzzle could not have exactly one solution. So when a single cell with three candidates is all that prevents this, it must take the digit that has three places in its units.</source>
        <translation>Hätte jedes leere Feld zwei Kandidaten und jeder Kandidat zwei Plätze in jeder Einheit, könnte das Rätsel nicht genau eine Lösung haben. Verhindert das nur ein einziges Feld mit drei Kandidaten, muss es die Ziffer nehmen, die in seinen Einheiten drei Plätze hat.</translation>
    </message>
    <message>
        <source>Find the only cell with three candidates. Keep the digit that has three places in its row, and strike one of the other two.</source>
        <translation>Suche das einzige Feld mit drei Kandidaten. Behalte die Ziffer, die in seiner Zeile drei Plätze hat, und streiche eine der beiden anderen.</translation>
    </message>
    <message>
        <source>Pick a digit, and follow its strong links, giving the two ends of each link opposite colours. One colour is true throughout, and the other false. A cell that sees both colours loses the digit. And if two cells of one colour see each other, that whole colour is false.</source>
        <translation>Wähle eine Ziffer, folge ihren starken Verbindungen und gib den Enden jeder Verbindung entgegengesetzte Farben. Eine Farbe ist überall wahr, die andere falsch. Ein Feld, das beide Farben sieht, verliert die Ziffer. Und sehen sich zwei Felder einer Farbe, ist diese ganze Farbe falsch.</translation>
    </message>
    <message>
        <source>Colour a digit&apos;s strong links in your head. Strike it from a cell that sees both colours, or from a colour that sees itself.</source>
        <translation>Färbe die starken Verbindungen einer Ziffer im Kopf. Streiche sie aus einem Feld, das beide Farben sieht, oder aus einer Farbe, die sich selbst sieht.</translation>
    </message>
    <message>
        <source>Colour two separate clusters of a digit&apos;s strong links, each with its own two colours. If a colour of one sees a colour of the other, those cannot both be true. So at least one of their opposites is true, and a cell that sees both opposites loses the digit.</source>
        <translation>Färbe zwei getrennte Netze starker Verbindungen einer Ziffer mit je zwei eigenen Farben. Sieht eine Farbe des einen eine Farbe des anderen, können nicht beide wahr sein. Also ist mindestens eine ihrer Gegenfarben wahr, und ein Feld, das beide Gegenfarben sieht, verliert die Ziffer.</translation>
    </message>
    <message>
        <source>Find two clusters of one digit with colours that see each other. Strike it from a cell that sees both opposite colours.</source>
        <translation>Suche zwei Netze einer Ziffer mit Farben, die sich sehen. Streiche die Ziffer aus einem Feld, das beide Gegenfarben sieht.</translation>
    </message>
    <message>
        <source>Join the places of one digit by strong and weak links in turn, with a strong link first and last. If the first place is false, the next is true, the next false, and so on, until the last is true. So one end is true, and a cell that sees both loses the digit.</source>
        <translation>Verknüpfe die Plätze einer Ziffer abwechselnd stark und schwach, am Anfang und am Ende stark. Ist der erste Platz falsch, ist der nächste wahr, der nächste falsch und so weiter, bis der letzte wahr ist. Ein Ende ist also wahr, und ein Feld, das beide sieht, verliert die Ziffer.</translation>
    </message>
    <message>
        <source>Find a chain on one digit that begins and ends with a strong link. Strike that digit from a cell that sees both ends.</source>
        <translation>Suche eine Kette einer Ziffer, die mit einer starken Verbindung beginnt und endet. Streiche die Ziffer aus einem Feld, das beide Enden sieht.</translation>
    </message>
    <message>
        <source>Walk through cells with two candidates, each seeing the next. If the first is not Z, it is its other digit, which forces the second cell, and so on. If that makes the last cell Z, one end or the other is Z. A cell that sees both ends cannot be.</source>
        <translation>Gehe durch Felder mit zwei Kandidaten, von denen jedes das nächste sieht. Ist das erste nicht Z, ist es seine andere Ziffer, was das zweite festlegt, und so weiter. Wird so das letzte Feld Z, ist eines der Enden Z. Ein Feld, das beide Enden sieht, kann es nicht sein.</translation>
    </message>
    <message>
        <source>Find a chain of cells with two candidates whose ends have the same digit left over. Strike it from a cell that sees both ends.</source>
        <translation>Suche eine Kette aus Feldern mit zwei Kandidaten, an deren Enden dieselbe Ziffer übrig bleibt. Streiche sie aus einem Feld, das beide Enden sieht.</translation>
    </message>
    <message>
        <source>X-chains and XY-chains are special cases of this one, which may use any link and change its digit on the way. As long as strong and weak links take turns, with a strong one first and last, one of its ends is true. Whatever would make both ends false is false itself.</source>
        <translation>X-Ketten und XY-Ketten sind Sonderfälle dieser Kette, die jede Verbindung nutzen und unterwegs die Ziffer wechseln darf. Solange sich starke und schwache Verbindungen abwechseln, am Anfang und am Ende eine starke, ist eines ihrer Enden wahr. Was beide Enden falsch machen würde, ist selbst falsch.</translation>
    </message>
    <message>
        <source>A chain may mix links in units with links in cells. If a weak link joins its two ends, it closes into a loop, around which every second candidate is true. So each weak link has a true end. A weak link in a unit clears its digit from the rest of that unit, and one in a cell clears the cell&apos;s other candidates.</source>
        <translation>Eine Kette darf Verbindungen in Einheiten und in Feldern mischen. Verknüpft eine schwache Verbindung ihre Enden, wird sie zur Schleife, in der jeder zweite Kandidat wahr ist. Jede schwache Verbindung hat also ein wahres Ende. In einer Einheit räumt sie ihre Ziffer aus dem Rest der Einheit, in einem Feld dessen übrige Kandidaten.</translation>
    </message>
    <message>
        <source>An open chain can pass through groups too, which gives it strong links in units where a digit has more than two places. One of its ends is still true. If an end is a group, a cell must see all of it to lose the digit.</source>
        <translation>Auch eine offene Kette kann durch Gruppen laufen. So findet sie starke Verbindungen in Einheiten, in denen eine Ziffer mehr als zwei Plätze hat. Eines ihrer Enden ist weiterhin wahr. Ist ein Ende eine Gruppe, muss ein Feld sie ganz sehen, um die Ziffer zu verlieren.</translation>
    </message>
    <message>
        <source>Two or three places of a digit that share a box and a line can act as one point of a loop. Such a group is true if the digit is anywhere in it. Each weak link still has a true end, so a candidate that sees all of both ends is false.</source>
        <translation>Zwei oder drei Plätze einer Ziffer im selben Block und auf derselben Linie können als ein Punkt einer Schleife gelten. So eine Gruppe ist wahr, wenn die Ziffer irgendwo in ihr steht. Jede schwache Verbindung hat weiterhin ein wahres Ende, also ist ein Kandidat falsch, der beide Enden ganz sieht.</translation>
    </message>
    <message>
        <source>Take two or three cells where a line crosses a box, with at least two more candidates than cells. Add cells from the rest of the line and from the rest of the box, with no digit common to those two sides, until there are as many cells as digits. Then each digit is used exactly once.</source>
        <translation>Nimm zwei oder drei Felder, wo eine Linie einen Block kreuzt, mit mindestens zwei Kandidaten mehr als Feldern. Nimm Felder aus dem Rest der Linie und dem Rest des Blocks dazu, ohne gemeinsame Ziffer auf beiden Seiten, bis es so viele Felder wie Ziffern sind. Dann wird jede Ziffer genau einmal gebraucht.</translation>
    </message>
    <message>
        <source>Find such a set of cells. Strike one of its digits from another cell that sees every place which that digit has in the set.</source>
        <translation>Suche eine solche Menge von Feldern. Streiche eine ihrer Ziffern aus einem anderen Feld, das jeden Platz dieser Ziffer in der Menge sieht.</translation>
    </message>
    <message>
        <source>An almost locked set, or ALS, is some cells of a unit with one more candidate than cells. If it loses one digit, it must hold all the others. Take two such sets with a digit X whose places all see each other, so that one set must lose it. Any other digit Z that they share is then in one of them.</source>
        <translation>Eine fast gesperrte Menge, kurz ALS, sind Felder einer Einheit mit einem Kandidaten mehr als Feldern. Verliert sie eine Ziffer, enthält sie alle anderen. Nimm zwei solche Mengen mit einer Ziffer X, deren Plätze sich alle sehen, sodass eine Menge sie verlieren muss. Jede andere gemeinsame Ziffer Z steht dann in einer von beiden.</translation>
    </message>
    <message>
        <source>Find two almost locked sets that cannot both hold X. Strike another digit that they share from a cell that sees all its places in both.</source>
        <translation>Suche zwei fast gesperrte Mengen, die nicht beide X enthalten können. Streiche eine andere gemeinsame Ziffer aus einem Feld, das alle ihre Plätze in beiden sieht.</translation>
    </message>
    <message>
        <source>This is an XY-wing made of almost locked sets. The middle set competes for X with one outer set, and for Y with the other. It can do without only one of them, so one outer set loses its digit and must hold all its others. A digit Z that both outer sets have is then in one of them.</source>
        <translation>Das ist ein XY-Wing aus fast gesperrten Mengen. Die mittlere streitet mit einer äußeren um X und mit der anderen um Y. Sie kann nur auf eines verzichten, also verliert eine äußere Menge ihre Ziffer und enthält alle übrigen. Eine Ziffer Z, die beide äußeren haben, steht dann in einer von ihnen.</translation>
    </message>
    <message>
        <source>Find three almost locked sets joined in this way. Strike a digit that the outer two share from a cell that sees all its places in both.</source>
        <translation>Suche drei so verknüpfte fast gesperrte Mengen. Streiche eine gemeinsame Ziffer der beiden äußeren aus einem Feld, das alle ihre Plätze in beiden sieht.</translation>
    </message>
    <message>
        <source>Find %1 cells of one unit that have only %1 different candidates between them. Strike one of those digits from another cell of the unit.</source>
        <translation>Finde %1 Felder einer Einheit, die zusammen nur %1 verschiedene Kandidaten haben. Streiche eine dieser Ziffern aus einem anderen Feld der Einheit.</translation>
    </message>
    <message>
        <source>Find %1 digits that can only go in the same %1 cells of a unit. Strike any other candidate from one of those cells.</source>
        <translation>Finde %1 Ziffern, die nur in dieselben %1 Felder einer Einheit passen. Streiche einen anderen Kandidaten aus einem dieser Felder.</translation>
    </message>
</context>
<context>
    <name>MatchSpeech</name>
    <message numerus="yes">
        <source>Plus %n point(s), %1 in all.</source>
        <translation>
            <numerusform>Plus %n Punkt, insgesamt %1.</numerusform>
            <numerusform>Plus %n Punkte, insgesamt %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Filled row %1, column %2.</source>
        <translation>Zeile %1, Spalte %2 gefüllt.</translation>
    </message>
    <message numerus="yes">
        <source>Wrong. You are frozen for %n second(s).</source>
        <translation>
            <numerusform>Falsch. Du bist %n Sekunde lang eingefroren.</numerusform>
            <numerusform>Falsch. Du bist %n Sekunden lang eingefroren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 is complete.</source>
        <translation>Zeile %1 ist komplett.</translation>
    </message>
    <message>
        <source>Column %1 is complete.</source>
        <translation>Spalte %1 ist komplett.</translation>
    </message>
    <message>
        <source>Box %1 is complete.</source>
        <translation>Block %1 ist komplett.</translation>
    </message>
    <message>
        <source>You used %1, but it was blocked.</source>
        <translation>Du hast %1 eingesetzt, aber es wurde abgewehrt.</translation>
    </message>
    <message>
        <source>You used %1.</source>
        <translation>Du hast %1 eingesetzt.</translation>
    </message>
    <message>
        <source>%1 used %2.</source>
        <translation>%1 hat %2 eingesetzt.</translation>
    </message>
    <message>
        <source>%1 used %2, but your shield blocked it.</source>
        <translation>%1 hat %2 eingesetzt, aber dein Schild hat es abgewehrt.</translation>
    </message>
    <message>
        <source>%1 used %2, but it was blocked.</source>
        <translation>%1 hat %2 eingesetzt, aber es wurde abgewehrt.</translation>
    </message>
    <message>
        <source>Your board has turned.</source>
        <translation>Dein Brett wurde gedreht.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is hidden for %n second(s).</source>
        <translation>
            <numerusform>Zeile %1 ist %n Sekunde lang verdeckt.</numerusform>
            <numerusform>Zeile %1 ist %n Sekunden lang verdeckt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Column %1 is hidden for %n second(s).</source>
        <translation>
            <numerusform>Spalte %1 ist %n Sekunde lang verdeckt.</numerusform>
            <numerusform>Spalte %1 ist %n Sekunden lang verdeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your jottings are gone.</source>
        <translation>Deine Notizen sind weg.</translation>
    </message>
    <message numerus="yes">
        <source>Your board is hidden for %n second(s).</source>
        <translation>
            <numerusform>Dein Brett ist %n Sekunde lang verdeckt.</numerusform>
            <numerusform>Dein Brett ist %n Sekunden lang verdeckt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The digit %1 is locked for %n second(s).</source>
        <translation>
            <numerusform>Die Ziffer %1 ist %n Sekunde lang gesperrt.</numerusform>
            <numerusform>Die Ziffer %1 ist %n Sekunden lang gesperrt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist bereit.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>Noch %n Sekunde.</numerusform>
            <numerusform>Noch %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are no longer frozen.</source>
        <translation>Du bist nicht mehr eingefroren.</translation>
    </message>
    <message>
        <source>%1 has worn off.</source>
        <translation>%1 wirkt nicht mehr.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>You lose.</source>
        <translation>Du verlierst.</translation>
    </message>
    <message>
        <source>The match is void.</source>
        <translation>Die Partie ist ungültig.</translation>
    </message>
    <message>
        <source>The match is a draw.</source>
        <translation>Die Partie endet unentschieden.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>Falsch.</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1 hat gepasst.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is now %3.</source>
        <translation>In Zeile %1, Spalte %2 steht jetzt eine %3.</translation>
    </message>
    <message>
        <source>%1 offers to have the rest solved.</source>
        <translation>%1 schlägt vor, den Rest lösen zu lassen.</translation>
    </message>
    <message>
        <source>A tie. Throw again.</source>
        <translation>Gleichstand. Knobelt noch mal.</translation>
    </message>
    <message>
        <source>%1&apos;s turn.</source>
        <translation>%1 ist dran.</translation>
    </message>
    <message>
        <source>Throw with a digit: %1.</source>
        <extracomment>%1 is a list such as &quot;1 Rock, 2 Paper and 3 Scissors&quot;.</extracomment>
        <translation>Knoble mit einer Ziffer: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your jottings are gone, and some digits are hidden for %n second(s).</source>
        <translation>
            <numerusform>Deine Notizen sind weg, und einige Ziffern sind für %n Sekunde verdeckt.</numerusform>
            <numerusform>Deine Notizen sind weg, und einige Ziffern sind für %n Sekunden verdeckt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They can copy from your board for %n second(s).</source>
        <translation>
            <numerusform>Dein Gegner kann %n Sekunde lang abschreiben.</numerusform>
            <numerusform>Dein Gegner kann %n Sekunden lang abschreiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your board has turned, and is blurred for %n second(s).</source>
        <translation>
            <numerusform>Dein Brett wurde gedreht und ist %n Sekunde lang unscharf.</numerusform>
            <numerusform>Dein Brett wurde gedreht und ist %n Sekunden lang unscharf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1.</source>
        <translation>Gegen %1.</translation>
    </message>
    <message>
        <source>Row %1, column %2 takes a %3.</source>
        <translation>In Zeile %1, Spalte %2 gehört eine %3.</translation>
    </message>
    <message>
        <source>Time left: %1.</source>
        <translation>Restzeit: %1.</translation>
    </message>
    <message>
        <source>Cells to go: %1. Points: %2.</source>
        <translation>Offene Felder: %1. Punkte: %2.</translation>
    </message>
    <message>
        <source>%2 has %1 to go.</source>
        <translation>%2 hat noch %1.</translation>
    </message>
</context>
<context>
    <name>ModeWording</name>
    <message>
        <source>Duel</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Teams, 2v2</source>
        <translation>Teams, 2 gegen 2</translation>
    </message>
    <message>
        <source>Teams, 3v3</source>
        <translation>Teams, 3 gegen 3</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>Koop</translation>
    </message>
    <message>
        <source>Score attack</source>
        <translation>Punktejagd</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Zug um Zug</translation>
    </message>
    <message>
        <source>Sudokill</source>
        <translation>Sudokill</translation>
    </message>
    <message>
        <source>Race one rival on the same puzzle</source>
        <translation>Ein Rätsel, ein Gegner: Sei schneller</translation>
    </message>
    <message>
        <source>Two or three a side, with pooled points</source>
        <translation>Zu zweit oder dritt, mit geteilten Punkten</translation>
    </message>
    <message>
        <source>Up to six fill one grid together</source>
        <translation>Bis zu sechs füllen zusammen ein Gitter</translation>
    </message>
    <message>
        <source>Alone: many points in little time</source>
        <translation>Allein: viele Punkte in kurzer Zeit</translation>
    </message>
    <message>
        <source>Take turns on one grid, and think fast</source>
        <translation>Abwechselnd in einem Gitter: Denk schnell</translation>
    </message>
    <message>
        <source>Leave your rival with no move</source>
        <translation>Lass deinem Gegner keinen Zug</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. Points buy abilities.</source>
        <translation>Wer das Gitter zuerst füllt, gewinnt. Für Punkte gibt es Fähigkeiten.</translation>
    </message>
    <message>
        <source>Everyone has a grid, and a team shares its points. Once yours is full, help a teammate. The first team to fill every grid wins.</source>
        <translation>Alle haben ein eigenes Gitter, die Punkte gehören dem Team. Ist deins voll, hilf einem Mitspieler. Das Team, das zuerst alle Gitter füllt, gewinnt.</translation>
    </message>
    <message>
        <source>You share one grid and its jottings. There is no time limit, but a wrong digit freezes you.</source>
        <translation>Ihr teilt euch ein Gitter samt Notizen. Es gibt kein Zeitlimit, aber eine falsche Ziffer friert dich ein.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Spock</source>
        <translation>Spock</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Lizard</source>
        <translation>Echse</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Schere</translation>
    </message>
    <message>
        <source>%1 % given</source>
        <translation>%1 % Vorgaben</translation>
    </message>
    <message>
        <source>Place a digit in the row or column of the last one. Any digit that does not clash will do. You lose if yours clashes, if you have no move, or if your time runs out.</source>
        <translation>Setze eine Ziffer in die Zeile oder Spalte der letzten. Jede Ziffer ohne Konflikt ist erlaubt. Du verlierst bei einem Konflikt, ohne möglichen Zug oder wenn deine Zeit abläuft.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Needs a password</source>
        <translation>Mit Passwort</translation>
    </message>
    <message>
        <source>Open to join</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Full: watch</source>
        <translation>Voll: zuschauen</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>A digit earns %n point(s) if the grid can still be completed, and costs %1 if not. A hint costs %2. The less time you take, the more your points are worth.</source>
        <translation>
            <numerusform>Eine Ziffer bringt %n Punkt, wenn das Gitter lösbar bleibt, und kostet sonst %1. Ein Tipp kostet %2. Je schneller du bist, desto mehr zählen deine Punkte.</numerusform>
            <numerusform>Eine Ziffer bringt %n Punkte, wenn das Gitter lösbar bleibt, und kostet sonst %1. Ein Tipp kostet %2. Je schneller du bist, desto mehr zählen deine Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A digit earns %n point(s) if the grid can still be completed. Any other digit, a pass or running out of time costs %1. The less time you take, the more your points are worth; below 1 they are worth nothing.</source>
        <translation>
            <numerusform>Eine Ziffer bringt %n Punkt, wenn das Gitter lösbar bleibt. Jede andere Ziffer, Passen oder Zeitablauf kostet %1. Je schneller du bist, desto mehr zählen deine Punkte; unter 1 zählen sie nichts.</numerusform>
            <numerusform>Eine Ziffer bringt %n Punkte, wenn das Gitter lösbar bleibt. Jede andere Ziffer, Passen oder Zeitablauf kostet %1. Je schneller du bist, desto mehr zählen deine Punkte; unter 1 zählen sie nichts.</numerusform>
        </translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Three to sixteen, each for themselves</source>
        <translation>Drei bis sechzehn, alle für sich</translation>
    </message>
    <message>
        <source>Fill your grid to take a place. Attacks hit whoever is just ahead of you, unless you pick another.</source>
        <translation>Wer zuerst fertig ist, steht vorn. Angriffe treffen, wer direkt vor dir liegt, außer du wählst anders.</translation>
    </message>
</context>
<context>
    <name>MomentWording</name>
    <message>
        <source>Too few cells to tell a usual pace</source>
        <translation>Zu wenige Felder für ein übliches Tempo</translation>
    </message>
    <message>
        <source>Usual pace: %1 s a cell</source>
        <translation>Übliches Tempo: %1 s pro Feld</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>Lange Pause</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Abgewehrt</translation>
    </message>
    <message numerus="yes">
        <source>Gained %n point(s)</source>
        <translation>
            <numerusform>%n Punkt mehr</numerusform>
            <numerusform>%n Punkte mehr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gained %n cell(s)</source>
        <translation>
            <numerusform>%n Feld mehr</numerusform>
            <numerusform>%n Felder mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>Took a hit</source>
        <translation>Fing Angriff ab</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Nicht gebraucht</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>No cell was open, but the shaded ones could be narrowed down.</source>
        <translation>Kein Feld ließ sich füllen, aber die getönten ließen sich eingrenzen.</translation>
    </message>
    <message numerus="yes">
        <source>%n shaded cell(s) could be filled; two dots mark the easiest.</source>
        <translation>
            <numerusform>%n getöntes Feld ließ sich füllen; zwei Punkte zeigen das leichteste.</numerusform>
            <numerusform>%n getönte Felder ließen sich füllen; zwei Punkte zeigen die leichtesten.</numerusform>
        </translation>
    </message>
    <message>
        <source>You spent %1 here.</source>
        <translation>Du hast hier %1 gebraucht.</translation>
    </message>
    <message>
        <source>%1 spent %2 here.</source>
        <translation>%1 hat hier %2 gebraucht.</translation>
    </message>
    <message>
        <source>A freeze or an ability was in the way for %1 of it.</source>
        <translation>Davon gingen %1 auf Einfrieren oder eine Fähigkeit zurück.</translation>
    </message>
    <message>
        <source>The next digit went into %1.</source>
        <translation>Die nächste Ziffer kam in %1.</translation>
    </message>
    <message>
        <source>The %1 in %2 was wrong, and cost a freeze of %3.</source>
        <translation>Die %1 in %2 war falsch: %3 eingefroren.</translation>
    </message>
    <message>
        <source>%1 used %2.</source>
        <extracomment>%1 is a player and %2 an ability.</extracomment>
        <translation>%1 hat %2 eingesetzt.</translation>
    </message>
    <message>
        <source>A shield blocked it.</source>
        <translation>Ein Schild hat es abgewehrt.</translation>
    </message>
    <message>
        <source>It absorbed the next attack.</source>
        <translation>Er hat den nächsten Angriff abgewehrt.</translation>
    </message>
    <message>
        <source>No attack followed.</source>
        <translation>Es folgte kein Angriff.</translation>
    </message>
    <message numerus="yes">
        <source>It added %n point(s).</source>
        <translation>
            <numerusform>Das brachte %n Punkt mehr.</numerusform>
            <numerusform>Das brachte %n Punkte mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It filled %n cell(s).</source>
        <translation>
            <numerusform>Das füllte %n Feld.</numerusform>
            <numerusform>Das füllte %n Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It wiped %n jotting(s).</source>
        <translation>
            <numerusform>Das löschte %n Notiz.</numerusform>
            <numerusform>Das löschte %n Notizen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It refused %n move(s).</source>
        <translation>
            <numerusform>Das verhinderte %n Zug.</numerusform>
            <numerusform>Das verhinderte %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the next %1, %2 filled %n cell(s).</source>
        <translation>
            <numerusform>In den nächsten %1 füllte %2 %n Feld.</numerusform>
            <numerusform>In den nächsten %1 füllte %2 %n Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the usual pace.</source>
        <translation>Das ist das übliche Tempo.</translation>
    </message>
    <message>
        <source>That is about %1 behind the usual pace.</source>
        <translation>Das ist etwa %1 langsamer als üblich.</translation>
    </message>
    <message>
        <source>That is about %1 ahead of the usual pace.</source>
        <translation>Das ist etwa %1 schneller als üblich.</translation>
    </message>
    <message>
        <source>Another ability shares this time.</source>
        <translation>In dieser Zeit wirkte noch eine Fähigkeit.</translation>
    </message>
    <message>
        <source>At the usual pace, such a position takes about %1.</source>
        <translation>Im üblichen Tempo dauert eine solche Stellung etwa %1.</translation>
    </message>
</context>
<context>
    <name>OrganiserCards</name>
    <message>
        <source>Remove whom?</source>
        <translation>Wen entfernen?</translation>
    </message>
    <message>
        <source>Remove them?</source>
        <translation>Entfernen?</translation>
    </message>
    <message>
        <source>%1 loses the matches that they have not played, and cannot come back.</source>
        <translation>%1 verliert alle offenen Partien und kann nicht zurückkommen.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Correct which result?</source>
        <translation>Welches Ergebnis korrigieren?</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>The right result</source>
        <translation>Das richtige Ergebnis</translation>
    </message>
    <message>
        <source>End it now?</source>
        <translation>Jetzt beenden?</translation>
    </message>
    <message>
        <source>Running matches still count. After them the standings are final.</source>
        <translation>Laufende Partien zählen noch. Danach steht die Tabelle fest.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>End the tournament</source>
        <translation>Turnier beenden</translation>
    </message>
</context>
<context>
    <name>OutcomeWording</name>
    <message>
        <source>%1&apos;s team</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Du verlierst</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Gelöst in %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score: %1</translation>
    </message>
    <message>
        <source>Your team wins!</source>
        <translation>Dein Team gewinnt!</translation>
    </message>
    <message>
        <source>%1 resigned after %2.</source>
        <translation>%1 hat nach %2 aufgegeben.</translation>
    </message>
    <message>
        <source>Given up after %1.</source>
        <translation>Nach %1 aufgegeben.</translation>
    </message>
    <message>
        <source>%1 left after %2.</source>
        <translation>%1 ist nach %2 gegangen.</translation>
    </message>
    <message>
        <source>Broken off after %1.</source>
        <translation>Nach %1 abgebrochen.</translation>
    </message>
    <message>
        <source>%1 placed a digit that clashed.</source>
        <translation>%1 hat mit einer Ziffer einen Konflikt ausgelöst.</translation>
    </message>
    <message>
        <source>%1 was left with no move.</source>
        <translation>%1 hatte keinen Zug mehr.</translation>
    </message>
    <message>
        <source>The games disagreed about the match, so it does not count.</source>
        <translation>Die Spiele waren sich über den Verlauf der Partie uneinig, daher zählt sie nicht.</translation>
    </message>
    <message>
        <source>Ended by Solve after %1, so it sets no record.</source>
        <translation>Nach %1 mit „Lösen“ beendet, daher gibt es keinen Rekord.</translation>
    </message>
    <message>
        <source>You filled the grid together.</source>
        <translation>Ihr habt das Gitter gemeinsam gefüllt.</translation>
    </message>
    <message>
        <source>The grid was full after %1.</source>
        <translation>Das Gitter war nach %1 voll.</translation>
    </message>
    <message>
        <source>The scores are equal.</source>
        <translation>Die Scores sind gleich.</translation>
    </message>
    <message>
        <source>The grid is full, and nobody was trapped.</source>
        <translation>Das Gitter ist voll, und niemand ging in die Falle.</translation>
    </message>
    <message>
        <source>The grid is full, and %1 has the higher score.</source>
        <translation>Das Gitter ist voll, und %1 hat den höheren Score.</translation>
    </message>
    <message>
        <source>%1 filled every grid first, in %2.</source>
        <translation>%1 hat zuerst alle Gitter gefüllt, in %2.</translation>
    </message>
    <message>
        <source>%1 filled the grid first, in %2.</source>
        <translation>%1 hat das Gitter zuerst gefüllt, in %2.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 hat die Zeit überschritten.</translation>
    </message>
    <message>
        <source>It was not played to its end.</source>
        <translation>Die Partie wurde nicht zu Ende gespielt.</translation>
    </message>
    <message>
        <source>Time ran out with points, cells and mistakes all level.</source>
        <translation>Die Zeit lief ab, bei Gleichstand an Punkten, Feldern und Fehlern.</translation>
    </message>
    <message>
        <source>Time ran out, and %1 had more points.</source>
        <translation>Die Zeit lief ab, und %1 hatte mehr Punkte.</translation>
    </message>
    <message>
        <source>Time ran out level on points, and %1 had filled more cells.</source>
        <translation>Die Zeit lief bei Punktgleichstand ab, und %1 hatte mehr Felder gefüllt.</translation>
    </message>
    <message>
        <source>Time ran out level on points and cells, and %1 had made fewer mistakes.</source>
        <translation>Die Zeit lief bei Gleichstand an Punkten und Feldern ab, und %1 hatte weniger Fehler gemacht.</translation>
    </message>
    <message>
        <source>%1 won at time-out</source>
        <translation>%1 gewann bei Zeitablauf</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1 gab auf</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 ist gegangen</translation>
    </message>
    <message>
        <source>%1 won in %2</source>
        <translation>%1 gewann in %2</translation>
    </message>
    <message>
        <source>Time ran out with both sides level.</source>
        <translation>Die Zeit lief bei Gleichstand ab.</translation>
    </message>
    <message>
        <source>Time ran out, and %1 had filled more cells.</source>
        <translation>Die Zeit lief ab, und %1 hatte mehr Felder gefüllt.</translation>
    </message>
    <message>
        <source>Time ran out, and %1 had made fewer mistakes.</source>
        <translation>Die Zeit lief ab, und %1 hatte weniger Fehler gemacht.</translation>
    </message>
    <message>
        <source>Time ran out, and %1 was further along. Each mistake counts as a cell less.</source>
        <translation>Die Zeit lief ab, und %1 war weiter. Jeder Fehler zählt als ein Feld weniger.</translation>
    </message>
</context>
<context>
    <name>PartyWording</name>
    <message>
        <source>Bye</source>
        <translation>Freilos</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>spielt</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>K.-o.-Turnier</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Rundenturnier</translation>
    </message>
    <message>
        <source>Play as often as you can until time is up. People may come and go.</source>
        <translation>Spiele so oft du kannst, bis die Zeit um ist. Alle dürfen kommen und gehen.</translation>
    </message>
    <message>
        <source>Winners go on to the next round, until one is left.</source>
        <translation>Wer gewinnt, kommt weiter, bis nur einer übrig ist.</translation>
    </message>
    <message>
        <source>Everyone plays everyone once. Best for a small group.</source>
        <translation>Alle spielen einmal gegen alle. Gut für kleine Gruppen.</translation>
    </message>
    <message>
        <source>%1&apos;s arena</source>
        <translation>Arena von %1</translation>
    </message>
    <message>
        <source>%1&apos;s knockout</source>
        <translation>K.-o.-Turnier von %1</translation>
    </message>
    <message>
        <source>%1&apos;s round robin</source>
        <translation>Rundenturnier von %1</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Das Turnier ist vorbei.</translation>
    </message>
    <message>
        <source>A tournament is about to start. Entrants: %1</source>
        <translation>Ein Turnier beginnt gleich. Teilnehmer: %1</translation>
    </message>
    <message>
        <source>A tournament is under way. Entrants: %1</source>
        <translation>Ein Turnier läuft. Teilnehmer: %1</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Halbfinale</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Viertelfinale</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Entrants: %1</source>
        <translation>Teilnehmer: %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Last matches</source>
        <translation>Letzte Partien</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Arena ends in</source>
        <translation>Arena endet in</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>The organiser&apos;s game is not answering. The tournament goes on when it is back.</source>
        <translation>Das Spiel der Turnierleitung antwortet nicht. Es geht weiter, sobald es zurück ist.</translation>
    </message>
    <message>
        <source>You are watching. Press Join to play.</source>
        <translation>Du schaust zu. Drücke Mitspielen, um teilzunehmen.</translation>
    </message>
    <message>
        <source>You are in. Once the tournament starts, your matches open by themselves.</source>
        <translation>Du bist dabei. Nach dem Start öffnen sich deine Partien von selbst.</translation>
    </message>
    <message>
        <source>You have no more matches. Stay to see who wins.</source>
        <translation>Du hast keine Partien mehr. Bleib und sieh, wer gewinnt.</translation>
    </message>
    <message>
        <source>The organiser has paused the tournament.</source>
        <translation>Die Turnierleitung hat das Turnier pausiert.</translation>
    </message>
    <message>
        <source>The last matches are being played.</source>
        <translation>Die letzten Partien laufen.</translation>
    </message>
    <message>
        <source>You have won the tournament!</source>
        <translation>Du hast das Turnier gewonnen!</translation>
    </message>
    <message>
        <source>%1 has won the tournament!</source>
        <translation>%1 hat das Turnier gewonnen!</translation>
    </message>
    <message>
        <source>%1 has won. You took place %2 of %3.</source>
        <translation>%1 hat gewonnen. Du bist auf Platz %2 von %3.</translation>
    </message>
    <message>
        <source>You are through. Your next opponent is not decided yet.</source>
        <translation>Du bist weiter. Dein nächster Gegner steht noch nicht fest.</translation>
    </message>
    <message>
        <source>Your next match opens by itself as soon as an opponent is free.</source>
        <translation>Deine nächste Partie öffnet sich, sobald ein Gegner frei ist.</translation>
    </message>
    <message>
        <source>Waiting for %1, who is not here. If they stay away, you win.</source>
        <translation>%1 ist nicht da. Bleibt es dabei, gewinnst du.</translation>
    </message>
    <message>
        <source>Next you play %1, who is still in a match.</source>
        <translation>Als Nächstes spielst du gegen %1, noch in einer Partie.</translation>
    </message>
    <message>
        <source>Next you play %1. The match opens by itself.</source>
        <translation>Als Nächstes spielst du gegen %1. Die Partie öffnet sich von selbst.</translation>
    </message>
    <message>
        <source>%2 has won %1 in a row</source>
        <translation>%2 hat %1 in Folge gewonnen</translation>
    </message>
    <message>
        <source>not here</source>
        <translation>nicht da</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>gegangen</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Both lost</source>
        <translation>Beide verloren</translation>
    </message>
    <message>
        <source>%1 won by walkover</source>
        <translation>%1 gewann kampflos</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 gewann</translation>
    </message>
    <message>
        <source>Place %1: %2. Points: %3</source>
        <translation>Platz %1: %2. Punkte: %3</translation>
    </message>
    <message>
        <source>Whoever lost to the winner ranks first in their round.</source>
        <translation>Wer gegen den Sieger verlor, steht in seiner Runde vorn.</translation>
    </message>
    <message>
        <source>Quicker players get more cells to fill, so anyone can win.</source>
        <translation>Schnellere füllen mehr Felder, so können alle gewinnen.</translation>
    </message>
    <message>
        <source>Everyone nearby is invited. Start it once all are here.</source>
        <translation>Alle in der Nähe sind eingeladen. Starte es, sobald alle da sind.</translation>
    </message>
    <message>
        <source>It began without you, so you are watching. You can join the next one.</source>
        <translation>Es hat ohne dich begonnen, also schaust du zu. Beim nächsten kannst du mitspielen.</translation>
    </message>
    <message>
        <source>%1 has a minute to come back</source>
        <translation>%1 hat eine Minute, um zurückzukommen</translation>
    </message>
</context>
<context>
    <name>PlaceWording</name>
    <message>
        <source>Place %1 of %2</source>
        <translation>Platz %1 von %2</translation>
    </message>
    <message>
        <source>You dropped out</source>
        <translation>Du bist ausgestiegen</translation>
    </message>
    <message>
        <source>%1. Now you watch the others.</source>
        <translation>%1. Jetzt schaust du den anderen zu.</translation>
    </message>
    <message>
        <source>Everyone else dropped out.</source>
        <translation>Alle anderen sind ausgestiegen.</translation>
    </message>
</context>
<context>
    <name>PlayRows</name>
    <message>
        <source>Challenge</source>
        <translation>Fordern</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n new message(s)</source>
        <translation>
            <numerusform>%n neue Nachricht</numerusform>
            <numerusform>%n neue Nachrichten</numerusform>
        </translation>
    </message>
    <message>
        <source>muted</source>
        <translation>stumm</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message numerus="yes">
        <source>%n free seat(s)</source>
        <translation>
            <numerusform>%n Platz frei</numerusform>
            <numerusform>%n Plätze frei</numerusform>
        </translation>
    </message>
    <message>
        <source>no free seat</source>
        <translation>kein Platz frei</translation>
    </message>
    <message>
        <source>password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Practising</source>
        <translation>Übt</translation>
    </message>
    <message>
        <source>Playing alone</source>
        <translation>Spielt allein</translation>
    </message>
    <message>
        <source>In a room</source>
        <translation>In einem Raum</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>level at %1 to %2</source>
        <translation>Gleichstand %1 zu %2</translation>
    </message>
    <message>
        <source>you lead %1 to %2</source>
        <translation>du führst %1 zu %2</translation>
    </message>
    <message>
        <source>you trail %1 to %2</source>
        <translation>du liegst %1 zu %2 zurück</translation>
    </message>
    <message>
        <source>Lobby: %1</source>
        <translation>Lobby: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerText</name>
    <message>
        <source>Your rating will be lost when you quit.</source>
        <translation>Deine Wertung geht beim Beenden verloren.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 is damaged at line %2: %3.</source>
        <translation>%1 ist in Zeile %2 beschädigt: %3.</translation>
    </message>
    <message>
        <source>%1 is from a newer SudoDuel.</source>
        <translation>%1 stammt von einem neueren SudoDuel.</translation>
    </message>
    <message>
        <source>It was set aside as %1.</source>
        <translation>Die Datei wurde als %1 beiseitegelegt.</translation>
    </message>
    <message>
        <source>Another SudoDuel is using this data folder, so you play as a newcomer.</source>
        <translation>Ein anderes SudoDuel nutzt diesen Datenordner, daher spielst du als Neuling.</translation>
    </message>
    <message>
        <source>It holds your identity. Restore it from a backup, or move it away to start again with a new rating.</source>
        <translation>Darin steht deine Identität. Stelle die Datei aus einer Sicherung wieder her, oder verschiebe sie, um mit neuer Wertung zu beginnen.</translation>
    </message>
    <message>
        <source>Lobbies that you have used may not be recognised.</source>
        <translation>Lobbys, die du schon genutzt hast, werden vielleicht nicht erkannt.</translation>
    </message>
    <message>
        <source>The result in it cannot be sent to its lobby.</source>
        <translation>Das Ergebnis darin kann nicht an seine Lobby gesendet werden.</translation>
    </message>
    <message>
        <source>The result is lost if you quit before the lobby has it.</source>
        <translation>Das Ergebnis geht verloren, wenn du beendest, bevor die Lobby es hat.</translation>
    </message>
</context>
<context>
    <name>PrintText</name>
    <message>
        <source>No single solution</source>
        <translation>Keine eindeutige Lösung</translation>
    </message>
    <message>
        <source>A PDF holds at most %1 puzzles.</source>
        <translation>Ein PDF fasst höchstens %1 Rätsel.</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Nicht eingestuft</translation>
    </message>
</context>
<context>
    <name>ProgressWording</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>About %1 a cell</source>
        <translation>Etwa %1 pro Feld</translation>
    </message>
    <message>
        <source>No pace yet</source>
        <translation>Noch kein Tempo</translation>
    </message>
    <message>
        <source>Won %1, lost %2, drawn %3</source>
        <translation>Siege %1, Niederl. %2, Remis %3</translation>
    </message>
    <message>
        <source>Won %1, lost %2</source>
        <translation>Siege %1, Niederlagen %2</translation>
    </message>
    <message>
        <source>Rival %1 of %2</source>
        <translation>Rivale %1 von %2</translation>
    </message>
    <message>
        <source>First beat %1</source>
        <translation>Besiege erst %1</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>It shows you digits on your rival&apos;s board, for you to copy.</source>
        <translation>Das zeigt dir Ziffern deines Rivalen, zum Abschreiben.</translation>
    </message>
    <message>
        <source>It turns your rival&apos;s board on its side.</source>
        <translation>Das dreht das Brett deines Rivalen auf die Seite.</translation>
    </message>
    <message>
        <source>It hides a line of your rival&apos;s board.</source>
        <translation>Das verdeckt eine Linie auf dem Brett deines Rivalen.</translation>
    </message>
    <message>
        <source>Don&apos;t guess</source>
        <translation>Rate nicht</translation>
    </message>
    <message>
        <source>Hold on</source>
        <translation>Einen Moment</translation>
    </message>
    <message>
        <source>The rest is hidden. The time left is shown under your board.</source>
        <translation>Der Rest ist verdeckt. Wie lange noch, steht unter deinem Brett.</translation>
    </message>
    <message>
        <source>Try this first. Then you can fill the rest.</source>
        <translation>Probiere erst das. Dann kannst du den Rest füllen.</translation>
    </message>
    <message>
        <source>Place a digit</source>
        <translation>Setze eine Ziffer</translation>
    </message>
    <message>
        <source>Every row, column and box needs each digit from 1 to 9 once.</source>
        <translation>Jede Zeile, jede Spalte und jeder Block braucht 1 bis 9 je einmal.</translation>
    </message>
    <message>
        <source>Jot a note</source>
        <translation>Notiere etwas</translation>
    </message>
    <message>
        <source>Well done! When you are not sure of a digit, jot it down small.</source>
        <translation>Gut! Bist du bei einer Ziffer unsicher, notiere sie klein.</translation>
    </message>
    <message>
        <source>Earn points</source>
        <translation>Sammle Punkte</translation>
    </message>
    <message>
        <source>Each right digit earns points, and points buy abilities.</source>
        <translation>Jede richtige Ziffer bringt Punkte, und Punkte kaufen Fähigkeiten.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Nutze %1</translation>
    </message>
    <message>
        <source>Your turn to find one</source>
        <translation>Jetzt suchst du</translation>
    </message>
    <message>
        <source>Abilities rest after use. Now find a row, column or box with one gap, and fill it.</source>
        <translation>Fähigkeiten ruhen nach dem Einsatz. Suche eine Zeile, Spalte oder einen Block mit einer Lücke und fülle sie.</translation>
    </message>
    <message>
        <source>Take a hit</source>
        <translation>Steck etwas ein</translation>
    </message>
    <message>
        <source>Rivals hit back! %1 hides a line of your grid for a while. Fill another cell.</source>
        <translation>Rivalen schlagen zurück! %1 verdeckt eine Weile eine Linie. Fülle ein anderes Feld.</translation>
    </message>
    <message>
        <source>Race to the end</source>
        <translation>Auf ins Ziel</translation>
    </message>
    <message>
        <source>Press %1, or click the marked card.</source>
        <translation>Drücke %1 oder klicke auf die markierte Karte.</translation>
    </message>
    <message>
        <source>Digits are only notes while Jot is on. Press %1, or click the switch.</source>
        <translation>Solange Notieren an ist, sind Ziffern nur Notizen. Drücke %1 oder klicke auf den Schalter.</translation>
    </message>
    <message>
        <source>Click the marked cell in row %1, column %2, or move there with %3.</source>
        <translation>Klicke auf das markierte Feld in Zeile&#xa0;%1, Spalte&#xa0;%2, oder geh mit %3 hin.</translation>
    </message>
    <message>
        <source>the left stick</source>
        <translation>der linke Stick</translation>
    </message>
    <message>
        <source>This row lacks only the %1.</source>
        <translation>Dieser Zeile fehlt nur die %1.</translation>
    </message>
    <message>
        <source>This column lacks only the %1.</source>
        <translation>Dieser Spalte fehlt nur die %1.</translation>
    </message>
    <message>
        <source>This box lacks only the %1.</source>
        <translation>Diesem Block fehlt nur die %1.</translation>
    </message>
    <message>
        <source>Press %1+%2, or right-click the %3 on the keypad.</source>
        <translation>Drücke %1+%2 oder klicke mit rechts auf die %3 im Ziffernfeld.</translation>
    </message>
    <message>
        <source>Press %1, or click it on the keypad.</source>
        <translation>Drücke %1 oder klicke sie im Ziffernfeld an.</translation>
    </message>
    <message>
        <source>hold %1, point the stick at the %2, and let go</source>
        <translation>%1 halten, auf die %2 zeigen, loslassen</translation>
    </message>
    <message>
        <source>Controller: %1.</source>
        <translation>Controller: %1.</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. Here the clock waits for you.</source>
        <translation>Wer das Gitter zuerst füllt, gewinnt. Hier wartet die Uhr auf dich.</translation>
    </message>
    <message>
        <source>A wrong digit sets your progress back, and freezes you for longer each time.</source>
        <translation>Eine falsche Ziffer kostet Fortschritt und friert dich jedes Mal länger ein.</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>This is a replay, not a puzzle.</source>
        <translation>Das ist ein Replay, kein Rätsel.</translation>
    </message>
    <message>
        <source>This is not a text file. Save or copy the puzzle as text or CSV.</source>
        <translation>Das ist keine Textdatei. Speichere oder kopiere das Rätsel als Text oder CSV.</translation>
    </message>
    <message>
        <source>No Sudoku was found. Give 81 cells on one line, or nine rows of nine.</source>
        <translation>Kein Sudoku gefunden. Gib 81 Felder in einer Zeile an oder neun Zeilen mit je neun.</translation>
    </message>
    <message>
        <source>The clues clash: %1 and %2 are both %3.</source>
        <translation>Die Vorgaben widersprechen sich: In %1 und %2 steht jeweils eine %3.</translation>
    </message>
    <message>
        <source>The time limit must be more than 0 and at most 24 hours.</source>
        <translation>Das Zeitlimit muss größer als 0 sein und darf höchstens 24 Stunden betragen.</translation>
    </message>
    <message>
        <source>A seat&apos;s puzzle is not in the list of puzzles.</source>
        <translation>Das Rätsel eines Platzes steht nicht in der Rätselliste.</translation>
    </message>
    <message>
        <source>The puzzle has no solution. Check it for a mistyped clue.</source>
        <translation>Das Rätsel hat keine Lösung. Prüfe, ob eine Vorgabe vertippt ist.</translation>
    </message>
    <message>
        <source>The puzzle has more than one solution. Check it for a missing clue.</source>
        <translation>Das Rätsel hat mehr als eine Lösung. Prüfe, ob eine Vorgabe fehlt.</translation>
    </message>
    <message>
        <source>The puzzle is already solved.</source>
        <translation>Das Rätsel ist schon gelöst.</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>Das JSON ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>Item %1 of &quot;cells&quot; needs a position from 0 to 8, &quot;fixed&quot;, and digits as its value and earmarks.</source>
        <translation>Element %1 von „cells“ braucht eine Position von 0 bis 8, „fixed“ und Ziffern für „value“ und „earmarks“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a digit nor a blank.</source>
        <translation>„%1“ ist weder eine Ziffer noch ein leeres Feld.</translation>
    </message>
    <message>
        <source>This puzzle has %1 cells, not 81.</source>
        <translation>Dieses Rätsel hat %1 Felder statt 81.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded this puzzle to a number. Save its column as text.</source>
        <translation>Eine Tabellenkalkulation hat dieses Rätsel zu einer Zahl gerundet. Speichere seine Spalte als Text.</translation>
    </message>
    <message>
        <source>This is %1, which SudoDuel does not play.</source>
        <translation>Das ist %1. So etwas lässt sich in SudoDuel nicht spielen.</translation>
    </message>
    <message>
        <source>This grid is %1 columns wide, not nine.</source>
        <translation>Dieses Gitter ist %1 Spalten breit statt neun.</translation>
    </message>
    <message>
        <source>It is unclear which blank rows belong to this grid. Write 0 in their cells.</source>
        <translation>Es ist unklar, welche leeren Zeilen zu diesem Gitter gehören. Schreib 0 in ihre Felder.</translation>
    </message>
    <message>
        <source>A grid needs nine rows, but %1 start here.</source>
        <translation>Ein Gitter braucht neun Zeilen, hier sind es aber %1.</translation>
    </message>
    <message>
        <source>a Killer Sudoku</source>
        <translation>ein Killer-Sudoku</translation>
    </message>
    <message>
        <source>a Jigsaw Sudoku</source>
        <translation>ein Chaos-Sudoku (Jigsaw)</translation>
    </message>
    <message>
        <source>a diagonal Sudoku (Sudoku X)</source>
        <translation>ein Diagonal-Sudoku (X-Sudoku)</translation>
    </message>
    <message>
        <source>a Sudoku with %1×%2 boxes</source>
        <translation>ein Sudoku mit %1×%2-Blöcken</translation>
    </message>
    <message>
        <source>This is Solo&apos;s random seed. Copy the game&apos;s specific id instead.</source>
        <translation>Das ist der Zufallsstartwert von Solo. Kopiere stattdessen die Spiel-ID („Specific“).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in a Solo id.</source>
        <translation>„%1“ hat in einer Solo-ID keine Bedeutung.</translation>
    </message>
    <message>
        <source>This row has %1 cells, not nine.</source>
        <translation>Diese Zeile hat %1 Felder statt neun.</translation>
    </message>
    <message>
        <source>This line interrupts a grid, and is not a row of nine cells.</source>
        <translation>Diese Zeile unterbricht ein Gitter und besteht nicht aus neun Feldern.</translation>
    </message>
    <message>
        <source>This line is longer than the limit of %1 characters.</source>
        <translation>Diese Zeile ist länger als die erlaubten %1 Zeichen.</translation>
    </message>
    <message>
        <source>Pencil marks must be nine groups of digits, parted by commas.</source>
        <translation>Notizen müssen aus neun durch Kommas getrennten Zifferngruppen bestehen.</translation>
    </message>
    <message>
        <source>This game&apos;s data is not one puzzle.</source>
        <translation>Die Daten dieses Spiels sind kein einzelnes Rätsel.</translation>
    </message>
    <message>
        <source>The data for %1 is damaged.</source>
        <translation>Die Daten für %1 sind beschädigt.</translation>
    </message>
    <message>
        <source>KSudoku&apos;s %1 variant</source>
        <translation>die KSudoku-Variante %1</translation>
    </message>
    <message>
        <source>a %1×%1 Sudoku</source>
        <translation>ein %1×%1-Sudoku</translation>
    </message>
    <message>
        <source>The values must be 81 letters from b to j, or underscores.</source>
        <translation>Die Werte müssen 81 Buchstaben von b bis j oder Unterstriche sein.</translation>
    </message>
    <message>
        <source>This move is in no cell of the grid.</source>
        <translation>Dieser Zug liegt in keinem Feld des Gitters.</translation>
    </message>
    <message>
        <source>This XML is neither OpenSudoku&apos;s nor KSudoku&apos;s.</source>
        <translation>Dieses XML stammt weder von OpenSudoku noch von KSudoku.</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>Das XML ist beschädigt: %1</translation>
    </message>
    <message>
        <source>The clues clash: %1 break a rule.</source>
        <translation>Die Vorgaben widersprechen sich: %1 verletzen eine Regel.</translation>
    </message>
    <message>
        <source>The puzzle has no solution. Check it for a mistyped total or tank.</source>
        <translation>Das Rätsel hat keine Lösung. Prüfe, ob eine Summe oder ein Becken vertippt ist.</translation>
    </message>
    <message>
        <source>The puzzle has more than one solution. Check it for a mistyped total or tank.</source>
        <translation>Das Rätsel hat mehr als eine Lösung. Prüfe, ob eine Summe oder ein Becken vertippt ist.</translation>
    </message>
    <message>
        <source>This is a Binairo, but a Sudoku is needed here.</source>
        <translation>Das ist ein Binairo, hier wird aber ein Sudoku gebraucht.</translation>
    </message>
    <message>
        <source>This is an Aquarium, but a Sudoku is needed here.</source>
        <translation>Das ist ein Aquarium, hier wird aber ein Sudoku gebraucht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a total should be.</source>
        <translation>„%1“ steht dort, wo eine Summe hingehört.</translation>
    </message>
    <message>
        <source>The total %1 is larger than the side of the grid, which is %2.</source>
        <translation>Die Summe %1 ist größer als die Seitenlänge des Gitters (%2).</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n tank label(s) after its total, but the grid is %1 wide.</source>
        <translation>
            <numerusform>Diese Zeile hat nach ihrer Summe %n Beckenkennung, aber das Gitter hat die Breite %1.</numerusform>
            <numerusform>Diese Zeile hat nach ihrer Summe %n Beckenkennungen, aber das Gitter hat die Breite %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The columns&apos; totals must come before the first row.</source>
        <translation>Die Spaltensummen müssen vor der ersten Zeile stehen.</translation>
    </message>
    <message numerus="yes">
        <source>This line has %n column total(s), but the grid is %1 wide.</source>
        <translation>
            <numerusform>Diese Zeile hat %n Spaltensumme, aber das Gitter hat die Breite %1.</numerusform>
            <numerusform>Diese Zeile hat %n Spaltensummen, aber das Gitter hat die Breite %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The totals disagree: the rows add up to %1, and the columns to %2.</source>
        <translation>Die Summen passen nicht zusammen: Die Zeilen ergeben %1, die Spalten %2.</translation>
    </message>
    <message>
        <source>Tank &quot;%1&quot; is in two pieces: %2 is not joined to %3.</source>
        <translation>Becken „%1“ besteht aus zwei Teilen: %2 ist nicht mit %3 verbunden.</translation>
    </message>
    <message>
        <source>The columns&apos; totals must follow this line, and then each row&apos;s total and tank labels.</source>
        <translation>Auf diese Zeile müssen die Spaltensummen folgen, dann für jede Zeile ihre Summe und ihre Beckenkennungen.</translation>
    </message>
    <message>
        <source>This looks like a Sudoku, which cannot share a file with Binairos or Aquariums. Give it a file of its own.</source>
        <translation>Das sieht nach einem Sudoku aus, und das kann nicht mit Binairos oder Aquarien in einer Datei stehen. Gib ihm eine eigene Datei.</translation>
    </message>
    <message>
        <source>A state must follow its puzzle&apos;s grid, and only once.</source>
        <translation>Ein Spielstand („state“) muss auf das Gitter seines Rätsels folgen, und zwar nur einmal.</translation>
    </message>
    <message>
        <source>This row belongs to no puzzle. A grid needs &quot;binairo&quot;, &quot;binairo repeats&quot;, &quot;aquarium&quot; or &quot;state&quot; on a line above it.</source>
        <translation>Diese Zeile gehört zu keinem Rätsel. Über einem Gitter muss eine Zeile mit „binairo“, „binairo repeats“, „aquarium“ oder „state“ stehen.</translation>
    </message>
    <message>
        <source>This Aquarium is %1 wide, but its size must be from %2 to %3.</source>
        <translation>Dieses Aquarium hat die Breite %1, seine Größe muss aber zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>This Binairo is %1 wide, which is odd. Its size must be even, from %2 to %3.</source>
        <translation>Dieses Binairo hat die ungerade Breite %1. Seine Größe muss gerade sein und zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>This Binairo is %1 wide, but its size must be even, from %2 to %3.</source>
        <translation>Dieses Binairo hat die Breite %1, seine Größe muss aber gerade sein und zwischen %2 und %3 liegen.</translation>
    </message>
    <message numerus="yes">
        <source>This grid has %n row(s), but must be square, and is %1 wide.</source>
        <translation>
            <numerusform>Dieses Gitter hat %n Zeile und die Breite %1, muss aber quadratisch sein.</numerusform>
            <numerusform>Dieses Gitter hat %n Zeilen und die Breite %1, muss aber quadratisch sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>This line gives the size as %1, but the grid is %2×%2.</source>
        <translation>Diese Zeile gibt die Größe mit %1 an, aber das Gitter ist %2×%2 groß.</translation>
    </message>
    <message>
        <source>No Binairo or Aquarium was found.</source>
        <translation>Kein Binairo oder Aquarium gefunden.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 puzzles.</source>
        <translation>Die Datei enthält mehr als die erlaubten %1 Rätsel.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2, %3 or a blank.</source>
        <translation>„%1“ ist weder %2 noch %3 noch ein leeres Feld.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), but the grid is %1 wide.</source>
        <translation>
            <numerusform>Diese Zeile hat %n Feld, aber das Gitter hat die Breite %1.</numerusform>
            <numerusform>Diese Zeile hat %n Felder, aber das Gitter hat die Breite %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rows of 0, 1 and dots follow this line.</source>
        <translation>Auf diese Zeile folgen keine Zeilen aus 0, 1 und Punkten.</translation>
    </message>
    <message>
        <source>The state differs from the clue at %1.</source>
        <translation>Der Spielstand weicht in %1 von der Vorgabe ab.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in an Unruly id.</source>
        <translation>„%1“ hat in einer Unruly-ID keine Bedeutung.</translation>
    </message>
    <message numerus="yes">
        <source>This id has %n cell(s), not %1.</source>
        <translation>
            <numerusform>Diese ID hat %n Feld statt %1.</numerusform>
            <numerusform>Diese ID hat %n Felder statt %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This Unruly puzzle is %1×%2, but a Binairo must be square.</source>
        <translation>Dieses Unruly-Rätsel ist %1×%2 groß, aber ein Binairo muss quadratisch sein.</translation>
    </message>
    <message>
        <source>This is Unruly&apos;s random seed. Copy the game&apos;s specific id instead.</source>
        <translation>Das ist der Zufallsstartwert von Unruly. Kopiere stattdessen die Spiel-ID („Specific“).</translation>
    </message>
    <message>
        <source>The seats do not make up the teams of this mode.</source>
        <translation>Die Plätze ergeben nicht die Teams dieses Modus.</translation>
    </message>
    <message>
        <source>In this mode every seat has the same puzzle.</source>
        <translation>In diesem Modus haben alle Plätze dasselbe Rätsel.</translation>
    </message>
    <message>
        <source>The search gave up before it could tell whether the puzzle has exactly one solution. Check it for a slip.</source>
        <translation>Die Suche gab auf, bevor feststand, ob das Rätsel genau eine Lösung hat. Prüfe es auf Tippfehler.</translation>
    </message>
    <message>
        <source>This code from GNOME Sudoku is damaged. Copy it again.</source>
        <translation>Dieser Code aus GNOME Sudoku ist beschädigt. Kopiere ihn noch einmal.</translation>
    </message>
    <message>
        <source>This looks like a Binairo, not a Sudoku. Put &quot;binairo&quot; alone on a line above it.</source>
        <translation>Das sieht nach einem Binairo aus, nicht nach einem Sudoku. Schreibe „binairo“ allein in eine Zeile darüber.</translation>
    </message>
    <message>
        <source>This looks like an Aquarium, not a Sudoku. Put &quot;aquarium&quot; alone on a line above it.</source>
        <translation>Das sieht nach einem Aquarium aus, nicht nach einem Sudoku. Schreibe „aquarium“ allein in eine Zeile darüber.</translation>
    </message>
    <message>
        <source>These lines look like a grid, but are not rows of nine cells.</source>
        <translation>Diese Zeilen sehen wie ein Gitter aus, sind aber keine Reihen aus neun Feldern.</translation>
    </message>
    <message>
        <source>This game&apos;s data does not have three to five fields for each of 81 cells.</source>
        <translation>Die Daten dieses Spiels haben nicht drei bis fünf Angaben für jedes der 81 Felder.</translation>
    </message>
    <message>
        <source>A pace must be from %1 to %2 seconds a cell.</source>
        <translation>Ein Tempo muss zwischen %1 und %2 Sekunden je Feld liegen.</translation>
    </message>
</context>
<context>
    <name>RaceWording</name>
    <message>
        <source>Rival</source>
        <extracomment>Stands for a name that is too long, in &quot;%1 leads&quot; and &quot;%1 wins&quot;.</extracomment>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 %2, %3 %4</source>
        <extracomment>Spoken. Two names, each with how much of their puzzle is done.</extracomment>
        <translation>%1 %2, %3 %4</translation>
    </message>
    <message>
        <source>No winner</source>
        <extracomment>In a narrow column: the match is over with no winner, or neither side is ahead.</extracomment>
        <translation>Kein Sieger</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Kopf an Kopf</translation>
    </message>
    <message>
        <source>You lead</source>
        <extracomment>In a narrow column, so keep it short.</extracomment>
        <translation>Du führst</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>%1 führt</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>Du gehst in Führung.</translation>
    </message>
    <message>
        <source>%1 takes the lead.</source>
        <translation>%1 geht in Führung.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n cell(s) to go.</source>
        <translation>
            <numerusform>Dir fehlt noch %n Feld.</numerusform>
            <numerusform>Dir fehlen noch %n Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) to go.</source>
        <translation>
            <numerusform>%1 braucht noch %n Feld.</numerusform>
            <numerusform>%1 braucht noch %n Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <extracomment>%1 is a time, and %2 both players with how far they had come.</extracomment>
        <translation>Bei %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The lead changed %n time(s).</source>
        <translation>
            <numerusform>Die Führung wechselte %n Mal.</numerusform>
            <numerusform>Die Führung wechselte %n Mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>In a list. %1 is an ability, and %2 a time.</extracomment>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>a mistake at %1</source>
        <translation>ein Fehler bei %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiteres</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>%1 is a player, and %2 a list of their abilities and mistakes.</extracomment>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>A name is longer than the limit of %1 characters.</source>
        <translation>Ein Name ist länger als die erlaubten %1 Zeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an ability.</source>
        <translation>„%1“ ist keine Fähigkeit.</translation>
    </message>
    <message>
        <source>A loadout has two abilities of the tier of &quot;%1&quot;.</source>
        <translation>Eine Auswahl enthält zwei Fähigkeiten der Klasse von „%1“.</translation>
    </message>
    <message>
        <source>This is not a SudoDuel replay.</source>
        <translation>Das ist kein SudoDuel-Replay.</translation>
    </message>
    <message>
        <source>This replay has version %1, from a newer SudoDuel. Update to open it.</source>
        <translation>Dieses Replay hat Version %1 und stammt aus einem neueren SudoDuel. Aktualisiere das Spiel, um es zu öffnen.</translation>
    </message>
    <message>
        <source>Each puzzle must be 81 digits and dots.</source>
        <translation>Jedes Rätsel muss aus 81 Ziffern und Punkten bestehen.</translation>
    </message>
    <message>
        <source>&quot;ms&quot; runs backwards, from %1 to %2.</source>
        <translation>„ms“ läuft rückwärts, von %1 auf %2.</translation>
    </message>
    <message>
        <source>&quot;gestures&quot; must be 3 or 5.</source>
        <translation>„gestures“ muss 3 oder 5 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>This replay has version %1 but no &quot;rules&quot;. It is damaged, or from a newer SudoDuel.</source>
        <translation>Dieses Replay hat Version %1, aber kein &quot;rules&quot;. Es ist beschädigt oder stammt aus einem neueren SudoDuel.</translation>
    </message>
    <message>
        <source>A replay with the rules &quot;%1&quot; must have version 2.</source>
        <translation>Ein Replay mit den Regeln „%1“ muss Version 2 haben.</translation>
    </message>
    <message>
        <source>This replay has the rules &quot;%1&quot;, from a newer SudoDuel. Update to open it.</source>
        <translation>Dieses Replay hat die Regeln „%1“ aus einem neueren SudoDuel. Aktualisiere das Spiel, um es zu öffnen.</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Sir Snail</source>
        <translation>Sir Schnecke</translation>
    </message>
    <message>
        <source>Granny Tortoise</source>
        <translation>Oma Schildkröte</translation>
    </message>
    <message>
        <source>Dizzy Duck</source>
        <translation>Dussel-Ente</translation>
    </message>
    <message>
        <source>Captain Crab</source>
        <translation>Käpt&apos;n Krabbe</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>Flinke Biene</translation>
    </message>
    <message>
        <source>Professor Owl</source>
        <translation>Professor Eule</translation>
    </message>
    <message>
        <source>Count Bat</source>
        <translation>Graf Fledermaus</translation>
    </message>
    <message>
        <source>Hasty Hare</source>
        <translation>Hastiger Hase</translation>
    </message>
    <message>
        <source>Madame Fox</source>
        <translation>Madame Fuchs</translation>
    </message>
    <message>
        <source>King Robot</source>
        <translation>König Roboter</translation>
    </message>
    <message>
        <source>Jots a note before nearly every digit.</source>
        <translation>Notiert vor fast jeder Ziffer etwas.</translation>
    </message>
    <message>
        <source>Rushes ahead, and often slips.</source>
        <translation>Prescht vor und patzt oft.</translation>
    </message>
    <message>
        <source>Saves up for the heaviest blow.</source>
        <translation>Spart für den härtesten Schlag.</translation>
    </message>
    <message>
        <source>Spends every point at once.</source>
        <translation>Gibt jeden Punkt sofort aus.</translation>
    </message>
    <message>
        <source>Starts slowly, and finishes fast.</source>
        <translation>Beginnt langsam und endet schnell.</translation>
    </message>
    <message>
        <source>Takes as long over an easy cell as over a hard one.</source>
        <translation>Braucht für jedes Feld gleich lange.</translation>
    </message>
    <message>
        <source>Has no weakness.</source>
        <translation>Hat keine Schwäche.</translation>
    </message>
</context>
<context>
    <name>RoomPeople</name>
    <message>
        <source>Add friend</source>
        <translation>Als Freund merken</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Nicht mehr stummschalten</translation>
    </message>
    <message>
        <source>Mute them</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>Which player?</source>
        <translation>Welcher Spieler?</translation>
    </message>
</context>
<context>
    <name>RoomWording</name>
    <message>
        <source>Single match</source>
        <translation>Einzelpartie</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>Best of %1</translation>
    </message>
    <message>
        <source>%1&apos;s game is too old for the Standard rules, so this match is Classic.</source>
        <translation>Das Spiel von %1 ist zu alt für die Standardregeln, daher gelten die klassischen.</translation>
    </message>
    <message>
        <source>Another player asked for the Classic rules, so this match is Classic.</source>
        <translation>Jemand hat die klassischen Regeln gewählt, daher gelten sie in dieser Partie.</translation>
    </message>
    <message>
        <source>This lobby is too old for the Standard rules, so this match is Classic.</source>
        <translation>Diese Lobby ist zu alt für die Standardregeln, daher gelten die klassischen.</translation>
    </message>
    <message>
        <source>An even match: each puzzle suits its player, so anyone can win.</source>
        <translation>Ausgeglichen: Jedes Rätsel passt zum Tempo, alle können gewinnen.</translation>
    </message>
    <message>
        <source>A level match: both sides get the same puzzle.</source>
        <translation>Beide Seiten bekommen das gleiche Rätsel.</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <extracomment>The matches that each side has won; the first is the player&apos;s own.</extracomment>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Score so far: %1</source>
        <translation>Spielstand: %1</translation>
    </message>
    <message>
        <source>New series</source>
        <translation>Neue Serie</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächste Partie</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Dein Team</translation>
    </message>
    <message>
        <source>The other team</source>
        <translation>Das andere Team</translation>
    </message>
    <message>
        <source>You win the series %1</source>
        <translation>Du gewinnst die Serie %1</translation>
    </message>
    <message>
        <source>%1 wins the series %2</source>
        <translation>%1 gewinnt die Serie %2</translation>
    </message>
    <message>
        <source>%1 %2–%3 %4</source>
        <extracomment>A running score: a side and its wins, then the other&apos;s wins and its name.</extracomment>
        <translation>%1 %2:%3 %4</translation>
    </message>
    <message>
        <source>A level match: everyone gets the same puzzle.</source>
        <translation>Alle bekommen das gleiche Rätsel.</translation>
    </message>
    <message>
        <source>Puzzles sized by pace</source>
        <translation>Rätsel je nach Tempo</translation>
    </message>
</context>
<context>
    <name>SaveFile</name>
    <message>
        <source>A damaged save was set aside in %1. %2</source>
        <translation>Ein beschädigter Spielstand wurde nach %1 verschoben. %2</translation>
    </message>
    <message>
        <source>That game is open in another SudoDuel window.</source>
        <translation>Dieses Spiel ist in einem anderen SudoDuel-Fenster geöffnet.</translation>
    </message>
</context>
<context>
    <name>SaveText</name>
    <message>
        <source>&quot;%1&quot; is not a move.</source>
        <translation>„%1“ ist kein Zug.</translation>
    </message>
    <message>
        <source>This is not a saved practice game.</source>
        <translation>Das ist kein gespeichertes Trainingsspiel.</translation>
    </message>
    <message>
        <source>This game was saved by a newer SudoDuel. Update to open it.</source>
        <translation>Dieses Spiel wurde mit einem neueren SudoDuel gespeichert. Aktualisiere deins, um es zu öffnen.</translation>
    </message>
    <message>
        <source>The puzzle must be a Sudoku of 81 digits and dots.</source>
        <translation>Das Rätsel muss ein Sudoku aus 81 Ziffern und Punkten sein.</translation>
    </message>
    <message>
        <source>A link must join two different marks.</source>
        <translation>Eine Verbindung braucht zwei verschiedene Notizen.</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Your settings could not be saved in %1. They last until you quit.</source>
        <translation>Deine Einstellungen konnten nicht in %1 gespeichert werden. Sie gelten bis zum Beenden.</translation>
    </message>
    <message>
        <source>settings.ini is damaged. What could be read is kept; the rest is at its default.</source>
        <translation>settings.ini ist beschädigt. Was lesbar war, bleibt erhalten; für den Rest gilt der Standard.</translation>
    </message>
    <message>
        <source>settings.ini is from a newer SudoDuel. What this one does not know is left in it.</source>
        <translation>settings.ini stammt aus einem neueren SudoDuel. Was diese Version nicht kennt, bleibt darin stehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) in settings.ini cannot be used, so the default applies: %1.</source>
        <translation>
            <numerusform>%n Wert in settings.ini ist unbrauchbar, daher gilt der Standard: %1.</numerusform>
            <numerusform>%n Werte in settings.ini sind unbrauchbar, daher gilt der Standard: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) in settings.ini not known, and left alone: %1.</source>
        <translation>
            <numerusform>%n Einstellung in settings.ini ist unbekannt und bleibt unverändert: %1.</numerusform>
            <numerusform>%n Einstellungen in settings.ini sind unbekannt und bleiben unverändert: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SheetSpeech</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>marked wrong</source>
        <translation>als falsch markiert</translation>
    </message>
    <message>
        <source>margin of row %1: %2</source>
        <extracomment>Spoken. %2 is a list of digits, or &quot;empty&quot;.</extracomment>
        <translation>Rand von Zeile %1: %2</translation>
    </message>
    <message>
        <source>margin of column %1: %2</source>
        <translation>Rand von Spalte %1: %2</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message numerus="yes">
        <source>candidate(s) %1</source>
        <translation>
            <numerusform>Kandidat %1</numerusform>
            <numerusform>Kandidaten %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>centre mark(s) %1</source>
        <translation>
            <numerusform>Mittelnotiz %1</numerusform>
            <numerusform>Mittelnotizen %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>corner mark(s) %1</source>
        <translation>
            <numerusform>Ecknotiz %1</numerusform>
            <numerusform>Ecknotizen %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the hint is about this cell</source>
        <translation>um dieses Feld geht es im Tipp</translation>
    </message>
    <message>
        <source>part of the hint</source>
        <translation>Teil des Tipps</translation>
    </message>
    <message>
        <source>easiest to fill in</source>
        <translation>am leichtesten zu füllen</translation>
    </message>
    <message>
        <source>next easiest to fill in</source>
        <translation>am zweitleichtesten zu füllen</translation>
    </message>
    <message>
        <source>easiest to narrow down</source>
        <translation>am leichtesten einzugrenzen</translation>
    </message>
    <message>
        <source>next easiest to narrow down</source>
        <translation>am zweitleichtesten einzugrenzen</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the spoken phrases that describe one cell.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 not tinted</source>
        <extracomment>Spoken. %1 is the digit of a mark.</extracomment>
        <translation>%1 nicht getönt</translation>
    </message>
    <message>
        <source>%1 tinted green</source>
        <translation>%1 grün getönt</translation>
    </message>
    <message>
        <source>%1 tinted blue</source>
        <translation>%1 blau getönt</translation>
    </message>
    <message>
        <source>%1 tinted violet</source>
        <translation>%1 violett getönt</translation>
    </message>
    <message>
        <source>%1 tinted red</source>
        <translation>%1 rot getönt</translation>
    </message>
    <message>
        <source>%1 not linked to %2 in %3</source>
        <extracomment>Spoken. %1 and %2 are the digits of marks, and %3 is a cell.</extracomment>
        <translation>%1 nicht verbunden mit %2 in %3</translation>
    </message>
    <message>
        <source>%1 strongly linked to %2 in %3</source>
        <translation>%1 stark verbunden mit %2 in %3</translation>
    </message>
    <message>
        <source>%1 weakly linked to %2 in %3</source>
        <translation>%1 schwach verbunden mit %2 in %3</translation>
    </message>
    <message>
        <source>%1 lit</source>
        <translation>%1 hervorgehoben</translation>
    </message>
    <message>
        <source>lit as a pair</source>
        <translation>als Paar hervorgehoben</translation>
    </message>
    <message>
        <source>a link starts at %1</source>
        <translation>eine Verbindung beginnt bei %1</translation>
    </message>
</context>
<context>
    <name>SlipText</name>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Should %1 be %2?</source>
        <translation>Sollte in %1 %2 stehen?</translation>
    </message>
    <message>
        <source>Does the clue in %1 belong in %2?</source>
        <translation>Gehört die Vorgabe aus %1 nach %2?</translation>
    </message>
    <message>
        <source>Should %1 be blank?</source>
        <translation>Sollte %1 leer sein?</translation>
    </message>
    <message>
        <source>Have the totals of %1 and %2 changed places?</source>
        <translation>Sind die Summen von %1 und %2 vertauscht?</translation>
    </message>
    <message>
        <source>Does %1 belong to the tank of %2?</source>
        <translation>Gehört %1 zum Becken von %2?</translation>
    </message>
    <message>
        <source>Should the total of %1 be %2, and that of %3 be %4?</source>
        <translation>Sollte die Summe von %1 %2 sein und die von %3 %4?</translation>
    </message>
    <message>
        <source>Two solutions differ at %1.</source>
        <translation>Zwei Lösungen unterscheiden sich in %1.</translation>
    </message>
    <message>
        <source>Other small changes would do as well.</source>
        <translation>Auch andere kleine Änderungen kämen infrage.</translation>
    </message>
    <message>
        <source>There is no way to fill %1.</source>
        <translation>%1 lässt sich nicht füllen.</translation>
    </message>
</context>
<context>
    <name>StepWording</name>
    <message>
        <source>So %1 is %2. That rules out %2 in every cell that sees them all: %3.</source>
        <translation>Also ist %1 eine %2. Das schließt die %2 in jedem Feld aus, das sie alle sieht: %3.</translation>
    </message>
    <message>
        <source>That rules out %1.</source>
        <translation>Damit entfällt: %1.</translation>
    </message>
    <message>
        <source>This chain shows that %1, for to deny it leads back to it.</source>
        <translation>Diese Kette zeigt: %1. Denn wer das bestreitet, kommt wieder dorthin.</translation>
    </message>
    <message>
        <source>One end of this chain is true: %1, or %2.</source>
        <translation>Ein Ende dieser Kette ist wahr: %1, oder %2.</translation>
    </message>
    <message>
        <source>This chain closes into a loop. Either all its discs are true or all its rings, so every dashed line has one true end.</source>
        <translation>Diese Kette schließt sich zur Schleife. Entweder sind alle Scheiben wahr oder alle Ringe, also hat jede gestrichelte Linie ein wahres Ende.</translation>
    </message>
    <message>
        <source>These cells can only be %1, and each sees the next, so they take turns. One digit is in %2, and the other in %3.</source>
        <translation>Diese Felder können nur %1 sein, und jedes sieht das nächste, also wechseln sie sich ab. Eine Ziffer steht in %2, die andere in %3.</translation>
    </message>
    <message>
        <source>%1 sees %2 and %3, which hold both digits, so it is not %4.</source>
        <translation>%1 sieht %2 und %3, die beide Ziffern enthalten, ist also keine %4.</translation>
    </message>
    <message>
        <source>If %1, then %2.</source>
        <extracomment>Two clauses, such as &quot;r1c1 is not 3&quot; and &quot;it is 4, its only other candidate&quot;.</extracomment>
        <translation>Angenommen, %1. Dann gilt: %2.</translation>
    </message>
    <message>
        <source>Then %1, so %2.</source>
        <translation>Dann gilt: %1. Also: %2.</translation>
    </message>
    <message>
        <source>Then %1, which is where we began. If it is true instead, the same links run backwards.</source>
        <translation>Dann gilt: %1, und so fing es an. Ist es dagegen wahr, laufen dieselben Glieder rückwärts.</translation>
    </message>
    <message>
        <source>So %1 is %2, and not %3.</source>
        <translation>Also ist %1 eine %2 und keine %3.</translation>
    </message>
    <message>
        <source>So %1 is %2, or else it sees a %3 in %4. Either way, it is not %3.</source>
        <translation>Also ist %1 eine %2 oder sieht eine %3 in %4. So oder so ist es keine %3.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>A clause. %1 is a cell, or a group such as &quot;r1c1 or r1c2&quot;.</extracomment>
        <translation>%1 ist eine %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ist keine %2</translation>
    </message>
    <message>
        <source>the group of %1 has no %2</source>
        <translation>die Gruppe %1 hat keine %2</translation>
    </message>
    <message>
        <source>it is %1, its only other candidate</source>
        <translation>es ist eine %1, der einzige andere Kandidat dort</translation>
    </message>
    <message>
        <source>%1 is %2, the only other place for it in %3</source>
        <translation>%1 ist eine %2, ihr einziger anderer Platz in %3</translation>
    </message>
    <message>
        <source>the group of %1 has the %2, as %3 has no other place for it</source>
        <translation>die Gruppe %1 hat die %2, denn %3 hat keinen anderen Platz dafür</translation>
    </message>
    <message>
        <source>%1 (same row)</source>
        <translation>%1 (gleiche Zeile)</translation>
    </message>
    <message>
        <source>%1 (same column)</source>
        <translation>%1 (gleiche Spalte)</translation>
    </message>
    <message>
        <source>%1 (same box)</source>
        <translation>%1 (gleicher Block)</translation>
    </message>
    <message>
        <source>%1 (same cell)</source>
        <translation>%1 (gleiches Feld)</translation>
    </message>
    <message>
        <source>A solid line joins the only two places for %1 in a row, column or box, so exactly one of its ends is %1.</source>
        <translation>Eine durchgezogene Linie verbindet die einzigen zwei Plätze der %1 in einer Zeile, einer Spalte oder einem Block, also ist genau ein Ende eine %1.</translation>
    </message>
    <message>
        <source>So either every disc is %1 (%2), or every ring is (%3).</source>
        <translation>Also ist entweder jede Scheibe eine %1 (%2) oder jeder Ring (%3).</translation>
    </message>
    <message>
        <source>Likewise, either every square is %1 (%2), or every diamond is (%3).</source>
        <translation>Ebenso ist entweder jedes Quadrat eine %1 (%2) oder jede Raute (%3).</translation>
    </message>
    <message>
        <source>%1 see each other, so the discs and the squares are not both %2. Then the rings are, or the diamonds.</source>
        <translation>%1 sehen einander, also sind Scheiben und Quadrate nicht beide eine %2. Dann sind es die Ringe oder die Rauten.</translation>
    </message>
    <message>
        <source>%1 are marked alike, but see each other, so they are not both %2.</source>
        <translation>%1 sind gleich markiert, sehen aber einander, also sind nicht beide eine %2.</translation>
    </message>
    <message>
        <source>%1 sees %2, and %3 sees %4. One of %2 and %4 is %5.</source>
        <translation>%1 sieht %2, und %3 sieht %4. Eines von %2 und %4 ist eine %5.</translation>
    </message>
    <message>
        <source>Cells that are marked alike stand or fall together, which rules out %1 in %2.</source>
        <translation>Gleich markierte Felder stehen und fallen zusammen. Das schließt die %1 in %2 aus.</translation>
    </message>
    <message>
        <source>%1 sees %2 and %3. One of those is %4, so %1 is not.</source>
        <translation>%1 sieht %2 und %3. Eines davon ist eine %4, also %1 nicht.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3. Those all lie in %4, so wherever it goes, it is the %2 of %4 as well.</source>
        <translation>In %1 kommen für die %2 nur %3 infrage. Diese Felder liegen alle in %4. Wo sie auch steht, sie ist also zugleich die %2 von %4.</translation>
    </message>
    <message>
        <source>In %1, the cells %2 can hold nothing but %3. That is as many digits as cells, so they use all of them up, and leave none for a cell that sees them all.</source>
        <translation>In %1 können die Felder %2 nur %3 enthalten. Das sind so viele Ziffern wie Felder, also verbrauchen sie alle und lassen keine für ein Feld übrig, das sie alle sieht.</translation>
    </message>
    <message>
        <source>In %1, the digits %2 can only go in %3. That is as many cells as digits, so they fill those cells, and leave no room for anything else.</source>
        <translation>In %1 passen die Ziffern %2 nur in %3. Das sind so viele Felder wie Ziffern, also füllen sie diese Felder und lassen keinen Platz für anderes.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go where they cross %3 (discs).</source>
        <translation>In %1 passt die %2 nur dorthin, wo sie %3 kreuzen (Scheiben).</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go where they cross %3 (discs), or in a fin: %4 (diamonds).</source>
        <translation>In %1 passt die %2 nur dorthin, wo sie %3 kreuzen (Scheiben), oder in eine Flosse: %4 (Rauten).</translation>
    </message>
    <message>
        <source>If no fin is %1, each of those lines needs a disc to be, each in another crossing line. Then %2 have no room for another %1.</source>
        <translation>Ist keine Flosse eine %1, braucht jede dieser Reihen sie auf einer Scheibe, jede in einer anderen kreuzenden Reihe. Dann haben %2 keinen Platz für eine weitere %1.</translation>
    </message>
    <message>
        <source>If a fin is %1, no cell that sees it is.</source>
        <translation>Ist eine Flosse eine %1, dann kein Feld, das sie sieht.</translation>
    </message>
    <message>
        <source>Either way, %1 is ruled out where a cell of the crossing lines sees every fin: %2.</source>
        <translation>So oder so entfällt die %1, wo ein Feld der kreuzenden Reihen jede Flosse sieht: %2.</translation>
    </message>
    <message>
        <source>The pivot, %1 (squares), can only be %2. It sees both pincers (discs).</source>
        <translation>Der Angelpunkt %1 (Quadrate) kann nur %2 sein. Er sieht beide Zangen (Scheiben).</translation>
    </message>
    <message>
        <source>If it is %1, then %2 is %3, its only other candidate.</source>
        <translation>Ist er die %1, dann ist %2 eine %3, der einzige andere Kandidat dort.</translation>
    </message>
    <message>
        <source>Otherwise it is %1 itself.</source>
        <translation>Sonst ist er selbst die %1.</translation>
    </message>
    <message>
        <source>Take %1 (discs), where %2 crosses %3, with %4 (rings) in the line and %5 (squares) in the box. They can hold nothing but %6.</source>
        <translation>Nimm %1 (Scheiben), wo %2 %3 kreuzt, dazu %4 (Ringe) in der Reihe und %5 (Quadrate) im Block. Sie können nur %6 enthalten.</translation>
    </message>
    <message>
        <source>Their places for %1 all lie in %2, which allows one of each.</source>
        <translation>Ihre Plätze für %1 liegen alle in %2, wo jede Ziffer nur einmal stehen darf.</translation>
    </message>
    <message>
        <source>They can hold %1 twice: once in the line, and once in the box.</source>
        <translation>Sie können %1 zweimal enthalten: einmal in der Reihe und einmal im Block.</translation>
    </message>
    <message>
        <source>That is just enough to fill these cells, so every one of those digits is used.</source>
        <translation>Das reicht gerade, um diese Felder zu füllen, also wird jede dieser Ziffern gebraucht.</translation>
    </message>
    <message>
        <source>Set A (discs) is %1, with the candidates %2.</source>
        <translation>Menge A (Scheiben) ist %1, mit den Kandidaten %2.</translation>
    </message>
    <message>
        <source>Set B (squares) is %1, with the candidates %2.</source>
        <translation>Menge B (Quadrate) ist %1, mit den Kandidaten %2.</translation>
    </message>
    <message>
        <source>Set C (rings) is %1, with the candidates %2.</source>
        <translation>Menge C (Ringe) ist %1, mit den Kandidaten %2.</translation>
    </message>
    <message>
        <source>A set lies in one row, column or box, and has one more candidate than cells. So it holds all of its candidates but one.</source>
        <translation>Eine Menge liegt in einer Zeile, einer Spalte oder einem Block und hat einen Kandidaten mehr als Felder. Sie enthält also alle ihre Kandidaten bis auf einen.</translation>
    </message>
    <message>
        <source>Every %1 of A sees every %1 of B, so only one of them can hold it.</source>
        <translation>Jede %1 von A sieht jede %1 von B, also kann nur eine der beiden sie enthalten.</translation>
    </message>
    <message>
        <source>The set that lacks %1 holds all its other candidates.</source>
        <translation>Die Menge, der die %1 fehlt, enthält alle ihre anderen Kandidaten.</translation>
    </message>
    <message>
        <source>Neither set can lack both, so each holds one of the two, and all its other candidates.</source>
        <translation>Keiner Menge können beide fehlen, also enthält jede eine der beiden und alle ihre anderen Kandidaten.</translation>
    </message>
    <message>
        <source>Every %1 of A sees every %1 of C, and every %2 of B sees every %2 of C.</source>
        <translation>Jede %1 von A sieht jede %1 von C, und jede %2 von B sieht jede %2 von C.</translation>
    </message>
    <message>
        <source>C holds %1 or %2. So A lacks %1, or B lacks %2, and that set holds all its other candidates.</source>
        <translation>C enthält %1 oder %2. Also fehlt A die %1 oder B die %2, und diese Menge enthält alle ihre anderen Kandidaten.</translation>
    </message>
    <message>
        <source>The corners %1 lie in two rows, two columns and two boxes. They cannot end up with only %2: those could be swapped, and the puzzle has just one solution.</source>
        <translation>Die Ecken %1 liegen in zwei Zeilen, zwei Spalten und zwei Blöcken. Sie können am Ende nicht nur %2 enthalten: Die ließen sich vertauschen, und das Rätsel hat nur eine Lösung.</translation>
    </message>
    <message>
        <source>Only %1 has anything else, so it must be %2.</source>
        <translation>Nur %1 hat noch etwas anderes, muss also %2 sein.</translation>
    </message>
    <message>
        <source>Their only other candidate is %1 (diamonds).</source>
        <translation>Ihr einziger anderer Kandidat ist die %1 (Rauten).</translation>
    </message>
    <message>
        <source>So %1 is %2 (diamonds). Count that as one cell.</source>
        <translation>Also ist %1 eine %2 (Rauten). Zähle das als ein Feld.</translation>
    </message>
    <message>
        <source>With %1 (squares), that makes as many cells of %2 as they have digits: %3. They use all of them up, and leave none for a cell that sees them all.</source>
        <translation>Mit %1 (Quadrate) sind das in %2 so viele Felder, wie sie Ziffern haben: %3. Sie verbrauchen alle und lassen keine für ein Feld übrig, das sie alle sieht.</translation>
    </message>
    <message>
        <source>Only %1 have anything else. In %2, the digit %3 can only go in those two. If one of them were %4, the other would be %3, and no corner would be anything else.</source>
        <translation>Nur %1 haben noch etwas anderes. In %2 passt die %3 nur in diese beiden. Wäre eines davon eine %4, wäre das andere eine %3, und keine Ecke wäre etwas anderes.</translation>
    </message>
    <message>
        <source>Only %1 have anything else. In %2, the digit %3 can only go in the corners. If one of those two were %3, so would the other be, and the remaining corners would be %4.</source>
        <translation>Nur %1 haben noch etwas anderes. In %2 passt die %3 nur in die Ecken. Wäre eines der beiden eine %3, dann auch das andere, und die übrigen Ecken wären eine %4.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in the corners (solid lines).</source>
        <translation>In %1 passt die %2 nur in die Ecken (durchgezogene Linien).</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 would both be %4. That would leave only %2 for %5, and no corner would be anything else.</source>
        <translation>Wäre %1 eine %2, wären %3 beide eine %4. Für %5 bliebe nur die %2, und keine Ecke wäre etwas anderes.</translation>
    </message>
    <message>
        <source>Every empty cell has two candidates, except %1. Without its %2 (diamond), every candidate would also have exactly two places in each row, column and box.</source>
        <translation>Jedes leere Feld hat zwei Kandidaten, außer %1. Ohne dessen %2 (Raute) hätte auch jeder Kandidat genau zwei Plätze in jeder Zeile, jeder Spalte und jedem Block.</translation>
    </message>
    <message>
        <source>In such a grid, taking the other candidate in every cell turns one solution into a second. The puzzle has just one, so %1 is %2.</source>
        <translation>In so einem Gitter wird aus einer Lösung eine zweite, wenn man überall den anderen Kandidaten nimmt. Das Rätsel hat nur eine, also ist %1 eine %2.</translation>
    </message>
    <message>
        <source>In these sentences each ring is false and each disc is true. A solid line has at least one true end, and a dashed line at most one.</source>
        <translation>In diesen Sätzen ist jeder Ring falsch und jede Scheibe wahr. Eine durchgezogene Linie hat mindestens ein wahres Ende, eine gestrichelte höchstens eines.</translation>
    </message>
    <message>
        <source>So %3 each put their %1 in a different one of %2. That leaves no room there for any other %1.</source>
        <translation>Also setzen %3 ihre %1 jeweils in eine andere dieser Linien: %2. Dort bleibt kein Platz für eine weitere %1.</translation>
    </message>
</context>
<context>
    <name>SudokuWords</name>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>Digits, and the cells in which they are candidates.</extracomment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
</context>
<context>
    <name>TechniqueWording</name>
    <message>
        <source>Pointing pair</source>
        <translation>Zeigendes Paar</translation>
    </message>
    <message>
        <source>Box-line reduction</source>
        <translation>Reihe-Block-Check</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Nacktes Paar</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Verstecktes Paar</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Nackter Dreier</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Versteckter Dreier</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Schwertfisch</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Wolkenkratzer</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Zwei-Schnur-Drachen</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Eindeutiges Rechteck</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>Einfaches Färben</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Nackter Vierer</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Qualle</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Versteckter Vierer</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>Steinbutt</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Leeres Rechteck</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>X-Wing mit Flosse</translation>
    </message>
    <message>
        <source>Sashimi X-wing</source>
        <translation>Sashimi-X-Wing</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>Entferntes Paar</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Verstecktes Rechteck</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>Schwertfisch mit Flosse</translation>
    </message>
    <message>
        <source>Sashimi swordfish</source>
        <translation>Sashimi-Schwertfisch</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>Qualle mit Flosse</translation>
    </message>
    <message>
        <source>Sashimi jellyfish</source>
        <translation>Sashimi-Qualle</translation>
    </message>
    <message>
        <source>Multi-colouring</source>
        <translation>Mehrfaches Färben</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>X-Kette</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>XY-Kette</translation>
    </message>
    <message>
        <source>Continuous loop</source>
        <translation>Geschlossene Schleife</translation>
    </message>
    <message>
        <source>Alternating inference chain</source>
        <translation>Alternierende Kette</translation>
    </message>
    <message>
        <source>Grouped loop</source>
        <translation>Schleife mit Gruppen</translation>
    </message>
    <message>
        <source>Grouped chain</source>
        <translation>Kette mit Gruppen</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>ALS-XY-wing</source>
        <translation>ALS-XY-Wing</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a box all lie in one line.</source>
        <translation>Die Plätze einer Ziffer in einem Block liegen alle in einer Reihe.</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a line all lie in one box.</source>
        <translation>Die Plätze einer Ziffer in einer Reihe liegen alle in einem Block.</translation>
    </message>
    <message>
        <source>Some cells of one row, column or box have only as many candidates as there are cells.</source>
        <translation>Einige Felder einer Zeile, einer Spalte oder eines Blocks haben nur so viele Kandidaten, wie sie Felder sind.</translation>
    </message>
    <message>
        <source>Some digits of one row, column or box have only as many places as there are digits.</source>
        <translation>Einige Ziffern einer Zeile, einer Spalte oder eines Blocks haben nur so viele Plätze, wie sie Ziffern sind.</translation>
    </message>
    <message>
        <source>In some lines, a digit is confined to as many lines that cross them.</source>
        <translation>In einigen Reihen ist eine Ziffer auf ebenso viele kreuzende Reihen beschränkt.</translation>
    </message>
    <message>
        <source>Two parallel lines have two places each for a digit, and one pair of ends is level.</source>
        <translation>Zwei parallele Reihen haben je zwei Plätze für eine Ziffer, und zwei der Enden liegen auf gleicher Höhe.</translation>
    </message>
    <message>
        <source>A row and a column have two places each for a digit, and meet in a box.</source>
        <translation>Eine Zeile und eine Spalte haben je zwei Plätze für eine Ziffer und treffen sich in einem Block.</translation>
    </message>
    <message>
        <source>A cell with two candidates sees two more such cells, which share a third digit.</source>
        <translation>Ein Feld mit zwei Kandidaten sieht zwei weitere solche Felder, die eine dritte Ziffer teilen.</translation>
    </message>
    <message>
        <source>A cell with three candidates sees two cells that each have two of them.</source>
        <translation>Ein Feld mit drei Kandidaten sieht zwei Felder, die je zwei davon haben.</translation>
    </message>
    <message>
        <source>Two cells have the same two candidates, and one of those has only two places between them.</source>
        <translation>Zwei Felder haben dieselben zwei Kandidaten, und einer davon hat zwischen ihnen nur zwei Plätze.</translation>
    </message>
    <message>
        <source>Four cells in two boxes are close to holding the same two digits, which could be swapped.</source>
        <translation>Vier Felder in zwei Blöcken enthalten fast nur dieselben zwei Ziffern, die sich vertauschen ließen.</translation>
    </message>
    <message>
        <source>Wherever a digit has only two places, give them opposite colours.</source>
        <translation>Wo eine Ziffer nur zwei Plätze hat, gib ihnen entgegengesetzte Farben.</translation>
    </message>
    <message>
        <source>A digit has only two places, twice over, and an end of one pair sees an end of the other.</source>
        <translation>Eine Ziffer hat zweimal nur zwei Plätze, und ein Ende des einen Paars sieht ein Ende des anderen.</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a box lie in one row and one column, and a line elsewhere has only two.</source>
        <translation>Die Plätze einer Ziffer in einem Block liegen in einer Zeile und einer Spalte, und eine andere Reihe hat nur zwei.</translation>
    </message>
    <message>
        <source>A digit would form a fish, but for a few extra places in one box: its fins.</source>
        <translation>Eine Ziffer ergäbe einen Fisch, wären da nicht ein paar weitere Plätze in einem Block: die Flossen.</translation>
    </message>
    <message>
        <source>Cells with the same two candidates form a chain, each seeing the next.</source>
        <translation>Felder mit denselben zwei Kandidaten bilden eine Kette, in der jedes das nächste sieht.</translation>
    </message>
    <message>
        <source>Every empty cell but one has exactly two candidates.</source>
        <translation>Jedes leere Feld bis auf eines hat genau zwei Kandidaten.</translation>
    </message>
    <message>
        <source>A digit can be coloured in two separate clusters, which see each other.</source>
        <translation>Eine Ziffer lässt sich in zwei getrennten Netzen färben, die einander sehen.</translation>
    </message>
    <message>
        <source>Where a line crosses a box, some cells share their digits out with other cells of both.</source>
        <translation>Wo eine Reihe einen Block kreuzt, teilen einige Felder ihre Ziffern mit weiteren Feldern von beiden auf.</translation>
    </message>
    <message>
        <source>Pairs of places for one digit form a chain, each seeing the next.</source>
        <translation>Paare von Plätzen einer Ziffer bilden eine Kette, in der jedes das nächste sieht.</translation>
    </message>
    <message>
        <source>Cells with two candidates form a chain, each sharing a digit with the next.</source>
        <translation>Felder mit zwei Kandidaten bilden eine Kette, in der jedes eine Ziffer mit dem nächsten teilt.</translation>
    </message>
    <message>
        <source>A chain of candidates, false and true in turn, comes back to its start.</source>
        <translation>Eine Kette von abwechselnd falschen und wahren Kandidaten kehrt zu ihrem Anfang zurück.</translation>
    </message>
    <message>
        <source>Suppose that one candidate is false, and follow what is then true and false in turn.</source>
        <translation>Nimm an, ein Kandidat sei falsch, und verfolge, was dann abwechselnd wahr und falsch ist.</translation>
    </message>
    <message>
        <source>Almost locked sets, with one more candidate than cells, compete for a digit.</source>
        <translation>Fast gesperrte Mengen, mit einem Kandidaten mehr als Feldern, streiten um eine Ziffer.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Die Datei lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Die Datei ist größer als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>%1</source>
        <extracomment>A file&apos;s path. A language that runs from right to left puts it between U+202A and U+202C.</extracomment>
        <translation>%1</translation>
    </message>
</context>
<context>
    <name>TlsText</name>
    <message>
        <source>%1: This is not a readable PEM certificate.</source>
        <translation>%1: Das ist kein lesbares PEM-Zertifikat.</translation>
    </message>
    <message>
        <source>%1: This is not a readable PEM key of the certificate&apos;s kind, RSA or EC, without a passphrase.</source>
        <translation>%1: Das ist kein lesbarer PEM-Schlüssel ohne Passphrase vom Typ des Zertifikats (RSA oder EC).</translation>
    </message>
    <message>
        <source>%1: This key does not belong to the first certificate in %2, or is too weak to be used.</source>
        <translation>%1: Dieser Schlüssel gehört nicht zum ersten Zertifikat in %2 oder ist zu schwach.</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Bot %1</source>
        <translation>Bot %1</translation>
    </message>
    <message>
        <source>The tournament %1 in the lobby&apos;s database is damaged. Restore a backup, or use another data folder.</source>
        <translation>Das Turnier %1 in der Datenbank der Lobby ist beschädigt. Stelle eine Sicherung wieder her oder nimm einen anderen Datenordner.</translation>
    </message>
    <message>
        <source>This lobby holds no tournament.</source>
        <translation>In dieser Lobby gibt es kein Turnier.</translation>
    </message>
    <message>
        <source>Only the organiser can do that.</source>
        <translation>Das kann nur die Turnierleitung.</translation>
    </message>
    <message>
        <source>The tournament is full.</source>
        <translation>Das Turnier ist voll.</translation>
    </message>
    <message>
        <source>The tournament has already begun.</source>
        <translation>Das Turnier hat schon begonnen.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Das Turnier ist vorbei.</translation>
    </message>
    <message>
        <source>The organiser has removed you from the tournament.</source>
        <translation>Die Turnierleitung hat dich aus dem Turnier entfernt.</translation>
    </message>
    <message>
        <source>A tournament needs at least three entrants. Bots can fill it up.</source>
        <translation>Ein Turnier braucht mindestens drei Teilnehmer. Bots können es auffüllen.</translation>
    </message>
    <message>
        <source>The lobby cannot write to its disk, so nothing was changed.</source>
        <translation>Die Lobby kann nicht auf ihren Datenträger schreiben. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>That cannot be done as the tournament now stands.</source>
        <translation>Das geht beim jetzigen Stand des Turniers nicht.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Peek</source>
        <translation>Spicken</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Redact</source>
        <translation>Schwärzen</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Blenden</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>You see your opponent&apos;s digits for %1. It is the same puzzle, so copy away.</source>
        <translation>Du siehst für %1 die Ziffern deines Gegners. Es ist dasselbe Rätsel, also schreib ruhig ab.</translation>
    </message>
    <message>
        <source>Your opponent&apos;s board turns a quarter, left or right, and stays that way.</source>
        <translation>Das Brett deines Gegners macht eine Vierteldrehung nach links oder rechts und bleibt so.</translation>
    </message>
    <message>
        <source>A bar sweeps over one of your opponent&apos;s unfinished rows or columns, and hides it for %1.</source>
        <translation>Ein Balken zieht über eine unfertige Zeile oder Spalte deines Gegners und verdeckt sie für %1.</translation>
    </message>
    <message>
        <source>Absorbs the next ability aimed at you. The attacker still pays and waits.</source>
        <translation>Wehrt die nächste Fähigkeit gegen dich ab. Der Angreifer zahlt und wartet trotzdem.</translation>
    </message>
    <message>
        <source>Your cells earn twice the points for %1. Rows, columns and boxes pay as usual.</source>
        <translation>Deine Felder bringen für %1 doppelte Punkte. Zeilen, Spalten und Blöcke zählen wie sonst.</translation>
    </message>
    <message>
        <source>Fills two of your empty cells, even through a freeze or a Lock. Only the lines that they complete pay.</source>
        <translation>Füllt zwei deiner leeren Felder, selbst eingefroren oder gesperrt. Nur so vollendete Reihen zählen.</translation>
    </message>
    <message>
        <source>Wipes all your opponent&apos;s jottings.</source>
        <translation>Löscht alle Notizen deines Gegners.</translation>
    </message>
    <message>
        <source>Blurs your opponent&apos;s own board for %1.</source>
        <translation>Dein Gegner sieht sein Brett für %1 verschwommen.</translation>
    </message>
    <message>
        <source>You pick a digit. For %1 your opponent can neither place nor jot it.</source>
        <translation>Du wählst eine Ziffer. Für %1 kann dein Gegner sie weder setzen noch notieren.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Hobby</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Könner</translation>
    </message>
    <message>
        <source>Wait for the countdown</source>
        <translation>Warte den Countdown ab</translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation>Die Partie ist vorbei</translation>
    </message>
    <message>
        <source>That cell is already filled</source>
        <translation>Das Feld ist schon gefüllt</translation>
    </message>
    <message>
        <source>Frozen: you cannot place yet</source>
        <translation>Eingefroren: noch kein Setzen</translation>
    </message>
    <message>
        <source>That digit is locked</source>
        <translation>Diese Ziffer ist gesperrt</translation>
    </message>
    <message>
        <source>You did not bring that ability</source>
        <translation>Diese Fähigkeit hast du nicht dabei</translation>
    </message>
    <message>
        <source>That ability is cooling down</source>
        <translation>Diese Fähigkeit lädt noch</translation>
    </message>
    <message>
        <source>Not enough points yet</source>
        <translation>Noch nicht genug Punkte</translation>
    </message>
    <message>
        <source>Your shield is already up</source>
        <translation>Dein Schild ist schon aktiv</translation>
    </message>
    <message>
        <source>Lock needs a digit</source>
        <translation>Sperren braucht eine Ziffer</translation>
    </message>
    <message>
        <source>That cannot be aimed there</source>
        <translation>Dieses Ziel ist nicht möglich</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Binairo</source>
        <translation>Binairo</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>Aquarium</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Finish your own grid first</source>
        <translation>Fülle erst dein eigenes Gitter</translation>
    </message>
    <message>
        <source>Not in this mode</source>
        <translation>Nicht in diesem Modus</translation>
    </message>
    <message>
        <source>First throw to see who starts</source>
        <translation>Knobelt erst aus, wer anfängt</translation>
    </message>
    <message>
        <source>You have already thrown</source>
        <translation>Du hast schon gewählt</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>Du bist nicht dran</translation>
    </message>
    <message>
        <source>Your rival must agree to that</source>
        <translation>Dein Gegner muss zustimmen</translation>
    </message>
    <message>
        <source>Stay in the last move&apos;s row or column</source>
        <translation>Bleib in Zeile oder Spalte des letzten Zugs</translation>
    </message>
    <message>
        <source>The points for your cells are multiplied by %1 for %2. Rows, columns and boxes pay as usual.</source>
        <translation>Die Punkte für deine Felder zählen %2 lang %1-fach. Zeilen, Spalten und Blöcke zählen wie sonst.</translation>
    </message>
    <message>
        <source>Fills %1 of your empty cells, even through a freeze or a Lock. Only the lines that they complete pay.</source>
        <translation>Füllt %1 deiner leeren Felder, auch wenn du eingefroren oder gesperrt bist. Punkte gibt es nur für so vollendete Linien.</translation>
    </message>
    <message>
        <source>Your cells earn twice the points for %1, and your other abilities stop resting at once.</source>
        <translation>Deine Felder bringen für %1 doppelte Punkte, und deine anderen Fähigkeiten sind sofort wieder geladen.</translation>
    </message>
    <message>
        <source>Wipes all your opponent&apos;s jottings, and smudges some of their digits for %1 to %2: the more clues they have, the longer.</source>
        <translation>Löscht alle Notizen deines Gegners und verwischt einige seiner Ziffern für %1 bis %2: je mehr Vorgaben er hat, desto länger.</translation>
    </message>
    <message>
        <source>Fills one of your empty cells, even through a freeze or a Lock. Only the lines that it completes pay.</source>
        <translation>Füllt eines deiner leeren Felder, selbst eingefroren oder gesperrt. Nur so vollendete Reihen zählen.</translation>
    </message>
    <message>
        <source>You pick a digit. For %1 your opponent can neither place nor jot it. Once they need no other digit, it opens within %2.</source>
        <translation>Du wählst eine Ziffer. Für %1 kann dein Gegner sie weder setzen noch notieren. Fehlt ihm keine andere mehr, wird sie binnen %2 frei.</translation>
    </message>
    <message>
        <source>For %1 you see up to %2 of the digits that your opponent has placed and you have not. Copy away.</source>
        <translation>Für %1 siehst du bis zu %2 Ziffern, die dein Gegner schon gesetzt hat und du noch nicht. Schreib ruhig ab.</translation>
    </message>
    <message>
        <source>A bar hides one of your opponent&apos;s unfinished rows or columns for %1 to %2: the more clues they have, the longer.</source>
        <translation>Ein Balken verdeckt eine unfertige Zeile oder Spalte deines Gegners für %1 bis %2: je mehr Vorgaben er hat, desto länger.</translation>
    </message>
    <message>
        <source>Your opponent&apos;s board turns a quarter, is blurred for %1, and stays turned.</source>
        <translation>Das Brett deines Gegners macht eine Vierteldrehung, verschwimmt für %1 und bleibt gedreht.</translation>
    </message>
    <message>
        <source>Absorbs the next ability aimed at you, and you get the points that it cost.</source>
        <translation>Wehrt die nächste Fähigkeit gegen dich ab, und du bekommst die Punkte, die sie gekostet hat.</translation>
    </message>
    <message>
        <source>They were hit only a moment ago</source>
        <translation>Das Ziel wurde gerade erst getroffen</translation>
    </message>
</context>
<context>
    <name>sudoduel::AbilitiesScreen</name>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Bring one of each tier. Using one spends its points, and it then rests for as many seconds.</source>
        <translation>Nimm eine aus jeder Klasse mit. Jeder Einsatz kostet ihre Punkte, danach lädt sie ebenso viele Sekunden.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>✓ Chosen</source>
        <translation>✓ Gewählt</translation>
    </message>
    <message>
        <source>Bring one of each tier. Using one spends its points, and it then rests for a while.</source>
        <translation>Nimm eine aus jeder Stufe mit. Ihr Einsatz kostet ihre Punkte, danach ruht sie eine Weile.</translation>
    </message>
</context>
<context>
    <name>sudoduel::AbilityCard</name>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pts</source>
        <translation>
            <numerusform>%n Pkt.</numerusform>
            <numerusform>%n Pkt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::AbilityFlight</name>
    <message>
        <source>%1 from %2</source>
        <extracomment>%1 is an ability, and %2 the player who used it.</extracomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 from %2: blocked</source>
        <translation>%1 von %2: abgewehrt</translation>
    </message>
    <message>
        <source>from %1</source>
        <extracomment>Very short, after an ability&apos;s icon: who sent it.</extracomment>
        <translation>von %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::BigScreen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Showing a tournament</source>
        <translation>Ein Turnier wird gezeigt</translation>
    </message>
    <message>
        <source>Big screen</source>
        <translation>Leinwand</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Waiting for the organiser&apos;s game…</source>
        <translation>Warten auf die Turnierleitung…</translation>
    </message>
    <message>
        <source>Looking for a tournament…</source>
        <translation>Turnier wird gesucht…</translation>
    </message>
    <message>
        <source>The tournament goes on as soon as the organiser&apos;s game is back.</source>
        <translation>Es geht weiter, sobald das Spiel der Turnierleitung zurück ist.</translation>
    </message>
    <message>
        <source>Come and play!

1. Open SudoDuel on this network
2. Press Join when it invites you</source>
        <translation>Spiel mit!

1. Öffne SudoDuel in diesem Netzwerk
2. Drücke bei der Einladung Mitspielen</translation>
    </message>
    <message>
        <source>The tournament is paused.</source>
        <translation>Das Turnier ist pausiert.</translation>
    </message>
    <message>
        <source>The next match starts soon.</source>
        <translation>Die nächste Partie beginnt gleich.</translation>
    </message>
    <message>
        <source>Coming up</source>
        <translation>Demnächst</translation>
    </message>
    <message>
        <source>To join: open SudoDuel, press Play, then Join</source>
        <translation>Mitmachen: SudoDuel öffnen, Spielen, dann Mitspielen</translation>
    </message>
    <message>
        <source>To join the next one: keep SudoDuel open</source>
        <translation>Fürs nächste Turnier: SudoDuel offen lassen</translation>
    </message>
    <message>
        <source>No SudoDuel yet? Type this into a browser:</source>
        <translation>Noch kein SudoDuel? Tippe das in einen Browser:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
</context>
<context>
    <name>sudoduel::BinaryBoard</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>sudoduel::BindingsPage</name>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>Alternative</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>Auf Standard setzen: %1</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>%1 ist belegt</translation>
    </message>
    <message>
        <source>Its default is taken</source>
        <translation>Die Standardtaste ist belegt</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Spieler 2</translation>
    </message>
</context>
<context>
    <name>sudoduel::ChallengePrompt</name>
    <message>
        <source>Waiting for %1…</source>
        <translation>Warten auf %1…</translation>
    </message>
    <message>
        <source>The duel starts when they accept.</source>
        <translation>Das Duell beginnt mit der Zusage.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 challenges you</source>
        <translation>%1 fordert dich heraus</translation>
    </message>
    <message>
        <source>Your friend wants a duel. It starts at once.</source>
        <translation>Dein Freund will ein Duell. Es beginnt sofort.</translation>
    </message>
    <message>
        <source>The duel starts at once.</source>
        <translation>Das Duell beginnt sofort.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Starting the duel…</source>
        <translation>Das Duell beginnt…</translation>
    </message>
</context>
<context>
    <name>sudoduel::ChatBox</name>
    <message>
        <source>Nothing has been said yet.</source>
        <translation>Noch hat niemand etwas geschrieben.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
</context>
<context>
    <name>sudoduel::ChoiceCard</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>sudoduel::CollectionScreen</name>
    <message numerus="yes">
        <source>%n clue(s)</source>
        <translation>
            <numerusform>%n Vorgabe</numerusform>
            <numerusform>%n Vorgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>Nicht spielbar</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n puzzle(s)</source>
        <translation>
            <numerusform>%1 · %n Rätsel</numerusform>
            <numerusform>%1 · %n Rätsel</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a puzzle</source>
        <translation>Wähle ein Rätsel</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConflictCard</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>“%1” has %2, and would be left without it.</source>
        <translation>„%1“ liegt auf %2 und würde diese Taste verlieren.</translation>
    </message>
    <message>
        <source>“%1” has %2, and would get %3 instead.</source>
        <translation>„%1“ liegt auf %2 und bekäme stattdessen %3.</translation>
    </message>
    <message>
        <source>While you play, %1 would be “%2”, not “%3”.</source>
        <translation>Beim Spielen wäre %1 dann „%2“ statt „%3“.</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConnectFlow</name>
    <message>
        <source>That needs a lobby, and none is nearby. Join one by its address, or run one here.</source>
        <translation>Dafür brauchst du eine Lobby, doch es ist keine in der Nähe. Tritt einer per Adresse bei oder starte hier eine.</translation>
    </message>
    <message>
        <source>With your password, others can join at  %1</source>
        <translation>Mit deinem Passwort können andere beitreten unter  %1</translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  oder  </translation>
    </message>
    <message>
        <source>The result is on its way to the lobby.</source>
        <translation>Das Ergebnis ist auf dem Weg zur Lobby.</translation>
    </message>
    <message>
        <source>Others in the lobby can join with the code  %1</source>
        <translation>Andere in der Lobby können beitreten mit dem Code  %1</translation>
    </message>
    <message>
        <source>With your password, others in the lobby can join with the code  %1</source>
        <translation>Mit deinem Passwort können andere in der Lobby beitreten. Code:  %1</translation>
    </message>
    <message>
        <source>People here see this room under Play. Its address:  %1</source>
        <translation>Alle hier sehen diesen Raum unter Spielen. Seine Adresse:  %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConnectScreen</name>
    <message>
        <source>Nearby</source>
        <translation>In der Nähe</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Password, to host with or to join</source>
        <translation>Passwort zum Hosten oder Beitreten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Spiel hosten</translation>
    </message>
    <message>
        <source>Open a room for a friend to join</source>
        <translation>Öffne einen Raum für einen Freund</translation>
    </message>
    <message>
        <source>Address or room code</source>
        <translation>Adresse oder Raumcode</translation>
    </message>
    <message>
        <source>An address, or a room&apos;s four-letter code</source>
        <translation>Adresse oder Raumcode (4 Buchstaben)</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>On your network</source>
        <translation>In deinem Netzwerk</translation>
    </message>
    <message>
        <source>Join game</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Join lobby</source>
        <translation>Lobby betreten</translation>
    </message>
    <message>
        <source>Lobby, with a password</source>
        <translation>Lobby, mit Passwort</translation>
    </message>
    <message numerus="yes">
        <source>Lobby · %n player(s)</source>
        <translation>
            <numerusform>Lobby · %n Spieler</numerusform>
            <numerusform>Lobby · %n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for games and lobbies nearby…</source>
        <translation>Suche Spiele und Lobbys in der Nähe…</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
</context>
<context>
    <name>sudoduel::Contacts</name>
    <message>
        <source>No more people can be remembered. Forget someone first.</source>
        <translation>Mehr Personen können nicht gemerkt werden. Vergiss zuerst jemanden.</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConversationCard</name>
    <message>
        <source>Write a message, and press Enter</source>
        <translation>Nachricht schreiben und Enter drücken</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Messages with %1</source>
        <translation>Nachrichten mit %1</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>Du: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Sending: %1</source>
        <translation>Wird gesendet: %1</translation>
    </message>
    <message>
        <source>%1 is not here now. The lobby keeps your message for %2 days.</source>
        <translation>%1 ist gerade nicht da. Die Lobby hebt deine Nachricht %2 Tage auf.</translation>
    </message>
    <message>
        <source>Whoever runs the lobby could read these messages.</source>
        <translation>Wer die Lobby betreibt, könnte diese Nachrichten lesen.</translation>
    </message>
</context>
<context>
    <name>sudoduel::Devices</name>
    <message>
        <source>The controller was disconnected.</source>
        <translation>Der Controller wurde getrennt.</translation>
    </message>
    <message numerus="yes">
        <source>%n controller(s) connected.</source>
        <translation>
            <numerusform>%n Controller verbunden.</numerusform>
            <numerusform>%n Controller verbunden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::DownloadServer</name>
    <message>
        <source>There is nothing to share. Put SudoDuel&apos;s installer or archives, under their own names, in %1</source>
        <translation>Es gibt nichts zu teilen. Lege das Installationsprogramm oder die Archive von SudoDuel unter ihren eigenen Namen in %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::DrawingTools</name>
    <message>
        <source>Link from %1 in %2</source>
        <translation>Verbindung von %1 in %2</translation>
    </message>
    <message>
        <source>Link called off</source>
        <translation>Verbindung abgebrochen</translation>
    </message>
    <message>
        <source>A board holds at most %1 links. Erase some first.</source>
        <translation>Ein Brett fasst höchstens %1 Verbindungen. Radiere erst einige.</translation>
    </message>
    <message>
        <source>There is no mark %1 here. “Options…” can fill in all marks.</source>
        <translation>Hier steht keine Notiz %1. „Optionen…“ kann alle Notizen eintragen.</translation>
    </message>
</context>
<context>
    <name>sudoduel::DrillScreen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Drill passed!</source>
        <translation>Übung bestanden!</translation>
    </message>
    <message>
        <source>Right in a row: %1 of %2</source>
        <translation>Richtig in Folge: %1 von %2</translation>
    </message>
    <message>
        <source>Keep drilling</source>
        <translation>Weiter üben</translation>
    </message>
    <message>
        <source>Read the lesson</source>
        <translation>Lektion lesen</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Nächste Stellung</translation>
    </message>
    <message>
        <source>Give me a nudge</source>
        <translation>Gib mir einen Anstoß</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Zeig mir, warum</translation>
    </message>
    <message>
        <source>Make the move for me</source>
        <translation>Mach den Zug für mich</translation>
    </message>
</context>
<context>
    <name>sudoduel::DuelBoard</name>
    <message>
        <source>Blocked!</source>
        <translation>Abgewehrt!</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>%1 sperren</translation>
    </message>
</context>
<context>
    <name>sudoduel::EffectStrip</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>Geblendet</translation>
    </message>
    <message>
        <source>%1 locked</source>
        <translation>%1 gesperrt</translation>
    </message>
    <message>
        <source>Redacted</source>
        <translation>Geschwärzt</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Peeked at</source>
        <translation>Ausgespäht</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Gedreht</translation>
    </message>
    <message>
        <source>Smudged</source>
        <translation>Verwischt</translation>
    </message>
</context>
<context>
    <name>sudoduel::ExerciseBoard</name>
    <message>
        <source>%1 struck</source>
        <extracomment>Spoken. %1 is a digit.</extracomment>
        <translation>%1 gestrichen</translation>
    </message>
    <message>
        <source>outlined</source>
        <translation>umrandet</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>getönt</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the spoken phrases that describe one cell.</extracomment>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>sudoduel::FeedbackScreen</name>
    <message>
        <source>What did you like, and what went wrong?</source>
        <translation>Was hat dir gefallen, und was ging schief?</translation>
    </message>
    <message>
        <source>What will be sent</source>
        <translation>Was gesendet wird</translation>
    </message>
    <message>
        <source>Send feedback</source>
        <translation>Feedback</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Als Datei speichern</translation>
    </message>
    <message>
        <source>Whoever runs the lobby %1 gets exactly this: your name and key, the game&apos;s version, and your words.</source>
        <translation>Wer die Lobby %1 betreibt, bekommt genau dies: Name, Schlüssel, Spielversion und deine Worte.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>Write a few words first.</source>
        <translation>Schreibe zuerst ein paar Worte.</translation>
    </message>
    <message>
        <source>No lobby can take it, so it becomes a file for whoever gave you the game. It holds exactly this:</source>
        <translation>Keine Lobby kann es annehmen, also wird es eine Datei für die Person, von der du das Spiel hast. Sie enthält genau dies:</translation>
    </message>
</context>
<context>
    <name>sudoduel::FeedbackSender</name>
    <message>
        <source>The lobby was lost before it answered.</source>
        <translation>Die Lobby war weg, bevor sie antwortete.</translation>
    </message>
    <message>
        <source>Thank you! It is saved as %1</source>
        <translation>Danke! Es ist gespeichert als %1</translation>
    </message>
    <message>
        <source>The lobby cannot take more feedback just now.</source>
        <translation>Die Lobby kann gerade kein Feedback mehr annehmen.</translation>
    </message>
    <message>
        <source>Thank you! The lobby has your feedback.</source>
        <translation>Danke! Die Lobby hat dein Feedback.</translation>
    </message>
</context>
<context>
    <name>sudoduel::FieldPane</name>
    <message>
        <source>Watching %1</source>
        <translation>Du siehst %1 zu</translation>
    </message>
    <message>
        <source>Your target: %1</source>
        <translation>Dein Ziel: %1</translation>
    </message>
    <message>
        <source>Your target, the nearest: %1</source>
        <translation>Dein Ziel, am nächsten: %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::FirewallCard</name>
    <message>
        <source>Is a firewall in the way?</source>
        <translation>Ist eine Firewall im Weg?</translation>
    </message>
    <message>
        <source>A Linux computer with a firewall must let in TCP and UDP ports %1 to %2.</source>
        <translation>Ein Linux-Computer mit Firewall muss die TCP- und UDP-Ports %1 bis %2 durchlassen.</translation>
    </message>
    <message>
        <source>On a Windows computer, search the Start menu for “Allow an app through”, and tick SudoDuel under both “Private” and “Public”.</source>
        <translation>Suche unter Windows im Startmenü nach „App durch die Windows-Firewall“ und hake SudoDuel bei „Privat“ und „Öffentlich“ an.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>If this computer has a firewall, it must let in TCP and UDP ports %1 to %2. So must the other players&apos; computers. With ufw, run this in a terminal:</source>
        <translation>Hat dieser Computer eine Firewall, muss sie die TCP- und UDP-Ports %1 bis %2 durchlassen. Das gilt auch für die Computer der anderen. Mit ufw führst du dies im Terminal aus:</translation>
    </message>
    <message>
        <source>Open the firewall&apos;s settings</source>
        <translation>Firewall-Einstellungen öffnen</translation>
    </message>
    <message>
        <source>They did not open. Search the Start menu for “Allow an app through”.</source>
        <translation>Sie ließen sich nicht öffnen. Suche im Startmenü nach „App durch die Windows-Firewall“.</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Guest and hotel Wi-Fi often block players from each other: try a phone&apos;s hotspot.</source>
        <translation>Gast- und Hotel-WLANs trennen Spieler oft voneinander: Versuch es mit einem Handy-Hotspot.</translation>
    </message>
    <message>
        <source>If Windows is asking about SudoDuel, perhaps behind this window, press “Allow access” or “Allow”. The others may have to as well. If it is not asking:
1. Open the firewall&apos;s settings, and press “Change settings”. That needs an administrator.
2. Tick SudoDuel under both “Private” and “Public”, and press “OK”.
3. If SudoDuel is not listed, press “Allow another app”, and choose this file:</source>
        <translation>Fragt Windows nach SudoDuel, vielleicht hinter diesem Fenster, drücke „Zugriff zulassen“ oder „Zulassen“. Die anderen vielleicht auch. Fragt es nicht:
1. Öffne die Firewall-Einstellungen und drücke „Einstellungen ändern“. Das braucht Administratorrechte.
2. Hake SudoDuel bei „Privat“ und „Öffentlich“ an und drücke „OK“.
3. Fehlt SudoDuel, drücke „Andere App zulassen“ und wähle diese Datei:</translation>
    </message>
</context>
<context>
    <name>sudoduel::FirewallHint</name>
    <message>
        <source>Firewall help</source>
        <translation>Firewall-Hilfe</translation>
    </message>
    <message>
        <source>Is someone trying to join? A firewall may be keeping them out.</source>
        <translation>Will jemand beitreten? Vielleicht sperrt eine Firewall.</translation>
    </message>
    <message>
        <source>Expecting someone? A firewall may be hiding them.</source>
        <translation>Fehlt jemand? Vielleicht liegt es an einer Firewall.</translation>
    </message>
    <message>
        <source>No answer? A firewall on either computer may be in the way.</source>
        <translation>Keine Antwort? Hier oder dort kann eine Firewall im Weg sein.</translation>
    </message>
</context>
<context>
    <name>sudoduel::GameController</name>
    <message>
        <source>Your record stays at %1.</source>
        <translation>Dein Rekord bleibt bei %1.</translation>
    </message>
    <message>
        <source>A new record! The old one was %1.</source>
        <translation>Neuer Rekord! Der alte lag bei %1.</translation>
    </message>
    <message>
        <source>Your first record.</source>
        <translation>Dein erster Rekord.</translation>
    </message>
</context>
<context>
    <name>sudoduel::GameSharing</name>
    <message>
        <source>Sharing %1. For other systems, put their files in %2 and share again.</source>
        <translation>Geteilt: %1. Lege Dateien für andere Systeme in %2 und teile erneut.</translation>
    </message>
</context>
<context>
    <name>sudoduel::GeneralPage</name>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Blackboard</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Vollbild (F11)</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Plain font</source>
        <translation>Schlichte Schrift</translation>
    </message>
    <message>
        <source>Orange and blue, for colour blindness</source>
        <translation>Orange und Blau, bei Farbschwäche</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Deine Seite</translation>
    </message>
    <message>
        <source>Their side</source>
        <translation>Gegnerseite</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>All but English are model-translated.</source>
        <translation>Alle außer Englisch sind von einem KI-Modell übersetzt.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie im System</translation>
    </message>
</context>
<context>
    <name>sudoduel::HelpPanel</name>
    <message>
        <source>Shades the easiest cells</source>
        <translation>Tönt die leichtesten Felder</translation>
    </message>
    <message>
        <source>Lights what is involved</source>
        <translation>Zeigt, was dazugehört</translation>
    </message>
    <message>
        <source>Explains the step</source>
        <translation>Erklärt den Schritt</translation>
    </message>
    <message>
        <source>Something on the board is wrong</source>
        <translation>Auf dem Brett stimmt etwas nicht</translation>
    </message>
    <message>
        <source>No step from here would be sound. Look for the slip yourself, or let Check show it.</source>
        <translation>Von hier aus wäre kein Schritt sicher. Such den Fehler selbst oder lass ihn dir mit „Prüfen“ zeigen.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
    <message>
        <source>All correct so far</source>
        <translation>Bisher alles richtig</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Solved in %1!</source>
        <translation>Gelöst in %1!</translation>
    </message>
    <message>
        <source>And without a single hint.</source>
        <translation>Und das ganz ohne Tipp.</translation>
    </message>
    <message numerus="yes">
        <source>With %n hint(s).</source>
        <translation>
            <numerusform>Mit %n Tipp.</numerusform>
            <numerusform>Mit %n Tipps.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>Noch ein Rätsel</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>The timer has stopped.</source>
        <translation>Die Uhr steht still.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Full, but not solved</source>
        <translation>Voll, aber nicht gelöst</translation>
    </message>
    <message>
        <source>At least one entry is wrong.</source>
        <translation>Mindestens ein Eintrag ist falsch.</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>Steckst du fest?</translation>
    </message>
    <message>
        <source>Everything that you have entered is right.</source>
        <translation>Alles, was du eingetragen hast, stimmt.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Stuck? Press %1 for a hint.</source>
        <translation>Steckst du fest? Drücke %1 für einen Tipp.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Careful: the centre marks of some cell leave out its answer. Check shows where.</source>
        <translation>Vorsicht: In den Mittelnotizen eines Feldes fehlt seine Lösung. Prüfen zeigt, wo.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr dazu</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Takes the step</source>
        <translation>Führt den Schritt aus</translation>
    </message>
    <message>
        <source>Press Hint, or %1. It starts with where to look, and gives nothing away until you ask for more.</source>
        <translation>Drücke Tipp oder %1. Du erfährst zuerst nur, wo du suchen sollst, und mehr erst auf Wunsch.</translation>
    </message>
    <message>
        <source>This puzzle needs this technique. Fill in what you can, and then look for it.</source>
        <translation>Dieses Rätsel braucht diese Technik. Trag ein, was du kannst, und such dann danach.</translation>
    </message>
</context>
<context>
    <name>sudoduel::HowToPlayScreen</name>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, column and box holds each digit from 1 to 9 once.</source>
        <translation>Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block jede Ziffer von 1 bis 9 einmal enthält.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Sei schneller</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Don&apos;t guess</source>
        <translation>Rate nicht</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>Spend points on the three abilities that you bring, to slow your opponent or help yourself.</source>
        <translation>Gib Punkte für deine drei Fähigkeiten aus, um den Gegner zu bremsen oder dir zu helfen.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  oder  </translation>
    </message>
    <message>
        <source>Hold %1, point, release</source>
        <translation>%1 halten, zeigen, loslassen</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Click a cell</source>
        <translation>Feld anklicken</translation>
    </message>
    <message>
        <source>Left stick</source>
        <translation>Linker Stick</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source> to </source>
        <translation> bis </translation>
    </message>
    <message>
        <source>Click the keypad</source>
        <translation>Ziffer anklicken</translation>
    </message>
    <message>
        <source>Jot</source>
        <translation>Notieren</translation>
    </message>
    <message>
        <source>%1 + digit, or %2 to toggle</source>
        <translation>%1 + Ziffer, %2 schaltet um</translation>
    </message>
    <message>
        <source>Right-click the keypad</source>
        <translation>Rechtsklick auf Ziffer</translation>
    </message>
    <message>
        <source>Clear jottings</source>
        <translation>Notizen löschen</translation>
    </message>
    <message>
        <source>Click the button</source>
        <translation>Knopf anklicken</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Click a card</source>
        <translation>Karte anklicken</translation>
    </message>
    <message>
        <source>Back, resign</source>
        <translation>Zurück, aufgeben</translation>
    </message>
    <message>
        <source>Click Menu</source>
        <translation>„Menü“ anklicken</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>Spielend lernen</translation>
    </message>
    <message>
        <source>You both solve one puzzle. The first to fill it wins; if time runs out, whoever is further along.</source>
        <translation>Ihr löst dasselbe Rätsel. Wer zuerst fertig ist, gewinnt; läuft die Zeit ab, wer weiter ist.</translation>
    </message>
    <message>
        <source>About %1 points for a digit at first try, %2 if you jotted there, and %3 for each row, column or box.</source>
        <translation>Etwa %1 Punkte für eine Ziffer auf Anhieb, %2 nach Notizen im Feld und %3 je Zeile, Spalte oder Block.</translation>
    </message>
    <message>
        <source>A wrong digit freezes your board: briefly at first, then longer. A wrong guess also gives your opponent points and digits.</source>
        <translation>Eine falsche Ziffer friert dich ein: erst kurz, dann länger. Falsches Raten bringt dem Gegner Punkte und Ziffern.</translation>
    </message>
</context>
<context>
    <name>sudoduel::IntermissionScreen</name>
    <message>
        <source>Watching</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>This room is full. Its next match will show here, %1 behind the players.</source>
        <translation>Dieser Raum ist voll. Die nächste Partie siehst du hier, um %1 verzögert.</translation>
    </message>
</context>
<context>
    <name>sudoduel::JournalFile</name>
    <message>
        <source>This is not the first line of a SudoDuel journal.</source>
        <translation>Das ist nicht die erste Zeile eines SudoDuel-Journals.</translation>
    </message>
    <message>
        <source>The journal is from a newer SudoDuel.</source>
        <translation>Das Journal stammt von einem neueren SudoDuel.</translation>
    </message>
    <message>
        <source>This line is damaged, or from a newer SudoDuel.</source>
        <translation>Diese Zeile ist beschädigt oder stammt von einem neueren SudoDuel.</translation>
    </message>
    <message>
        <source>Its moves do not fit together.</source>
        <translation>Die Züge passen nicht zusammen.</translation>
    </message>
    <message>
        <source>An unfinished match cannot be rejoined. %1</source>
        <translation>Eine unterbrochene Partie lässt sich nicht fortsetzen. %1</translation>
    </message>
    <message>
        <source>%1 cannot be written: is the disk full? The match goes on, but cannot be rejoined after a crash.</source>
        <translation>%1 ist nicht beschreibbar: Ist die Platte voll? Die Partie geht weiter, lässt sich aber nach einem Absturz nicht fortsetzen.</translation>
    </message>
</context>
<context>
    <name>sudoduel::KeyMap</name>
    <message>
        <source>no key</source>
        <translation>keine Taste</translation>
    </message>
    <message>
        <source>%1 / %2 + stick</source>
        <translation>%1 / %2 + Stick</translation>
    </message>
</context>
<context>
    <name>sudoduel::Keypad</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>On a small key, under its digit: how many of that digit are still to be placed. Very short.</extracomment>
        <translation>
            <numerusform>noch %n</numerusform>
            <numerusform>noch %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::LadderScreen</name>
    <message>
        <source>The ladder</source>
        <translation>Die Leiter</translation>
    </message>
    <message>
        <source>You have reached the top.</source>
        <translation>Du bist ganz oben angekommen.</translation>
    </message>
    <message>
        <source>At your pace you may skip ahead as far as %1.</source>
        <translation>Mit deinem Tempo darfst du bis zu %1 vorspringen.</translation>
    </message>
    <message>
        <source>You both get the same puzzle. Each win opens the next rival.</source>
        <translation>Ihr bekommt dasselbe Rätsel. Jeder Sieg öffnet den nächsten Rivalen.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Abilities: %1</source>
        <translation>Fähigkeiten: %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Duel %1</source>
        <translation>Duell: %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::LadderSteps</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::LeaderboardScreen</name>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Asking the lobby…</source>
        <translation>Lobby wird abgefragt…</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Choose a player to see their matches</source>
        <translation>Wähle einen Spieler, um seine Partien zu sehen</translation>
    </message>
    <message>
        <source>A question mark shows a provisional rating, which rests on few matches.</source>
        <translation>Ein Fragezeichen steht für eine vorläufige Wertung, die auf wenigen Partien beruht.</translation>
    </message>
    <message>
        <source>%1 (bot)</source>
        <translation>%1 (Bot)</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (du)</translation>
    </message>
    <message>
        <source>Nobody has played a rated match yet.</source>
        <translation>Noch hat niemand eine gewertete Partie gespielt.</translation>
    </message>
    <message>
        <source>Lost, %1</source>
        <translation>Verloren, %1</translation>
    </message>
    <message>
        <source>Drew, %1</source>
        <translation>Remis, %1</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Gewonnen, %1</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Strittig</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Ungewertet</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <translation>d. MMM HH:mm</translation>
    </message>
    <message>
        <source>No quick-play matches yet.</source>
        <translation>Noch keine schnellen Spiele.</translation>
    </message>
    <message>
        <source>Your matches</source>
        <translation>Deine Partien</translation>
    </message>
    <message>
        <source>Matches of %1</source>
        <translation>Partien von %1</translation>
    </message>
    <message>
        <source>%1 · Disputed: %2</source>
        <translation>%1 · Strittig: %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::LessonListScreen</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Drills passed: %1 of %2</source>
        <translation>Bestandene Übungen: %1 von %2</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <extracomment>A button. %1 is a lesson&apos;s name.</extracomment>
        <translation>Anfangen: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Or pick any lesson below</source>
        <translation>Oder wähle unten eine Lektion</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Gemeistert</translation>
    </message>
    <message>
        <source>Drill passed</source>
        <translation>Übung bestanden</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>Lektion erledigt</translation>
    </message>
</context>
<context>
    <name>sudoduel::LessonScreen</name>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lektion %1 von %2</translation>
    </message>
    <message>
        <source>On this board:</source>
        <translation>Auf diesem Brett:</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>A puzzle that needs it</source>
        <translation>Ein Rätsel dazu</translation>
    </message>
</context>
<context>
    <name>sudoduel::LetterBoard</name>
    <message>
        <source>Other letters (Y)</source>
        <translation>Mehr Zeichen (Y)</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Delete (X)</source>
        <translation>Löschen (X)</translation>
    </message>
    <message>
        <source>Done (Start)</source>
        <translation>Fertig (Start)</translation>
    </message>
</context>
<context>
    <name>sudoduel::Listener</name>
    <message>
        <source>The network interface %1 is down or has no address.</source>
        <translation>Die Netzwerkschnittstelle %1 ist inaktiv oder hat keine Adresse.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2. Close what uses it, or choose another port.</source>
        <translation>Port %1 lässt sich nicht öffnen: %2. Schließe, was ihn belegt, oder wähle einen anderen Port.</translation>
    </message>
</context>
<context>
    <name>sudoduel::LiveBoardView</name>
    <message>
        <source>%1: %2 to go</source>
        <translation>%1: noch %2</translation>
    </message>
    <message>
        <source>%1! %2</source>
        <translation>%1! %2</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>noch %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyController</name>
    <message>
        <source>Another SudoDuel is using this data folder. Run the lobby from that one.</source>
        <translation>Ein anderes SudoDuel nutzt diesen Datenordner. Starte die Lobby von dort.</translation>
    </message>
    <message>
        <source>The lobby is waiting for your opponent&apos;s report.</source>
        <translation>Die Lobby wartet auf die Meldung deines Gegners.</translation>
    </message>
    <message>
        <source>Your rating went from %1 to %2.</source>
        <translation>Deine Wertung hat sich von %1 auf %2 geändert.</translation>
    </message>
    <message>
        <source>The reports of this match disagree, so it is not rated.</source>
        <translation>Die Meldungen zu dieser Partie widersprechen sich, daher wird sie nicht gewertet.</translation>
    </message>
    <message>
        <source>The lobby could not confirm this match, so it is not rated.</source>
        <translation>Die Lobby konnte diese Partie nicht bestätigen, daher wird sie nicht gewertet.</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyPanel</name>
    <message>
        <source>Play a bot while you wait</source>
        <translation>Solange gegen einen Bot spielen</translation>
    </message>
    <message>
        <source>Public rooms</source>
        <translation>Öffentliche Räume</translation>
    </message>
    <message>
        <source>Open a public room</source>
        <translation>Öffentlicher Raum</translation>
    </message>
    <message>
        <source>Open a private room</source>
        <translation>Privater Raum</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Forget the old lobby</source>
        <translation>Alte Lobby vergessen</translation>
    </message>
    <message>
        <source>No public room is open.</source>
        <translation>Gerade gibt es keinen öffentlichen Raum.</translation>
    </message>
    <message>
        <source>A lobby adds rated quick play, rooms and a leaderboard. Join one nearby, or run one here.</source>
        <translation>Eine Lobby bietet schnelle Spiele mit Wertung, Räume und eine Rangliste. Tritt einer in der Nähe bei oder starte hier eine.</translation>
    </message>
    <message>
        <source>Leave the lobby</source>
        <translation>Lobby verlassen</translation>
    </message>
    <message>
        <source>Stop your lobby</source>
        <translation>Lobby beenden</translation>
    </message>
    <message>
        <source>Run a lobby here</source>
        <translation>Lobby hier starten</translation>
    </message>
    <message>
        <source>Through a lobby</source>
        <translation>Über eine Lobby</translation>
    </message>
    <message>
        <source>Signing in to %1…</source>
        <translation>Anmeldung bei %1…</translation>
    </message>
    <message>
        <source>The link to %1 was lost. Trying again…</source>
        <translation>Die Verbindung zu %1 ist abgebrochen. Neuer Versuch…</translation>
    </message>
    <message>
        <source>Lobby: %1</source>
        <translation>Lobby: %1</translation>
    </message>
    <message>
        <source>Your lobby, at %1</source>
        <translation>Deine Lobby, unter %1</translation>
    </message>
    <message>
        <source>%1 · Your rating: %2</source>
        <translation>%1 · Deine Wertung: %2</translation>
    </message>
    <message>
        <source>Looking for an opponent… %1</source>
        <translation>Suche Gegner… %1</translation>
    </message>
    <message>
        <source>In the queue: %1 · Press again to stop</source>
        <translation>Wartende: %1 · Zum Abbrechen erneut drücken</translation>
    </message>
    <message>
        <source>Joining the room…</source>
        <translation>Raum wird betreten…</translation>
    </message>
    <message>
        <source>Press to stop</source>
        <translation>Zum Abbrechen drücken</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>Schnelles Spiel</translation>
    </message>
    <message>
        <source>A rated duel against someone near your strength</source>
        <translation>Ein gewertetes Duell gegen ähnlich Starke</translation>
    </message>
    <message>
        <source>A rated match in balanced teams</source>
        <translation>Eine gewertete Partie in ausgeglichenen Teams</translation>
    </message>
    <message>
        <source>With someone near your strength; not rated</source>
        <translation>Mit ähnlich Starken; ungewertet</translation>
    </message>
    <message>
        <source>Start a race</source>
        <translation>Rennen starten</translation>
    </message>
    <message>
        <source>Opens a public room; not rated</source>
        <translation>Öffentlicher Raum, ungewertet</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyPeople</name>
    <message>
        <source>This lobby is too old to show friends or carry messages.</source>
        <translation>Diese Lobby ist zu alt für Freunde und Nachrichten.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>%1 has written to you. Read it under Play.</source>
        <translation>%1 hat dir geschrieben. Lies es unter Spielen.</translation>
    </message>
    <message>
        <source>You have new messages. Read them under Play.</source>
        <translation>Du hast neue Nachrichten. Lies sie unter Spielen.</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyServer</name>
    <message>
        <source>Another lobby is using %1. Stop it, or use another data folder.</source>
        <translation>Eine andere Lobby nutzt %1. Beende sie oder nimm einen anderen Datenordner.</translation>
    </message>
    <message>
        <source>The lobby cannot write to its database (%1). Players keep their results, and send them again when they next sign in.</source>
        <translation>Die Lobby kann nicht in ihre Datenbank schreiben (%1). Die Spieler behalten ihre Ergebnisse und senden sie bei der nächsten Anmeldung erneut.</translation>
    </message>
</context>
<context>
    <name>sudoduel::MainWindow</name>
    <message>
        <source>%1 – SudoDuel</source>
        <translation>%1 – SudoDuel</translation>
    </message>
    <message>
        <source>Rejoin your match?</source>
        <translation>Zurück in deine Partie?</translation>
    </message>
    <message>
        <source>It was interrupted, and its clock is still running.</source>
        <translation>Sie wurde unterbrochen, und die Uhr läuft weiter.</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Give it up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>It was interrupted, and goes on from your last move.</source>
        <translation>Sie wurde unterbrochen und geht bei deinem letzten Zug weiter.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The tournament stops for everyone until you open the game again.</source>
        <translation>Das Turnier steht für alle still, bis du das Spiel wieder öffnest.</translation>
    </message>
    <message>
        <source>Your match is still running, and you would leave it.</source>
        <translation>Deine Partie läuft noch, und du würdest sie verlassen.</translation>
    </message>
    <message>
        <source>Quit SudoDuel?</source>
        <translation>SudoDuel beenden?</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Your other puzzle is saved. It waits for you in Practice.</source>
        <translation>Dein anderes Rätsel ist gespeichert. Es wartet im Training auf dich.</translation>
    </message>
</context>
<context>
    <name>sudoduel::MatchFeed</name>
    <message>
        <source>You used %1</source>
        <translation>Du nutzt %1</translation>
    </message>
    <message>
        <source>%1 used %2</source>
        <translation>%1 nutzt %2</translation>
    </message>
    <message>
        <source>%1 was blocked</source>
        <translation>%1 abgewehrt</translation>
    </message>
    <message>
        <source>%1 timed out</source>
        <translation>%1: Zeit um</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 passt</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <extracomment>In a narrow column, so keep it short. %3 is the digit that a hint has filled in.</extracomment>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>%1 guessed wrong</source>
        <translation>%1 riet falsch</translation>
    </message>
    <message numerus="yes">
        <source>Wrong: rival +%n cell(s)</source>
        <extracomment>In a narrow column. A mistake has filled so many cells of the other side.</extracomment>
        <translation>
            <numerusform>Falsch: Gegner +%n Feld</numerusform>
            <numerusform>Falsch: Gegner +%n Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They erred: +%n cell(s)</source>
        <translation>
            <numerusform>Gegner irrt: +%n Feld</numerusform>
            <numerusform>Gegner irrt: +%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess: rival +%1 pts</source>
        <extracomment>In a narrow column. %1 is the points that a wrong guess gives the other side.</extracomment>
        <translation>Geraten: Gegner +%1 P.</translation>
    </message>
    <message>
        <source>Their guess: +%1 pts</source>
        <translation>Gegner riet: +%1 P.</translation>
    </message>
</context>
<context>
    <name>sudoduel::MatchMenu</name>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Jot</source>
        <translation>Notieren</translation>
    </message>
    <message>
        <source>Clear jottings</source>
        <translation>Notizen löschen</translation>
    </message>
    <message>
        <source>The clock is still running.</source>
        <translation>Die Uhr läuft weiter.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>Tasten ändern</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Say a phrase</source>
        <translation>Etwas sagen</translation>
    </message>
</context>
<context>
    <name>sudoduel::MatchScreen</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Connection unstable. Waiting %1 more.</source>
        <translation>Verbindung instabil. Warte noch %1.</translation>
    </message>
    <message>
        <source>Direct · %1 ms</source>
        <translation>Direkt · %1 ms</translation>
    </message>
    <message>
        <source>Relayed · %1 ms</source>
        <translation>Über Relay · %1 ms</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>%1 to tell your team · %2 to pick a target</source>
        <translation>%1: Team-Chat · %2: Ziel wählen</translation>
    </message>
    <message>
        <source>%1 to say something</source>
        <translation>%1: etwas schreiben</translation>
    </message>
    <message>
        <source>A bot takes your seat, and it counts as your loss.</source>
        <translation>Ein Bot übernimmt deinen Platz, und es zählt als deine Niederlage.</translation>
    </message>
    <message>
        <source>The others play on without you.</source>
        <translation>Die anderen spielen ohne dich weiter.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>You are the host, so it ends the match for everyone.</source>
        <translation>Du bist der Host, also endet die Partie damit für alle.</translation>
    </message>
    <message>
        <source>Solve the rest?</source>
        <translation>Den Rest lösen?</translation>
    </message>
    <message>
        <source>It ends the game, and sets no record.</source>
        <translation>Das beendet das Spiel und zählt nicht als Rekord.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>%1 would lose.</source>
        <translation>%1 würde verlieren.</translation>
    </message>
    <message>
        <source>%1 to chat · %2 to pick a player</source>
        <translation>%1: Chat · %2: Spieler wählen</translation>
    </message>
    <message>
        <source>Say</source>
        <extracomment>On a small button, which opens the set phrases.</extracomment>
        <translation>Sagen</translation>
    </message>
    <message>
        <source>You take the last free place, and watch the others.</source>
        <translation>Du bekommst den letzten freien Platz und schaust zu.</translation>
    </message>
    <message>
        <source>Drop out</source>
        <translation>Aussteigen</translation>
    </message>
    <message>
        <source>Host lost. Play on: a new one takes over in %1.</source>
        <translation>Host weg. Spiel weiter: In %1 übernimmt ein neuer.</translation>
    </message>
</context>
<context>
    <name>sudoduel::MenuScreen</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Against a bot or a friend</source>
        <translation>Gegen Bots oder Freunde</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>One Sudoku. Two players. No mercy.</source>
        <translation>Ein Sudoku. Zwei Spieler. Keine Gnade.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Send feedback</source>
        <translation>Feedback</translation>
    </message>
    <message>
        <source>Continue your last puzzle</source>
        <translation>Letztes Rätsel fortsetzen</translation>
    </message>
    <message>
        <source>Played on %1</source>
        <translation>Gespielt am %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
</context>
<context>
    <name>sudoduel::MessagePanel</name>
    <message>
        <source>Next link</source>
        <translation>Nächstes Glied</translation>
    </message>
</context>
<context>
    <name>sudoduel::ModeListScreen</name>
    <message>
        <source>Same screen</source>
        <translation>Ein Bildschirm</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation>Weitere Spielmodi</translation>
    </message>
    <message>
        <source>A duel on one keyboard, or two controllers</source>
        <translation>Duell mit einer Tastatur oder zwei Controllern</translation>
    </message>
</context>
<context>
    <name>sudoduel::ModeSetupScreen</name>
    <message>
        <source>Bot level</source>
        <translation>Bot-Stärke</translation>
    </message>
    <message>
        <source>Play with bots</source>
        <translation>Mit Bots spielen</translation>
    </message>
    <message>
        <source>Play with a bot</source>
        <translation>Mit Bot spielen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Two at this computer</source>
        <translation>Zu zweit an diesem PC</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Your record: %1</source>
        <translation>Dein Rekord: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Play with people here</source>
        <translation>Mit Leuten hier spielen</translation>
    </message>
</context>
<context>
    <name>sudoduel::NearbyPeople</name>
    <message>
        <source>%1 says: not now.</source>
        <translation>%1 sagt: nicht jetzt.</translation>
    </message>
    <message>
        <source>%1 is busy. Try again in a moment.</source>
        <translation>%1 ist beschäftigt. Versuch es gleich noch mal.</translation>
    </message>
    <message>
        <source>%1 did not answer.</source>
        <translation>%1 hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Their game may have closed, or a firewall is in the way.</source>
        <translation>%1 ist nicht erreichbar. Das Spiel ist vielleicht zu, oder eine Firewall stört.</translation>
    </message>
    <message>
        <source>%1 challenged you, and is no longer waiting.</source>
        <translation>%1 hat dich herausgefordert und wartet nicht mehr.</translation>
    </message>
    <message>
        <source>The duel with %1 could not start. A firewall may be in the way.</source>
        <translation>Das Duell mit %1 konnte nicht beginnen. Vielleicht stört eine Firewall.</translation>
    </message>
</context>
<context>
    <name>sudoduel::PaceChart</name>
    <message>
        <source>Pace over time</source>
        <translation>Tempo im Verlauf</translation>
    </message>
    <message>
        <source>Play a duel, and your pace will be shown here.</source>
        <translation>Spiele ein Duell, dann erscheint hier dein Tempo.</translation>
    </message>
    <message>
        <source>From %1 a cell on %2 to %3 now. The latest races: %4.</source>
        <translation>Von %1 pro Feld am %2 auf jetzt %3. Die letzten Rennen: %4.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>sudoduel::PartyFlow</name>
    <message>
        <source>To the tournament</source>
        <translation>Zum Turnier</translation>
    </message>
    <message>
        <source>Another lobby</source>
        <translation>Eine andere Lobby</translation>
    </message>
    <message>
        <source>A different lobby was at this address before. Trust the new one?</source>
        <translation>An dieser Adresse war früher eine andere Lobby. Der neuen vertrauen?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Trust it</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>Save the standings</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Call it off?</source>
        <translation>Absagen?</translation>
    </message>
    <message>
        <source>The tournament has not started. It ends for everyone.</source>
        <translation>Das Turnier hat nicht begonnen. Es endet für alle.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Absagen</translation>
    </message>
    <message>
        <source>Leave it?</source>
        <translation>Verlassen?</translation>
    </message>
    <message>
        <source>The tournament goes on, and you lose the matches that you miss.</source>
        <translation>Das Turnier geht weiter, und du verlierst die Partien, die du verpasst.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Back to the tournament in a moment.</source>
        <translation>Gleich geht es zurück zum Turnier.</translation>
    </message>
    <message>
        <source>The game is no longer shared.</source>
        <translation>Das Spiel wird nicht mehr geteilt.</translation>
    </message>
</context>
<context>
    <name>sudoduel::PartyPrompt</name>
    <message>
        <source>You are invited to a tournament.</source>
        <translation>Du bist zu einem Turnier eingeladen.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Be the big screen</source>
        <translation>Als Leinwand nutzen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
</context>
<context>
    <name>sudoduel::PeopleFlow</name>
    <message>
        <source>Remove friend</source>
        <translation>Freund entfernen</translation>
    </message>
    <message>
        <source>Add friend</source>
        <translation>Als Freund merken</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Nicht mehr stummschalten</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blockieren</translation>
    </message>
    <message>
        <source>%1 is blocked. To undo that, press your own name.</source>
        <translation>%1 ist blockiert. Drücke zum Aufheben deinen eigenen Namen.</translation>
    </message>
    <message>
        <source>%1 invites everyone to a race. Join it under Play.</source>
        <translation>%1 lädt alle zu einem Rennen ein. Tritt unter Spielen bei.</translation>
    </message>
    <message>
        <source>%1 is now your friend.</source>
        <translation>Du bist jetzt mit %1 befreundet.</translation>
    </message>
</context>
<context>
    <name>sudoduel::PeopleList</name>
    <message>
        <source>Nobody yet. Anyone on your network who opens SudoDuel appears here.</source>
        <translation>Noch niemand. Wer in deinem Netzwerk SudoDuel öffnet, erscheint hier.</translation>
    </message>
    <message>
        <source>People here</source>
        <translation>Wer hier ist</translation>
    </message>
    <message>
        <source>Options for %1</source>
        <translation>Optionen für %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::PhraseCard</name>
    <message>
        <source>Say to %1</source>
        <translation>Zu %1 sagen</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Viel Glück!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Stark!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Hoppla!</translation>
    </message>
    <message>
        <source>Watch out!</source>
        <translation>Pass auf!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Gutes Spiel!</translation>
    </message>
    <message>
        <source>One more?</source>
        <translation>Noch eins?</translation>
    </message>
</context>
<context>
    <name>sudoduel::PickCard</name>
    <message>
        <source>There is nothing to choose yet.</source>
        <translation>Noch gibt es nichts zu wählen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlaceBar</name>
    <message>
        <source>Out</source>
        <extracomment>Very short, beside a player who has dropped out of a race.</extracomment>
        <translation>Raus</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <extracomment>Spoken. %2 is a player, and %3 their time or progress.</extracomment>
        <translation>Platz %1: %2, %3</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayScreen</name>
    <message>
        <source>Duel a bot</source>
        <translation>Gegen einen Bot</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation>Weitere Spielmodi</translation>
    </message>
    <message>
        <source>All rivals</source>
        <translation>Alle Rivalen</translation>
    </message>
    <message>
        <source>Change your name or badge</source>
        <translation>Name oder Abzeichen ändern</translation>
    </message>
    <message>
        <source>Elsewhere…</source>
        <translation>Anderswo…</translation>
    </message>
    <message>
        <source>Host a room, or use an address or code</source>
        <translation>Raum hosten, Adresse oder Code</translation>
    </message>
    <message>
        <source>Hide me</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>People here</source>
        <translation>Wer hier ist</translation>
    </message>
    <message>
        <source>Start a tournament</source>
        <translation>Turnier starten</translation>
    </message>
    <message>
        <source>Everyone here is invited</source>
        <translation>Alle hier sind eingeladen</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>Schnelles Spiel</translation>
    </message>
    <message>
        <source>A rated match through a lobby</source>
        <translation>Gewertet, über eine Lobby</translation>
    </message>
    <message>
        <source>Race, teams, co-op, same screen, turns</source>
        <translation>Rennen, Teams, Koop und mehr</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlaybackScreen</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>Tempo ×%1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayerControls</name>
    <message>
        <source>Jot</source>
        <translation>Notieren</translation>
    </message>
    <message>
        <source>Clear jottings</source>
        <translation>Notizen löschen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayerHeader</name>
    <message numerus="yes">
        <source>%1: %n point(s), cells filled: %2 of %3</source>
        <extracomment>Spoken. %1 is a player, who has filled %2 cells of %3.</extracomment>
        <translation>
            <numerusform>%1: %n Punkt, gefüllte Felder: %2 von %3</numerusform>
            <numerusform>%1: %n Punkte, gefüllte Felder: %2 von %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cell(s)</source>
        <translation>
            <numerusform>%1 von %n Feld</numerusform>
            <numerusform>%1 von %n Feldern</numerusform>
        </translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>%1: cells filled: %2 of %3</source>
        <translation>%1: gefüllte Felder: %2 von %3</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to go!</source>
        <translation>
            <numerusform>Noch %n!</numerusform>
            <numerusform>Noch %n!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayerPanel</name>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (du)</translation>
    </message>
    <message>
        <source>%1&apos;s board</source>
        <translation>Brett von %1</translation>
    </message>
    <message>
        <source>Pick a digit to lock. %1 cancels.</source>
        <translation>Wähle eine Ziffer zum Sperren. %1 bricht ab.</translation>
    </message>
    <message>
        <source>Helping %1</source>
        <translation>Du hilfst %1</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Brett</translation>
    </message>
    <message>
        <source>Wrong digit. Next freeze: %1 or more.</source>
        <translation>Falsche Ziffer. Nächste Sperre: ab %1.</translation>
    </message>
</context>
<context>
    <name>sudoduel::Podium</name>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>Platz %1: %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeBoard</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeFlow</name>
    <message>
        <source>Open a puzzle</source>
        <translation>Rätsel öffnen</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The puzzle at line %1 of %2 cannot be played as it is. You can correct it here.</source>
        <translation>Das Rätsel in Zeile %1 von %2 ist so nicht spielbar. Du kannst es hier korrigieren.</translation>
    </message>
    <message>
        <source>Print to PDF</source>
        <translation>Als PDF drucken</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Gedruckt</translation>
    </message>
    <message>
        <source>Not printed</source>
        <translation>Nicht gedruckt</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Rätsel wird erstellt…</translation>
    </message>
    <message>
        <source>No such puzzle was found this time. Try again.</source>
        <translation>Diesmal wurde kein passendes Rätsel gefunden. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>Rätsel wird geprüft …</translation>
    </message>
    <message>
        <source>Leave this puzzle?</source>
        <translation>Rätsel verlassen?</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Your puzzle cannot be saved, and would be lost.</source>
        <translation>Dein Rätsel lässt sich nicht speichern und ginge verloren.</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeHomeScreen</name>
    <message>
        <source>Open games</source>
        <translation>Offene Spiele</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Neues Rätsel</translation>
    </message>
    <message>
        <source>Alone, with hints that guide</source>
        <translation>Allein, mit hilfreichen Tipps</translation>
    </message>
    <message>
        <source>Solved! There is a new one tomorrow</source>
        <translation>Gelöst! Morgen gibt es ein neues</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Für alle dasselbe</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfangen</translation>
    </message>
    <message>
        <source>Bring your own, or drop a file on this window</source>
        <translation>Eigenes Rätsel – oder zieh eine Datei hierher</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>%1 (daily)</source>
        <translation>%1 (täglich)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Every move is saved. Games that you leave will wait here.</source>
        <translation>Jeder Zug wird gespeichert. Spiele, die du verlässt, warten hier auf dich.</translation>
    </message>
    <message>
        <source>Today&apos;s Sudoku</source>
        <translation>Tages-Sudoku</translation>
    </message>
    <message>
        <source>Type a Sudoku</source>
        <translation>Sudoku eintippen</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeOptionsScreen</name>
    <message>
        <source>Delete this game</source>
        <translation>Dieses Spiel löschen</translation>
    </message>
    <message>
        <source>Delete it?</source>
        <translation>Wirklich löschen?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Fill in all marks</source>
        <translation>Alle Notizen eintragen</translation>
    </message>
    <message>
        <source>Set the bookmark here</source>
        <translation>Lesezeichen hier setzen</translation>
    </message>
    <message>
        <source>So that you can try a guess</source>
        <translation>Damit du etwas ausprobieren kannst</translation>
    </message>
    <message>
        <source>Return to the bookmark</source>
        <translation>Zurück zum Lesezeichen</translation>
    </message>
    <message>
        <source>Takes back everything since</source>
        <translation>Nimmt alles seitdem zurück</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Removes wrong entries, and what rested on them</source>
        <translation>Entfernt Fehler und was darauf beruht</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Undo brings everything back</source>
        <translation>„Rückgängig“ holt alles zurück</translation>
    </message>
    <message>
        <source>Print to PDF…</source>
        <translation>Als PDF drucken…</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>An entry cleans the marks that it sees</source>
        <translation>Einträge räumen betroffene Notizen auf</translation>
    </message>
    <message>
        <source>Start new puzzles with all marks</source>
        <translation>Neue Rätsel mit allen Notizen starten</translation>
    </message>
    <message>
        <source>Centre mark</source>
        <translation>Mittelnotiz</translation>
    </message>
    <message>
        <source>%1 + digit</source>
        <translation>%1 + Ziffer</translation>
    </message>
    <message>
        <source>Corner mark</source>
        <translation>Ecknotiz</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>Nächstes Werkzeug</translation>
    </message>
    <message>
        <source>Several cells</source>
        <translation>Mehrere Felder</translation>
    </message>
    <message>
        <source>Drag, or %1 + move</source>
        <translation>Ziehen oder %1 + Bewegen</translation>
    </message>
    <message>
        <source>Margin notes</source>
        <translation>Randnotizen</translation>
    </message>
    <message>
        <source>Click the margin, or %1</source>
        <translation>Rand anklicken oder %1</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Rückgängig, wiederholen</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Nächster Tipp</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Your entries and notes cannot be brought back.</source>
        <translation>Deine Einträge und Notizen lassen sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>To just before your first mistake, if you have one</source>
        <translation>Bis kurz vor deinen ersten Fehler, falls es einen gibt</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dieses Spiel</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Choose the digit first, then cells</source>
        <translation>Erst die Ziffer wählen, dann Felder</translation>
    </message>
    <message>
        <source>Light the cells with two marks</source>
        <translation>Felder mit zwei Notizen hervorheben</translation>
    </message>
    <message>
        <source>Double click, or %1</source>
        <translation>Doppelklick oder %1</translation>
    </message>
    <message>
        <source>Hints may rely on one solution</source>
        <translation>Tipps dürfen Eindeutigkeit nutzen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>In each cell that has none yet</source>
        <translation>In jedes Feld, das noch keine hat</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeScreen</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Checking: %1</source>
        <translation>Prüfung: %1</translation>
    </message>
    <message>
        <source>Not saved! %1</source>
        <translation>Nicht gespeichert! %1</translation>
    </message>
    <message>
        <source>%1 · Bookmark set</source>
        <translation>%1 · Lesezeichen gesetzt</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Optionen…</translation>
    </message>
</context>
<context>
    <name>sudoduel::PresetsPage</name>
    <message>
        <source>To jot</source>
        <translation>Zum Notieren</translation>
    </message>
    <message>
        <source>For abilities</source>
        <translation>Für Fähigkeiten</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Reset all keys and buttons</source>
        <translation>Alle Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>Hold with a key</source>
        <translation>Zusatztaste halten</translation>
    </message>
    <message>
        <source>In practice, the first makes centre marks and the second corner marks.</source>
        <translation>Im Training setzt die erste Mittelnotizen und die zweite Ecknotizen.</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menüs</translation>
    </message>
    <message>
        <source>The arrows, Tab, Enter and Esc always work in menus, whatever you bind. So do a controller&apos;s D-pad, A, B and Start.</source>
        <translation>Pfeiltasten, Tab, Enter und Esc funktionieren in Menüs immer, egal was du belegst. Ebenso Steuerkreuz, A, B und Start am Controller.</translation>
    </message>
    <message>
        <source>Replace your keys?</source>
        <translation>Deine Tasten ersetzen?</translation>
    </message>
    <message>
        <source>The ones that you chose yourself will be lost.</source>
        <translation>Deine selbst gewählten Tasten gehen verloren.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Move: %1 · Digits: %2 to %3</source>
        <translation>Bewegen: %1 · Ziffern: %2 bis %3</translation>
    </message>
    <message>
        <source>Controllers need SDL2, which this copy of the game does not have.</source>
        <translation>Controller brauchen SDL2, das in dieser Ausgabe des Spiels fehlt.</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>Ein Controller ist verbunden.</translation>
    </message>
    <message>
        <source>Plug one in at any time.</source>
        <translation>Du kannst jederzeit einen anschließen.</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>%1 ist belegt</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProfileScreen</name>
    <message>
        <source>Against friends</source>
        <translation>Gegen Freunde</translation>
    </message>
    <message>
        <source>Duel a friend, and your record will be kept here.</source>
        <translation>Spiele gegen Freunde, dann steht hier deine Bilanz.</translation>
    </message>
    <message>
        <source>Rivals beaten: %1 of %2</source>
        <translation>Besiegte Rivalen: %1 von %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProgressCard</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProgressChart</name>
    <message>
        <source>Cells filled over time</source>
        <translation>Gefüllte Felder im Zeitverlauf</translation>
    </message>
    <message>
        <source>Progress over time</source>
        <translation>Fortschritt im Zeitverlauf</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProgressFlow</name>
    <message>
        <source>The ladder</source>
        <translation>Die Leiter</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::PromptCard</name>
    <message>
        <source>Skip (%1)</source>
        <translation>Überspringen (%1)</translation>
    </message>
</context>
<context>
    <name>sudoduel::PuzzleChooser</name>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Stufe</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReplayFlow</name>
    <message>
        <source>Open a replay</source>
        <translation>Replay öffnen</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReplayList</name>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <extracomment>A date and time, in the notation of QDateTime::toString().</extracomment>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReplaysScreen</name>
    <message>
        <source>Every match that you play is saved, and will be listed here.</source>
        <translation>Jede Partie, die du spielst, wird gespeichert und erscheint hier.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Looking for replays…</source>
        <translation>Wiederholungen werden gesucht …</translation>
    </message>
</context>
<context>
    <name>sudoduel::ResultScreen</name>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Points %1 · Cells %2 of %3 · Mistakes %4</source>
        <translation>Punkte %1 · Felder %2 von %3 · Fehler %4</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Replay saved as %1</source>
        <translation>Replay gespeichert als %1</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Accept rematch</source>
        <translation>Revanche annehmen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Cells %1 · Mistakes %2</source>
        <translation>Felder %1 · Fehler %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) / 81 × %1 / %2 = %3</source>
        <extracomment>How a score is worked out: points, the time that they are measured against, and the player&apos;s own time.</extracomment>
        <translation>
            <numerusform>%n Punkt / 81 × %1 / %2 = %3</numerusform>
            <numerusform>%n Punkte / 81 × %1 / %2 = %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Points: %1, so the score is 0</source>
        <translation>Punkte: %1, also ist der Score 0</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Share %1 % · Cells %2 · Mistakes %3</source>
        <translation>Anteil %1 % · Felder %2 · Fehler %3</translation>
    </message>
    <message>
        <source>Left after %1</source>
        <translation>Nach %1 gegangen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Cells %1 of %2 · Mistakes %3</source>
        <translation>Felder %1 von %2 · Fehler %3</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReviewScreen</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>Momente</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Moment</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Practise this position</source>
        <translation>Diese Stellung üben</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (du)</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>No long pause, no mistake and no ability.</source>
        <translation>Keine lange Pause, kein Fehler und keine Fähigkeit.</translation>
    </message>
    <message>
        <source>No rematch after this</source>
        <translation>Danach keine Revanche</translation>
    </message>
</context>
<context>
    <name>sudoduel::RoomFlow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ist gegangen.</translation>
    </message>
    <message>
        <source>Your opponent is no longer here.</source>
        <translation>Dein Gegner ist nicht mehr da.</translation>
    </message>
    <message>
        <source>Waiting for your opponent to accept…</source>
        <translation>Warte auf die Zusage deines Gegners…</translation>
    </message>
    <message>
        <source>A rematch is not rated.</source>
        <translation>Eine Revanche wird nicht gewertet.</translation>
    </message>
    <message>
        <source>%1 (team): %2</source>
        <translation>%1 (Team): %2</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>%1-Bot</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Not everyone is still here.</source>
        <translation>Es sind nicht mehr alle da.</translation>
    </message>
    <message>
        <source>Waiting for the others to accept…</source>
        <translation>Warte auf die Zusage der anderen…</translation>
    </message>
    <message>
        <source>Press R to play again.</source>
        <translation>Drücke R, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>%1 is ready to play again.</source>
        <translation>%1 ist bereit für noch eine Partie.</translation>
    </message>
</context>
<context>
    <name>sudoduel::RoomScreen</name>
    <message>
        <source>Connecting…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>Remove guest</source>
        <translation>Gast entfernen</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>Ich bin bereit</translation>
    </message>
    <message>
        <source>Press Enter</source>
        <translation>Drücke Enter</translation>
    </message>
    <message>
        <source>Choose abilities</source>
        <translation>Fähigkeiten wählen</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Schreib etwas</translation>
    </message>
    <message>
        <source>Waiting for a player to join…</source>
        <translation>Warte auf Mitspieler…</translation>
    </message>
    <message>
        <source>%1 (bot)</source>
        <translation>%1 (Bot)</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (du)</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>Noch nicht bereit</translation>
    </message>
    <message>
        <source>Waiting for the other player</source>
        <translation>Warte auf den anderen Spieler</translation>
    </message>
    <message>
        <source>Click or press Space to take it back</source>
        <translation>Klick oder Leertaste nimmt es zurück</translation>
    </message>
    <message>
        <source>Switch side</source>
        <translation>Teamwechsel</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Ausgleich</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Bot dazu</translation>
    </message>
    <message>
        <source>Makes the teams as even as their ratings allow</source>
        <translation>Gleicht die Teams nach Wertung so gut wie möglich aus</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <translation>Noch ein Platz frei</translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation>Warte auf die anderen</translation>
    </message>
    <message>
        <source>Someone must switch side</source>
        <translation>Jemand muss wechseln</translation>
    </message>
    <message>
        <source>Remove whom?</source>
        <translation>Wen entfernen?</translation>
    </message>
    <message>
        <source>Befriend or mute</source>
        <translation>Befreunden oder stummschalten</translation>
    </message>
    <message>
        <source>Room for up to %1</source>
        <translation>Platz für bis zu %1</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ist beigetreten.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist bereit.</translation>
    </message>
</context>
<context>
    <name>sudoduel::RoomTerms</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>Wähle ein Rätsel</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off: a plain race</source>
        <translation>Aus: nur Wettlauf</translation>
    </message>
    <message>
        <source>Watchers</source>
        <translation>Zuschauer</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Nicht erlaubt</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Knobeln</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Use a puzzle from a file</source>
        <translation>Ein Rätsel aus einer Datei verwenden</translation>
    </message>
    <message>
        <source>Three gestures</source>
        <translation>Drei Gesten</translation>
    </message>
    <message>
        <source>Five gestures</source>
        <translation>Fünf Gesten</translation>
    </message>
    <message numerus="yes">
        <source>File, %n clue(s)</source>
        <translation>
            <numerusform>Datei (%n)</numerusform>
            <numerusform>Datei (%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Even match</source>
        <extracomment>Kinds of match. In an even one the slower player gets more clues; in a level one both get the same.</extracomment>
        <translation>Ausgeglichen</translation>
    </message>
    <message>
        <source>By pace</source>
        <translation>Nach Tempo</translation>
    </message>
    <message>
        <source>Duel puzzle</source>
        <translation>Duellrätsel</translation>
    </message>
    <message>
        <source>Same puzzle</source>
        <translation>Gleiches Rätsel</translation>
    </message>
</context>
<context>
    <name>sudoduel::RowButton</name>
    <message>
        <source>Friend</source>
        <translation>Freund</translation>
    </message>
</context>
<context>
    <name>sudoduel::SameScreenSetupScreen</name>
    <message>
        <source>The second player&apos;s name</source>
        <translation>Name von Spieler 2</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Each gets a disguise of the same puzzle, so copying is useless. One controller is the second player&apos;s; with two, each has one. Settings changes the keys.</source>
        <translation>Beide bekommen dasselbe Rätsel, anders getarnt: Abschreiben bringt nichts. Ein einzelner Controller gehört Spieler 2; bei zweien hat jeder einen. Die Tasten änderst du in den Einstellungen.</translation>
    </message>
    <message>
        <source>Same screen</source>
        <translation>Ein Bildschirm</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>keine Taste</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source> to </source>
        <translation> bis </translation>
    </message>
    <message>
        <source>Jot, clear</source>
        <translation>Notieren, löschen</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
</context>
<context>
    <name>sudoduel::Screen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>sudoduel::SelfScreen</name>
    <message>
        <source>People you remember</source>
        <translation>Gemerkte Personen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>Anderer Name</translation>
    </message>
    <message>
        <source>Another badge</source>
        <translation>Anderes Abzeichen</translation>
    </message>
    <message>
        <source>Name and badge</source>
        <translation>Name und Abzeichen</translation>
    </message>
    <message>
        <source>Friend, muted</source>
        <translation>Freund, stumm</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Freund</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>The dots beside someone on the Play screen make them a friend.</source>
        <translation>Mit den Punkten neben jemandem unter Spielen wird er zum Freund.</translation>
    </message>
</context>
<context>
    <name>sudoduel::SettingsScreen</name>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Digit keys</source>
        <translation>Zifferntasten</translation>
    </message>
    <message>
        <source>Game keys</source>
        <translation>Spieltasten</translation>
    </message>
    <message>
        <source>Practice keys</source>
        <translation>Trainingstasten</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Tool keys</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>sudoduel::SmallPanel</name>
    <message>
        <source>Bot for %1</source>
        <translation>Bot für %1</translation>
    </message>
    <message>
        <source>%1&apos;s board</source>
        <translation>Brett von %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::SplitScreen</name>
    <message>
        <source>Your shield blocked it.</source>
        <translation>Dein Schild hat es abgewehrt.</translation>
    </message>
</context>
<context>
    <name>sudoduel::StatisticsScreen</name>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Without hints</source>
        <translation>Ohne Tipps</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Medianzeit</translation>
    </message>
    <message>
        <source>Best without hints</source>
        <translation>Bestzeit ohne Tipps</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Daily puzzles solved: %1</source>
        <translation>Gelöste Tagesrätsel: %1</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Stufe</translation>
    </message>
</context>
<context>
    <name>sudoduel::SudokuToolbox</name>
    <message>
        <source>Pairs</source>
        <extracomment>A small button that lights the cells with two marks.</extracomment>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Ziffer</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Tint</source>
        <extracomment>A small button: the tool that colours single marks.</extracomment>
        <translation>Tönen</translation>
    </message>
    <message>
        <source>Link</source>
        <extracomment>A small button: the tool that draws lines between marks.</extracomment>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A small button: the tool that highlights a digit.</extracomment>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>sudoduel::SudokuWorkspace</name>
    <message>
        <source>Click a mark, or press its digit. Each time it gets the next colour.</source>
        <translation>Klicke eine Notiz an oder drücke ihre Ziffer. Jedes Mal wechselt die Farbe.</translation>
    </message>
    <message>
        <source>Now pick the mark at the other end.</source>
        <translation>Wähle jetzt die Notiz am anderen Ende.</translation>
    </message>
    <message>
        <source>Pick two marks for a strong link, and again for a weak one.</source>
        <translation>Wähle zwei Notizen für eine starke Verbindung, noch einmal für eine schwache.</translation>
    </message>
    <message>
        <source>Choose a digit, then click cells or press %1.</source>
        <translation>Wähle eine Ziffer, dann klicke Felder an oder drücke %1.</translation>
    </message>
    <message>
        <source>%1 chosen</source>
        <translation>%1 gewählt</translation>
    </message>
    <message>
        <source>No digit chosen</source>
        <translation>Keine Ziffer gewählt</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) selected</source>
        <translation>
            <numerusform>%n Feld ausgewählt</numerusform>
            <numerusform>%n Felder ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Cells with two marks are lit</source>
        <translation>Felder mit zwei Notizen sind hervorgehoben</translation>
    </message>
    <message>
        <source>Cells with two marks are not lit</source>
        <translation>Felder mit zwei Notizen sind nicht hervorgehoben</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Ziffer zuerst</translation>
    </message>
    <message>
        <source>Cell first</source>
        <translation>Feld zuerst</translation>
    </message>
    <message>
        <source>Note the digits that a cell could still hold. Hints read these marks.</source>
        <translation>Notiere die Ziffern, die in einem Feld noch möglich sind. Tipps lesen diese Notizen.</translation>
    </message>
    <message>
        <source>Make small notes of your own in a cell&apos;s corners. Hints ignore them.</source>
        <translation>Mache dir eigene kleine Notizen in den Ecken eines Felds. Tipps beachten sie nicht.</translation>
    </message>
    <message>
        <source>Select cells, then choose a colour on the keypad.</source>
        <translation>Wähle Felder aus und dann eine Farbe auf dem Ziffernblock.</translation>
    </message>
    <message>
        <source>Press a digit to light it everywhere, and again to put it out.</source>
        <translation>Drück eine Ziffer, um sie hervorzuheben. Noch einmal hebt das auf.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TablePane</name>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (du)</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>Noch %n Feld</numerusform>
            <numerusform>Noch %n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>%1 throws</source>
        <translation>%1 knobelt</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>Wer fängt an?</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Waiting for %1 to throw.</source>
        <translation>Warte, bis %1 gewählt hat.</translation>
    </message>
    <message>
        <source>Both threw %1. Throw again.</source>
        <translation>Beide haben %1. Knobelt noch mal.</translation>
    </message>
    <message>
        <source>Use a key, and let the other look away.</source>
        <translation>Wähle per Taste, während dein Gegner wegschaut.</translation>
    </message>
    <message>
        <source>The winner of the throw moves first.</source>
        <translation>Wer beim Knobeln gewinnt, fängt an.</translation>
    </message>
    <message>
        <source>%1 beats %2, so %3 starts.</source>
        <translation>%1 schlägt %2, also fängt %3 an.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Points %1 · Time %2</source>
        <translation>Punkte %1 · Zeit %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Ist gegangen</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Zustimmen</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>You have offered to have the rest solved. A move takes that back.</source>
        <translation>Du hast angeboten, den Rest lösen zu lassen. Ein Zug nimmt das zurück.</translation>
    </message>
    <message>
        <source>%1 offers to have the rest solved, which ends the game. Agree, or wait for their move.</source>
        <translation>%1 schlägt vor, den Rest lösen zu lassen. Das beendet das Spiel. Stimme zu oder warte den Zug ab.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TeamsPane</name>
    <message>
        <source>Gifts</source>
        <extracomment>Very short, on a teammate&apos;s small board: helpful abilities go to them.</extracomment>
        <translation>Gaben</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>Very short, on an opponent&apos;s small board: hostile abilities hit them.</extracomment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Helping</source>
        <extracomment>Very short, on a teammate&apos;s small board: you are working on their grid.</extracomment>
        <translation>Du hilfst</translation>
    </message>
    <message>
        <source>%1 · Points %2 · Cells left %3</source>
        <extracomment>%1 is &quot;Teammates&quot;, &quot;Opponents&quot; or a team&apos;s name; %2 and %3 are numbers.</extracomment>
        <translation>%1 · Punkte %2 · Freie Felder %3</translation>
    </message>
    <message>
        <source>Teammates</source>
        <translation>Mitspieler</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
</context>
<context>
    <name>sudoduel::TournamentBoard</name>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Turnierbaum</translation>
    </message>
</context>
<context>
    <name>sudoduel::TournamentScreen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>Add bots</source>
        <translation>Bots dazu</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Aussetzen</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Korrigieren…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>End…</source>
        <translation>Beenden…</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Neues Turnier</translation>
    </message>
    <message>
        <source>Big screen</source>
        <translation>Leinwand</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>instead of playing</source>
        <translation>statt zu spielen</translation>
    </message>
    <message>
        <source>to make %1 in all</source>
        <translation>auf %1 auffüllen</translation>
    </message>
    <message>
        <source>Share the game</source>
        <translation>Spiel teilen</translation>
    </message>
    <message>
        <source>To get the game, type this into a browser: %1</source>
        <translation>Das Spiel gibt es im Browser unter %1</translation>
    </message>
    <message>
        <source>Lets people here download it from you, with no internet</source>
        <translation>Alle hier können es von dir laden, ohne Internet</translation>
    </message>
</context>
<context>
    <name>sudoduel::TournamentSetupScreen</name>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Start a tournament</source>
        <translation>Turnier starten</translation>
    </message>
    <message>
        <source>Choose a kind, and everyone nearby is invited. Bots can fill up.</source>
        <translation>Wähle eine Art, und alle in der Nähe sind eingeladen. Bots können auffüllen.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TriggerPrompt</name>
    <message>
        <source>Press the new key. Esc cancels.</source>
        <translation>Drücke die neue Taste. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Press the new key, alone or with %1. Esc cancels.</source>
        <translation>Drücke die neue Taste, allein oder mit %1. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Press the new button on your controller. Start or Esc cancels.</source>
        <translation>Drücke die neue Taste am Controller. Start oder Esc bricht ab.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Leave it empty</source>
        <translation>Leer lassen</translation>
    </message>
    <message>
        <source>The left stick always moves.</source>
        <translation>Der linke Stick bewegt immer.</translation>
    </message>
    <message>
        <source>This place is for a controller&apos;s button.</source>
        <translation>Dieser Platz ist für eine Controller-Taste.</translation>
    </message>
    <message>
        <source>Tab moves the focus in practice, so only an action of a match can have it.</source>
        <translation>Tab bewegt beim Üben den Fokus und kann daher nur eine Aktion der Partie auslösen.</translation>
    </message>
    <message>
        <source>That key cannot be used. Try another.</source>
        <translation>Diese Taste geht nicht. Nimm eine andere.</translation>
    </message>
    <message>
        <source>That key only changes what other keys do. Try another.</source>
        <translation>Diese Taste ändert nur, was andere Tasten tun. Nimm eine andere.</translation>
    </message>
    <message>
        <source>Of a mouse&apos;s buttons, only the two on its side can be used, in place of a key.</source>
        <translation>Von den Maustasten lassen sich nur die beiden seitlichen anstelle einer Taste verwenden.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TutorialEnd</name>
    <message>
        <source>You are ready!</source>
        <translation>Du bist bereit!</translation>
    </message>
    <message>
        <source>On a full puzzle you would need about %1 a cell. The game keeps learning your pace, and fits each puzzle to it.</source>
        <translation>Bei einem ganzen Rätsel bräuchtest du etwa %1 pro Feld. Das Spiel lernt dein Tempo weiter und passt jedes Rätsel daran an.</translation>
    </message>
    <message>
        <source>Meet your rivals</source>
        <translation>Zu deinen Rivalen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Never guess: a wrong digit freezes you. From now on you bring three abilities, and Abilities in the menu explains them all.</source>
        <translation>Rate nie: Eine falsche Ziffer friert dich ein. Ab jetzt hast du drei Fähigkeiten, und „Fähigkeiten“ im Menü erklärt sie alle.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TutorialFlow</name>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Skip the tutorial?</source>
        <translation>Überspringen?</translation>
    </message>
    <message>
        <source>You can play it later, from How to play.</source>
        <translation>Du findest die Einführung später in der Anleitung.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
</context>
<context>
    <name>sudoduel::TutorialOffer</name>
    <message>
        <source>New here? Start with this</source>
        <translation>Neu hier? Fang damit an</translation>
    </message>
    <message>
        <source>Learn by playing a one-minute duel</source>
        <translation>Lerne in einem Duell von einer Minute</translation>
    </message>
</context>
<context>
    <name>sudoduel::TypeInScreen</name>
    <message>
        <source>Play it</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Type the clues row by row. %1 leaves a cell blank, and %2 starts the puzzle.</source>
        <translation>Tippe die Vorgaben Zeile für Zeile ein. %1 lässt ein Feld leer, %2 startet das Rätsel.</translation>
    </message>
    <message>
        <source>Type a puzzle in</source>
        <translation>Rätsel eintippen</translation>
    </message>
    <message>
        <source>Check the clues</source>
        <translation>Vorgaben prüfen</translation>
    </message>
    <message>
        <source>Clues so far: %1. With fewer than %2, there is more than one solution.</source>
        <translation>Vorgaben bisher: %1. Mit weniger als %2 gibt es mehr als eine Lösung.</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution. Grade: %1.</source>
        <translation>Dieses Rätsel hat genau eine Lösung. Stufe: %1.</translation>
    </message>
</context>
<context>
    <name>sudoduel::WatchScreen</name>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>The match has begun. You will see it in %1.</source>
        <translation>Die Partie hat begonnen. Du siehst sie in %1.</translation>
    </message>
    <message>
        <source>You are watching, %1 behind the players.</source>
        <translation>Du schaust zu, um %1 verzögert.</translation>
    </message>
    <message>
        <source>Stay to see a rematch.</source>
        <translation>Bleib, um eine Revanche zu sehen.</translation>
    </message>
</context>
</TS>
