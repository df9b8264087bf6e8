<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>AdviceWording</name>
    <message numerus="yes">
        <source>Check the row, column and box before you place. %n slip(s) kept you frozen for %1.</source>
        <translation>
            <numerusform>Check the row, column and box before you place. %n slip kept you frozen for %1.</numerusform>
            <numerusform>Check the row, column and box before you place. %n slips kept you frozen for %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BinaryExplanation</name>
    <message numerus="yes">
        <source>%n rule(s) together</source>
        <translation>
            <numerusform>%n rule together</numerusform>
            <numerusform>%n rules together</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There must be %n cell(s) of water in %1.</source>
        <translation>
            <numerusform>There must be %n cell of water in %1.</numerusform>
            <numerusform>There must be %n cells of water in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There can be only %n cell(s) of water in %1.</source>
        <translation>
            <numerusform>There can be only %n cell of water in %1.</numerusform>
            <numerusform>There can be only %n cells of water in %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CellSpeech</name>
    <message numerus="yes">
        <source>empty, jotting(s) %1</source>
        <extracomment>Spoken. %1 lists %n digits.</extracomment>
        <translation>
            <numerusform>empty, jotting %1</numerusform>
            <numerusform>empty, jottings %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheckMessage</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wrong entries</source>
        <translation>
            <numerusform>%n wrong entry</numerusform>
            <numerusform>%n wrong entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchSpeech</name>
    <message numerus="yes">
        <source>Plus %n point(s), %1 in all.</source>
        <translation>
            <numerusform>Plus %n point, %1 in all.</numerusform>
            <numerusform>Plus %n points, %1 in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrong. You are frozen for %n second(s).</source>
        <translation>
            <numerusform>Wrong. You are frozen for %n second.</numerusform>
            <numerusform>Wrong. You are frozen for %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is hidden for %n second(s).</source>
        <translation>
            <numerusform>Row %1 is hidden for %n second.</numerusform>
            <numerusform>Row %1 is hidden for %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Column %1 is hidden for %n second(s).</source>
        <translation>
            <numerusform>Column %1 is hidden for %n second.</numerusform>
            <numerusform>Column %1 is hidden for %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your board is hidden for %n second(s).</source>
        <translation>
            <numerusform>Your board is hidden for %n second.</numerusform>
            <numerusform>Your board is hidden for %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The digit %1 is locked for %n second(s).</source>
        <translation>
            <numerusform>The digit %1 is locked for %n second.</numerusform>
            <numerusform>The digit %1 is locked for %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>%n second left.</numerusform>
            <numerusform>%n seconds left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your jottings are gone, and some digits are hidden for %n second(s).</source>
        <translation>
            <numerusform>Your jottings are gone, and some digits are hidden for %n second.</numerusform>
            <numerusform>Your jottings are gone, and some digits are hidden for %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They can copy from your board for %n second(s).</source>
        <translation>
            <numerusform>They can copy from your board for %n second.</numerusform>
            <numerusform>They can copy from your board for %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your board has turned, and is blurred for %n second(s).</source>
        <translation>
            <numerusform>Your board has turned, and is blurred for %n second.</numerusform>
            <numerusform>Your board has turned, and is blurred for %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ModeWording</name>
    <message numerus="yes">
        <source>A digit earns %n point(s) if the grid can still be completed, and costs %1 if not. A hint costs %2. The less time you take, the more your points are worth.</source>
        <translation>
            <numerusform>A digit earns %n point if the grid can still be completed, and costs %1 if not. A hint costs %2. The less time you take, the more your points are worth.</numerusform>
            <numerusform>A digit earns %n points if the grid can still be completed, and costs %1 if not. A hint costs %2. The less time you take, the more your points are worth.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A digit earns %n point(s) if the grid can still be completed. Any other digit, a pass or running out of time costs %1. The less time you take, the more your points are worth; below 1 they are worth nothing.</source>
        <translation>
            <numerusform>A digit earns %n point if the grid can still be completed. Any other digit, a pass or running out of time costs %1. The less time you take, the more your points are worth; below 1 they are worth nothing.</numerusform>
            <numerusform>A digit earns %n points if the grid can still be completed. Any other digit, a pass or running out of time costs %1. The less time you take, the more your points are worth; below 1 they are worth nothing.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MomentWording</name>
    <message numerus="yes">
        <source>Gained %n point(s)</source>
        <translation>
            <numerusform>Gained %n point</numerusform>
            <numerusform>Gained %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gained %n cell(s)</source>
        <translation>
            <numerusform>Gained %n cell</numerusform>
            <numerusform>Gained %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shaded cell(s) could be filled; two dots mark the easiest.</source>
        <translation>
            <numerusform>%n shaded cell could be filled; two dots mark the easiest.</numerusform>
            <numerusform>%n shaded cells could be filled; two dots mark the easiest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It added %n point(s).</source>
        <translation>
            <numerusform>It added %n point.</numerusform>
            <numerusform>It added %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It filled %n cell(s).</source>
        <translation>
            <numerusform>It filled %n cell.</numerusform>
            <numerusform>It filled %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It wiped %n jotting(s).</source>
        <translation>
            <numerusform>It wiped %n jotting.</numerusform>
            <numerusform>It wiped %n jottings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It refused %n move(s).</source>
        <translation>
            <numerusform>It refused %n move.</numerusform>
            <numerusform>It refused %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the next %1, %2 filled %n cell(s).</source>
        <translation>
            <numerusform>In the next %1, %2 filled %n cell.</numerusform>
            <numerusform>In the next %1, %2 filled %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayRows</name>
    <message numerus="yes">
        <source>%n new message(s)</source>
        <translation>
            <numerusform>%n new message</numerusform>
            <numerusform>%n new messages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free seat(s)</source>
        <translation>
            <numerusform>%n free seat</numerusform>
            <numerusform>%n free seats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message numerus="yes">
        <source>This row has %n tank label(s) after its total, but the grid is %1 wide.</source>
        <translation>
            <numerusform>This row has %n tank label after its total, but the grid is %1 wide.</numerusform>
            <numerusform>This row has %n tank labels after its total, but the grid is %1 wide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This line has %n column total(s), but the grid is %1 wide.</source>
        <translation>
            <numerusform>This line has %n column total, but the grid is %1 wide.</numerusform>
            <numerusform>This line has %n column totals, but the grid is %1 wide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This grid has %n row(s), but must be square, and is %1 wide.</source>
        <translation>
            <numerusform>This grid has %n row, but must be square, and is %1 wide.</numerusform>
            <numerusform>This grid has %n rows, but must be square, and is %1 wide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), but the grid is %1 wide.</source>
        <translation>
            <numerusform>This row has %n cell, but the grid is %1 wide.</numerusform>
            <numerusform>This row has %n cells, but the grid is %1 wide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This id has %n cell(s), not %1.</source>
        <translation>
            <numerusform>This id has %n cell, not %1.</numerusform>
            <numerusform>This id has %n cells, not %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceWording</name>
    <message numerus="yes">
        <source>You have %n cell(s) to go.</source>
        <translation>
            <numerusform>You have %n cell to go.</numerusform>
            <numerusform>You have %n cells to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) to go.</source>
        <translation>
            <numerusform>%1 has %n cell to go.</numerusform>
            <numerusform>%1 has %n cells to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lead changed %n time(s).</source>
        <translation>
            <numerusform>The lead changed %n time.</numerusform>
            <numerusform>The lead changed %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message numerus="yes">
        <source>%n value(s) in settings.ini cannot be used, so the default applies: %1.</source>
        <translation>
            <numerusform>%n value in settings.ini cannot be used, so the default applies: %1.</numerusform>
            <numerusform>%n values in settings.ini cannot be used, so the defaults apply: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) in settings.ini not known, and left alone: %1.</source>
        <translation>
            <numerusform>%n setting in settings.ini is not known, and is left alone: %1.</numerusform>
            <numerusform>%n settings in settings.ini are not known, and are left alone: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SheetSpeech</name>
    <message numerus="yes">
        <source>candidate(s) %1</source>
        <translation>
            <numerusform>candidate %1</numerusform>
            <numerusform>candidates %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>centre mark(s) %1</source>
        <translation>
            <numerusform>centre mark %1</numerusform>
            <numerusform>centre marks %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>corner mark(s) %1</source>
        <translation>
            <numerusform>corner mark %1</numerusform>
            <numerusform>corner marks %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::AbilitiesScreen</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::AbilityCard</name>
    <message numerus="yes">
        <source>%n pts</source>
        <translation>
            <numerusform>%n pt</numerusform>
            <numerusform>%n pts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::CollectionScreen</name>
    <message numerus="yes">
        <source>%n clue(s)</source>
        <translation>
            <numerusform>%n clue</numerusform>
            <numerusform>%n clues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n puzzle(s)</source>
        <translation>
            <numerusform>%1 · %n puzzle</numerusform>
            <numerusform>%1 · %n puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::ConnectScreen</name>
    <message numerus="yes">
        <source>Lobby · %n player(s)</source>
        <translation>
            <numerusform>Lobby · %n player</numerusform>
            <numerusform>Lobby · %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::Devices</name>
    <message numerus="yes">
        <source>%n controller(s) connected.</source>
        <translation>
            <numerusform>%n controller connected.</numerusform>
            <numerusform>%n controllers connected.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::HelpPanel</name>
    <message numerus="yes">
        <source>With %n hint(s).</source>
        <translation>
            <numerusform>With %n hint.</numerusform>
            <numerusform>With %n hints.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::Keypad</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>On a small key, under its digit: how many of that digit are still to be placed. Very short.</extracomment>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::MatchFeed</name>
    <message numerus="yes">
        <source>Wrong: rival +%n cell(s)</source>
        <extracomment>In a narrow column. A mistake has filled so many cells of the other side.</extracomment>
        <translation>
            <numerusform>Wrong: rival +%n cell</numerusform>
            <numerusform>Wrong: rival +%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They erred: +%n cell(s)</source>
        <translation>
            <numerusform>They erred: +%n cell</numerusform>
            <numerusform>They erred: +%n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayerHeader</name>
    <message numerus="yes">
        <source>%1: %n point(s), cells filled: %2 of %3</source>
        <extracomment>Spoken. %1 is a player, who has filled %2 cells of %3.</extracomment>
        <translation>
            <numerusform>%1: %n point, cells filled: %2 of %3</numerusform>
            <numerusform>%1: %n points, cells filled: %2 of %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cell(s)</source>
        <translation>
            <numerusform>%1 of %n cell</numerusform>
            <numerusform>%1 of %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to go!</source>
        <translation>
            <numerusform>%n to go!</numerusform>
            <numerusform>%n to go!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::ResultScreen</name>
    <message numerus="yes">
        <source>%n point(s) / 81 × %1 / %2 = %3</source>
        <extracomment>How a score is worked out: points, the time that they are measured against, and the player&apos;s own time.</extracomment>
        <translation>
            <numerusform>%n point / 81 × %1 / %2 = %3</numerusform>
            <numerusform>%n points / 81 × %1 / %2 = %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::RoomTerms</name>
    <message numerus="yes">
        <source>File, %n clue(s)</source>
        <translation>
            <numerusform>File, %n clue</numerusform>
            <numerusform>File, %n clues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::SudokuWorkspace</name>
    <message numerus="yes">
        <source>%n cell(s) selected</source>
        <translation>
            <numerusform>%n cell selected</numerusform>
            <numerusform>%n cells selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::TablePane</name>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>%n cell to go</numerusform>
            <numerusform>%n cells to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
</context>
</TS>
