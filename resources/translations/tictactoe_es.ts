<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 cannot be “%2”. Choose from: %3.</source>
        <translation>--%1 no puede ser «%2». Elige entre: %3.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 debe ser un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>A command is needed. See --help.</source>
        <translation>Falta una orden. Consulta --help.</translation>
    </message>
    <message>
        <source>“%1” is not a command. See --help.</source>
        <translation>«%1» no es una orden. Consulta --help.</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 no admite --%2.</translation>
    </message>
    <message>
        <source>%1 needs --%2.</source>
        <translation>%1 necesita --%2.</translation>
    </message>
    <message>
        <source>%1 does not expect “%2”.</source>
        <translation>%1 no espera «%2».</translation>
    </message>
    <message>
        <source>Usage: tictactoe-cli COMMAND [OPTIONS]</source>
        <translation>Uso: tictactoe-cli ORDEN [OPCIONES]</translation>
    </message>
    <message>
        <source>Options for every command:
  --game GAME   %1, which take MOVES for a POSITION
  --most-boards in Ultimate, with no line, whoever has more boards wins
  --board WxH   the board&apos;s size, each side from 3 to 20
  --line K      how many in a row end the game, from 3 to 6
  --misere      whoever makes a line loses
  --exact       only a line of exactly K counts
  --renju       15x15, and X may make no overline, double four or double three
  --first x|o   who starts; x by default
  --from 0|1    where (row, column) pairs and cell numbers start
  --time MS     the time allowed for each position
  --threads N   how many threads search; by default one for each core

LEVEL is random, easy, medium, hard or perfect.
POSITION is its rows from the top, as in x../.o./..., a drawn board, a Python
list, or MOVES. Without one the board is empty, and - reads positions from
standard input, one a line.
MOVES are cells, as in &quot;b2 a1 c3&quot;; a1 is at the top left.</source>
        <translation>Opciones para todas las órdenes:
  --game GAME   %1, que toman MOVES como POSITION
  --most-boards en Ultimate, sin línea, gana quien tiene más tableros
  --board WxH   tamaño del tablero, de 3 a 20 por lado
  --line K      cuántas en raya terminan la partida, de 3 a 6
  --misere      quien hace una línea pierde
  --exact       solo cuenta una línea de exactamente K
  --renju       15x15; X no puede hacer seis en raya, doble cuatro ni doble tres
  --first x|o   quién empieza; por defecto, x
  --from 0|1    desde dónde cuentan los pares (fila, columna) y las casillas
  --time MS     tiempo permitido para cada posición
  --threads N   cuántos hilos buscan; por defecto, uno por núcleo

LEVEL es random, easy, medium, hard o perfect.
POSITION son sus filas desde arriba, como en x../.o./..., un tablero dibujado,
una lista de Python o MOVES. Si falta, el tablero está vacío, y - lee posiciones
de la entrada estándar, una por línea.
MOVES son casillas, como en &quot;b2 a1 c3&quot;; a1 está arriba a la izquierda.</translation>
    </message>
</context>
<context>
    <name>CheckText</name>
    <message>
        <source>If it prints its move, have it flush its output after each line.</source>
        <translation>Si imprime su jugada, haz que vacíe la salida (flush) tras cada línea.</translation>
    </message>
    <message>
        <source>To see it, run:</source>
        <translation>Para verlo, ejecuta:</translation>
    </message>
    <message>
        <source>A Python file can play only the classic 3×3 game.</source>
        <translation>Un archivo de Python solo puede jugar al clásico de 3×3.</translation>
    </message>
    <message>
        <source>An outside program cannot play %1.</source>
        <translation>Un programa externo no puede jugar a %1.</translation>
    </message>
    <message>
        <source>Get it from python.org or from your system’s packages, or name the Python that you use.</source>
        <translation>Consíguelo en python.org o en los paquetes de tu sistema, o indica qué Python usas.</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>No existe el archivo «%1».</translation>
    </message>
    <message>
        <source>Python 3 was not found. %1</source>
        <translation>No se encontró Python 3. %1</translation>
    </message>
    <message>
        <source>“%1” did not start as Python 3.8 or newer. %2</source>
        <translation>«%1» no arrancó como Python 3.8 o posterior. %2</translation>
    </message>
    <message>
        <source>“%1” could not be started: %2</source>
        <translation>No se pudo iniciar «%1»: %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Devolvió</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>True result</source>
        <translation>Resultado real</translation>
    </message>
    <message>
        <source>out of turn</source>
        <translation>fuera de turno</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>gana %1</translation>
    </message>
    <message>
        <source>Games so far: %L1</source>
        <translation>Partidas hasta ahora: %L1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Con fallos</translation>
    </message>
    <message>
        <source>No function that chooses a move was found.</source>
        <translation>No se encontró ninguna función que elija una jugada.</translation>
    </message>
    <message>
        <source>The file has no function “%1”.</source>
        <translation>El archivo no tiene ninguna función «%1».</translation>
    </message>
    <message>
        <source>The likeliest function failed on every kind of board: %1.</source>
        <translation>La función más probable falló con todos los tipos de tablero: %1.</translation>
    </message>
    <message>
        <source>The likeliest function gave nothing that could be read as its move: %1.</source>
        <translation>La función más probable no dio nada que pudiera leerse como su jugada: %1.</translation>
    </message>
    <message>
        <source>(Enter)</source>
        <translation>(Intro)</translation>
    </message>
    <message>
        <source>It changes the board that it is given.</source>
        <translation>Modifica el tablero que recibe.</translation>
    </message>
    <message>
        <source>It gives %1, which is no free cell.</source>
        <translation>Devuelve %1, que no es una casilla libre.</translation>
    </message>
    <message>
        <source>It gives the right moves, but not as a set.</source>
        <translation>Devuelve las jugadas correctas, pero no como conjunto.</translation>
    </message>
    <message>
        <source>It accepts an illegal move, and should raise an exception.</source>
        <translation>Acepta una jugada ilegal, y debería lanzar una excepción.</translation>
    </message>
    <message>
        <source>What it prints is not this board.</source>
        <translation>Lo que imprime no es este tablero.</translation>
    </message>
    <message>
        <source>It leaves the board as %1, and should leave %2.</source>
        <translation>Deja el tablero como %1, y debería dejar %2.</translation>
    </message>
    <message>
        <source>It gives %1, and should give %2.</source>
        <translation>Devuelve %1, y debería devolver %2.</translation>
    </message>
    <message>
        <source>It has other parameters than these: %1</source>
        <translation>Sus parámetros no son estos: %1</translation>
    </message>
    <message>
        <source>It needs %1, which is not written yet.</source>
        <translation>Necesita %1, que aún no está escrita.</translation>
    </message>
    <message>
        <source>and type: %1</source>
        <translation>y escribe: %1</translation>
    </message>
    <message>
        <source>Positions so far: %L1 of %L2</source>
        <translation>Posiciones hasta ahora: %L1 de %L2</translation>
    </message>
    <message>
        <source>Most calls gave no legal move, so this may be the wrong way to call it: %1</source>
        <translation>La mayoría de las llamadas no dio una jugada legal, así que quizá no se llame de esta forma: %1</translation>
    </message>
    <message>
        <source>The command</source>
        <translation>El comando</translation>
    </message>
    <message>
        <source>%1 gave a free cell in all %L2 positions.</source>
        <translation>%1 dio una casilla libre en las %L2 posiciones.</translation>
    </message>
    <message>
        <source>%1 never threw away a win or a draw, in all %L2 positions.</source>
        <translation>%1 no desperdició una victoria ni un empate en ninguna de las %L2 posiciones.</translation>
    </message>
    <message>
        <source>It must first give a legal move in every position.</source>
        <translation>Primero debe dar una jugada legal en cada posición.</translation>
    </message>
    <message>
        <source>Looking for the line at fault…</source>
        <translation>Buscando la línea que falla…</translation>
    </message>
    <message>
        <source>To write: %1</source>
        <translation>Por escribir: %1</translation>
    </message>
    <message>
        <source>The checker does not know what to give this parameter: %1.</source>
        <translation>El comprobador no sabe qué dar a este parámetro: %1.</translation>
    </message>
    <message>
        <source>The function needs a name that only its game sets: %1.</source>
        <translation>La función necesita un nombre que solo define su juego: %1.</translation>
    </message>
    <message>
        <source>The same side is optimised twice in a row.</source>
        <translation>Se optimiza el mismo bando dos veces seguidas.</translation>
    </message>
    <message>
        <source>A best score starts at 0, so a result on the wrong side of 0 never replaces it.</source>
        <translation>Una mejor puntuación empieza en 0, así que un resultado al otro lado del 0 nunca la sustituye.</translation>
    </message>
    <message>
        <source>All depths share one best move, so a deeper call overwrites the choice.</source>
        <translation>Todas las profundidades comparten una mejor jugada, así que una llamada más profunda sobrescribe la elección.</translation>
    </message>
    <message>
        <source>The depth outweighs the result of the game.</source>
        <translation>La profundidad pesa más que el resultado de la partida.</translation>
    </message>
    <message>
        <source>A call gives a move, and its caller takes that for a score.</source>
        <translation>Una llamada devuelve una jugada, y quien la llama la toma por una puntuación.</translation>
    </message>
    <message>
        <source>On a full board the search keeps the score that it starts from.</source>
        <translation>Con el tablero lleno, la búsqueda se queda con la puntuación inicial.</translation>
    </message>
    <message>
        <source>Some of the eight lines are never looked at.</source>
        <translation>Alguna de las ocho líneas nunca se mira.</translation>
    </message>
    <message>
        <source>Every move is right if row and column change places.</source>
        <translation>Todas las jugadas son correctas si se intercambian fila y columna.</translation>
    </message>
    <message>
        <source>Every move is right if it counts from 1, but it should count from 0.</source>
        <translation>Todas las jugadas son correctas si cuenta desde 1, pero debería contar desde 0.</translation>
    </message>
    <message>
        <source>Every move is right if it counts from 0, but it should count from 1.</source>
        <translation>Todas las jugadas son correctas si cuenta desde 0, pero debería contar desde 1.</translation>
    </message>
    <message>
        <source>It gives None every time, as a function does that returns nothing.</source>
        <translation>Devuelve None siempre, como una función que no devuelve nada.</translation>
    </message>
    <message>
        <source>It gives None only where every move loses.</source>
        <translation>Solo devuelve None cuando todas las jugadas pierden.</translation>
    </message>
    <message>
        <source>One small change to this line makes the check pass:</source>
        <translation>Un pequeño cambio en esta línea hace que la prueba pase:</translation>
    </message>
    <message>
        <source>One small change to either of these lines makes the check pass:</source>
        <translation>Un pequeño cambio en cualquiera de estas líneas hace que la prueba pase:</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln check(s) passed</source>
        <translation>
            <numerusform>%1 de %Ln prueba superada</numerusform>
            <numerusform>%1 de %Ln pruebas superadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln falla</numerusform>
            <numerusform>%Ln fallan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not written</source>
        <translation>
            <numerusform>%Ln sin escribir</numerusform>
            <numerusform>%Ln sin escribir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not tried</source>
        <translation>
            <numerusform>%Ln sin probar</numerusform>
            <numerusform>%Ln sin probar</numerusform>
        </translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Sin veredicto</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Arranca</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Taken cell</source>
        <translation>Casilla ocupada</translation>
    </message>
    <message>
        <source>Bad input</source>
        <translation>Entrada no válida</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Announces</source>
        <translation>Anuncia</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Jugadas legales</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Mejores jugadas</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>en espera</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>pasa</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>falla</translation>
    </message>
    <message>
        <source>not written</source>
        <translation>sin escribir</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>sin probar</translation>
    </message>
    <message>
        <source>The game runs, and shows a board.</source>
        <translation>El juego arranca y muestra un tablero.</translation>
    </message>
    <message>
        <source>Each free cell can be played and gets its mark, and the sides take turns.</source>
        <translation>Cada casilla libre se puede jugar y recibe su marca, y los bandos se turnan.</translation>
    </message>
    <message>
        <source>A taken cell changes nothing.</source>
        <translation>Una casilla ocupada no cambia nada.</translation>
    </message>
    <message>
        <source>A letter, an empty line or a number out of range changes nothing.</source>
        <translation>Una letra, una línea vacía o un número fuera de rango no cambian nada.</translation>
    </message>
    <message>
        <source>Three in a line end the game.</source>
        <translation>Tres en línea terminan la partida.</translation>
    </message>
    <message>
        <source>A full board ends the game.</source>
        <translation>Un tablero lleno termina la partida.</translation>
    </message>
    <message>
        <source>The game says who has won, or that it is a draw.</source>
        <translation>El juego dice quién ha ganado, o que es empate.</translation>
    </message>
    <message>
        <source>The computer always replies, on a free cell.</source>
        <translation>La computadora siempre responde, en una casilla libre.</translation>
    </message>
    <message>
        <source>The computer never throws away a win or a draw.</source>
        <translation>La computadora nunca desperdicia una victoria ni un empate.</translation>
    </message>
    <message>
        <source>new_board() gives a list of nine None.</source>
        <translation>new_board() devuelve una lista de nueve None.</translation>
    </message>
    <message>
        <source>print_board(board) prints the board, with each “X” and “O” in its place.</source>
        <translation>print_board(board) imprime el tablero, con cada «X» y cada «O» en su sitio.</translation>
    </message>
    <message>
        <source>get_move(board) asks for 1 to 9 until that cell is free, and gives its index, from 0 to 8.</source>
        <translation>get_move(board) pide un número del 1 al 9 hasta que esa casilla esté libre, y devuelve su índice, de 0 a 8.</translation>
    </message>
    <message>
        <source>make_move(board, move, player) puts the player’s mark into the list, at the index move.</source>
        <translation>make_move(board, move, player) pone la marca del jugador en la lista, en el índice move.</translation>
    </message>
    <message>
        <source>check_winner(board) gives “X” or “O” for three in a line, and otherwise None.</source>
        <translation>check_winner(board) devuelve «X» u «O» si hay tres en línea, y si no, None.</translation>
    </message>
    <message>
        <source>check_draw(board) gives True if the board is full, and otherwise False.</source>
        <translation>check_draw(board) devuelve True si el tablero está lleno, y si no, False.</translation>
    </message>
    <message>
        <source>get_random_ai_move(board) gives the index of any free cell.</source>
        <translation>get_random_ai_move(board) devuelve el índice de cualquier casilla libre.</translation>
    </message>
    <message>
        <source>get_ai_move(board) gives the index of a best move for O.</source>
        <translation>get_ai_move(board) devuelve el índice de una mejor jugada para O.</translation>
    </message>
    <message>
        <source>initial_state() gives three rows of three empty cells.</source>
        <translation>initial_state() devuelve tres filas de tres casillas vacías.</translation>
    </message>
    <message>
        <source>player(board) gives the mark whose turn it is.</source>
        <translation>player(board) devuelve la marca a la que le toca jugar.</translation>
    </message>
    <message>
        <source>actions(board) gives the set of the empty cells, each as (row, column).</source>
        <translation>actions(board) devuelve el conjunto de las casillas vacías, cada una como (fila, columna).</translation>
    </message>
    <message>
        <source>result(board, action) gives a new board with that move made, and raises an exception for an illegal one.</source>
        <translation>result(board, action) devuelve un tablero nuevo con esa jugada hecha, y lanza una excepción si es ilegal.</translation>
    </message>
    <message>
        <source>winner(board) gives the mark that has three in a line, or None.</source>
        <translation>winner(board) devuelve la marca que tiene tres en línea, o None.</translation>
    </message>
    <message>
        <source>terminal(board) tells whether the game is over.</source>
        <translation>terminal(board) dice si la partida ha terminado.</translation>
    </message>
    <message>
        <source>utility(board) gives 1 if X has won, -1 if O has, and 0 for a draw.</source>
        <translation>utility(board) devuelve 1 si ha ganado X, -1 si ha ganado O, y 0 si es empate.</translation>
    </message>
    <message>
        <source>minimax(board) gives a best move as (row, column), or None if the game is over.</source>
        <translation>minimax(board) devuelve una mejor jugada como (fila, columna), o None si la partida ha terminado.</translation>
    </message>
    <message>
        <source>It needs something that it does not have in the checker: %1</source>
        <translation>Necesita algo que no tiene dentro del comprobador: %1</translation>
    </message>
    <message>
        <source>It runs out of time, and may loop for ever. %1</source>
        <translation>Se le acaba el tiempo, y puede que esté en un bucle infinito. %1</translation>
    </message>
    <message>
        <source>It asks for input where none is due: %1</source>
        <translation>Pide una entrada cuando no toca: %1</translation>
    </message>
    <message>
        <source>It ends the program. %1</source>
        <translation>Termina el programa. %1</translation>
    </message>
    <message>
        <source>It runs out of memory. %1</source>
        <translation>Se queda sin memoria. %1</translation>
    </message>
    <message>
        <source>It crashes. %1</source>
        <translation>Se interrumpe con un error. %1</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>Además: %1</translation>
    </message>
    <message>
        <source>It relies on %1, which fails. Mend that first.</source>
        <translation>Depende de %1, que falla. Arregla eso primero.</translation>
    </message>
    <message>
        <source>To see it, start your game and play:</source>
        <translation>Para verlo, inicia tu juego y juega:</translation>
    </message>
    <message>
        <source>It uses chance, so this may take several tries.</source>
        <translation>Usa el azar, así que pueden hacer falta varios intentos.</translation>
    </message>
    <message>
        <source>The last that it showed:</source>
        <translation>Lo último que mostró:</translation>
    </message>
    <message>
        <source>The checker kept it from changing or reaching: %1. That is no fault.</source>
        <translation>El comprobador le impidió modificar o acceder a: %1. Eso no es un fallo.</translation>
    </message>
    <message>
        <source>As %1 it plays %2, and throws away a win: %3 would win.</source>
        <translation>Con %1 juega %2 y desperdicia una victoria: %3 ganaría.</translation>
    </message>
    <message>
        <source>As %1 it plays %2, and can then be beaten: %3 would hold the draw.</source>
        <translation>Con %1 juega %2 y se le puede ganar: %3 mantendría el empate.</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln position(s) it could win sooner or lose later. That is no fault.</source>
        <translation>
            <numerusform>En %Ln posición podría ganar antes o perder más tarde. Eso no es un fallo.</numerusform>
            <numerusform>En %Ln posiciones podría ganar antes o perder más tarde. Eso no es un fallo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest game that beats it: %1</source>
        <translation>La partida más corta que lo vence: %1</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>arriba a la izquierda</translation>
    </message>
    <message>
        <source>top</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>arriba a la derecha</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>centro</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>abajo a la izquierda</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>abajo a la derecha</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>It says %1, but the result is: %2.</source>
        <translation>Dice %1, pero el resultado es: %2.</translation>
    </message>
    <message>
        <source>Its games did not end in two different ways.</source>
        <translation>Sus partidas no terminaron de dos formas distintas.</translation>
    </message>
    <message>
        <source>No words were found for a result. A picture cannot be read.</source>
        <translation>No se encontraron palabras para un resultado. Una imagen no se puede leer.</translation>
    </message>
    <message>
        <source>It announces a win, but not a draw.</source>
        <translation>Anuncia una victoria, pero no un empate.</translation>
    </message>
    <message>
        <source>It says %1 both for “%2” and for “%3”.</source>
        <translation>Dice %1 tanto para «%2» como para «%3».</translation>
    </message>
    <message>
        <source>No words were found for a win.</source>
        <translation>No se encontraron palabras para una victoria.</translation>
    </message>
    <message>
        <source>Its last words tell the results apart: %1</source>
        <translation>Sus últimas palabras distinguen los resultados: %1</translation>
    </message>
    <message>
        <source>No way was found to make a move.</source>
        <translation>No se encontró la forma de hacer una jugada.</translation>
    </message>
    <message>
        <source>It showed no board that could be read.</source>
        <translation>No mostró ningún tablero que se pudiera leer.</translation>
    </message>
    <message>
        <source>If it stops at a question, give your answers with --type, or under Options.</source>
        <translation>Si se detiene en una pregunta, da tus respuestas con --type, o en Opciones.</translation>
    </message>
    <message>
        <source>The game could not be played this far.</source>
        <translation>No se pudo jugar hasta aquí.</translation>
    </message>
    <message>
        <source>The check ended at the time-out.</source>
        <translation>La comprobación terminó al agotarse el tiempo.</translation>
    </message>
    <message>
        <source>It is too slow for all its games to be played.</source>
        <translation>Es demasiado lento para jugar todas sus partidas.</translation>
    </message>
    <message>
        <source>No game got that far.</source>
        <translation>Ninguna partida llegó hasta ahí.</translation>
    </message>
    <message>
        <source>first as %1</source>
        <translation>en primer lugar con %1</translation>
    </message>
    <message>
        <source>second as %1</source>
        <translation>en segundo lugar con %1</translation>
    </message>
    <message>
        <source>It makes mistakes, but it may have a harder level that could not be chosen.</source>
        <translation>Comete errores, pero quizá tenga un nivel más difícil que no se pudo elegir.</translation>
    </message>
    <message>
        <source>No other answers to its menus made it play perfectly.</source>
        <translation>Ninguna otra respuesta a sus menús lo hizo jugar a la perfección.</translation>
    </message>
    <message>
        <source>The computer was not seen to make a move that could be judged.</source>
        <translation>No se vio a la computadora hacer una jugada que se pudiera juzgar.</translation>
    </message>
    <message>
        <source>The computer never threw away a win or a draw, playing %1.</source>
        <translation>La computadora nunca desperdició una victoria ni un empate, jugando %1.</translation>
    </message>
    <message>
        <source>The game ends.</source>
        <translation>El juego termina.</translation>
    </message>
    <message>
        <source>A move on a taken cell changes the game.</source>
        <translation>Una jugada en una casilla ocupada cambia la partida.</translation>
    </message>
    <message>
        <source>That is no cell, but it changes the game.</source>
        <translation>Eso no es una casilla, pero cambia la partida.</translation>
    </message>
    <message>
        <source>A window takes no typed moves.</source>
        <translation>En una ventana no se escriben las jugadas.</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Tras %1: %2</translation>
    </message>
    <message>
        <source>It uses a part of tkinter that is not imitated: %1.</source>
        <translation>Usa una parte de tkinter que no se imita: %1.</translation>
    </message>
    <message>
        <source>Its board could not be read.</source>
        <translation>No se pudo leer su tablero.</translation>
    </message>
    <message>
        <source>The free cell %1 does not get its mark.</source>
        <translation>La casilla libre %1 no recibe su marca.</translation>
    </message>
    <message>
        <source>The board should be the last one with %1 added on %2, and is not.</source>
        <translation>El tablero debería ser el anterior con %1 añadida en %2, y no lo es.</translation>
    </message>
    <message>
        <source>The computer makes no move, and lets you move again.</source>
        <translation>La computadora no juega, y te deja jugar otra vez.</translation>
    </message>
    <message>
        <source>The computer’s reply is not one mark of its own on a free cell.</source>
        <translation>La respuesta de la computadora no es una sola marca suya en una casilla libre.</translation>
    </message>
    <message>
        <source>The game takes no more moves, though nobody has a line and cells are free.</source>
        <translation>El juego no acepta más jugadas, aunque nadie tiene línea y quedan casillas libres.</translation>
    </message>
    <message>
        <source>The board is full, but the game goes on.</source>
        <translation>El tablero está lleno, pero la partida sigue.</translation>
    </message>
    <message>
        <source>%1 has the line %2, but the game goes on.</source>
        <translation>%1 tiene la línea %2, pero la partida sigue.</translation>
    </message>
    <message>
        <source>It crashed before it showed some of its replies.</source>
        <translation>Se interrumpió antes de mostrar algunas de sus respuestas.</translation>
    </message>
    <message>
        <source>Moves must work first.</source>
        <translation>Primero deben funcionar las jugadas.</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln game(s), each cell that was played got its mark.</source>
        <translation>
            <numerusform>En %Ln partida, cada casilla jugada recibió su marca.</numerusform>
            <numerusform>En %Ln partidas, cada casilla jugada recibió su marca.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game ended at each of the %n line(s) that could be reached.</source>
        <translation>
            <numerusform>La partida terminó en la única línea (%n) que se pudo alcanzar.</numerusform>
            <numerusform>La partida terminó en cada una de las %n líneas que se pudieron alcanzar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer always replied, on a free cell.</source>
        <translation>La computadora siempre respondió, en una casilla libre.</translation>
    </message>
    <message>
        <source>It is no whole game: it never waits for a move.</source>
        <translation>No es un juego completo: nunca espera una jugada.</translation>
    </message>
    <message>
        <source>If it has one, name it with --function, or under Options. To follow the tutorial instead, begin with this: %1</source>
        <translation>Si tiene una, indícala con --function, o en Opciones. Para seguir el tutorial, empieza por esto: %1</translation>
    </message>
    <message>
        <source>It must start first.</source>
        <translation>Primero debe arrancar.</translation>
    </message>
    <message>
        <source>There is no program “%1”.</source>
        <translation>No existe el programa «%1».</translation>
    </message>
    <message>
        <source>Its folder could not be copied to “%1”, so it was not run.</source>
        <translation>No se pudo copiar su carpeta a «%1», así que no se ejecutó.</translation>
    </message>
    <message>
        <source>It could not be confined, so it was not run.</source>
        <translation>No se pudo aislar, así que no se ejecutó.</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Omitido: %1.</translation>
    </message>
    <message>
        <source>It does not compile: %1</source>
        <translation>No compila: %1</translation>
    </message>
    <message>
        <source>“%1” could not be unpacked: %2</source>
        <translation>No se pudo descomprimir «%1»: %2</translation>
    </message>
    <message>
        <source>“%1” could not be copied.</source>
        <translation>No se pudo copiar «%1».</translation>
    </message>
    <message>
        <source>“%1” could not be saved: %2</source>
        <translation>No se pudo guardar «%1»: %2</translation>
    </message>
    <message>
        <source>Nothing was handed in.</source>
        <translation>No se entregó nada.</translation>
    </message>
    <message>
        <source>It has more than %1 source files.</source>
        <translation>Tiene más de %1 archivos de código.</translation>
    </message>
    <message>
        <source>A Java game with a window cannot be checked.</source>
        <translation>No se puede comprobar un juego de Java con ventana.</translation>
    </message>
    <message>
        <source>No Python, C, C++ or Java program starts from these files: %1</source>
        <translation>Ningún programa de Python, C, C++ o Java arranca desde estos archivos: %1</translation>
    </message>
    <message>
        <source>“%1” is larger than %2 MB.</source>
        <translation>«%1» ocupa más de %2 MB.</translation>
    </message>
    <message>
        <source>There is no folder or archive “%1”.</source>
        <translation>No existe la carpeta o el archivo comprimido «%1».</translation>
    </message>
    <message>
        <source>There is no student’s work in “%1”.</source>
        <translation>No hay trabajos de estudiantes en «%1».</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 MB or %3 files.</source>
        <translation>«%1» contiene más de %2 MB o de %3 archivos.</translation>
    </message>
    <message>
        <source>the game itself, which starts when the file is run. It shows the board and asks for a move, again and again.</source>
        <translation>el juego en sí, que empieza al ejecutar el archivo. Muestra el tablero y pide una jugada, una y otra vez.</translation>
    </message>
    <message>
        <source>Here is its own search of this position. Each board is its rows from the top, with a dot for a free cell. Look for the most indented call whose value does not fit its true result.</source>
        <translation>Esta es su propia búsqueda de esta posición. Cada tablero son sus filas desde arriba, con un punto en cada casilla libre. Busca la llamada más sangrada cuyo valor no encaje con su resultado verdadero.</translation>
    </message>
    <message>
        <source>Only a game for two people was found.</source>
        <translation>Solo se encontró un juego para dos personas.</translation>
    </message>
    <message>
        <source>It is a game for two people. To write: a game in which the computer takes one side.</source>
        <translation>Es un juego para dos personas. Por escribir: un juego en el que el ordenador lleva un bando.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Best</source>
        <translation>Óptima</translation>
    </message>
    <message>
        <source>Looks best</source>
        <translation>Parece óptima</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lenta</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Incierta</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>aprox. %1</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Loss now</source>
        <translation>Pierde ya</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Gana en %1</translation>
    </message>
    <message>
        <source>Loss in %1</source>
        <translation>Pierde en %1</translation>
    </message>
    <message>
        <source>The result with best play is not known.</source>
        <translation>No se conoce el resultado con el mejor juego.</translation>
    </message>
    <message>
        <source>With best play it’s a draw.</source>
        <translation>Con el mejor juego es empate.</translation>
    </message>
    <message>
        <source>With best play %1 wins.</source>
        <translation>Con el mejor juego gana %1.</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mejor: %1</translation>
    </message>
    <message>
        <source>Best play now goes: %1.</source>
        <translation>El mejor juego sigue así: %1.</translation>
    </message>
    <message>
        <source>The turning point was move %1, when %2 played %3.</source>
        <translation>El momento decisivo fue la jugada %1, cuando %2 jugó %3.</translation>
    </message>
    <message>
        <source>Neither side made a mistake.</source>
        <translation>Nadie cometió ningún error.</translation>
    </message>
    <message>
        <source>No mistake was found.</source>
        <translation>No se encontró ningún error.</translation>
    </message>
    <message>
        <source>The coach would have tried %1.</source>
        <translation>El entrenador habría probado %1.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>Ya perdida</translation>
    </message>
    <message>
        <source>%1 now wins, for example by: %2.</source>
        <translation>Ahora gana %1, por ejemplo así: %2.</translation>
    </message>
    <message>
        <source>The review could not find the last move that would have saved the game.</source>
        <translation>La revisión no ha encontrado la última jugada que habría salvado la partida.</translation>
    </message>
    <message>
        <source>No mistake decided the game.</source>
        <translation>Ningún error decidió la partida.</translation>
    </message>
    <message>
        <source>By the coach’s estimate, %1 lowers %2’s chance of winning from %3 to %4.</source>
        <translation>Según estima el entrenador, %1 baja la probabilidad de ganar de %2 del %3 al %4.</translation>
    </message>
    <message>
        <source>%1 looks fine a few moves ahead. A footnote: with perfect play, %2 would have won in %3 moves.</source>
        <translation>A pocas jugadas vista, %1 parece buena. Un apunte: con juego perfecto, %2 habría ganado en %3 jugadas.</translation>
    </message>
    <message>
        <source>%1 looks fine a few moves ahead. A footnote: with perfect play, %2 can now win in %3 moves.</source>
        <translation>A pocas jugadas vista, %1 parece buena. Un apunte: con juego perfecto, %2 puede ganar ahora en %3 jugadas.</translation>
    </message>
    <message>
        <source>Footnote</source>
        <translation>Apunte</translation>
    </message>
    <message>
        <source>Looks doubtful</source>
        <translation>Parece dudosa</translation>
    </message>
    <message>
        <source>Likely mistake</source>
        <translation>Probable error</translation>
    </message>
    <message>
        <source>Looks good</source>
        <translation>Parece buena</translation>
    </message>
    <message>
        <source>A percentage is an estimate of the chance of winning after that move. A draw counts half.</source>
        <translation>Cada porcentaje estima la probabilidad de ganar tras esa jugada. Un empate cuenta la mitad.</translation>
    </message>
    <message>
        <source>▲ wins, = draws and ▼ loses. A number counts the winner’s moves.</source>
        <translation>▲ gana, = empata y ▼ pierde. El número cuenta las jugadas de quien gana.</translation>
    </message>
    <message>
        <source>Probably better: %1</source>
        <translation>Probablemente mejor: %1</translation>
    </message>
    <message>
        <source>No move was plainly wrong, but in theory the game turned at move %1, when %2 played %3.</source>
        <translation>Ninguna jugada fue claramente mala, pero en teoría la partida se decidió en la jugada %1, cuando %2 jugó %3.</translation>
    </message>
    <message>
        <source>By the coach’s estimate, the turning point was move %1, when %2 played %3.</source>
        <translation>Según estima el entrenador, el momento decisivo fue la jugada %1, cuando %2 jugó %3.</translation>
    </message>
    <message>
        <source>Neither side made a mistake that was plain to see.</source>
        <translation>Nadie cometió un error evidente.</translation>
    </message>
    <message>
        <source>Loses sooner</source>
        <translation>Pierde antes</translation>
    </message>
    <message>
        <source>%2 may not block the last four, since %1 is then a forbidden point.</source>
        <translation>%2 no puede bloquear el último cuatro, porque entonces %1 es un punto prohibido.</translation>
    </message>
    <message>
        <source>This reply holds the draw.</source>
        <translation>Esta respuesta mantiene el empate.</translation>
    </message>
    <message>
        <source>Follow the numbers: %1 wins.</source>
        <translation>Sigue los números: gana %1.</translation>
    </message>
</context>
<context>
    <name>Consent</name>
    <message>
        <source>Run “%1”?</source>
        <translation>¿Ejecutar «%1»?</translation>
    </message>
    <message>
        <source>It will run on this computer with your rights, and can do whatever you can. Run only code that you trust.</source>
        <translation>Se ejecutará en este equipo con tus permisos y podrá hacer todo lo que tú puedes. Ejecuta solo código de confianza.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Each will run on this computer with your rights and no sandbox, and can do whatever you can. Run only code that you trust.</source>
        <translation>Cada uno se ejecutará en este equipo con tus permisos y sin aislamiento, y podrá hacer todo lo que tú puedes. Ejecuta solo código de confianza.</translation>
    </message>
    <message>
        <source>Run the programs in this list?</source>
        <translation>¿Ejecutar los programas de esta lista?</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>No se puede escribir la salida: %1.</translation>
    </message>
    <message>
        <source>The input cannot be read: %1.</source>
        <translation>No se puede leer la entrada: %1.</translation>
    </message>
    <message>
        <source>A line of the input is longer than %L1 characters.</source>
        <translation>Una línea de la entrada tiene más de %L1 caracteres.</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Leaves</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>A game tree has a position at the top, and under each position all its moves. Where the game ends is a leaf. A leaf is scored for X, whoever moved last: +1 if X has won, −1 if O has, and 0 for a draw.</source>
        <translation>Un árbol de juego tiene una posición arriba y, bajo cada posición, todas sus jugadas. Donde acaba la partida hay una hoja. Una hoja se puntúa para X, sea quien sea el último en jugar: +1 si ha ganado X, −1 si ha ganado O y 0 si hay empate.</translation>
    </message>
    <message>
        <source>MAX and MIN</source>
        <translation>MAX y MIN</translation>
    </message>
    <message>
        <source>X wants the highest score and is called MAX. O wants the lowest and is called MIN. Textbooks draw MAX as a triangle that points up and MIN as one that points down, with any numbers for leaves.</source>
        <translation>X quiere la puntuación más alta y se llama MAX. O quiere la más baja y se llama MIN. Los libros dibujan MAX como un triángulo hacia arriba y MIN como uno hacia abajo, con números cualesquiera en las hojas.</translation>
    </message>
    <message>
        <source>Here MIN is to move. What is A worth?</source>
        <translation>Aquí juega MIN. ¿Cuánto vale A?</translation>
    </message>
    <message>
        <source>MIN takes the lowest of the leaves.</source>
        <translation>MIN toma la más baja de las hojas.</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Propagar los valores</translation>
    </message>
    <message>
        <source>What is A worth?</source>
        <translation>¿Cuánto vale A?</translation>
    </message>
    <message>
        <source>B, C and D are each worth their lowest leaf, and A takes the highest of those.</source>
        <translation>B, C y D valen cada uno su hoja más baja, y A toma el más alto de ellos.</translation>
    </message>
    <message>
        <source>Why depth matters</source>
        <translation>Por qué importa la profundidad</translation>
    </message>
    <message>
        <source>X cannot stop both of O’s threats. What is the position worth, scored this way?</source>
        <translation>X no puede parar las dos amenazas de O. ¿Cuánto vale la posición, puntuada así?</translation>
    </message>
    <message>
        <source>O wins at depth 2, whatever X plays. Take that from 10; a win for O is negative.</source>
        <translation>O gana a profundidad 2, juegue X lo que juegue. Réstalo de 10; una victoria de O es negativa.</translation>
    </message>
    <message>
        <source>How many leaves does alpha-beta prune here?</source>
        <translation>¿Cuántas hojas poda aquí alfa-beta?</translation>
    </message>
    <message>
        <source>B sets α = 6. Under C and under D, the first leaf of 6 or less prunes all that follow it.</source>
        <translation>B fija α = 6. Bajo C y bajo D, la primera hoja de 6 o menos poda todas las que la siguen.</translation>
    </message>
    <message>
        <source>Move order</source>
        <translation>Orden de las jugadas</translation>
    </message>
    <message>
        <source>From left to right, nothing here is pruned. How many leaves are, if each side tries its best move first?</source>
        <translation>De izquierda a derecha, aquí no se poda nada. ¿Cuántas hojas se podan si cada bando prueba primero su mejor jugada?</translation>
    </message>
    <message>
        <source>D comes first and sets α = 8. Under each of the others, one leaf is then enough.</source>
        <translation>D va primero y fija α = 8. Bajo cada uno de los demás basta entonces una hoja.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La tabla</translation>
    </message>
    <message>
        <source>The marked position has been searched before. What does the table answer?</source>
        <translation>La posición marcada ya se ha buscado antes. ¿Qué responde la tabla?</translation>
    </message>
    <message>
        <source>O is to move, and looks one move ahead. What is the position worth?</source>
        <translation>Juega O, y mira una jugada por delante. ¿Cuánto vale la posición?</translation>
    </message>
    <message>
        <source>Four lines are open to O either way. O in a corner leaves X five, and on an edge six. O takes the lower difference.</source>
        <translation>En ambos casos O tiene cuatro líneas abiertas. O en una esquina le deja cinco a X, y en un lado, seis. O toma la diferencia menor.</translation>
    </message>
    <message>
        <source>A position is worth its best move, for whoever is to move there. So values rise from the leaves, the lowest and the highest in turn. That is all of minimax.</source>
        <translation>Una posición vale lo que su mejor jugada, para quien juegue en ella. Así los valores suben desde las hojas, alternando el más bajo y el más alto. Eso es todo el minimax.</translation>
    </message>
    <message>
        <source>Watch MAX pass over the 14: MIN would never allow it.</source>
        <translation>Mira cómo MAX pasa por alto el 14: MIN nunca lo permitiría.</translation>
    </message>
    <message>
        <source>If every win scores +1, minimax takes the first that it finds, however slow, and seems not to see a quick one. So score a win as 10 less its depth: then the winner hurries, and the loser holds out.</source>
        <translation>Si toda victoria puntúa +1, minimax toma la primera que encuentra, por lenta que sea, y parece no ver la rápida. Por eso, puntúa una victoria como 10 menos su profundidad: así quien gana se da prisa y quien pierde resiste.</translation>
    </message>
    <message>
        <source>Here X can win at once on c3, or two moves later by b2.</source>
        <translation>Aquí X puede ganar ya en c3, o dos jugadas después con b2.</translation>
    </message>
    <message>
        <source>α is what MAX can already get, and β what MIN can already hold MAX to. Both are passed down the tree. Once α ≥ β at a node, one side has a choice at least as good higher up, so the node’s other moves are pruned.</source>
        <translation>α es lo que MAX ya puede conseguir, y β el límite que MIN ya puede imponer a MAX. Ambos bajan por el árbol. Cuando α ≥ β en un nodo, un bando tiene más arriba una opción al menos igual de buena, así que se podan las demás jugadas del nodo.</translation>
    </message>
    <message>
        <source>A good move sets a tight bound early, so more is pruned when each side tries its best move first. The answer stays the same.</source>
        <translation>Una buena jugada fija pronto una cota ajustada, así que se poda más cuando cada bando prueba primero su mejor jugada. La respuesta no cambia.</translation>
    </message>
    <message>
        <source>This is the tree of the last lesson in that order: four leaves are pruned instead of two.</source>
        <translation>Este es el árbol de la lección anterior en ese orden: se podan cuatro hojas en vez de dos.</translation>
    </message>
    <message>
        <source>The same moves in another order lead to the same position. A transposition table remembers what each search returned, and whether that was the value or only a bound.</source>
        <translation>Las mismas jugadas en otro orden llevan a la misma posición. Una tabla de transposiciones recuerda lo que devolvió cada búsqueda, y si era el valor o solo una cota.</translation>
    </message>
    <message>
        <source>Watch for a position that is answered from the table.</source>
        <translation>Fíjate en la posición que se responde desde la tabla.</translation>
    </message>
    <message>
        <source>Most games are too large to search to the end. So stop at a depth limit and estimate. Here a position scores the lines still open to X less those open to O, and a win scores 100.</source>
        <translation>Casi todos los juegos son demasiado grandes para buscar hasta el final. Así que se para en un límite de profundidad y se estima. Aquí una posición puntúa las líneas aún abiertas para X menos las abiertas para O, y una victoria puntúa 100.</translation>
    </message>
    <message>
        <source>Even one move deep, that finds the centre.</source>
        <translation>Con una sola jugada de profundidad ya se encuentra el centro.</translation>
    </message>
    <message>
        <source>What is the marked leaf worth?</source>
        <translation>¿Cuánto vale la hoja marcada?</translation>
    </message>
    <message>
        <source>O has the middle column, and a leaf is always scored for X.</source>
        <translation>O tiene la columna central, y una hoja siempre se puntúa para X.</translation>
    </message>
    <message>
        <source>The recursion</source>
        <translation>La recursión</translation>
    </message>
    <message>
        <source>Watch the calls pile up below the code, each waiting for the next to return.</source>
        <translation>Mira cómo se apilan las llamadas bajo el código: cada una espera a que vuelva la siguiente.</translation>
    </message>
    <message>
        <source>How often is minimax called for this tree? Count the first call too.</source>
        <translation>¿Cuántas veces se llama a minimax en este árbol? Cuenta también la primera llamada.</translation>
    </message>
    <message>
        <source>There is one call for each position, and a leaf is a position too.</source>
        <translation>Hay una llamada por posición, y una hoja también es una posición.</translation>
    </message>
    <message>
        <source>From a value to a move</source>
        <translation>Del valor a la jugada</translation>
    </message>
    <message>
        <source>minimax gives a value, but a player needs a move. So a second function tries each move, asks minimax what it is worth with the other side to play, and returns the move with the best value. A move is a cell’s index: 0, 1 and 2 are the top row.</source>
        <translation>minimax da un valor, pero un jugador necesita una jugada. Por eso una segunda función prueba cada jugada, pregunta a minimax cuánto vale con el turno del otro y devuelve la de mejor valor. Una jugada es el índice de una casilla: 0, 1 y 2 son la fila de arriba.</translation>
    </message>
    <message>
        <source>This one plays O, so the lowest value is best.</source>
        <translation>Esta juega con O, así que el mejor valor es el más bajo.</translation>
    </message>
    <message>
        <source>Which index does get_ai_move return here?</source>
        <translation>¿Qué índice devuelve aquí get_ai_move?</translation>
    </message>
    <message>
        <source>O takes the move with the lowest value. The rows are 0 1 2, 3 4 5 and 6 7 8.</source>
        <translation>O elige la jugada de valor más bajo. Las filas son 0 1 2, 3 4 5 y 6 7 8.</translation>
    </message>
    <message>
        <source>Spot the slip</source>
        <translation>Encuentra el fallo</translation>
    </message>
    <message>
        <source>Each of these functions has one of the slips that people make most often. The tree shows what a right program finds.</source>
        <translation>Cada una de estas funciones tiene uno de los fallos más comunes. El árbol muestra lo que encuentra un programa correcto.</translation>
    </message>
    <message>
        <source>It gives +1 for this position, which is a draw. Which line is wrong?</source>
        <translation>Da +1 para esta posición, que es un empate. ¿Qué línea está mal?</translation>
    </message>
    <message>
        <source>The turn must pass with each call, or one side makes all the moves.</source>
        <translation>El turno debe cambiar en cada llamada; si no, un solo bando hace todas las jugadas.</translation>
    </message>
    <message>
        <source>After a search, the board has marks that nobody played. Which line is wrong?</source>
        <translation>Tras una búsqueda, el tablero tiene marcas que nadie jugó. ¿Qué línea está mal?</translation>
    </message>
    <message>
        <source>Each move must be taken back. Two equals signs compare, and change nothing.</source>
        <translation>Cada jugada debe deshacerse. Dos signos de igual comparan, y no cambian nada.</translation>
    </message>
    <message>
        <source>Here O plays b3 and loses, instead of blocking on c3. Which line is wrong?</source>
        <translation>Aquí O juega b3 y pierde, en vez de bloquear en c3. ¿Qué línea está mal?</translation>
    </message>
    <message>
        <source>Once O has moved it is X’s turn. If O seems to move twice, it never needs to block.</source>
        <translation>Cuando O ha jugado, le toca a X. Si O cree que juega dos veces, nunca necesita bloquear.</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>Escribe el tuyo</translation>
    </message>
    <message>
        <source>Going further: %1</source>
        <translation>Para ir más allá: %1</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>Alfa-beta</translation>
    </message>
    <message>
        <source>Watch what happens at C. Its value stays unknown: ≤ 2 is a bound, and that is enough.</source>
        <translation>Mira lo que pasa en C. Su valor queda sin saberse: ≤ 2 es una cota, y con eso basta.</translation>
    </message>
    <message>
        <source>A board further left in the same row has the same marks, and the table kept its value.</source>
        <translation>Un tablero más a la izquierda en la misma fila tiene las mismas marcas, y la tabla guardó su valor.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>A program needs no tree. One function plays a move, calls itself for the other player, and takes the move back. Each call is one position, and has its own list of values. Here a win is simply +1 or −1 again.</source>
        <translation>Un programa no necesita el árbol. Una función hace una jugada, se llama a sí misma para el otro jugador y deshace la jugada. Cada llamada es una posición y tiene su propia lista de valores. Aquí una victoria vuelve a ser solo +1 o −1.</translation>
    </message>
    <message>
        <source>You now know all that a perfect player needs. Check My Program starts from an empty Python file, names one small function at a time, and checks it whenever you save. The last one is get_ai_move.

The lessons’ code needs four helpers of your own. is_over(board) tells whether the game has ended, and score(board) gives +1, −1 or 0. free_cells(board) lists the empty indexes, and other(player) turns X into O and O into X.

Come back afterwards, to make it faster.</source>
        <translation>Ya sabes todo lo que necesita un jugador perfecto. Comprobar mi programa parte de un archivo de Python vacío, te pide una función pequeña cada vez y la comprueba cuando guardas. La última es get_ai_move.

El código de las lecciones necesita cuatro funciones auxiliares tuyas. is_over(board) dice si la partida ha terminado, y score(board) da +1, −1 o 0. free_cells(board) da los índices vacíos, y other(player) cambia X por O y O por X.

Vuelve después para hacerlo más rápido.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>The picture could not be saved.</source>
        <translation>No se pudo guardar la imagen.</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exportar imagen</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>All pictures</source>
        <translation>Todas las imágenes</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>ErrorText</name>
    <message>
        <source>Each side of the board must be from %1 to %2 cells long.</source>
        <translation>Cada lado del tablero debe tener de %1 a %2 casillas.</translation>
    </message>
    <message>
        <source>The line length must be from %1 to %2.</source>
        <translation>La longitud de la línea debe ser de %1 a %2.</translation>
    </message>
    <message>
        <source>The line does not fit: it can be no longer than the board’s longer side.</source>
        <translation>La línea no cabe: no puede superar el lado más largo del tablero.</translation>
    </message>
    <message>
        <source>Both sides have a line, but the game ends with the first.</source>
        <translation>Los dos bandos tienen una línea, pero la partida termina con la primera.</translation>
    </message>
    <message>
        <source>A move was made after a line had ended the game.</source>
        <translation>Se hizo una jugada después de que una línea terminara la partida.</translation>
    </message>
    <message>
        <source>No single move could have completed all those lines, and the game ends with the first.</source>
        <translation>Ninguna jugada pudo completar todas esas líneas a la vez, y la partida termina con la primera.</translation>
    </message>
    <message>
        <source>%1 cannot be played: the game is over.</source>
        <translation>No se puede jugar %1: la partida ha terminado.</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 está fuera del tablero.</translation>
    </message>
    <message>
        <source>%1 is already taken.</source>
        <translation>%1 ya está ocupada.</translation>
    </message>
    <message>
        <source>There is no position or move in it: “%1” was taken for a title.</source>
        <translation>No contiene ninguna posición ni jugada: «%1» se tomó por un título.</translation>
    </message>
    <message>
        <source>“%1” does not fit the position. A mark or a move may be missing.</source>
        <translation>«%1» no concuerda con la posición. Puede que falte una marca o una jugada.</translation>
    </message>
    <message>
        <source>The number of %1 does not follow from the one before. Give every move, in the order of play.</source>
        <translation>El número de %1 no sigue al anterior. Indica todas las jugadas, en el orden en que se jugaron.</translation>
    </message>
    <message>
        <source>There is no position or move in it.</source>
        <translation>No contiene ninguna posición ni jugada.</translation>
    </message>
    <message>
        <source>“%1” is not a cell. Write a column letter and a row number, such as b2.</source>
        <translation>«%1» no es una casilla. Escribe la letra de la columna y el número de la fila, como b2.</translation>
    </message>
    <message>
        <source>“%1” is not a mark. Write a position with x, o and a dot for an empty cell, such as x../.o./...</source>
        <translation>«%1» no es una marca. Escribe la posición con x, o y un punto para cada casilla vacía, como x../.o./...</translation>
    </message>
    <message>
        <source>The row “%1” is not as long as the first row.</source>
        <translation>La fila «%1» no mide lo mismo que la primera.</translation>
    </message>
    <message>
        <source>“%1” is not a board size. Write width and height, such as 4x4.</source>
        <translation>«%1» no es un tamaño de tablero. Escribe el ancho y el alto, como 4x4.</translation>
    </message>
    <message>
        <source>The position is %1, which is not the size of the chosen board.</source>
        <translation>La posición es de %1, que no es el tamaño del tablero elegido.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Jugada %1: %2</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>It is larger than 1 MB, far too large for a game.</source>
        <translation>Ocupa más de 1 MB, demasiado para una partida.</translation>
    </message>
    <message>
        <source>It is nested far too deeply for a game.</source>
        <translation>Tiene demasiados niveles de anidamiento para ser una partida.</translation>
    </message>
    <message>
        <source>It is not a Tic-Tac-Toe game file.</source>
        <translation>No es un archivo de partida de Tres en raya.</translation>
    </message>
    <message>
        <source>It was saved by a newer Tic-Tac-Toe (format version %1). Update to open it.</source>
        <translation>Se guardó con una versión más reciente de Tres en raya (formato %1). Actualiza para abrirlo.</translation>
    </message>
    <message>
        <source>The field “%1” is missing or has a wrong value.</source>
        <translation>El campo «%1» falta o tiene un valor incorrecto.</translation>
    </message>
    <message>
        <source>It has a rule that this version does not know: “%1”.</source>
        <translation>Tiene una regla que esta versión no conoce: «%1».</translation>
    </message>
    <message>
        <source>Its cells do not make a board. Each must be X, O or empty, rows must be equally long, and a single list must fill a square.</source>
        <translation>Sus casillas no forman un tablero. Cada una debe ser X, O o estar vacía, las filas deben medir lo mismo y una sola lista debe llenar un cuadrado.</translation>
    </message>
    <message>
        <source>It is longer than %1 kB, far too long for a position or a game.</source>
        <translation>Ocupa más de %1 kB, demasiado para una posición o una partida.</translation>
    </message>
    <message>
        <source>In this game the marks alone do not make a position. Give the moves from the start instead.</source>
        <translation>En este juego las marcas no bastan para dar una posición. Indica las jugadas desde el principio.</translation>
    </message>
    <message>
        <source>%1 is given to the side that is not to move.</source>
        <translation>%1 se atribuye al bando al que no le toca jugar.</translation>
    </message>
    <message>
        <source>It does not show whether rows and columns count from 0 or from 1.</source>
        <translation>No queda claro si las filas y las columnas se cuentan desde 0 o desde 1.</translation>
    </message>
    <message>
        <source>It does not show whether the lines of dashes are rules or empty rows.</source>
        <translation>No queda claro si las líneas de guiones son separadores o filas vacías.</translation>
    </message>
    <message>
        <source>It does not show whether the first number of each line counts the moves or is a move.</source>
        <translation>No queda claro si el primer número de cada línea numera las jugadas o es una jugada.</translation>
    </message>
    <message>
        <source>%1 has more marks: either %1 started or the position is mistyped.</source>
        <translation>%1 tiene más marcas: o empezó %1 o la posición está mal escrita.</translation>
    </message>
    <message>
        <source>A move follows the end of the game: either %1 started or the position is mistyped.</source>
        <translation>Hay una jugada tras el final de la partida: o empezó %1 o la posición está mal escrita.</translation>
    </message>
    <message>
        <source>That board or option does not belong to this game.</source>
        <translation>Ese tablero u opción no es de este juego.</translation>
    </message>
    <message>
        <source>%1 is not free yet: its mark vanishes only after the move.</source>
        <translation>%1 aún no está libre: su marca solo desaparece tras la jugada.</translation>
    </message>
    <message>
        <source>%1 is in a small board that is already won or full.</source>
        <translation>%1 está en un tablero pequeño ya ganado o lleno.</translation>
    </message>
    <message>
        <source>%1 is not in the small board that the last move points to.</source>
        <translation>%1 no está en el tablero pequeño que señala la última jugada.</translation>
    </message>
    <message>
        <source>“%1” is not a point of the board.</source>
        <translation>«%1» no es un punto del tablero.</translation>
    </message>
    <message>
        <source>The record is damaged at “%1”.</source>
        <translation>El registro está dañado en «%1».</translation>
    </message>
    <message>
        <source>The record breaks off: a bracket is not closed.</source>
        <translation>El registro se interrumpe: falta cerrar un paréntesis o un corchete.</translation>
    </message>
    <message>
        <source>The record adds or removes stones after play has begun.</source>
        <translation>El registro añade o quita piedras con la partida ya empezada.</translation>
    </message>
    <message>
        <source>Line %1. %2</source>
        <translation>Línea %1. %2</translation>
    </message>
    <message>
        <source>Renju is five in a row on 15×15, with X first and no other option.</source>
        <translation>El renju es cinco en raya en 15×15; empieza X y no admite otras opciones.</translation>
    </message>
    <message>
        <source>%1 is forbidden in renju: it makes an overline, six or more in a row.</source>
        <translation>%1 está prohibida en renju: forma una línea de seis o más.</translation>
    </message>
    <message>
        <source>%1 is forbidden in renju: it makes a double four.</source>
        <translation>%1 está prohibida en renju: forma un doble cuatro.</translation>
    </message>
    <message>
        <source>%1 is forbidden in renju: it makes a double three.</source>
        <translation>%1 está prohibida en renju: forma un doble tres.</translation>
    </message>
    <message>
        <source>The record’s rule is %1, which this program does not play. It plays freestyle, exactly five and renju.</source>
        <translation>La regla del registro es %1, y este programa no la admite. Admite estilo libre, exactamente cinco y renju.</translation>
    </message>
    <message>
        <source>This is a record of %1, not of five in a row.</source>
        <translation>Este es un registro de %1, no de cinco en raya.</translation>
    </message>
    <message>
        <source>“%1” is not a row of the board, a move or a title.</source>
        <translation>«%1» no es una fila del tablero, ni una jugada, ni un título.</translation>
    </message>
    <message>
        <source>“%1” could be a cell, or a label or a time. Give the moves alone.</source>
        <translation>«%1» podría ser una casilla, pero también una etiqueta o un tiempo. Escribe solo las jugadas.</translation>
    </message>
    <message>
        <source>A second board or list of moves begins at “%1”. Give one game, with its moves in the order of play.</source>
        <translation>En «%1» empieza otro tablero u otra lista de jugadas. Escribe una sola partida, con las jugadas en el orden en que se hicieron.</translation>
    </message>
    <message>
        <source>%1 has too many marks: the players take turns, so only whoever starts can be ahead, and only by one.</source>
        <translation>%1 tiene demasiadas marcas: se juega por turnos, así que solo quien empieza puede llevar ventaja, y solo de una.</translation>
    </message>
    <message>
        <source>%1’s last move must have been one that renju forbids.</source>
        <translation>La última jugada de %1 tuvo que ser una de las que el renju prohíbe.</translation>
    </message>
    <message>
        <source>The rules do not allow %1 now.</source>
        <translation>Las reglas no permiten %1 ahora.</translation>
    </message>
    <message>
        <source>“%1” seems to be a move in words. Write it as a cell, such as b2.</source>
        <translation>«%1» parece una jugada en palabras. Escríbela como casilla, por ejemplo b2.</translation>
    </message>
    <message>
        <source>The board’s labels name the cells in another way than this program, where a1 and 1 are at the top left. Mark “%1” on the board instead.</source>
        <translation>Las etiquetas del tablero nombran las casillas de otra forma que este programa, donde a1 y 1 están arriba a la izquierda. Marca «%1» en el tablero.</translation>
    </message>
    <message>
        <source>It is damaged: the JSON has a fault at or just before line %1.</source>
        <translation>Está dañado: el JSON tiene un error en la línea %1 o justo antes.</translation>
    </message>
    <message>
        <source>Play in the lit board.</source>
        <translation>Juega en el tablero iluminado.</translation>
    </message>
    <message>
        <source>That small board is already won or full.</source>
        <translation>Ese tablero pequeño ya está ganado o lleno.</translation>
    </message>
    <message>
        <source>The faded mark leaves with this move: its cell is not free yet, and it completes no line.</source>
        <translation>La marca tenue se va con esta jugada: su casilla aún no está libre y no completa ninguna línea.</translation>
    </message>
    <message>
        <source>It is not text, or not saved as UTF-8.</source>
        <translation>No es texto, o no está guardado como UTF-8.</translation>
    </message>
</context>
<context>
    <name>FiveText</name>
    <message>
        <source>Five in a row wins</source>
        <translation>Cinco en raya ganan</translation>
    </message>
    <message>
        <source>Block an open three at once</source>
        <translation>Bloquea enseguida un tres abierto</translation>
    </message>
    <message>
        <source>Three in a row with room at both ends is an open three. One more makes an open four, which nobody can stop.</source>
        <translation>Tres en raya con sitio en ambos extremos son un tres abierto. Con una más es un cuatro abierto, que ya nadie puede parar.</translation>
    </message>
    <message>
        <source>Make a four-three</source>
        <translation>Haz un cuatro-tres</translation>
    </message>
    <message>
        <source>The outlined move makes a four and an open three. The four must be blocked, and then the three becomes an open four.</source>
        <translation>La jugada señalada hace un cuatro y un tres abierto. Hay que bloquear el cuatro, y entonces el tres se convierte en un cuatro abierto.</translation>
    </message>
    <message>
        <source>Six is too many</source>
        <translation>Seis son demasiadas</translation>
    </message>
    <message>
        <source>A longer line counts for nothing.</source>
        <translation>Una línea más larga no cuenta.</translation>
    </message>
    <message>
        <source>So does a longer line</source>
        <translation>Una línea más larga, también</translation>
    </message>
    <message>
        <source>Six or more in a row win too.</source>
        <translation>Seis o más en raya también ganan.</translation>
    </message>
    <message>
        <source>Or make a double three</source>
        <translation>También vale un doble tres</translation>
    </message>
    <message>
        <source>The outlined move makes two open threes, and only one of them can be blocked.</source>
        <translation>La jugada señalada hace dos treses abiertos, y solo se puede bloquear uno.</translation>
    </message>
    <message>
        <source>No double three</source>
        <translation>Prohibido el doble tres</translation>
    </message>
    <message>
        <source>No double four</source>
        <translation>Prohibido el doble cuatro</translation>
    </message>
    <message>
        <source>No six in a row</source>
        <translation>Prohibido hacer seis en raya</translation>
    </message>
    <message>
        <source>Use the forbidden points</source>
        <translation>Aprovecha los puntos prohibidos</translation>
    </message>
    <message>
        <source>%1 and %2 take turns to play on any empty point. The first to line up five wins: across, down or diagonally.</source>
        <translation>%1 y %2 juegan por turnos en cualquier punto vacío. Gana quien primero alinee cinco: en horizontal, vertical o diagonal.</translation>
    </message>
    <message>
        <source>%1 starts, and in return has forbidden points, which the board marks. %1 may not make two open threes with one move.</source>
        <translation>%1 empieza y, a cambio, tiene puntos prohibidos, que el tablero señala. %1 no puede hacer dos treses abiertos con una jugada.</translation>
    </message>
    <message>
        <source>Nor may %1 make two fours with one move.</source>
        <translation>%1 tampoco puede hacer dos cuatros con una jugada.</translation>
    </message>
    <message>
        <source>Nor may %1 make six or more in a row. A move that makes exactly five is always allowed. %2 has no forbidden points, and wins with five or more.</source>
        <translation>%1 tampoco puede hacer seis o más en raya. Hacer exactamente cinco siempre está permitido. %2 no tiene puntos prohibidos, y gana con cinco o más.</translation>
    </message>
    <message>
        <source>The outlined move gives %1 a four whose only block is a forbidden point, so %1 wins.</source>
        <translation>Con la jugada señalada, %1 hace un cuatro que solo se bloquea en un punto prohibido, y gana.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>Gana %1.</translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation>Empate.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Nobody could make a line any more.</source>
        <translation>Ya nadie podía hacer una línea.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 se rindió.</translation>
    </message>
    <message>
        <source>%1 forfeits: the player crashed.</source>
        <translation>%1 pierde: el jugador falló.</translation>
    </message>
    <message>
        <source>%1 forfeits: the move was illegal.</source>
        <translation>%1 pierde: la jugada era ilegal.</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>La misma posición se repitió tres veces.</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>%1 forfeits: the player ran out of time.</source>
        <translation>%1 pierde: se le acabó el tiempo.</translation>
    </message>
    <message>
        <source>the top left board</source>
        <translation>el tablero de arriba a la izquierda</translation>
    </message>
    <message>
        <source>the top middle board</source>
        <translation>el tablero de arriba en medio</translation>
    </message>
    <message>
        <source>the top right board</source>
        <translation>el tablero de arriba a la derecha</translation>
    </message>
    <message>
        <source>the middle left board</source>
        <translation>el tablero de en medio a la izquierda</translation>
    </message>
    <message>
        <source>the centre board</source>
        <translation>el tablero central</translation>
    </message>
    <message>
        <source>the middle right board</source>
        <translation>el tablero de en medio a la derecha</translation>
    </message>
    <message>
        <source>the bottom left board</source>
        <translation>el tablero de abajo a la izquierda</translation>
    </message>
    <message>
        <source>the bottom middle board</source>
        <translation>el tablero de abajo en medio</translation>
    </message>
    <message>
        <source>the bottom right board</source>
        <translation>el tablero de abajo a la derecha</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 tiene %2.</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>El tablero está vacío.</translation>
    </message>
    <message>
        <source>%1 has won %2.</source>
        <translation>%1 ha ganado %2.</translation>
    </message>
    <message>
        <source>Nobody has won %1, which is full.</source>
        <translation>Nadie ha ganado %1, que está lleno.</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>Le toca a %1.</translation>
    </message>
    <message>
        <source>No move has been played.</source>
        <translation>Aún no hay ninguna jugada.</translation>
    </message>
    <message>
        <source>The last move was %1 on %2.</source>
        <translation>La última jugada fue %1 en %2.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this file, in that language.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>LineButton</name>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analizando…</translation>
    </message>
</context>
<context>
    <name>MnkText</name>
    <message>
        <source>Five in a row</source>
        <translation>Cinco en raya</translation>
    </message>
    <message>
        <source>Classic 3×3</source>
        <translation>Clásico 3×3</translation>
    </message>
    <message>
        <source>%1×%2, %3 in a row loses</source>
        <translation>%1×%2, %3 en raya pierde</translation>
    </message>
    <message>
        <source>%1×%2, %3 in a row</source>
        <translation>%1×%2, %3 en raya</translation>
    </message>
    <message>
        <source>Whoever makes %1 in a row loses.</source>
        <translation>Quien hace %1 en raya pierde.</translation>
    </message>
    <message>
        <source>Make %1 in a row to win.</source>
        <translation>Haz %1 en raya para ganar.</translation>
    </message>
    <message>
        <source>Takes a win, but often misses a block.</source>
        <translation>Gana si puede, pero a menudo no bloquea.</translation>
    </message>
    <message>
        <source>Wins and blocks, but falls for forks.</source>
        <translation>Gana y bloquea, pero cae en las horquillas.</translation>
    </message>
    <message>
        <source>Sees a fork coming, but can be out-planned.</source>
        <translation>Ve venir una horquilla, pero cae ante un buen plan.</translation>
    </message>
    <message>
        <source>%1 made a line, which loses.</source>
        <translation>%1 ha hecho una línea, y por eso pierde.</translation>
    </message>
    <message>
        <source>%1×%2, exactly %3 in a row loses</source>
        <translation>%1×%2, pierde quien hace exactamente %3 en raya</translation>
    </message>
    <message>
        <source>%1×%2, exactly %3 in a row</source>
        <translation>%1×%2, exactamente %3 en raya</translation>
    </message>
    <message>
        <source>Whoever makes exactly %1 in a row loses.</source>
        <translation>Pierde quien hace exactamente %1 en raya.</translation>
    </message>
    <message>
        <source>Make exactly %1 in a row to win: a longer line does not count.</source>
        <translation>Haz exactamente %1 en raya para ganar: una línea más larga no cuenta.</translation>
    </message>
    <message>
        <source>Blocks a four, but can miss an open three.</source>
        <translation>Bloquea un cuatro, pero puede pasar por alto un tres abierto.</translation>
    </message>
    <message>
        <source>Mostly blocks an open three, but looks little further.</source>
        <translation>Suele bloquear un tres abierto, pero no ve mucho más allá.</translation>
    </message>
    <message>
        <source>Looks several moves ahead, and now and then slips.</source>
        <translation>Calcula varias jugadas, y de vez en cuando se despista.</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>Make five in a row to win. Whoever starts may not make a double three, a double four or six in a row.</source>
        <translation>Haz cinco en raya para ganar. Quien empieza no puede hacer un doble tres, un doble cuatro ni seis en raya.</translation>
    </message>
    <message>
        <source>The length must be exact</source>
        <translation>La longitud debe ser exacta</translation>
    </message>
    <message>
        <source>A longer line counts for nothing.</source>
        <translation>Una línea más larga no cuenta.</translation>
    </message>
    <message>
        <source>Start in the centre, then mirror</source>
        <translation>Empieza en el centro y haz de espejo</translation>
    </message>
    <message>
        <source>If you start, take the centre and answer each move on the opposite cell. You can never be the first to make a line.</source>
        <translation>Si empiezas tú, ocupa el centro y responde a cada jugada en la casilla opuesta. Así nunca serás el primero en hacer línea.</translation>
    </message>
    <message>
        <source>%1 may not play on a marked point, such as %2. Click it to see why.</source>
        <translation>%1 no puede jugar en un punto señalado, como %2. Haz clic en él para ver por qué.</translation>
    </message>
    <message>
        <source>Nobody may pass, even when every move makes a line.</source>
        <translation>No se puede pasar, aunque todas las jugadas hagan línea.</translation>
    </message>
    <message>
        <source>Careful: your line lacks only one mark, and completing it loses.</source>
        <translation>Cuidado: a tu línea solo le falta una marca, y si la completas pierdes.</translation>
    </message>
    <message>
        <source>A line wins</source>
        <translation>Una línea gana</translation>
    </message>
    <message>
        <source>Block every threat</source>
        <translation>Bloquea cada amenaza</translation>
    </message>
    <message>
        <source>A line that lacks one mark is a threat. Here X must play on the outlined cell, or O wins there.</source>
        <translation>Una línea a la que le falta una marca es una amenaza. Aquí X debe jugar en la casilla señalada; si no, O gana ahí.</translation>
    </message>
    <message>
        <source>Make a fork</source>
        <translation>Hacer una horquilla</translation>
    </message>
    <message>
        <source>The outlined move gives X two threats at once, and O can block only one.</source>
        <translation>La jugada señalada da a X dos amenazas a la vez, y O solo puede bloquear una.</translation>
    </message>
    <message>
        <source>Start near the centre</source>
        <translation>Empieza cerca del centro</translation>
    </message>
    <message>
        <source>More lines run through it than through any edge.</source>
        <translation>Por él pasan más líneas que por cualquier casilla del borde.</translation>
    </message>
    <message>
        <source>A line loses</source>
        <translation>La línea pierde</translation>
    </message>
    <message>
        <source>Keep your marks apart</source>
        <translation>Separa tus marcas</translation>
    </message>
    <message>
        <source>Marks that share no line cannot trap you later. A knight’s move away is a safe distance.</source>
        <translation>Las marcas que no comparten línea no te atrapan después. Un salto de caballo es una distancia segura.</translation>
    </message>
    <message>
        <source>Do not block</source>
        <translation>No bloquees</translation>
    </message>
    <message>
        <source>O cannot play on the outlined cell without losing. Leave it empty for as long as you can, and O runs out of safe cells sooner.</source>
        <translation>O no puede jugar en la casilla señalada sin perder. Déjala vacía todo lo que puedas, y O se quedará antes sin casillas seguras.</translation>
    </message>
    <message>
        <source>X and O take turns to mark an empty cell. %1 A line can run across, down or diagonally. If the board fills up first, it’s a draw.</source>
        <translation>X y O marcan por turnos una casilla vacía. %1 La línea puede ser horizontal, vertical o diagonal. Si antes se llena el tablero, es empate.</translation>
    </message>
    <message>
        <source>From your first move on, follow the first of these rules that you can:</source>
        <translation>Desde tu primera jugada, sigue la primera de estas reglas que puedas:</translation>
    </message>
    <message>
        <source>Complete your line.</source>
        <translation>Completa tu línea.</translation>
    </message>
    <message>
        <source>Block your opponent’s line.</source>
        <translation>Bloquea la línea de tu rival.</translation>
    </message>
    <message>
        <source>Make a fork.</source>
        <translation>Haz una horquilla.</translation>
    </message>
    <message>
        <source>If your opponent could make a fork, make a threat that cannot be blocked with one.</source>
        <translation>Si tu rival pudiera hacer una horquilla, crea una amenaza que no se pueda bloquear con otra.</translation>
    </message>
    <message>
        <source>Take the centre.</source>
        <translation>Ocupa el centro.</translation>
    </message>
    <message>
        <source>Take a corner.</source>
        <translation>Ocupa una esquina.</translation>
    </message>
    <message>
        <source>Take an edge.</source>
        <translation>Ocupa un lado.</translation>
    </message>
    <message>
        <source>Three in a row wins, in any direction.</source>
        <translation>Gana quien hace tres en raya, en cualquier dirección.</translation>
    </message>
    <message>
        <source>The first to line up five on a big board wins.</source>
        <translation>Gana quien antes alinea cinco en un tablero grande.</translation>
    </message>
    <message>
        <source>Whoever makes three in a row loses.</source>
        <translation>Quien hace tres en raya pierde.</translation>
    </message>
    <message>
        <source>Fill a whole row, column or diagonal.</source>
        <translation>Llena una fila, columna o diagonal.</translation>
    </message>
    <message>
        <source>Four in a row wins, with room to set a trap.</source>
        <translation>Cuatro en raya, con sitio para tender trampas.</translation>
    </message>
    <message>
        <source>Four in a row wins, and it pays to start.</source>
        <translation>Cuatro en raya, y conviene empezar.</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Cinco justas</translation>
    </message>
    <message>
        <source>Three loses</source>
        <translation>Tres pierde</translation>
    </message>
    <message>
        <source>Can make a line by mistake.</source>
        <translation>Puede hacer una línea por error.</translation>
    </message>
    <message>
        <source>Avoids making a line, but does not plan ahead.</source>
        <translation>Evita hacer línea, pero no planifica.</translation>
    </message>
    <message>
        <source>Plans its next move, but can be out-planned.</source>
        <translation>Planea su siguiente jugada, pero se le puede ganar viendo más lejos.</translation>
    </message>
</context>
<context>
    <name>PlayerText</name>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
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
        <source>Perfect</source>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Never makes a mistake.</source>
        <translation>Nunca comete errores.</translation>
    </message>
    <message>
        <source>Looks as far ahead as its thinking time allows.</source>
        <translation>Calcula tan lejos como le permite su tiempo.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 as %3, %2 as %4</source>
        <translation>%1 con %3, %2 con %4</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>Gana %1.</translation>
    </message>
    <message>
        <source>Rollo</source>
        <comment>a die</comment>
        <translation>Rolo</translation>
    </message>
    <message>
        <source>Pip</source>
        <comment>a chick</comment>
        <translation>Pío</translation>
    </message>
    <message>
        <source>Fern</source>
        <comment>a fox</comment>
        <translation>Fina</translation>
    </message>
    <message>
        <source>Olive</source>
        <comment>an owl</comment>
        <translation>Olivia</translation>
    </message>
    <message>
        <source>Max</source>
        <comment>a robot</comment>
        <translation>Max</translation>
    </message>
    <message>
        <source>I just roll and see where I land!</source>
        <translation>¡Yo ruedo y a ver dónde caigo!</translation>
    </message>
    <message>
        <source>I’m still learning. Shall we play?</source>
        <translation>Todavía estoy aprendiendo. ¿Jugamos?</translation>
    </message>
    <message>
        <source>Keep your eyes open. I’m quick!</source>
        <translation>Abre bien los ojos. ¡Soy rápida!</translation>
    </message>
    <message>
        <source>Take your time. I like to plan ahead.</source>
        <translation>Tómate tu tiempo. Me gusta planear.</translation>
    </message>
    <message>
        <source>Nobody beats me. A draw earns my star.</source>
        <translation>Nadie me gana. Un empate vale mi estrella.</translation>
    </message>
    <message>
        <source>I make no mistakes. Even a draw earns my star.</source>
        <translation>No cometo errores. Hasta un empate vale mi estrella.</translation>
    </message>
    <message>
        <source>I look as far ahead as I can. Beat me for my star.</source>
        <translation>Miro tan lejos como puedo. Gáname y tendrás mi estrella.</translation>
    </message>
    <message>
        <source>Bad roll! That one is yours.</source>
        <translation>¡Mala tirada! Esta es tuya.</translation>
    </message>
    <message>
        <source>Even! What are the odds?</source>
        <translation>¡Empate! ¿Quién lo diría?</translation>
    </message>
    <message>
        <source>I won? That was pure luck.</source>
        <translation>¿He ganado? Pura suerte.</translation>
    </message>
    <message>
        <source>You’re good at this!</source>
        <translation>¡Qué bien juegas!</translation>
    </message>
    <message>
        <source>A tie! Can we play again?</source>
        <translation>¡Empate! ¿Jugamos otra?</translation>
    </message>
    <message>
        <source>I did it! Your turn next time.</source>
        <translation>¡Lo logré! La próxima te toca a ti.</translation>
    </message>
    <message>
        <source>You outfoxed me!</source>
        <translation>¡Me has ganado en astucia!</translation>
    </message>
    <message>
        <source>Neither of us got caught.</source>
        <translation>Nadie cayó en la trampa.</translation>
    </message>
    <message>
        <source>Got you! Another go?</source>
        <translation>¡Te pillé! ¿Otra?</translation>
    </message>
    <message>
        <source>Wisely played. I salute you.</source>
        <translation>Sabiamente jugado. Mis respetos.</translation>
    </message>
    <message>
        <source>We are well matched.</source>
        <translation>Estamos a la par.</translation>
    </message>
    <message>
        <source>Every game teaches something.</source>
        <translation>Cada partida enseña algo.</translation>
    </message>
    <message>
        <source>You beat me. Remarkable.</source>
        <translation>Me has ganado. Admirable.</translation>
    </message>
    <message>
        <source>A draw is the best that anyone can do. Well played!</source>
        <translation>Nadie consigue más que un empate. ¡Bien jugado!</translation>
    </message>
    <message>
        <source>You held me. Well played!</source>
        <translation>Me has contenido. ¡Bien jugado!</translation>
    </message>
    <message>
        <source>This one is mine. Review shows how it went.</source>
        <translation>Esta es mía. La revisión muestra cómo fue.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Te has rendido.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 se rindió.</translation>
    </message>
    <message>
        <source>Lost on time.</source>
        <translation>Derrota por tiempo.</translation>
    </message>
    <message>
        <source>%1 lost on time.</source>
        <translation>%1 perdió por tiempo.</translation>
    </message>
    <message>
        <source>The dice were on your side.</source>
        <translation>Los dados estaban de tu parte.</translation>
    </message>
    <message>
        <source>Nobody won. Roll again?</source>
        <translation>Nadie ganó. ¿Otra tirada?</translation>
    </message>
    <message>
        <source>Ha! I have no idea how.</source>
        <translation>¡Ja! No tengo ni idea de cómo.</translation>
    </message>
    <message>
        <source>Oh! I didn’t see that coming.</source>
        <translation>¡Uy! No lo vi venir.</translation>
    </message>
    <message>
        <source>We both did well!</source>
        <translation>¡Lo hicimos bien los dos!</translation>
    </message>
    <message>
        <source>I’m getting better!</source>
        <translation>¡Voy mejorando!</translation>
    </message>
    <message>
        <source>Sly! I’ll remember that one.</source>
        <translation>¡Qué astucia! Me la apunto.</translation>
    </message>
    <message>
        <source>A close thing. Once more?</source>
        <translation>Por poco. ¿Una más?</translation>
    </message>
    <message>
        <source>You blinked!</source>
        <translation>¡Te despistaste!</translation>
    </message>
    <message>
        <source>You saw further than I did.</source>
        <translation>Viste más lejos que yo.</translation>
    </message>
    <message>
        <source>A fair result, I think.</source>
        <translation>Un resultado justo, creo.</translation>
    </message>
    <message>
        <source>Patience. Your day will come.</source>
        <translation>Paciencia. Ya llegará tu día.</translation>
    </message>
    <message>
        <source>I must check my circuits.</source>
        <translation>Debo revisar mis circuitos.</translation>
    </message>
    <message>
        <source>I could not get past you.</source>
        <translation>No pude contigo.</translation>
    </message>
    <message>
        <source>One slip is all that I need.</source>
        <translation>Me basta con un descuido.</translation>
    </message>
    <message>
        <source>Plays any legal move.</source>
        <translation>Hace cualquier jugada válida.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Play tic-tac-toe, and learn never to lose.</source>
        <translation>Juega al tres en raya y aprende a no perder nunca.</translation>
    </message>
    <message>
        <source>A saved game to open.</source>
        <translation>Una partida guardada que abrir.</translation>
    </message>
    <message>
        <source>Give at most one file. See --help.</source>
        <translation>Indica como mucho un archivo. Consulta --help.</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe is already running, and does not answer.</source>
        <translation>Tres en raya ya está abierto y no responde.</translation>
    </message>
    <message>
        <source>Your games are open in another copy of Tic-Tac-Toe, perhaps on another computer. Close that one first. If none is running, delete %1.</source>
        <translation>Tus partidas están abiertas en otra copia de Tres en raya, quizá en otra computadora. Ciérrala primero. Si no hay ninguna abierta, borra %1.</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>You are %1. Find a move that saves you.</source>
        <translation>Juegas con %1. Encuentra una jugada que te salve.</translation>
    </message>
    <message numerus="yes">
        <source>You are %1. Win in %n move(s).</source>
        <translation>
            <numerusform>Juegas con %1. Gana en %n jugada.</numerusform>
            <numerusform>Juegas con %1. Gana en %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A wrong one loses within %n move(s).</source>
        <translation>
            <numerusform>Si fallas, pierdes en %n jugada.</numerusform>
            <numerusform>Si fallas, pierdes en %n jugadas o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a cell on the board.</source>
        <translation>Elige una casilla del tablero.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>La solución es %1.</translation>
    </message>
    <message>
        <source>The answers are %1.</source>
        <translation>Las soluciones son %1.</translation>
    </message>
    <message>
        <source>There are many answers, such as %1.</source>
        <translation>Hay muchas soluciones, como %1.</translation>
    </message>
    <message numerus="yes">
        <source>Right. %1 replies %2. Now win in %n move(s).</source>
        <translation>
            <numerusform>Bien. %1 responde %2. Ahora gana en %n jugada.</numerusform>
            <numerusform>Bien. %1 responde %2. Ahora gana en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Right. %1 tries %2. Keep defending.</source>
        <translation>Bien. %1 prueba con %2. Sigue defendiéndote.</translation>
    </message>
    <message>
        <source>Solved! You win.</source>
        <translation>¡Resuelto! Has ganado.</translation>
    </message>
    <message>
        <source>Not quite. %1 loses at once.</source>
        <translation>No del todo. %1 pierde en el acto.</translation>
    </message>
    <message>
        <source>Not quite. %1 ends the game in a draw.</source>
        <translation>No del todo. Con %1 la partida acaba en empate.</translation>
    </message>
    <message>
        <source>Not quite. After %1, %2 wins with %3.</source>
        <translation>No del todo. Tras %1, %2 gana con %3.</translation>
    </message>
    <message>
        <source>Not quite. After %1, %2 wins: %3.</source>
        <translation>No del todo. Tras %1, gana %2: %3.</translation>
    </message>
    <message>
        <source>Not quite. %1 still wins, but %2 holds out longer with %3.</source>
        <translation>No del todo. %1 también gana, pero %2 resiste más con %3.</translation>
    </message>
    <message>
        <source>Not quite. %2 answers %1 with %3, and there is no win in time.</source>
        <translation>No del todo. %2 responde a %1 con %3, y ya no ganas a tiempo.</translation>
    </message>
    <message>
        <source>Difficulty %1 of %2</source>
        <translation>Dificultad %1 de %2</translation>
    </message>
    <message>
        <source>The marks from oldest to newest: %1.</source>
        <translation>Las marcas, de la más antigua a la más nueva: %1.</translation>
    </message>
    <message>
        <source>Solved! You stopped the threat, and by the coach’s estimate you are safe.</source>
        <translation>¡Resuelto! Has parado la amenaza y, según estima el entrenador, estás a salvo.</translation>
    </message>
    <message>
        <source>Solved! You are safe.</source>
        <translation>¡Resuelto! Estás a salvo.</translation>
    </message>
    <message>
        <source>Not quite. Watch how %1 wins.</source>
        <translation>No es esa. Mira cómo gana %1.</translation>
    </message>
</context>
<context>
    <name>QuizText</name>
    <message>
        <source>the root</source>
        <translation>la raíz</translation>
    </message>
    <message>
        <source>The search enters %1. What are α and β there?</source>
        <translation>La búsqueda entra en %1. ¿Cuánto valen allí α y β?</translation>
    </message>
    <message>
        <source>%1 returns %2 to %3. What are α and β there now?</source>
        <translation>%1 devuelve %2 a %3. ¿Cuánto valen allí ahora α y β?</translation>
    </message>
    <message>
        <source>Some moves are left at %1. Prune them, or go on?</source>
        <translation>Quedan jugadas en %1. ¿Se podan o se sigue?</translation>
    </message>
    <message>
        <source>%1 is a leaf. What is it worth?</source>
        <translation>%1 es una hoja. ¿Cuánto vale?</translation>
    </message>
    <message>
        <source>The table has %1 from searching %2. What does it return?</source>
        <translation>La tabla tiene %1 por haber buscado %2. ¿Qué devuelve?</translation>
    </message>
    <message>
        <source>The search leaves %1. What value does it return?</source>
        <translation>La búsqueda sale de %1. ¿Qué valor devuelve?</translation>
    </message>
    <message>
        <source>A node starts with its parent’s α and β as they stand: α = %1 and β = %2.</source>
        <translation>Un nodo empieza con los α y β que tiene su padre en ese momento: α = %1 y β = %2.</translation>
    </message>
    <message>
        <source>At a MAX node α = max(%1, %2) = %3, and β stays %4.</source>
        <translation>En un nodo MAX, α = max(%1, %2) = %3, y β sigue en %4.</translation>
    </message>
    <message>
        <source>At a MIN node β = min(%1, %2) = %3, and α stays %4.</source>
        <translation>En un nodo MIN, β = min(%1, %2) = %3, y α sigue en %4.</translation>
    </message>
    <message>
        <source>α = %1 is still below β = %2, so a move that is left could change the answer.</source>
        <translation>α = %1 sigue por debajo de β = %2, así que una jugada de las que quedan podría cambiar la respuesta.</translation>
    </message>
    <message>
        <source>It returns what %1 returned: %2.</source>
        <translation>Devuelve lo que devolvió %1: %2.</translation>
    </message>
    <message>
        <source>MAX returns the highest of the moves searched: max(%1) = %2.</source>
        <translation>MAX devuelve la más alta de las jugadas buscadas: max(%1) = %2.</translation>
    </message>
    <message>
        <source>MIN returns the lowest of the moves searched: min(%1) = %2.</source>
        <translation>MIN devuelve la más baja de las jugadas buscadas: min(%1) = %2.</translation>
    </message>
    <message>
        <source>α and β do not start afresh at each node.</source>
        <translation>α y β no empiezan de nuevo en cada nodo.</translation>
    </message>
    <message>
        <source>Only MAX changes α, and only MIN changes β.</source>
        <translation>Solo MAX cambia α, y solo MIN cambia β.</translation>
    </message>
    <message>
        <source>A tie is enough to prune.</source>
        <translation>Basta la igualdad para podar.</translation>
    </message>
    <message>
        <source>Values are always for X.</source>
        <translation>Los valores son siempre para X.</translation>
    </message>
    <message>
        <source>A node returns the best that it found itself, not α or β.</source>
        <translation>Un nodo devuelve lo mejor que encontró él mismo, no α ni β.</translation>
    </message>
    <message>
        <source>Look at α and β in the node above.</source>
        <translation>Mira α y β en el nodo de arriba.</translation>
    </message>
    <message>
        <source>Whose move is it here, and is the value that came back better for them?</source>
        <translation>¿A quién le toca aquí? ¿Le conviene más el valor que acaba de volver?</translation>
    </message>
    <message>
        <source>Compare α with β at this node.</source>
        <translation>Compara α con β en este nodo.</translation>
    </message>
    <message>
        <source>Look at the board, and at the key to the values below the tree.</source>
        <translation>Mira el tablero y la leyenda de los valores, debajo del árbol.</translation>
    </message>
    <message>
        <source>Look at what the earlier search returned.</source>
        <translation>Mira lo que devolvió la búsqueda anterior.</translation>
    </message>
    <message>
        <source>Whose move is it here? Look at the values that came back from below.</source>
        <translation>¿A quién le toca aquí? Mira los valores que han subido desde abajo.</translation>
    </message>
</context>
<context>
    <name>ReadingText</name>
    <message>
        <source>Read as a %1 board with %2 starting: %3</source>
        <translation>Leído como un tablero de %1 en el que empieza %2: %3</translation>
    </message>
    <message>
        <source>Read as moves on %1 with %2 starting: %3</source>
        <translation>Leído como jugadas en %1, y empieza %2: %3</translation>
    </message>
    <message>
        <source>The moves name no board, and cells this far out were read as %1 in a row on %2.</source>
        <translation>Las jugadas no indican el tablero, y unas casillas tan lejanas se han leído como %1 en raya en %2.</translation>
    </message>
    <message>
        <source>%1 started</source>
        <translation>Empezó %1</translation>
    </message>
    <message>
        <source>From 0</source>
        <translation>Desde 0</translation>
    </message>
    <message>
        <source>From 1</source>
        <translation>Desde 1</translation>
    </message>
    <message>
        <source>Numbered lines</source>
        <translation>Líneas numeradas</translation>
    </message>
    <message>
        <source>Moves only</source>
        <translation>Solo jugadas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Read as a record on %1. %2</source>
        <translation>Leído como un registro en %1. %2</translation>
    </message>
    <message>
        <source>This renju record ends with a forbidden move, which loses the game.</source>
        <translation>Este registro de renju termina con una jugada prohibida, que pierde la partida.</translation>
    </message>
    <message>
        <source>This renju record is not on 15×15, so it was read as five in a row, and forbidden moves are not judged.</source>
        <translation>Este registro de renju no es de 15×15, así que se leyó como cinco en raya y no se juzgan las jugadas prohibidas.</translation>
    </message>
    <message>
        <source>White starts in this renju record, so it was read as five in a row, and forbidden moves are not judged.</source>
        <translation>En este registro de renju empiezan las blancas, así que se leyó como cinco en raya y no se juzgan las jugadas prohibidas.</translation>
    </message>
    <message>
        <source>In this renju record play goes on after a move that ends a game of renju, so it was read as five in a row, and forbidden moves are not judged.</source>
        <translation>En este registro de renju se sigue jugando tras una jugada que en renju termina la partida, así que se leyó como cinco en raya y no se juzgan las jugadas prohibidas.</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>{move} comes too late: {them} can force a win whatever is played.</source>
        <translation>{move} llega tarde: {them} puede forzar la victoria se juegue lo que se juegue.</translation>
    </message>
    <message>
        <source>{move} is the last empty cell.</source>
        <translation>{move} es la última casilla vacía.</translation>
    </message>
    <message>
        <source>Only one cell is left.</source>
        <translation>Solo queda una casilla.</translation>
    </message>
    <message>
        <source>{move} wins as quickly as any move can.</source>
        <translation>{move} gana lo antes posible.</translation>
    </message>
    <message>
        <source>{move} leads to a win, whatever {them} does.</source>
        <translation>{move} lleva a la victoria, haga lo que haga {them}.</translation>
    </message>
    <message>
        <source>{move} is the only move that draws.</source>
        <translation>{move} es la única jugada que empata.</translation>
    </message>
    <message>
        <source>{move} is one of several moves that keep the draw.</source>
        <translation>{move} es una de las jugadas que mantienen el empate.</translation>
    </message>
    <message>
        <source>{move} looks best, though that is an estimate.</source>
        <translation>{move} parece la mejor, aunque es una estimación.</translation>
    </message>
    <message>
        <source>{move} holds out as long as any move can.</source>
        <translation>{move} resiste todo lo que se puede resistir.</translation>
    </message>
    <message>
        <source>{move} allows {them} to force a win.</source>
        <translation>{move} permite a {them} forzar la victoria.</translation>
    </message>
    <message>
        <source>{move} misses a win: now {them} can hold a draw.</source>
        <translation>{move} deja escapar la victoria: ahora {them} puede empatar.</translation>
    </message>
    <message>
        <source>{move} still wins, but there was a quicker way.</source>
        <translation>{move} sigue ganando, pero había un camino más rápido.</translation>
    </message>
    <message>
        <source>{move} loses sooner than it had to.</source>
        <translation>{move} pierde antes de lo necesario.</translation>
    </message>
    <message>
        <source>{move} passes up a certain win.</source>
        <translation>{move} deja pasar una victoria segura.</translation>
    </message>
    <message>
        <source>{move} looks about as good as the coach’s choice.</source>
        <translation>{move} parece casi tan buena como la jugada del entrenador.</translation>
    </message>
    <message>
        <source>{move} was not the first choice, though that is an estimate.</source>
        <translation>{move} no era la primera opción, aunque es una estimación.</translation>
    </message>
    <message>
        <source>{move} completes a line.</source>
        <translation>{move} completa una línea.</translation>
    </message>
    <message>
        <source>{me} can complete a line right now.</source>
        <translation>{me} puede completar una línea ahora mismo.</translation>
    </message>
    <message>
        <source>{move} blocks {them}’s four.</source>
        <translation>{move} bloquea el cuatro de {them}.</translation>
    </message>
    <message>
        <source>{move} comes too late: {them} threatens {cells}, and no move blocks them all.</source>
        <translation>{move} llega tarde: {them} amenaza {cells}, y ninguna jugada lo bloquea todo.</translation>
    </message>
    <message>
        <source>{move} comes too late: {them} has a four, and its block, {cell}, is a forbidden point.</source>
        <translation>{move} llega tarde: {them} tiene un cuatro, y su bloqueo, {cell}, es un punto prohibido.</translation>
    </message>
    <message>
        <source>{move} makes an open four, and {them} can block only one end.</source>
        <translation>{move} hace un cuatro abierto, y {them} solo puede bloquear un extremo.</translation>
    </message>
    <message>
        <source>Make an open four: four in a row with both ends free.</source>
        <translation>Haz un cuatro abierto: cuatro en raya con los dos extremos libres.</translation>
    </message>
    <message>
        <source>{move} makes a double four, and {them} can block only one.</source>
        <translation>{move} hace un doble cuatro, y {them} solo puede bloquear uno.</translation>
    </message>
    <message>
        <source>{move} makes a four that {them} may not block: {cell} is a forbidden point.</source>
        <translation>{move} hace un cuatro que {them} no puede bloquear: {cell} es un punto prohibido.</translation>
    </message>
    <message>
        <source>Make a four that {them} could block only on a forbidden point.</source>
        <translation>Haz un cuatro que {them} solo podría bloquear en un punto prohibido.</translation>
    </message>
    <message>
        <source>{move} makes a four-three: a four and an open three.</source>
        <translation>{move} hace un cuatro-tres: un cuatro y un tres abierto.</translation>
    </message>
    <message>
        <source>{move} blocks {them}’s open three.</source>
        <translation>{move} bloquea el tres abierto de {them}.</translation>
    </message>
    <message>
        <source>{move} looks the best way to block {them}’s open three.</source>
        <translation>{move} parece la mejor forma de bloquear el tres abierto de {them}.</translation>
    </message>
    <message>
        <source>{move} makes a double three: two open threes.</source>
        <translation>{move} hace un doble tres: dos treses abiertos.</translation>
    </message>
    <message>
        <source>{move} makes a four, which {them} must block.</source>
        <translation>{move} hace un cuatro, que {them} debe bloquear.</translation>
    </message>
    <message>
        <source>Make a four.</source>
        <translation>Haz un cuatro.</translation>
    </message>
    <message>
        <source>{move} makes an open three.</source>
        <translation>{move} hace un tres abierto.</translation>
    </message>
    <message>
        <source>Make an open three.</source>
        <translation>Haz un tres abierto.</translation>
    </message>
    <message>
        <source>{move} stops {them} from making a four whose block is a forbidden point.</source>
        <translation>{move} impide que {them} haga un cuatro que solo se bloquea en un punto prohibido.</translation>
    </message>
    <message>
        <source>{move} stops {them} from making a four-three.</source>
        <translation>{move} impide que {them} haga un cuatro-tres.</translation>
    </message>
    <message>
        <source>{move} stops {them} from making a double three.</source>
        <translation>{move} impide que {them} haga un doble tres.</translation>
    </message>
    <message>
        <source>{move} makes open twos in more than one direction.</source>
        <translation>{move} hace doses abiertos en más de una dirección.</translation>
    </message>
    <message>
        <source>{move} gets in the way of {them}’s open two.</source>
        <translation>{move} estorba el dos abierto de {them}.</translation>
    </message>
    <message>
        <source>{move} makes a closed three, which can become a four.</source>
        <translation>{move} hace un tres cerrado, que puede convertirse en un cuatro.</translation>
    </message>
    <message>
        <source>{move} makes an open two.</source>
        <translation>{move} hace un dos abierto.</translation>
    </message>
    <message>
        <source>{move} misses a win: {cell} would have completed a line.</source>
        <translation>{move} deja escapar la victoria: {cell} habría completado una línea.</translation>
    </message>
    <message>
        <source>{move} allows {them} to win at {cell}.</source>
        <translation>{move} permite que {them} gane en {cell}.</translation>
    </message>
    <message>
        <source>{move} leaves {them}’s open three standing: {cell} makes it an open four.</source>
        <translation>{move} deja en pie el tres abierto de {them}: {cell} lo convierte en un cuatro abierto.</translation>
    </message>
    <message>
        <source>{move} allows {them} a double four at {cell}.</source>
        <translation>{move} permite a {them} un doble cuatro en {cell}.</translation>
    </message>
    <message>
        <source>{move} allows {them} a four at {cell}, whose block is a forbidden point.</source>
        <translation>{move} permite a {them} un cuatro en {cell}, que solo se bloquea en un punto prohibido.</translation>
    </message>
    <message>
        <source>{move} allows {them} a four-three at {cell}.</source>
        <translation>{move} permite a {them} un cuatro-tres en {cell}.</translation>
    </message>
    <message>
        <source>{move} allows {them} a double three at {cell}.</source>
        <translation>{move} permite a {them} un doble tres en {cell}.</translation>
    </message>
    <message>
        <source>{move} makes a line and loses, but no safe cell was left.</source>
        <translation>{move} hace una línea y pierde, pero no quedaba ninguna casilla segura.</translation>
    </message>
    <message>
        <source>No safe cell is left: every move makes a line.</source>
        <translation>No queda ninguna casilla segura: toda jugada forma una línea.</translation>
    </message>
    <message>
        <source>{move} leaves {them} no safe cell: every move makes a line.</source>
        <translation>{move} deja a {them} sin casillas seguras: cualquier jugada hace una línea.</translation>
    </message>
    <message>
        <source>{me} can leave {them} with no safe cell.</source>
        <translation>{me} puede dejar a {them} sin ninguna casilla segura.</translation>
    </message>
    <message>
        <source>{move} keeps clear of {cells}, which would make a line and lose.</source>
        <translation>{move} evita {cells}, que haría una línea y perdería.</translation>
    </message>
    <message>
        <source>Keep clear of cells that would complete your own line.</source>
        <translation>Evita las casillas que completarían tu propia línea.</translation>
    </message>
    <message>
        <source>{move} makes a line and loses.</source>
        <translation>{move} hace una línea y pierde.</translation>
    </message>
    <message>
        <source>{move} blocks {them}’s line.</source>
        <translation>{move} bloquea la línea de {them}.</translation>
    </message>
    <message>
        <source>{move} makes a fork: it threatens {cells}, and {them} can block only one.</source>
        <translation>{move} hace una horquilla: amenaza {cells}, y {them} solo puede bloquear una.</translation>
    </message>
    <message>
        <source>Look for a fork: one move that makes two threats at once.</source>
        <translation>Busca una horquilla: una jugada que crea dos amenazas a la vez.</translation>
    </message>
    <message>
        <source>{move} stops {them} from making a fork.</source>
        <translation>{move} impide que {them} haga una horquilla.</translation>
    </message>
    <message>
        <source>{move} forces {them} to reply at {cell}.</source>
        <translation>{move} obliga a {them} a responder en {cell}.</translation>
    </message>
    <message>
        <source>Make a threat, so that {them} has to answer it.</source>
        <translation>Crea una amenaza para que {them} tenga que responder.</translation>
    </message>
    <message>
        <source>{move} forces {them} to reply at {cell}, where {them} gets no fork.</source>
        <translation>{move} obliga a {them} a responder en {cell}, donde {them} no consigue una horquilla.</translation>
    </message>
    <message>
        <source>{move} allows {them} a fork at {cell}: two threats at once.</source>
        <translation>{move} permite a {them} una horquilla en {cell}: dos amenazas a la vez.</translation>
    </message>
    <message>
        <source>{move} wins the game.</source>
        <translation>{move} gana la partida.</translation>
    </message>
    <message>
        <source>{me} can win the game right now.</source>
        <translation>{me} puede ganar la partida ahora mismo.</translation>
    </message>
    <message>
        <source>{move} is the only legal move.</source>
        <translation>{move} es la única jugada legal.</translation>
    </message>
    <message>
        <source>There is only one legal move.</source>
        <translation>Solo hay una jugada legal.</translation>
    </message>
    <message>
        <source>{move} wins a small board.</source>
        <translation>{move} gana un tablero pequeño.</translation>
    </message>
    <message>
        <source>Win a small board.</source>
        <translation>Gana un tablero pequeño.</translation>
    </message>
    <message>
        <source>{move} wins a board in an open line with one that {me} has already.</source>
        <translation>{move} gana un tablero alineado con otro que {me} ya tiene.</translation>
    </message>
    <message>
        <source>{move} blocks {them}’s line in a small board.</source>
        <translation>{move} bloquea la línea de {them} en un tablero pequeño.</translation>
    </message>
    <message>
        <source>{move} keeps {them} out of {board}, where {them} has two in a line.</source>
        <translation>{move} no deja que {them} juegue en {board}, donde tiene dos en línea.</translation>
    </message>
    <message>
        <source>{move} sends {them} to a board where {them} can do nothing: no line to threaten or block.</source>
        <translation>{move} envía a {them} a un tablero donde no puede hacer nada: ni amenazar ni bloquear una línea.</translation>
    </message>
    <message>
        <source>{move} sends {them} to a board where {them} cannot make a line.</source>
        <translation>{move} envía a {them} a un tablero donde {them} no puede hacer línea.</translation>
    </message>
    <message>
        <source>{move} makes two in a line in a small board.</source>
        <translation>{move} pone dos en línea en un tablero pequeño.</translation>
    </message>
    <message>
        <source>Make two in a line in a small board.</source>
        <translation>Pon dos en línea en un tablero pequeño.</translation>
    </message>
    <message>
        <source>{move} sends {them} where every reply gives {me} a free move or a board to win.</source>
        <translation>{move} envía a {them} adonde cualquier respuesta da a {me} una jugada libre o un tablero que ganar.</translation>
    </message>
    <message>
        <source>{move} does not give {them} a free move.</source>
        <translation>{move} no da a {them} una jugada libre.</translation>
    </message>
    <message>
        <source>{move} keeps {them} out of {board}, where {them} could block {me}’s line.</source>
        <translation>{move} no deja que {them} juegue en {board}, donde podría bloquear la línea de {me}.</translation>
    </message>
    <message>
        <source>{move} keeps {them} out of {board}, which is in line with one that {them} has won.</source>
        <translation>{move} no deja que {them} juegue en {board}, alineado con otro que ya ha ganado.</translation>
    </message>
    <message>
        <source>{move} sends {them} to a board that can never be one of {them}’s three in a row.</source>
        <translation>{move} envía a {them} a un tablero que ya no le sirve para hacer tres en raya.</translation>
    </message>
    <message>
        <source>{move} is in the centre board, which is on the most lines.</source>
        <translation>{move} está en el tablero central, por el que pasan más líneas.</translation>
    </message>
    <message>
        <source>{move} keeps {them} out of the centre board, which is on the most lines.</source>
        <translation>{move} no deja que {them} juegue en el tablero central, por el que pasan más líneas.</translation>
    </message>
    <message>
        <source>{move} spoils an open line where {them} has a mark.</source>
        <translation>{move} estropea una línea abierta en la que {them} tiene una marca.</translation>
    </message>
    <message>
        <source>{move} sends {them} to a board where {them} has no mark yet.</source>
        <translation>{move} envía a {them} a un tablero donde aún no tiene marcas.</translation>
    </message>
    <message>
        <source>Send {them} to a board where {them} has no mark yet.</source>
        <translation>Envía a {them} a un tablero donde aún no tenga marcas.</translation>
    </message>
    <message>
        <source>{move} sends {them} to a board on the edge, which is on the fewest lines.</source>
        <translation>{move} envía a {them} a un tablero lateral, por el que pasan menos líneas.</translation>
    </message>
    <message>
        <source>{move} takes the middle cell of its board.</source>
        <translation>{move} ocupa la casilla central de su tablero.</translation>
    </message>
    <message>
        <source>Take the middle cell of a small board.</source>
        <translation>Ocupa la casilla central de un tablero pequeño.</translation>
    </message>
    <message>
        <source>{move} misses a win: {cell} would have won the game.</source>
        <translation>{move} deja escapar la victoria: {cell} habría ganado la partida.</translation>
    </message>
    <message>
        <source>{move} lets {them} win {board}, at {cell}.</source>
        <translation>{move} deja que {them} gane {board}, en {cell}.</translation>
    </message>
    <message>
        <source>{move} sends {them} to a closed board, so {them} may play in any open one.</source>
        <translation>{move} envía a {them} a un tablero cerrado, así que {them} puede jugar en cualquiera abierto.</translation>
    </message>
    <message>
        <source>{move} passes up {board}, which {cell} would have won.</source>
        <translation>{move} deja pasar {board}, que se ganaba con {cell}.</translation>
    </message>
    <message>
        <source>{move} lets {them} block the line in {board}, at {cell}.</source>
        <translation>{move} deja que {them} bloquee la línea en {board}, con {cell}.</translation>
    </message>
    <message>
        <source>{move} sends {them} to the centre board, which is on the most lines.</source>
        <translation>{move} envía a {them} al tablero central, por el que pasan más líneas.</translation>
    </message>
    <message>
        <source>{move} blocks {them}’s line, and the block will outlast the threat.</source>
        <translation>{move} bloquea la línea de {them}, y el bloqueo durará más que la amenaza.</translation>
    </message>
    <message>
        <source>{move} comes too late: the mark on {fading} vanishes, and {them} wins there.</source>
        <translation>{move} llega tarde: la marca de {fading} desaparece, y {them} gana ahí.</translation>
    </message>
    <message>
        <source>{move} lines up with {them}’s mark on {fading}, which vanishes next. {them} cannot block there.</source>
        <translation>{move} se alinea con la marca de {them} en {fading}, que es la próxima en desaparecer. {them} no puede bloquear ahí.</translation>
    </message>
    <message>
        <source>{move} forces a block at {cell}. Then {me} can line up with a mark that is about to vanish.</source>
        <translation>{move} obliga a bloquear en {cell}. Después {me} puede alinearse con una marca a punto de desaparecer.</translation>
    </message>
    <message>
        <source>{move} forces {them} to block at {cell}, where {them} threatens nothing.</source>
        <translation>{move} obliga a {them} a bloquear en {cell}, donde no amenaza nada.</translation>
    </message>
    <message>
        <source>{move} does not let {them} win by lining up with the mark on {fading} as it vanishes.</source>
        <translation>{move} impide que {them} gane alineándose con la marca de {fading} cuando desaparezca.</translation>
    </message>
    <message>
        <source>{move} leaves {them} no threat to make.</source>
        <translation>{move} deja a {them} sin amenazas posibles.</translation>
    </message>
    <message>
        <source>{move} leaves {me} a threat to make next, whatever {them} does.</source>
        <translation>Tras {move}, {me} podrá crear una amenaza, haga lo que haga {them}.</translation>
    </message>
    <message>
        <source>{move} spoils a line through {them}’s newest mark, on {cell}.</source>
        <translation>{move} estropea una línea que pasa por la última marca de {them}, en {cell}.</translation>
    </message>
    <message>
        <source>{move} takes the centre.</source>
        <translation>{move} ocupa el centro.</translation>
    </message>
    <message>
        <source>Take the centre.</source>
        <translation>Ocupa el centro.</translation>
    </message>
    <message>
        <source>{move} takes an edge.</source>
        <translation>{move} ocupa un lado.</translation>
    </message>
    <message>
        <source>Take an edge.</source>
        <translation>Ocupa un lado.</translation>
    </message>
    <message>
        <source>{move} makes no line, since the mark on {fading} vanishes first.</source>
        <translation>{move} no hace línea, porque la marca de {fading} desaparece antes.</translation>
    </message>
    <message>
        <source>{move} blocks a line that was no threat: {them}’s mark on {fading} vanishes first.</source>
        <translation>{move} bloquea una línea que no era amenaza: la marca de {them} en {fading} desaparece antes.</translation>
    </message>
    <message>
        <source>{move} lets {them} play {cell}, in line with the mark on {fading} as it vanishes. That cannot be blocked.</source>
        <translation>{move} deja que {them} juegue {cell}, en línea con la marca de {fading}, que va a desaparecer. Eso no se puede bloquear.</translation>
    </message>
    <message>
        <source>{move} lets {them} force a block with {cell}, and then line up with a mark that is about to vanish.</source>
        <translation>{move} deja que {them} fuerce un bloqueo con {cell} y luego se alinee con una marca a punto de desaparecer.</translation>
    </message>
    <message>
        <source>{move} need not block at {cell}: {them}’s mark on {fading} vanishes first.</source>
        <translation>{move} no necesita bloquear en {cell}: la marca de {them} en {fading} desaparece antes.</translation>
    </message>
    <message>
        <source>Every move is safe.</source>
        <translation>Cualquier jugada es segura.</translation>
    </message>
    <message>
        <source>Take a corner.</source>
        <translation>Ocupa una esquina.</translation>
    </message>
    <message>
        <source>Play here to stay safe.</source>
        <translation>Juega aquí para seguir a salvo.</translation>
    </message>
    <message>
        <source>Play here to force a win.</source>
        <translation>Juega aquí para forzar la victoria.</translation>
    </message>
    <message>
        <source>This move looks best.</source>
        <translation>Esta jugada parece la mejor.</translation>
    </message>
    <message>
        <source>{them} can force a win, whatever you play.</source>
        <translation>{them} puede forzar la victoria, juegues lo que juegues.</translation>
    </message>
    <message>
        <source>{them} can force a win, but this move holds out longest.</source>
        <translation>{them} puede forzar la victoria, pero esta jugada resiste más.</translation>
    </message>
    <message>
        <source>Block {them}’s four.</source>
        <translation>Bloquea el cuatro de {them}.</translation>
    </message>
    <message>
        <source>Make two fours with one move.</source>
        <translation>Haz dos cuatros con una jugada.</translation>
    </message>
    <message>
        <source>Make a four and an open three with one move.</source>
        <translation>Haz un cuatro y un tres abierto con una jugada.</translation>
    </message>
    <message>
        <source>Block {them}’s open three.</source>
        <translation>Bloquea el tres abierto de {them}.</translation>
    </message>
    <message>
        <source>Make two open threes with one move.</source>
        <translation>Haz dos treses abiertos con una jugada.</translation>
    </message>
    <message>
        <source>Block {them}’s line.</source>
        <translation>Bloquea la línea de {them}.</translation>
    </message>
    <message>
        <source>Stop {them} from making a fork: two threats at once.</source>
        <translation>Impide que {them} haga una doble amenaza.</translation>
    </message>
    <message>
        <source>Make a threat that {them} cannot block with a fork.</source>
        <translation>Haz una amenaza que {them} no pueda bloquear con una doble amenaza.</translation>
    </message>
    <message>
        <source>Block {them}’s line in a small board.</source>
        <translation>Bloquea la línea de {them} en un tablero pequeño.</translation>
    </message>
    <message>
        <source>Keep {them} out of {board}.</source>
        <translation>No dejes que {them} juegue en {board}.</translation>
    </message>
    <message>
        <source>Play in the centre board.</source>
        <translation>Juega en el tablero central.</translation>
    </message>
    <message>
        <source>After {move}, {them} wins the game, at {cell}.</source>
        <translation>Tras {move}, {them} gana la partida en {cell}.</translation>
    </message>
    <message>
        <source>Your oldest mark vanishes now, and {them} wins there.</source>
        <translation>Tu marca más antigua desaparece ahora, y {them} gana ahí.</translation>
    </message>
    <message>
        <source>{them}’s oldest mark vanishes next. Make a line through it.</source>
        <translation>La marca más antigua de {them} va a desaparecer. Haz una línea por ahí.</translation>
    </message>
    <message>
        <source>Make two in a line with the mark that you played last.</source>
        <translation>Haz dos en línea con la última marca que jugaste.</translation>
    </message>
</context>
<context>
    <name>SearchText</name>
    <message>
        <source>Plain minimax</source>
        <translation>Minimax simple</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>Alfa-beta</translation>
    </message>
    <message>
        <source>With a table</source>
        <translation>Con tabla</translation>
    </message>
    <message>
        <source>With symmetry</source>
        <translation>Con simetría</translation>
    </message>
    <message>
        <source>Reading order</source>
        <translation>Orden de lectura</translation>
    </message>
    <message>
        <source>Centre first</source>
        <translation>Primero el centro</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>Primero la mejor</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Primero la peor</translation>
    </message>
    <message>
        <source>Wins only</source>
        <translation>Solo victorias</translation>
    </message>
    <message>
        <source>Open lines</source>
        <translation>Líneas abiertas</translation>
    </message>
    <message>
        <source>Sooner wins</source>
        <translation>Ganar antes</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Profundidad %1</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Hasta el final</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>A leaf</source>
        <translation>Una hoja</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>estimación</translation>
    </message>
    <message>
        <source>from table</source>
        <translation>de la tabla</translation>
    </message>
    <message>
        <source>mirrors %1</source>
        <translation>simétrica de %1</translation>
    </message>
    <message>
        <source>mirror image</source>
        <translation>simétrica</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>podada</translation>
    </message>
    <message>
        <source>not needed</source>
        <translation>no hace falta</translation>
    </message>
    <message>
        <source>value not found</source>
        <translation>valor sin hallar</translation>
    </message>
    <message>
        <source>no value yet</source>
        <translation>aún sin valor</translation>
    </message>
    <message>
        <source>Node %1: %2</source>
        <translation>Nodo %1: %2</translation>
    </message>
    <message>
        <source>Starting position: %1</source>
        <translation>Posición inicial: %1</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <extracomment>A mark, a cell and a value: &quot;X on b2: +1&quot;</extracomment>
        <translation>%1 en %2: %3</translation>
    </message>
    <message>
        <source>MAX takes the highest value, and MIN the lowest.</source>
        <translation>MAX toma el valor más alto, y MIN el más bajo.</translation>
    </message>
    <message>
        <source>+%1: X wins. −%1: O wins.</source>
        <translation>+%1: gana X. −%1: gana O.</translation>
    </message>
    <message>
        <source>0: no forced win within the depth limit.</source>
        <translation>0: no hay victoria forzada dentro del límite de profundidad.</translation>
    </message>
    <message>
        <source>0: a draw.</source>
        <translation>0: empate.</translation>
    </message>
    <message>
        <source>A win is worth %1 less its depth: + for X, − for O.</source>
        <translation>Una victoria vale %1 menos su profundidad: + para X, − para O.</translation>
    </message>
    <message>
        <source>In between: the lines open to X less those open to O.</source>
        <translation>Entre medias: las líneas abiertas para X menos las abiertas para O.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>≤ and ≥: only a bound is known.</source>
        <translation>≤ y ≥: solo se conoce una cota.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha de ejercicios</translation>
    </message>
    <message>
        <source>Search from left to right, and write each node’s value in its box.</source>
        <translation>Busca de izquierda a derecha y escribe el valor de cada nodo en su recuadro.</translation>
    </message>
    <message>
        <source>Give α and β as they stand on leaving the node, and cross out what is pruned when α ≥ β.</source>
        <translation>Indica α y β tal como quedan al salir del nodo, y tacha lo que se poda cuando α ≥ β.</translation>
    </message>
    <message>
        <source>The thick line is best play.</source>
        <translation>La línea gruesa es el mejor juego.</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>α and β are as they stand on leaving the node. A bar marks each cut.</source>
        <translation>α y β son los que hay al salir del nodo. Una barra marca cada poda.</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>%1 tries %2.</source>
        <translation>%1 prueba %2.</translation>
    </message>
    <message>
        <source>%1 is to move, and looks for the highest value.</source>
        <translation>Juega %1, que busca el valor más alto.</translation>
    </message>
    <message>
        <source>%1 is to move, and looks for the lowest value.</source>
        <translation>Juega %1, que busca el valor más bajo.</translation>
    </message>
    <message>
        <source>It starts with α = %1 and β = %2.</source>
        <translation>Empieza con α = %1 y β = %2.</translation>
    </message>
    <message>
        <source>α = %1 and β = %2 are passed down.</source>
        <translation>Bajan α = %1 y β = %2.</translation>
    </message>
    <message>
        <source>%1 is worth %2, no better than what %3 already has.</source>
        <translation>%1 vale %2, que no mejora lo que %3 ya tiene.</translation>
    </message>
    <message>
        <source>%1 cannot beat what %2 already has.</source>
        <translation>%1 no puede mejorar lo que %2 ya tiene.</translation>
    </message>
    <message>
        <source>%1 is worth %2, the best for %3 so far.</source>
        <translation>%1 vale %2, lo mejor para %3 hasta ahora.</translation>
    </message>
    <message>
        <source>%1 returns %2, which is only a bound.</source>
        <translation>%1 devuelve %2, que es solo una cota.</translation>
    </message>
    <message>
        <source>α rises to %1.</source>
        <translation>α sube a %1.</translation>
    </message>
    <message>
        <source>β falls to %1.</source>
        <translation>β baja a %1.</translation>
    </message>
    <message>
        <source>Every move here has been tried, but only far enough to rule this position out.</source>
        <translation>Aquí se han probado todas las jugadas, pero solo lo justo para descartar esta posición.</translation>
    </message>
    <message>
        <source>Every move here has been tried, so this position is worth %1.</source>
        <translation>Aquí se han probado todas las jugadas, así que esta posición vale %1.</translation>
    </message>
    <message>
        <source>It is a leaf, worth %1.</source>
        <translation>Es una hoja, y vale %1.</translation>
    </message>
    <message>
        <source>The game ends with a win for %1, which is worth %2.</source>
        <translation>La partida acaba con victoria de %1, que vale %2.</translation>
    </message>
    <message>
        <source>The game ends in a draw, which is worth 0.</source>
        <translation>La partida acaba en empate, que vale 0.</translation>
    </message>
    <message>
        <source>The search looks no further than this, and counts it as 0.</source>
        <translation>La búsqueda no mira más allá, y lo cuenta como 0.</translation>
    </message>
    <message>
        <source>The search looks no further. The lines open to X less those open to O make %1.</source>
        <translation>La búsqueda no mira más allá. Las líneas abiertas para X menos las abiertas para O dan %1.</translation>
    </message>
    <message>
        <source>The table answered for %1, so nothing below it is searched.</source>
        <translation>La tabla respondió por %1, así que no se busca nada por debajo.</translation>
    </message>
    <message>
        <source>This is a mirror image of %1, so the table answers: %2.</source>
        <translation>Es simétrica de %1, así que responde la tabla: %2.</translation>
    </message>
    <message>
        <source>%1 led to the same position, so the table answers: %2.</source>
        <translation>%1 llevó a la misma posición, así que responde la tabla: %2.</translation>
    </message>
    <message numerus="yes">
        <source>α ≥ β, so %n move(s) can be pruned.</source>
        <translation>
            <numerusform>α ≥ β, así que se puede podar %n jugada.</numerusform>
            <numerusform>α ≥ β, así que se pueden podar %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>α ≥ β, but no move is left to prune.</source>
        <translation>α ≥ β, pero no queda ninguna jugada que podar.</translation>
    </message>
    <message>
        <source>Earlier, %1 set %2, so %3 gains nothing by going to %4.</source>
        <extracomment>A move, &quot;α = 3&quot;, a player and another move</extracomment>
        <translation>Antes, %1 fijó %2, así que %3 no gana nada yendo a %4.</translation>
    </message>
    <message>
        <source>The root is worth %1, and %2 chooses %3.</source>
        <translation>La raíz vale %1, y %2 elige %3.</translation>
    </message>
    <message>
        <source>With best play %1 wins, as along the thick line.</source>
        <translation>Con el mejor juego gana %1, como muestra la línea gruesa.</translation>
    </message>
    <message>
        <source>Neither side can force a win this soon.</source>
        <translation>Nadie puede forzar la victoria tan pronto.</translation>
    </message>
    <message>
        <source>With best play it is a draw, as along the thick line.</source>
        <translation>Con el mejor juego es empate, como muestra la línea gruesa.</translation>
    </message>
</context>
<context>
    <name>StorageError</name>
    <message>
        <source>%1 cannot be saved (%2). You can play on: it will be tried again, and what was saved before is safe.</source>
        <translation>No se puede guardar %1 (%2). Puedes seguir jugando: se volverá a intentar, y lo ya guardado está a salvo.</translation>
    </message>
    <message>
        <source>the disk is full, read-only or busy</source>
        <translation>el disco está lleno, ocupado o es de solo lectura</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2). It is left as it is.</source>
        <translation>No se puede leer %1 (%2). Se deja como está.</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be read is kept, and the original is set aside as %2.</source>
        <translation>%1 estaba dañado. Se conserva lo que se pudo leer, y el original se ha apartado como %2.</translation>
    </message>
    <message>
        <source>%1 has a mistake at or just before line %2, so it starts afresh.</source>
        <translation>%1 tiene un error en la línea %2 o justo antes, así que empieza de cero.</translation>
    </message>
    <message>
        <source>%1 makes no sense, so it starts afresh.</source>
        <translation>%1 no se entiende, así que empieza de cero.</translation>
    </message>
    <message>
        <source>The original is set aside as %1.</source>
        <translation>El original se conserva como %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer Tic-Tac-Toe. It is left as it is, and nothing is saved to it.</source>
        <translation>%1 es de una versión más reciente de Tres en raya. Se deja como está y no se guarda nada en él.</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>X won: %1, O won: %2, drawn: %3</source>
        <translation>Ganó X: %1, ganó O: %2, empates: %3</translation>
    </message>
    <message>
        <source>%1 to move (1-9, or a cell such as b2):</source>
        <translation>Juega %1 (1-9, o una casilla como b2):</translation>
    </message>
    <message>
        <source>%1 to move (a cell such as b2):</source>
        <translation>Juega %1 (una casilla como b2):</translation>
    </message>
    <message>
        <source>That entry is invalid. %1</source>
        <translation>Esa entrada no es válida. %1</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 juega %2.</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>Adiós.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>The game is over. %1</source>
        <translation>La partida ha terminado. %1</translation>
    </message>
    <message>
        <source>%1 to move. %2 (Positions visited: %3, in %4 ms.)</source>
        <translation>Juega %1. %2 (Posiciones visitadas: %3, en %4 ms.)</translation>
    </message>
    <message>
        <source>%1 (best)</source>
        <translation>%1 (óptima)</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>No existe el archivo «%1».</translation>
    </message>
    <message>
        <source>Print the cell that the computer plays.</source>
        <translation>Muestra la casilla que juega la máquina.</translation>
    </message>
    <message>
        <source>Give the value of the position.</source>
        <translation>Da el valor de la posición.</translation>
    </message>
    <message>
        <source>review needs moves or a game file.</source>
        <translation>review necesita jugadas o un archivo de partida.</translation>
    </message>
    <message>
        <source>Grade and explain each move of a game.</source>
        <translation>Califica y explica cada jugada de una partida.</translation>
    </message>
    <message>
        <source>Run a textbook search and count the positions it visits.</source>
        <translation>Ejecuta una búsqueda clásica y cuenta las posiciones que visita.</translation>
    </message>
    <message>
        <source>If %1 started, give --first %2.</source>
        <translation>Si empezó %1, indica --first %2.</translation>
    </message>
    <message>
        <source>Write a move’s number as “1.”, or put the moves on one line.</source>
        <translation>Escribe el número de la jugada como «1.», o pon las jugadas en una sola línea.</translation>
    </message>
    <message>
        <source>Choose with %1 or %2.</source>
        <translation>Elige con %1 o %2.</translation>
    </message>
    <message>
        <source>Count the sequences of exactly N legal moves.</source>
        <translation>Cuenta las secuencias de exactamente N jugadas legales.</translation>
    </message>
    <message>
        <source>--%1 is only for a Python file.</source>
        <translation>--%1 es solo para un archivo de Python.</translation>
    </message>
    <message>
        <source>Only programs for the classic 3×3 game can be checked.</source>
        <translation>Solo se pueden comprobar programas del clásico de 3×3.</translation>
    </message>
    <message>
        <source>The program printed:</source>
        <translation>El programa imprimió:</translation>
    </message>
    <message>
        <source>Run your own tic-tac-toe program, and find its faults.</source>
        <translation>Ejecuta tu propio programa de tres en raya y encuentra sus fallos.</translation>
    </message>
    <message>
        <source>Let two levels or programs play, and count the results.</source>
        <translation>Enfrenta a dos niveles o programas y cuenta los resultados.</translation>
    </message>
    <message>
        <source>Nodes visited: %L1.</source>
        <translation>Nodos visitados: %L1.</translation>
    </message>
    <message>
        <source>Score: %1.</source>
        <translation>Puntuación: %1.</translation>
    </message>
    <message>
        <source>Move: %1.</source>
        <translation>Jugada: %1.</translation>
    </message>
    <message>
        <source>--tree takes no position, --depth, --evaluate or --order centre.</source>
        <translation>--tree no admite una posición, --depth, --evaluate ni --order centre.</translation>
    </message>
    <message>
        <source>The textbook searches do not play this game.</source>
        <translation>Las búsquedas de libro no juegan a este juego.</translation>
    </message>
    <message>
        <source>Play a game; by default human against perfect. WHO is human, a level, program:FILE.py, program:COMMAND or gomocup:COMMAND.</source>
        <translation>Juega una partida; por omisión, human contra perfect. WHO es human, un nivel, program:FILE.py, program:COMMAND o gomocup:COMMAND.</translation>
    </message>
    <message>
        <source>Play five in a row as an engine, under the Gomocup protocol.</source>
        <translation>Juega a cinco en raya como motor, con el protocolo de Gomocup.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>La partida ya ha terminado.</translation>
    </message>
    <message>
        <source>No balanced opening was found for this board.</source>
        <translation>No se ha encontrado una apertura equilibrada para este tablero.</translation>
    </message>
    <message>
        <source>The --x player won %1, lost %2 and drew %3, a score of %4%.</source>
        <translation>El jugador de --x ganó %1, perdió %2 y empató %3: un %4% de los puntos.</translation>
    </message>
    <message>
        <source>Elo difference: %1 ± %2, with 95% confidence.</source>
        <translation>Diferencia de Elo: %1 ± %2, con un 95% de confianza.</translation>
    </message>
    <message>
        <source>“%1” did not start a game as a Gomocup engine should. %2</source>
        <translation>«%1» no ha empezado una partida como debe hacerlo un motor de Gomocup. %2</translation>
    </message>
    <message>
        <source>Give the value of every legal move, or the best N with their lines of play.</source>
        <translation>Da el valor de cada jugada legal, o las N mejores con sus variantes.</translation>
    </message>
    <message>
        <source>Give --seed or --date, not both.</source>
        <translation>Indica --seed o --date, pero no ambos.</translation>
    </message>
    <message>
        <source>--date must be a date such as 2027-01-31, not “%1”.</source>
        <translation>--date debe ser una fecha como 2027-01-31, no «%1».</translation>
    </message>
    <message>
        <source>No puzzle of difficulty %1 was found under these rules.</source>
        <translation>No se ha encontrado ningún problema de dificultad %1 con estas reglas.</translation>
    </message>
    <message>
        <source>Set a puzzle: win in so many moves, or save the game.</source>
        <translation>Plantea un problema: ganar en cierto número de jugadas o salvar la partida.</translation>
    </message>
    <message>
        <source>check needs .py or .ipynb files, or folders, or -- and then a command.</source>
        <translation>check necesita archivos .py o .ipynb, o carpetas, o -- seguido de una orden.</translation>
    </message>
    <message>
        <source>There is no .py or .ipynb file in “%1”.</source>
        <translation>No hay ningún archivo .py ni .ipynb en «%1».</translation>
    </message>
    <message>
        <source>A game that is played needs no --function.</source>
        <translation>Un juego que se comprueba jugando no necesita --function.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Checked %L1 of %L2</source>
        <translation>Comprobados %L1 de %L2</translation>
    </message>
    <message>
        <source>Choose --json or --csv, not both.</source>
        <translation>Elige --json o --csv, no ambos.</translation>
    </message>
    <message>
        <source>This system cannot confine programs, so each one in “%1” would run with your rights. If you trust them all, add --unconfined.</source>
        <translation>Este sistema no puede aislar programas, así que cada uno de «%1» se ejecutaría con tus permisos. Si confías en todos, añade --unconfined.</translation>
    </message>
    <message>
        <source>A Gomocup engine can play only five in a row.</source>
        <translation>Un motor de Gomocup solo puede jugar a cinco en raya.</translation>
    </message>
    <message>
        <source>Or give --branching N, for N moves in each position.</source>
        <translation>O indica --branching N, para N jugadas en cada posición.</translation>
    </message>
    <message>
        <source>--branching is for the leaves given with --tree.</source>
        <translation>--branching es para las hojas que se dan con --tree.</translation>
    </message>
    <message>
        <source>Not checked: %1. To mark a class in any language, add --students.</source>
        <translation>Sin comprobar: %1. Para corregir una clase en cualquier lenguaje, añade --students.</translation>
    </message>
    <message>
        <source>--students needs one folder or archive.</source>
        <translation>--students necesita una carpeta o un archivo comprimido.</translation>
    </message>
    <message>
        <source>--feedback is for a class that is marked with --students.</source>
        <translation>--feedback es para una clase que se corrige con --students.</translation>
    </message>
    <message>
        <source>The search was stopped before its end. Give it --depth or more --time.</source>
        <translation>La búsqueda se detuvo antes de terminar. Indica --depth o más --time.</translation>
    </message>
</context>
<context>
    <name>TreeErrorText</name>
    <message>
        <source>The brackets do not match. A tree is one list, as in %1.</source>
        <translation>Los corchetes no casan. Un árbol es una sola lista, como %1.</translation>
    </message>
    <message>
        <source>A pair of brackets has nothing in it.</source>
        <translation>Hay un par de corchetes sin nada dentro.</translation>
    </message>
    <message>
        <source>“%2” is not a whole number from −%1 to %1.</source>
        <translation>«%2» no es un número entero de −%1 a %1.</translation>
    </message>
    <message>
        <source>A tree can be at most %1 moves deep.</source>
        <translation>Un árbol puede tener como mucho %1 jugadas de profundidad.</translation>
    </message>
    <message>
        <source>A tree can have at most %1 nodes, in %L2 characters.</source>
        <translation>Un árbol puede tener como mucho %1 nodos, en %L2 caracteres.</translation>
    </message>
    <message>
        <source>To write a tree, put the leaves of each move in brackets, and all the moves in one more pair: %1.</source>
        <translation>Para escribir un árbol, pon entre corchetes las hojas de cada jugada, y todas las jugadas entre otro par: %1.</translation>
    </message>
    <message>
        <source>MAX and MIN take turns, so “%1” is at the wrong depth.</source>
        <translation>MAX y MIN se turnan, así que «%1» está en el nivel equivocado.</translation>
    </message>
    <message>
        <source>That is not a flat list of leaves that fills a tree of %1 moves in each position.</source>
        <translation>Eso no es una lista plana de hojas que llene un árbol de %1 jugadas en cada posición.</translation>
    </message>
</context>
<context>
    <name>UltimateText</name>
    <message>
        <source>Ultimate, most boards</source>
        <translation>Ultimate, por tableros</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Ultimate</translation>
    </message>
    <message>
        <source>Win three small boards in a row, or else the most boards.</source>
        <translation>Gana tres tableros pequeños en raya o, si no, más tableros.</translation>
    </message>
    <message>
        <source>Win three small boards in a row.</source>
        <translation>Gana tres tableros pequeños en raya.</translation>
    </message>
    <message>
        <source>Hardly looks where it sends you.</source>
        <translation>Apenas mira adónde te envía.</translation>
    </message>
    <message>
        <source>Looks a little way ahead.</source>
        <translation>Mira un poco más allá.</translation>
    </message>
    <message>
        <source>Plans ahead, but can be out-planned.</source>
        <translation>Hace planes, pero se le puede superar.</translation>
    </message>
    <message>
        <source>%1 may play in any open board.</source>
        <translation>%1 puede jugar en cualquier tablero abierto.</translation>
    </message>
    <message>
        <source>%1 must play in %2, %3 to %4.</source>
        <translation>%1 debe jugar en %2, de %3 a %4.</translation>
    </message>
    <message>
        <source>Your cell picks the board where the reply must go.</source>
        <translation>Tu casilla decide en qué tablero va la respuesta.</translation>
    </message>
    <message>
        <source>That move points to a closed board, so %1 may play in any open one.</source>
        <translation>Esa jugada señala un tablero cerrado, así que %1 puede jugar en cualquiera abierto.</translation>
    </message>
    <message>
        <source>%1 has won more boards.</source>
        <translation>%1 ha ganado más tableros.</translation>
    </message>
    <message>
        <source>Your cell picks the next board</source>
        <translation>Tu casilla elige el siguiente tablero</translation>
    </message>
    <message>
        <source>There are nine small boards. O has just played in the top right cell of one, so X must play in the top right board, which is lit.</source>
        <translation>Hay nueve tableros pequeños. O acaba de jugar en la casilla de arriba a la derecha de uno, así que X debe jugar en el tablero de arriba a la derecha, que está iluminado.</translation>
    </message>
    <message>
        <source>Three in a row wins a small board</source>
        <translation>Tres en raya ganan un tablero pequeño</translation>
    </message>
    <message>
        <source>O has won the centre board. A board that is won or full is closed: nobody plays there again.</source>
        <translation>O ha ganado el tablero central. Un tablero ganado o lleno queda cerrado: nadie vuelve a jugar en él.</translation>
    </message>
    <message>
        <source>A closed board gives a free move</source>
        <translation>Un tablero cerrado da jugada libre</translation>
    </message>
    <message>
        <source>X’s move points to the centre, which is closed. So O may play in any open board.</source>
        <translation>La jugada de X señala el centro, que está cerrado. Por eso O puede jugar en cualquier tablero abierto.</translation>
    </message>
    <message>
        <source>Three boards in a row win the game</source>
        <translation>Tres tableros en raya ganan la partida</translation>
    </message>
    <message>
        <source>A full board with no line, like the top left one, counts for nobody. If nobody gets three boards in a row, whoever has more boards wins.</source>
        <translation>Un tablero lleno y sin línea, como el de arriba a la izquierda, no cuenta para nadie. Si nadie logra tres tableros en raya, gana quien tenga más.</translation>
    </message>
    <message>
        <source>A full board with no line, like the top left one, counts for nobody. If nobody gets three boards in a row, it’s a draw.</source>
        <translation>Un tablero lleno y sin línea, como el de arriba a la izquierda, no cuenta para nadie. Si nadie logra tres tableros en raya, es empate.</translation>
    </message>
    <message>
        <source>Look where you send them</source>
        <translation>Mira adónde envías a tu rival</translation>
    </message>
    <message>
        <source>O has two in a line in the centre board. X should stay off the middle cell of the lit board, which would send O there.</source>
        <translation>O tiene dos en línea en el tablero central. X debe evitar la casilla central del tablero iluminado, que enviaría a O allí.</translation>
    </message>
    <message>
        <source>Send them where they can do nothing</source>
        <translation>Envía a tu rival adonde no pueda hacer nada</translation>
    </message>
    <message>
        <source>The outlined cell sends O to an empty board, where one mark threatens nothing. Sending O to the closed centre would give a free move.</source>
        <translation>La casilla señalada envía a O a un tablero vacío, donde una sola marca no amenaza nada. Enviar a O al centro, que está cerrado, le daría jugada libre.</translation>
    </message>
    <message>
        <source>Nobody has won %1, which is full. It counts for neither side.</source>
        <translation>Nadie ha ganado %1, que está lleno. No cuenta para ninguno de los dos.</translation>
    </message>
    <message>
        <source>%1 has won %2, which closes it. Three boards in a row win the game.</source>
        <translation>%1 ha ganado %2, que queda cerrado. Tres tableros en raya ganan la partida.</translation>
    </message>
    <message>
        <source>Nine boards in one. Your cell picks the board for the reply.</source>
        <translation>Nueve tableros en uno. Tu casilla decide dónde va la respuesta.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Most boards</source>
        <translation>Más tableros gana</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>arriba a la izquierda</translation>
    </message>
    <message>
        <source>top middle</source>
        <translation>arriba en el centro</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>arriba a la derecha</translation>
    </message>
    <message>
        <source>middle left</source>
        <translation>en el centro a la izquierda</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>en el centro</translation>
    </message>
    <message>
        <source>middle right</source>
        <translation>en el centro a la derecha</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>abajo a la izquierda</translation>
    </message>
    <message>
        <source>bottom middle</source>
        <translation>abajo en el centro</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>abajo a la derecha</translation>
    </message>
    <message>
        <source>%1 played %2, so you play in %3.</source>
        <translation>%1 jugó %2, así que juegas en %3.</translation>
    </message>
</context>
<context>
    <name>VanishingText</name>
    <message>
        <source>Vanishing</source>
        <translation>Evanescente</translation>
    </message>
    <message>
        <source>Make three in a row. Your fourth mark removes your oldest.</source>
        <translation>Haz tres en raya. Tu cuarta marca borra la más antigua.</translation>
    </message>
    <message>
        <source>Takes a win, but often misses a block.</source>
        <translation>Gana si puede, pero a menudo no bloquea.</translation>
    </message>
    <message>
        <source>Takes a win, and mostly blocks.</source>
        <translation>Gana si puede, y casi siempre bloquea.</translation>
    </message>
    <message>
        <source>%1’s mark on %2 is the next to vanish.</source>
        <translation>La marca de %1 en %2 es la próxima en desaparecer.</translation>
    </message>
    <message>
        <source>Sees far ahead, but slips now and then.</source>
        <translation>Ve muy lejos, pero de vez en cuando se despista.</translation>
    </message>
    <message>
        <source>Three marks each</source>
        <translation>Tres marcas cada uno</translation>
    </message>
    <message>
        <source>X and O take turns to mark an empty cell, but each keeps only three marks. The next to vanish is drawn faded.</source>
        <translation>X y O marcan por turnos una casilla vacía, pero cada uno conserva solo tres marcas. La próxima en desaparecer se ve más tenue.</translation>
    </message>
    <message>
        <source>A fourth removes your oldest</source>
        <translation>La cuarta borra la más antigua</translation>
    </message>
    <message>
        <source>X has played again, and the faded mark has gone. Its cell is free now, but was not before.</source>
        <translation>X ha vuelto a jugar, y la marca tenue ha desaparecido. Su casilla está libre ahora, pero no antes.</translation>
    </message>
    <message>
        <source>Three in a row wins</source>
        <translation>Tres en raya ganan</translation>
    </message>
    <message>
        <source>The oldest mark vanishes before lines are counted. The board never fills up, but the same position for the third time is a draw.</source>
        <translation>La marca más antigua desaparece antes de contar las líneas. El tablero nunca se llena, pero repetir una posición por tercera vez es empate.</translation>
    </message>
    <message>
        <source>A fading line is no threat</source>
        <translation>Una línea que se desvanece no amenaza</translation>
    </message>
    <message>
        <source>O seems about to complete the middle row. But the mark in the centre is O’s oldest and vanishes first, so X need not block.</source>
        <translation>Parece que O va a completar la fila del medio. Pero la marca del centro es su más antigua y desaparece antes, así que X no necesita bloquear.</translation>
    </message>
    <message>
        <source>Line up with a mark that is about to vanish</source>
        <translation>Alinéate con una marca a punto de desaparecer</translation>
    </message>
    <message>
        <source>The outlined move lines X up with O’s oldest mark. O cannot block on its own mark, which then vanishes, and X wins there.</source>
        <translation>Con la jugada señalada, X se alinea con la marca más antigua de O. O no puede bloquear sobre su propia marca; esta desaparece, y X gana ahí.</translation>
    </message>
    <message>
        <source>Start on an edge</source>
        <translation>Empieza en un lado</translation>
    </message>
    <message>
        <source>With perfect play an edge wins, and the centre or a corner only draws.</source>
        <translation>Con juego perfecto, un lado gana; el centro o una esquina solo empatan.</translation>
    </message>
    <message>
        <source>The faded mark vanishes before lines are counted, so it cannot make one.</source>
        <translation>La marca tenue desaparece antes de contar las líneas, así que no puede formar una.</translation>
    </message>
    <message>
        <source>This position has come up twice. A third time is a draw.</source>
        <translation>Esta posición ya ha salido dos veces. A la tercera, es empate.</translation>
    </message>
    <message>
        <source>The oldest mark has just vanished, and its cell is free again.</source>
        <translation>La marca más antigua acaba de desaparecer, y su casilla vuelve a estar libre.</translation>
    </message>
    <message>
        <source>Three marks each: a fourth removes your oldest.</source>
        <translation>Tres marcas cada uno: la cuarta borra la más antigua.</translation>
    </message>
    <message>
        <source>You can have only three marks: with this move, the faded one vanishes.</source>
        <translation>Solo puedes tener tres marcas: con esta jugada desaparece la más tenue.</translation>
    </message>
</context>
<context>
    <name>ttt::AnalysisView</name>
    <message>
        <source>Analysing…</source>
        <translation>Analizando…</translation>
    </message>
    <message numerus="yes">
        <source>%1’s chances, looking %n move(s) ahead</source>
        <translation>
            <numerusform>Opciones de %1, a %n jugada vista</numerusform>
            <numerusform>Opciones de %1, a %n jugadas vista</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>Le toca a %1.</translation>
    </message>
</context>
<context>
    <name>ttt::BoardWidget</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>sugerida</translation>
    </message>
    <message>
        <source>fading: the next to vanish</source>
        <translation>atenuada: la próxima en desaparecer</translation>
    </message>
    <message>
        <source>board won by %1</source>
        <translation>tablero ganado por %1</translation>
    </message>
    <message>
        <source>board drawn</source>
        <translation>tablero empatado</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>jugable</translation>
    </message>
    <message>
        <source>sends to %1</source>
        <translation>la respuesta va en %1</translation>
    </message>
    <message>
        <source>gives a free move</source>
        <translation>da jugada libre</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>prohibida</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>error</translation>
    </message>
</context>
<context>
    <name>ttt::CheckerWindow</name>
    <message>
        <source>Choose your tic-tac-toe program, or drop its .py file here.</source>
        <translation>Elige tu programa de tres en raya, o suelta aquí su archivo .py.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Se canceló la comprobación.</translation>
    </message>
    <message>
        <source>Check My Program</source>
        <translation>Comprobar mi programa</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>Comprobar otra vez</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>Open in Learn Minimax</source>
        <translation>Abrir en Aprender minimax</translation>
    </message>
    <message>
        <source>Play Against It</source>
        <translation>Jugar contra él</translation>
    </message>
    <message>
        <source>Check a Command</source>
        <translation>Comprobar una orden</translation>
    </message>
    <message>
        <source>The command that starts your game in a terminal, with full paths:</source>
        <translation>La orden que inicia tu juego en una terminal, con rutas completas:</translation>
    </message>
    <message>
        <source>Command…</source>
        <translation>Orden…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>It is checked again whenever you save it.</source>
        <translation>Se comprueba de nuevo cada vez que lo guardas.</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Opciones…</translation>
    </message>
    <message>
        <source>Start a New Program</source>
        <translation>Empezar un programa nuevo</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
    <message>
        <source>Mark a Class</source>
        <translation>Corregir una clase</translation>
    </message>
    <message>
        <source>Take the submissions as Moodle, Canvas or GitHub Classroom export them.</source>
        <translation>Usa las entregas tal como las exportan Moodle, Canvas o GitHub Classroom.</translation>
    </message>
    <message>
        <source>Archive…</source>
        <translation>Archivo comprimido…</translation>
    </message>
    <message>
        <source>Nothing written yet? New File makes an empty one. Open it in your editor, and write the rows below one by one.</source>
        <translation>¿Aún no has escrito nada? Nuevo crea un archivo vacío. Ábrelo en tu editor y escribe las filas de abajo una a una.</translation>
    </message>
    <message>
        <source>New File…</source>
        <translation>Nuevo…</translation>
    </message>
    <message>
        <source>Mark a Class…</source>
        <translation>Corregir clase…</translation>
    </message>
    <message>
        <source>Archives (*.zip *.7z *.rar *.tar *.tgz *.tar.gz *.tar.bz2 *.tar.xz)</source>
        <translation>Archivos comprimidos (*.zip *.7z *.rar *.tar *.tgz *.tar.gz *.tar.bz2 *.tar.xz)</translation>
    </message>
</context>
<context>
    <name>ttt::ClassWindow</name>
    <message>
        <source>Save the Table</source>
        <translation>Guardar la tabla</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
    <message>
        <source>Choose a Folder for the Pages</source>
        <translation>Elige una carpeta para las páginas</translation>
    </message>
    <message>
        <source>A page for each student is in “%1”.</source>
        <translation>En «%1» hay una página para cada estudiante.</translation>
    </message>
    <message>
        <source>Save Feedback…</source>
        <translation>Guardar comentarios…</translation>
    </message>
    <message>
        <source>It has not been checked yet.</source>
        <translation>Todavía no se ha comprobado.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superadas</translation>
    </message>
    <message>
        <source>Reading the submissions…</source>
        <translation>Leyendo las entregas…</translation>
    </message>
    <message>
        <source>Run the Checks</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Students: %L1. Still to check: %L2. Correct: %L3. Faulty: %L4. No verdict: %L5.</source>
        <translation>Estudiantes: %L1. Por comprobar: %L2. Correctos: %L3. Con fallos: %L4. Sin veredicto: %L5.</translation>
    </message>
    <message>
        <source>The table is in “%1”.</source>
        <translation>La tabla está en «%1».</translation>
    </message>
</context>
<context>
    <name>ttt::CloseGuard</name>
    <message>
        <source>&amp;Save Elsewhere…</source>
        <translation>&amp;Guardar en otro sitio…</translation>
    </message>
    <message>
        <source>Close &amp;Without Saving</source>
        <translation>Cerrar &amp;sin guardar</translation>
    </message>
    <message>
        <source>Save Games</source>
        <translation>Guardar partidas</translation>
    </message>
    <message>
        <source>Histories</source>
        <translation>Historiales</translation>
    </message>
    <message>
        <source>games</source>
        <comment>a file name</comment>
        <translation>partidas</translation>
    </message>
    <message>
        <source>The games could not be saved there either.</source>
        <translation>Tampoco se pudieron guardar allí las partidas.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>No se pudo guardar %n partida.</numerusform>
            <numerusform>No se pudieron guardar %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make room and close again, or save elsewhere. History can add the games from that file later.</source>
        <translation>Libera espacio y vuelve a cerrar, o guarda en otro sitio. Más tarde, el historial puede añadir las partidas de ese archivo.</translation>
    </message>
</context>
<context>
    <name>ttt::Commands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>Exportar &amp;imagen…</translation>
    </message>
    <message>
        <source>&amp;Copy Position</source>
        <translation>&amp;Copiar posición</translation>
    </message>
    <message>
        <source>Copy &amp;Moves</source>
        <translation>Copiar &amp;jugadas</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>Aj&amp;ustes…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Move Now</source>
        <translation>&amp;Jugar ya</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Un paso</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Show Move &amp;Values</source>
        <translation>Mostrar &amp;valores de las jugadas</translation>
    </message>
    <message>
        <source>&amp;Review This Game</source>
        <translation>&amp;Revisar esta partida</translation>
    </message>
    <message>
        <source>Review a Saved &amp;Game…</source>
        <translation>Revisar una partida &amp;guardada…</translation>
    </message>
    <message>
        <source>&amp;Set Up a Position</source>
        <translation>&amp;Colocar una posición</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Tic-Tac-Toe</source>
        <translation>&amp;Acerca de Tres en raya</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>Ju&amp;gada</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Aprender</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>Barra de menús</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>C&amp;hoose a Game…</source>
        <translation>Elegir &amp;otro juego…</translation>
    </message>
    <message>
        <source>&amp;Bring Back the Last Game</source>
        <translation>Recuperar la par&amp;tida anterior</translation>
    </message>
    <message>
        <source>Resi&amp;gn</source>
        <translation>Re&amp;ndirse</translation>
    </message>
    <message>
        <source>&amp;Number the Moves</source>
        <translation>&amp;Numerar las jugadas</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>Son&amp;idos</translation>
    </message>
    <message>
        <source>Copy as &amp;Drawing</source>
        <translation>Copiar como &amp;dibujo</translation>
    </message>
    <message>
        <source>Copy as Python &amp;List</source>
        <translation>Copiar como &amp;lista de Python</translation>
    </message>
    <message>
        <source>Check &amp;My Program</source>
        <translation>Comprobar &amp;mi programa</translation>
    </message>
    <message>
        <source>&amp;Type a Move…</source>
        <translation>&amp;Escribir una jugada…</translation>
    </message>
    <message>
        <source>Have the screen reader read the board</source>
        <translation>Hacer que el lector de pantalla lea el tablero</translation>
    </message>
    <message>
        <source>Have the screen reader read the last move</source>
        <translation>Hacer que el lector de pantalla lea la última jugada</translation>
    </message>
    <message>
        <source>L&amp;earn Minimax</source>
        <translation>Apr&amp;ender minimax</translation>
    </message>
    <message>
        <source>&amp;Copy or Export</source>
        <translation>&amp;Copiar o exportar</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>Pro&amp;blemas</translation>
    </message>
    <message>
        <source>His&amp;tory</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>&amp;Play Against a Program…</source>
        <translation>&amp;Jugar contra un programa…</translation>
    </message>
    <message>
        <source>&amp;Classroom</source>
        <translation>&amp;Clase</translation>
    </message>
</context>
<context>
    <name>ttt::ExplorerWindow</name>
    <message>
        <source>Learn Minimax</source>
        <translation>Aprender minimax</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>You Try</source>
        <translation>Prueba tú</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The whole tree is too large: it is unfolded to depth %1.</source>
        <translation>El árbol entero es demasiado grande: se despliega hasta la profundidad %1.</translation>
    </message>
    <message>
        <source>Unfold All</source>
        <translation>Desplegar todo</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>Type a position or a tree</source>
        <translation>Escribir una posición o un árbol</translation>
    </message>
    <message>
        <source>Paste a position or a tree</source>
        <translation>Pegar una posición o un árbol</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Choose a position in the tree; with Shift, pan</source>
        <translation>Elegir una posición del árbol; con Mayús, desplazar</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Intro o Espacio</translation>
    </message>
    <message>
        <source>Fold or unfold it</source>
        <translation>Plegarla o desplegarla</translation>
    </message>
</context>
<context>
    <name>ttt::FileExchange</name>
    <message>
        <source>Open Game</source>
        <translation>Abrir partida</translation>
    </message>
    <message>
        <source>Review Game</source>
        <translation>Revisar partida</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>Guardar partida</translation>
    </message>
    <message>
        <source>game</source>
        <comment>a file name</comment>
        <translation>partida</translation>
    </message>
    <message>
        <source>board</source>
        <comment>a file name</comment>
        <translation>tablero</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe games</source>
        <translation>Partidas de Tres en raya</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>No se pudo abrir «%1».</translation>
    </message>
    <message>
        <source>That text could not be read as a game.</source>
        <translation>No se ha podido leer ese texto como una partida.</translation>
    </message>
    <message>
        <source>SGF records</source>
        <translation>Registros SGF</translation>
    </message>
    <message>
        <source>Games and records</source>
        <translation>Partidas y registros</translation>
    </message>
</context>
<context>
    <name>ttt::GameCard</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n empate</numerusform>
            <numerusform>%n empates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loss(es)</source>
        <translation>
            <numerusform>%n derrota</numerusform>
            <numerusform>%n derrotas</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Board and options</source>
        <translation>Tablero y opciones</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Puzzles: %1</source>
        <translation>Problemas: %1</translation>
    </message>
    <message>
        <source>Custom %1×%2</source>
        <translation>A medida, %1×%2</translation>
    </message>
</context>
<context>
    <name>ttt::GameOptions</name>
    <message>
        <source>A match to three wins</source>
        <translation>Un duelo a tres victorias</translation>
    </message>
    <message>
        <source>Start from a balanced opening</source>
        <translation>Empezar con una apertura equilibrada</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>A time for each move</source>
        <translation>Un tiempo por jugada</translation>
    </message>
    <message>
        <source>A time for the whole game</source>
        <translation>Un tiempo para toda la partida</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Segundos por jugada</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>Minutos de cada uno</translation>
    </message>
    <message>
        <source>Seconds added after a move</source>
        <translation>Segundos añadidos por jugada</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>%1 s por jugada</translation>
    </message>
    <message>
        <source>%1 min + %2 s</source>
        <translation>%1 min + %2 s</translation>
    </message>
    <message>
        <source>Balanced opening</source>
        <translation>Apertura equilibrada</translation>
    </message>
</context>
<context>
    <name>ttt::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Whose stars</source>
        <translation>De quién son las estrellas</translation>
    </message>
    <message>
        <source>A star is for a win without help, or for a draw against Perfect.</source>
        <translation>Una estrella premia una victoria sin ayuda, o un empate con el nivel Perfecto.</translation>
    </message>
    <message>
        <source>Player without a name</source>
        <translation>Jugador sin nombre</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %n day(s)</source>
        <translation>
            <numerusform>Resuelto %n día</numerusform>
            <numerusform>Resuelto %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Everyone’s stars</source>
        <translation>Estrellas de todos</translation>
    </message>
</context>
<context>
    <name>ttt::GamesTable</name>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Helped by</source>
        <translation>Con ayuda de</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>deshacer</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>pistas</translation>
    </message>
    <message>
        <source>a change of players</source>
        <translation>un cambio de jugadores</translation>
    </message>
    <message>
        <source>a given position</source>
        <translation>una posición dada</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>%1 · Cup, %2–%3</source>
        <translation>%1 · Copa, %2–%3</translation>
    </message>
    <message>
        <source>%1 · Match, %2–%3</source>
        <translation>%1 · Duelo, %2–%3</translation>
    </message>
</context>
<context>
    <name>ttt::HelpWindow</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move from cell to cell</source>
        <translation>Ir de casilla en casilla</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Intro o Espacio</translation>
    </message>
    <message>
        <source>Play the cell</source>
        <translation>Jugar la casilla</translation>
    </message>
    <message>
        <source>Play a cell of the 3×3 board, in reading order</source>
        <translation>Jugar una casilla del tablero de 3×3, en orden de lectura</translation>
    </message>
    <message>
        <source>Numeric keypad</source>
        <translation>Teclado numérico</translation>
    </message>
    <message>
        <source>Play the cell in the same place as the key</source>
        <translation>Jugar la casilla situada donde está la tecla</translation>
    </message>
    <message>
        <source>In the main window</source>
        <translation>En la ventana principal</translation>
    </message>
    <message>
        <source>In a review</source>
        <translation>En una revisión</translation>
    </message>
    <message>
        <source>Step through the moves</source>
        <translation>Recorrer las jugadas</translation>
    </message>
    <message>
        <source>In the other windows</source>
        <translation>En las demás ventanas</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Ir al siguiente control</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>Cerrar la ventana</translation>
    </message>
    <message>
        <source>About Tic-Tac-Toe</source>
        <translation>Acerca de Tres en raya</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe %1</source>
        <translation>Tres en raya %1</translation>
    </message>
    <message>
        <source>A quick game, a patient coach and a clear view of minimax.</source>
        <translation>Una partida rápida, un entrenador paciente y una vista clara de minimax.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Built with Qt %1, which is under the GNU LGPL 3.</source>
        <translation>Software libre con licencia MIT. Hecho con Qt %1, que tiene licencia GNU LGPL 3.</translation>
    </message>
    <message>
        <source>Go back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Go to the next mistake</source>
        <translation>Ir al siguiente error</translation>
    </message>
</context>
<context>
    <name>ttt::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Re&amp;producir</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revisar</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>C&amp;ontinuar</translation>
    </message>
    <message>
        <source>&amp;Add games…</source>
        <translation>&amp;Añadir partidas…</translation>
    </message>
    <message>
        <source>Cl&amp;ear history…</source>
        <translation>Borrar &amp;el historial…</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Partidas anteriores</translation>
    </message>
    <message>
        <source>Clear the whole history?</source>
        <translation>¿Borrar todo el historial?</translation>
    </message>
    <message>
        <source>Every past game, score and star will be deleted. This cannot be undone.</source>
        <translation>Se borrarán todas las partidas, los marcadores y las estrellas. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>That is not a history of games.</source>
        <translation>Eso no es un historial de partidas.</translation>
    </message>
    <message>
        <source>All of its games are here already.</source>
        <translation>Todas sus partidas ya están aquí.</translation>
    </message>
    <message>
        <source>Add Games</source>
        <translation>Añadir partidas</translation>
    </message>
    <message>
        <source>Histories</source>
        <translation>Historiales</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>Tus partidas aparecerán aquí.</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Leyendo el historial…</translation>
    </message>
</context>
<context>
    <name>ttt::HowToPlayWindow</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Ideas that win</source>
        <translation>Ideas para ganar</translation>
    </message>
    <message>
        <source>How never to lose</source>
        <translation>Cómo no perder nunca</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Mejorar</translation>
    </message>
    <message>
        <source>Hint gives you an idea, and then the cell. After a game, Review shows where it turned. “Choose a game” has easier and harder opponents, and other games.</source>
        <translation>La pista te da una idea y, después, la casilla. Al acabar, la revisión muestra dónde se decidió la partida. En «Elige un juego» hay rivales más fáciles y más difíciles, y otros juegos.</translation>
    </message>
</context>
<context>
    <name>ttt::MainWindow</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tres en raya</translation>
    </message>
</context>
<context>
    <name>ttt::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variante</translation>
    </message>
</context>
<context>
    <name>ttt::NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>ttt::OpponentButton</name>
    <message>
        <source>%1, star earned</source>
        <translation>%1, estrella conseguida</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amigo</translation>
    </message>
</context>
<context>
    <name>ttt::PlayerCard</name>
    <message numerus="yes">
        <source>%1, %2: %n win(s)</source>
        <translation>
            <numerusform>%1, %2: %n victoria</numerusform>
            <numerusform>%1, %2: %n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %2: %n win(s) in this match</source>
        <translation>
            <numerusform>%1, %2: %n victoria en este duelo</numerusform>
            <numerusform>%1, %2: %n victorias en este duelo</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>Cambiar los jugadores</translation>
    </message>
</context>
<context>
    <name>ttt::PlayerForm</name>
    <message>
        <source>Human</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Plays by mouse or keyboard.</source>
        <translation>Juega con el ratón o el teclado.</translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <translation>Quién juega con %1</translation>
    </message>
</context>
<context>
    <name>ttt::ProgramChooser</name>
    <message>
        <source>Choose a Program</source>
        <translation>Elegir un programa</translation>
    </message>
    <message>
        <source>Give a command that reads the moves so far, such as e5 d4, on a line and prints a cell such as b1.</source>
        <translation>Indica una orden que lea en una línea las jugadas hechas, como e5 d4, e imprima una casilla como b1.</translation>
    </message>
    <message>
        <source>Give a Python file, or a command that reads a position such as x../.o./... on a line and prints a cell such as b1.</source>
        <translation>Indica un archivo de Python, o una orden que lea en una línea una posición como x../.o./... e imprima una casilla como b1.</translation>
    </message>
    <message>
        <source>Python file or command</source>
        <translation>Archivo de Python u orden</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>Type a command, or choose a file.</source>
        <translation>Escribe una orden o elige un archivo.</translation>
    </message>
    <message>
        <source>Give a Gomocup engine, or a command that reads a position on a line and prints a cell.</source>
        <translation>Indica un motor de Gomocup, o una orden que lea una posición en una línea y escriba una casilla.</translation>
    </message>
    <message>
        <source>It is a &amp;Gomocup engine</source>
        <translation>Es un motor de &amp;Gomocup</translation>
    </message>
    <message>
        <source>Python files (*.py *.pyw *.ipynb)</source>
        <translation>Archivos de Python (*.py *.pyw *.ipynb)</translation>
    </message>
</context>
<context>
    <name>ttt::PuzzlePanel</name>
    <message>
        <source>Puzzles of which game</source>
        <translation>Juego de los problemas</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>&amp;Show the answer</source>
        <translation>&amp;Ver solución</translation>
    </message>
    <message>
        <source>&amp;Next puzzle</source>
        <translation>&amp;Siguiente problema</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Problema del día</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>De una de tus partidas</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n resuelto</numerusform>
            <numerusform>%n resueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>Finding a puzzle…</source>
        <translation>Buscando un problema…</translation>
    </message>
    <message>
        <source>%1 Play it out on the board.</source>
        <translation>%1 Juégalo en el tablero.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Today’s puzzle is done!</source>
        <translation>¡Problema del día resuelto!</translation>
    </message>
    <message>
        <source>At the first try!</source>
        <translation>¡A la primera!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>¡Lo conseguiste!</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>One of the ringed cells is right.</source>
        <translation>Una de las casillas marcadas es correcta.</translation>
    </message>
    <message>
        <source>One of these is right: %1.</source>
        <translation>Una de estas es correcta: %1.</translation>
    </message>
</context>
<context>
    <name>ttt::RetryPanel</name>
    <message>
        <source>Try again</source>
        <translation>Otro intento</translation>
    </message>
</context>
<context>
    <name>ttt::ReviewPanel</name>
    <message>
        <source>Moves reviewed</source>
        <translation>Jugadas revisadas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>As &amp;played</source>
        <translation>&amp;Partida real</translation>
    </message>
    <message>
        <source>&amp;Try again from here</source>
        <translation>&amp;Reintentar aquí</translation>
    </message>
    <message>
        <source>Step through the game with the arrow keys, or play any move to see what would have happened.</source>
        <translation>Recorre la partida con las flechas, o haz cualquier jugada para ver qué habría pasado.</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Revisando…</translation>
    </message>
    <message>
        <source>The review was cancelled.</source>
        <translation>Se canceló la revisión.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analizar</translation>
    </message>
    <message>
        <source>The move</source>
        <translation>La jugada</translation>
    </message>
    <message>
        <source>What follows</source>
        <translation>Qué sigue</translation>
    </message>
    <message>
        <source>Better move</source>
        <translation>Otra mejor</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>What if %1 plays %2?</source>
        <translation>¿Y si %1 juega %2?</translation>
    </message>
    <message>
        <source>Move %1, instead of %2 %3</source>
        <translation>Jugada %1, en vez de %2 %3</translation>
    </message>
    <message>
        <source>Move %1: %2 %3</source>
        <translation>Jugada %1: %2 %3</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Momento decisivo</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Siguiente error</translation>
    </message>
</context>
<context>
    <name>ttt::RulesForm</name>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>Alt&amp;o</translation>
    </message>
    <message>
        <source>&amp;Line length</source>
        <translation>&amp;Longitud de la línea</translation>
    </message>
    <message>
        <source>A line loses</source>
        <translation>La línea pierde</translation>
    </message>
    <message>
        <source>Exact length</source>
        <translation>Longitud exacta</translation>
    </message>
</context>
<context>
    <name>ttt::ScorePanel</name>
    <message>
        <source>Score</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n empate</numerusform>
            <numerusform>%n empates</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>Al primero con %1</translation>
    </message>
</context>
<context>
    <name>ttt::SettingsDialog</name>
    <message>
        <source> s</source>
        <comment>seconds</comment>
        <translation> s</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>J&amp;ugadores</translation>
    </message>
    <message>
        <source>G&amp;eneral</source>
        <translation>&amp;General</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>The pause lets you see the computer’s move arrive. The thinking time is a limit that only larger boards reach.</source>
        <translation>La pausa te deja ver llegar la jugada de la máquina. El tiempo para pensar es un límite que solo se alcanza en tableros grandes.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>T&amp;ema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Computer’s pause</source>
        <translation>&amp;Pausa de la máquina</translation>
    </message>
    <message>
        <source>T&amp;hinking time</source>
        <translation>Tie&amp;mpo para pensar</translation>
    </message>
    <message>
        <source>&amp;Animate marks and wins</source>
        <translation>&amp;Animar marcas y victorias</translation>
    </message>
    <message>
        <source>Play s&amp;ounds</source>
        <translation>Reproducir s&amp;onidos</translation>
    </message>
    <message>
        <source>The language changes the next time you start the game.</source>
        <translation>El idioma cambiará la próxima vez que abras el juego.</translation>
    </message>
    <message>
        <source>Play five in a row with &amp;stones</source>
        <translation>Jugar al cinco en raya con pie&amp;dras</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Swap sides after each game</source>
        <translation>Cambiar de lado tras cada partida</translation>
    </message>
    <message>
        <source>&amp;Who starts</source>
        <translation>&amp;Quién empieza</translation>
    </message>
    <message>
        <source>&amp;Swap sides</source>
        <translation>&amp;Cambiar de lado</translation>
    </message>
    <message>
        <source>&amp;Reset score…</source>
        <translation>&amp;Reiniciar marcador…</translation>
    </message>
    <message>
        <source>Reset the score?</source>
        <translation>¿Reiniciar el marcador?</translation>
    </message>
    <message>
        <source>The players on the board start again from zero. Their games stay in History.</source>
        <translation>Los jugadores del tablero empiezan de cero. Sus partidas siguen en el historial.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>For %1. Each game keeps its own players.</source>
        <translation>Para %1. Cada juego guarda sus propios jugadores.</translation>
    </message>
</context>
<context>
    <name>ttt::SetupPanel</name>
    <message>
        <source>&amp;Clear the board</source>
        <translation>&amp;Vaciar el tablero</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analizar</translation>
    </message>
    <message>
        <source>&amp;Explore the search</source>
        <translation>&amp;Explorar la búsqueda</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>&amp;Jugar desde aquí</translation>
    </message>
    <message>
        <source>No game can reach this position.</source>
        <translation>Ninguna partida puede llegar a esta posición.</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>Le toca a %1.</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Crear una posición</translation>
    </message>
    <message>
        <source>Click a cell for %1, again for %2, and once more to empty it.</source>
        <translation>Haz clic en una casilla para poner %1, otra vez para %2 y una más para vaciarla.</translation>
    </message>
    <message>
        <source>%1 moved &amp;first</source>
        <translation>&amp;Empezó %1</translation>
    </message>
</context>
<context>
    <name>ttt::SidePanel</name>
    <message>
        <source>Choose a game</source>
        <translation>Elige un juego</translation>
    </message>
    <message>
        <source>Choose a game: %1</source>
        <translation>Elige un juego: %1</translation>
    </message>
</context>
<context>
    <name>ttt::Stage</name>
    <message>
        <source>A position of %1 cannot be set up, since its marks are not all of it. Paste its moves instead.</source>
        <translation>No se puede crear una posición de %1, porque las marcas no lo dicen todo. Pega sus jugadas.</translation>
    </message>
    <message>
        <source>Type a Move</source>
        <translation>Escribir una jugada</translation>
    </message>
    <message>
        <source>Cell, such as b2:</source>
        <translation>Casilla, por ejemplo b2:</translation>
    </message>
</context>
<context>
    <name>ttt::StatusLine</name>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Show the cell</source>
        <translation>Ver la casilla</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>Jugar ya</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>Thinking time used</source>
        <translation>Tiempo usado para pensar</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 jugó %2.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Es el turno de la máquina.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 está pensando…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Buscando una pista…</translation>
    </message>
    <message>
        <source>This game does not count towards the score.</source>
        <translation>Esta partida no cuenta para el marcador.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Call it a draw</source>
        <translation>Dejarlo en empate</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Sugerencia</translation>
    </message>
    <message>
        <source>%1 is not running</source>
        <translation>%1 no está en marcha</translation>
    </message>
    <message>
        <source>A saved game never starts a program. Choose who plays this side.</source>
        <translation>Una partida guardada nunca inicia un programa. Elige quién juega por este lado.</translation>
    </message>
    <message>
        <source>Nobody can win any more.</source>
        <translation>Ya nadie puede ganar.</translation>
    </message>
    <message>
        <source>Next game: %1.</source>
        <translation>Próxima partida: %1.</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Siguiente partida</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>Queda %n segundo.</numerusform>
            <numerusform>Quedan %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win the match, %1!</source>
        <translation>¡Ganas el duelo, %1!</translation>
    </message>
    <message>
        <source>%1 wins the match, %2!</source>
        <translation>¡%1 gana el duelo, %2!</translation>
    </message>
    <message>
        <source>Try an easier opponent: %1</source>
        <translation>Un rival más fácil: %1</translation>
    </message>
    <message>
        <source>Next opponent: %1</source>
        <translation>Siguiente rival: %1</translation>
    </message>
    <message>
        <source>Bring back the last game</source>
        <translation>Recuperar la partida anterior</translation>
    </message>
    <message>
        <source>Do that without help to earn the star.</source>
        <translation>Hazlo sin ayuda para ganar la estrella.</translation>
    </message>
    <message>
        <source>The cup is yours!</source>
        <translation>¡La copa es tuya!</translation>
    </message>
    <message>
        <source>The cup goes to %1!</source>
        <translation>¡La copa es para %1!</translation>
    </message>
    <message>
        <source>You earned %1’s star!</source>
        <translation>¡Has ganado la estrella de %1!</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>Juega %1.</translation>
    </message>
    <message>
        <source>Finding a balanced opening…</source>
        <translation>Buscando una apertura equilibrada…</translation>
    </message>
</context>
<context>
    <name>ttt::TitleRow</name>
    <message>
        <source>&amp;Back to the game</source>
        <translation>Volve&amp;r a la partida</translation>
    </message>
</context>
<context>
    <name>ttt::TodaysPuzzleButton</name>
    <message>
        <source>Today’s puzzle</source>
        <translation>Problema del día</translation>
    </message>
    <message>
        <source>Today’s puzzle, solved</source>
        <translation>Problema del día, resuelto</translation>
    </message>
</context>
<context>
    <name>ttt::ValueGraph</name>
    <message>
        <source>Who stood to win after each move</source>
        <translation>Quién iba ganando tras cada jugada</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Incierta</translation>
    </message>
    <message>
        <source>At the start: %1.</source>
        <translation>Al inicio: %1.</translation>
    </message>
    <message>
        <source>After move %1: %2.</source>
        <translation>Tras la jugada %1: %2.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>gana %1</translation>
    </message>
</context>
<context>
    <name>ttt::checker::OptionsDialog</name>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>What you type before your first move, one answer a line</source>
        <translation>Lo que escribes antes de tu primera jugada, una respuesta por línea</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Ambos bandos</translation>
    </message>
    <message>
        <source>First answers</source>
        <translation>Primeras respuestas</translation>
    </message>
    <message>
        <source>Its function</source>
        <translation>Su función</translation>
    </message>
    <message>
        <source>It plays</source>
        <translation>Juega con</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Quién empieza</translation>
    </message>
    <message>
        <source>Python program</source>
        <translation>Intérprete de Python</translation>
    </message>
    <message>
        <source>Copy a Starter</source>
        <translation>Copiar una plantilla</translation>
    </message>
</context>
<context>
    <name>ttt::checker::ReportView</name>
    <message>
        <source>Report card</source>
        <translation>Boletín</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::CoursePanel</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Positions visited from the empty board:</source>
        <translation>Posiciones visitadas desde el tablero vacío:</translation>
    </message>
    <message>
        <source>Right! %1</source>
        <translation>¡Bien! %1</translation>
    </message>
    <message>
        <source>Not quite. %1</source>
        <translation>No del todo. %1</translation>
    </message>
    <message>
        <source>Type a whole number, such as 3 or -1.</source>
        <translation>Escribe un número entero, como 3 o -1.</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Skip to the Question</source>
        <translation>Ir a la pregunta</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Lessons done: %1 of %2</source>
        <translation>Lecciones hechas: %1 de %2</translation>
    </message>
    <message>
        <source>Call stack, with each call’s values:</source>
        <translation>Pila de llamadas, con los valores de cada una:</translation>
    </message>
    <message>
        <source>Check My Program</source>
        <translation>Comprobar mi programa</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>Ask Me</source>
        <translation>Pregúntame</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::ExportMenu</name>
    <message>
        <source>Export the Tree</source>
        <translation>Exportar el árbol</translation>
    </message>
    <message>
        <source>The tree could not be exported.</source>
        <translation>No se pudo exportar el árbol.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>1. Minimax, 9 leaves</source>
        <translation>1. Minimax, 9 hojas</translation>
    </message>
    <message>
        <source>2. Minimax, boards with three moves left</source>
        <translation>2. Minimax, tableros a tres jugadas del final</translation>
    </message>
    <message>
        <source>5. Alpha-beta, 16 leaves</source>
        <translation>5. Alfa-beta, 16 hojas</translation>
    </message>
    <message>
        <source>One PDF: a different, numbered worksheet for each student, then the keys.</source>
        <translation>Un solo PDF: una ficha distinta y numerada para cada estudiante, y después las soluciones.</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message numerus="yes">
        <source>Only %n different tree(s) like this one could be found.</source>
        <translation>
            <numerusform>Solo se ha encontrado %n árbol distinto como este.</numerusform>
            <numerusform>Solo se han encontrado %n árboles distintos como este.</numerusform>
        </translation>
    </message>
    <message>
        <source>This Tree as a Picture…</source>
        <translation>Este árbol como imagen…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>Hojas de ejercicios…</translation>
    </message>
    <message>
        <source>3. Alpha-beta, 12 leaves, two moves deep</source>
        <translation>3. Alfa-beta, 12 hojas, dos jugadas</translation>
    </message>
    <message>
        <source>4. Alpha-beta, 12 leaves, three moves deep</source>
        <translation>4. Alfa-beta, 12 hojas, tres jugadas</translation>
    </message>
    <message>
        <source>The tree on show, then others like it</source>
        <translation>El árbol a la vista, y otros parecidos</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::Listing</name>
    <message>
        <source>Python code</source>
        <translation>Código Python</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::NodePanel</name>
    <message>
        <source>The search has not come here yet.</source>
        <translation>La búsqueda aún no ha llegado aquí.</translation>
    </message>
    <message>
        <source>v = %1, the best found here</source>
        <translation>v = %1, lo mejor encontrado aquí</translation>
    </message>
    <message>
        <source>α = %1, what %2 can already get</source>
        <translation>α = %1, lo que %2 ya puede conseguir</translation>
    </message>
    <message>
        <source>β = %1, what %2 can already hold %3 to</source>
        <translation>β = %1, el límite que %2 ya puede imponer a %3</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::ProblemBar</name>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Tu partida</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>La tuya</translation>
    </message>
    <message>
        <source>A position, moves or a tree of numbers</source>
        <translation>Una posición, jugadas o un árbol de números</translation>
    </message>
    <message>
        <source>%1 starts</source>
        <translation>Empieza %1</translation>
    </message>
    <message numerus="yes">
        <source>To stay within %L1 positions, the search looks only %n move(s) ahead.</source>
        <translation>
            <numerusform>Para no pasar de %L1 posiciones, la búsqueda solo mira %n jugada por delante.</numerusform>
            <numerusform>Para no pasar de %L1 posiciones, la búsqueda solo mira %n jugadas por delante.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game is over, so there is nothing to search. Choose an example above.</source>
        <translation>Esta partida ha terminado y no hay nada que buscar. Elige un ejemplo arriba.</translation>
    </message>
    <message>
        <source>Type or paste a position, such as %1, or a tree, such as %2.</source>
        <translation>Escribe o pega una posición, como %1, o un árbol, como %2.</translation>
    </message>
    <message>
        <source>Learn Minimax cannot search this kind of game, so here is the classic board.</source>
        <translation>Aprender minimax no puede buscar en este tipo de juego, así que aquí tienes el tablero clásico.</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritmo</translation>
    </message>
    <message>
        <source>Move order</source>
        <translation>Orden de las jugadas</translation>
    </message>
    <message>
        <source>Depth limit</source>
        <translation>Límite de profundidad</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>A small tree</source>
        <translation>Un árbol pequeño</translation>
    </message>
    <message>
        <source>A deep cut-off</source>
        <translation>Una poda profunda</translation>
    </message>
    <message>
        <source>A branch to prune</source>
        <translation>Una rama que podar</translation>
    </message>
    <message>
        <source>Mirror images</source>
        <translation>Imágenes especulares</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>La partida entera</translation>
    </message>
    <message>
        <source>The tree of this game is too large to read.</source>
        <translation>El árbol de este juego es demasiado grande para leerlo.</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::QuizPanel</name>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>Beta</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Prune</source>
        <translation>Podar</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Type a whole number, or inf or -inf for infinity.</source>
        <translation>Escribe un número entero, o inf o -inf para infinito.</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2</source>
        <translation>Aciertos a la primera: %1 de %2</translation>
    </message>
    <message>
        <source>Right! %1</source>
        <translation>¡Bien! %1</translation>
    </message>
    <message>
        <source>Not quite. %1</source>
        <translation>No del todo. %1</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::StepBar</name>
    <message>
        <source>Step Over</source>
        <translation>Saltar rama</translation>
    </message>
    <message>
        <source>Next Cut-off</source>
        <translation>Siguiente corte</translation>
    </message>
    <message>
        <source>First Step</source>
        <translation>Primer paso</translation>
    </message>
    <message>
        <source>Last Step</source>
        <translation>Último paso</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Paso %L1 de %L2</translation>
    </message>
    <message>
        <source>Positions visited: %L1</source>
        <translation>Posiciones visitadas: %L1</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::TreeView</name>
    <message>
        <source>Search tree</source>
        <translation>Árbol de búsqueda</translation>
    </message>
</context>
</TS>
