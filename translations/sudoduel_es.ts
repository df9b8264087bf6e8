<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>AccessibleCell</name>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>Spoken. %1 is what a cell holds; it comes first, so that a player can move on without waiting.</extracomment>
        <translation>%1, fila %2, columna %3</translation>
    </message>
</context>
<context>
    <name>AdviceWording</name>
    <message>
        <source>Next time: %1</source>
        <extracomment>%1 is a player, and %2 advice for them.</extracomment>
        <translation>Para la próxima: %1</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <translation>Para %1: %2</translation>
    </message>
    <message>
        <source>Nothing held you up for long. To gain speed, follow one digit through all nine boxes.</source>
        <translation>Nada te frenó mucho. Para ganar velocidad, sigue un número por las nueve cajas.</translation>
    </message>
    <message numerus="yes">
        <source>Check the row, column and box before you place. %n slip(s) kept you frozen for %1.</source>
        <translation>
            <numerusform>Mira la fila, la columna y la caja antes de poner. %n desliz te congeló %1.</numerusform>
            <numerusform>Mira la fila, la columna y la caja antes de poner. %n deslices te congelaron %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 when its card lights up. It was ready for %2, and waiting for you.</source>
        <translation>Prueba %1 cuando se ilumine su carta. Estuvo lista durante %2, esperándote.</translation>
    </message>
    <message>
        <source>Use %1 as soon as its card lights up. It lay ready for %2 in all.</source>
        <translation>Usa %1 en cuanto se ilumine su carta. Estuvo lista %2 en total.</translation>
    </message>
    <message>
        <source>When you are stuck, ask where a digit fits in a box. At %1 you searched for %2, and the %3 could only go in row %4, column %5.</source>
        <extracomment>%1 is a time in the match and %2 a length of time.</extracomment>
        <translation>Si te atascas, busca dónde cabe un número en una caja. En el %1 buscaste durante %2, y el %3 solo podía ir en la fila %4, columna %5.</translation>
    </message>
</context>
<context>
    <name>ArgumentWording</name>
    <message>
        <source>Every way to go on from %2 in %1 ends in a contradiction, but there are too many to tell.</source>
        <translation>Todo camino desde el %2 en %1 acaba en contradicción, pero son demasiados para contarlos.</translation>
    </message>
    <message>
        <source>No named pattern helps here, so try a candidate and see it fail.</source>
        <translation>Aquí no ayuda ningún patrón con nombre, así que prueba un candidato y mira cómo falla.</translation>
    </message>
    <message>
        <source>A diamond is supposed. The discs are then true, and the rings false.</source>
        <translation>Un rombo es una suposición. Los discos son entonces verdaderos, y los anillos falsos.</translation>
    </message>
    <message>
        <source>Suppose %1 were %2.</source>
        <translation>Supón que %1 fuera %2.</translation>
    </message>
    <message>
        <source>Now try the case that %1 is %2.</source>
        <translation>Prueba ahora el caso en que %1 es %2.</translation>
    </message>
    <message>
        <source>That leaves only %1 there.</source>
        <translation>Ahí solo queda el %1.</translation>
    </message>
    <message>
        <source>The only place left for %2 in %3 is then %1.</source>
        <translation>Entonces, el único sitio que queda para el %2 en %3 es %1.</translation>
    </message>
    <message>
        <source>Then %1 is not %2, because it sees %3.</source>
        <translation>Entonces %1 no es %2, porque ve %3.</translation>
    </message>
    <message>
        <source>But now %1 has no place for %2.</source>
        <translation>Pero ahora %1 no tiene sitio para el %2.</translation>
    </message>
    <message>
        <source>But now %1 and %2 are both %3, in %4.</source>
        <translation>Pero ahora tanto %1 como %2 son %3, en %4.</translation>
    </message>
    <message>
        <source>That shows that %1 cannot be %2.</source>
        <translation>Eso demuestra que %1 no puede ser %2.</translation>
    </message>
</context>
<context>
    <name>BinaryExplanation</name>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>air</source>
        <translation>aire</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>la fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>Try %1 here, and then %2. One of them goes wrong in %3.</source>
        <translation>Prueba aquí con %1 y luego con %2. Una de las dos opciones falla en %3.</translation>
    </message>
    <message>
        <source>So %1 is %2.</source>
        <translation>Así que %1 es %2.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 es %2</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) together</source>
        <translation>
            <numerusform>%n regla</numerusform>
            <numerusform>%n reglas juntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Half of each</source>
        <translation>Mitad y mitad</translation>
    </message>
    <message>
        <source>Never three alike</source>
        <translation>Nunca tres iguales</translation>
    </message>
    <message>
        <source>No two lines alike</source>
        <translation>Sin líneas repetidas</translation>
    </message>
    <message>
        <source>The water that is missing</source>
        <translation>El agua que falta</translation>
    </message>
    <message>
        <source>The total is reached</source>
        <translation>Total alcanzado</translation>
    </message>
    <message>
        <source>Water finds its level</source>
        <translation>El agua se nivela</translation>
    </message>
    <message>
        <source>Air stays on top</source>
        <translation>El aire queda arriba</translation>
    </message>
    <message>
        <source>the tank of %1</source>
        <translation>el tanque de %1</translation>
    </message>
    <message>
        <source>Half of %1 must be %2.</source>
        <translation>La mitad de %1 debe ser %2.</translation>
    </message>
    <message>
        <source>The three cells from %1 to %2 cannot all be %3.</source>
        <translation>Las tres casillas de %1 a %2 no pueden ser todas %3.</translation>
    </message>
    <message>
        <source>There must be a difference between %1 and %2.</source>
        <translation>Debe haber alguna diferencia entre %1 y %2.</translation>
    </message>
    <message numerus="yes">
        <source>There must be %n cell(s) of water in %1.</source>
        <translation>
            <numerusform>Debe haber %n casilla de agua en %1.</numerusform>
            <numerusform>Debe haber %n casillas de agua en %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There can be only %n cell(s) of water in %1.</source>
        <translation>
            <numerusform>Solo puede haber %n casilla de agua en %1.</numerusform>
            <numerusform>Solo puede haber %n casillas de agua en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Water at %1 fills its tank up to that level.</source>
        <translation>El agua en %1 llena su tanque hasta ese nivel.</translation>
    </message>
    <message>
        <source>Air at %1 leaves its tank dry from that level up.</source>
        <translation>El aire en %1 deja seco su tanque de ese nivel hacia arriba.</translation>
    </message>
    <message>
        <source>Suppose %1 were %2.</source>
        <translation>Supón que %1 fuera %2.</translation>
    </message>
    <message>
        <source>Now try the case that %1 is %2.</source>
        <translation>Prueba ahora el caso en que %1 es %2.</translation>
    </message>
    <message>
        <source>That can no longer hold.</source>
        <translation>Eso ya no se puede cumplir.</translation>
    </message>
    <message>
        <source>That puts %2 in %1.</source>
        <translation>Eso obliga a poner %2 en %1.</translation>
    </message>
    <message>
        <source>No short argument was found here. Only trying a great many cases shows what this cell holds.</source>
        <translation>Aquí no se ha encontrado un razonamiento corto. Solo probando muchísimos casos se ve qué va en esta casilla.</translation>
    </message>
</context>
<context>
    <name>BinaryRules</name>
    <message>
        <source>Half of every row and column is 0, and half is 1.</source>
        <translation>La mitad de cada fila y columna es 0, y la otra mitad, 1.</translation>
    </message>
    <message>
        <source>Three in a row are never alike.</source>
        <translation>Nunca hay tres iguales seguidos.</translation>
    </message>
    <message>
        <source>No two rows are the same, and no two columns.</source>
        <translation>No hay dos filas iguales, ni dos columnas.</translation>
    </message>
    <message>
        <source>In this puzzle, lines may repeat.</source>
        <translation>En este puzle, las líneas pueden repetirse.</translation>
    </message>
    <message>
        <source>Each number counts the water in its row or column.</source>
        <translation>Cada número indica el agua de su fila o columna.</translation>
    </message>
    <message>
        <source>Water fills a tank from the bottom, and is level across all of it.</source>
        <translation>El agua llena cada tanque desde abajo y queda al mismo nivel en todo él.</translation>
    </message>
    <message>
        <source>Marking air is up to you.</source>
        <translation>Marcar el aire es opcional.</translation>
    </message>
    <message>
        <source>Click, or %1</source>
        <translation>Clic, o %1</translation>
    </message>
    <message>
        <source>Next value</source>
        <translation>Siguiente valor</translation>
    </message>
    <message>
        <source>Put %1</source>
        <translation>Poner %1</translation>
    </message>
    <message>
        <source>Right-click, or %1</source>
        <translation>Clic derecho, o %1</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Drag, or %1 + move</source>
        <translation>Arrastrar, o %1 + mover</translation>
    </message>
</context>
<context>
    <name>BinarySpeech</name>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>número dado %1</translation>
    </message>
    <message>
        <source>tank %1</source>
        <translation>tanque %1</translation>
    </message>
    <message>
        <source>marked wrong</source>
        <translation>marcada como error</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1, total %2</source>
        <extracomment>Spoken. %1 is &quot;row 3&quot; or &quot;column 3&quot;, and %2 its number of water cells.</extracomment>
        <translation>%1, total %2</translation>
    </message>
    <message>
        <source>%1, total %2, met</source>
        <translation>%1, total %2, alcanzado</translation>
    </message>
    <message>
        <source>%1, total %2, too much water</source>
        <translation>%1, total %2, demasiada agua</translation>
    </message>
    <message>
        <source>the hint is about this cell</source>
        <translation>la pista trata de esta casilla</translation>
    </message>
    <message>
        <source>part of the hint</source>
        <translation>parte de la pista</translation>
    </message>
    <message>
        <source>easiest to fill in</source>
        <translation>de las más fáciles de rellenar</translation>
    </message>
    <message>
        <source>next easiest to fill in</source>
        <translation>de las siguientes más fáciles de rellenar</translation>
    </message>
</context>
<context>
    <name>CellSpeech</name>
    <message>
        <source>hidden clue</source>
        <translation>número dado oculto</translation>
    </message>
    <message>
        <source>hidden entry</source>
        <translation>número puesto oculto</translation>
    </message>
    <message>
        <source>hidden, empty</source>
        <translation>oculta, vacía</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message numerus="yes">
        <source>empty, jotting(s) %1</source>
        <extracomment>Spoken. %1 lists %n digits.</extracomment>
        <translation>
            <numerusform>vacía, nota %1</numerusform>
            <numerusform>vacía, notas %1</numerusform>
        </translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>número dado %1</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>número puesto %1</translation>
    </message>
</context>
<context>
    <name>CheckMessage</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>The centre marks leave out the answer in %1.</source>
        <translation>A las marcas centrales de %1 les falta la respuesta.</translation>
    </message>
    <message>
        <source>Some marks are wrong</source>
        <translation>Hay marcas incorrectas</translation>
    </message>
    <message>
        <source>Rewind goes back to just before that. Repair puts every candidate back there.</source>
        <translation>Rebobinar vuelve a justo antes. Reparar repone allí todos los candidatos.</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong entries</source>
        <translation>
            <numerusform>%n número incorrecto</numerusform>
            <numerusform>%n números incorrectos</numerusform>
        </translation>
    </message>
    <message>
        <source>Rewind goes back to just before the first of them. Repair removes them, with whatever rested on them, and keeps the rest.</source>
        <translation>Rebobinar vuelve a justo antes del primer error. Reparar quita los errores y lo que dependía de ellos, y conserva el resto.</translation>
    </message>
    <message>
        <source>Nothing changed</source>
        <translation>Nada ha cambiado</translation>
    </message>
    <message>
        <source>Every empty cell has its marks. Those that you ruled out yourself stay out.</source>
        <translation>Cada casilla vacía tiene sus marcas. Las que descartaste tú siguen descartadas.</translation>
    </message>
    <message>
        <source>You are at the bookmark.</source>
        <translation>Estás en el punto guardado.</translation>
    </message>
    <message>
        <source>Everything that you have entered is right.</source>
        <translation>Todo lo que has puesto está bien.</translation>
    </message>
    <message>
        <source>Marks filled in</source>
        <translation>Marcas puestas</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>Rebobinado</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Reparado</translation>
    </message>
    <message>
        <source>Back at the bookmark</source>
        <translation>De vuelta en el punto guardado</translation>
    </message>
    <message>
        <source>Entries removed: %1.</source>
        <translation>Números quitados: %1.</translation>
    </message>
    <message>
        <source>Entries put back: %1.</source>
        <translation>Números repuestos: %1.</translation>
    </message>
    <message>
        <source>Marks changed: %1.</source>
        <translation>Marcas cambiadas: %1.</translation>
    </message>
</context>
<context>
    <name>CheckingWording</name>
    <message>
        <source>On request</source>
        <translation>Al pedirlo</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Wrong entries, after a moment</source>
        <translation>Errores, tras un momento</translation>
    </message>
    <message>
        <source>Wrong entries, at once</source>
        <translation>Errores, al instante</translation>
    </message>
</context>
<context>
    <name>CoachWording</name>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Última casilla</translation>
    </message>
    <message>
        <source>Hidden single in a box</source>
        <translation>Único oculto en una caja</translation>
    </message>
    <message>
        <source>Hidden single in a line</source>
        <translation>Único oculto en una línea</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Único desnudo</translation>
    </message>
    <message>
        <source>Pencil marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <extracomment>%1 is a technique, and %2 how many moves needed it.</extracomment>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>The moves needed: %1.</source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>Las jugadas exigieron: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Most time lost: %1, about %2.</source>
        <extracomment>%1 is a technique, and %2 a time such as 1:20.</extracomment>
        <translation>Más tiempo perdido: %1, unos %2.</translation>
    </message>
    <message>
        <source>Drill: %1</source>
        <extracomment>A button. %1 is a technique.</extracomment>
        <translation>Ejercicio: %1</translation>
    </message>
    <message>
        <source>This has cost you hints or time lately</source>
        <translation>Últimamente te ha costado pistas o tiempo</translation>
    </message>
    <message>
        <source>This was shaky last time</source>
        <translation>La última vez no salió seguro</translation>
    </message>
    <message>
        <source>A few positions to keep it fresh</source>
        <translation>Unas posiciones para repasar</translation>
    </message>
    <message>
        <source>and easier steps</source>
        <translation>y pasos más fáciles</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Two players race on one Sudoku.</source>
        <translation>Dos jugadores compiten en un mismo sudoku.</translation>
    </message>
    <message>
        <source>Puzzles to practise on, or a replay; - for standard input.</source>
        <translation>Sudokus para practicar o una repetición; - para la entrada estándar.</translation>
    </message>
    <message>
        <source>Print the puzzles of FILE to a PDF, with no window; - for standard output.</source>
        <translation>Imprime los sudokus de FILE en un PDF, sin ventana; - para la salida estándar.</translation>
    </message>
    <message>
        <source>FILE cannot be used with --host, --join or --lobby. To host on a puzzle, give --puzzle.</source>
        <translation>FILE no se puede usar con --host, --join ni --lobby. Para crear una partida con un sudoku concreto, usa --puzzle.</translation>
    </message>
    <message>
        <source>--pdf needs a file to write, and a FILE of puzzles.</source>
        <translation>--pdf necesita un archivo de salida y un FILE con sudokus.</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>No se pudo guardar %1: %2.</translation>
    </message>
    <message>
        <source>Another SudoDuel is running. This one keeps replays and practice games, but no settings, rating or best scores, and cannot rejoin a match after a crash.</source>
        <translation>Ya hay otro SudoDuel abierto. Este guarda repeticiones y partidas de práctica, pero no ajustes, puntuación ni récords, y no puede volver a una partida tras un fallo.</translation>
    </message>
    <message>
        <source>%1 cannot be written, so what you play and change may not be kept. Is it read-only, or the disk full?</source>
        <translation>No se puede escribir en %1, así que quizá no se guarde lo que juegues y cambies. ¿Es de solo lectura o está lleno el disco?</translation>
    </message>
    <message>
        <source>Windows keeps that name for a device, so choose another</source>
        <translation>Windows reserva ese nombre para un dispositivo; elige otro</translation>
    </message>
    <message>
        <source>another program has it open, so close it there</source>
        <translation>otro programa lo tiene abierto; ciérralo allí</translation>
    </message>
</context>
<context>
    <name>DatabaseFile</name>
    <message>
        <source>it is cut short</source>
        <translation>está incompleta</translation>
    </message>
    <message>
        <source>There is no database to back up.</source>
        <translation>No hay ninguna base de datos que copiar.</translation>
    </message>
    <message>
        <source>This is not a SudoDuel lobby&apos;s database, and was left as it is.</source>
        <translation>Esta no es la base de datos de un lobby de SudoDuel, y se ha dejado como estaba.</translation>
    </message>
    <message>
        <source>the lobby&apos;s key is missing</source>
        <translation>falta la clave del lobby</translation>
    </message>
    <message>
        <source>The database has version %1, from a newer SudoDuel, and was left as it is. Update this program.</source>
        <translation>La base de datos tiene la versión %1, de un SudoDuel más reciente, y se ha dejado como estaba. Actualiza este programa.</translation>
    </message>
    <message>
        <source>The database could not be brought to version %1 (%2). Nothing in it was lost.</source>
        <translation>No se pudo pasar la base de datos a la versión %1 (%2). No se ha perdido nada.</translation>
    </message>
    <message>
        <source>This backup could not be made (%1), so the database was not updated.</source>
        <translation>No se pudo hacer esta copia de seguridad (%1), así que no se actualizó la base de datos.</translation>
    </message>
    <message>
        <source>Another program has locked the database. Close it, and try again.</source>
        <translation>Otro programa ha bloqueado la base de datos. Ciérralo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The database is damaged (%1), and was left as it is. Restore a backup, or move it away to start afresh.</source>
        <translation>La base de datos está dañada (%1) y se ha dejado como estaba. Restaura una copia de seguridad o muévela a otro sitio para empezar de cero.</translation>
    </message>
    <message>
        <source>The database cannot be written (%1). Check that it and its folder are not read-only, and that the disk is not full.</source>
        <translation>No se puede escribir en la base de datos (%1). Comprueba que ni ella ni su carpeta sean de solo lectura y que el disco no esté lleno.</translation>
    </message>
    <message>
        <source>No lobby has run with this data folder.</source>
        <translation>Ningún lobby ha usado esta carpeta de datos.</translation>
    </message>
</context>
<context>
    <name>DownloadPage</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language that this is translated into.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>Get SudoDuel</source>
        <translation>Consigue SudoDuel</translation>
    </message>
    <message>
        <source>There is nothing here at the moment. Ask whoever gave you this address.</source>
        <translation>Ahora mismo no hay nada aquí. Pregunta a quien te dio esta dirección.</translation>
    </message>
    <message>
        <source>The first file is the one for your computer.</source>
        <translation>El primer archivo es el de tu ordenador.</translation>
    </message>
    <message>
        <source>If your system is not listed, ask whoever gave you this address. The game does not run on phones.</source>
        <translation>Si tu sistema no aparece, pregunta a quien te dio esta dirección. El juego no funciona en móviles.</translation>
    </message>
    <message>
        <source>If your browser asks, keep the file. Then start SudoDuel and press Play, to see everyone here.</source>
        <translation>Si tu navegador pregunta, conserva el archivo. Luego abre SudoDuel y pulsa Jugar para ver a todos los que están aquí.</translation>
    </message>
    <message>
        <source>If Windows says that it protected your PC, press “More info” and “Run anyway”. When its firewall asks, allow access.</source>
        <translation>Si Windows dice que protegió tu PC, pulsa «Más información» y «Ejecutar de todas formas». Cuando el cortafuegos pregunte, permite el acceso.</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Windows</translation>
    </message>
    <message>
        <source>Open it to install the game. It needs no administrator.</source>
        <translation>Ábrelo para instalar el juego. No hace falta ser administrador.</translation>
    </message>
    <message>
        <source>Windows, without installing</source>
        <translation>Windows, sin instalar</translation>
    </message>
    <message>
        <source>Right-click it and choose “Extract All”, then open sudoduel.exe in the new folder.</source>
        <translation>Haz clic derecho, elige «Extraer todo» y abre sudoduel.exe en la carpeta nueva.</translation>
    </message>
    <message>
        <source>Linux</source>
        <translation>Linux</translation>
    </message>
    <message>
        <source>Unpack it, and run bin/sudoduel in the new folder.</source>
        <translation>Descomprímelo y ejecuta bin/sudoduel en la carpeta nueva.</translation>
    </message>
    <message>
        <source>Linux, as one file</source>
        <translation>Linux, en un solo archivo</translation>
    </message>
    <message>
        <source>In its properties, allow it to run as a program. Then open it.</source>
        <translation>En sus propiedades, permite ejecutarlo como programa. Luego ábrelo.</translation>
    </message>
    <message>
        <source>Debian 12</source>
        <translation>Debian 12</translation>
    </message>
    <message>
        <source>Installing it may need the internet. In its folder, run: %1</source>
        <translation>Instalarlo puede requerir internet. En su carpeta, ejecuta: %1</translation>
    </message>
    <message>
        <source>A lobby for Debian 12</source>
        <translation>Un lobby para Debian 12</translation>
    </message>
    <message>
        <source>For a server. You do not need it to play.</source>
        <translation>Para un servidor. No lo necesitas para jugar.</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Código fuente</translation>
    </message>
    <message>
        <source>Of the libraries in these packages. You do not need it to play.</source>
        <translation>De las bibliotecas de estos paquetes. No lo necesitas para jugar.</translation>
    </message>
</context>
<context>
    <name>ExerciseWording</name>
    <message>
        <source>Not that one</source>
        <translation>Ese no</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Inténtalo de nuevo</translation>
    </message>
    <message>
        <source>That is the move</source>
        <translation>Esa es la jugada</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>The outlined cell is called %1, after its row and column. Its units, which are shaded, are %2.</source>
        <translation>La casilla enmarcada se llama %1, por su fila (r) y su columna (c). Sus unidades, sombreadas, son %2.</translation>
    </message>
    <message>
        <source>They hold %1 already, so the cell can only be %2.</source>
        <translation>Ya tienen %1, así que la casilla solo puede ser %2.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Select the cell, then press the digit.</source>
        <translation>Selecciona la casilla y pulsa el número.</translation>
    </message>
    <message>
        <source>To strike a candidate, select its cell, then press its digit.</source>
        <translation>Para tachar un candidato, selecciona su casilla y pulsa su número.</translation>
    </message>
    <message>
        <source>A nudge</source>
        <translation>Un empujón</translation>
    </message>
    <message>
        <source>Now make the move</source>
        <translation>Ahora haz la jugada</translation>
    </message>
    <message>
        <source>Look at the shaded cells: %1.</source>
        <extracomment>%1 is a list such as &quot;row 4 and box 5&quot;.</extracomment>
        <translation>Mira las casillas sombreadas: %1.</translation>
    </message>
    <message>
        <source>Look only at the candidates for %1.</source>
        <extracomment>%1 is a digit, or a list of them.</extracomment>
        <translation>Fíjate solo en los candidatos de %1.</translation>
    </message>
    <message>
        <source>%1 had only two candidates, which is a strong link. It is not %2, so it is %3.</source>
        <translation>%1 solo tenía dos candidatos, lo que es un enlace fuerte. No es %2, así que es %3.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 had only two places, which is a strong link. It is not in %3, so it is in %4.</source>
        <translation>En %1, el número %2 solo tenía dos lugares, lo que es un enlace fuerte. No está en %3, así que está en %4.</translation>
    </message>
    <message>
        <source>%1 is filled already. Select an empty cell first.</source>
        <translation>%1 ya está llena. Selecciona primero una casilla vacía.</translation>
    </message>
    <message>
        <source>%1 has no candidate %2 to strike.</source>
        <translation>%1 no tiene ningún candidato %2 que tachar.</translation>
    </message>
    <message>
        <source>Select the outlined cell first.</source>
        <translation>Selecciona primero la casilla enmarcada.</translation>
    </message>
    <message>
        <source>%1 is indeed %2, but for another reason than this lesson&apos;s. That costs nothing.</source>
        <translation>%1 sí es %2, pero por un motivo distinto al de esta lección. No cuenta como fallo.</translation>
    </message>
    <message>
        <source>%1 cannot be %2: %3 has that digit already, in %4.</source>
        <translation>%1 no puede ser %2: %3 ya tiene ese número, en %4.</translation>
    </message>
    <message>
        <source>A %2 in %1 breaks no rule yet, but nothing forces it, and it is not that cell&apos;s answer.</source>
        <translation>Un %2 en %1 aún no rompe ninguna regla, pero nada lo fuerza, y no es la respuesta de esa casilla.</translation>
    </message>
    <message>
        <source>%1 will turn out to be %2, but nothing on the board forces that yet.</source>
        <translation>%1 acabará siendo %2, pero nada en el tablero lo fuerza todavía.</translation>
    </message>
    <message>
        <source>%1 is %2 in the solution, so that candidate must stay.</source>
        <translation>%1 es %2 en la solución, así que ese candidato debe quedarse.</translation>
    </message>
    <message>
        <source>%1 is indeed not %2, but this technique does not show it.</source>
        <translation>%1 no es %2, en efecto, pero esta técnica no lo demuestra.</translation>
    </message>
    <message>
        <source>You are close: that candidate is part of the pattern. What does the pattern rule out?</source>
        <translation>Casi: ese candidato forma parte del patrón. ¿Qué descarta el patrón?</translation>
    </message>
    <message>
        <source>Here it rules %1 out of no cell at all, so try another digit.</source>
        <translation>Aquí no descarta el %1 de ninguna casilla, así que prueba otro número.</translation>
    </message>
    <message>
        <source>The digit is right, but the cell is not.</source>
        <translation>El número es correcto, pero la casilla no.</translation>
    </message>
    <message>
        <source>This one does not count: it took a wrong try, or more help than a nudge.</source>
        <translation>Esta no cuenta: hizo falta un intento fallido o más ayuda que un empujón.</translation>
    </message>
    <message>
        <source>Boxes count from the top left, in reading order. The next lessons show how to be sure of a digit.</source>
        <translation>Las cajas se cuentan desde arriba a la izquierda, en orden de lectura. Las próximas lecciones enseñan a estar seguro de un dígito.</translation>
    </message>
    <message>
        <source>The new %1 in %2 sees the rest of %4. So its mark is struck from %3.</source>
        <translation>El nuevo %1 de %2 ve el resto de %4. Así que su marca se tacha de %3.</translation>
    </message>
    <message>
        <source>To light a digit everywhere, press it on any filled cell.</source>
        <translation>Para iluminar un dígito en todas partes, púlsalo en una casilla llena.</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>Last empty cell</source>
        <translation>Última casilla vacía</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Único oculto</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Único desnudo</translation>
    </message>
    <message>
        <source>Pointing triple</source>
        <translation>Trío apuntador</translation>
    </message>
    <message>
        <source>These cells can be filled</source>
        <translation>Estas casillas se pueden rellenar</translation>
    </message>
    <message>
        <source>These cells can be narrowed down</source>
        <translation>Aquí puedes descartar candidatos</translation>
    </message>
    <message>
        <source>Nothing can be filled in yet, but each shaded cell has a candidate that can be ruled out. Those with two rings are the easiest.</source>
        <translation>Aún no se puede rellenar nada, pero cada casilla sombreada tiene un candidato que se puede descartar. Las de dos anillos son las más fáciles.</translation>
    </message>
    <message>
        <source>Look at %1: row %2, column %3</source>
        <translation>Mira %1: fila %2, columna %3</translation>
    </message>
    <message>
        <source>Go through the digits from 1 to 9. Which do its row, column and box still allow?</source>
        <translation>Repasa los números del 1 al 9. ¿Cuáles permiten aún su fila, su columna y su caja?</translation>
    </message>
    <message>
        <source>Go through the digits that %1 is missing. One of them fits nowhere else in it.</source>
        <translation>Repasa los números que faltan en %1. Uno de ellos no cabe en ninguna otra de sus casillas.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>Every other digit has been ruled out of %1, so it must be %2.</source>
        <translation>Todos los demás números están descartados en %1, así que tiene que ser %2.</translation>
    </message>
    <message>
        <source>%1 is the last empty cell of %3, and the digit that is missing there is %2.</source>
        <translation>%1 es la última casilla vacía de %3, y el número que falta ahí es el %2.</translation>
    </message>
    <message>
        <source>It is the last empty cell of %1. Which digit is missing there?</source>
        <translation>Es la última casilla vacía de %1. ¿Qué número falta ahí?</translation>
    </message>
    <message>
        <source>Follow %1 through the outlined cells. What does that rule out here?</source>
        <translation>Sigue %1 por las casillas marcadas. ¿Qué descarta eso aquí?</translation>
    </message>
    <message>
        <source>Try each of its candidates, and follow it through the outlined cells. One ends in a contradiction.</source>
        <translation>Prueba cada uno de sus candidatos y síguelo por las casillas marcadas. Uno acaba en contradicción.</translation>
    </message>
    <message>
        <source>Ruled out: %1.</source>
        <translation>Descartado: %1.</translation>
    </message>
    <message>
        <source>The marks there now show what is left.</source>
        <translation>Las marcas muestran ahora lo que queda.</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>Cadena forzada</translation>
    </message>
    <message>
        <source>The digit %2 must go somewhere in %3. It has been ruled out of every other cell there, so it goes in %1.</source>
        <translation>El %2 tiene que ir en algún sitio de %3. Está descartado en todas las demás casillas, así que va en %1.</translation>
    </message>
    <message>
        <source>Those with the strongest shade and two dots are the easiest to see. Any with one dot come next.</source>
        <translation>Las de sombreado más intenso y dos puntos son las más fáciles de ver. Les siguen las de un punto, si las hay.</translation>
    </message>
    <message>
        <source>This counts on your marks, which rightly leave out %1.</source>
        <translation>Esto se apoya en tus marcas, que con razón omiten %1.</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>The other side stopped hearing from you. Check your network, then connect again.</source>
        <translation>El otro equipo dejó de recibir tus datos. Revisa tu red y vuelve a conectarte.</translation>
    </message>
    <message>
        <source>The other side could not understand this game. Update both, then connect again.</source>
        <translation>El otro equipo no pudo entender a este juego. Actualiza ambos y vuelve a conectarte.</translation>
    </message>
    <message>
        <source>The other side closed the link because this game sent too much. Connect again.</source>
        <translation>El otro equipo cerró la conexión porque este juego envió demasiados datos. Vuelve a conectarte.</translation>
    </message>
    <message>
        <source>The other side has left.</source>
        <translation>El otro equipo se ha desconectado.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then connect again.</source>
        <translation>Se perdió la conexión. Revisa la red y vuelve a conectarte.</translation>
    </message>
    <message>
        <source>The other side has stopped answering. Check the network, then connect again.</source>
        <translation>El otro equipo ha dejado de responder. Revisa la red y vuelve a conectarte.</translation>
    </message>
    <message>
        <source>Nothing is listening at that address. Check the address and port on the host&apos;s screen.</source>
        <translation>Nada responde en esa dirección. Comprueba la dirección y el puerto en la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>No answer came in time. Check the address, and that the host&apos;s firewall lets SudoDuel in.</source>
        <translation>No hubo respuesta a tiempo. Comprueba la dirección y que el cortafuegos del anfitrión deje pasar a SudoDuel.</translation>
    </message>
    <message>
        <source>No computer has that name. Check the spelling, or use the address on the host&apos;s screen.</source>
        <translation>Ningún equipo tiene ese nombre. Comprueba cómo se escribe o usa la dirección de la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>That address cannot be reached from here. Check that you are on the same network.</source>
        <translation>No se puede llegar a esa dirección desde aquí. Comprueba que estás en la misma red.</translation>
    </message>
    <message>
        <source>What answers at that address is not SudoDuel. Check the port.</source>
        <translation>Lo que responde en esa dirección no es SudoDuel. Comprueba el puerto.</translation>
    </message>
    <message>
        <source>That is a lobby where a game was expected, or the reverse. Check the port.</source>
        <translation>Hay un lobby donde se esperaba una partida, o al revés. Comprueba el puerto.</translation>
    </message>
    <message>
        <source>The other side runs an older SudoDuel. Ask them to update.</source>
        <translation>El otro equipo usa un SudoDuel más antiguo. Pide que lo actualicen.</translation>
    </message>
    <message>
        <source>The other side runs a newer SudoDuel. Update yours.</source>
        <translation>El otro equipo usa un SudoDuel más reciente. Actualiza el tuyo.</translation>
    </message>
    <message>
        <source>A password is needed. Ask the host for it.</source>
        <translation>Hace falta una contraseña. Pídesela al anfitrión.</translation>
    </message>
    <message>
        <source>The password is wrong. Ask the host for it, and try again.</source>
        <translation>La contraseña es incorrecta. Pídesela al anfitrión y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The other side uses no password. Check the address, or connect without one.</source>
        <translation>El otro equipo no usa contraseña. Comprueba la dirección o conéctate sin ella.</translation>
    </message>
    <message>
        <source>The lobby and this game could not prove who they are to each other. Someone may be in between; try another network.</source>
        <translation>El lobby y este juego no pudieron demostrarse su identidad. Puede que haya alguien en medio; prueba con otra red.</translation>
    </message>
    <message>
        <source>No room in this lobby has that code. Check the four letters with the host.</source>
        <translation>Ninguna sala de este lobby tiene ese código. Comprueba las cuatro letras con el anfitrión.</translation>
    </message>
    <message>
        <source>This is not the lobby that was at that address before. If it was set up afresh, forget the old one and connect again.</source>
        <translation>Este no es el lobby que había antes en esa dirección. Si se ha creado de nuevo, olvida el anterior y vuelve a conectarte.</translation>
    </message>
    <message>
        <source>You have signed in to this lobby from another game. Close that one, and connect again.</source>
        <translation>Has entrado en este lobby desde otra copia del juego. Ciérrala y vuelve a conectarte.</translation>
    </message>
    <message>
        <source>The other side has too many connections. Try again in a moment.</source>
        <translation>El otro equipo tiene demasiadas conexiones. Vuelve a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>The other side sent something that makes no sense, so the link was closed.</source>
        <translation>El otro equipo envió algo sin sentido, así que se cerró la conexión.</translation>
    </message>
    <message>
        <source>The other side sent a message that is too large, so the link was closed.</source>
        <translation>El otro equipo envió un mensaje demasiado grande, así que se cerró la conexión.</translation>
    </message>
    <message>
        <source>The other side sent too many messages, so the link was closed.</source>
        <translation>El otro equipo envió demasiados mensajes, así que se cerró la conexión.</translation>
    </message>
    <message>
        <source>The other side stopped reading, so the link was closed.</source>
        <translation>El otro equipo dejó de leer, así que se cerró la conexión.</translation>
    </message>
    <message>
        <source>That room is full. Wait for a seat, or host a game of your own.</source>
        <translation>Esa sala está llena. Espera a que haya sitio o crea tu propia partida.</translation>
    </message>
    <message>
        <source>The host removed you from the room. Join another, or host your own.</source>
        <translation>El anfitrión te ha expulsado de la sala. Únete a otra o crea la tuya.</translation>
    </message>
    <message>
        <source>The puzzle was not drawn fairly, so the match did not start. Play someone else.</source>
        <translation>El sudoku no se sorteó limpiamente, así que la partida no empezó. Juega con otra persona.</translation>
    </message>
    <message>
        <source>You were away for too long, so the match went on without you.</source>
        <translation>Estuviste fuera demasiado tiempo, así que la partida siguió sin ti.</translation>
    </message>
    <message>
        <source>%1&apos;s game is too old for this.</source>
        <translation>El juego de %1 es demasiado antiguo para esto.</translation>
    </message>
    <message>
        <source>This lobby is too old for this.</source>
        <translation>Este lobby es demasiado antiguo para esto.</translation>
    </message>
</context>
<context>
    <name>FriendWording</name>
    <message>
        <source>%1 cannot play just now.</source>
        <translation>%1 no puede jugar ahora.</translation>
    </message>
    <message>
        <source>%1 did not answer.</source>
        <translation>%1 no ha respondido.</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>No se puede contactar con %1.</translation>
    </message>
    <message>
        <source>That is too many challenges at once. Wait a few seconds.</source>
        <translation>Son demasiados retos a la vez. Espera unos segundos.</translation>
    </message>
    <message>
        <source>Not sent: that is too many messages at once. Wait a few seconds.</source>
        <translation>No se envió: son demasiados mensajes a la vez. Espera unos segundos.</translation>
    </message>
    <message>
        <source>Not sent: too many messages are waiting for %1.</source>
        <translation>No se envió: %1 tiene demasiados mensajes pendientes.</translation>
    </message>
    <message>
        <source>Not sent: the lobby cannot store messages just now.</source>
        <translation>No se envió: el lobby no puede guardar mensajes ahora.</translation>
    </message>
    <message>
        <source>Messages travel through a lobby. Join the one that your friend uses.</source>
        <translation>Los mensajes pasan por un lobby. Entra en el que usa tu amigo.</translation>
    </message>
</context>
<context>
    <name>HandoverWording</name>
    <message>
        <source>Lost the host. Looking for the other players…</source>
        <translation>Se perdió al anfitrión. Buscando a los demás…</translation>
    </message>
    <message>
        <source>You are the host now, and the match goes on.</source>
        <translation>Ahora eres el anfitrión, y la partida sigue.</translation>
    </message>
    <message>
        <source>%1 is the host now, and the match goes on.</source>
        <translation>Ahora %1 es el anfitrión, y la partida sigue.</translation>
    </message>
    <message>
        <source>You lost touch with the others, who may have played on without you.</source>
        <translation>Perdiste el contacto con los demás, que quizá siguieron sin ti.</translation>
    </message>
    <message>
        <source>You lost the host, and reached too few of the others to play on.</source>
        <translation>Perdiste al anfitrión y no alcanzaste a suficientes jugadores para seguir.</translation>
    </message>
</context>
<context>
    <name>InputWording</name>
    <message>
        <source>Digit %1</source>
        <translation>Número %1</translation>
    </message>
    <message>
        <source>Hold and point to place</source>
        <translation>Mantener y apuntar: poner</translation>
    </message>
    <message>
        <source>Hold and point to jot</source>
        <translation>Mantener y apuntar: anotar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Jotting, or the next tool</source>
        <translation>Notas o siguiente herramienta</translation>
    </message>
    <message>
        <source>Clear the cell</source>
        <translation>Vaciar la casilla</translation>
    </message>
    <message>
        <source>Basic ability</source>
        <translation>Habilidad básica</translation>
    </message>
    <message>
        <source>Advanced ability</source>
        <translation>Habilidad avanzada</translation>
    </message>
    <message>
        <source>Elite ability</source>
        <translation>Habilidad de élite</translation>
    </message>
    <message>
        <source>Back, or the menu</source>
        <translation>Atrás o menú</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Siguiente pista</translation>
    </message>
    <message>
        <source>Take the suggestion</source>
        <translation>Aceptar la sugerencia</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Margin notes</source>
        <translation>Notas al margen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Más acciones</translation>
    </message>
    <message>
        <source>Scroll the hint up</source>
        <translation>Subir por la pista</translation>
    </message>
    <message>
        <source>Scroll the hint down</source>
        <translation>Bajar por la pista</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>key</comment>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <comment>key</comment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Alt</source>
        <comment>key</comment>
        <translation>Alt</translation>
    </message>
    <message>
        <source>D-pad %1</source>
        <translation>Cruceta %1</translation>
    </message>
    <message>
        <source>Left stick %1</source>
        <translation>Stick izq. %1</translation>
    </message>
    <message>
        <source>Right stick %1</source>
        <translation>Stick der. %1</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Arrows and numpad</source>
        <translation>Flechas y teclado num.</translation>
    </message>
    <message>
        <source>One hand</source>
        <translation>Una mano</translation>
    </message>
    <message>
        <source>vi keys</source>
        <translation>Teclas de vi</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Tecla %1</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Digit 0, or air</source>
        <translation>Número 0 o aire</translation>
    </message>
    <message>
        <source>Next target</source>
        <translation>Siguiente objetivo</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Mouse %1</source>
        <translation>Ratón %1</translation>
    </message>
    <message>
        <source>Chat or phrases</source>
        <translation>Chat o frases</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Select like cells</source>
        <translation>Seleccionar iguales</translation>
    </message>
    <message>
        <source>Light a digit</source>
        <translation>Resaltar un número</translation>
    </message>
    <message>
        <source>Light pairs</source>
        <translation>Resaltar pares</translation>
    </message>
    <message>
        <source>Tint marks</source>
        <translation>Teñir marcas</translation>
    </message>
    <message>
        <source>Link marks</source>
        <translation>Enlazar marcas</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Número primero</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero entre %1 y %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>a cell from r1c1 to r9c9</source>
        <translation>una casilla de r1c1 a r9c9</translation>
    </message>
    <message>
        <source>digits from 1 to 9</source>
        <translation>números del 1 al 9</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>&quot;%1&quot; debe ser %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing; it must be %2.</source>
        <translation>Falta &quot;%1&quot;; debe ser %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known value of &quot;%2&quot;.</source>
        <translation>&quot;%1&quot; no es un valor conocido de &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>This line is damaged JSON: %1.</source>
        <translation>Esta línea contiene JSON dañado: %1.</translation>
    </message>
    <message>
        <source>a cell such as r1c1</source>
        <translation>una casilla como r1c1</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>un número mayor que 0</translation>
    </message>
</context>
<context>
    <name>KeepAwake</name>
    <message>
        <source>Playing with a controller</source>
        <translation>Jugando con un mando</translation>
    </message>
    <message>
        <source>A match is on</source>
        <translation>Hay una partida en curso</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>This line is from a newer version of SudoDuel.</source>
        <translation>Esta línea es de una versión más reciente de SudoDuel.</translation>
    </message>
    <message>
        <source>Lines not counted: %1.</source>
        <translation>Líneas que no se cuentan: %1.</translation>
    </message>
</context>
<context>
    <name>LessonWording</name>
    <message>
        <source>Fill the grid so that every row, every column and every box of nine cells holds each digit from 1 to 9 exactly once. Rows, columns and boxes are all called units. A puzzle has only one solution, and you never have to guess.</source>
        <translation>Rellena la cuadrícula de modo que cada fila, cada columna y cada caja de nueve casillas tenga cada número del 1 al 9 una sola vez. Las filas, columnas y cajas se llaman unidades. Un sudoku tiene una única solución, y nunca hace falta adivinar.</translation>
    </message>
    <message>
        <source>Enter any digit in the outlined cell that is not yet in its row, its column or its box.</source>
        <translation>Pon en la casilla enmarcada cualquier número que aún no esté en su fila, su columna ni su caja.</translation>
    </message>
    <message>
        <source>When a row, column or box has only one empty cell, only one digit is missing from it. Count from 1 to 9 to find which.</source>
        <translation>Cuando a una fila, columna o caja le queda una sola casilla vacía, solo le falta un número. Cuenta del 1 al 9 para saber cuál.</translation>
    </message>
    <message>
        <source>Find a row, column or box with only one empty cell, and enter the digit that it lacks.</source>
        <translation>Busca una fila, columna o caja con una sola casilla vacía y pon el número que le falta.</translation>
    </message>
    <message>
        <source>Every box needs every digit. Pick a digit that a box lacks, and follow the rows and columns that already have it: it cannot go where they cross the box. If only one empty cell is left, it goes there. Most of any puzzle is solved this way.</source>
        <translation>Cada caja necesita todos los números. Elige uno que le falte a una caja y sigue las filas y columnas que ya lo tienen: no puede ir donde cruzan la caja. Si solo queda una casilla vacía, va ahí. Así se resuelve la mayor parte de cualquier sudoku.</translation>
    </message>
    <message>
        <source>Find a box in which some digit fits in only one cell, and enter it there.</source>
        <translation>Busca una caja en la que algún número solo quepa en una casilla y ponlo ahí.</translation>
    </message>
    <message>
        <source>Rows and columns need every digit too. Pick one with few empty cells, and try a digit that it lacks in each of them. If all but one of those cells have that digit in another of their units, it goes in the one that is left.</source>
        <translation>Las filas y columnas también necesitan todos los números. Elige una con pocas casillas vacías y prueba en cada una un número que le falte. Si todas menos una ya lo tienen en otra de sus unidades, va en la que queda.</translation>
    </message>
    <message>
        <source>Find a row or column in which some digit fits in only one cell, and enter it there.</source>
        <translation>Busca una fila o columna en la que algún número solo quepa en una casilla y ponlo ahí.</translation>
    </message>
    <message>
        <source>Now ask the other way round: which digits fit in this cell? If its row, column and box hold eight different digits between them, the cell must be the ninth.</source>
        <translation>Ahora pregunta al revés: ¿qué números caben en esta casilla? Si entre su fila, su columna y su caja hay ocho números distintos, la casilla tiene que ser el noveno.</translation>
    </message>
    <message>
        <source>Only one digit is missing from all three units of the outlined cell. Enter it.</source>
        <translation>Solo un número falta en las tres unidades de la casilla enmarcada. Ponlo.</translation>
    </message>
    <message>
        <source>A digit that a cell could still take is a candidate. On hard puzzles, solvers note the candidates as small pencil marks. Two cells see each other if they share a unit, so a new digit strikes its mark from every cell that it sees. All the techniques from here on strike candidates, until a single appears.</source>
        <translation>Un número que aún cabe en una casilla es un candidato. En los sudokus difíciles, los candidatos se anotan como pequeñas marcas. Dos casillas se ven si comparten una unidad, así que un número nuevo tacha su marca de todas las casillas que ve. Todas las técnicas que siguen tachan candidatos, hasta que aparece un único.</translation>
    </message>
    <message>
        <source>The digit in the outlined cell is new. Strike a pencil mark that it rules out.</source>
        <translation>El número de la casilla enmarcada es nuevo. Tacha una marca que descarte.</translation>
    </message>
    <message>
        <source>Two candidates have a strong link if one of them must be true: they are a digit&apos;s only two places in a unit, or a cell&apos;s only two candidates. They have a weak link if they cannot both be true: they are one digit in cells that see each other, or two digits in one cell. Strong links are drawn solid, and weak ones dashed.</source>
        <translation>Dos candidatos tienen un enlace fuerte si uno tiene que ser verdadero: son los dos únicos lugares de un número en una unidad, o los dos únicos candidatos de una casilla. Tienen un enlace débil si no pueden serlo ambos: son un mismo número en casillas que se ven, o dos números de una casilla. Los enlaces fuertes se dibujan continuos y los débiles, discontinuos.</translation>
    </message>
    <message>
        <source>The struck candidate in the outlined cell is false. Follow a strong link from it, and enter the digit that must then be true.</source>
        <translation>El candidato tachado de la casilla enmarcada es falso. Sigue un enlace fuerte desde él y pon el número que entonces tiene que ser verdadero.</translation>
    </message>
    <message>
        <source>Find rows that keep a digit within as many columns, or columns that keep it within as many rows. Strike that digit from a crossing line, outside the fish.</source>
        <translation>Busca filas que limiten un número a otras tantas columnas, o al revés. Tacha ese número de una línea que las cruce, fuera del pez.</translation>
    </message>
    <message>
        <source>Find a fish that is spoilt only by fins in one box. Strike its digit from a cell of that box that lies on a crossing line, outside the fish.</source>
        <translation>Busca un pez al que solo estropeen unas aletas en una caja. Tacha su número de una casilla de esa caja que esté en una línea de cruce, fuera del pez.</translation>
    </message>
    <message>
        <source>Find two strong links on one digit that a weak link joins. Strike that digit from a cell that sees both free ends.</source>
        <translation>Busca dos enlaces fuertes de un número unidos por uno débil. Tacha ese número de una casilla que vea los dos extremos libres.</translation>
    </message>
    <message>
        <source>Find a chain that begins and ends with a strong link. Strike a candidate that would make both of its ends false.</source>
        <translation>Busca una cadena que empiece y acabe con un enlace fuerte. Tacha un candidato que haría falsos sus dos extremos.</translation>
    </message>
    <message>
        <source>Find a loop of strong and weak links in turn. Strike a candidate that would make both ends of one of its weak links false.</source>
        <translation>Busca un bucle de enlaces fuertes y débiles alternos. Tacha un candidato que haría falsos los dos extremos de uno de sus enlaces débiles.</translation>
    </message>
    <message>
        <source>Sometimes all the places for a digit in a box lie in one row or column. You do not know which of them it takes, but either way that line gets the digit inside this box. So the rest of the line cannot have it.</source>
        <translation>A veces todos los lugares de un número en una caja están en una misma fila o columna. No sabes cuál ocupará, pero esa línea recibe el número dentro de esta caja. Así que el resto de la línea no puede tenerlo.</translation>
    </message>
    <message>
        <source>Find a box in which a digit&apos;s candidates all lie in one row or column. Strike that digit from a cell of that line outside the box.</source>
        <translation>Busca una caja en la que todos los candidatos de un número estén en una fila o columna. Tacha ese número de una casilla de esa línea fuera de la caja.</translation>
    </message>
    <message>
        <source>This is pointing, turned round. If all the places for a digit in a row or column lie in one box, the box gets the digit on that line. So the box&apos;s other cells cannot have it.</source>
        <translation>Es el par apuntador al revés. Si todos los lugares de un número en una fila o columna están en una caja, la caja recibe el número en esa línea. Así que sus demás casillas no pueden tenerlo.</translation>
    </message>
    <message>
        <source>Find a row or column in which a digit&apos;s candidates all lie in one box. Strike that digit from a cell of that box that is off the line.</source>
        <translation>Busca una fila o columna en la que todos los candidatos de un número estén en una caja. Tacha ese número de una casilla de esa caja fuera de la línea.</translation>
    </message>
    <message>
        <source>If two cells of a unit have the same two candidates and no others, one cell takes one digit and the other takes the other. Both digits are used up, so no other cell of the unit can have either.</source>
        <translation>Si dos casillas de una unidad tienen los mismos dos candidatos y ninguno más, una se queda con un número y la otra con el otro. Los dos quedan gastados, así que ninguna otra casilla de la unidad puede tenerlos.</translation>
    </message>
    <message>
        <source>Find two cells of one unit with the same two candidates and no others. Strike either digit from another cell of that unit.</source>
        <translation>Busca dos casillas de una unidad con los mismos dos candidatos y ninguno más. Tacha uno de los dos números de otra casilla de esa unidad.</translation>
    </message>
    <message>
        <source>If two digits can only go in the same two cells of a unit, they need both of those cells. There is no room there for anything else, so the cells lose their other candidates.</source>
        <translation>Si dos números solo caben en las mismas dos casillas de una unidad, necesitan las dos. Ahí no hay sitio para nada más, así que esas casillas pierden sus demás candidatos.</translation>
    </message>
    <message>
        <source>Find two digits that have the same two places in a unit, and no others. Strike any other candidate from one of those two cells.</source>
        <translation>Busca dos números que solo tengan los mismos dos lugares en una unidad. Tacha cualquier otro candidato de una de esas dos casillas.</translation>
    </message>
    <message>
        <source>Three cells of a unit that have only three different candidates between them use those three digits up. A cell need not have all three: 1 2, 2 3 and 1 3 are a triple too. The rest of the unit loses those digits.</source>
        <translation>Tres casillas de una unidad que solo suman tres candidatos distintos gastan esos tres números. Una casilla no necesita tener los tres: 1 2, 2 3 y 1 3 también son un trío. El resto de la unidad pierde esos números.</translation>
    </message>
    <message>
        <source>If three digits can only go in the same three cells of a unit, they fill those cells. A digit need not be a candidate in all three. The cells lose their other candidates.</source>
        <translation>Si tres números solo caben en las mismas tres casillas de una unidad, las llenan. Un número no necesita ser candidato en las tres. Las casillas pierden sus demás candidatos.</translation>
    </message>
    <message>
        <source>Four cells of a unit that have only four different candidates between them use those four digits up. The rest of the unit loses them. Start from the cells with the fewest candidates.</source>
        <translation>Cuatro casillas de una unidad que solo suman cuatro candidatos distintos gastan esos cuatro números. El resto de la unidad los pierde. Empieza por las casillas con menos candidatos.</translation>
    </message>
    <message>
        <source>If four digits can only go in the same four cells of a unit, they fill those cells, which lose their other candidates. Look in units that are almost empty, at the digits with the fewest places.</source>
        <translation>Si cuatro números solo caben en las mismas cuatro casillas de una unidad, las llenan, y estas pierden sus demás candidatos. En las unidades casi vacías, fíjate en los números con menos lugares.</translation>
    </message>
    <message>
        <source>Look at one digit only. If it has just two places in each of two rows, and those lie in the same two columns, they are the corners of a rectangle. The digit must take two opposite corners, which gives one to each column. So the rest of both columns loses it. Rows and columns can swap parts.</source>
        <translation>Mira un solo número. Si tiene solo dos lugares en cada una de dos filas, y están en las mismas dos columnas, son las esquinas de un rectángulo. El número tiene que ocupar dos esquinas opuestas, una en cada columna. Así que el resto de ambas columnas lo pierde. Filas y columnas pueden cambiar de papel.</translation>
    </message>
    <message>
        <source>Find two rows in which a digit has only two places, in the same two columns. Strike it from another cell of those columns. Or do the same with rows and columns swapped.</source>
        <translation>Busca dos filas en las que un número tenga solo dos lugares, en las mismas dos columnas. Táchalo de otra casilla de esas columnas. O haz lo mismo cambiando filas por columnas.</translation>
    </message>
    <message>
        <source>An X-wing is the smallest fish, and this is the next. If three rows keep a digit within the same three columns, each of those columns gets it from one of the rows. A row may have two places or three. The rest of the columns, which are the crossing lines, lose the digit.</source>
        <translation>El X-Wing es el pez más pequeño, y este es el siguiente. Si tres filas limitan un número a las mismas tres columnas, cada columna lo recibe de una de las filas. Una fila puede tener dos lugares o tres. El resto de las columnas, que son las líneas de cruce, pierde el número.</translation>
    </message>
    <message>
        <source>This is a fish of four lines. If four rows keep a digit within the same four columns, they give it to all four, and the rest of those columns lose it. As with every fish, rows and columns can swap parts.</source>
        <translation>Es un pez de cuatro líneas. Si cuatro filas limitan un número a las mismas cuatro columnas, se lo dan a las cuatro, y el resto de esas columnas lo pierde. Como en todo pez, filas y columnas pueden cambiar de papel.</translation>
    </message>
    <message>
        <source>An X-wing may be spoilt by an extra candidate or two, called fins, in the box of one corner. Either a fin is true, or the X-wing holds. So a candidate is false if the X-wing would strike it and it also sees every fin.</source>
        <translation>Un X-Wing puede estropearse por uno o dos candidatos de más, llamados aletas, en la caja de una esquina. O una aleta es verdadera, o el X-Wing se cumple. Así que un candidato es falso si el X-Wing lo tacharía y además ve todas las aletas.</translation>
    </message>
    <message>
        <source>This is a finned X-wing that lacks the corner next to its fins. The reasoning still holds: either a fin is true, or the digit is forced into the corners that are left. Strike what the X-wing would strike, if it sees every fin.</source>
        <translation>Es un X-Wing con aletas al que le falta la esquina junto a ellas. El razonamiento sigue valiendo: o una aleta es verdadera, o el número queda forzado a las esquinas restantes. Tacha lo que tacharía el X-Wing, si ve todas las aletas.</translation>
    </message>
    <message>
        <source>Three lines would form a swordfish, but for fins in one box. Either a fin is true, or the swordfish holds. A cell on a crossing line that sees every fin loses the digit both ways.</source>
        <translation>Tres líneas formarían un pez espada si no fuera por unas aletas en una caja. O una aleta es verdadera, o el pez espada se cumple. Una casilla de una línea de cruce que ve todas las aletas pierde el número en ambos casos.</translation>
    </message>
    <message>
        <source>This is a finned swordfish in which a line has only one place left without its fins. Either a fin is true, or the three lines keep the digit within their three crossing lines. Cells on those that see every fin lose it.</source>
        <translation>Es un pez espada con aletas en el que a una línea solo le queda un lugar sin ellas. O una aleta es verdadera, o las tres líneas limitan el número a sus tres líneas de cruce. Las casillas de estas que ven todas las aletas lo pierden.</translation>
    </message>
    <message>
        <source>Four lines would form a jellyfish, but for fins in one box. Either a fin is true, or the jellyfish holds. A cell on a crossing line that sees every fin loses the digit both ways.</source>
        <translation>Cuatro líneas formarían una medusa si no fuera por unas aletas en una caja. O una aleta es verdadera, o la medusa se cumple. Una casilla de una línea de cruce que ve todas las aletas pierde el número en ambos casos.</translation>
    </message>
    <message>
        <source>This is a finned jellyfish in which a line has only one place left without its fins. Either a fin is true, or the four lines keep the digit within their four crossing lines. Cells on those that see every fin lose it.</source>
        <translation>Es una medusa con aletas en la que a una línea solo le queda un lugar sin ellas. O una aleta es verdadera, o las cuatro líneas limitan el número a sus cuatro líneas de cruce. Las casillas de estas que ven todas las aletas lo pierden.</translation>
    </message>
    <message>
        <source>A digit has just two places in each of two rows, or of two columns. One end of each lies on the same crossing line, like the ground under two towers. Those two cannot both be true, so at least one of the tops is. A cell that sees both tops loses the digit.</source>
        <translation>Un número tiene solo dos lugares en cada una de dos filas, o de dos columnas. Un extremo de cada una está en la misma línea de cruce, como el suelo bajo dos torres. Esos dos no pueden ser ambos verdaderos, así que al menos una cima lo es. Una casilla que ve las dos cimas pierde el número.</translation>
    </message>
    <message>
        <source>A digit has just two places in a row, and just two in a column: the kite&apos;s strings. One end of each lies in the same box, so those two cannot both be true. At least one of the far ends is, and the cell that sees both loses the digit.</source>
        <translation>Un número tiene solo dos lugares en una fila y solo dos en una columna: las cuerdas de la cometa. Un extremo de cada una está en la misma caja, así que no pueden ser ambos verdaderos. Al menos uno de los extremos lejanos lo es, y la casilla que ve los dos pierde el número.</translation>
    </message>
    <message>
        <source>Skyscrapers and kites are two shapes of one idea: two strong links on a digit, joined by a weak link. Any units will do, boxes too. If one free end is false, the links make the other true. So a cell that sees both loses the digit.</source>
        <translation>Rascacielos y cometas son dos formas de una idea: dos enlaces fuertes de un número, unidos por uno débil. Vale cualquier unidad, también las cajas. Si un extremo libre es falso, los enlaces hacen verdadero el otro. Así que una casilla que ve los dos pierde el número.</translation>
    </message>
    <message>
        <source>In some box, a digit&apos;s candidates all lie on one row and one column, so one of those two lines gets it there. Now find a strong link outside the box with one end on one of those lines. Either that end is true and pushes the digit onto the other line, or the far end is true.</source>
        <translation>En alguna caja, todos los candidatos de un número están en una fila y una columna, así que una de esas líneas lo recibe ahí. Busca ahora fuera de la caja un enlace fuerte con un extremo en una de ellas. O ese extremo es verdadero y empuja el número a la otra línea, o lo es el extremo lejano.</translation>
    </message>
    <message>
        <source>Find such a box and strong link. Strike the digit from the cell on the box&apos;s other line that sees the link&apos;s far end.</source>
        <translation>Busca una caja y un enlace fuerte así. Tacha el número de la casilla de la otra línea de la caja que ve el extremo lejano del enlace.</translation>
    </message>
    <message>
        <source>Take three cells with two candidates each. The pivot has X and Y, and sees two pincers: one with X and Z, and one with Y and Z. Whichever digit the pivot takes, one of the pincers becomes Z. So a cell that sees both pincers cannot be Z.</source>
        <translation>Toma tres casillas con dos candidatos cada una. El pivote tiene X e Y, y ve dos pinzas: una con X y Z, y otra con Y y Z. Tome el número que tome el pivote, una de las pinzas pasa a ser Z. Así que una casilla que ve las dos pinzas no puede ser Z.</translation>
    </message>
    <message>
        <source>Find a pivot and two pincers, each with two candidates. Strike the digit that the pincers share from a cell that sees both.</source>
        <translation>Busca un pivote y dos pinzas, con dos candidatos cada uno. Tacha el número que comparten las pinzas de una casilla que vea las dos.</translation>
    </message>
    <message>
        <source>This is an XY-wing whose pivot has Z as well as X and Y. Now the Z may be in the pivot or in either pincer, but it is in one of the three. So a cell must see all three to lose it.</source>
        <translation>Es un XY-Wing cuyo pivote tiene Z además de X e Y. Ahora Z puede estar en el pivote o en cualquier pinza, pero está en uno de los tres. Así que una casilla tiene que ver los tres para perderlo.</translation>
    </message>
    <message>
        <source>Find a pivot with three candidates that sees two pincers with two of them each. Strike the digit that all three share from a cell that sees all three.</source>
        <translation>Busca un pivote con tres candidatos que vea dos pinzas con dos de ellos cada una. Tacha el número que comparten los tres de una casilla que vea los tres.</translation>
    </message>
    <message>
        <source>Two cells have the same two candidates, X and Y, and do not see each other. Each sees one end of a strong link on X. One end of that link is true, so one of the two cells is not X, and must be Y. A cell that sees both cannot be Y.</source>
        <translation>Dos casillas tienen los mismos dos candidatos, X e Y, y no se ven. Cada una ve un extremo de un enlace fuerte de X. Un extremo de ese enlace es verdadero, así que una de las dos casillas no es X y tiene que ser Y. Una casilla que ve las dos no puede ser Y.</translation>
    </message>
    <message>
        <source>Find two cells with the same two candidates, and a strong link on one of those that joins them. Strike the other digit from a cell that sees both.</source>
        <translation>Busca dos casillas con los mismos dos candidatos y un enlace fuerte de uno de ellos que las una. Tacha el otro número de una casilla que vea las dos.</translation>
    </message>
    <message>
        <source>Follow four or more cells that all have the same two candidates, each seeing the next. Their digits must alternate along the way. Two of them that are an odd number of steps apart hold both digits between them, like a naked pair at a distance.</source>
        <translation>Sigue cuatro o más casillas con los mismos dos candidatos, cada una viendo a la siguiente. Sus números tienen que alternarse. Dos de ellas separadas por un número impar de pasos tienen entre las dos ambos números, como un par desnudo a distancia.</translation>
    </message>
    <message>
        <source>Find a path of cells with the same two candidates. Strike either digit from a cell that sees two of them an odd number of steps apart.</source>
        <translation>Busca un camino de casillas con los mismos dos candidatos. Tacha uno de los números de una casilla que vea dos de ellas separadas por un número impar de pasos.</translation>
    </message>
    <message>
        <source>Take four cells in two rows, two columns and two boxes. If they held only the same two digits, you could swap those, and the puzzle would have two solutions. It has one, so some other candidate in the corners must be true. If only one corner has others, it loses both digits.</source>
        <translation>Toma cuatro casillas en dos filas, dos columnas y dos cajas. Si solo tuvieran los mismos dos números, podrías intercambiarlos y el sudoku tendría dos soluciones. Tiene una, así que algún otro candidato de las esquinas es verdadero. Si solo una esquina tiene otros, pierde los dos números.</translation>
    </message>
    <message>
        <source>Find four such corners that share two candidates. Strike a candidate that would leave them with only those two digits.</source>
        <translation>Busca cuatro esquinas así que compartan dos candidatos. Tacha un candidato que las dejaría solo con esos dos números.</translation>
    </message>
    <message>
        <source>This is a unique rectangle with many other candidates. Start at a corner that has only the two digits, and look at the opposite one. If one of the digits has no place outside the rectangle in that corner&apos;s row and column, the other digit there would allow two solutions.</source>
        <translation>Es un rectángulo único con muchos otros candidatos. Parte de una esquina que solo tenga los dos números y mira la opuesta. Si uno de los números no tiene lugar fuera del rectángulo en la fila y la columna de esa esquina, el otro número permitiría ahí dos soluciones.</translation>
    </message>
    <message>
        <source>Find a rectangle with a corner of two candidates. If the opposite corner&apos;s row and column keep one of them in the rectangle, strike the other from that corner.</source>
        <translation>Busca un rectángulo con una esquina de dos candidatos. Si la fila y la columna de la esquina opuesta limitan uno al rectángulo, tacha el otro de esa esquina.</translation>
    </message>
    <message>
        <source>If every empty cell had two candidates, and every candidate two places in each unit, the puzzle could not have exactly one solution. So when a single cell with three candidates is all that prevents this, it must take the digit that has three places in its units.</source>
        <translation>Si cada casilla vacía tuviera dos candidatos, y cada candidato dos lugares en cada unidad, el sudoku no podría tener una única solución. Cuando solo lo impide una casilla con tres candidatos, esta tiene que tomar el número que tiene tres lugares en sus unidades.</translation>
    </message>
    <message>
        <source>Find the only cell with three candidates. Keep the digit that has three places in its row, and strike one of the other two.</source>
        <translation>Busca la única casilla con tres candidatos. Conserva el número que tiene tres lugares en su fila y tacha uno de los otros dos.</translation>
    </message>
    <message>
        <source>Pick a digit, and follow its strong links, giving the two ends of each link opposite colours. One colour is true throughout, and the other false. A cell that sees both colours loses the digit. And if two cells of one colour see each other, that whole colour is false.</source>
        <translation>Elige un número y sigue sus enlaces fuertes, dando colores opuestos a los extremos de cada uno. Un color es verdadero en todas partes y el otro, falso. Una casilla que ve los dos colores pierde el número. Y si dos casillas de un color se ven, todo ese color es falso.</translation>
    </message>
    <message>
        <source>Colour a digit&apos;s strong links in your head. Strike it from a cell that sees both colours, or from a colour that sees itself.</source>
        <translation>Colorea mentalmente los enlaces fuertes de un número. Táchalo de una casilla que vea los dos colores, o de un color que se vea a sí mismo.</translation>
    </message>
    <message>
        <source>Colour two separate clusters of a digit&apos;s strong links, each with its own two colours. If a colour of one sees a colour of the other, those cannot both be true. So at least one of their opposites is true, and a cell that sees both opposites loses the digit.</source>
        <translation>Colorea dos redes separadas de enlaces fuertes de un número, cada una con sus dos colores. Si un color de una ve un color de la otra, no pueden ser ambos verdaderos. Así que al menos uno de sus opuestos lo es, y una casilla que ve los dos opuestos pierde el número.</translation>
    </message>
    <message>
        <source>Find two clusters of one digit with colours that see each other. Strike it from a cell that sees both opposite colours.</source>
        <translation>Busca dos redes de un número con colores que se vean. Táchalo de una casilla que vea los dos colores opuestos.</translation>
    </message>
    <message>
        <source>Join the places of one digit by strong and weak links in turn, with a strong link first and last. If the first place is false, the next is true, the next false, and so on, until the last is true. So one end is true, and a cell that sees both loses the digit.</source>
        <translation>Une los lugares de un número con enlaces fuertes y débiles alternos, con uno fuerte al principio y al final. Si el primer lugar es falso, el siguiente es verdadero, el siguiente falso, y así hasta que el último es verdadero. Un extremo es verdadero, y una casilla que ve los dos pierde el número.</translation>
    </message>
    <message>
        <source>Find a chain on one digit that begins and ends with a strong link. Strike that digit from a cell that sees both ends.</source>
        <translation>Busca una cadena de un número que empiece y acabe con un enlace fuerte. Tacha ese número de una casilla que vea los dos extremos.</translation>
    </message>
    <message>
        <source>Walk through cells with two candidates, each seeing the next. If the first is not Z, it is its other digit, which forces the second cell, and so on. If that makes the last cell Z, one end or the other is Z. A cell that sees both ends cannot be.</source>
        <translation>Recorre casillas con dos candidatos, cada una viendo a la siguiente. Si la primera no es Z, es su otro número, lo que fuerza la segunda, y así sucesivamente. Si eso hace Z a la última, uno de los extremos es Z. Una casilla que ve los dos no puede serlo.</translation>
    </message>
    <message>
        <source>Find a chain of cells with two candidates whose ends have the same digit left over. Strike it from a cell that sees both ends.</source>
        <translation>Busca una cadena de casillas con dos candidatos en cuyos extremos sobre el mismo número. Táchalo de una casilla que vea los dos extremos.</translation>
    </message>
    <message>
        <source>X-chains and XY-chains are special cases of this one, which may use any link and change its digit on the way. As long as strong and weak links take turns, with a strong one first and last, one of its ends is true. Whatever would make both ends false is false itself.</source>
        <translation>Las cadenas X y XY son casos particulares de esta, que puede usar cualquier enlace y cambiar de número por el camino. Mientras los enlaces fuertes y débiles se alternen, con uno fuerte al principio y al final, uno de sus extremos es verdadero. Lo que haría falsos los dos es falso.</translation>
    </message>
    <message>
        <source>A chain may mix links in units with links in cells. If a weak link joins its two ends, it closes into a loop, around which every second candidate is true. So each weak link has a true end. A weak link in a unit clears its digit from the rest of that unit, and one in a cell clears the cell&apos;s other candidates.</source>
        <translation>Una cadena puede mezclar enlaces en unidades y en casillas. Si un enlace débil une sus extremos, se cierra en un bucle en el que uno de cada dos candidatos es verdadero. Así, cada enlace débil tiene un extremo verdadero. En una unidad, quita su número del resto de ella; en una casilla, quita sus demás candidatos.</translation>
    </message>
    <message>
        <source>An open chain can pass through groups too, which gives it strong links in units where a digit has more than two places. One of its ends is still true. If an end is a group, a cell must see all of it to lose the digit.</source>
        <translation>Una cadena abierta también puede pasar por grupos, lo que le da enlaces fuertes en unidades donde un número tiene más de dos lugares. Uno de sus extremos sigue siendo verdadero. Si un extremo es un grupo, una casilla tiene que verlo entero para perder el número.</translation>
    </message>
    <message>
        <source>Two or three places of a digit that share a box and a line can act as one point of a loop. Such a group is true if the digit is anywhere in it. Each weak link still has a true end, so a candidate that sees all of both ends is false.</source>
        <translation>Dos o tres lugares de un número que comparten caja y línea pueden actuar como un solo punto de un bucle. Ese grupo es verdadero si el número está en cualquiera de ellos. Cada enlace débil sigue teniendo un extremo verdadero, así que es falso un candidato que ve enteros los dos extremos.</translation>
    </message>
    <message>
        <source>Take two or three cells where a line crosses a box, with at least two more candidates than cells. Add cells from the rest of the line and from the rest of the box, with no digit common to those two sides, until there are as many cells as digits. Then each digit is used exactly once.</source>
        <translation>Toma dos o tres casillas donde una línea cruza una caja, con al menos dos candidatos más que casillas. Añade casillas del resto de la línea y del resto de la caja, sin ningún número común a esos dos lados, hasta tener tantas casillas como números. Entonces cada número se usa una sola vez.</translation>
    </message>
    <message>
        <source>Find such a set of cells. Strike one of its digits from another cell that sees every place which that digit has in the set.</source>
        <translation>Busca un conjunto de casillas así. Tacha uno de sus números de otra casilla que vea todos los lugares de ese número en el conjunto.</translation>
    </message>
    <message>
        <source>An almost locked set, or ALS, is some cells of a unit with one more candidate than cells. If it loses one digit, it must hold all the others. Take two such sets with a digit X whose places all see each other, so that one set must lose it. Any other digit Z that they share is then in one of them.</source>
        <translation>Un conjunto casi bloqueado, o ALS, son casillas de una unidad con un candidato más que casillas. Si pierde un número, tiene todos los demás. Toma dos conjuntos así con un número X cuyos lugares se vean todos, de modo que uno tenga que perderlo. Cualquier otro número Z que compartan está entonces en uno de ellos.</translation>
    </message>
    <message>
        <source>Find two almost locked sets that cannot both hold X. Strike another digit that they share from a cell that sees all its places in both.</source>
        <translation>Busca dos conjuntos casi bloqueados que no puedan tener ambos X. Tacha otro número que compartan de una casilla que vea todos sus lugares en los dos.</translation>
    </message>
    <message>
        <source>This is an XY-wing made of almost locked sets. The middle set competes for X with one outer set, and for Y with the other. It can do without only one of them, so one outer set loses its digit and must hold all its others. A digit Z that both outer sets have is then in one of them.</source>
        <translation>Es un XY-Wing hecho de conjuntos casi bloqueados. El central se disputa X con un conjunto exterior, e Y con el otro. Solo puede prescindir de uno, así que un conjunto exterior pierde su número y tiene todos los demás. Un número Z que tengan los dos exteriores está entonces en uno de ellos.</translation>
    </message>
    <message>
        <source>Find three almost locked sets joined in this way. Strike a digit that the outer two share from a cell that sees all its places in both.</source>
        <translation>Busca tres conjuntos casi bloqueados unidos así. Tacha un número que compartan los dos exteriores de una casilla que vea todos sus lugares en ambos.</translation>
    </message>
    <message>
        <source>Find %1 cells of one unit that have only %1 different candidates between them. Strike one of those digits from another cell of the unit.</source>
        <translation>Busca %1 casillas de una unidad que entre todas tengan solo %1 candidatos distintos. Tacha uno de esos dígitos de otra casilla de la unidad.</translation>
    </message>
    <message>
        <source>Find %1 digits that can only go in the same %1 cells of a unit. Strike any other candidate from one of those cells.</source>
        <translation>Busca %1 dígitos que solo puedan ir en las mismas %1 casillas de una unidad. Tacha cualquier otro candidato de una de esas casillas.</translation>
    </message>
</context>
<context>
    <name>MatchSpeech</name>
    <message numerus="yes">
        <source>Plus %n point(s), %1 in all.</source>
        <translation>
            <numerusform>Más %n punto, %1 en total.</numerusform>
            <numerusform>Más %n puntos, %1 en total.</numerusform>
        </translation>
    </message>
    <message>
        <source>Filled row %1, column %2.</source>
        <translation>Rellenada: fila %1, columna %2.</translation>
    </message>
    <message numerus="yes">
        <source>Wrong. You are frozen for %n second(s).</source>
        <translation>
            <numerusform>Error. Te congelas durante %n segundo.</numerusform>
            <numerusform>Error. Te congelas durante %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 is complete.</source>
        <translation>Fila %1 completa.</translation>
    </message>
    <message>
        <source>Column %1 is complete.</source>
        <translation>Columna %1 completa.</translation>
    </message>
    <message>
        <source>Box %1 is complete.</source>
        <translation>Caja %1 completa.</translation>
    </message>
    <message>
        <source>You used %1, but it was blocked.</source>
        <translation>Usaste %1, pero te lo bloquearon.</translation>
    </message>
    <message>
        <source>You used %1.</source>
        <translation>Usaste %1.</translation>
    </message>
    <message>
        <source>%1 used %2.</source>
        <translation>%1 usó %2.</translation>
    </message>
    <message>
        <source>%1 used %2, but your shield blocked it.</source>
        <translation>%1 usó %2, pero tu escudo lo bloqueó.</translation>
    </message>
    <message>
        <source>%1 used %2, but it was blocked.</source>
        <translation>%1 usó %2, pero se lo bloquearon.</translation>
    </message>
    <message>
        <source>Your board has turned.</source>
        <translation>Tu tablero ha girado.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is hidden for %n second(s).</source>
        <translation>
            <numerusform>Fila %1 oculta durante %n segundo.</numerusform>
            <numerusform>Fila %1 oculta durante %n segundos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Column %1 is hidden for %n second(s).</source>
        <translation>
            <numerusform>Columna %1 oculta durante %n segundo.</numerusform>
            <numerusform>Columna %1 oculta durante %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your jottings are gone.</source>
        <translation>Tus notas han desaparecido.</translation>
    </message>
    <message numerus="yes">
        <source>Your board is hidden for %n second(s).</source>
        <translation>
            <numerusform>Tu tablero queda oculto durante %n segundo.</numerusform>
            <numerusform>Tu tablero queda oculto durante %n segundos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The digit %1 is locked for %n second(s).</source>
        <translation>
            <numerusform>El %1 queda bajo candado durante %n segundo.</numerusform>
            <numerusform>El %1 queda bajo candado durante %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>¡Ya!</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>Ya puedes usar %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>Queda %n segundo.</numerusform>
            <numerusform>Quedan %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are no longer frozen.</source>
        <translation>Te has descongelado.</translation>
    </message>
    <message>
        <source>%1 has worn off.</source>
        <translation>Se acabó el efecto de %1.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>You lose.</source>
        <translation>Has perdido.</translation>
    </message>
    <message>
        <source>The match is void.</source>
        <translation>La partida queda anulada.</translation>
    </message>
    <message>
        <source>The match is a draw.</source>
        <translation>La partida acaba en empate.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>Error.</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1 ha pasado.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is now %3.</source>
        <translation>En la fila %1, columna %2 ahora hay un %3.</translation>
    </message>
    <message>
        <source>%1 offers to have the rest solved.</source>
        <translation>%1 propone que se resuelva el resto.</translation>
    </message>
    <message>
        <source>A tie. Throw again.</source>
        <translation>Empate. Saca otra vez.</translation>
    </message>
    <message>
        <source>%1&apos;s turn.</source>
        <translation>Turno de %1.</translation>
    </message>
    <message>
        <source>Throw with a digit: %1.</source>
        <extracomment>%1 is a list such as &quot;1 Rock, 2 Paper and 3 Scissors&quot;.</extracomment>
        <translation>Saca con un dígito: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your jottings are gone, and some digits are hidden for %n second(s).</source>
        <translation>
            <numerusform>Tus notas han desaparecido y algunos números quedan ocultos durante %n segundo.</numerusform>
            <numerusform>Tus notas han desaparecido y algunos números quedan ocultos durante %n segundos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They can copy from your board for %n second(s).</source>
        <translation>
            <numerusform>Pueden copiar de tu tablero durante %n segundo.</numerusform>
            <numerusform>Pueden copiar de tu tablero durante %n segundos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your board has turned, and is blurred for %n second(s).</source>
        <translation>
            <numerusform>Tu tablero ha girado y se ve borroso durante %n segundo.</numerusform>
            <numerusform>Tu tablero ha girado y se ve borroso durante %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1.</source>
        <translation>Contra %1.</translation>
    </message>
    <message>
        <source>Row %1, column %2 takes a %3.</source>
        <translation>En la fila %1, columna %2 va un %3.</translation>
    </message>
    <message>
        <source>Time left: %1.</source>
        <translation>Tiempo restante: %1.</translation>
    </message>
    <message>
        <source>Cells to go: %1. Points: %2.</source>
        <translation>Casillas por llenar: %1. Puntos: %2.</translation>
    </message>
    <message>
        <source>%2 has %1 to go.</source>
        <translation>A %2 le faltan %1.</translation>
    </message>
</context>
<context>
    <name>ModeWording</name>
    <message>
        <source>Duel</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Teams, 2v2</source>
        <translation>Equipos, 2 vs. 2</translation>
    </message>
    <message>
        <source>Teams, 3v3</source>
        <translation>Equipos, 3 vs. 3</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>Cooperativo</translation>
    </message>
    <message>
        <source>Score attack</source>
        <translation>Por puntos</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Sudokill</source>
        <translation>Sudokill</translation>
    </message>
    <message>
        <source>Race one rival on the same puzzle</source>
        <translation>Compite con un rival en el mismo sudoku</translation>
    </message>
    <message>
        <source>Two or three a side, with pooled points</source>
        <translation>Dos o tres por equipo, con puntos en común</translation>
    </message>
    <message>
        <source>Up to six fill one grid together</source>
        <translation>Hasta seis rellenan una misma cuadrícula</translation>
    </message>
    <message>
        <source>Alone: many points in little time</source>
        <translation>A solas: muchos puntos en poco tiempo</translation>
    </message>
    <message>
        <source>Take turns on one grid, and think fast</source>
        <translation>Una cuadrícula, por turnos: piensa rápido</translation>
    </message>
    <message>
        <source>Leave your rival with no move</source>
        <translation>Deja a tu rival sin jugada</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. Points buy abilities.</source>
        <translation>Gana quien complete antes la cuadrícula. Los puntos compran habilidades.</translation>
    </message>
    <message>
        <source>Everyone has a grid, and a team shares its points. Once yours is full, help a teammate. The first team to fill every grid wins.</source>
        <translation>Cada cual tiene su cuadrícula y el equipo comparte los puntos. Al acabar la tuya, ayuda a un compañero. Gana el primer equipo que las complete todas.</translation>
    </message>
    <message>
        <source>You share one grid and its jottings. There is no time limit, but a wrong digit freezes you.</source>
        <translation>La cuadrícula y sus notas son compartidas. No hay límite de tiempo, pero un error te congela.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Spock</source>
        <translation>Spock</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Lizard</source>
        <translation>Lagarto</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Tijera</translation>
    </message>
    <message>
        <source>%1 % given</source>
        <translation>%1 % relleno</translation>
    </message>
    <message>
        <source>Place a digit in the row or column of the last one. Any digit that does not clash will do. You lose if yours clashes, if you have no move, or if your time runs out.</source>
        <translation>Coloca un dígito en la fila o columna del último. Vale cualquiera que no choque. Pierdes si el tuyo choca, si no tienes jugada o si se agota tu tiempo.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Needs a password</source>
        <translation>Con contraseña</translation>
    </message>
    <message>
        <source>Open to join</source>
        <translation>Abierta</translation>
    </message>
    <message>
        <source>Full: watch</source>
        <translation>Llena: mirar</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Llena</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>A digit earns %n point(s) if the grid can still be completed, and costs %1 if not. A hint costs %2. The less time you take, the more your points are worth.</source>
        <translation>
            <numerusform>Un número da %n punto si aún se puede completar el tablero, y si no cuesta %1. Una pista cuesta %2. Cuanto menos tardes, más valen tus puntos.</numerusform>
            <numerusform>Un número da %n puntos si aún se puede completar el tablero, y si no cuesta %1. Una pista cuesta %2. Cuanto menos tardes, más valen tus puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A digit earns %n point(s) if the grid can still be completed. Any other digit, a pass or running out of time costs %1. The less time you take, the more your points are worth; below 1 they are worth nothing.</source>
        <translation>
            <numerusform>Un número da %n punto si aún se puede completar el tablero. Cualquier otro, pasar o agotar el tiempo cuesta %1. Cuanto menos tardes, más valen tus puntos; por debajo de 1 no valen nada.</numerusform>
            <numerusform>Un número da %n puntos si aún se puede completar el tablero. Cualquier otro, pasar o agotar el tiempo cuesta %1. Cuanto menos tardes, más valen tus puntos; por debajo de 1 no valen nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Three to sixteen, each for themselves</source>
        <translation>De tres a dieciséis, todos contra todos</translation>
    </message>
    <message>
        <source>Fill your grid to take a place. Attacks hit whoever is just ahead of you, unless you pick another.</source>
        <translation>Llena tu cuadrícula para lograr un puesto. Los ataques van a quien tengas justo delante, salvo que elijas a otro.</translation>
    </message>
</context>
<context>
    <name>MomentWording</name>
    <message>
        <source>Too few cells to tell a usual pace</source>
        <translation>Pocas casillas para saber el ritmo habitual</translation>
    </message>
    <message>
        <source>Usual pace: %1 s a cell</source>
        <translation>Ritmo habitual: %1 s por casilla</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>Pausa larga</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueada</translation>
    </message>
    <message numerus="yes">
        <source>Gained %n point(s)</source>
        <translation>
            <numerusform>Ganó %n punto</numerusform>
            <numerusform>Ganó %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gained %n cell(s)</source>
        <translation>
            <numerusform>Ganó %n casilla</numerusform>
            <numerusform>Ganó %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Took a hit</source>
        <translation>Paró un ataque</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>No hizo falta</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Aprox. %1</translation>
    </message>
    <message>
        <source>No cell was open, but the shaded ones could be narrowed down.</source>
        <translation>No se podía rellenar ninguna casilla, pero sí descartar candidatos en las sombreadas.</translation>
    </message>
    <message numerus="yes">
        <source>%n shaded cell(s) could be filled; two dots mark the easiest.</source>
        <translation>
            <numerusform>Se podía rellenar %n casilla sombreada; dos puntos marcan la más fácil.</numerusform>
            <numerusform>Se podían rellenar %n casillas sombreadas; dos puntos marcan las más fáciles.</numerusform>
        </translation>
    </message>
    <message>
        <source>You spent %1 here.</source>
        <translation>Aquí tardaste %1.</translation>
    </message>
    <message>
        <source>%1 spent %2 here.</source>
        <translation>Aquí %1 tardó %2.</translation>
    </message>
    <message>
        <source>A freeze or an ability was in the way for %1 of it.</source>
        <translation>Una congelación o una habilidad estorbó durante %1.</translation>
    </message>
    <message>
        <source>The next digit went into %1.</source>
        <translation>El siguiente número fue a %1.</translation>
    </message>
    <message>
        <source>The %1 in %2 was wrong, and cost a freeze of %3.</source>
        <translation>El %1 en %2 fue un error y costó %3 de congelación.</translation>
    </message>
    <message>
        <source>%1 used %2.</source>
        <extracomment>%1 is a player and %2 an ability.</extracomment>
        <translation>%1 usó %2.</translation>
    </message>
    <message>
        <source>A shield blocked it.</source>
        <translation>Un escudo lo bloqueó.</translation>
    </message>
    <message>
        <source>It absorbed the next attack.</source>
        <translation>Absorbió el siguiente ataque.</translation>
    </message>
    <message>
        <source>No attack followed.</source>
        <translation>No llegó ningún ataque.</translation>
    </message>
    <message numerus="yes">
        <source>It added %n point(s).</source>
        <translation>
            <numerusform>Sumó %n punto.</numerusform>
            <numerusform>Sumó %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It filled %n cell(s).</source>
        <translation>
            <numerusform>Rellenó %n casilla.</numerusform>
            <numerusform>Rellenó %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It wiped %n jotting(s).</source>
        <translation>
            <numerusform>Borró %n nota.</numerusform>
            <numerusform>Borró %n notas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It refused %n move(s).</source>
        <translation>
            <numerusform>Impidió %n jugada.</numerusform>
            <numerusform>Impidió %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the next %1, %2 filled %n cell(s).</source>
        <translation>
            <numerusform>Después, en %1, %2 rellenó %n casilla.</numerusform>
            <numerusform>Después, en %1, %2 rellenó %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the usual pace.</source>
        <translation>Es el ritmo habitual.</translation>
    </message>
    <message>
        <source>That is about %1 behind the usual pace.</source>
        <translation>Es cerca de %1 más lento de lo habitual.</translation>
    </message>
    <message>
        <source>That is about %1 ahead of the usual pace.</source>
        <translation>Es cerca de %1 más rápido de lo habitual.</translation>
    </message>
    <message>
        <source>Another ability shares this time.</source>
        <translation>Otra habilidad actuó a la vez.</translation>
    </message>
    <message>
        <source>At the usual pace, such a position takes about %1.</source>
        <translation>Al ritmo habitual, una posición así lleva unos %1.</translation>
    </message>
</context>
<context>
    <name>OrganiserCards</name>
    <message>
        <source>Remove whom?</source>
        <translation>¿A quién quitar?</translation>
    </message>
    <message>
        <source>Remove them?</source>
        <translation>¿Quitar?</translation>
    </message>
    <message>
        <source>%1 loses the matches that they have not played, and cannot come back.</source>
        <translation>%1 pierde las partidas que no ha jugado y no podrá volver.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Correct which result?</source>
        <translation>¿Qué resultado corregir?</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>Anularla</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Repetirla</translation>
    </message>
    <message>
        <source>The right result</source>
        <translation>El resultado correcto</translation>
    </message>
    <message>
        <source>End it now?</source>
        <translation>¿Terminar ya?</translation>
    </message>
    <message>
        <source>Running matches still count. After them the standings are final.</source>
        <translation>Las partidas en curso aún cuentan. Después, la clasificación es definitiva.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>End the tournament</source>
        <translation>Terminar el torneo</translation>
    </message>
</context>
<context>
    <name>OutcomeWording</name>
    <message>
        <source>%1&apos;s team</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Sin resultado</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Has perdido</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Resuelto en %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>Your team wins!</source>
        <translation>¡Gana tu equipo!</translation>
    </message>
    <message>
        <source>%1 resigned after %2.</source>
        <translation>%1 se rindió tras %2.</translation>
    </message>
    <message>
        <source>Given up after %1.</source>
        <translation>Partida abandonada tras %1.</translation>
    </message>
    <message>
        <source>%1 left after %2.</source>
        <translation>%1 se fue tras %2.</translation>
    </message>
    <message>
        <source>Broken off after %1.</source>
        <translation>Partida interrumpida tras %1.</translation>
    </message>
    <message>
        <source>%1 placed a digit that clashed.</source>
        <translation>%1 puso un número que causó un conflicto.</translation>
    </message>
    <message>
        <source>%1 was left with no move.</source>
        <translation>%1 se quedó sin jugada.</translation>
    </message>
    <message>
        <source>The games disagreed about the match, so it does not count.</source>
        <translation>Los juegos no coincidieron sobre la partida, así que no cuenta.</translation>
    </message>
    <message>
        <source>Ended by Solve after %1, so it sets no record.</source>
        <translation>Terminó con «Resolver» tras %1, así que no cuenta como récord.</translation>
    </message>
    <message>
        <source>You filled the grid together.</source>
        <translation>La cuadrícula se completó en equipo.</translation>
    </message>
    <message>
        <source>The grid was full after %1.</source>
        <translation>La cuadrícula se completó en %1.</translation>
    </message>
    <message>
        <source>The scores are equal.</source>
        <translation>Las puntuaciones son iguales.</translation>
    </message>
    <message>
        <source>The grid is full, and nobody was trapped.</source>
        <translation>La cuadrícula está llena y nadie cayó en una trampa.</translation>
    </message>
    <message>
        <source>The grid is full, and %1 has the higher score.</source>
        <translation>La cuadrícula está llena y %1 tiene mayor puntuación.</translation>
    </message>
    <message>
        <source>%1 filled every grid first, in %2.</source>
        <translation>%1 completó primero todas las cuadrículas, en %2.</translation>
    </message>
    <message>
        <source>%1 filled the grid first, in %2.</source>
        <translation>%1 completó primero la cuadrícula, en %2.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 se quedó sin tiempo.</translation>
    </message>
    <message>
        <source>It was not played to its end.</source>
        <translation>No se jugó hasta el final.</translation>
    </message>
    <message>
        <source>Time ran out with points, cells and mistakes all level.</source>
        <translation>Se acabó el tiempo con empate en puntos, casillas y errores.</translation>
    </message>
    <message>
        <source>Time ran out, and %1 had more points.</source>
        <translation>Se acabó el tiempo y %1 tenía más puntos.</translation>
    </message>
    <message>
        <source>Time ran out level on points, and %1 had filled more cells.</source>
        <translation>Se acabó el tiempo con empate en puntos, y %1 había rellenado más casillas.</translation>
    </message>
    <message>
        <source>Time ran out level on points and cells, and %1 had made fewer mistakes.</source>
        <translation>Se acabó el tiempo con empate en puntos y casillas, y %1 había cometido menos errores.</translation>
    </message>
    <message>
        <source>%1 won at time-out</source>
        <translation>%1 ganó al acabar el tiempo</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1 se rindió</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 se fue</translation>
    </message>
    <message>
        <source>%1 won in %2</source>
        <translation>%1 ganó en %2</translation>
    </message>
    <message>
        <source>Time ran out with both sides level.</source>
        <translation>El tiempo se agotó con ambos lados igualados.</translation>
    </message>
    <message>
        <source>Time ran out, and %1 had filled more cells.</source>
        <translation>El tiempo se agotó y %1 había rellenado más casillas.</translation>
    </message>
    <message>
        <source>Time ran out, and %1 had made fewer mistakes.</source>
        <translation>El tiempo se agotó y %1 había cometido menos errores.</translation>
    </message>
    <message>
        <source>Time ran out, and %1 was further along. Each mistake counts as a cell less.</source>
        <translation>Se acabó el tiempo y %1 iba por delante. Cada error cuenta como una casilla menos.</translation>
    </message>
</context>
<context>
    <name>PartyWording</name>
    <message>
        <source>Bye</source>
        <translation>Exento</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>jugando</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>Eliminatoria</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Play as often as you can until time is up. People may come and go.</source>
        <translation>Juega cuanto puedas hasta que acabe el tiempo. Se puede entrar y salir.</translation>
    </message>
    <message>
        <source>Winners go on to the next round, until one is left.</source>
        <translation>Quien gana pasa de ronda, hasta que queda uno.</translation>
    </message>
    <message>
        <source>Everyone plays everyone once. Best for a small group.</source>
        <translation>Todos juegan una vez contra todos. Ideal para grupos pequeños.</translation>
    </message>
    <message>
        <source>%1&apos;s arena</source>
        <translation>Arena de %1</translation>
    </message>
    <message>
        <source>%1&apos;s knockout</source>
        <translation>Eliminatoria de %1</translation>
    </message>
    <message>
        <source>%1&apos;s round robin</source>
        <translation>Liga de %1</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>El torneo ha terminado.</translation>
    </message>
    <message>
        <source>A tournament is about to start. Entrants: %1</source>
        <translation>Va a empezar un torneo. Participantes: %1</translation>
    </message>
    <message>
        <source>A tournament is under way. Entrants: %1</source>
        <translation>Hay un torneo en marcha. Participantes: %1</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Semifinales</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Cuartos</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Entrants: %1</source>
        <translation>Participantes: %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Last matches</source>
        <translation>Últimas partidas</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Clasificación final</translation>
    </message>
    <message>
        <source>Arena ends in</source>
        <translation>La arena acaba en</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>The organiser&apos;s game is not answering. The tournament goes on when it is back.</source>
        <translation>El juego del organizador no responde. El torneo seguirá cuando vuelva.</translation>
    </message>
    <message>
        <source>You are watching. Press Join to play.</source>
        <translation>Estás mirando. Pulsa Unirse para jugar.</translation>
    </message>
    <message>
        <source>You are in. Once the tournament starts, your matches open by themselves.</source>
        <translation>Estás dentro. Cuando empiece el torneo, tus partidas se abrirán solas.</translation>
    </message>
    <message>
        <source>You have no more matches. Stay to see who wins.</source>
        <translation>No te quedan partidas. Quédate a ver quién gana.</translation>
    </message>
    <message>
        <source>The organiser has paused the tournament.</source>
        <translation>El organizador ha pausado el torneo.</translation>
    </message>
    <message>
        <source>The last matches are being played.</source>
        <translation>Se están jugando las últimas partidas.</translation>
    </message>
    <message>
        <source>You have won the tournament!</source>
        <translation>¡Has ganado el torneo!</translation>
    </message>
    <message>
        <source>%1 has won the tournament!</source>
        <translation>¡%1 ha ganado el torneo!</translation>
    </message>
    <message>
        <source>%1 has won. You took place %2 of %3.</source>
        <translation>Ha ganado %1. Tu puesto es el %2 de %3.</translation>
    </message>
    <message>
        <source>You are through. Your next opponent is not decided yet.</source>
        <translation>Has pasado de ronda. Tu próximo rival aún no está decidido.</translation>
    </message>
    <message>
        <source>Your next match opens by itself as soon as an opponent is free.</source>
        <translation>Tu próxima partida se abrirá en cuanto haya un rival libre.</translation>
    </message>
    <message>
        <source>Waiting for %1, who is not here. If they stay away, you win.</source>
        <translation>Esperando a %1, que no está. Si no viene, ganas.</translation>
    </message>
    <message>
        <source>Next you play %1, who is still in a match.</source>
        <translation>Ahora te toca %1, que aún está en una partida.</translation>
    </message>
    <message>
        <source>Next you play %1. The match opens by itself.</source>
        <translation>Ahora te toca %1. La partida se abre sola.</translation>
    </message>
    <message>
        <source>%2 has won %1 in a row</source>
        <translation>%2 lleva %1 seguidas</translation>
    </message>
    <message>
        <source>not here</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>se fue</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>excluido</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Both lost</source>
        <translation>Perdieron ambos</translation>
    </message>
    <message>
        <source>%1 won by walkover</source>
        <translation>%1 ganó por ausencia</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Ganó %1</translation>
    </message>
    <message>
        <source>Place %1: %2. Points: %3</source>
        <translation>Puesto %1: %2. Puntos: %3</translation>
    </message>
    <message>
        <source>Whoever lost to the winner ranks first in their round.</source>
        <translation>Quien perdió con el campeón va primero en su ronda.</translation>
    </message>
    <message>
        <source>Quicker players get more cells to fill, so anyone can win.</source>
        <translation>Los más rápidos llenan más casillas, así cualquiera puede ganar.</translation>
    </message>
    <message>
        <source>Everyone nearby is invited. Start it once all are here.</source>
        <translation>Se invita a todos los que estén cerca. Empiézalo cuando estén todos.</translation>
    </message>
    <message>
        <source>It began without you, so you are watching. You can join the next one.</source>
        <translation>Empezó sin ti, así que estás mirando. Podrás unirte al próximo.</translation>
    </message>
    <message>
        <source>%1 has a minute to come back</source>
        <translation>%1 tiene un minuto para volver</translation>
    </message>
</context>
<context>
    <name>PlaceWording</name>
    <message>
        <source>Place %1 of %2</source>
        <translation>Puesto %1 de %2</translation>
    </message>
    <message>
        <source>You dropped out</source>
        <translation>Has abandonado</translation>
    </message>
    <message>
        <source>%1. Now you watch the others.</source>
        <translation>%1. Ahora miras a los demás.</translation>
    </message>
    <message>
        <source>Everyone else dropped out.</source>
        <translation>Todos los demás abandonaron.</translation>
    </message>
</context>
<context>
    <name>PlayRows</name>
    <message>
        <source>Challenge</source>
        <translation>Retar</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n new message(s)</source>
        <translation>
            <numerusform>%n mensaje nuevo</numerusform>
            <numerusform>%n mensajes nuevos</numerusform>
        </translation>
    </message>
    <message>
        <source>muted</source>
        <translation>silenciado</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message numerus="yes">
        <source>%n free seat(s)</source>
        <translation>
            <numerusform>%n sitio libre</numerusform>
            <numerusform>%n sitios libres</numerusform>
        </translation>
    </message>
    <message>
        <source>no free seat</source>
        <translation>sin sitio</translation>
    </message>
    <message>
        <source>password</source>
        <translation>contraseña</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Practising</source>
        <translation>Practicando</translation>
    </message>
    <message>
        <source>Playing alone</source>
        <translation>Jugando a solas</translation>
    </message>
    <message>
        <source>In a room</source>
        <translation>En una sala</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugando</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>level at %1 to %2</source>
        <translation>empate %1 a %2</translation>
    </message>
    <message>
        <source>you lead %1 to %2</source>
        <translation>ganas %1 a %2</translation>
    </message>
    <message>
        <source>you trail %1 to %2</source>
        <translation>pierdes %1 a %2</translation>
    </message>
    <message>
        <source>Lobby: %1</source>
        <translation>Lobby: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerText</name>
    <message>
        <source>Your rating will be lost when you quit.</source>
        <translation>Tu índice se perderá al salir del juego.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está dañado.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacío.</translation>
    </message>
    <message>
        <source>%1 is damaged at line %2: %3.</source>
        <translation>%1 está dañado en la línea %2: %3.</translation>
    </message>
    <message>
        <source>%1 is from a newer SudoDuel.</source>
        <translation>%1 es de un SudoDuel más reciente.</translation>
    </message>
    <message>
        <source>It was set aside as %1.</source>
        <translation>Se ha apartado como %1.</translation>
    </message>
    <message>
        <source>Another SudoDuel is using this data folder, so you play as a newcomer.</source>
        <translation>Otro SudoDuel está usando esta carpeta de datos, así que juegas como recién llegado.</translation>
    </message>
    <message>
        <source>It holds your identity. Restore it from a backup, or move it away to start again with a new rating.</source>
        <translation>Contiene tu identidad. Restáuralo desde una copia de seguridad, o muévelo para empezar con una puntuación nueva.</translation>
    </message>
    <message>
        <source>Lobbies that you have used may not be recognised.</source>
        <translation>Puede que no se reconozcan los lobbies que ya has usado.</translation>
    </message>
    <message>
        <source>The result in it cannot be sent to its lobby.</source>
        <translation>El resultado que contiene no se puede enviar a su lobby.</translation>
    </message>
    <message>
        <source>The result is lost if you quit before the lobby has it.</source>
        <translation>El resultado se perderá si sales antes de que llegue al lobby.</translation>
    </message>
</context>
<context>
    <name>PrintText</name>
    <message>
        <source>No single solution</source>
        <translation>Sin solución única</translation>
    </message>
    <message>
        <source>A PDF holds at most %1 puzzles.</source>
        <translation>Un PDF admite como máximo %1 puzles.</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Sin clasificar</translation>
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
        <translation>Unos %1 por casilla</translation>
    </message>
    <message>
        <source>No pace yet</source>
        <translation>Aún sin ritmo</translation>
    </message>
    <message>
        <source>Won %1, lost %2, drawn %3</source>
        <translation>Gan. %1, perd. %2, emp. %3</translation>
    </message>
    <message>
        <source>Won %1, lost %2</source>
        <translation>Ganadas %1, perdidas %2</translation>
    </message>
    <message>
        <source>Rival %1 of %2</source>
        <translation>Rival %1 de %2</translation>
    </message>
    <message>
        <source>First beat %1</source>
        <translation>Vence antes a %1</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>It shows you digits on your rival&apos;s board, for you to copy.</source>
        <translation>Te muestra números del tablero de tu rival, para que los copies.</translation>
    </message>
    <message>
        <source>It turns your rival&apos;s board on its side.</source>
        <translation>Gira de lado el tablero de tu rival.</translation>
    </message>
    <message>
        <source>It hides a line of your rival&apos;s board.</source>
        <translation>Tapa una línea del tablero de tu rival.</translation>
    </message>
    <message>
        <source>Don&apos;t guess</source>
        <translation>No adivines</translation>
    </message>
    <message>
        <source>Hold on</source>
        <translation>Un momento</translation>
    </message>
    <message>
        <source>The rest is hidden. The time left is shown under your board.</source>
        <translation>El resto está tapado. El tiempo que falta aparece bajo tu tablero.</translation>
    </message>
    <message>
        <source>Try this first. Then you can fill the rest.</source>
        <translation>Prueba esto primero. Luego rellenas el resto.</translation>
    </message>
    <message>
        <source>Place a digit</source>
        <translation>Pon un número</translation>
    </message>
    <message>
        <source>Every row, column and box needs each digit from 1 to 9 once.</source>
        <translation>Cada fila, columna y caja lleva una vez cada número del 1 al 9.</translation>
    </message>
    <message>
        <source>Jot a note</source>
        <translation>Haz una nota</translation>
    </message>
    <message>
        <source>Well done! When you are not sure of a digit, jot it down small.</source>
        <translation>¡Bien! Si dudas de un número, anótalo en pequeño.</translation>
    </message>
    <message>
        <source>Earn points</source>
        <translation>Gana puntos</translation>
    </message>
    <message>
        <source>Each right digit earns points, and points buy abilities.</source>
        <translation>Cada acierto da puntos, y los puntos compran habilidades.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usa %1</translation>
    </message>
    <message>
        <source>Your turn to find one</source>
        <translation>Ahora buscas tú</translation>
    </message>
    <message>
        <source>Abilities rest after use. Now find a row, column or box with one gap, and fill it.</source>
        <translation>Las habilidades descansan tras usarse. Busca una fila, columna o caja con un solo hueco y rellénalo.</translation>
    </message>
    <message>
        <source>Take a hit</source>
        <translation>Encaja un golpe</translation>
    </message>
    <message>
        <source>Rivals hit back! %1 hides a line of your grid for a while. Fill another cell.</source>
        <translation>¡Los rivales responden! %1 tapa una línea un rato. Rellena otra casilla.</translation>
    </message>
    <message>
        <source>Race to the end</source>
        <translation>Corre a la meta</translation>
    </message>
    <message>
        <source>Press %1, or click the marked card.</source>
        <translation>Pulsa %1 o haz clic en la carta marcada.</translation>
    </message>
    <message>
        <source>Digits are only notes while Jot is on. Press %1, or click the switch.</source>
        <translation>Con Anotar activo, los números son solo notas. Pulsa %1 o haz clic en el interruptor.</translation>
    </message>
    <message>
        <source>Click the marked cell in row %1, column %2, or move there with %3.</source>
        <translation>Haz clic en la casilla marcada (fila %1, columna %2) o ve con %3.</translation>
    </message>
    <message>
        <source>the left stick</source>
        <translation>el stick izquierdo</translation>
    </message>
    <message>
        <source>This row lacks only the %1.</source>
        <translation>A esta fila solo le falta el %1.</translation>
    </message>
    <message>
        <source>This column lacks only the %1.</source>
        <translation>A esta columna solo le falta el %1.</translation>
    </message>
    <message>
        <source>This box lacks only the %1.</source>
        <translation>A esta caja solo le falta el %1.</translation>
    </message>
    <message>
        <source>Press %1+%2, or right-click the %3 on the keypad.</source>
        <translation>Pulsa %1+%2 o haz clic derecho en el %3 del panel.</translation>
    </message>
    <message>
        <source>Press %1, or click it on the keypad.</source>
        <translation>Pulsa %1 o haz clic en él en el panel.</translation>
    </message>
    <message>
        <source>hold %1, point the stick at the %2, and let go</source>
        <translation>mantén %1, apunta al %2 y suelta</translation>
    </message>
    <message>
        <source>Controller: %1.</source>
        <translation>Mando: %1.</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. Here the clock waits for you.</source>
        <translation>Gana quien llene antes el tablero. Aquí el reloj te espera.</translation>
    </message>
    <message>
        <source>A wrong digit sets your progress back, and freezes you for longer each time.</source>
        <translation>Un error te resta progreso y te congela cada vez más tiempo.</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>This is a replay, not a puzzle.</source>
        <translation>Esto es una repetición, no un sudoku.</translation>
    </message>
    <message>
        <source>This is not a text file. Save or copy the puzzle as text or CSV.</source>
        <translation>Esto no es un archivo de texto. Guarda o copia el sudoku como texto o CSV.</translation>
    </message>
    <message>
        <source>No Sudoku was found. Give 81 cells on one line, or nine rows of nine.</source>
        <translation>No se encontró ningún sudoku. Escribe 81 casillas en una línea, o nueve filas de nueve.</translation>
    </message>
    <message>
        <source>The clues clash: %1 and %2 are both %3.</source>
        <translation>Hay un conflicto entre los números dados: tanto %1 como %2 son %3.</translation>
    </message>
    <message>
        <source>The time limit must be more than 0 and at most 24 hours.</source>
        <translation>El límite de tiempo debe ser mayor que 0 y de 24 horas como máximo.</translation>
    </message>
    <message>
        <source>A seat&apos;s puzzle is not in the list of puzzles.</source>
        <translation>El sudoku de un puesto no está en la lista de sudokus.</translation>
    </message>
    <message>
        <source>The puzzle has no solution. Check it for a mistyped clue.</source>
        <translation>El sudoku no tiene solución. Mira si hay algún número dado mal escrito.</translation>
    </message>
    <message>
        <source>The puzzle has more than one solution. Check it for a missing clue.</source>
        <translation>El sudoku tiene más de una solución. Mira si falta algún número dado.</translation>
    </message>
    <message>
        <source>The puzzle is already solved.</source>
        <translation>El sudoku ya está resuelto.</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>El JSON está dañado: %1.</translation>
    </message>
    <message>
        <source>Item %1 of &quot;cells&quot; needs a position from 0 to 8, &quot;fixed&quot;, and digits as its value and earmarks.</source>
        <translation>El elemento %1 de &quot;cells&quot; necesita una posición de 0 a 8, &quot;fixed&quot; y números en value y earmarks.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a digit nor a blank.</source>
        <translation>&quot;%1&quot; no es un número ni una casilla vacía.</translation>
    </message>
    <message>
        <source>This puzzle has %1 cells, not 81.</source>
        <translation>Este sudoku tiene %1 casillas, no 81.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded this puzzle to a number. Save its column as text.</source>
        <translation>Una hoja de cálculo ha redondeado este sudoku como si fuera un número. Guarda su columna como texto.</translation>
    </message>
    <message>
        <source>This is %1, which SudoDuel does not play.</source>
        <translation>Esto es %1, que SudoDuel no admite.</translation>
    </message>
    <message>
        <source>This grid is %1 columns wide, not nine.</source>
        <translation>Esta cuadrícula tiene %1 columnas, no nueve.</translation>
    </message>
    <message>
        <source>It is unclear which blank rows belong to this grid. Write 0 in their cells.</source>
        <translation>No está claro qué filas vacías pertenecen a esta cuadrícula. Escribe 0 en sus casillas.</translation>
    </message>
    <message>
        <source>A grid needs nine rows, but %1 start here.</source>
        <translation>Una cuadrícula necesita nueve filas, pero la que empieza aquí tiene %1.</translation>
    </message>
    <message>
        <source>a Killer Sudoku</source>
        <translation>un sudoku killer</translation>
    </message>
    <message>
        <source>a Jigsaw Sudoku</source>
        <translation>un sudoku irregular</translation>
    </message>
    <message>
        <source>a diagonal Sudoku (Sudoku X)</source>
        <translation>un sudoku diagonal (Sudoku X)</translation>
    </message>
    <message>
        <source>a Sudoku with %1×%2 boxes</source>
        <translation>un sudoku con cajas de %1×%2</translation>
    </message>
    <message>
        <source>This is Solo&apos;s random seed. Copy the game&apos;s specific id instead.</source>
        <translation>Esta es la semilla aleatoria de Solo. Copia en su lugar el id específico de la partida.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in a Solo id.</source>
        <translation>&quot;%1&quot; no significa nada en un id de Solo.</translation>
    </message>
    <message>
        <source>This row has %1 cells, not nine.</source>
        <translation>Esta fila tiene %1 casillas, no nueve.</translation>
    </message>
    <message>
        <source>This line interrupts a grid, and is not a row of nine cells.</source>
        <translation>Esta línea interrumpe una cuadrícula y no es una fila de nueve casillas.</translation>
    </message>
    <message>
        <source>This line is longer than the limit of %1 characters.</source>
        <translation>Esta línea supera el límite de %1 caracteres.</translation>
    </message>
    <message>
        <source>Pencil marks must be nine groups of digits, parted by commas.</source>
        <translation>Las notas deben ser nueve grupos de números separados por comas.</translation>
    </message>
    <message>
        <source>This game&apos;s data is not one puzzle.</source>
        <translation>Los datos de esta partida no son un único sudoku.</translation>
    </message>
    <message>
        <source>The data for %1 is damaged.</source>
        <translation>Los datos de %1 están dañados.</translation>
    </message>
    <message>
        <source>KSudoku&apos;s %1 variant</source>
        <translation>la variante %1 de KSudoku</translation>
    </message>
    <message>
        <source>a %1×%1 Sudoku</source>
        <translation>un sudoku de %1×%1</translation>
    </message>
    <message>
        <source>The values must be 81 letters from b to j, or underscores.</source>
        <translation>Los valores deben ser 81 letras de la b a la j, o guiones bajos.</translation>
    </message>
    <message>
        <source>This move is in no cell of the grid.</source>
        <translation>Esta jugada no está en ninguna casilla de la cuadrícula.</translation>
    </message>
    <message>
        <source>This XML is neither OpenSudoku&apos;s nor KSudoku&apos;s.</source>
        <translation>Este XML no es de OpenSudoku ni de KSudoku.</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>El XML está dañado: %1</translation>
    </message>
    <message>
        <source>The clues clash: %1 break a rule.</source>
        <translation>Hay un conflicto entre los números dados: %1 incumplen una regla.</translation>
    </message>
    <message>
        <source>The puzzle has no solution. Check it for a mistyped total or tank.</source>
        <translation>El puzle no tiene solución. Mira si hay algún total o tanque mal escrito.</translation>
    </message>
    <message>
        <source>The puzzle has more than one solution. Check it for a mistyped total or tank.</source>
        <translation>El puzle tiene más de una solución. Mira si hay algún total o tanque mal escrito.</translation>
    </message>
    <message>
        <source>This is a Binairo, but a Sudoku is needed here.</source>
        <translation>Esto es un Binairo, pero aquí hace falta un sudoku.</translation>
    </message>
    <message>
        <source>This is an Aquarium, but a Sudoku is needed here.</source>
        <translation>Esto es un Aquarium, pero aquí hace falta un sudoku.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a total should be.</source>
        <translation>Aparece &quot;%1&quot; donde debería ir un total.</translation>
    </message>
    <message>
        <source>The total %1 is larger than the side of the grid, which is %2.</source>
        <translation>El total %1 es mayor que el lado de la cuadrícula, que es %2.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n tank label(s) after its total, but the grid is %1 wide.</source>
        <translation>
            <numerusform>Esta fila tiene %n etiqueta de tanque tras su total, pero la cuadrícula mide %1 de ancho.</numerusform>
            <numerusform>Esta fila tiene %n etiquetas de tanque tras su total, pero la cuadrícula mide %1 de ancho.</numerusform>
        </translation>
    </message>
    <message>
        <source>The columns&apos; totals must come before the first row.</source>
        <translation>Los totales de las columnas deben ir antes de la primera fila.</translation>
    </message>
    <message numerus="yes">
        <source>This line has %n column total(s), but the grid is %1 wide.</source>
        <translation>
            <numerusform>Esta línea tiene %n total de columna, pero la cuadrícula mide %1 de ancho.</numerusform>
            <numerusform>Esta línea tiene %n totales de columna, pero la cuadrícula mide %1 de ancho.</numerusform>
        </translation>
    </message>
    <message>
        <source>The totals disagree: the rows add up to %1, and the columns to %2.</source>
        <translation>Los totales no coinciden: las filas suman %1 y las columnas, %2.</translation>
    </message>
    <message>
        <source>Tank &quot;%1&quot; is in two pieces: %2 is not joined to %3.</source>
        <translation>El tanque &quot;%1&quot; está partido en dos: %2 no conecta con %3.</translation>
    </message>
    <message>
        <source>The columns&apos; totals must follow this line, and then each row&apos;s total and tank labels.</source>
        <translation>Tras esta línea deben ir los totales de las columnas y, después, el total y las etiquetas de tanque de cada fila.</translation>
    </message>
    <message>
        <source>This looks like a Sudoku, which cannot share a file with Binairos or Aquariums. Give it a file of its own.</source>
        <translation>Esto parece un sudoku, y no puede compartir archivo con puzles Binairo o Aquarium. Ponlo en un archivo aparte.</translation>
    </message>
    <message>
        <source>A state must follow its puzzle&apos;s grid, and only once.</source>
        <translation>Un estado (&quot;state&quot;) debe ir tras la cuadrícula de su puzle, y solo una vez.</translation>
    </message>
    <message>
        <source>This row belongs to no puzzle. A grid needs &quot;binairo&quot;, &quot;binairo repeats&quot;, &quot;aquarium&quot; or &quot;state&quot; on a line above it.</source>
        <translation>Esta fila no pertenece a ningún puzle. Una cuadrícula necesita encima una línea con &quot;binairo&quot;, &quot;binairo repeats&quot;, &quot;aquarium&quot; o &quot;state&quot;.</translation>
    </message>
    <message>
        <source>This Aquarium is %1 wide, but its size must be from %2 to %3.</source>
        <translation>Este Aquarium mide %1 de ancho, pero su tamaño debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>This Binairo is %1 wide, which is odd. Its size must be even, from %2 to %3.</source>
        <translation>Este Binairo mide %1 de ancho, que es impar. Su tamaño debe ser par, entre %2 y %3.</translation>
    </message>
    <message>
        <source>This Binairo is %1 wide, but its size must be even, from %2 to %3.</source>
        <translation>Este Binairo mide %1 de ancho, pero su tamaño debe ser par, entre %2 y %3.</translation>
    </message>
    <message numerus="yes">
        <source>This grid has %n row(s), but must be square, and is %1 wide.</source>
        <translation>
            <numerusform>Esta cuadrícula tiene %n fila y mide %1 de ancho, pero debe ser cuadrada.</numerusform>
            <numerusform>Esta cuadrícula tiene %n filas y mide %1 de ancho, pero debe ser cuadrada.</numerusform>
        </translation>
    </message>
    <message>
        <source>This line gives the size as %1, but the grid is %2×%2.</source>
        <translation>Esta línea indica un tamaño de %1, pero la cuadrícula es de %2×%2.</translation>
    </message>
    <message>
        <source>No Binairo or Aquarium was found.</source>
        <translation>No se encontró ningún Binairo ni Aquarium.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 puzzles.</source>
        <translation>El archivo supera el límite de %1 puzles.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2, %3 or a blank.</source>
        <translation>&quot;%1&quot; no es %2, %3 ni una casilla vacía.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), but the grid is %1 wide.</source>
        <translation>
            <numerusform>Esta fila tiene %n casilla, pero la cuadrícula mide %1 de ancho.</numerusform>
            <numerusform>Esta fila tiene %n casillas, pero la cuadrícula mide %1 de ancho.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rows of 0, 1 and dots follow this line.</source>
        <translation>Tras esta línea no hay filas de 0, 1 y puntos.</translation>
    </message>
    <message>
        <source>The state differs from the clue at %1.</source>
        <translation>El estado no coincide con el número dado de %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in an Unruly id.</source>
        <translation>&quot;%1&quot; no significa nada en un id de Unruly.</translation>
    </message>
    <message numerus="yes">
        <source>This id has %n cell(s), not %1.</source>
        <translation>
            <numerusform>Este id tiene %n casilla, no %1.</numerusform>
            <numerusform>Este id tiene %n casillas, no %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This Unruly puzzle is %1×%2, but a Binairo must be square.</source>
        <translation>Este puzle de Unruly es de %1×%2, pero un Binairo debe ser cuadrado.</translation>
    </message>
    <message>
        <source>This is Unruly&apos;s random seed. Copy the game&apos;s specific id instead.</source>
        <translation>Esta es la semilla aleatoria de Unruly. Copia en su lugar el id específico de la partida.</translation>
    </message>
    <message>
        <source>The seats do not make up the teams of this mode.</source>
        <translation>Los puestos no forman los equipos de este modo.</translation>
    </message>
    <message>
        <source>In this mode every seat has the same puzzle.</source>
        <translation>En este modo todos los puestos tienen el mismo sudoku.</translation>
    </message>
    <message>
        <source>The search gave up before it could tell whether the puzzle has exactly one solution. Check it for a slip.</source>
        <translation>La búsqueda se rindió antes de saber si el puzle tiene una única solución. Mira si hay algún error.</translation>
    </message>
    <message>
        <source>This code from GNOME Sudoku is damaged. Copy it again.</source>
        <translation>Este código de GNOME Sudoku está dañado. Cópialo de nuevo.</translation>
    </message>
    <message>
        <source>This looks like a Binairo, not a Sudoku. Put &quot;binairo&quot; alone on a line above it.</source>
        <translation>Esto parece un Binairo, no un sudoku. Escribe «binairo» solo en una línea encima.</translation>
    </message>
    <message>
        <source>This looks like an Aquarium, not a Sudoku. Put &quot;aquarium&quot; alone on a line above it.</source>
        <translation>Esto parece un Acuario, no un sudoku. Escribe «aquarium» solo en una línea encima.</translation>
    </message>
    <message>
        <source>These lines look like a grid, but are not rows of nine cells.</source>
        <translation>Estas líneas parecen un tablero, pero no son filas de nueve casillas.</translation>
    </message>
    <message>
        <source>This game&apos;s data does not have three to five fields for each of 81 cells.</source>
        <translation>Los datos de esta partida no tienen de tres a cinco campos para cada una de las 81 casillas.</translation>
    </message>
    <message>
        <source>A pace must be from %1 to %2 seconds a cell.</source>
        <translation>El ritmo debe ser de %1 a %2 segundos por casilla.</translation>
    </message>
</context>
<context>
    <name>RaceWording</name>
    <message>
        <source>Rival</source>
        <extracomment>Stands for a name that is too long, in &quot;%1 leads&quot; and &quot;%1 wins&quot;.</extracomment>
        <translation>Rival</translation>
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
        <translation>Sin ganador</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>A la par</translation>
    </message>
    <message>
        <source>You lead</source>
        <extracomment>In a narrow column, so keep it short.</extracomment>
        <translation>Vas delante</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>Lidera %1</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>Te pones delante.</translation>
    </message>
    <message>
        <source>%1 takes the lead.</source>
        <translation>%1 se pone delante.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n cell(s) to go.</source>
        <translation>
            <numerusform>Te queda %n casilla.</numerusform>
            <numerusform>Te quedan %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) to go.</source>
        <translation>
            <numerusform>A %1 le queda %n casilla.</numerusform>
            <numerusform>A %1 le quedan %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <extracomment>%1 is a time, and %2 both players with how far they had come.</extracomment>
        <translation>En el %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The lead changed %n time(s).</source>
        <translation>
            <numerusform>El liderato cambió %n vez.</numerusform>
            <numerusform>El liderato cambió %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>In a list. %1 is an ability, and %2 a time.</extracomment>
        <translation>%1 en el %2</translation>
    </message>
    <message>
        <source>a mistake at %1</source>
        <translation>un error en el %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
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
        <translation>Un nombre supera el límite de %1 caracteres.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an ability.</source>
        <translation>&quot;%1&quot; no es una habilidad.</translation>
    </message>
    <message>
        <source>A loadout has two abilities of the tier of &quot;%1&quot;.</source>
        <translation>Una selección tiene dos habilidades de la categoría de &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This is not a SudoDuel replay.</source>
        <translation>Esto no es una repetición de SudoDuel.</translation>
    </message>
    <message>
        <source>This replay has version %1, from a newer SudoDuel. Update to open it.</source>
        <translation>Esta repetición tiene la versión %1, de un SudoDuel más reciente. Actualiza para abrirla.</translation>
    </message>
    <message>
        <source>Each puzzle must be 81 digits and dots.</source>
        <translation>Cada sudoku debe constar de 81 números y puntos.</translation>
    </message>
    <message>
        <source>&quot;ms&quot; runs backwards, from %1 to %2.</source>
        <translation>&quot;ms&quot; retrocede, de %1 a %2.</translation>
    </message>
    <message>
        <source>&quot;gestures&quot; must be 3 or 5.</source>
        <translation>&quot;gestures&quot; debe ser 3 o 5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command.</source>
        <translation>&quot;%1&quot; no es un comando.</translation>
    </message>
    <message>
        <source>This replay has version %1 but no &quot;rules&quot;. It is damaged, or from a newer SudoDuel.</source>
        <translation>Esta repetición tiene la versión %1, pero no tiene &quot;rules&quot;. Está dañada o es de un SudoDuel más reciente.</translation>
    </message>
    <message>
        <source>A replay with the rules &quot;%1&quot; must have version 2.</source>
        <translation>Una repetición con las reglas «%1» debe tener la versión 2.</translation>
    </message>
    <message>
        <source>This replay has the rules &quot;%1&quot;, from a newer SudoDuel. Update to open it.</source>
        <translation>Esta repetición tiene las reglas «%1», de un SudoDuel más reciente. Actualiza para abrirla.</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Sir Snail</source>
        <translation>Don Caracol</translation>
    </message>
    <message>
        <source>Granny Tortoise</source>
        <translation>Abuela Tortuga</translation>
    </message>
    <message>
        <source>Dizzy Duck</source>
        <translation>Pato Mareado</translation>
    </message>
    <message>
        <source>Captain Crab</source>
        <translation>Capitán Cangrejo</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>Abeja Afanosa</translation>
    </message>
    <message>
        <source>Professor Owl</source>
        <translation>Profesor Búho</translation>
    </message>
    <message>
        <source>Count Bat</source>
        <translation>Conde Murciélago</translation>
    </message>
    <message>
        <source>Hasty Hare</source>
        <translation>Liebre Veloz</translation>
    </message>
    <message>
        <source>Madame Fox</source>
        <translation>Madame Raposa</translation>
    </message>
    <message>
        <source>King Robot</source>
        <translation>Rey Robot</translation>
    </message>
    <message>
        <source>Jots a note before nearly every digit.</source>
        <translation>Anota antes de casi cada número.</translation>
    </message>
    <message>
        <source>Rushes ahead, and often slips.</source>
        <translation>Se lanza y falla a menudo.</translation>
    </message>
    <message>
        <source>Saves up for the heaviest blow.</source>
        <translation>Ahorra para el golpe más duro.</translation>
    </message>
    <message>
        <source>Spends every point at once.</source>
        <translation>Gasta cada punto al instante.</translation>
    </message>
    <message>
        <source>Starts slowly, and finishes fast.</source>
        <translation>Empieza despacio y acaba deprisa.</translation>
    </message>
    <message>
        <source>Takes as long over an easy cell as over a hard one.</source>
        <translation>Tarda lo mismo en cada casilla.</translation>
    </message>
    <message>
        <source>Has no weakness.</source>
        <translation>No tiene puntos débiles.</translation>
    </message>
</context>
<context>
    <name>RoomPeople</name>
    <message>
        <source>Add friend</source>
        <translation>Añadir amigo</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>No silenciar</translation>
    </message>
    <message>
        <source>Mute them</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Which player?</source>
        <translation>¿Qué jugador?</translation>
    </message>
</context>
<context>
    <name>RoomWording</name>
    <message>
        <source>Single match</source>
        <translation>Una partida</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>Al mejor de %1</translation>
    </message>
    <message>
        <source>%1&apos;s game is too old for the Standard rules, so this match is Classic.</source>
        <translation>El juego de %1 es demasiado antiguo para las reglas estándar, así que se usan las clásicas.</translation>
    </message>
    <message>
        <source>Another player asked for the Classic rules, so this match is Classic.</source>
        <translation>Otro jugador pidió las reglas clásicas, así que se usan en esta partida.</translation>
    </message>
    <message>
        <source>This lobby is too old for the Standard rules, so this match is Classic.</source>
        <translation>Este lobby es demasiado antiguo para las reglas estándar, así que se usan las clásicas.</translation>
    </message>
    <message>
        <source>An even match: each puzzle suits its player, so anyone can win.</source>
        <translation>Partida equilibrada: cada puzle se ajusta a su jugador y cualquiera puede ganar.</translation>
    </message>
    <message>
        <source>A level match: both sides get the same puzzle.</source>
        <translation>Los dos bandos reciben el mismo puzle.</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <extracomment>The matches that each side has won; the first is the player&apos;s own.</extracomment>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Score so far: %1</source>
        <translation>Marcador: %1</translation>
    </message>
    <message>
        <source>New series</source>
        <translation>Nueva serie</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Siguiente partida</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Tu equipo</translation>
    </message>
    <message>
        <source>The other team</source>
        <translation>El otro equipo</translation>
    </message>
    <message>
        <source>You win the series %1</source>
        <translation>Ganas la serie %1</translation>
    </message>
    <message>
        <source>%1 wins the series %2</source>
        <translation>%1 gana la serie %2</translation>
    </message>
    <message>
        <source>%1 %2–%3 %4</source>
        <extracomment>A running score: a side and its wins, then the other&apos;s wins and its name.</extracomment>
        <translation>%1 %2–%3 %4</translation>
    </message>
    <message>
        <source>A level match: everyone gets the same puzzle.</source>
        <translation>Todos reciben el mismo puzle.</translation>
    </message>
    <message>
        <source>Puzzles sized by pace</source>
        <translation>Puzles según el ritmo</translation>
    </message>
</context>
<context>
    <name>SaveFile</name>
    <message>
        <source>A damaged save was set aside in %1. %2</source>
        <translation>Se ha apartado una partida guardada dañada en %1. %2</translation>
    </message>
    <message>
        <source>That game is open in another SudoDuel window.</source>
        <translation>Esa partida está abierta en otra ventana de SudoDuel.</translation>
    </message>
</context>
<context>
    <name>SaveText</name>
    <message>
        <source>&quot;%1&quot; is not a move.</source>
        <translation>&quot;%1&quot; no es una jugada.</translation>
    </message>
    <message>
        <source>This is not a saved practice game.</source>
        <translation>Esto no es una partida de práctica guardada.</translation>
    </message>
    <message>
        <source>This game was saved by a newer SudoDuel. Update to open it.</source>
        <translation>Esta partida se guardó con un SudoDuel más reciente. Actualiza para abrirla.</translation>
    </message>
    <message>
        <source>The puzzle must be a Sudoku of 81 digits and dots.</source>
        <translation>El sudoku debe constar de 81 números y puntos.</translation>
    </message>
    <message>
        <source>A link must join two different marks.</source>
        <translation>Un enlace debe unir dos marcas distintas.</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Your settings could not be saved in %1. They last until you quit.</source>
        <translation>No se pudieron guardar tus ajustes en %1. Durarán hasta que salgas.</translation>
    </message>
    <message>
        <source>settings.ini is damaged. What could be read is kept; the rest is at its default.</source>
        <translation>settings.ini está dañado. Se conserva lo que se pudo leer; el resto usa los valores predeterminados.</translation>
    </message>
    <message>
        <source>settings.ini is from a newer SudoDuel. What this one does not know is left in it.</source>
        <translation>settings.ini es de un SudoDuel más reciente. Lo que esta versión no conoce se deja como está.</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) in settings.ini cannot be used, so the default applies: %1.</source>
        <translation>
            <numerusform>%n valor de settings.ini no se puede usar, así que se aplica el predeterminado: %1.</numerusform>
            <numerusform>%n valores de settings.ini no se pueden usar, así que se aplican los predeterminados: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) in settings.ini not known, and left alone: %1.</source>
        <translation>
            <numerusform>%n ajuste desconocido de settings.ini se deja como está: %1.</numerusform>
            <numerusform>%n ajustes desconocidos de settings.ini se dejan como están: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SheetSpeech</name>
    <message>
        <source>empty</source>
        <translation>sin asignar</translation>
    </message>
    <message>
        <source>marked wrong</source>
        <translation>marcada como error</translation>
    </message>
    <message>
        <source>margin of row %1: %2</source>
        <extracomment>Spoken. %2 is a list of digits, or &quot;empty&quot;.</extracomment>
        <translation>margen de la fila %1: %2</translation>
    </message>
    <message>
        <source>margin of column %1: %2</source>
        <translation>margen de la columna %1: %2</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>color %1</translation>
    </message>
    <message numerus="yes">
        <source>candidate(s) %1</source>
        <translation>
            <numerusform>candidato %1</numerusform>
            <numerusform>candidatos %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>centre mark(s) %1</source>
        <translation>
            <numerusform>marca central %1</numerusform>
            <numerusform>marcas centrales %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>corner mark(s) %1</source>
        <translation>
            <numerusform>marca de esquina %1</numerusform>
            <numerusform>marcas de esquina %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the hint is about this cell</source>
        <translation>la pista trata de esta casilla</translation>
    </message>
    <message>
        <source>part of the hint</source>
        <translation>parte de la pista</translation>
    </message>
    <message>
        <source>easiest to fill in</source>
        <translation>de las más fáciles de rellenar</translation>
    </message>
    <message>
        <source>next easiest to fill in</source>
        <translation>de las siguientes más fáciles de rellenar</translation>
    </message>
    <message>
        <source>easiest to narrow down</source>
        <translation>de las más fáciles para descartar</translation>
    </message>
    <message>
        <source>next easiest to narrow down</source>
        <translation>de las siguientes más fáciles para descartar</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the spoken phrases that describe one cell.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 not tinted</source>
        <extracomment>Spoken. %1 is the digit of a mark.</extracomment>
        <translation>%1 sin teñir</translation>
    </message>
    <message>
        <source>%1 tinted green</source>
        <translation>%1 teñido de verde</translation>
    </message>
    <message>
        <source>%1 tinted blue</source>
        <translation>%1 teñido de azul</translation>
    </message>
    <message>
        <source>%1 tinted violet</source>
        <translation>%1 teñido de violeta</translation>
    </message>
    <message>
        <source>%1 tinted red</source>
        <translation>%1 teñido de rojo</translation>
    </message>
    <message>
        <source>%1 not linked to %2 in %3</source>
        <extracomment>Spoken. %1 and %2 are the digits of marks, and %3 is a cell.</extracomment>
        <translation>%1 sin enlace con el %2 de %3</translation>
    </message>
    <message>
        <source>%1 strongly linked to %2 in %3</source>
        <translation>%1 con enlace fuerte al %2 de %3</translation>
    </message>
    <message>
        <source>%1 weakly linked to %2 in %3</source>
        <translation>%1 con enlace débil al %2 de %3</translation>
    </message>
    <message>
        <source>%1 lit</source>
        <translation>%1 resaltado</translation>
    </message>
    <message>
        <source>lit as a pair</source>
        <translation>resaltada como par</translation>
    </message>
    <message>
        <source>a link starts at %1</source>
        <translation>un enlace empieza en el %1</translation>
    </message>
</context>
<context>
    <name>SlipText</name>
    <message>
        <source>row %1</source>
        <translation>la fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>Should %1 be %2?</source>
        <translation>¿Debería %1 ser %2?</translation>
    </message>
    <message>
        <source>Does the clue in %1 belong in %2?</source>
        <translation>¿Va en %2 el número dado de %1?</translation>
    </message>
    <message>
        <source>Should %1 be blank?</source>
        <translation>¿Debería %1 estar vacía?</translation>
    </message>
    <message>
        <source>Have the totals of %1 and %2 changed places?</source>
        <translation>¿Están intercambiados los totales de %1 y %2?</translation>
    </message>
    <message>
        <source>Does %1 belong to the tank of %2?</source>
        <translation>¿Pertenece %1 al tanque de %2?</translation>
    </message>
    <message>
        <source>Should the total of %1 be %2, and that of %3 be %4?</source>
        <translation>¿Debería el total de %1 ser %2, y el de %3 ser %4?</translation>
    </message>
    <message>
        <source>Two solutions differ at %1.</source>
        <translation>Dos soluciones difieren en %1.</translation>
    </message>
    <message>
        <source>Other small changes would do as well.</source>
        <translation>También valdrían otros cambios pequeños.</translation>
    </message>
    <message>
        <source>There is no way to fill %1.</source>
        <translation>No hay forma de rellenar %1.</translation>
    </message>
</context>
<context>
    <name>StepWording</name>
    <message>
        <source>So %1 is %2. That rules out %2 in every cell that sees them all: %3.</source>
        <translation>Así que %1 es %2. Eso descarta el %2 en toda casilla que las vea todas: %3.</translation>
    </message>
    <message>
        <source>That rules out %1.</source>
        <translation>Eso descarta %1.</translation>
    </message>
    <message>
        <source>This chain shows that %1, for to deny it leads back to it.</source>
        <translation>Esta cadena muestra que %1, pues negarlo lleva de nuevo a ello.</translation>
    </message>
    <message>
        <source>One end of this chain is true: %1, or %2.</source>
        <translation>Un extremo de esta cadena es verdadero: %1, o %2.</translation>
    </message>
    <message>
        <source>This chain closes into a loop. Either all its discs are true or all its rings, so every dashed line has one true end.</source>
        <translation>Esta cadena se cierra en un bucle. O son verdaderos todos sus discos o todos sus anillos, así que cada línea discontinua tiene un extremo verdadero.</translation>
    </message>
    <message>
        <source>These cells can only be %1, and each sees the next, so they take turns. One digit is in %2, and the other in %3.</source>
        <translation>Estas casillas solo pueden ser %1, y cada una ve la siguiente, así que se alternan. Un número está en %2, y el otro en %3.</translation>
    </message>
    <message>
        <source>%1 sees %2 and %3, which hold both digits, so it is not %4.</source>
        <translation>%1 ve %2 y %3, que contienen ambos números, así que no es %4.</translation>
    </message>
    <message>
        <source>If %1, then %2.</source>
        <extracomment>Two clauses, such as &quot;r1c1 is not 3&quot; and &quot;it is 4, its only other candidate&quot;.</extracomment>
        <translation>Si %1, entonces %2.</translation>
    </message>
    <message>
        <source>Then %1, so %2.</source>
        <translation>Entonces %1, así que %2.</translation>
    </message>
    <message>
        <source>Then %1, which is where we began. If it is true instead, the same links run backwards.</source>
        <translation>Entonces %1, que es donde empezamos. Si en cambio es verdadero, los mismos enlaces corren al revés.</translation>
    </message>
    <message>
        <source>So %1 is %2, and not %3.</source>
        <translation>Así que %1 es %2, y no %3.</translation>
    </message>
    <message>
        <source>So %1 is %2, or else it sees a %3 in %4. Either way, it is not %3.</source>
        <translation>Así que %1 es %2, o bien ve un %3 en %4. En ambos casos, no es %3.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>A clause. %1 is a cell, or a group such as &quot;r1c1 or r1c2&quot;.</extracomment>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 no es %2</translation>
    </message>
    <message>
        <source>the group of %1 has no %2</source>
        <translation>el grupo de %1 no tiene el %2</translation>
    </message>
    <message>
        <source>it is %1, its only other candidate</source>
        <translation>es %1, su único otro candidato</translation>
    </message>
    <message>
        <source>%1 is %2, the only other place for it in %3</source>
        <translation>%1 es %2, su único otro sitio en %3</translation>
    </message>
    <message>
        <source>the group of %1 has the %2, as %3 has no other place for it</source>
        <translation>el grupo de %1 tiene el %2, pues %3 no tiene otro sitio para él</translation>
    </message>
    <message>
        <source>%1 (same row)</source>
        <translation>%1 (misma fila)</translation>
    </message>
    <message>
        <source>%1 (same column)</source>
        <translation>%1 (misma columna)</translation>
    </message>
    <message>
        <source>%1 (same box)</source>
        <translation>%1 (misma caja)</translation>
    </message>
    <message>
        <source>%1 (same cell)</source>
        <translation>%1 (misma casilla)</translation>
    </message>
    <message>
        <source>A solid line joins the only two places for %1 in a row, column or box, so exactly one of its ends is %1.</source>
        <translation>Una línea continua une los dos únicos sitios del %1 en una fila, columna o caja, así que justo uno de sus extremos es %1.</translation>
    </message>
    <message>
        <source>So either every disc is %1 (%2), or every ring is (%3).</source>
        <translation>Así que o todos los discos son %1 (%2), o lo son todos los anillos (%3).</translation>
    </message>
    <message>
        <source>Likewise, either every square is %1 (%2), or every diamond is (%3).</source>
        <translation>Igualmente, o todos los cuadrados son %1 (%2), o lo son todos los rombos (%3).</translation>
    </message>
    <message>
        <source>%1 see each other, so the discs and the squares are not both %2. Then the rings are, or the diamonds.</source>
        <translation>%1 se ven, así que discos y cuadrados no son %2 a la vez. Entonces lo son los anillos o los rombos.</translation>
    </message>
    <message>
        <source>%1 are marked alike, but see each other, so they are not both %2.</source>
        <translation>%1 tienen la misma marca, pero se ven, así que no son ambas %2.</translation>
    </message>
    <message>
        <source>%1 sees %2, and %3 sees %4. One of %2 and %4 is %5.</source>
        <translation>%1 ve %2, y %3 ve %4. Una de %2 y %4 es %5.</translation>
    </message>
    <message>
        <source>Cells that are marked alike stand or fall together, which rules out %1 in %2.</source>
        <translation>Las casillas con la misma marca corren la misma suerte, lo que descarta el %1 en %2.</translation>
    </message>
    <message>
        <source>%1 sees %2 and %3. One of those is %4, so %1 is not.</source>
        <translation>%1 ve %2 y %3. Una de ellas es %4, así que %1 no lo es.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3. Those all lie in %4, so wherever it goes, it is the %2 of %4 as well.</source>
        <translation>En %1, el %2 solo puede ir en %3. Todas están en %4, así que, vaya donde vaya, será también el %2 de %4.</translation>
    </message>
    <message>
        <source>In %1, the cells %2 can hold nothing but %3. That is as many digits as cells, so they use all of them up, and leave none for a cell that sees them all.</source>
        <translation>En %1, las casillas %2 solo admiten %3. Son tantos números como casillas, así que los gastan todos y no dejan ninguno para una casilla que las vea todas.</translation>
    </message>
    <message>
        <source>In %1, the digits %2 can only go in %3. That is as many cells as digits, so they fill those cells, and leave no room for anything else.</source>
        <translation>En %1, los números %2 solo pueden ir en %3. Son tantas casillas como números, así que las llenan y no dejan sitio para nada más.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go where they cross %3 (discs).</source>
        <translation>En %1, el %2 solo puede ir donde cruzan %3 (discos).</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go where they cross %3 (discs), or in a fin: %4 (diamonds).</source>
        <translation>En %1, el %2 solo puede ir donde cruzan %3 (discos), o en una aleta: %4 (rombos).</translation>
    </message>
    <message>
        <source>If no fin is %1, each of those lines needs a disc to be, each in another crossing line. Then %2 have no room for another %1.</source>
        <translation>Si ninguna aleta es %1, cada una de esas líneas lo tiene en un disco, cada una en otra línea cruzada. Entonces %2 no tienen sitio para otro %1.</translation>
    </message>
    <message>
        <source>If a fin is %1, no cell that sees it is.</source>
        <translation>Si una aleta es %1, no lo es ninguna casilla que la vea.</translation>
    </message>
    <message>
        <source>Either way, %1 is ruled out where a cell of the crossing lines sees every fin: %2.</source>
        <translation>En ambos casos, el %1 se descarta donde una casilla de las líneas cruzadas ve todas las aletas: %2.</translation>
    </message>
    <message>
        <source>The pivot, %1 (squares), can only be %2. It sees both pincers (discs).</source>
        <translation>El pivote, %1 (cuadrados), solo puede ser %2. Ve las dos pinzas (discos).</translation>
    </message>
    <message>
        <source>If it is %1, then %2 is %3, its only other candidate.</source>
        <translation>Si es %1, entonces %2 es %3, su único otro candidato.</translation>
    </message>
    <message>
        <source>Otherwise it is %1 itself.</source>
        <translation>Si no, él mismo es %1.</translation>
    </message>
    <message>
        <source>Take %1 (discs), where %2 crosses %3, with %4 (rings) in the line and %5 (squares) in the box. They can hold nothing but %6.</source>
        <translation>Toma %1 (discos), donde %2 cruza %3, con %4 (anillos) en la línea y %5 (cuadrados) en la caja. Solo admiten %6.</translation>
    </message>
    <message>
        <source>Their places for %1 all lie in %2, which allows one of each.</source>
        <translation>Sus sitios para %1 están todos en %2, que admite uno de cada.</translation>
    </message>
    <message>
        <source>They can hold %1 twice: once in the line, and once in the box.</source>
        <translation>Pueden tener %1 dos veces: una en la línea y otra en la caja.</translation>
    </message>
    <message>
        <source>That is just enough to fill these cells, so every one of those digits is used.</source>
        <translation>Eso basta justo para llenar estas casillas, así que se usan todos esos números.</translation>
    </message>
    <message>
        <source>Set A (discs) is %1, with the candidates %2.</source>
        <translation>El conjunto A (discos) es %1, con los candidatos %2.</translation>
    </message>
    <message>
        <source>Set B (squares) is %1, with the candidates %2.</source>
        <translation>El conjunto B (cuadrados) es %1, con los candidatos %2.</translation>
    </message>
    <message>
        <source>Set C (rings) is %1, with the candidates %2.</source>
        <translation>El conjunto C (anillos) es %1, con los candidatos %2.</translation>
    </message>
    <message>
        <source>A set lies in one row, column or box, and has one more candidate than cells. So it holds all of its candidates but one.</source>
        <translation>Un conjunto está en una fila, columna o caja, y tiene un candidato más que casillas. Así que contiene todos sus candidatos menos uno.</translation>
    </message>
    <message>
        <source>Every %1 of A sees every %1 of B, so only one of them can hold it.</source>
        <translation>Todo %1 de A ve todo %1 de B, así que solo uno de los dos puede contenerlo.</translation>
    </message>
    <message>
        <source>The set that lacks %1 holds all its other candidates.</source>
        <translation>El conjunto al que le falta el %1 contiene todos sus demás candidatos.</translation>
    </message>
    <message>
        <source>Neither set can lack both, so each holds one of the two, and all its other candidates.</source>
        <translation>A ninguno le pueden faltar ambos, así que cada uno contiene uno de los dos y todos sus demás candidatos.</translation>
    </message>
    <message>
        <source>Every %1 of A sees every %1 of C, and every %2 of B sees every %2 of C.</source>
        <translation>Todo %1 de A ve todo %1 de C, y todo %2 de B ve todo %2 de C.</translation>
    </message>
    <message>
        <source>C holds %1 or %2. So A lacks %1, or B lacks %2, and that set holds all its other candidates.</source>
        <translation>C contiene %1 o %2. Así que a A le falta el %1, o a B el %2, y ese conjunto contiene todos sus demás candidatos.</translation>
    </message>
    <message>
        <source>The corners %1 lie in two rows, two columns and two boxes. They cannot end up with only %2: those could be swapped, and the puzzle has just one solution.</source>
        <translation>Las esquinas %1 están en dos filas, dos columnas y dos cajas. No pueden acabar solo con %2: podrían intercambiarse, y el puzle tiene una sola solución.</translation>
    </message>
    <message>
        <source>Only %1 has anything else, so it must be %2.</source>
        <translation>Solo %1 tiene algo más, así que tiene que ser %2.</translation>
    </message>
    <message>
        <source>Their only other candidate is %1 (diamonds).</source>
        <translation>Su único otro candidato es el %1 (rombos).</translation>
    </message>
    <message>
        <source>So %1 is %2 (diamonds). Count that as one cell.</source>
        <translation>Así que %1 es %2 (rombos). Cuéntalo como una sola casilla.</translation>
    </message>
    <message>
        <source>With %1 (squares), that makes as many cells of %2 as they have digits: %3. They use all of them up, and leave none for a cell that sees them all.</source>
        <translation>Con %1 (cuadrados), son tantas casillas en %2 como números tienen: %3. Los gastan todos y no dejan ninguno para una casilla que las vea todas.</translation>
    </message>
    <message>
        <source>Only %1 have anything else. In %2, the digit %3 can only go in those two. If one of them were %4, the other would be %3, and no corner would be anything else.</source>
        <translation>Solo %1 tienen algo más. En %2, el %3 solo puede ir en esas dos. Si una fuera %4, la otra sería %3, y ninguna esquina sería otra cosa.</translation>
    </message>
    <message>
        <source>Only %1 have anything else. In %2, the digit %3 can only go in the corners. If one of those two were %3, so would the other be, and the remaining corners would be %4.</source>
        <translation>Solo %1 tienen algo más. En %2, el %3 solo puede ir en las esquinas. Si una de esas dos fuera %3, la otra también, y las demás esquinas serían %4.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in the corners (solid lines).</source>
        <translation>En %1, el %2 solo puede ir en las esquinas (líneas continuas).</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 would both be %4. That would leave only %2 for %5, and no corner would be anything else.</source>
        <translation>Si %1 fuera %2, %3 serían ambas %4. Solo quedaría el %2 para %5, y ninguna esquina sería otra cosa.</translation>
    </message>
    <message>
        <source>Every empty cell has two candidates, except %1. Without its %2 (diamond), every candidate would also have exactly two places in each row, column and box.</source>
        <translation>Toda casilla vacía tiene dos candidatos, salvo %1. Sin su %2 (rombo), cada candidato tendría además justo dos sitios en cada fila, columna y caja.</translation>
    </message>
    <message>
        <source>In such a grid, taking the other candidate in every cell turns one solution into a second. The puzzle has just one, so %1 is %2.</source>
        <translation>En un tablero así, tomar el otro candidato en cada casilla convierte una solución en otra. El puzle solo tiene una, así que %1 es %2.</translation>
    </message>
    <message>
        <source>In these sentences each ring is false and each disc is true. A solid line has at least one true end, and a dashed line at most one.</source>
        <translation>En estas frases cada anillo es falso y cada disco es verdadero. Una línea continua tiene al menos un extremo verdadero, y una discontinua como mucho uno.</translation>
    </message>
    <message>
        <source>So %3 each put their %1 in a different one of %2. That leaves no room there for any other %1.</source>
        <translation>Así que %3 ponen cada una su %1 en una distinta de estas: %2. Allí no queda sitio para otro %1.</translation>
    </message>
</context>
<context>
    <name>SudokuWords</name>
    <message>
        <source>row %1</source>
        <translation>la fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>la caja %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>Digits, and the cells in which they are candidates.</extracomment>
        <translation>%1 en %2</translation>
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
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
</context>
<context>
    <name>TechniqueWording</name>
    <message>
        <source>Pointing pair</source>
        <translation>Par apuntador</translation>
    </message>
    <message>
        <source>Box-line reduction</source>
        <translation>Reducción caja-línea</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Par desnudo</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Par oculto</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Trío desnudo</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Trío oculto</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Pez espada</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Cometa de dos cuerdas</translation>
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
        <translation>Rectángulo único</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>Coloreado simple</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Cuarteto desnudo</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Medusa</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Cuarteto oculto</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>Rodaballo</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Rectángulo vacío</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>X-Wing con aleta</translation>
    </message>
    <message>
        <source>Sashimi X-wing</source>
        <translation>X-Wing sashimi</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>Par remoto</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Rectángulo oculto</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>Pez espada con aleta</translation>
    </message>
    <message>
        <source>Sashimi swordfish</source>
        <translation>Pez espada sashimi</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>Medusa con aleta</translation>
    </message>
    <message>
        <source>Sashimi jellyfish</source>
        <translation>Medusa sashimi</translation>
    </message>
    <message>
        <source>Multi-colouring</source>
        <translation>Coloreado múltiple</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>Cadena X</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>Cadena XY</translation>
    </message>
    <message>
        <source>Continuous loop</source>
        <translation>Bucle continuo</translation>
    </message>
    <message>
        <source>Alternating inference chain</source>
        <translation>Cadena alternante</translation>
    </message>
    <message>
        <source>Grouped loop</source>
        <translation>Bucle con grupos</translation>
    </message>
    <message>
        <source>Grouped chain</source>
        <translation>Cadena con grupos</translation>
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
        <translation>Los sitios de un número en una caja están todos en una línea.</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a line all lie in one box.</source>
        <translation>Los sitios de un número en una línea están todos en una caja.</translation>
    </message>
    <message>
        <source>Some cells of one row, column or box have only as many candidates as there are cells.</source>
        <translation>Varias casillas de una fila, columna o caja tienen solo tantos candidatos como casillas son.</translation>
    </message>
    <message>
        <source>Some digits of one row, column or box have only as many places as there are digits.</source>
        <translation>Varios números de una fila, columna o caja tienen solo tantos sitios como números son.</translation>
    </message>
    <message>
        <source>In some lines, a digit is confined to as many lines that cross them.</source>
        <translation>En varias líneas, un número se limita a otras tantas líneas que las cruzan.</translation>
    </message>
    <message>
        <source>Two parallel lines have two places each for a digit, and one pair of ends is level.</source>
        <translation>Dos líneas paralelas tienen dos sitios cada una para un número, y dos de los extremos están alineados.</translation>
    </message>
    <message>
        <source>A row and a column have two places each for a digit, and meet in a box.</source>
        <translation>Una fila y una columna tienen dos sitios cada una para un número, y se encuentran en una caja.</translation>
    </message>
    <message>
        <source>A cell with two candidates sees two more such cells, which share a third digit.</source>
        <translation>Una casilla con dos candidatos ve otras dos así, que comparten un tercer número.</translation>
    </message>
    <message>
        <source>A cell with three candidates sees two cells that each have two of them.</source>
        <translation>Una casilla con tres candidatos ve dos casillas que tienen dos de ellos cada una.</translation>
    </message>
    <message>
        <source>Two cells have the same two candidates, and one of those has only two places between them.</source>
        <translation>Dos casillas tienen los mismos dos candidatos, y uno de ellos solo tiene dos sitios entre ambas.</translation>
    </message>
    <message>
        <source>Four cells in two boxes are close to holding the same two digits, which could be swapped.</source>
        <translation>Cuatro casillas de dos cajas están a punto de tener los mismos dos números, que podrían intercambiarse.</translation>
    </message>
    <message>
        <source>Wherever a digit has only two places, give them opposite colours.</source>
        <translation>Donde un número solo tenga dos sitios, dales colores opuestos.</translation>
    </message>
    <message>
        <source>A digit has only two places, twice over, and an end of one pair sees an end of the other.</source>
        <translation>Un número tiene solo dos sitios, dos veces, y un extremo de un par ve un extremo del otro.</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a box lie in one row and one column, and a line elsewhere has only two.</source>
        <translation>Los sitios de un número en una caja están en una fila y una columna, y otra línea solo tiene dos.</translation>
    </message>
    <message>
        <source>A digit would form a fish, but for a few extra places in one box: its fins.</source>
        <translation>Un número formaría un pez si no fuera por unos sitios de más en una caja: sus aletas.</translation>
    </message>
    <message>
        <source>Cells with the same two candidates form a chain, each seeing the next.</source>
        <translation>Casillas con los mismos dos candidatos forman una cadena, y cada una ve la siguiente.</translation>
    </message>
    <message>
        <source>Every empty cell but one has exactly two candidates.</source>
        <translation>Todas las casillas vacías menos una tienen justo dos candidatos.</translation>
    </message>
    <message>
        <source>A digit can be coloured in two separate clusters, which see each other.</source>
        <translation>Un número se puede colorear en dos redes separadas, que se ven entre sí.</translation>
    </message>
    <message>
        <source>Where a line crosses a box, some cells share their digits out with other cells of both.</source>
        <translation>Donde una línea cruza una caja, unas casillas se reparten sus números con otras de ambas.</translation>
    </message>
    <message>
        <source>Pairs of places for one digit form a chain, each seeing the next.</source>
        <translation>Pares de sitios de un número forman una cadena, y cada uno ve el siguiente.</translation>
    </message>
    <message>
        <source>Cells with two candidates form a chain, each sharing a digit with the next.</source>
        <translation>Casillas con dos candidatos forman una cadena, y cada una comparte un número con la siguiente.</translation>
    </message>
    <message>
        <source>A chain of candidates, false and true in turn, comes back to its start.</source>
        <translation>Una cadena de candidatos, falsos y verdaderos por turnos, vuelve a su inicio.</translation>
    </message>
    <message>
        <source>Suppose that one candidate is false, and follow what is then true and false in turn.</source>
        <translation>Supón que un candidato es falso, y sigue lo que resulta verdadero y falso por turnos.</translation>
    </message>
    <message>
        <source>Almost locked sets, with one more candidate than cells, compete for a digit.</source>
        <translation>Conjuntos casi cerrados, con un candidato más que casillas, compiten por un número.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Esto es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>No se puede abrir el archivo: %1.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>El archivo supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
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
        <translation>%1: no es un certificado PEM legible.</translation>
    </message>
    <message>
        <source>%1: This is not a readable PEM key of the certificate&apos;s kind, RSA or EC, without a passphrase.</source>
        <translation>%1: no es una clave PEM legible, sin contraseña y del mismo tipo que el certificado (RSA o EC).</translation>
    </message>
    <message>
        <source>%1: This key does not belong to the first certificate in %2, or is too weak to be used.</source>
        <translation>%1: Esta clave no corresponde al primer certificado de %2, o es demasiado débil.</translation>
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
        <translation>El torneo %1 de la base de datos del lobby está dañado. Restaura una copia o usa otra carpeta de datos.</translation>
    </message>
    <message>
        <source>This lobby holds no tournament.</source>
        <translation>Este lobby no tiene ningún torneo.</translation>
    </message>
    <message>
        <source>Only the organiser can do that.</source>
        <translation>Solo el organizador puede hacer eso.</translation>
    </message>
    <message>
        <source>The tournament is full.</source>
        <translation>El torneo está completo.</translation>
    </message>
    <message>
        <source>The tournament has already begun.</source>
        <translation>El torneo ya ha empezado.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>El torneo ha terminado.</translation>
    </message>
    <message>
        <source>The organiser has removed you from the tournament.</source>
        <translation>El organizador te ha quitado del torneo.</translation>
    </message>
    <message>
        <source>A tournament needs at least three entrants. Bots can fill it up.</source>
        <translation>Un torneo necesita al menos tres participantes. Se puede completar con bots.</translation>
    </message>
    <message>
        <source>The lobby cannot write to its disk, so nothing was changed.</source>
        <translation>El lobby no puede escribir en su disco, así que nada ha cambiado.</translation>
    </message>
    <message>
        <source>That cannot be done as the tournament now stands.</source>
        <translation>Eso no se puede hacer tal como está el torneo.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Peek</source>
        <translation>Espiar</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Redact</source>
        <translation>Censurar</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doble</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Cegar</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Candado</translation>
    </message>
    <message>
        <source>You see your opponent&apos;s digits for %1. It is the same puzzle, so copy away.</source>
        <translation>Ves los números de tu rival durante %1. Es el mismo sudoku, así que copia a gusto.</translation>
    </message>
    <message>
        <source>Your opponent&apos;s board turns a quarter, left or right, and stays that way.</source>
        <translation>El tablero de tu rival gira un cuarto de vuelta, a izquierda o derecha, y se queda así.</translation>
    </message>
    <message>
        <source>A bar sweeps over one of your opponent&apos;s unfinished rows or columns, and hides it for %1.</source>
        <translation>Una barra cubre una fila o columna incompleta de tu rival y la oculta durante %1.</translation>
    </message>
    <message>
        <source>Absorbs the next ability aimed at you. The attacker still pays and waits.</source>
        <translation>Absorbe la próxima habilidad que te lancen. Quien ataca paga y espera igualmente.</translation>
    </message>
    <message>
        <source>Your cells earn twice the points for %1. Rows, columns and boxes pay as usual.</source>
        <translation>Tus casillas dan el doble de puntos durante %1. Filas, columnas y cajas dan lo de siempre.</translation>
    </message>
    <message>
        <source>Fills two of your empty cells, even through a freeze or a Lock. Only the lines that they complete pay.</source>
        <translation>Rellena dos casillas vacías tuyas, incluso con congelación o Candado. Solo puntúan las líneas que completen.</translation>
    </message>
    <message>
        <source>Wipes all your opponent&apos;s jottings.</source>
        <translation>Borra todas las notas de tu rival.</translation>
    </message>
    <message>
        <source>Blurs your opponent&apos;s own board for %1.</source>
        <translation>Difumina el tablero de tu rival durante %1.</translation>
    </message>
    <message>
        <source>You pick a digit. For %1 your opponent can neither place nor jot it.</source>
        <translation>Eliges un número. Durante %1, tu rival no puede ponerlo ni anotarlo.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básica</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzada</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Élite</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Aficionado</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Hábil</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>Wait for the countdown</source>
        <translation>Espera a la cuenta atrás</translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation>La partida ha terminado</translation>
    </message>
    <message>
        <source>That cell is already filled</source>
        <translation>Esa casilla ya está llena</translation>
    </message>
    <message>
        <source>Frozen: you cannot place yet</source>
        <translation>Congelado: aún no puedes poner</translation>
    </message>
    <message>
        <source>That digit is locked</source>
        <translation>Ese número tiene candado</translation>
    </message>
    <message>
        <source>You did not bring that ability</source>
        <translation>No llevas esa habilidad</translation>
    </message>
    <message>
        <source>That ability is cooling down</source>
        <translation>Esa habilidad se está recargando</translation>
    </message>
    <message>
        <source>Not enough points yet</source>
        <translation>Aún te faltan puntos</translation>
    </message>
    <message>
        <source>Your shield is already up</source>
        <translation>Tu escudo ya está activo</translation>
    </message>
    <message>
        <source>Lock needs a digit</source>
        <translation>Candado necesita un número</translation>
    </message>
    <message>
        <source>That cannot be aimed there</source>
        <translation>No puedes apuntar ahí con eso</translation>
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
        <translation>Acaba antes tu cuadrícula</translation>
    </message>
    <message>
        <source>Not in this mode</source>
        <translation>No en este modo</translation>
    </message>
    <message>
        <source>First throw to see who starts</source>
        <translation>Primero saca para ver quién empieza</translation>
    </message>
    <message>
        <source>You have already thrown</source>
        <translation>Ya has sacado</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>No es tu turno</translation>
    </message>
    <message>
        <source>Your rival must agree to that</source>
        <translation>Tu rival tiene que aceptarlo</translation>
    </message>
    <message>
        <source>Stay in the last move&apos;s row or column</source>
        <translation>Sigue en la fila o columna de la última jugada</translation>
    </message>
    <message>
        <source>The points for your cells are multiplied by %1 for %2. Rows, columns and boxes pay as usual.</source>
        <translation>Los puntos de tus casillas se multiplican por %1 durante %2. Filas, columnas y cajas dan lo de siempre.</translation>
    </message>
    <message>
        <source>Fills %1 of your empty cells, even through a freeze or a Lock. Only the lines that they complete pay.</source>
        <translation>Rellena %1 de tus casillas vacías, aunque estés congelado o bloqueado. Solo puntúan las líneas que completen.</translation>
    </message>
    <message>
        <source>Your cells earn twice the points for %1, and your other abilities stop resting at once.</source>
        <translation>Tus casillas dan el doble de puntos durante %1, y tus otras habilidades se recargan al instante.</translation>
    </message>
    <message>
        <source>Wipes all your opponent&apos;s jottings, and smudges some of their digits for %1 to %2: the more clues they have, the longer.</source>
        <translation>Borra todas las notas de tu rival y emborrona algunos de sus números entre %1 y %2: cuantas más pistas tenga, más tiempo.</translation>
    </message>
    <message>
        <source>Fills one of your empty cells, even through a freeze or a Lock. Only the lines that it completes pay.</source>
        <translation>Rellena una casilla vacía tuya, incluso con congelación o Candado. Solo puntúan las líneas que complete.</translation>
    </message>
    <message>
        <source>You pick a digit. For %1 your opponent can neither place nor jot it. Once they need no other digit, it opens within %2.</source>
        <translation>Eliges un número. Durante %1, tu rival no puede ponerlo ni anotarlo. Si ya no le falta ningún otro, se libera en %2 como mucho.</translation>
    </message>
    <message>
        <source>For %1 you see up to %2 of the digits that your opponent has placed and you have not. Copy away.</source>
        <translation>Durante %1 ves hasta %2 de los números que tu rival ha puesto y tú no. Copia a gusto.</translation>
    </message>
    <message>
        <source>A bar hides one of your opponent&apos;s unfinished rows or columns for %1 to %2: the more clues they have, the longer.</source>
        <translation>Una barra oculta una fila o columna incompleta de tu rival entre %1 y %2: cuantas más pistas tenga, más tiempo.</translation>
    </message>
    <message>
        <source>Your opponent&apos;s board turns a quarter, is blurred for %1, and stays turned.</source>
        <translation>El tablero de tu rival gira un cuarto de vuelta, se difumina durante %1 y se queda girado.</translation>
    </message>
    <message>
        <source>Absorbs the next ability aimed at you, and you get the points that it cost.</source>
        <translation>Absorbe la próxima habilidad que te lancen, y te llevas los puntos que costó.</translation>
    </message>
    <message>
        <source>They were hit only a moment ago</source>
        <translation>Acaba de recibir un ataque</translation>
    </message>
</context>
<context>
    <name>sudoduel::AbilitiesScreen</name>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Bring one of each tier. Using one spends its points, and it then rests for as many seconds.</source>
        <translation>Lleva una de cada categoría. Al usarla gastas sus puntos y tarda otros tantos segundos en recargarse.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Apoyo</translation>
    </message>
    <message>
        <source>✓ Chosen</source>
        <translation>✓ Elegida</translation>
    </message>
    <message>
        <source>Bring one of each tier. Using one spends its points, and it then rests for a while.</source>
        <translation>Lleva una de cada nivel. Usarla gasta sus puntos, y luego descansa un rato.</translation>
    </message>
</context>
<context>
    <name>sudoduel::AbilityCard</name>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pts</source>
        <translation>
            <numerusform>%n pto.</numerusform>
            <numerusform>%n pts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::AbilityFlight</name>
    <message>
        <source>%1 from %2</source>
        <extracomment>%1 is an ability, and %2 the player who used it.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 from %2: blocked</source>
        <translation>%1 de %2: bloqueado</translation>
    </message>
    <message>
        <source>from %1</source>
        <extracomment>Very short, after an ability&apos;s icon: who sent it.</extracomment>
        <translation>de %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::BigScreen</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Showing a tournament</source>
        <translation>Mostrando un torneo</translation>
    </message>
    <message>
        <source>Big screen</source>
        <translation>Pantalla grande</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Waiting for the organiser&apos;s game…</source>
        <translation>Esperando al organizador…</translation>
    </message>
    <message>
        <source>Looking for a tournament…</source>
        <translation>Buscando un torneo…</translation>
    </message>
    <message>
        <source>The tournament goes on as soon as the organiser&apos;s game is back.</source>
        <translation>El torneo seguirá en cuanto vuelva el juego del organizador.</translation>
    </message>
    <message>
        <source>Come and play!

1. Open SudoDuel on this network
2. Press Join when it invites you</source>
        <translation>¡Ven a jugar!

1. Abre SudoDuel en esta red
2. Pulsa Unirse cuando te invite</translation>
    </message>
    <message>
        <source>The tournament is paused.</source>
        <translation>El torneo está en pausa.</translation>
    </message>
    <message>
        <source>The next match starts soon.</source>
        <translation>La próxima partida empieza pronto.</translation>
    </message>
    <message>
        <source>Coming up</source>
        <translation>A continuación</translation>
    </message>
    <message>
        <source>To join: open SudoDuel, press Play, then Join</source>
        <translation>Para unirte: abre SudoDuel, pulsa Jugar y luego Unirse</translation>
    </message>
    <message>
        <source>To join the next one: keep SudoDuel open</source>
        <translation>Para el próximo: deja SudoDuel abierto</translation>
    </message>
    <message>
        <source>No SudoDuel yet? Type this into a browser:</source>
        <translation>¿No tienes SudoDuel? Escribe en un navegador:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>sudoduel::BinaryBoard</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>sudoduel::BindingsPage</name>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>Alternativa</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>Restaurar: %1</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>%1 ya está en uso</translation>
    </message>
    <message>
        <source>Its default is taken</source>
        <translation>La predeterminada ya está en uso</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>sin asignar</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Jugador 2</translation>
    </message>
</context>
<context>
    <name>sudoduel::ChallengePrompt</name>
    <message>
        <source>Waiting for %1…</source>
        <translation>Esperando a %1…</translation>
    </message>
    <message>
        <source>The duel starts when they accept.</source>
        <translation>El duelo empieza cuando acepte.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1 challenges you</source>
        <translation>%1 te reta</translation>
    </message>
    <message>
        <source>Your friend wants a duel. It starts at once.</source>
        <translation>Tu amigo quiere un duelo. Empieza enseguida.</translation>
    </message>
    <message>
        <source>The duel starts at once.</source>
        <translation>El duelo empieza enseguida.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Starting the duel…</source>
        <translation>Empezando el duelo…</translation>
    </message>
</context>
<context>
    <name>sudoduel::ChatBox</name>
    <message>
        <source>Nothing has been said yet.</source>
        <translation>Nadie ha dicho nada aún.</translation>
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
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>sudoduel::CollectionScreen</name>
    <message numerus="yes">
        <source>%n clue(s)</source>
        <translation>
            <numerusform>%n número dado</numerusform>
            <numerusform>%n números dados</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>No se puede jugar</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n puzzle(s)</source>
        <translation>
            <numerusform>%1 · %n puzle</numerusform>
            <numerusform>%1 · %n puzles</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a puzzle</source>
        <translation>Elige un puzle</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConflictCard</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Tomarla</translation>
    </message>
    <message>
        <source>“%1” has %2, and would be left without it.</source>
        <translation>«%1» usa %2 y se quedaría sin esa asignación.</translation>
    </message>
    <message>
        <source>“%1” has %2, and would get %3 instead.</source>
        <translation>«%1» usa %2 y pasaría a usar %3.</translation>
    </message>
    <message>
        <source>While you play, %1 would be “%2”, not “%3”.</source>
        <translation>Mientras juegas, %1 sería «%2», no «%3».</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConnectFlow</name>
    <message>
        <source>That needs a lobby, and none is nearby. Join one by its address, or run one here.</source>
        <translation>Para eso hace falta un lobby y no hay ninguno cerca. Únete a uno con su dirección o crea uno aquí.</translation>
    </message>
    <message>
        <source>With your password, others can join at  %1</source>
        <translation>Con tu contraseña, otros pueden unirse en  %1</translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  o  </translation>
    </message>
    <message>
        <source>The result is on its way to the lobby.</source>
        <translation>El resultado va de camino al lobby.</translation>
    </message>
    <message>
        <source>Others in the lobby can join with the code  %1</source>
        <translation>Otros en el lobby pueden unirse con el código  %1</translation>
    </message>
    <message>
        <source>With your password, others in the lobby can join with the code  %1</source>
        <translation>Con tu contraseña, otros en el lobby pueden unirse con el código  %1</translation>
    </message>
    <message>
        <source>People here see this room under Play. Its address:  %1</source>
        <translation>La gente cercana ve esta sala en Jugar. Su dirección:  %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConnectScreen</name>
    <message>
        <source>Nearby</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Password, to host with or to join</source>
        <translation>Contraseña, para crear o unirte</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Crear partida</translation>
    </message>
    <message>
        <source>Open a room for a friend to join</source>
        <translation>Abre una sala para un amigo</translation>
    </message>
    <message>
        <source>Address or room code</source>
        <translation>Dirección o código de sala</translation>
    </message>
    <message>
        <source>An address, or a room&apos;s four-letter code</source>
        <translation>Una dirección o un código de cuatro letras</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>On your network</source>
        <translation>En tu red</translation>
    </message>
    <message>
        <source>Join game</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Join lobby</source>
        <translation>Entrar al lobby</translation>
    </message>
    <message>
        <source>Lobby, with a password</source>
        <translation>Lobby, con contraseña</translation>
    </message>
    <message numerus="yes">
        <source>Lobby · %n player(s)</source>
        <translation>
            <numerusform>Lobby · %n jugador</numerusform>
            <numerusform>Lobby · %n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for games and lobbies nearby…</source>
        <translation>Buscando partidas y lobbies cercanos…</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
</context>
<context>
    <name>sudoduel::Contacts</name>
    <message>
        <source>No more people can be remembered. Forget someone first.</source>
        <translation>No se puede recordar a más gente. Olvida antes a alguien.</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConversationCard</name>
    <message>
        <source>Write a message, and press Enter</source>
        <translation>Escribe un mensaje y pulsa Intro</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Messages with %1</source>
        <translation>Mensajes con %1</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>Tú: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Sending: %1</source>
        <translation>Enviando: %1</translation>
    </message>
    <message>
        <source>%1 is not here now. The lobby keeps your message for %2 days.</source>
        <translation>%1 no está ahora. El lobby guarda tu mensaje %2 días.</translation>
    </message>
    <message>
        <source>Whoever runs the lobby could read these messages.</source>
        <translation>Quien lleva el lobby podría leer estos mensajes.</translation>
    </message>
</context>
<context>
    <name>sudoduel::Devices</name>
    <message>
        <source>The controller was disconnected.</source>
        <translation>El mando se ha desconectado.</translation>
    </message>
    <message numerus="yes">
        <source>%n controller(s) connected.</source>
        <translation>
            <numerusform>%n mando conectado.</numerusform>
            <numerusform>%n mandos conectados.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::DownloadServer</name>
    <message>
        <source>There is nothing to share. Put SudoDuel&apos;s installer or archives, under their own names, in %1</source>
        <translation>No hay nada que compartir. Pon el instalador o los archivos comprimidos de SudoDuel, sin cambiarles el nombre, en %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::DrawingTools</name>
    <message>
        <source>Link from %1 in %2</source>
        <translation>Enlace desde el %1 de %2</translation>
    </message>
    <message>
        <source>Link called off</source>
        <translation>Enlace cancelado</translation>
    </message>
    <message>
        <source>A board holds at most %1 links. Erase some first.</source>
        <translation>Caben %1 enlaces como máximo. Borra algunos primero.</translation>
    </message>
    <message>
        <source>There is no mark %1 here. “Options…” can fill in all marks.</source>
        <translation>Aquí no hay marca %1. «Opciones…» puede poner todas las marcas.</translation>
    </message>
</context>
<context>
    <name>sudoduel::DrillScreen</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Drill passed!</source>
        <translation>¡Ejercicio superado!</translation>
    </message>
    <message>
        <source>Right in a row: %1 of %2</source>
        <translation>Aciertos seguidos: %1 de %2</translation>
    </message>
    <message>
        <source>Keep drilling</source>
        <translation>Seguir practicando</translation>
    </message>
    <message>
        <source>Read the lesson</source>
        <translation>Leer la lección</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Todas las lecciones</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Siguiente posición</translation>
    </message>
    <message>
        <source>Give me a nudge</source>
        <translation>Dame un empujón</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Muéstrame por qué</translation>
    </message>
    <message>
        <source>Make the move for me</source>
        <translation>Haz la jugada por mí</translation>
    </message>
</context>
<context>
    <name>sudoduel::DuelBoard</name>
    <message>
        <source>Blocked!</source>
        <translation>¡Bloqueado!</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>Candado al %1</translation>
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
        <translation>Congelado</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>Cegado</translation>
    </message>
    <message>
        <source>%1 locked</source>
        <translation>Candado al %1</translation>
    </message>
    <message>
        <source>Redacted</source>
        <translation>Censurado</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doble</translation>
    </message>
    <message>
        <source>Peeked at</source>
        <translation>Espiado</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Con escudo</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Girado</translation>
    </message>
    <message>
        <source>Smudged</source>
        <translation>Emborronado</translation>
    </message>
</context>
<context>
    <name>sudoduel::ExerciseBoard</name>
    <message>
        <source>%1 struck</source>
        <extracomment>Spoken. %1 is a digit.</extracomment>
        <translation>%1 tachado</translation>
    </message>
    <message>
        <source>outlined</source>
        <translation>enmarcada</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>sombreada</translation>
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
        <translation>¿Qué te gustó y qué salió mal?</translation>
    </message>
    <message>
        <source>What will be sent</source>
        <translation>Lo que se enviará</translation>
    </message>
    <message>
        <source>Send feedback</source>
        <translation>Enviar opinión</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Guardar en un archivo</translation>
    </message>
    <message>
        <source>Whoever runs the lobby %1 gets exactly this: your name and key, the game&apos;s version, and your words.</source>
        <translation>Quien lleva el lobby %1 recibe exactamente esto: tu nombre y clave, la versión del juego y tus palabras.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>Write a few words first.</source>
        <translation>Escribe antes unas palabras.</translation>
    </message>
    <message>
        <source>No lobby can take it, so it becomes a file for whoever gave you the game. It holds exactly this:</source>
        <translation>Ningún lobby puede recibirla, así que será un archivo para quien te dio el juego. Contiene exactamente esto:</translation>
    </message>
</context>
<context>
    <name>sudoduel::FeedbackSender</name>
    <message>
        <source>The lobby was lost before it answered.</source>
        <translation>Se perdió el lobby antes de que respondiera.</translation>
    </message>
    <message>
        <source>Thank you! It is saved as %1</source>
        <translation>¡Gracias! Se guardó como %1</translation>
    </message>
    <message>
        <source>The lobby cannot take more feedback just now.</source>
        <translation>El lobby no puede recibir más opiniones ahora.</translation>
    </message>
    <message>
        <source>Thank you! The lobby has your feedback.</source>
        <translation>¡Gracias! El lobby tiene tu opinión.</translation>
    </message>
</context>
<context>
    <name>sudoduel::FieldPane</name>
    <message>
        <source>Watching %1</source>
        <translation>Mirando a %1</translation>
    </message>
    <message>
        <source>Your target: %1</source>
        <translation>Tu objetivo: %1</translation>
    </message>
    <message>
        <source>Your target, the nearest: %1</source>
        <translation>Objetivo más cercano: %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::FirewallCard</name>
    <message>
        <source>Is a firewall in the way?</source>
        <translation>¿Estorba un cortafuegos?</translation>
    </message>
    <message>
        <source>A Linux computer with a firewall must let in TCP and UDP ports %1 to %2.</source>
        <translation>Un ordenador Linux con cortafuegos debe dejar pasar los puertos TCP y UDP del %1 al %2.</translation>
    </message>
    <message>
        <source>On a Windows computer, search the Start menu for “Allow an app through”, and tick SudoDuel under both “Private” and “Public”.</source>
        <translation>En Windows, busca «Permitir una aplicación» en el menú Inicio y marca SudoDuel en «Privada» y en «Pública».</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>If this computer has a firewall, it must let in TCP and UDP ports %1 to %2. So must the other players&apos; computers. With ufw, run this in a terminal:</source>
        <translation>Si este ordenador tiene cortafuegos, debe dejar pasar los puertos TCP y UDP del %1 al %2. Los de los demás también. Con ufw, ejecuta esto en una terminal:</translation>
    </message>
    <message>
        <source>Open the firewall&apos;s settings</source>
        <translation>Abrir los ajustes del cortafuegos</translation>
    </message>
    <message>
        <source>They did not open. Search the Start menu for “Allow an app through”.</source>
        <translation>No se abrieron. Busca «Permitir una aplicación» en el menú Inicio.</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copiar la orden</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Guest and hotel Wi-Fi often block players from each other: try a phone&apos;s hotspot.</source>
        <translation>Las wifis de invitados y de hoteles suelen aislar a los jugadores: prueba con la del móvil.</translation>
    </message>
    <message>
        <source>If Windows is asking about SudoDuel, perhaps behind this window, press “Allow access” or “Allow”. The others may have to as well. If it is not asking:
1. Open the firewall&apos;s settings, and press “Change settings”. That needs an administrator.
2. Tick SudoDuel under both “Private” and “Public”, and press “OK”.
3. If SudoDuel is not listed, press “Allow another app”, and choose this file:</source>
        <translation>Si Windows pregunta por SudoDuel, quizá detrás de esta ventana, pulsa «Permitir acceso» o «Permitir». Puede que los demás también. Si no pregunta:
1. Abre los ajustes del cortafuegos y pulsa «Cambiar la configuración». Hace falta ser administrador.
2. Marca SudoDuel en «Privada» y en «Pública», y pulsa «Aceptar».
3. Si no aparece, pulsa «Permitir otra aplicación» y elige este archivo:</translation>
    </message>
</context>
<context>
    <name>sudoduel::FirewallHint</name>
    <message>
        <source>Firewall help</source>
        <translation>Ayuda: cortafuegos</translation>
    </message>
    <message>
        <source>Is someone trying to join? A firewall may be keeping them out.</source>
        <translation>¿Alguien intenta unirse? Puede que un cortafuegos se lo impida.</translation>
    </message>
    <message>
        <source>Expecting someone? A firewall may be hiding them.</source>
        <translation>¿Esperas a alguien? Puede que un cortafuegos lo oculte.</translation>
    </message>
    <message>
        <source>No answer? A firewall on either computer may be in the way.</source>
        <translation>¿Sin respuesta? Puede ser el cortafuegos de uno de los dos.</translation>
    </message>
</context>
<context>
    <name>sudoduel::GameController</name>
    <message>
        <source>Your record stays at %1.</source>
        <translation>Tu récord sigue en %1.</translation>
    </message>
    <message>
        <source>A new record! The old one was %1.</source>
        <translation>¡Nuevo récord! El anterior era %1.</translation>
    </message>
    <message>
        <source>Your first record.</source>
        <translation>Tu primer récord.</translation>
    </message>
</context>
<context>
    <name>sudoduel::GameSharing</name>
    <message>
        <source>Sharing %1. For other systems, put their files in %2 and share again.</source>
        <translation>Se comparte %1. Para otros sistemas, pon sus archivos en %2 y vuelve a compartir.</translation>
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
        <translation>Tema</translation>
    </message>
    <message>
        <source>Blackboard</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Pantalla completa (F11)</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Plain font</source>
        <translation>Letra sencilla</translation>
    </message>
    <message>
        <source>Orange and blue, for colour blindness</source>
        <translation>Naranja y azul, para daltonismo</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Tu lado</translation>
    </message>
    <message>
        <source>Their side</source>
        <translation>Su lado</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>All but English are model-translated.</source>
        <translation>Salvo el inglés, traducidos por un modelo de IA.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
</context>
<context>
    <name>sudoduel::HelpPanel</name>
    <message>
        <source>Shades the easiest cells</source>
        <translation>Sombrea las casillas más fáciles</translation>
    </message>
    <message>
        <source>Lights what is involved</source>
        <translation>Ilumina lo que interviene</translation>
    </message>
    <message>
        <source>Explains the step</source>
        <translation>Explica el paso</translation>
    </message>
    <message>
        <source>Something on the board is wrong</source>
        <translation>Hay algo mal en el tablero</translation>
    </message>
    <message>
        <source>No step from here would be sound. Look for the slip yourself, or let Check show it.</source>
        <translation>Ningún paso sería fiable desde aquí. Busca el fallo por tu cuenta o usa Comprobar para verlo.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>All correct so far</source>
        <translation>Todo bien por ahora</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Solved in %1!</source>
        <translation>¡Resuelto en %1!</translation>
    </message>
    <message>
        <source>And without a single hint.</source>
        <translation>Y sin una sola pista.</translation>
    </message>
    <message numerus="yes">
        <source>With %n hint(s).</source>
        <translation>
            <numerusform>Con %n pista.</numerusform>
            <numerusform>Con %n pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>Otro puzle</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The timer has stopped.</source>
        <translation>El reloj está parado.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Full, but not solved</source>
        <translation>Lleno, pero sin resolver</translation>
    </message>
    <message>
        <source>At least one entry is wrong.</source>
        <translation>Hay al menos un número incorrecto.</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>¿Te has atascado?</translation>
    </message>
    <message>
        <source>Everything that you have entered is right.</source>
        <translation>Todo lo que has puesto está bien.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>Stuck? Press %1 for a hint.</source>
        <translation>¿Te has atascado? Pulsa %1 para ver una pista.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Careful: the centre marks of some cell leave out its answer. Check shows where.</source>
        <translation>Cuidado: a las marcas centrales de alguna casilla les falta su respuesta. Comprobar muestra dónde.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más ayuda</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Hacerlo</translation>
    </message>
    <message>
        <source>Takes the step</source>
        <translation>Da el paso</translation>
    </message>
    <message>
        <source>Press Hint, or %1. It starts with where to look, and gives nothing away until you ask for more.</source>
        <translation>Pulsa Pista o %1. Empieza por dónde mirar, y no revela nada hasta que pidas más.</translation>
    </message>
    <message>
        <source>This puzzle needs this technique. Fill in what you can, and then look for it.</source>
        <translation>Este puzle necesita esta técnica. Rellena lo que puedas y luego búscala.</translation>
    </message>
</context>
<context>
    <name>sudoduel::HowToPlayScreen</name>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, column and box holds each digit from 1 to 9 once.</source>
        <translation>Rellena la cuadrícula para que cada fila, columna y caja tenga una sola vez cada número del 1 al 9.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Corre</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntúa</translation>
    </message>
    <message>
        <source>Don&apos;t guess</source>
        <translation>No adivines</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Lucha</translation>
    </message>
    <message>
        <source>Spend points on the three abilities that you bring, to slow your opponent or help yourself.</source>
        <translation>Gasta puntos en las tres habilidades que llevas, para frenar a tu rival o ayudarte.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  o  </translation>
    </message>
    <message>
        <source>Hold %1, point, release</source>
        <translation>Mantén %1, apunta y suelta</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Click a cell</source>
        <translation>Clic en una casilla</translation>
    </message>
    <message>
        <source>Left stick</source>
        <translation>Stick izquierdo</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Poner</translation>
    </message>
    <message>
        <source> to </source>
        <translation> a </translation>
    </message>
    <message>
        <source>Click the keypad</source>
        <translation>Clic en un número</translation>
    </message>
    <message>
        <source>Jot</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>%1 + digit, or %2 to toggle</source>
        <translation>%1 + número, o %2 para alternar</translation>
    </message>
    <message>
        <source>Right-click the keypad</source>
        <translation>Clic derecho en un número</translation>
    </message>
    <message>
        <source>Clear jottings</source>
        <translation>Borrar notas</translation>
    </message>
    <message>
        <source>Click the button</source>
        <translation>Clic en el botón</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Click a card</source>
        <translation>Clic en una carta</translation>
    </message>
    <message>
        <source>Back, resign</source>
        <translation>Atrás, rendirse</translation>
    </message>
    <message>
        <source>Click Menu</source>
        <translation>Clic en Menú</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>Aprender jugando</translation>
    </message>
    <message>
        <source>You both solve one puzzle. The first to fill it wins; if time runs out, whoever is further along.</source>
        <translation>Los dos resolvéis un mismo sudoku. Gana quien lo complete antes; si se acaba el tiempo, quien vaya por delante.</translation>
    </message>
    <message>
        <source>About %1 points for a digit at first try, %2 if you jotted there, and %3 for each row, column or box.</source>
        <translation>Unos %1 puntos por un número a la primera, %2 si anotaste ahí y %3 por cada fila, columna o caja.</translation>
    </message>
    <message>
        <source>A wrong digit freezes your board: briefly at first, then longer. A wrong guess also gives your opponent points and digits.</source>
        <translation>Un error congela tu tablero: poco al principio, más después. Adivinar mal da además puntos y cifras a tu rival.</translation>
    </message>
</context>
<context>
    <name>sudoduel::IntermissionScreen</name>
    <message>
        <source>Watching</source>
        <translation>Espectador</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>This room is full. Its next match will show here, %1 behind the players.</source>
        <translation>Esta sala está llena. Verás aquí su próxima partida, con %1 de retraso.</translation>
    </message>
</context>
<context>
    <name>sudoduel::JournalFile</name>
    <message>
        <source>This is not the first line of a SudoDuel journal.</source>
        <translation>Esta no es la primera línea de un diario de SudoDuel.</translation>
    </message>
    <message>
        <source>The journal is from a newer SudoDuel.</source>
        <translation>El diario es de un SudoDuel más reciente.</translation>
    </message>
    <message>
        <source>This line is damaged, or from a newer SudoDuel.</source>
        <translation>Esta línea está dañada o es de un SudoDuel más reciente.</translation>
    </message>
    <message>
        <source>Its moves do not fit together.</source>
        <translation>Sus jugadas no encajan entre sí.</translation>
    </message>
    <message>
        <source>An unfinished match cannot be rejoined. %1</source>
        <translation>No se puede volver a una partida sin terminar. %1</translation>
    </message>
    <message>
        <source>%1 cannot be written: is the disk full? The match goes on, but cannot be rejoined after a crash.</source>
        <translation>No se puede escribir en %1: ¿está lleno el disco? La partida sigue, pero no podrás volver a ella tras un fallo.</translation>
    </message>
</context>
<context>
    <name>sudoduel::KeyMap</name>
    <message>
        <source>no key</source>
        <translation>sin tecla</translation>
    </message>
    <message>
        <source>%1 / %2 + stick</source>
        <translation>%1 / %2 + palanca</translation>
    </message>
</context>
<context>
    <name>sudoduel::Keypad</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>On a small key, under its digit: how many of that digit are still to be placed. Very short.</extracomment>
        <translation>
            <numerusform>falta %n</numerusform>
            <numerusform>faltan %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::LadderScreen</name>
    <message>
        <source>The ladder</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>You have reached the top.</source>
        <translation>Has llegado a la cima.</translation>
    </message>
    <message>
        <source>At your pace you may skip ahead as far as %1.</source>
        <translation>Con tu ritmo puedes saltar hasta %1.</translation>
    </message>
    <message>
        <source>You both get the same puzzle. Each win opens the next rival.</source>
        <translation>Ambos tenéis el mismo sudoku. Cada victoria abre el siguiente rival.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Abilities: %1</source>
        <translation>Habilidades: %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Duel %1</source>
        <translation>Retar a %1</translation>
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
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Asking the lobby…</source>
        <translation>Consultando al lobby…</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Choose a player to see their matches</source>
        <translation>Elige un jugador para ver sus partidas</translation>
    </message>
    <message>
        <source>A question mark shows a provisional rating, which rests on few matches.</source>
        <translation>El signo de interrogación indica un índice provisional, basado en pocas partidas.</translation>
    </message>
    <message>
        <source>%1 (bot)</source>
        <translation>%1 (bot)</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (tú)</translation>
    </message>
    <message>
        <source>Nobody has played a rated match yet.</source>
        <translation>Nadie ha jugado aún una partida clasificatoria.</translation>
    </message>
    <message>
        <source>Lost, %1</source>
        <translation>Derrota, %1</translation>
    </message>
    <message>
        <source>Drew, %1</source>
        <translation>Empate, %1</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Victoria, %1</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>En disputa</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>No cuenta</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <translation>d MMM HH:mm</translation>
    </message>
    <message>
        <source>No quick-play matches yet.</source>
        <translation>Aún no hay partidas rápidas.</translation>
    </message>
    <message>
        <source>Your matches</source>
        <translation>Tus partidas</translation>
    </message>
    <message>
        <source>Matches of %1</source>
        <translation>Partidas de %1</translation>
    </message>
    <message>
        <source>%1 · Disputed: %2</source>
        <translation>%1 · En disputa: %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::LessonListScreen</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Drills passed: %1 of %2</source>
        <translation>Ejercicios superados: %1 de %2</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <extracomment>A button. %1 is a lesson&apos;s name.</extracomment>
        <translation>Empezar: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>Or pick any lesson below</source>
        <translation>O elige abajo cualquier lección</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Dominada</translation>
    </message>
    <message>
        <source>Drill passed</source>
        <translation>Ejercicio superado</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>Lección hecha</translation>
    </message>
</context>
<context>
    <name>sudoduel::LessonScreen</name>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lección %1 de %2</translation>
    </message>
    <message>
        <source>On this board:</source>
        <translation>En este tablero:</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>A puzzle that needs it</source>
        <translation>Un sudoku que la exija</translation>
    </message>
</context>
<context>
    <name>sudoduel::LetterBoard</name>
    <message>
        <source>Other letters (Y)</source>
        <translation>Otras letras (Y)</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Delete (X)</source>
        <translation>Borrar (X)</translation>
    </message>
    <message>
        <source>Done (Start)</source>
        <translation>Listo (Start)</translation>
    </message>
</context>
<context>
    <name>sudoduel::Listener</name>
    <message>
        <source>The network interface %1 is down or has no address.</source>
        <translation>La interfaz de red %1 está inactiva o no tiene dirección.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2. Close what uses it, or choose another port.</source>
        <translation>No se puede escuchar en el puerto %1: %2. Cierra lo que lo esté usando o elige otro puerto.</translation>
    </message>
</context>
<context>
    <name>sudoduel::LiveBoardView</name>
    <message>
        <source>%1: %2 to go</source>
        <translation>%1: faltan %2</translation>
    </message>
    <message>
        <source>%1! %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>faltan %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyController</name>
    <message>
        <source>Another SudoDuel is using this data folder. Run the lobby from that one.</source>
        <translation>Otro SudoDuel está usando esta carpeta de datos. Crea el lobby desde ese.</translation>
    </message>
    <message>
        <source>The lobby is waiting for your opponent&apos;s report.</source>
        <translation>El lobby está esperando el informe de tu rival.</translation>
    </message>
    <message>
        <source>Your rating went from %1 to %2.</source>
        <translation>Tu índice pasó de %1 a %2.</translation>
    </message>
    <message>
        <source>The reports of this match disagree, so it is not rated.</source>
        <translation>Los informes de esta partida no coinciden, así que no cuenta para la clasificación.</translation>
    </message>
    <message>
        <source>The lobby could not confirm this match, so it is not rated.</source>
        <translation>El lobby no pudo confirmar esta partida, así que no cuenta para la clasificación.</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyPanel</name>
    <message>
        <source>Play a bot while you wait</source>
        <translation>Juega con un bot mientras esperas</translation>
    </message>
    <message>
        <source>Public rooms</source>
        <translation>Salas públicas</translation>
    </message>
    <message>
        <source>Open a public room</source>
        <translation>Abrir sala pública</translation>
    </message>
    <message>
        <source>Open a private room</source>
        <translation>Abrir sala privada</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Forget the old lobby</source>
        <translation>Olvidar el lobby anterior</translation>
    </message>
    <message>
        <source>No public room is open.</source>
        <translation>No hay salas públicas abiertas.</translation>
    </message>
    <message>
        <source>A lobby adds rated quick play, rooms and a leaderboard. Join one nearby, or run one here.</source>
        <translation>Un lobby añade partidas rápidas clasificatorias, salas y una clasificación. Únete a uno cercano o crea uno aquí.</translation>
    </message>
    <message>
        <source>Leave the lobby</source>
        <translation>Salir del lobby</translation>
    </message>
    <message>
        <source>Stop your lobby</source>
        <translation>Cerrar tu lobby</translation>
    </message>
    <message>
        <source>Run a lobby here</source>
        <translation>Crear un lobby aquí</translation>
    </message>
    <message>
        <source>Through a lobby</source>
        <translation>A través de un lobby</translation>
    </message>
    <message>
        <source>Signing in to %1…</source>
        <translation>Entrando en %1…</translation>
    </message>
    <message>
        <source>The link to %1 was lost. Trying again…</source>
        <translation>Se perdió la conexión con %1. Reintentando…</translation>
    </message>
    <message>
        <source>Lobby: %1</source>
        <translation>Lobby: %1</translation>
    </message>
    <message>
        <source>Your lobby, at %1</source>
        <translation>Tu lobby, en %1</translation>
    </message>
    <message>
        <source>%1 · Your rating: %2</source>
        <translation>%1 · Tu índice: %2</translation>
    </message>
    <message>
        <source>Looking for an opponent… %1</source>
        <translation>Buscando rival… %1</translation>
    </message>
    <message>
        <source>In the queue: %1 · Press again to stop</source>
        <translation>En cola: %1 · Pulsa otra vez para parar</translation>
    </message>
    <message>
        <source>Joining the room…</source>
        <translation>Entrando en la sala…</translation>
    </message>
    <message>
        <source>Press to stop</source>
        <translation>Pulsa para parar</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>Partida rápida</translation>
    </message>
    <message>
        <source>A rated duel against someone near your strength</source>
        <translation>Un duelo clasificatorio con alguien de tu nivel</translation>
    </message>
    <message>
        <source>A rated match in balanced teams</source>
        <translation>Partida clasificatoria con equipos igualados</translation>
    </message>
    <message>
        <source>With someone near your strength; not rated</source>
        <translation>Con alguien de tu nivel; no clasificatoria</translation>
    </message>
    <message>
        <source>Start a race</source>
        <translation>Crear carrera</translation>
    </message>
    <message>
        <source>Opens a public room; not rated</source>
        <translation>Sala pública; no puntúa</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyPeople</name>
    <message>
        <source>This lobby is too old to show friends or carry messages.</source>
        <translation>Este lobby es demasiado antiguo para amigos y mensajes.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>%1 has written to you. Read it under Play.</source>
        <translation>%1 te ha escrito. Léelo en Jugar.</translation>
    </message>
    <message>
        <source>You have new messages. Read them under Play.</source>
        <translation>Tienes mensajes nuevos. Léelos en Jugar.</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyServer</name>
    <message>
        <source>Another lobby is using %1. Stop it, or use another data folder.</source>
        <translation>Otro lobby está usando %1. Ciérralo o usa otra carpeta de datos.</translation>
    </message>
    <message>
        <source>The lobby cannot write to its database (%1). Players keep their results, and send them again when they next sign in.</source>
        <translation>El lobby no puede escribir en su base de datos (%1). Los jugadores conservan sus resultados y los reenvían al volver a entrar.</translation>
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
        <translation>¿Volver a tu partida?</translation>
    </message>
    <message>
        <source>It was interrupted, and its clock is still running.</source>
        <translation>Se interrumpió y el reloj sigue corriendo.</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Give it up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>It was interrupted, and goes on from your last move.</source>
        <translation>Se interrumpió y sigue desde tu última jugada.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The tournament stops for everyone until you open the game again.</source>
        <translation>El torneo se detiene para todos hasta que vuelvas a abrir el juego.</translation>
    </message>
    <message>
        <source>Your match is still running, and you would leave it.</source>
        <translation>Tu partida sigue en curso y la abandonarías.</translation>
    </message>
    <message>
        <source>Quit SudoDuel?</source>
        <translation>¿Salir de SudoDuel?</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Your other puzzle is saved. It waits for you in Practice.</source>
        <translation>Tu otro puzle está guardado. Te espera en Práctica.</translation>
    </message>
</context>
<context>
    <name>sudoduel::MatchFeed</name>
    <message>
        <source>You used %1</source>
        <translation>Usaste %1</translation>
    </message>
    <message>
        <source>%1 used %2</source>
        <translation>%1 usó %2</translation>
    </message>
    <message>
        <source>%1 was blocked</source>
        <translation>Se bloqueó %1</translation>
    </message>
    <message>
        <source>%1 timed out</source>
        <translation>%1: sin tiempo</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 pasó</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <extracomment>In a narrow column, so keep it short. %3 is the digit that a hint has filled in.</extracomment>
        <translation>Fila %1, col. %2: %3</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>%1 guessed wrong</source>
        <translation>%1 falló al azar</translation>
    </message>
    <message numerus="yes">
        <source>Wrong: rival +%n cell(s)</source>
        <extracomment>In a narrow column. A mistake has filled so many cells of the other side.</extracomment>
        <translation>
            <numerusform>Error: rival +%n casilla</numerusform>
            <numerusform>Error: rival +%n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They erred: +%n cell(s)</source>
        <translation>
            <numerusform>Falla el rival: +%n casilla</numerusform>
            <numerusform>Falla el rival: +%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess: rival +%1 pts</source>
        <extracomment>In a narrow column. %1 is the points that a wrong guess gives the other side.</extracomment>
        <translation>Al azar: rival +%1 pts</translation>
    </message>
    <message>
        <source>Their guess: +%1 pts</source>
        <translation>Falla el rival: +%1 pts</translation>
    </message>
</context>
<context>
    <name>sudoduel::MatchMenu</name>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Poner</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Jot</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Clear jottings</source>
        <translation>Borrar notas</translation>
    </message>
    <message>
        <source>The clock is still running.</source>
        <translation>El reloj sigue corriendo.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>Cambiar teclas</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Say a phrase</source>
        <translation>Decir una frase</translation>
    </message>
</context>
<context>
    <name>sudoduel::MatchScreen</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Connection unstable. Waiting %1 more.</source>
        <translation>Conexión inestable. Esperando %1 más.</translation>
    </message>
    <message>
        <source>Direct · %1 ms</source>
        <translation>Directa · %1 ms</translation>
    </message>
    <message>
        <source>Relayed · %1 ms</source>
        <translation>Indirecta · %1 ms</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>%1 to tell your team · %2 to pick a target</source>
        <translation>%1: chat de equipo · %2: elegir objetivo</translation>
    </message>
    <message>
        <source>%1 to say something</source>
        <translation>%1 para decir algo</translation>
    </message>
    <message>
        <source>A bot takes your seat, and it counts as your loss.</source>
        <translation>Un bot ocupa tu puesto y cuenta como derrota tuya.</translation>
    </message>
    <message>
        <source>The others play on without you.</source>
        <translation>Los demás siguen jugando sin ti.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>You are the host, so it ends the match for everyone.</source>
        <translation>Eres el anfitrión, así que la partida termina para todos.</translation>
    </message>
    <message>
        <source>Solve the rest?</source>
        <translation>¿Resolver el resto?</translation>
    </message>
    <message>
        <source>It ends the game, and sets no record.</source>
        <translation>Termina la partida y no cuenta como récord.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>%1 would lose.</source>
        <translation>%1 perdería.</translation>
    </message>
    <message>
        <source>%1 to chat · %2 to pick a player</source>
        <translation>%1: chat · %2: elegir jugador</translation>
    </message>
    <message>
        <source>Say</source>
        <extracomment>On a small button, which opens the set phrases.</extracomment>
        <translation>Decir</translation>
    </message>
    <message>
        <source>You take the last free place, and watch the others.</source>
        <translation>Ocupas el último puesto libre y miras a los demás.</translation>
    </message>
    <message>
        <source>Drop out</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Host lost. Play on: a new one takes over in %1.</source>
        <translation>Sin anfitrión. Sigue: habrá otro en %1.</translation>
    </message>
</context>
<context>
    <name>sudoduel::MenuScreen</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Against a bot or a friend</source>
        <translation>Contra un bot o un amigo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>One Sudoku. Two players. No mercy.</source>
        <translation>Un sudoku. Dos jugadores. Sin piedad.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Send feedback</source>
        <translation>Enviar opinión</translation>
    </message>
    <message>
        <source>Continue your last puzzle</source>
        <translation>Seguir la última partida</translation>
    </message>
    <message>
        <source>Played on %1</source>
        <translation>Jugada el %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
</context>
<context>
    <name>sudoduel::MessagePanel</name>
    <message>
        <source>Next link</source>
        <translation>Siguiente enlace</translation>
    </message>
</context>
<context>
    <name>sudoduel::ModeListScreen</name>
    <message>
        <source>Same screen</source>
        <translation>Misma pantalla</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation>Más modos de juego</translation>
    </message>
    <message>
        <source>A duel on one keyboard, or two controllers</source>
        <translation>Un duelo con un teclado o dos mandos</translation>
    </message>
</context>
<context>
    <name>sudoduel::ModeSetupScreen</name>
    <message>
        <source>Bot level</source>
        <translation>Nivel del bot</translation>
    </message>
    <message>
        <source>Play with bots</source>
        <translation>Jugar con bots</translation>
    </message>
    <message>
        <source>Play with a bot</source>
        <translation>Jugar con un bot</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Two at this computer</source>
        <translation>Dos en este PC</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Your record: %1</source>
        <translation>Tu récord: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Play with people here</source>
        <translation>Jugar con gente cerca</translation>
    </message>
</context>
<context>
    <name>sudoduel::NearbyPeople</name>
    <message>
        <source>%1 says: not now.</source>
        <translation>%1 dice: ahora no.</translation>
    </message>
    <message>
        <source>%1 is busy. Try again in a moment.</source>
        <translation>%1 está ocupado. Prueba en un momento.</translation>
    </message>
    <message>
        <source>%1 did not answer.</source>
        <translation>%1 no ha respondido.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Their game may have closed, or a firewall is in the way.</source>
        <translation>No se puede contactar con %1. Quizá cerró el juego o lo impide un cortafuegos.</translation>
    </message>
    <message>
        <source>%1 challenged you, and is no longer waiting.</source>
        <translation>%1 te retó y ya no espera.</translation>
    </message>
    <message>
        <source>The duel with %1 could not start. A firewall may be in the way.</source>
        <translation>El duelo con %1 no pudo empezar. Quizá lo impide un cortafuegos.</translation>
    </message>
</context>
<context>
    <name>sudoduel::PaceChart</name>
    <message>
        <source>Pace over time</source>
        <translation>Ritmo a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Play a duel, and your pace will be shown here.</source>
        <translation>Juega un duelo y aquí verás tu ritmo.</translation>
    </message>
    <message>
        <source>From %1 a cell on %2 to %3 now. The latest races: %4.</source>
        <translation>De %1 por casilla el %2 a %3 ahora. Últimas carreras: %4.</translation>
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
        <translation>Al torneo</translation>
    </message>
    <message>
        <source>Another lobby</source>
        <translation>Otro lobby</translation>
    </message>
    <message>
        <source>A different lobby was at this address before. Trust the new one?</source>
        <translation>Antes había otro lobby en esta dirección. ¿Confiar en el nuevo?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Trust it</source>
        <translation>Confiar</translation>
    </message>
    <message>
        <source>Save the standings</source>
        <translation>Guardar la clasificación</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Call it off?</source>
        <translation>¿Cancelarlo?</translation>
    </message>
    <message>
        <source>The tournament has not started. It ends for everyone.</source>
        <translation>El torneo no ha empezado. Termina para todos.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Cancelarlo</translation>
    </message>
    <message>
        <source>Leave it?</source>
        <translation>¿Salir?</translation>
    </message>
    <message>
        <source>The tournament goes on, and you lose the matches that you miss.</source>
        <translation>El torneo sigue y pierdes las partidas a las que faltes.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Back to the tournament in a moment.</source>
        <translation>Enseguida vuelves al torneo.</translation>
    </message>
    <message>
        <source>The game is no longer shared.</source>
        <translation>El juego ya no se comparte.</translation>
    </message>
</context>
<context>
    <name>sudoduel::PartyPrompt</name>
    <message>
        <source>You are invited to a tournament.</source>
        <translation>Te invitan a un torneo.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Be the big screen</source>
        <translation>Ser la pantalla</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
</context>
<context>
    <name>sudoduel::PeopleFlow</name>
    <message>
        <source>Remove friend</source>
        <translation>Quitar amigo</translation>
    </message>
    <message>
        <source>Add friend</source>
        <translation>Añadir amigo</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>No silenciar</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>%1 is blocked. To undo that, press your own name.</source>
        <translation>Has bloqueado a %1. Para deshacerlo, pulsa tu nombre.</translation>
    </message>
    <message>
        <source>%1 invites everyone to a race. Join it under Play.</source>
        <translation>%1 invita a todos a una carrera. Únete en Jugar.</translation>
    </message>
    <message>
        <source>%1 is now your friend.</source>
        <translation>%1 ya está entre tus amigos.</translation>
    </message>
</context>
<context>
    <name>sudoduel::PeopleList</name>
    <message>
        <source>Nobody yet. Anyone on your network who opens SudoDuel appears here.</source>
        <translation>Aún no hay nadie. Quien abra SudoDuel en tu red aparecerá aquí.</translation>
    </message>
    <message>
        <source>People here</source>
        <translation>Gente cerca</translation>
    </message>
    <message>
        <source>Options for %1</source>
        <translation>Opciones de %1</translation>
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
        <translation>Decir a %1</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>¡Suerte!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>¡Muy buena!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>¡Uy!</translation>
    </message>
    <message>
        <source>Watch out!</source>
        <translation>¡Cuidado!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>¡Buena partida!</translation>
    </message>
    <message>
        <source>One more?</source>
        <translation>¿Otra?</translation>
    </message>
</context>
<context>
    <name>sudoduel::PickCard</name>
    <message>
        <source>There is nothing to choose yet.</source>
        <translation>Aún no hay nada que elegir.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlaceBar</name>
    <message>
        <source>Out</source>
        <extracomment>Very short, beside a player who has dropped out of a race.</extracomment>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <extracomment>Spoken. %2 is a player, and %3 their time or progress.</extracomment>
        <translation>Puesto %1: %2, %3</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayScreen</name>
    <message>
        <source>Duel a bot</source>
        <translation>Retar a un bot</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation>Más modos de juego</translation>
    </message>
    <message>
        <source>All rivals</source>
        <translation>Todos los rivales</translation>
    </message>
    <message>
        <source>Change your name or badge</source>
        <translation>Cambiar nombre o insignia</translation>
    </message>
    <message>
        <source>Elsewhere…</source>
        <translation>En otro sitio…</translation>
    </message>
    <message>
        <source>Host a room, or use an address or code</source>
        <translation>Crear sala, dirección o código</translation>
    </message>
    <message>
        <source>Hide me</source>
        <translation>Ocultarme</translation>
    </message>
    <message>
        <source>People here</source>
        <translation>Gente cerca</translation>
    </message>
    <message>
        <source>Start a tournament</source>
        <translation>Crear un torneo</translation>
    </message>
    <message>
        <source>Everyone here is invited</source>
        <translation>Se invita a todos</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>Partida rápida</translation>
    </message>
    <message>
        <source>A rated match through a lobby</source>
        <translation>Puntuada, en un lobby</translation>
    </message>
    <message>
        <source>Race, teams, co-op, same screen, turns</source>
        <translation>Carrera, equipos y más</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlaybackScreen</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>Velocidad ×%1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayerControls</name>
    <message>
        <source>Jot</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Clear jottings</source>
        <translation>Borrar notas</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Poner</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayerHeader</name>
    <message numerus="yes">
        <source>%1: %n point(s), cells filled: %2 of %3</source>
        <extracomment>Spoken. %1 is a player, who has filled %2 cells of %3.</extracomment>
        <translation>
            <numerusform>%1: %n punto, casillas llenas: %2 de %3</numerusform>
            <numerusform>%1: %n puntos, casillas llenas: %2 de %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cell(s)</source>
        <translation>
            <numerusform>%1 de %n casilla</numerusform>
            <numerusform>%1 de %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>%1: cells filled: %2 of %3</source>
        <translation>%1: casillas llenas: %2 de %3</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to go!</source>
        <translation>
            <numerusform>¡Queda %n!</numerusform>
            <numerusform>¡Quedan %n!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayerPanel</name>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (tú)</translation>
    </message>
    <message>
        <source>%1&apos;s board</source>
        <translation>Tablero de %1</translation>
    </message>
    <message>
        <source>Pick a digit to lock. %1 cancels.</source>
        <translation>Elige un número para el candado. %1 cancela.</translation>
    </message>
    <message>
        <source>Helping %1</source>
        <translation>Ayudando a %1</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>Wrong digit. Next freeze: %1 or more.</source>
        <translation>Número erróneo. Próximo bloqueo: %1 o más.</translation>
    </message>
</context>
<context>
    <name>sudoduel::Podium</name>
    <message>
        <source>Podium</source>
        <translation>Podio</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>Puesto %1: %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeBoard</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeFlow</name>
    <message>
        <source>Open a puzzle</source>
        <translation>Abrir un puzle</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>The puzzle at line %1 of %2 cannot be played as it is. You can correct it here.</source>
        <translation>El puzle de la línea %1 de %2 no se puede jugar tal como está. Puedes corregirlo aquí.</translation>
    </message>
    <message>
        <source>Print to PDF</source>
        <translation>Imprimir en PDF</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Impreso</translation>
    </message>
    <message>
        <source>Not printed</source>
        <translation>No se imprimió</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un puzle…</translation>
    </message>
    <message>
        <source>No such puzzle was found this time. Try again.</source>
        <translation>Esta vez no se encontró un puzle así. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>Comprobando el puzle…</translation>
    </message>
    <message>
        <source>Leave this puzzle?</source>
        <translation>¿Salir del puzle?</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Your puzzle cannot be saved, and would be lost.</source>
        <translation>Tu puzle no se puede guardar y se perdería.</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeHomeScreen</name>
    <message>
        <source>Open games</source>
        <translation>Partidas en curso</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Puzle</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Nuevo puzle</translation>
    </message>
    <message>
        <source>Alone, with hints that guide</source>
        <translation>A solas, con pistas que te guían</translation>
    </message>
    <message>
        <source>Solved! There is a new one tomorrow</source>
        <translation>¡Resuelto! Mañana habrá otro</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>El mismo para todos</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Bring your own, or drop a file on this window</source>
        <translation>Trae el tuyo o suelta un archivo en esta ventana</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>%1 (daily)</source>
        <translation>%1 (del día)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Every move is saved. Games that you leave will wait here.</source>
        <translation>Cada jugada se guarda. Las partidas que dejes te esperarán aquí.</translation>
    </message>
    <message>
        <source>Today&apos;s Sudoku</source>
        <translation>Sudoku del día</translation>
    </message>
    <message>
        <source>Type a Sudoku</source>
        <translation>Escribir sudoku</translation>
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
        <translation>Eliminar esta partida</translation>
    </message>
    <message>
        <source>Delete it?</source>
        <translation>¿Eliminarla?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Fill in all marks</source>
        <translation>Poner todas las marcas</translation>
    </message>
    <message>
        <source>Set the bookmark here</source>
        <translation>Guardar este punto</translation>
    </message>
    <message>
        <source>So that you can try a guess</source>
        <translation>Para que puedas probar suerte</translation>
    </message>
    <message>
        <source>Return to the bookmark</source>
        <translation>Volver al punto guardado</translation>
    </message>
    <message>
        <source>Takes back everything since</source>
        <translation>Deshace todo lo posterior</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Removes wrong entries, and what rested on them</source>
        <translation>Quita los errores y lo que dependía de ellos</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Undo brings everything back</source>
        <translation>Deshacer lo recupera todo</translation>
    </message>
    <message>
        <source>Print to PDF…</source>
        <translation>Imprimir en PDF…</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>An entry cleans the marks that it sees</source>
        <translation>Cada número limpia las marcas que ve</translation>
    </message>
    <message>
        <source>Start new puzzles with all marks</source>
        <translation>Empezar con todas las marcas</translation>
    </message>
    <message>
        <source>Centre mark</source>
        <translation>Marca central</translation>
    </message>
    <message>
        <source>%1 + digit</source>
        <translation>%1 + número</translation>
    </message>
    <message>
        <source>Corner mark</source>
        <translation>Marca de esquina</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>Siguiente herramienta</translation>
    </message>
    <message>
        <source>Several cells</source>
        <translation>Varias casillas</translation>
    </message>
    <message>
        <source>Drag, or %1 + move</source>
        <translation>Arrastrar, o %1 + mover</translation>
    </message>
    <message>
        <source>Margin notes</source>
        <translation>Notas al margen</translation>
    </message>
    <message>
        <source>Click the margin, or %1</source>
        <translation>Clic en el margen, o %1</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Deshacer, rehacer</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Siguiente pista</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Your entries and notes cannot be brought back.</source>
        <translation>No podrás recuperar lo que has puesto ni tus notas.</translation>
    </message>
    <message>
        <source>To just before your first mistake, if you have one</source>
        <translation>Hasta justo antes de tu primer error, si lo hay</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Choose the digit first, then cells</source>
        <translation>Elegir primero el número</translation>
    </message>
    <message>
        <source>Light the cells with two marks</source>
        <translation>Resaltar casillas con dos marcas</translation>
    </message>
    <message>
        <source>Double click, or %1</source>
        <translation>Doble clic, o %1</translation>
    </message>
    <message>
        <source>Hints may rely on one solution</source>
        <translation>Pistas basadas en la solución única</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>In each cell that has none yet</source>
        <translation>En cada casilla que aún no tenga</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeScreen</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Checking: %1</source>
        <translation>Comprobación: %1</translation>
    </message>
    <message>
        <source>Not saved! %1</source>
        <translation>¡Sin guardar! %1</translation>
    </message>
    <message>
        <source>%1 · Bookmark set</source>
        <translation>%1 · Punto guardado</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Opciones…</translation>
    </message>
</context>
<context>
    <name>sudoduel::PresetsPage</name>
    <message>
        <source>To jot</source>
        <translation>Para anotar</translation>
    </message>
    <message>
        <source>For abilities</source>
        <translation>Para habilidades</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Esquemas</translation>
    </message>
    <message>
        <source>Reset all keys and buttons</source>
        <translation>Restaurar teclas y botones</translation>
    </message>
    <message>
        <source>Hold with a key</source>
        <translation>Mantener junto a una tecla</translation>
    </message>
    <message>
        <source>In practice, the first makes centre marks and the second corner marks.</source>
        <translation>En la práctica, la primera pone marcas centrales y la segunda, de esquina.</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menús</translation>
    </message>
    <message>
        <source>The arrows, Tab, Enter and Esc always work in menus, whatever you bind. So do a controller&apos;s D-pad, A, B and Start.</source>
        <translation>Las flechas, Tab, Intro y Esc siempre funcionan en los menús, asignes lo que asignes. También la cruceta, A, B y Start del mando.</translation>
    </message>
    <message>
        <source>Replace your keys?</source>
        <translation>¿Reemplazar tus teclas?</translation>
    </message>
    <message>
        <source>The ones that you chose yourself will be lost.</source>
        <translation>Se perderán las que elegiste tú.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Move: %1 · Digits: %2 to %3</source>
        <translation>Mover: %1 · Números: %2 a %3</translation>
    </message>
    <message>
        <source>Controllers need SDL2, which this copy of the game does not have.</source>
        <translation>Los mandos necesitan SDL2, que esta copia del juego no incluye.</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>Hay un mando conectado.</translation>
    </message>
    <message>
        <source>Plug one in at any time.</source>
        <translation>Conecta uno cuando quieras.</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>%1 ya está en uso</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProfileScreen</name>
    <message>
        <source>Against friends</source>
        <translation>Contra amigos</translation>
    </message>
    <message>
        <source>Duel a friend, and your record will be kept here.</source>
        <translation>Reta a un amigo y aquí verás tus resultados.</translation>
    </message>
    <message>
        <source>Rivals beaten: %1 of %2</source>
        <translation>Rivales vencidos: %1 de %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProgressCard</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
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
        <translation>Casillas llenas a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Progress over time</source>
        <translation>Progreso a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProgressFlow</name>
    <message>
        <source>The ladder</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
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
        <translation>Saltar (%1)</translation>
    </message>
</context>
<context>
    <name>sudoduel::PuzzleChooser</name>
    <message>
        <source>Puzzle</source>
        <translation>Puzle</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultad</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReplayFlow</name>
    <message>
        <source>Open a replay</source>
        <translation>Abrir una repetición</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReplayList</name>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <extracomment>A date and time, in the notation of QDateTime::toString().</extracomment>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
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
        <translation>Cada partida que juegues se guardará y aparecerá aquí.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Looking for replays…</source>
        <translation>Buscando repeticiones…</translation>
    </message>
</context>
<context>
    <name>sudoduel::ResultScreen</name>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Points %1 · Cells %2 of %3 · Mistakes %4</source>
        <translation>Puntos %1 · Casillas %2 de %3 · Errores %4</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Replay saved as %1</source>
        <translation>Repetición guardada como %1</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Accept rematch</source>
        <translation>Aceptar revancha</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Cells %1 · Mistakes %2</source>
        <translation>Casillas %1 · Errores %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) / 81 × %1 / %2 = %3</source>
        <extracomment>How a score is worked out: points, the time that they are measured against, and the player&apos;s own time.</extracomment>
        <translation>
            <numerusform>%n punto / 81 × %1 / %2 = %3</numerusform>
            <numerusform>%n puntos / 81 × %1 / %2 = %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Points: %1, so the score is 0</source>
        <translation>Puntos: %1, así que la puntuación es 0</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Share %1 % · Cells %2 · Mistakes %3</source>
        <translation>Aporte %1 % · Casillas %2 · Errores %3</translation>
    </message>
    <message>
        <source>Left after %1</source>
        <translation>Se fue tras %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Cells %1 of %2 · Mistakes %3</source>
        <translation>Casillas %1 de %2 · Errores %3</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReviewScreen</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>Momentos</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Momento</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Practise this position</source>
        <translation>Practicar esta posición</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (tú)</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>No long pause, no mistake and no ability.</source>
        <translation>Sin pausas largas, errores ni habilidades.</translation>
    </message>
    <message>
        <source>No rematch after this</source>
        <translation>Después no hay revancha</translation>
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
        <translation>%1 se ha ido.</translation>
    </message>
    <message>
        <source>Your opponent is no longer here.</source>
        <translation>Tu rival ya no está.</translation>
    </message>
    <message>
        <source>Waiting for your opponent to accept…</source>
        <translation>Esperando a que tu rival acepte…</translation>
    </message>
    <message>
        <source>A rematch is not rated.</source>
        <translation>La revancha no es clasificatoria.</translation>
    </message>
    <message>
        <source>%1 (team): %2</source>
        <translation>%1 (equipo): %2</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>Bot %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Not everyone is still here.</source>
        <translation>Ya no están todos.</translation>
    </message>
    <message>
        <source>Waiting for the others to accept…</source>
        <translation>Esperando a que los demás acepten…</translation>
    </message>
    <message>
        <source>Press R to play again.</source>
        <translation>Pulsa R para jugar otra vez.</translation>
    </message>
    <message>
        <source>%1 is ready to play again.</source>
        <translation>%1 quiere seguir jugando.</translation>
    </message>
</context>
<context>
    <name>sudoduel::RoomScreen</name>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Remove guest</source>
        <translation>Expulsar</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>¡A jugar!</translation>
    </message>
    <message>
        <source>Press Enter</source>
        <translation>Pulsa Intro</translation>
    </message>
    <message>
        <source>Choose abilities</source>
        <translation>Elegir habilidades</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Di algo</translation>
    </message>
    <message>
        <source>Waiting for a player to join…</source>
        <translation>Esperando a que se una alguien…</translation>
    </message>
    <message>
        <source>%1 (bot)</source>
        <translation>%1 (bot)</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (tú)</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>A punto</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>Preparándose</translation>
    </message>
    <message>
        <source>Waiting for the other player</source>
        <translation>Esperando al otro jugador</translation>
    </message>
    <message>
        <source>Click or press Space to take it back</source>
        <translation>Haz clic o pulsa Espacio para cancelar</translation>
    </message>
    <message>
        <source>Switch side</source>
        <translation>Otro equipo</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Igualar</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Añadir bot</translation>
    </message>
    <message>
        <source>Makes the teams as even as their ratings allow</source>
        <translation>Iguala los equipos todo lo que permiten sus índices</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <translation>Cabe uno más</translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation>Esperando a los demás</translation>
    </message>
    <message>
        <source>Someone must switch side</source>
        <translation>Alguien debe cambiar de equipo</translation>
    </message>
    <message>
        <source>Remove whom?</source>
        <translation>¿A quién expulsas?</translation>
    </message>
    <message>
        <source>Befriend or mute</source>
        <translation>Amigo o silenciar</translation>
    </message>
    <message>
        <source>Room for up to %1</source>
        <translation>Caben hasta %1</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 se ha unido.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>Ya puedes usar %1.</translation>
    </message>
</context>
<context>
    <name>sudoduel::RoomTerms</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>Elige un sudoku</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off: a plain race</source>
        <translation>No: solo carrera</translation>
    </message>
    <message>
        <source>Watchers</source>
        <translation>Espectadores</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenidos</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>No permitidos</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Sorteo</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Use a puzzle from a file</source>
        <translation>Usar un sudoku de un archivo</translation>
    </message>
    <message>
        <source>Three gestures</source>
        <translation>Tres gestos</translation>
    </message>
    <message>
        <source>Five gestures</source>
        <translation>Cinco gestos</translation>
    </message>
    <message numerus="yes">
        <source>File, %n clue(s)</source>
        <translation>
            <numerusform>Arch. (%n)</numerusform>
            <numerusform>Arch. (%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásicas</translation>
    </message>
    <message>
        <source>Even match</source>
        <extracomment>Kinds of match. In an even one the slower player gets more clues; in a level one both get the same.</extracomment>
        <translation>Equilibrado</translation>
    </message>
    <message>
        <source>By pace</source>
        <translation>Por ritmo</translation>
    </message>
    <message>
        <source>Duel puzzle</source>
        <translation>De duelo</translation>
    </message>
    <message>
        <source>Same puzzle</source>
        <translation>Mismo sudoku</translation>
    </message>
</context>
<context>
    <name>sudoduel::RowButton</name>
    <message>
        <source>Friend</source>
        <translation>Amigo</translation>
    </message>
</context>
<context>
    <name>sudoduel::SameScreenSetupScreen</name>
    <message>
        <source>The second player&apos;s name</source>
        <translation>Nombre del jugador 2</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Each gets a disguise of the same puzzle, so copying is useless. One controller is the second player&apos;s; with two, each has one. Settings changes the keys.</source>
        <translation>Cada cual recibe el mismo sudoku con otro disfraz, así que copiar no sirve. Si hay un mando, es del jugador 2; si hay dos, uno para cada cual. Las teclas se cambian en Ajustes.</translation>
    </message>
    <message>
        <source>Same screen</source>
        <translation>Misma pantalla</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>sin tecla</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Poner</translation>
    </message>
    <message>
        <source> to </source>
        <translation> a </translation>
    </message>
    <message>
        <source>Jot, clear</source>
        <translation>Anotar, borrar</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
    </message>
</context>
<context>
    <name>sudoduel::Screen</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>sudoduel::SelfScreen</name>
    <message>
        <source>People you remember</source>
        <translation>Gente que recuerdas</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>Otro nombre</translation>
    </message>
    <message>
        <source>Another badge</source>
        <translation>Otra insignia</translation>
    </message>
    <message>
        <source>Name and badge</source>
        <translation>Nombre e insignia</translation>
    </message>
    <message>
        <source>Friend, muted</source>
        <translation>Amigo, silenciado</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Amigo</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silenciado</translation>
    </message>
    <message>
        <source>The dots beside someone on the Play screen make them a friend.</source>
        <translation>Con los puntos junto a alguien en Jugar lo haces tu amigo.</translation>
    </message>
</context>
<context>
    <name>sudoduel::SettingsScreen</name>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Digit keys</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Game keys</source>
        <translation>Teclas de juego</translation>
    </message>
    <message>
        <source>Practice keys</source>
        <translation>Teclas de práctica</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Tool keys</source>
        <translation>Herramientas</translation>
    </message>
</context>
<context>
    <name>sudoduel::SmallPanel</name>
    <message>
        <source>Bot for %1</source>
        <translation>Bot por %1</translation>
    </message>
    <message>
        <source>%1&apos;s board</source>
        <translation>Tablero de %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::SplitScreen</name>
    <message>
        <source>Your shield blocked it.</source>
        <translation>Tu escudo lo bloqueó.</translation>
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
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>Without hints</source>
        <translation>Sin pistas</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Tiempo mediano</translation>
    </message>
    <message>
        <source>Best without hints</source>
        <translation>Récord sin pistas</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Daily puzzles solved: %1</source>
        <translation>Sudokus del día resueltos: %1</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultad</translation>
    </message>
</context>
<context>
    <name>sudoduel::SudokuToolbox</name>
    <message>
        <source>Pairs</source>
        <extracomment>A small button that lights the cells with two marks.</extracomment>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Esquina</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Tint</source>
        <extracomment>A small button: the tool that colours single marks.</extracomment>
        <translation>Teñir</translation>
    </message>
    <message>
        <source>Link</source>
        <extracomment>A small button: the tool that draws lines between marks.</extracomment>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A small button: the tool that highlights a digit.</extracomment>
        <translation>Resaltar</translation>
    </message>
</context>
<context>
    <name>sudoduel::SudokuWorkspace</name>
    <message>
        <source>Click a mark, or press its digit. Each time it gets the next colour.</source>
        <translation>Haz clic en una marca o pulsa su número. Cada vez cambia de color.</translation>
    </message>
    <message>
        <source>Now pick the mark at the other end.</source>
        <translation>Ahora elige la marca del otro extremo.</translation>
    </message>
    <message>
        <source>Pick two marks for a strong link, and again for a weak one.</source>
        <translation>Elige dos marcas para un enlace fuerte, y otra vez para uno débil.</translation>
    </message>
    <message>
        <source>Choose a digit, then click cells or press %1.</source>
        <translation>Elige un número y haz clic en casillas o pulsa %1.</translation>
    </message>
    <message>
        <source>%1 chosen</source>
        <translation>%1 elegido</translation>
    </message>
    <message>
        <source>No digit chosen</source>
        <translation>Ningún número elegido</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) selected</source>
        <translation>
            <numerusform>%n casilla seleccionada</numerusform>
            <numerusform>%n casillas seleccionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Cells with two marks are lit</source>
        <translation>Se resaltan las casillas con dos marcas</translation>
    </message>
    <message>
        <source>Cells with two marks are not lit</source>
        <translation>No se resaltan las casillas con dos marcas</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Número primero</translation>
    </message>
    <message>
        <source>Cell first</source>
        <translation>Casilla primero</translation>
    </message>
    <message>
        <source>Note the digits that a cell could still hold. Hints read these marks.</source>
        <translation>Anota los números que aún caben en una casilla. Las pistas leen estas marcas.</translation>
    </message>
    <message>
        <source>Make small notes of your own in a cell&apos;s corners. Hints ignore them.</source>
        <translation>Haz tus propias notas en las esquinas de una casilla. Las pistas las ignoran.</translation>
    </message>
    <message>
        <source>Select cells, then choose a colour on the keypad.</source>
        <translation>Selecciona casillas y elige un color en el teclado numérico.</translation>
    </message>
    <message>
        <source>Press a digit to light it everywhere, and again to put it out.</source>
        <translation>Pulsa un número para resaltarlo, y otra vez para quitarlo.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TablePane</name>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (tú)</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>Falta %n casilla</numerusform>
            <numerusform>Faltan %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>%1 throws</source>
        <translation>Saca %1</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>¿Quién empieza?</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>Waiting for %1 to throw.</source>
        <translation>Esperando a que %1 saque.</translation>
    </message>
    <message>
        <source>Both threw %1. Throw again.</source>
        <translation>Empate a %1. Saca otra vez.</translation>
    </message>
    <message>
        <source>Use a key, and let the other look away.</source>
        <translation>Usa una tecla, y que tu rival no mire.</translation>
    </message>
    <message>
        <source>The winner of the throw moves first.</source>
        <translation>Empieza quien gane el sorteo.</translation>
    </message>
    <message>
        <source>%1 beats %2, so %3 starts.</source>
        <translation>%1 gana a %2, así que empieza %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Points %1 · Time %2</source>
        <translation>Puntos %1 · Tiempo %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Se ha ido</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>You have offered to have the rest solved. A move takes that back.</source>
        <translation>Has ofrecido resolver el resto. Una jugada retira la oferta.</translation>
    </message>
    <message>
        <source>%1 offers to have the rest solved, which ends the game. Agree, or wait for their move.</source>
        <translation>%1 propone que se resuelva el resto, lo que termina la partida. Acepta o espera su jugada.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TeamsPane</name>
    <message>
        <source>Gifts</source>
        <extracomment>Very short, on a teammate&apos;s small board: helpful abilities go to them.</extracomment>
        <translation>Regalos</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>Very short, on an opponent&apos;s small board: hostile abilities hit them.</extracomment>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Helping</source>
        <extracomment>Very short, on a teammate&apos;s small board: you are working on their grid.</extracomment>
        <translation>Ayudando</translation>
    </message>
    <message>
        <source>%1 · Points %2 · Cells left %3</source>
        <extracomment>%1 is &quot;Teammates&quot;, &quot;Opponents&quot; or a team&apos;s name; %2 and %3 are numbers.</extracomment>
        <translation>%1 · Puntos %2 · Casillas vacías %3</translation>
    </message>
    <message>
        <source>Teammates</source>
        <translation>Compañeros</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
</context>
<context>
    <name>sudoduel::TournamentBoard</name>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Cuadro</translation>
    </message>
</context>
<context>
    <name>sudoduel::TournamentScreen</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Guardar como CSV</translation>
    </message>
    <message>
        <source>Add bots</source>
        <translation>Añadir bots</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>No jugar</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Corregir…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>End…</source>
        <translation>Terminar…</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Big screen</source>
        <translation>Pantalla grande</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>instead of playing</source>
        <translation>en vez de jugar</translation>
    </message>
    <message>
        <source>to make %1 in all</source>
        <translation>hasta ser %1</translation>
    </message>
    <message>
        <source>Share the game</source>
        <translation>Compartir el juego</translation>
    </message>
    <message>
        <source>To get the game, type this into a browser: %1</source>
        <translation>Para conseguir el juego, escribe en un navegador: %1</translation>
    </message>
    <message>
        <source>Lets people here download it from you, with no internet</source>
        <translation>Los de aquí podrán descargarlo de ti, sin internet</translation>
    </message>
</context>
<context>
    <name>sudoduel::TournamentSetupScreen</name>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Start a tournament</source>
        <translation>Crear un torneo</translation>
    </message>
    <message>
        <source>Choose a kind, and everyone nearby is invited. Bots can fill up.</source>
        <translation>Elige un tipo y se invita a todos los cercanos. Se puede completar con bots.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TriggerPrompt</name>
    <message>
        <source>Press the new key. Esc cancels.</source>
        <translation>Pulsa la nueva tecla. Esc cancela.</translation>
    </message>
    <message>
        <source>Press the new key, alone or with %1. Esc cancels.</source>
        <translation>Pulsa la nueva tecla, sola o con %1. Esc cancela.</translation>
    </message>
    <message>
        <source>Press the new button on your controller. Start or Esc cancels.</source>
        <translation>Pulsa el nuevo botón del mando. Start o Esc cancelan.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Leave it empty</source>
        <translation>Dejar sin asignar</translation>
    </message>
    <message>
        <source>The left stick always moves.</source>
        <translation>El stick izquierdo siempre sirve para moverse.</translation>
    </message>
    <message>
        <source>This place is for a controller&apos;s button.</source>
        <translation>Este hueco es para un botón del mando.</translation>
    </message>
    <message>
        <source>Tab moves the focus in practice, so only an action of a match can have it.</source>
        <translation>Tab mueve el foco en la práctica, así que solo puede asignarse a una acción de partida.</translation>
    </message>
    <message>
        <source>That key cannot be used. Try another.</source>
        <translation>Esa tecla no se puede usar. Prueba otra.</translation>
    </message>
    <message>
        <source>That key only changes what other keys do. Try another.</source>
        <translation>Esa tecla solo cambia lo que hacen otras. Prueba otra.</translation>
    </message>
    <message>
        <source>Of a mouse&apos;s buttons, only the two on its side can be used, in place of a key.</source>
        <translation>De los botones del ratón, solo los dos laterales pueden usarse en lugar de una tecla.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TutorialEnd</name>
    <message>
        <source>You are ready!</source>
        <translation>¡Todo listo!</translation>
    </message>
    <message>
        <source>On a full puzzle you would need about %1 a cell. The game keeps learning your pace, and fits each puzzle to it.</source>
        <translation>En un sudoku entero tardarías unos %1 por casilla. El juego sigue aprendiendo tu ritmo y ajusta a él cada sudoku.</translation>
    </message>
    <message>
        <source>Meet your rivals</source>
        <translation>Conoce a tus rivales</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Never guess: a wrong digit freezes you. From now on you bring three abilities, and Abilities in the menu explains them all.</source>
        <translation>No adivines: un número erróneo te congela. Desde ahora llevas tres habilidades, y «Habilidades» en el menú las explica todas.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TutorialFlow</name>
    <message>
        <source>Coach</source>
        <translation>Profe</translation>
    </message>
    <message>
        <source>Skip the tutorial?</source>
        <translation>¿Saltar el tutorial?</translation>
    </message>
    <message>
        <source>You can play it later, from How to play.</source>
        <translation>Puedes jugarlo más tarde desde Cómo jugar.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
</context>
<context>
    <name>sudoduel::TutorialOffer</name>
    <message>
        <source>New here? Start with this</source>
        <translation>¿Primera vez? Empieza aquí</translation>
    </message>
    <message>
        <source>Learn by playing a one-minute duel</source>
        <translation>Aprende con un duelo de un minuto</translation>
    </message>
</context>
<context>
    <name>sudoduel::TypeInScreen</name>
    <message>
        <source>Play it</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>Type the clues row by row. %1 leaves a cell blank, and %2 starts the puzzle.</source>
        <translation>Escribe los números dados fila por fila. %1 deja una casilla vacía y %2 empieza el sudoku.</translation>
    </message>
    <message>
        <source>Type a puzzle in</source>
        <translation>Escribe un sudoku</translation>
    </message>
    <message>
        <source>Check the clues</source>
        <translation>Revisa los números dados</translation>
    </message>
    <message>
        <source>Clues so far: %1. With fewer than %2, there is more than one solution.</source>
        <translation>Números dados hasta ahora: %1. Con menos de %2, hay más de una solución.</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution. Grade: %1.</source>
        <translation>Este sudoku tiene una única solución. Dificultad: %1.</translation>
    </message>
</context>
<context>
    <name>sudoduel::WatchScreen</name>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>The match has begun. You will see it in %1.</source>
        <translation>La partida ha empezado. La verás en %1.</translation>
    </message>
    <message>
        <source>You are watching, %1 behind the players.</source>
        <translation>Estás viendo la partida con %1 de retraso.</translation>
    </message>
    <message>
        <source>Stay to see a rematch.</source>
        <translation>Quédate para ver la revancha.</translation>
    </message>
</context>
</TS>
