<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 cannot be “%2”. Choose from: %3.</source>
        <translation>--%1 不能是“%2”。可选值：%3。</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 必须是 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>A command is needed. See --help.</source>
        <translation>缺少命令。请参阅 --help。</translation>
    </message>
    <message>
        <source>“%1” is not a command. See --help.</source>
        <translation>“%1”不是命令。请参阅 --help。</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 不接受 --%2。</translation>
    </message>
    <message>
        <source>%1 needs --%2.</source>
        <translation>%1 需要 --%2。</translation>
    </message>
    <message>
        <source>%1 does not expect “%2”.</source>
        <translation>%1 不需要参数“%2”。</translation>
    </message>
    <message>
        <source>Usage: tictactoe-cli COMMAND [OPTIONS]</source>
        <translation>用法：tictactoe-cli 命令 [选项]</translation>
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
        <translation>所有命令通用的选项：
  --game GAME   %1；它们的 POSITION 要写成 MOVES
  --most-boards 终极井字棋中无人连线时，小棋盘多者胜
  --board WxH   棋盘大小，每边 3 到 20 格
  --line K      连成几子结束对局，3 到 6
  --misere      连成一线者输
  --exact       只有恰好 K 子的连线才算
  --renju       连珠：15x15，X 不得下长连、四四或三三
  --first x|o   谁先手，默认为 x
  --from 0|1    (行, 列) 坐标和格子编号从几开始数
  --time MS     每个局面允许的时间（毫秒）
  --threads N   搜索用的线程数；默认每个核心一个

LEVEL 是 random、easy、medium、hard 或 perfect。
POSITION 是从上到下的各行，如 x../.o./...，也可以是画出的棋盘、
Python 列表或 MOVES。省略时为空棋盘；- 表示从标准输入读取局面，每行一个。
MOVES 是一串格子，如 &quot;b2 a1 c3&quot;；a1 在左上角。</translation>
    </message>
</context>
<context>
    <name>CheckText</name>
    <message>
        <source>If it prints its move, have it flush its output after each line.</source>
        <translation>如果它是把走法打印出来的，请在每行之后刷新输出（flush）。</translation>
    </message>
    <message>
        <source>To see it, run:</source>
        <translation>运行下面的命令即可重现：</translation>
    </message>
    <message>
        <source>A Python file can play only the classic 3×3 game.</source>
        <translation>Python 文件只能下经典 3×3。</translation>
    </message>
    <message>
        <source>An outside program cannot play %1.</source>
        <translation>外部程序不能下%1。</translation>
    </message>
    <message>
        <source>Get it from python.org or from your system’s packages, or name the Python that you use.</source>
        <translation>请从 python.org 或系统的软件源安装，或者指定你所用的 Python。</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>没有名为“%1”的文件。</translation>
    </message>
    <message>
        <source>Python 3 was not found. %1</source>
        <translation>找不到 Python 3。%1</translation>
    </message>
    <message>
        <source>“%1” did not start as Python 3.8 or newer. %2</source>
        <translation>“%1”未能作为 Python 3.8 或更新版本启动。%2</translation>
    </message>
    <message>
        <source>“%1” could not be started: %2</source>
        <translation>无法启动“%1”：%2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>返回值</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>True result</source>
        <translation>真实结果</translation>
    </message>
    <message>
        <source>out of turn</source>
        <translation>轮次不对</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 胜</translation>
    </message>
    <message>
        <source>Games so far: %L1</source>
        <translation>已对局：%L1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>No function that chooses a move was found.</source>
        <translation>没有找到选择走法的函数。</translation>
    </message>
    <message>
        <source>The file has no function “%1”.</source>
        <translation>文件中没有函数“%1”。</translation>
    </message>
    <message>
        <source>The likeliest function failed on every kind of board: %1.</source>
        <translation>最有可能的函数在每种棋盘上都失败了：%1。</translation>
    </message>
    <message>
        <source>The likeliest function gave nothing that could be read as its move: %1.</source>
        <translation>最有可能的函数没有给出可以读作走法的结果：%1。</translation>
    </message>
    <message>
        <source>(Enter)</source>
        <translation>（回车）</translation>
    </message>
    <message>
        <source>It changes the board that it is given.</source>
        <translation>它改动了传给它的棋盘。</translation>
    </message>
    <message>
        <source>It gives %1, which is no free cell.</source>
        <translation>它给出了 %1，这不是空格。</translation>
    </message>
    <message>
        <source>It gives the right moves, but not as a set.</source>
        <translation>它给出的走法正确，但不是集合（set）。</translation>
    </message>
    <message>
        <source>It accepts an illegal move, and should raise an exception.</source>
        <translation>它接受了不合法的走法，本应抛出异常。</translation>
    </message>
    <message>
        <source>What it prints is not this board.</source>
        <translation>它打印出来的不是这个棋盘。</translation>
    </message>
    <message>
        <source>It leaves the board as %1, and should leave %2.</source>
        <translation>它把棋盘变成了 %1，本应是 %2。</translation>
    </message>
    <message>
        <source>It gives %1, and should give %2.</source>
        <translation>它给出了 %1，本应给出 %2。</translation>
    </message>
    <message>
        <source>It has other parameters than these: %1</source>
        <translation>它的参数与要求不同：%1</translation>
    </message>
    <message>
        <source>It needs %1, which is not written yet.</source>
        <translation>它要用到 %1，而那个函数还没写。</translation>
    </message>
    <message>
        <source>and type: %1</source>
        <translation>然后输入：%1</translation>
    </message>
    <message>
        <source>Positions so far: %L1 of %L2</source>
        <translation>已检查局面：%L1 / %L2</translation>
    </message>
    <message>
        <source>Most calls gave no legal move, so this may be the wrong way to call it: %1</source>
        <translation>大多数调用都没有得到合法走法，所以这种调用方式可能不对：%1</translation>
    </message>
    <message>
        <source>The command</source>
        <translation>这条命令</translation>
    </message>
    <message>
        <source>%1 gave a free cell in all %L2 positions.</source>
        <translation>%1 在全部 %L2 个局面中都给出了空格。</translation>
    </message>
    <message>
        <source>%1 never threw away a win or a draw, in all %L2 positions.</source>
        <translation>%1 在全部 %L2 个局面中都没有错失胜局或和局。</translation>
    </message>
    <message>
        <source>It must first give a legal move in every position.</source>
        <translation>它得先在每个局面都给出合法走法。</translation>
    </message>
    <message>
        <source>Looking for the line at fault…</source>
        <translation>正在查找出错的那一行…</translation>
    </message>
    <message>
        <source>To write: %1</source>
        <translation>待编写：%1</translation>
    </message>
    <message>
        <source>The checker does not know what to give this parameter: %1.</source>
        <translation>检查器不知道该给这个参数传什么：%1。</translation>
    </message>
    <message>
        <source>The function needs a name that only its game sets: %1.</source>
        <translation>这个函数需要一个只有游戏运行时才会定义的名字：%1。</translation>
    </message>
    <message>
        <source>The same side is optimised twice in a row.</source>
        <translation>连续两层都在为同一方取最优。</translation>
    </message>
    <message>
        <source>A best score starts at 0, so a result on the wrong side of 0 never replaces it.</source>
        <translation>最佳分数从 0 开始，所以落在 0 另一侧的结果永远替换不了它。</translation>
    </message>
    <message>
        <source>All depths share one best move, so a deeper call overwrites the choice.</source>
        <translation>各层共用同一个最佳走法，更深的调用会把它覆盖掉。</translation>
    </message>
    <message>
        <source>The depth outweighs the result of the game.</source>
        <translation>深度的分量压过了对局的结果。</translation>
    </message>
    <message>
        <source>A call gives a move, and its caller takes that for a score.</source>
        <translation>调用返回的是走法，调用方却把它当成了分数。</translation>
    </message>
    <message>
        <source>On a full board the search keeps the score that it starts from.</source>
        <translation>棋盘下满时，搜索直接返回了初始分数。</translation>
    </message>
    <message>
        <source>Some of the eight lines are never looked at.</source>
        <translation>八条连线中有的从未被检查。</translation>
    </message>
    <message>
        <source>Every move is right if row and column change places.</source>
        <translation>把行和列对调，每一步就都对了。</translation>
    </message>
    <message>
        <source>Every move is right if it counts from 1, but it should count from 0.</source>
        <translation>按从 1 数起来看每一步都对，但它应该从 0 数起。</translation>
    </message>
    <message>
        <source>Every move is right if it counts from 0, but it should count from 1.</source>
        <translation>按从 0 数起来看每一步都对，但它应该从 1 数起。</translation>
    </message>
    <message>
        <source>It gives None every time, as a function does that returns nothing.</source>
        <translation>它每次都给出 None，就像没有返回值的函数那样。</translation>
    </message>
    <message>
        <source>It gives None only where every move loses.</source>
        <translation>只有在怎么走都输的局面，它才给出 None。</translation>
    </message>
    <message>
        <source>One small change to this line makes the check pass:</source>
        <translation>只要对这一行做一处小改动，这项检查就能通过：</translation>
    </message>
    <message>
        <source>One small change to either of these lines makes the check pass:</source>
        <translation>只要对这两行中的任意一行做一处小改动，这项检查就能通过：</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln check(s) passed</source>
        <translation>
            <numerusform>%Ln 项检查中 %1 项通过</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln 项未通过</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not written</source>
        <translation>
            <numerusform>%Ln 项未编写</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not tried</source>
        <translation>
            <numerusform>%Ln 项未测试</numerusform>
        </translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>没有结论</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>落子</translation>
    </message>
    <message>
        <source>Taken cell</source>
        <translation>已占的格子</translation>
    </message>
    <message>
        <source>Bad input</source>
        <translation>无效输入</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和局</translation>
    </message>
    <message>
        <source>Announces</source>
        <translation>宣布结果</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>合法走法</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>最佳走法</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>not written</source>
        <translation>未编写</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>The game runs, and shows a board.</source>
        <translation>游戏能运行，并显示棋盘。</translation>
    </message>
    <message>
        <source>Each free cell can be played and gets its mark, and the sides take turns.</source>
        <translation>每个空格都能落子并显示棋子，双方轮流走。</translation>
    </message>
    <message>
        <source>A taken cell changes nothing.</source>
        <translation>选已占的格子不会改变任何东西。</translation>
    </message>
    <message>
        <source>A letter, an empty line or a number out of range changes nothing.</source>
        <translation>输入字母、空行或超出范围的数字不会改变任何东西。</translation>
    </message>
    <message>
        <source>Three in a line end the game.</source>
        <translation>三子连成一线，对局结束。</translation>
    </message>
    <message>
        <source>A full board ends the game.</source>
        <translation>棋盘下满，对局结束。</translation>
    </message>
    <message>
        <source>The game says who has won, or that it is a draw.</source>
        <translation>游戏会说出谁赢了，或者是和局。</translation>
    </message>
    <message>
        <source>The computer always replies, on a free cell.</source>
        <translation>电脑总会应手，而且下在空格上。</translation>
    </message>
    <message>
        <source>The computer never throws away a win or a draw.</source>
        <translation>电脑从不错失胜局或和局。</translation>
    </message>
    <message>
        <source>new_board() gives a list of nine None.</source>
        <translation>new_board() 返回由九个 None 组成的列表。</translation>
    </message>
    <message>
        <source>print_board(board) prints the board, with each “X” and “O” in its place.</source>
        <translation>print_board(board) 打印棋盘，每个“X”和“O”都在各自的位置上。</translation>
    </message>
    <message>
        <source>get_move(board) asks for 1 to 9 until that cell is free, and gives its index, from 0 to 8.</source>
        <translation>get_move(board) 反复要求输入 1 到 9，直到那一格是空的，然后返回它的下标（0 到 8）。</translation>
    </message>
    <message>
        <source>make_move(board, move, player) puts the player’s mark into the list, at the index move.</source>
        <translation>make_move(board, move, player) 把玩家的棋子放到列表中下标为 move 的位置。</translation>
    </message>
    <message>
        <source>check_winner(board) gives “X” or “O” for three in a line, and otherwise None.</source>
        <translation>check_winner(board) 在三子连线时返回“X”或“O”，否则返回 None。</translation>
    </message>
    <message>
        <source>check_draw(board) gives True if the board is full, and otherwise False.</source>
        <translation>check_draw(board) 在棋盘下满时返回 True，否则返回 False。</translation>
    </message>
    <message>
        <source>get_random_ai_move(board) gives the index of any free cell.</source>
        <translation>get_random_ai_move(board) 返回任意一个空格的下标。</translation>
    </message>
    <message>
        <source>get_ai_move(board) gives the index of a best move for O.</source>
        <translation>get_ai_move(board) 返回 O 的一个最佳走法的下标。</translation>
    </message>
    <message>
        <source>initial_state() gives three rows of three empty cells.</source>
        <translation>initial_state() 返回三行，每行三个空格。</translation>
    </message>
    <message>
        <source>player(board) gives the mark whose turn it is.</source>
        <translation>player(board) 返回轮到的一方。</translation>
    </message>
    <message>
        <source>actions(board) gives the set of the empty cells, each as (row, column).</source>
        <translation>actions(board) 返回所有空格的集合，每格写作 (行, 列)。</translation>
    </message>
    <message>
        <source>result(board, action) gives a new board with that move made, and raises an exception for an illegal one.</source>
        <translation>result(board, action) 返回走完这一步的新棋盘；走法不合法时抛出异常。</translation>
    </message>
    <message>
        <source>winner(board) gives the mark that has three in a line, or None.</source>
        <translation>winner(board) 返回三子连线的一方，没有则返回 None。</translation>
    </message>
    <message>
        <source>terminal(board) tells whether the game is over.</source>
        <translation>terminal(board) 判断对局是否已经结束。</translation>
    </message>
    <message>
        <source>utility(board) gives 1 if X has won, -1 if O has, and 0 for a draw.</source>
        <translation>utility(board) 在 X 获胜时返回 1，O 获胜时返回 -1，和局返回 0。</translation>
    </message>
    <message>
        <source>minimax(board) gives a best move as (row, column), or None if the game is over.</source>
        <translation>minimax(board) 以 (行, 列) 返回一个最佳走法；对局已结束则返回 None。</translation>
    </message>
    <message>
        <source>It needs something that it does not have in the checker: %1</source>
        <translation>它需要某样在检查器里得不到的东西：%1</translation>
    </message>
    <message>
        <source>It runs out of time, and may loop for ever. %1</source>
        <translation>它超时了，可能陷入了死循环。%1</translation>
    </message>
    <message>
        <source>It asks for input where none is due: %1</source>
        <translation>它在不该要求输入的地方要求输入：%1</translation>
    </message>
    <message>
        <source>It ends the program. %1</source>
        <translation>它退出了程序。%1</translation>
    </message>
    <message>
        <source>It runs out of memory. %1</source>
        <translation>它耗尽了内存。%1</translation>
    </message>
    <message>
        <source>It crashes. %1</source>
        <translation>它崩溃了。%1</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>另外：%1</translation>
    </message>
    <message>
        <source>It relies on %1, which fails. Mend that first.</source>
        <translation>它依赖的 %1 没有通过。请先修好那个函数。</translation>
    </message>
    <message>
        <source>To see it, start your game and play:</source>
        <translation>要重现它，启动你的游戏，依次走：</translation>
    </message>
    <message>
        <source>It uses chance, so this may take several tries.</source>
        <translation>它用了随机数，所以可能要多试几次。</translation>
    </message>
    <message>
        <source>The last that it showed:</source>
        <translation>它最后显示的内容：</translation>
    </message>
    <message>
        <source>The checker kept it from changing or reaching: %1. That is no fault.</source>
        <translation>检查器阻止了它修改或访问：%1。这不算错误。</translation>
    </message>
    <message>
        <source>As %1 it plays %2, and throws away a win: %3 would win.</source>
        <translation>它执 %1 走了 %2，错失胜局：走 %3 就能赢。</translation>
    </message>
    <message>
        <source>As %1 it plays %2, and can then be beaten: %3 would hold the draw.</source>
        <translation>它执 %1 走了 %2，之后就会被击败：走 %3 可以守和。</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln position(s) it could win sooner or lose later. That is no fault.</source>
        <translation>
            <numerusform>在 %Ln 个局面中，它本可以赢得更快或输得更慢。这不算错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest game that beats it: %1</source>
        <translation>击败它的最短对局：%1</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>It says %1, but the result is: %2.</source>
        <translation>它说%1，但实际结果是：%2。</translation>
    </message>
    <message>
        <source>Its games did not end in two different ways.</source>
        <translation>它的对局没有出现两种不同的结果。</translation>
    </message>
    <message>
        <source>No words were found for a result. A picture cannot be read.</source>
        <translation>有的结果没有找到对应的文字。图片无法读取。</translation>
    </message>
    <message>
        <source>It announces a win, but not a draw.</source>
        <translation>它会宣布获胜，却不宣布和局。</translation>
    </message>
    <message>
        <source>It says %1 both for “%2” and for “%3”.</source>
        <translation>无论是“%2”还是“%3”，它都说%1。</translation>
    </message>
    <message>
        <source>No words were found for a win.</source>
        <translation>获胜时没有找到对应的文字。</translation>
    </message>
    <message>
        <source>Its last words tell the results apart: %1</source>
        <translation>它的结束语能区分各种结果：%1</translation>
    </message>
    <message>
        <source>No way was found to make a move.</source>
        <translation>没有找到落子的方法。</translation>
    </message>
    <message>
        <source>It showed no board that could be read.</source>
        <translation>它没有显示可以读取的棋盘。</translation>
    </message>
    <message>
        <source>If it stops at a question, give your answers with --type, or under Options.</source>
        <translation>如果它停在某个问题上，请用 --type 或在“选项”里给出回答。</translation>
    </message>
    <message>
        <source>The game could not be played this far.</source>
        <translation>游戏没能进行到这一步。</translation>
    </message>
    <message>
        <source>The check ended at the time-out.</source>
        <translation>检查因超时而结束。</translation>
    </message>
    <message>
        <source>It is too slow for all its games to be played.</source>
        <translation>它太慢了，无法下完所有对局。</translation>
    </message>
    <message>
        <source>No game got that far.</source>
        <translation>没有对局进行到那一步。</translation>
    </message>
    <message>
        <source>first as %1</source>
        <translation>执 %1 先走</translation>
    </message>
    <message>
        <source>second as %1</source>
        <translation>执 %1 后走</translation>
    </message>
    <message>
        <source>It makes mistakes, but it may have a harder level that could not be chosen.</source>
        <translation>它会犯错，但可能还有一个没能选到的更高难度。</translation>
    </message>
    <message>
        <source>No other answers to its menus made it play perfectly.</source>
        <translation>菜单里的其他回答也都没能让它下得完美。</translation>
    </message>
    <message>
        <source>The computer was not seen to make a move that could be judged.</source>
        <translation>没有看到电脑走出可以评判的一步。</translation>
    </message>
    <message>
        <source>The computer never threw away a win or a draw, playing %1.</source>
        <translation>电脑从未错失胜局或和局（%1）。</translation>
    </message>
    <message>
        <source>The game ends.</source>
        <translation>游戏结束了。</translation>
    </message>
    <message>
        <source>A move on a taken cell changes the game.</source>
        <translation>在已占的格子上落子改变了对局。</translation>
    </message>
    <message>
        <source>That is no cell, but it changes the game.</source>
        <translation>这不是一个格子，却改变了对局。</translation>
    </message>
    <message>
        <source>A window takes no typed moves.</source>
        <translation>窗口程序不需要键入走法。</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>%1 之后：%2</translation>
    </message>
    <message>
        <source>It uses a part of tkinter that is not imitated: %1.</source>
        <translation>它用到了 tkinter 中未被模拟的部分：%1。</translation>
    </message>
    <message>
        <source>Its board could not be read.</source>
        <translation>无法读取它的棋盘。</translation>
    </message>
    <message>
        <source>The free cell %1 does not get its mark.</source>
        <translation>空格 %1 上没有出现棋子。</translation>
    </message>
    <message>
        <source>The board should be the last one with %1 added on %2, and is not.</source>
        <translation>棋盘本应只在 %2 多出一个 %1，但并非如此。</translation>
    </message>
    <message>
        <source>The computer makes no move, and lets you move again.</source>
        <translation>电脑没有走，又让你走了一步。</translation>
    </message>
    <message>
        <source>The computer’s reply is not one mark of its own on a free cell.</source>
        <translation>电脑的应手不是在空格上下一枚自己的棋子。</translation>
    </message>
    <message>
        <source>The game takes no more moves, though nobody has a line and cells are free.</source>
        <translation>没有人连成一线，也还有空格，游戏却不再接受落子。</translation>
    </message>
    <message>
        <source>The board is full, but the game goes on.</source>
        <translation>棋盘已经下满，对局却还在继续。</translation>
    </message>
    <message>
        <source>%1 has the line %2, but the game goes on.</source>
        <translation>%1 已连成 %2，对局却还在继续。</translation>
    </message>
    <message>
        <source>It crashed before it showed some of its replies.</source>
        <translation>有些应手还没显示出来，它就崩溃了。</translation>
    </message>
    <message>
        <source>Moves must work first.</source>
        <translation>得先让落子正常工作。</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln game(s), each cell that was played got its mark.</source>
        <translation>
            <numerusform>在 %Ln 局中，每个下过的格子都出现了棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game ended at each of the %n line(s) that could be reached.</source>
        <translation>
            <numerusform>能走到的 %n 条连线都让对局结束了。</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer always replied, on a free cell.</source>
        <translation>电脑每次都应了手，而且下在空格上。</translation>
    </message>
    <message>
        <source>It is no whole game: it never waits for a move.</source>
        <translation>它不是完整的游戏：它从不等待落子。</translation>
    </message>
    <message>
        <source>If it has one, name it with --function, or under Options. To follow the tutorial instead, begin with this: %1</source>
        <translation>如果有这样的函数，请用 --function 或在“选项”里指定。如果想跟着教程做，请从这里开始：%1</translation>
    </message>
    <message>
        <source>It must start first.</source>
        <translation>它得先能启动。</translation>
    </message>
    <message>
        <source>There is no program “%1”.</source>
        <translation>没有名为“%1”的程序。</translation>
    </message>
    <message>
        <source>Its folder could not be copied to “%1”, so it was not run.</source>
        <translation>无法把它的文件夹复制到“%1”，所以没有运行。</translation>
    </message>
    <message>
        <source>It could not be confined, so it was not run.</source>
        <translation>无法把它隔离起来，所以没有运行。</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>已跳过：%1。</translation>
    </message>
    <message>
        <source>It does not compile: %1</source>
        <translation>无法编译：%1</translation>
    </message>
    <message>
        <source>“%1” could not be unpacked: %2</source>
        <translation>无法解压“%1”：%2</translation>
    </message>
    <message>
        <source>“%1” could not be copied.</source>
        <translation>无法复制“%1”。</translation>
    </message>
    <message>
        <source>“%1” could not be saved: %2</source>
        <translation>无法保存“%1”：%2</translation>
    </message>
    <message>
        <source>Nothing was handed in.</source>
        <translation>没有提交任何内容。</translation>
    </message>
    <message>
        <source>It has more than %1 source files.</source>
        <translation>源文件超过 %1 个。</translation>
    </message>
    <message>
        <source>A Java game with a window cannot be checked.</source>
        <translation>无法检查带窗口的 Java 游戏。</translation>
    </message>
    <message>
        <source>No Python, C, C++ or Java program starts from these files: %1</source>
        <translation>这些文件中没有可启动的 Python、C、C++ 或 Java 程序：%1</translation>
    </message>
    <message>
        <source>“%1” is larger than %2 MB.</source>
        <translation>“%1”超过 %2 MB。</translation>
    </message>
    <message>
        <source>There is no folder or archive “%1”.</source>
        <translation>没有名为“%1”的文件夹或压缩包。</translation>
    </message>
    <message>
        <source>There is no student’s work in “%1”.</source>
        <translation>“%1”中没有学生作业。</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 MB or %3 files.</source>
        <translation>“%1”的内容超过 %2 MB 或 %3 个文件。</translation>
    </message>
    <message>
        <source>the game itself, which starts when the file is run. It shows the board and asks for a move, again and again.</source>
        <translation>游戏本身：运行文件就开始，反复显示棋盘并询问走法。</translation>
    </message>
    <message>
        <source>Here is its own search of this position. Each board is its rows from the top, with a dot for a free cell. Look for the most indented call whose value does not fit its true result.</source>
        <translation>下面是它对这个局面的搜索。每个棋盘按行从上到下写出，点表示空格。请找出返回值与真实结果不符、且缩进最深的那次调用。</translation>
    </message>
    <message>
        <source>Only a game for two people was found.</source>
        <translation>只找到了双人对局。</translation>
    </message>
    <message>
        <source>It is a game for two people. To write: a game in which the computer takes one side.</source>
        <translation>这是双人游戏。待编写：由电脑执一方的游戏。</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Looks best</source>
        <translation>可能最佳</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>缓手</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>难以判断</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约%1</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Loss now</source>
        <translation>立即告负</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>%1步胜</translation>
    </message>
    <message>
        <source>Loss in %1</source>
        <translation>%1步负</translation>
    </message>
    <message>
        <source>The result with best play is not known.</source>
        <translation>双方最佳应对下的结果未知。</translation>
    </message>
    <message>
        <source>With best play it’s a draw.</source>
        <translation>双方都不失误，结果是平局。</translation>
    </message>
    <message>
        <source>With best play %1 wins.</source>
        <translation>双方都不失误，则%1获胜。</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>更好的下法：%1</translation>
    </message>
    <message>
        <source>Best play now goes: %1.</source>
        <translation>接下来的最佳下法：%1。</translation>
    </message>
    <message>
        <source>The turning point was move %1, when %2 played %3.</source>
        <translation>转折点是第%1步，%2下在了%3。</translation>
    </message>
    <message>
        <source>Neither side made a mistake.</source>
        <translation>双方都没有失误。</translation>
    </message>
    <message>
        <source>No mistake was found.</source>
        <translation>未发现失误。</translation>
    </message>
    <message>
        <source>The coach would have tried %1.</source>
        <translation>教练会试试%1。</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>必胜</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>已经必败</translation>
    </message>
    <message>
        <source>%1 now wins, for example by: %2.</source>
        <translation>此后%1必胜，例如：%2。</translation>
    </message>
    <message>
        <source>The review could not find the last move that would have saved the game.</source>
        <translation>复盘没能找到最后一步可以挽救此局的棋。</translation>
    </message>
    <message>
        <source>No mistake decided the game.</source>
        <translation>没有哪个失误决定了胜负。</translation>
    </message>
    <message>
        <source>By the coach’s estimate, %1 lowers %2’s chance of winning from %3 to %4.</source>
        <translation>据教练估计，%1让%2的胜率从%3降到了%4。</translation>
    </message>
    <message>
        <source>%1 looks fine a few moves ahead. A footnote: with perfect play, %2 would have won in %3 moves.</source>
        <translation>只看几步的话，%1没有问题。附注：理论上下%2可以%3步取胜。</translation>
    </message>
    <message>
        <source>%1 looks fine a few moves ahead. A footnote: with perfect play, %2 can now win in %3 moves.</source>
        <translation>只看几步的话，%1没有问题。附注：理论上%2现在可以%3步取胜。</translation>
    </message>
    <message>
        <source>Footnote</source>
        <translation>附注</translation>
    </message>
    <message>
        <source>Looks doubtful</source>
        <translation>疑问手</translation>
    </message>
    <message>
        <source>Likely mistake</source>
        <translation>疑似失误</translation>
    </message>
    <message>
        <source>Looks good</source>
        <translation>还不错</translation>
    </message>
    <message>
        <source>A percentage is an estimate of the chance of winning after that move. A draw counts half.</source>
        <translation>百分数是下在该处后的估计胜率，平局算一半。</translation>
    </message>
    <message>
        <source>▲ wins, = draws and ▼ loses. A number counts the winner’s moves.</source>
        <translation>▲ 胜，= 和，▼ 负。数字是胜方还需要的步数。</translation>
    </message>
    <message>
        <source>Probably better: %1</source>
        <translation>也许更好：%1</translation>
    </message>
    <message>
        <source>No move was plainly wrong, but in theory the game turned at move %1, when %2 played %3.</source>
        <translation>没有明显的错着，不过理论上转折点是第%1步，%2下在了%3。</translation>
    </message>
    <message>
        <source>By the coach’s estimate, the turning point was move %1, when %2 played %3.</source>
        <translation>据教练估计，转折点是第%1步，%2下在了%3。</translation>
    </message>
    <message>
        <source>Neither side made a mistake that was plain to see.</source>
        <translation>双方都没有明显的失误。</translation>
    </message>
    <message>
        <source>Loses sooner</source>
        <translation>输得更快</translation>
    </message>
    <message>
        <source>%2 may not block the last four, since %1 is then a forbidden point.</source>
        <translation>最后的冲四%2挡不了，因为那时%1是禁手点。</translation>
    </message>
    <message>
        <source>This reply holds the draw.</source>
        <translation>这一步应对能守住平局。</translation>
    </message>
    <message>
        <source>Follow the numbers: %1 wins.</source>
        <translation>按数字顺序看：%1获胜。</translation>
    </message>
</context>
<context>
    <name>Consent</name>
    <message>
        <source>Run “%1”?</source>
        <translation>要运行“%1”吗？</translation>
    </message>
    <message>
        <source>It will run on this computer with your rights, and can do whatever you can. Run only code that you trust.</source>
        <translation>它将以你的权限在这台电脑上运行，你能做的事它都能做。请只运行你信任的代码。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Each will run on this computer with your rights and no sandbox, and can do whatever you can. Run only code that you trust.</source>
        <translation>每个文件都将以你的权限在这台电脑上运行，没有沙箱，你能做的事它都能做。请只运行你信任的代码。</translation>
    </message>
    <message>
        <source>Run the programs in this list?</source>
        <translation>运行列表中的程序吗？</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>The input cannot be read: %1.</source>
        <translation>无法读取输入：%1。</translation>
    </message>
    <message>
        <source>A line of the input is longer than %L1 characters.</source>
        <translation>输入中有一行超过了 %L1 个字符。</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Leaves</source>
        <translation>叶节点</translation>
    </message>
    <message>
        <source>A game tree has a position at the top, and under each position all its moves. Where the game ends is a leaf. A leaf is scored for X, whoever moved last: +1 if X has won, −1 if O has, and 0 for a draw.</source>
        <translation>博弈树的顶端是一个局面，每个局面下面是它的全部走法。对局结束的地方是叶节点。无论最后一步是谁下的，叶节点都从 X 的角度计分：X 胜为 +1，O 胜为 −1，平局为 0。</translation>
    </message>
    <message>
        <source>MAX and MIN</source>
        <translation>MAX 与 MIN</translation>
    </message>
    <message>
        <source>X wants the highest score and is called MAX. O wants the lowest and is called MIN. Textbooks draw MAX as a triangle that points up and MIN as one that points down, with any numbers for leaves.</source>
        <translation>X 想要最高分，称为 MAX；O 想要最低分，称为 MIN。教材把 MAX 画成尖朝上的三角形，把 MIN 画成尖朝下的三角形，叶节点可以是任意的数。</translation>
    </message>
    <message>
        <source>Here MIN is to move. What is A worth?</source>
        <translation>这里轮到 MIN。A 的值是多少？</translation>
    </message>
    <message>
        <source>MIN takes the lowest of the leaves.</source>
        <translation>MIN 取各叶节点中的最小值。</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>倒推</translation>
    </message>
    <message>
        <source>What is A worth?</source>
        <translation>A 的值是多少？</translation>
    </message>
    <message>
        <source>B, C and D are each worth their lowest leaf, and A takes the highest of those.</source>
        <translation>B、C、D 各取自己最小的叶节点，A 再取其中最大的。</translation>
    </message>
    <message>
        <source>Why depth matters</source>
        <translation>深度为什么重要</translation>
    </message>
    <message>
        <source>X cannot stop both of O’s threats. What is the position worth, scored this way?</source>
        <translation>X 挡不住 O 的两个威胁。照这样计分，这个局面的值是多少？</translation>
    </message>
    <message>
        <source>O wins at depth 2, whatever X plays. Take that from 10; a win for O is negative.</source>
        <translation>无论 X 怎么下，O 都在深度 2 获胜。用 10 减去它；O 获胜记为负数。</translation>
    </message>
    <message>
        <source>How many leaves does alpha-beta prune here?</source>
        <translation>α-β 剪枝在这里剪掉几个叶节点？</translation>
    </message>
    <message>
        <source>B sets α = 6. Under C and under D, the first leaf of 6 or less prunes all that follow it.</source>
        <translation>B 使 α = 6。在 C 和 D 之下，一旦遇到不大于 6 的叶节点，它后面的就全被剪掉。</translation>
    </message>
    <message>
        <source>Move order</source>
        <translation>走法排序</translation>
    </message>
    <message>
        <source>From left to right, nothing here is pruned. How many leaves are, if each side tries its best move first?</source>
        <translation>从左到右搜索时，这里什么也剪不掉。如果双方都先试最好的走法，能剪掉几个叶节点？</translation>
    </message>
    <message>
        <source>D comes first and sets α = 8. Under each of the others, one leaf is then enough.</source>
        <translation>先搜索 D，使 α = 8。之后其余每个节点只需看一个叶节点。</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>置换表</translation>
    </message>
    <message>
        <source>The marked position has been searched before. What does the table answer?</source>
        <translation>标出的局面之前已经搜索过。查表得到什么？</translation>
    </message>
    <message>
        <source>O is to move, and looks one move ahead. What is the position worth?</source>
        <translation>轮到 O，它只往后看一步。这个局面的值是多少？</translation>
    </message>
    <message>
        <source>Four lines are open to O either way. O in a corner leaves X five, and on an edge six. O takes the lower difference.</source>
        <translation>无论怎么下，O 都有四条线。O 占角给 X 留下五条，占边留下六条。O 取较小的差。</translation>
    </message>
    <message>
        <source>A position is worth its best move, for whoever is to move there. So values rise from the leaves, the lowest and the highest in turn. That is all of minimax.</source>
        <translation>一个局面的值，就是轮到的一方最好的那步棋的值。于是值从叶节点向上倒推，逐层交替取最小和最大。极小化极大算法就这么多。</translation>
    </message>
    <message>
        <source>Watch MAX pass over the 14: MIN would never allow it.</source>
        <translation>注意 MAX 没有选 14：MIN 绝不会让它得到。</translation>
    </message>
    <message>
        <source>If every win scores +1, minimax takes the first that it finds, however slow, and seems not to see a quick one. So score a win as 10 less its depth: then the winner hurries, and the loser holds out.</source>
        <translation>如果每种获胜都记 +1，算法会选先找到的那个，不管它有多慢，看上去就像没看见更快的胜着。所以把获胜记为 10 减去深度：这样胜方会抓紧，负方会拖延。</translation>
    </message>
    <message>
        <source>Here X can win at once on c3, or two moves later by b2.</source>
        <translation>这里 X 下 c3 立刻获胜，下 b2 则要再过两步。</translation>
    </message>
    <message>
        <source>α is what MAX can already get, and β what MIN can already hold MAX to. Both are passed down the tree. Once α ≥ β at a node, one side has a choice at least as good higher up, so the node’s other moves are pruned.</source>
        <translation>α 是 MAX 已能保证的值，β 是 MIN 已能给 MAX 设下的上限。两者都沿着树向下传递。一旦某个节点上 α ≥ β，就说明有一方在上层已有至少同样好的选择，该节点其余的走法便被剪掉。</translation>
    </message>
    <message>
        <source>A good move sets a tight bound early, so more is pruned when each side tries its best move first. The answer stays the same.</source>
        <translation>好的走法能早早定下较紧的界，所以双方都先试最好的走法时，剪得更多。答案不变。</translation>
    </message>
    <message>
        <source>This is the tree of the last lesson in that order: four leaves are pruned instead of two.</source>
        <translation>这是上一课的树，按这种顺序搜索：剪掉四个叶节点，而不是两个。</translation>
    </message>
    <message>
        <source>The same moves in another order lead to the same position. A transposition table remembers what each search returned, and whether that was the value or only a bound.</source>
        <translation>同样几步棋换个次序，会走到同一个局面。置换表记下每次搜索返回了什么，以及那是准确值还是只是一个界。</translation>
    </message>
    <message>
        <source>Watch for a position that is answered from the table.</source>
        <translation>注意看哪个局面是查表得到的。</translation>
    </message>
    <message>
        <source>Most games are too large to search to the end. So stop at a depth limit and estimate. Here a position scores the lines still open to X less those open to O, and a win scores 100.</source>
        <translation>大多数棋类都太大，无法搜索到底，所以要在深度限制处停下来估计。这里局面的得分是 X 仍可能连成的线数减去 O 的线数，获胜记 100。</translation>
    </message>
    <message>
        <source>Even one move deep, that finds the centre.</source>
        <translation>哪怕只看一步，也能找到中心。</translation>
    </message>
    <message>
        <source>What is the marked leaf worth?</source>
        <translation>标出的叶节点的值是多少？</translation>
    </message>
    <message>
        <source>O has the middle column, and a leaf is always scored for X.</source>
        <translation>O 占了中间一列，而叶节点总是从 X 的角度计分。</translation>
    </message>
    <message>
        <source>The recursion</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>Watch the calls pile up below the code, each waiting for the next to return.</source>
        <translation>看代码下方的调用如何层层堆起，每一层都在等下一层返回。</translation>
    </message>
    <message>
        <source>How often is minimax called for this tree? Count the first call too.</source>
        <translation>搜索这棵树时 minimax 被调用几次？第一次调用也算。</translation>
    </message>
    <message>
        <source>There is one call for each position, and a leaf is a position too.</source>
        <translation>每个局面调用一次，叶节点也是局面。</translation>
    </message>
    <message>
        <source>From a value to a move</source>
        <translation>从值到走法</translation>
    </message>
    <message>
        <source>minimax gives a value, but a player needs a move. So a second function tries each move, asks minimax what it is worth with the other side to play, and returns the move with the best value. A move is a cell’s index: 0, 1 and 2 are the top row.</source>
        <translation>minimax 给出的是值，而棋手需要的是走法。所以第二个函数逐一试走，问 minimax 轮到对方时这步值多少，再返回值最好的那一步。走法就是格子的下标：0、1、2 是最上面一行。</translation>
    </message>
    <message>
        <source>This one plays O, so the lowest value is best.</source>
        <translation>这个函数执 O，所以值越小越好。</translation>
    </message>
    <message>
        <source>Which index does get_ai_move return here?</source>
        <translation>get_ai_move 在这里返回哪个下标？</translation>
    </message>
    <message>
        <source>O takes the move with the lowest value. The rows are 0 1 2, 3 4 5 and 6 7 8.</source>
        <translation>O 选值最小的走法。三行的下标是 0 1 2、3 4 5 和 6 7 8。</translation>
    </message>
    <message>
        <source>Spot the slip</source>
        <translation>找出错误</translation>
    </message>
    <message>
        <source>Each of these functions has one of the slips that people make most often. The tree shows what a right program finds.</source>
        <translation>下面每个函数都有一处最常见的错误。树上显示的是正确程序的结果。</translation>
    </message>
    <message>
        <source>It gives +1 for this position, which is a draw. Which line is wrong?</source>
        <translation>这个局面是平局，它却给出 +1。哪一行错了？</translation>
    </message>
    <message>
        <source>The turn must pass with each call, or one side makes all the moves.</source>
        <translation>每次调用都必须换人，否则所有的棋都由一方来走。</translation>
    </message>
    <message>
        <source>After a search, the board has marks that nobody played. Which line is wrong?</source>
        <translation>搜索之后，棋盘上多出了没人下过的棋子。哪一行错了？</translation>
    </message>
    <message>
        <source>Each move must be taken back. Two equals signs compare, and change nothing.</source>
        <translation>每一步都必须撤回。两个等号只做比较，不会改变任何东西。</translation>
    </message>
    <message>
        <source>Here O plays b3 and loses, instead of blocking on c3. Which line is wrong?</source>
        <translation>这里 O 没有在 c3 挡住，而是下在 b3，结果输了。哪一行错了？</translation>
    </message>
    <message>
        <source>Once O has moved it is X’s turn. If O seems to move twice, it never needs to block.</source>
        <translation>O 走完就轮到 X。如果 O 以为自己能连走两步，它就不觉得需要去挡。</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>自己写一个</translation>
    </message>
    <message>
        <source>Going further: %1</source>
        <translation>进阶：%1</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>α-β 剪枝</translation>
    </message>
    <message>
        <source>Watch what happens at C. Its value stays unknown: ≤ 2 is a bound, and that is enough.</source>
        <translation>注意 C 处发生了什么。它的确切值始终未知：≤ 2 只是一个界，但这就够了。</translation>
    </message>
    <message>
        <source>A board further left in the same row has the same marks, and the table kept its value.</source>
        <translation>同一层靠左有一个棋子完全相同的局面，置换表记下了它的值。</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估函数</translation>
    </message>
    <message>
        <source>A program needs no tree. One function plays a move, calls itself for the other player, and takes the move back. Each call is one position, and has its own list of values. Here a win is simply +1 or −1 again.</source>
        <translation>程序不需要真的建一棵树。一个函数先走一步，再替对方调用自己，然后撤回这一步。每次调用对应一个局面，并有自己的值列表。这里胜负仍简单地记为 +1 或 −1。</translation>
    </message>
    <message>
        <source>You now know all that a perfect player needs. Check My Program starts from an empty Python file, names one small function at a time, and checks it whenever you save. The last one is get_ai_move.

The lessons’ code needs four helpers of your own. is_over(board) tells whether the game has ended, and score(board) gives +1, −1 or 0. free_cells(board) lists the empty indexes, and other(player) turns X into O and O into X.

Come back afterwards, to make it faster.</source>
        <translation>完美棋手需要的知识你都学到了。“检查我的程序”从一个空的 Python 文件开始，每次让你写一个小函数，一保存就检查。最后一个是 get_ai_move。

课程中的代码还需要你自己写四个辅助函数：is_over(board) 判断对局是否结束，score(board) 给出 +1、−1 或 0，free_cells(board) 列出空格的下标，other(player) 把 X 换成 O、O 换成 X。

写完再回来，让它跑得更快。</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>The picture could not be saved.</source>
        <translation>无法保存图片。</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>All pictures</source>
        <translation>所有图片</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>ErrorText</name>
    <message>
        <source>Each side of the board must be from %1 to %2 cells long.</source>
        <translation>棋盘每边必须是 %1 到 %2 格。</translation>
    </message>
    <message>
        <source>The line length must be from %1 to %2.</source>
        <translation>连线长度必须是 %1 到 %2。</translation>
    </message>
    <message>
        <source>The line does not fit: it can be no longer than the board’s longer side.</source>
        <translation>连线放不下：长度不能超过棋盘较长的一边。</translation>
    </message>
    <message>
        <source>Both sides have a line, but the game ends with the first.</source>
        <translation>双方都连成了线，但第一条线出现时对局就结束了。</translation>
    </message>
    <message>
        <source>A move was made after a line had ended the game.</source>
        <translation>连成一线、对局结束之后又有人落子。</translation>
    </message>
    <message>
        <source>No single move could have completed all those lines, and the game ends with the first.</source>
        <translation>没有哪一步能同时连成这些线，而第一条线出现时对局就结束了。</translation>
    </message>
    <message>
        <source>%1 cannot be played: the game is over.</source>
        <translation>不能下在 %1：对局已经结束。</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 在棋盘之外。</translation>
    </message>
    <message>
        <source>%1 is already taken.</source>
        <translation>%1 已经有棋子了。</translation>
    </message>
    <message>
        <source>There is no position or move in it: “%1” was taken for a title.</source>
        <translation>其中没有局面或走法：“%1”被当作了标题。</translation>
    </message>
    <message>
        <source>“%1” does not fit the position. A mark or a move may be missing.</source>
        <translation>“%1”与局面不符，可能少了一枚棋子或一步棋。</translation>
    </message>
    <message>
        <source>The number of %1 does not follow from the one before. Give every move, in the order of play.</source>
        <translation>%1 的序号与上一步接不上。请按落子顺序给出每一步。</translation>
    </message>
    <message>
        <source>There is no position or move in it.</source>
        <translation>其中没有局面或走法。</translation>
    </message>
    <message>
        <source>“%1” is not a cell. Write a column letter and a row number, such as b2.</source>
        <translation>“%1”不是格子。请写出列字母和行号，如 b2。</translation>
    </message>
    <message>
        <source>“%1” is not a mark. Write a position with x, o and a dot for an empty cell, such as x../.o./...</source>
        <translation>“%1”不是棋子。请用 x、o 和表示空格的点来写局面，如 x../.o./...</translation>
    </message>
    <message>
        <source>The row “%1” is not as long as the first row.</source>
        <translation>“%1”这一行与第一行的长度不同。</translation>
    </message>
    <message>
        <source>“%1” is not a board size. Write width and height, such as 4x4.</source>
        <translation>“%1”不是棋盘大小。请写出宽和高，如 4x4。</translation>
    </message>
    <message>
        <source>The position is %1, which is not the size of the chosen board.</source>
        <translation>该局面是 %1，与所选棋盘的大小不符。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>It is larger than 1 MB, far too large for a game.</source>
        <translation>超过 1 MB，对局文件不会这么大。</translation>
    </message>
    <message>
        <source>It is nested far too deeply for a game.</source>
        <translation>嵌套层数过深，不可能是对局。</translation>
    </message>
    <message>
        <source>It is not a Tic-Tac-Toe game file.</source>
        <translation>它不是井字棋的对局文件。</translation>
    </message>
    <message>
        <source>It was saved by a newer Tic-Tac-Toe (format version %1). Update to open it.</source>
        <translation>它由较新版本的井字棋保存（格式版本 %1）。请更新后再打开。</translation>
    </message>
    <message>
        <source>The field “%1” is missing or has a wrong value.</source>
        <translation>字段“%1”缺失或取值有误。</translation>
    </message>
    <message>
        <source>It has a rule that this version does not know: “%1”.</source>
        <translation>其中有此版本不认识的规则：“%1”。</translation>
    </message>
    <message>
        <source>Its cells do not make a board. Each must be X, O or empty, rows must be equally long, and a single list must fill a square.</source>
        <translation>这些格子构不成棋盘。每格只能是 X、O 或空，各行必须等长，单个列表必须正好排成正方形。</translation>
    </message>
    <message>
        <source>It is longer than %1 kB, far too long for a position or a game.</source>
        <translation>内容超过 %1 kB，远远超出局面或对局应有的长度。</translation>
    </message>
    <message>
        <source>In this game the marks alone do not make a position. Give the moves from the start instead.</source>
        <translation>在这种玩法中，单凭棋子无法确定局面。请给出从开局起的走法。</translation>
    </message>
    <message>
        <source>%1 is given to the side that is not to move.</source>
        <translation>%1 标给了还没轮到的一方。</translation>
    </message>
    <message>
        <source>It does not show whether rows and columns count from 0 or from 1.</source>
        <translation>看不出行和列是从 0 还是从 1 开始数。</translation>
    </message>
    <message>
        <source>It does not show whether the lines of dashes are rules or empty rows.</source>
        <translation>看不出横线是分隔线还是空的一行。</translation>
    </message>
    <message>
        <source>It does not show whether the first number of each line counts the moves or is a move.</source>
        <translation>看不出每行开头的数字是序号还是走法。</translation>
    </message>
    <message>
        <source>%1 has more marks: either %1 started or the position is mistyped.</source>
        <translation>%1 的棋子更多：要么是 %1 先手，要么局面输错了。</translation>
    </message>
    <message>
        <source>A move follows the end of the game: either %1 started or the position is mistyped.</source>
        <translation>对局结束后还有落子：要么是 %1 先手，要么局面输错了。</translation>
    </message>
    <message>
        <source>That board or option does not belong to this game.</source>
        <translation>该棋盘或选项不适用于这种游戏。</translation>
    </message>
    <message>
        <source>%1 is not free yet: its mark vanishes only after the move.</source>
        <translation>%1 还没空出来：那枚棋子要在落子之后才消失。</translation>
    </message>
    <message>
        <source>%1 is in a small board that is already won or full.</source>
        <translation>%1 所在的小棋盘已分出胜负或已下满。</translation>
    </message>
    <message>
        <source>%1 is not in the small board that the last move points to.</source>
        <translation>%1 不在上一步指定的小棋盘里。</translation>
    </message>
    <message>
        <source>“%1” is not a point of the board.</source>
        <translation>“%1”不是棋盘上的点。</translation>
    </message>
    <message>
        <source>The record is damaged at “%1”.</source>
        <translation>棋谱在“%1”处损坏。</translation>
    </message>
    <message>
        <source>The record breaks off: a bracket is not closed.</source>
        <translation>棋谱不完整：有括号没有闭合。</translation>
    </message>
    <message>
        <source>The record adds or removes stones after play has begun.</source>
        <translation>棋谱在对局开始后添加或移除了棋子。</translation>
    </message>
    <message>
        <source>Line %1. %2</source>
        <translation>第 %1 行。%2</translation>
    </message>
    <message>
        <source>Renju is five in a row on 15×15, with X first and no other option.</source>
        <translation>连珠是 15×15 棋盘上的五子棋，由 X 先行，不能搭配其他选项。</translation>
    </message>
    <message>
        <source>%1 is forbidden in renju: it makes an overline, six or more in a row.</source>
        <translation>%1 是长连禁手：会连成六子或更多。</translation>
    </message>
    <message>
        <source>%1 is forbidden in renju: it makes a double four.</source>
        <translation>%1 是四四禁手。</translation>
    </message>
    <message>
        <source>%1 is forbidden in renju: it makes a double three.</source>
        <translation>%1 是三三禁手。</translation>
    </message>
    <message>
        <source>The record’s rule is %1, which this program does not play. It plays freestyle, exactly five and renju.</source>
        <translation>此棋谱的规则是 %1，本程序不支持。支持的规则有无禁手、恰好五子和连珠。</translation>
    </message>
    <message>
        <source>This is a record of %1, not of five in a row.</source>
        <translation>这是 %1 的棋谱，不是五子棋的棋谱。</translation>
    </message>
    <message>
        <source>“%1” is not a row of the board, a move or a title.</source>
        <translation>“%1”不是棋盘的一行，也不是着法或标题。</translation>
    </message>
    <message>
        <source>“%1” could be a cell, or a label or a time. Give the moves alone.</source>
        <translation>“%1”可能是格子，也可能是标签或用时。请只给出着法。</translation>
    </message>
    <message>
        <source>A second board or list of moves begins at “%1”. Give one game, with its moves in the order of play.</source>
        <translation>从“%1”起是另一个棋盘或另一串着法。请只给出一局棋，着法按落子顺序排列。</translation>
    </message>
    <message>
        <source>%1 has too many marks: the players take turns, so only whoever starts can be ahead, and only by one.</source>
        <translation>%1 的棋子太多：双方轮流落子，只有先手一方可以多一子。</translation>
    </message>
    <message>
        <source>%1’s last move must have been one that renju forbids.</source>
        <translation>%1 的最后一步必定是禁手。</translation>
    </message>
    <message>
        <source>The rules do not allow %1 now.</source>
        <translation>规则现在不允许下在 %1。</translation>
    </message>
    <message>
        <source>“%1” seems to be a move in words. Write it as a cell, such as b2.</source>
        <translation>“%1”像是用文字写的一步棋。请写成格子，例如 b2。</translation>
    </message>
    <message>
        <source>The board’s labels name the cells in another way than this program, where a1 and 1 are at the top left. Mark “%1” on the board instead.</source>
        <translation>棋盘的标注与本程序不同：在本程序中 a1 和 1 位于左上角。请直接在棋盘上标出“%1”。</translation>
    </message>
    <message>
        <source>It is damaged: the JSON has a fault at or just before line %1.</source>
        <translation>文件已损坏：JSON 在第 %1 行或紧邻其前有错误。</translation>
    </message>
    <message>
        <source>Play in the lit board.</source>
        <translation>请下在高亮的小棋盘里。</translation>
    </message>
    <message>
        <source>That small board is already won or full.</source>
        <translation>这个小棋盘已分出胜负或已下满。</translation>
    </message>
    <message>
        <source>The faded mark leaves with this move: its cell is not free yet, and it completes no line.</source>
        <translation>变淡的棋子会随这一步消失：它的格子还不能下，它也不能凑成连线。</translation>
    </message>
    <message>
        <source>It is not text, or not saved as UTF-8.</source>
        <translation>它不是文本，或者不是 UTF-8 编码。</translation>
    </message>
</context>
<context>
    <name>FiveText</name>
    <message>
        <source>Five in a row wins</source>
        <translation>五子连线就赢</translation>
    </message>
    <message>
        <source>Block an open three at once</source>
        <translation>见到活三就要挡</translation>
    </message>
    <message>
        <source>Three in a row with room at both ends is an open three. One more makes an open four, which nobody can stop.</source>
        <translation>三子相连、两端都有空位，叫作活三。再下一子就是活四，谁也挡不住。</translation>
    </message>
    <message>
        <source>Make a four-three</source>
        <translation>走出四三</translation>
    </message>
    <message>
        <source>The outlined move makes a four and an open three. The four must be blocked, and then the three becomes an open four.</source>
        <translation>下在虚线框处，同时走出冲四和活三。对方必须挡冲四，活三随即变成活四。</translation>
    </message>
    <message>
        <source>Six is too many</source>
        <translation>六子不算</translation>
    </message>
    <message>
        <source>A longer line counts for nothing.</source>
        <translation>更长的连线不算。</translation>
    </message>
    <message>
        <source>So does a longer line</source>
        <translation>长连也算</translation>
    </message>
    <message>
        <source>Six or more in a row win too.</source>
        <translation>连成六子或更多也算赢。</translation>
    </message>
    <message>
        <source>Or make a double three</source>
        <translation>或者走出双三</translation>
    </message>
    <message>
        <source>The outlined move makes two open threes, and only one of them can be blocked.</source>
        <translation>下在虚线框处，同时走出两个活三，对方只能挡住一个。</translation>
    </message>
    <message>
        <source>No double three</source>
        <translation>三三禁手</translation>
    </message>
    <message>
        <source>No double four</source>
        <translation>四四禁手</translation>
    </message>
    <message>
        <source>No six in a row</source>
        <translation>长连禁手</translation>
    </message>
    <message>
        <source>Use the forbidden points</source>
        <translation>抓禁手</translation>
    </message>
    <message>
        <source>%1 and %2 take turns to play on any empty point. The first to line up five wins: across, down or diagonally.</source>
        <translation>%1和%2轮流在空位落子。先连成五子者胜，横、竖、斜都算。</translation>
    </message>
    <message>
        <source>%1 starts, and in return has forbidden points, which the board marks. %1 may not make two open threes with one move.</source>
        <translation>%1先行，因此有禁手，棋盘上会标出禁手点。%1不能一步走出两个活三。</translation>
    </message>
    <message>
        <source>Nor may %1 make two fours with one move.</source>
        <translation>%1也不能一步走出两个四。</translation>
    </message>
    <message>
        <source>Nor may %1 make six or more in a row. A move that makes exactly five is always allowed. %2 has no forbidden points, and wins with five or more.</source>
        <translation>%1也不能连成六子或更多。恰好连成五子的一步永远可以下。%2没有禁手，连成五子或更多都算赢。</translation>
    </message>
    <message>
        <source>The outlined move gives %1 a four whose only block is a forbidden point, so %1 wins.</source>
        <translation>%1在虚线框处冲四，唯一能挡的位置是禁手点，于是%1获胜。</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1和%2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1获胜。</translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation>平局。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Nobody could make a line any more.</source>
        <translation>双方都已无法连成一线。</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1认输。</translation>
    </message>
    <message>
        <source>%1 forfeits: the player crashed.</source>
        <translation>%1判负：程序崩溃。</translation>
    </message>
    <message>
        <source>%1 forfeits: the move was illegal.</source>
        <translation>%1判负：走法不合规则。</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>同一局面出现了三次。</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>%1 forfeits: the player ran out of time.</source>
        <translation>%1判负：超时。</translation>
    </message>
    <message>
        <source>the top left board</source>
        <translation>左上的小棋盘</translation>
    </message>
    <message>
        <source>the top middle board</source>
        <translation>中上的小棋盘</translation>
    </message>
    <message>
        <source>the top right board</source>
        <translation>右上的小棋盘</translation>
    </message>
    <message>
        <source>the middle left board</source>
        <translation>左中的小棋盘</translation>
    </message>
    <message>
        <source>the centre board</source>
        <translation>中央的小棋盘</translation>
    </message>
    <message>
        <source>the middle right board</source>
        <translation>右中的小棋盘</translation>
    </message>
    <message>
        <source>the bottom left board</source>
        <translation>左下的小棋盘</translation>
    </message>
    <message>
        <source>the bottom middle board</source>
        <translation>中下的小棋盘</translation>
    </message>
    <message>
        <source>the bottom right board</source>
        <translation>右下的小棋盘</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1的棋子在%2。</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>棋盘是空的。</translation>
    </message>
    <message>
        <source>%1 has won %2.</source>
        <translation>%1已拿下%2。</translation>
    </message>
    <message>
        <source>Nobody has won %1, which is full.</source>
        <translation>%1已下满，无人拿下。</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>轮到%1。</translation>
    </message>
    <message>
        <source>No move has been played.</source>
        <translation>还没有落子。</translation>
    </message>
    <message>
        <source>The last move was %1 on %2.</source>
        <translation>上一步是%1下在%2。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this file, in that language.</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>LineButton</name>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>正在分析…</translation>
    </message>
</context>
<context>
    <name>MnkText</name>
    <message>
        <source>Five in a row</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Classic 3×3</source>
        <translation>经典 3×3</translation>
    </message>
    <message>
        <source>%1×%2, %3 in a row loses</source>
        <translation>%1×%2，连成%3子者输</translation>
    </message>
    <message>
        <source>%1×%2, %3 in a row</source>
        <translation>%1×%2，连%3子</translation>
    </message>
    <message>
        <source>Whoever makes %1 in a row loses.</source>
        <translation>连成%1子者输。</translation>
    </message>
    <message>
        <source>Make %1 in a row to win.</source>
        <translation>连成%1子即获胜。</translation>
    </message>
    <message>
        <source>Takes a win, but often misses a block.</source>
        <translation>能赢就赢，但常常忘记防守。</translation>
    </message>
    <message>
        <source>Wins and blocks, but falls for forks.</source>
        <translation>会进攻也会防守，但会中双杀。</translation>
    </message>
    <message>
        <source>Sees a fork coming, but can be out-planned.</source>
        <translation>能看出双杀，但算得不够远。</translation>
    </message>
    <message>
        <source>%1 made a line, which loses.</source>
        <translation>%1连成了一线，因此输棋。</translation>
    </message>
    <message>
        <source>%1×%2, exactly %3 in a row loses</source>
        <translation>%1×%2，恰好连成%3子者负</translation>
    </message>
    <message>
        <source>%1×%2, exactly %3 in a row</source>
        <translation>%1×%2，恰好连成%3子</translation>
    </message>
    <message>
        <source>Whoever makes exactly %1 in a row loses.</source>
        <translation>谁恰好连成%1子，谁就输。</translation>
    </message>
    <message>
        <source>Make exactly %1 in a row to win: a longer line does not count.</source>
        <translation>恰好连成%1子即获胜，长连不算。</translation>
    </message>
    <message>
        <source>Blocks a four, but can miss an open three.</source>
        <translation>会挡冲四，但可能漏看活三。</translation>
    </message>
    <message>
        <source>Mostly blocks an open three, but looks little further.</source>
        <translation>多半会挡活三，但算得不深。</translation>
    </message>
    <message>
        <source>Looks several moves ahead, and now and then slips.</source>
        <translation>能算好几步，偶尔也会疏忽。</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>连珠</translation>
    </message>
    <message>
        <source>Make five in a row to win. Whoever starts may not make a double three, a double four or six in a row.</source>
        <translation>五子连成一线即获胜。先手不得下三三、四四或长连。</translation>
    </message>
    <message>
        <source>The length must be exact</source>
        <translation>长度必须正好</translation>
    </message>
    <message>
        <source>A longer line counts for nothing.</source>
        <translation>更长的连线不算。</translation>
    </message>
    <message>
        <source>Start in the centre, then mirror</source>
        <translation>先占中心，再下模仿棋</translation>
    </message>
    <message>
        <source>If you start, take the centre and answer each move on the opposite cell. You can never be the first to make a line.</source>
        <translation>如果你先下，就占中心，之后每一步都下在对手的正对面。这样你绝不会先连成一线。</translation>
    </message>
    <message>
        <source>%1 may not play on a marked point, such as %2. Click it to see why.</source>
        <translation>有标记的点（如%2）是禁手点，%1不能下。点一下可以看到原因。</translation>
    </message>
    <message>
        <source>Nobody may pass, even when every move makes a line.</source>
        <translation>即使每一步都会连成一线，也不能不下。</translation>
    </message>
    <message>
        <source>Careful: your line lacks only one mark, and completing it loses.</source>
        <translation>小心：你有一条线只差一子，连成就输了。</translation>
    </message>
    <message>
        <source>A line wins</source>
        <translation>连成一线就赢</translation>
    </message>
    <message>
        <source>Block every threat</source>
        <translation>有威胁就要挡</translation>
    </message>
    <message>
        <source>A line that lacks one mark is a threat. Here X must play on the outlined cell, or O wins there.</source>
        <translation>只差一子的线叫作威胁。图中 X 必须下在虚线框里，否则 O 下在那里就赢了。</translation>
    </message>
    <message>
        <source>Make a fork</source>
        <translation>做双杀</translation>
    </message>
    <message>
        <source>The outlined move gives X two threats at once, and O can block only one.</source>
        <translation>X 下在虚线框里就同时有两个威胁，而 O 只能挡住一个。</translation>
    </message>
    <message>
        <source>Start near the centre</source>
        <translation>开局靠近中心</translation>
    </message>
    <message>
        <source>More lines run through it than through any edge.</source>
        <translation>经过中心的线，比经过边上任何一格的都多。</translation>
    </message>
    <message>
        <source>A line loses</source>
        <translation>连线者输</translation>
    </message>
    <message>
        <source>Keep your marks apart</source>
        <translation>把棋子分散开</translation>
    </message>
    <message>
        <source>Marks that share no line cannot trap you later. A knight’s move away is a safe distance.</source>
        <translation>不在同一条线上的棋子，以后不会困住你。隔一个“日”字就很安全。</translation>
    </message>
    <message>
        <source>Do not block</source>
        <translation>不要去挡</translation>
    </message>
    <message>
        <source>O cannot play on the outlined cell without losing. Leave it empty for as long as you can, and O runs out of safe cells sooner.</source>
        <translation>O 下在虚线框里就会输。尽量让它空着，O 就会更早无处可下。</translation>
    </message>
    <message>
        <source>X and O take turns to mark an empty cell. %1 A line can run across, down or diagonally. If the board fills up first, it’s a draw.</source>
        <translation>X 和 O 轮流在空格里落子。%1横、竖、斜都算。棋盘下满仍没有连线，就是平局。</translation>
    </message>
    <message>
        <source>From your first move on, follow the first of these rules that you can:</source>
        <translation>从第一步起，每一步都按下面第一条能用上的规则走：</translation>
    </message>
    <message>
        <source>Complete your line.</source>
        <translation>把自己的线连成。</translation>
    </message>
    <message>
        <source>Block your opponent’s line.</source>
        <translation>挡住对手的线。</translation>
    </message>
    <message>
        <source>Make a fork.</source>
        <translation>做双杀。</translation>
    </message>
    <message>
        <source>If your opponent could make a fork, make a threat that cannot be blocked with one.</source>
        <translation>如果对手能做双杀，就制造一个威胁，并且让对手在挡的时候做不成双杀。</translation>
    </message>
    <message>
        <source>Take the centre.</source>
        <translation>占中心。</translation>
    </message>
    <message>
        <source>Take a corner.</source>
        <translation>占角。</translation>
    </message>
    <message>
        <source>Take an edge.</source>
        <translation>占边。</translation>
    </message>
    <message>
        <source>Three in a row wins, in any direction.</source>
        <translation>横、竖、斜连成三子即胜。</translation>
    </message>
    <message>
        <source>The first to line up five on a big board wins.</source>
        <translation>在大棋盘上先连成五子者胜。</translation>
    </message>
    <message>
        <source>Whoever makes three in a row loses.</source>
        <translation>谁连成三子谁输。</translation>
    </message>
    <message>
        <source>Fill a whole row, column or diagonal.</source>
        <translation>占满一整行、一整列或一条对角线。</translation>
    </message>
    <message>
        <source>Four in a row wins, with room to set a trap.</source>
        <translation>连成四子即胜，有设陷阱的余地。</translation>
    </message>
    <message>
        <source>Four in a row wins, and it pays to start.</source>
        <translation>连成四子即胜，先手占优。</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>恰好五连</translation>
    </message>
    <message>
        <source>Three loses</source>
        <translation>三连即负</translation>
    </message>
    <message>
        <source>Can make a line by mistake.</source>
        <translation>可能会不小心连成一线。</translation>
    </message>
    <message>
        <source>Avoids making a line, but does not plan ahead.</source>
        <translation>会避免连成一线，但不会提前谋划。</translation>
    </message>
    <message>
        <source>Plans its next move, but can be out-planned.</source>
        <translation>会想好下一步，但你可以比它想得更远。</translation>
    </message>
</context>
<context>
    <name>PlayerText</name>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>最强</translation>
    </message>
    <message>
        <source>Never makes a mistake.</source>
        <translation>从不失误。</translation>
    </message>
    <message>
        <source>Looks as far ahead as its thinking time allows.</source>
        <translation>在思考时间内尽量算深。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 as %3, %2 as %4</source>
        <translation>%1执%3，%2执%4</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1获胜。</translation>
    </message>
    <message>
        <source>Rollo</source>
        <comment>a die</comment>
        <translation>骨碌</translation>
    </message>
    <message>
        <source>Pip</source>
        <comment>a chick</comment>
        <translation>啾啾</translation>
    </message>
    <message>
        <source>Fern</source>
        <comment>a fox</comment>
        <translation>小狐</translation>
    </message>
    <message>
        <source>Olive</source>
        <comment>an owl</comment>
        <translation>咕咕</translation>
    </message>
    <message>
        <source>Max</source>
        <comment>a robot</comment>
        <translation>麦克斯</translation>
    </message>
    <message>
        <source>I just roll and see where I land!</source>
        <translation>我滚到哪儿就下哪儿！</translation>
    </message>
    <message>
        <source>I’m still learning. Shall we play?</source>
        <translation>我还在学呢。来一局吧？</translation>
    </message>
    <message>
        <source>Keep your eyes open. I’m quick!</source>
        <translation>睁大眼睛哦，我可机灵了！</translation>
    </message>
    <message>
        <source>Take your time. I like to plan ahead.</source>
        <translation>慢慢来，我喜欢多想几步。</translation>
    </message>
    <message>
        <source>Nobody beats me. A draw earns my star.</source>
        <translation>没人能赢我。下成平局就能得到我的星。</translation>
    </message>
    <message>
        <source>I make no mistakes. Even a draw earns my star.</source>
        <translation>我从不出错。平局也能得到我的星。</translation>
    </message>
    <message>
        <source>I look as far ahead as I can. Beat me for my star.</source>
        <translation>我会尽力往远处算。赢了我就能得到我的星。</translation>
    </message>
    <message>
        <source>Bad roll! That one is yours.</source>
        <translation>手气不好！这局归你。</translation>
    </message>
    <message>
        <source>Even! What are the odds?</source>
        <translation>平了！真巧啊！</translation>
    </message>
    <message>
        <source>I won? That was pure luck.</source>
        <translation>我赢了？纯属运气。</translation>
    </message>
    <message>
        <source>You’re good at this!</source>
        <translation>你真厉害！</translation>
    </message>
    <message>
        <source>A tie! Can we play again?</source>
        <translation>平局！再来一局好吗？</translation>
    </message>
    <message>
        <source>I did it! Your turn next time.</source>
        <translation>我做到了！下次该你赢啦。</translation>
    </message>
    <message>
        <source>You outfoxed me!</source>
        <translation>你比狐狸还机灵！</translation>
    </message>
    <message>
        <source>Neither of us got caught.</source>
        <translation>谁也没上当。</translation>
    </message>
    <message>
        <source>Got you! Another go?</source>
        <translation>抓到你啦！再来？</translation>
    </message>
    <message>
        <source>Wisely played. I salute you.</source>
        <translation>下得高明，佩服。</translation>
    </message>
    <message>
        <source>We are well matched.</source>
        <translation>我们旗鼓相当。</translation>
    </message>
    <message>
        <source>Every game teaches something.</source>
        <translation>每一局都有收获。</translation>
    </message>
    <message>
        <source>You beat me. Remarkable.</source>
        <translation>你赢了我，了不起。</translation>
    </message>
    <message>
        <source>A draw is the best that anyone can do. Well played!</source>
        <translation>平局已是最好的结果。下得好！</translation>
    </message>
    <message>
        <source>You held me. Well played!</source>
        <translation>你守住了。下得好！</translation>
    </message>
    <message>
        <source>This one is mine. Review shows how it went.</source>
        <translation>这局是我的。复盘可以看看经过。</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>你认输了。</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1认输。</translation>
    </message>
    <message>
        <source>Lost on time.</source>
        <translation>超时判负。</translation>
    </message>
    <message>
        <source>%1 lost on time.</source>
        <translation>%1超时判负。</translation>
    </message>
    <message>
        <source>The dice were on your side.</source>
        <translation>骰子站在你那边。</translation>
    </message>
    <message>
        <source>Nobody won. Roll again?</source>
        <translation>谁也没赢。再掷一次？</translation>
    </message>
    <message>
        <source>Ha! I have no idea how.</source>
        <translation>哈！我也不知道怎么赢的。</translation>
    </message>
    <message>
        <source>Oh! I didn’t see that coming.</source>
        <translation>哎呀！我没看出来。</translation>
    </message>
    <message>
        <source>We both did well!</source>
        <translation>我们俩都下得不错！</translation>
    </message>
    <message>
        <source>I’m getting better!</source>
        <translation>我进步啦！</translation>
    </message>
    <message>
        <source>Sly! I’ll remember that one.</source>
        <translation>真狡猾！这招我记住了。</translation>
    </message>
    <message>
        <source>A close thing. Once more?</source>
        <translation>就差一点。再来一局？</translation>
    </message>
    <message>
        <source>You blinked!</source>
        <translation>你走神啦！</translation>
    </message>
    <message>
        <source>You saw further than I did.</source>
        <translation>你比我看得更远。</translation>
    </message>
    <message>
        <source>A fair result, I think.</source>
        <translation>这个结果很公平。</translation>
    </message>
    <message>
        <source>Patience. Your day will come.</source>
        <translation>别着急，总有你赢的时候。</translation>
    </message>
    <message>
        <source>I must check my circuits.</source>
        <translation>我得检查一下电路了。</translation>
    </message>
    <message>
        <source>I could not get past you.</source>
        <translation>我没能突破你的防守。</translation>
    </message>
    <message>
        <source>One slip is all that I need.</source>
        <translation>只要你错一步，我就能赢。</translation>
    </message>
    <message>
        <source>Plays any legal move.</source>
        <translation>随便走一步合乎规则的棋。</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Play tic-tac-toe, and learn never to lose.</source>
        <translation>下井字棋，学会永远不输。</translation>
    </message>
    <message>
        <source>A saved game to open.</source>
        <translation>要打开的已保存对局。</translation>
    </message>
    <message>
        <source>Give at most one file. See --help.</source>
        <translation>最多只能指定一个文件。请参阅 --help。</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe is already running, and does not answer.</source>
        <translation>井字棋已在运行，但没有响应。</translation>
    </message>
    <message>
        <source>Your games are open in another copy of Tic-Tac-Toe, perhaps on another computer. Close that one first. If none is running, delete %1.</source>
        <translation>你的棋局已在另一个井字棋程序中打开，可能是在另一台电脑上。请先关闭它。如果没有程序在运行，请删除 %1。</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>You are %1. Find a move that saves you.</source>
        <translation>你执%1。请找出化解危机的一步。</translation>
    </message>
    <message numerus="yes">
        <source>You are %1. Win in %n move(s).</source>
        <translation>
            <numerusform>你执%1。请在%n步内取胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A wrong one loses within %n move(s).</source>
        <translation>
            <numerusform>走错的话，%n步内就会输。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a cell on the board.</source>
        <translation>请在棋盘上选一格。</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>答案是%1。</translation>
    </message>
    <message>
        <source>The answers are %1.</source>
        <translation>答案有%1。</translation>
    </message>
    <message>
        <source>There are many answers, such as %1.</source>
        <translation>答案有很多，比如%1。</translation>
    </message>
    <message numerus="yes">
        <source>Right. %1 replies %2. Now win in %n move(s).</source>
        <translation>
            <numerusform>对了。%1应在%2。请再用%n步取胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Right. %1 tries %2. Keep defending.</source>
        <translation>对了。%1又下在%2。请继续防守。</translation>
    </message>
    <message>
        <source>Solved! You win.</source>
        <translation>解出来了！你赢了。</translation>
    </message>
    <message>
        <source>Not quite. %1 loses at once.</source>
        <translation>不太对。下在%1立刻就输了。</translation>
    </message>
    <message>
        <source>Not quite. %1 ends the game in a draw.</source>
        <translation>不太对。下在%1就成平局了。</translation>
    </message>
    <message>
        <source>Not quite. After %1, %2 wins with %3.</source>
        <translation>不太对。下在%1后，%2下%3就赢了。</translation>
    </message>
    <message>
        <source>Not quite. After %1, %2 wins: %3.</source>
        <translation>不太对。下在%1后，%2会获胜：%3。</translation>
    </message>
    <message>
        <source>Not quite. %1 still wins, but %2 holds out longer with %3.</source>
        <translation>不太对。%1也能赢，但%2下在%3可以多撑几步。</translation>
    </message>
    <message>
        <source>Not quite. %2 answers %1 with %3, and there is no win in time.</source>
        <translation>不太对。你下%1，%2就应%3，规定步数内赢不了。</translation>
    </message>
    <message>
        <source>Difficulty %1 of %2</source>
        <translation>难度%1（共%2级）</translation>
    </message>
    <message>
        <source>The marks from oldest to newest: %1.</source>
        <translation>棋子从旧到新依次是：%1。</translation>
    </message>
    <message>
        <source>Solved! You stopped the threat, and by the coach’s estimate you are safe.</source>
        <translation>解出了！你化解了威胁，据教练估计已经安全。</translation>
    </message>
    <message>
        <source>Solved! You are safe.</source>
        <translation>解出了！你安全了。</translation>
    </message>
    <message>
        <source>Not quite. Watch how %1 wins.</source>
        <translation>不对。看看%1怎么赢。</translation>
    </message>
</context>
<context>
    <name>QuizText</name>
    <message>
        <source>the root</source>
        <translation>根节点</translation>
    </message>
    <message>
        <source>The search enters %1. What are α and β there?</source>
        <translation>搜索进入 %1。那里的 α 和 β 是多少？</translation>
    </message>
    <message>
        <source>%1 returns %2 to %3. What are α and β there now?</source>
        <translation>%1 把 %2 返回给 %3。现在那里的 α 和 β 是多少？</translation>
    </message>
    <message>
        <source>Some moves are left at %1. Prune them, or go on?</source>
        <translation>%1 还有走法没试。剪枝，还是继续？</translation>
    </message>
    <message>
        <source>%1 is a leaf. What is it worth?</source>
        <translation>%1 是叶节点。它的值是多少？</translation>
    </message>
    <message>
        <source>The table has %1 from searching %2. What does it return?</source>
        <translation>搜索 %2 时，置换表已记下了 %1。它返回什么？</translation>
    </message>
    <message>
        <source>The search leaves %1. What value does it return?</source>
        <translation>搜索离开 %1。它返回什么值？</translation>
    </message>
    <message>
        <source>A node starts with its parent’s α and β as they stand: α = %1 and β = %2.</source>
        <translation>节点一开始沿用父节点当时的 α 和 β：α = %1，β = %2。</translation>
    </message>
    <message>
        <source>At a MAX node α = max(%1, %2) = %3, and β stays %4.</source>
        <translation>在 MAX 节点，α = max(%1, %2) = %3，β 仍为 %4。</translation>
    </message>
    <message>
        <source>At a MIN node β = min(%1, %2) = %3, and α stays %4.</source>
        <translation>在 MIN 节点，β = min(%1, %2) = %3，α 仍为 %4。</translation>
    </message>
    <message>
        <source>α = %1 is still below β = %2, so a move that is left could change the answer.</source>
        <translation>α = %1 仍小于 β = %2，所以剩下的走法还可能改变答案。</translation>
    </message>
    <message>
        <source>It returns what %1 returned: %2.</source>
        <translation>它返回的与 %1 相同：%2。</translation>
    </message>
    <message>
        <source>MAX returns the highest of the moves searched: max(%1) = %2.</source>
        <translation>MAX 返回已搜索走法中的最大值：max(%1) = %2。</translation>
    </message>
    <message>
        <source>MIN returns the lowest of the moves searched: min(%1) = %2.</source>
        <translation>MIN 返回已搜索走法中的最小值：min(%1) = %2。</translation>
    </message>
    <message>
        <source>α and β do not start afresh at each node.</source>
        <translation>α 和 β 不会在每个节点重新开始。</translation>
    </message>
    <message>
        <source>Only MAX changes α, and only MIN changes β.</source>
        <translation>只有 MAX 改变 α，只有 MIN 改变 β。</translation>
    </message>
    <message>
        <source>A tie is enough to prune.</source>
        <translation>相等就可以剪枝。</translation>
    </message>
    <message>
        <source>Values are always for X.</source>
        <translation>值总是从 X 的角度计算。</translation>
    </message>
    <message>
        <source>A node returns the best that it found itself, not α or β.</source>
        <translation>节点返回的是它自己找到的最佳值，而不是 α 或 β。</translation>
    </message>
    <message>
        <source>Look at α and β in the node above.</source>
        <translation>看看上一层节点的 α 和 β。</translation>
    </message>
    <message>
        <source>Whose move is it here, and is the value that came back better for them?</source>
        <translation>这里轮到谁走？刚返回的值对这一方更好吗？</translation>
    </message>
    <message>
        <source>Compare α with β at this node.</source>
        <translation>比较一下这个节点的 α 和 β。</translation>
    </message>
    <message>
        <source>Look at the board, and at the key to the values below the tree.</source>
        <translation>看看棋盘，再看看树下方对各个值的说明。</translation>
    </message>
    <message>
        <source>Look at what the earlier search returned.</source>
        <translation>看看之前那次搜索返回了什么。</translation>
    </message>
    <message>
        <source>Whose move is it here? Look at the values that came back from below.</source>
        <translation>这里轮到谁走？看看从下面返回的各个值。</translation>
    </message>
</context>
<context>
    <name>ReadingText</name>
    <message>
        <source>Read as a %1 board with %2 starting: %3</source>
        <translation>已按 %1 棋盘读入，%2 先手：%3</translation>
    </message>
    <message>
        <source>Read as moves on %1 with %2 starting: %3</source>
        <translation>已按 %1 棋盘上的走法读入，%2 先手：%3</translation>
    </message>
    <message>
        <source>The moves name no board, and cells this far out were read as %1 in a row on %2.</source>
        <translation>这些走法没有注明棋盘；因落点较远，已按 %2 棋盘、连成 %1 子的规则读入。</translation>
    </message>
    <message>
        <source>%1 started</source>
        <translation>%1 先手</translation>
    </message>
    <message>
        <source>From 0</source>
        <translation>从 0 开始</translation>
    </message>
    <message>
        <source>From 1</source>
        <translation>从 1 开始</translation>
    </message>
    <message>
        <source>Numbered lines</source>
        <translation>带序号</translation>
    </message>
    <message>
        <source>Moves only</source>
        <translation>全是走法</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Read as a record on %1. %2</source>
        <translation>已按 %1 的棋谱读入。%2</translation>
    </message>
    <message>
        <source>This renju record ends with a forbidden move, which loses the game.</source>
        <translation>此连珠棋谱的最后一步是禁手，因此判负。</translation>
    </message>
    <message>
        <source>This renju record is not on 15×15, so it was read as five in a row, and forbidden moves are not judged.</source>
        <translation>此连珠棋谱的棋盘不是 15×15，因此按五子棋读取，不判禁手。</translation>
    </message>
    <message>
        <source>White starts in this renju record, so it was read as five in a row, and forbidden moves are not judged.</source>
        <translation>此连珠棋谱由白方先行，因此按五子棋读取，不判禁手。</translation>
    </message>
    <message>
        <source>In this renju record play goes on after a move that ends a game of renju, so it was read as five in a row, and forbidden moves are not judged.</source>
        <translation>此连珠棋谱在按连珠规则已经终局之后仍继续落子，因此按五子棋读取，不判禁手。</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>{move} comes too late: {them} can force a win whatever is played.</source>
        <translation>{move}为时已晚：无论怎么走，{them}都必胜。</translation>
    </message>
    <message>
        <source>{move} is the last empty cell.</source>
        <translation>{move}是最后一个空格。</translation>
    </message>
    <message>
        <source>Only one cell is left.</source>
        <translation>只剩一个格子了。</translation>
    </message>
    <message>
        <source>{move} wins as quickly as any move can.</source>
        <translation>{move}是最快的取胜走法。</translation>
    </message>
    <message>
        <source>{move} leads to a win, whatever {them} does.</source>
        <translation>{move}之后，无论{them}怎么下都能获胜。</translation>
    </message>
    <message>
        <source>{move} is the only move that draws.</source>
        <translation>{move}是唯一能守和的一步。</translation>
    </message>
    <message>
        <source>{move} is one of several moves that keep the draw.</source>
        <translation>{move}是能保住平局的几种走法之一。</translation>
    </message>
    <message>
        <source>{move} looks best, though that is an estimate.</source>
        <translation>估计下{move}最好。</translation>
    </message>
    <message>
        <source>{move} holds out as long as any move can.</source>
        <translation>{move}能坚持得最久。</translation>
    </message>
    <message>
        <source>{move} allows {them} to force a win.</source>
        <translation>{move}让{them}有了必胜下法。</translation>
    </message>
    <message>
        <source>{move} misses a win: now {them} can hold a draw.</source>
        <translation>{move}错过了胜机：现在{them}可以守和。</translation>
    </message>
    <message>
        <source>{move} still wins, but there was a quicker way.</source>
        <translation>{move}仍然能赢，但有更快的下法。</translation>
    </message>
    <message>
        <source>{move} loses sooner than it had to.</source>
        <translation>{move}输得更快，本可以坚持更久。</translation>
    </message>
    <message>
        <source>{move} passes up a certain win.</source>
        <translation>{move}放过了必胜的机会。</translation>
    </message>
    <message>
        <source>{move} looks about as good as the coach’s choice.</source>
        <translation>{move}和教练的首选差不多。</translation>
    </message>
    <message>
        <source>{move} was not the first choice, though that is an estimate.</source>
        <translation>估计还有比{move}更好的下法。</translation>
    </message>
    <message>
        <source>{move} completes a line.</source>
        <translation>{move}连成一线。</translation>
    </message>
    <message>
        <source>{me} can complete a line right now.</source>
        <translation>{me}现在就能连成一线。</translation>
    </message>
    <message>
        <source>{move} blocks {them}’s four.</source>
        <translation>{move}挡住了{them}的冲四。</translation>
    </message>
    <message>
        <source>{move} comes too late: {them} threatens {cells}, and no move blocks them all.</source>
        <translation>{move}为时已晚：{them}同时威胁{cells}，没有一步棋能全部挡住。</translation>
    </message>
    <message>
        <source>{move} comes too late: {them} has a four, and its block, {cell}, is a forbidden point.</source>
        <translation>{move}为时已晚：{them}已经冲四，而要挡的{cell}是禁手点。</translation>
    </message>
    <message>
        <source>{move} makes an open four, and {them} can block only one end.</source>
        <translation>{move}走出活四，{them}只能挡住一端。</translation>
    </message>
    <message>
        <source>Make an open four: four in a row with both ends free.</source>
        <translation>走出活四：四子相连，两端都空着。</translation>
    </message>
    <message>
        <source>{move} makes a double four, and {them} can block only one.</source>
        <translation>{move}走出双四，{them}只能挡住一个。</translation>
    </message>
    <message>
        <source>{move} makes a four that {them} may not block: {cell} is a forbidden point.</source>
        <translation>{move}冲四抓禁手：{cell}是禁手点，{them}不能挡。</translation>
    </message>
    <message>
        <source>Make a four that {them} could block only on a forbidden point.</source>
        <translation>冲四，让{them}要挡的位置正好是禁手点。</translation>
    </message>
    <message>
        <source>{move} makes a four-three: a four and an open three.</source>
        <translation>{move}走出四三：一个冲四加一个活三。</translation>
    </message>
    <message>
        <source>{move} blocks {them}’s open three.</source>
        <translation>{move}挡住了{them}的活三。</translation>
    </message>
    <message>
        <source>{move} looks the best way to block {them}’s open three.</source>
        <translation>要挡{them}的活三，{move}看起来最好。</translation>
    </message>
    <message>
        <source>{move} makes a double three: two open threes.</source>
        <translation>{move}走出双三：两个活三。</translation>
    </message>
    <message>
        <source>{move} makes a four, which {them} must block.</source>
        <translation>{move}冲四，{them}必须挡。</translation>
    </message>
    <message>
        <source>Make a four.</source>
        <translation>走出一个四。</translation>
    </message>
    <message>
        <source>{move} makes an open three.</source>
        <translation>{move}走出活三。</translation>
    </message>
    <message>
        <source>Make an open three.</source>
        <translation>走出活三。</translation>
    </message>
    <message>
        <source>{move} stops {them} from making a four whose block is a forbidden point.</source>
        <translation>{move}防住了{them}的冲四抓禁手。</translation>
    </message>
    <message>
        <source>{move} stops {them} from making a four-three.</source>
        <translation>{move}防住了{them}的四三。</translation>
    </message>
    <message>
        <source>{move} stops {them} from making a double three.</source>
        <translation>{move}防住了{them}的双三。</translation>
    </message>
    <message>
        <source>{move} makes open twos in more than one direction.</source>
        <translation>{move}在不止一个方向上走出活二。</translation>
    </message>
    <message>
        <source>{move} gets in the way of {them}’s open two.</source>
        <translation>{move}限制了{them}的活二。</translation>
    </message>
    <message>
        <source>{move} makes a closed three, which can become a four.</source>
        <translation>{move}走出眠三，以后可以冲四。</translation>
    </message>
    <message>
        <source>{move} makes an open two.</source>
        <translation>{move}走出活二。</translation>
    </message>
    <message>
        <source>{move} misses a win: {cell} would have completed a line.</source>
        <translation>{move}错过了胜机：下在{cell}就能连成一线。</translation>
    </message>
    <message>
        <source>{move} allows {them} to win at {cell}.</source>
        <translation>{move}让{them}可以在{cell}获胜。</translation>
    </message>
    <message>
        <source>{move} leaves {them}’s open three standing: {cell} makes it an open four.</source>
        <translation>{move}没有挡{them}的活三：下在{cell}就成活四。</translation>
    </message>
    <message>
        <source>{move} allows {them} a double four at {cell}.</source>
        <translation>{move}让{them}可以在{cell}走出双四。</translation>
    </message>
    <message>
        <source>{move} allows {them} a four at {cell}, whose block is a forbidden point.</source>
        <translation>{move}让{them}可以在{cell}冲四抓禁手。</translation>
    </message>
    <message>
        <source>{move} allows {them} a four-three at {cell}.</source>
        <translation>{move}让{them}可以在{cell}走出四三。</translation>
    </message>
    <message>
        <source>{move} allows {them} a double three at {cell}.</source>
        <translation>{move}让{them}可以在{cell}走出双三。</translation>
    </message>
    <message>
        <source>{move} makes a line and loses, but no safe cell was left.</source>
        <translation>{move}连成一线而输棋，但已经没有安全的格子了。</translation>
    </message>
    <message>
        <source>No safe cell is left: every move makes a line.</source>
        <translation>已经没有安全的格子了：每种走法都会连成一线。</translation>
    </message>
    <message>
        <source>{move} leaves {them} no safe cell: every move makes a line.</source>
        <translation>{move}让{them}无处可下：每一步都会连成一线。</translation>
    </message>
    <message>
        <source>{me} can leave {them} with no safe cell.</source>
        <translation>{me}可以让{them}无处可下。</translation>
    </message>
    <message>
        <source>{move} keeps clear of {cells}, which would make a line and lose.</source>
        <translation>{move}避开了{cells}，下在那里会连成一线而输棋。</translation>
    </message>
    <message>
        <source>Keep clear of cells that would complete your own line.</source>
        <translation>避开会让自己连成一线的格子。</translation>
    </message>
    <message>
        <source>{move} makes a line and loses.</source>
        <translation>{move}连成一线而输棋。</translation>
    </message>
    <message>
        <source>{move} blocks {them}’s line.</source>
        <translation>{move}挡住了{them}的连线。</translation>
    </message>
    <message>
        <source>{move} makes a fork: it threatens {cells}, and {them} can block only one.</source>
        <translation>{move}形成双杀：同时威胁{cells}，而{them}只能挡住一处。</translation>
    </message>
    <message>
        <source>Look for a fork: one move that makes two threats at once.</source>
        <translation>找一找双杀：一步棋同时制造两个威胁。</translation>
    </message>
    <message>
        <source>{move} stops {them} from making a fork.</source>
        <translation>{move}阻止{them}形成双杀。</translation>
    </message>
    <message>
        <source>{move} forces {them} to reply at {cell}.</source>
        <translation>{move}迫使{them}在{cell}应对。</translation>
    </message>
    <message>
        <source>Make a threat, so that {them} has to answer it.</source>
        <translation>制造一个威胁，迫使{them}应对。</translation>
    </message>
    <message>
        <source>{move} forces {them} to reply at {cell}, where {them} gets no fork.</source>
        <translation>{move}迫使{them}应在{cell}，而{them}在那里做不成双杀。</translation>
    </message>
    <message>
        <source>{move} allows {them} a fork at {cell}: two threats at once.</source>
        <translation>{move}让{them}可以在{cell}做双杀，同时制造两个威胁。</translation>
    </message>
    <message>
        <source>{move} wins the game.</source>
        <translation>{move}赢下整局。</translation>
    </message>
    <message>
        <source>{me} can win the game right now.</source>
        <translation>{me}这一步就能赢下整局。</translation>
    </message>
    <message>
        <source>{move} is the only legal move.</source>
        <translation>{move}是唯一合法的走法。</translation>
    </message>
    <message>
        <source>There is only one legal move.</source>
        <translation>只有一种合法走法。</translation>
    </message>
    <message>
        <source>{move} wins a small board.</source>
        <translation>{move}拿下一个小棋盘。</translation>
    </message>
    <message>
        <source>Win a small board.</source>
        <translation>拿下一个小棋盘。</translation>
    </message>
    <message>
        <source>{move} wins a board in an open line with one that {me} has already.</source>
        <translation>{move}拿下的小棋盘，和{me}已有的一个在同一条活线上。</translation>
    </message>
    <message>
        <source>{move} blocks {them}’s line in a small board.</source>
        <translation>{move}挡住了{them}在小棋盘里的连线。</translation>
    </message>
    <message>
        <source>{move} keeps {them} out of {board}, where {them} has two in a line.</source>
        <translation>{move}不让{them}进入{board}：{them}在那里已有两子成线。</translation>
    </message>
    <message>
        <source>{move} sends {them} to a board where {them} can do nothing: no line to threaten or block.</source>
        <translation>{move}把{them}送到了无事可做的小棋盘：既做不出威胁，也没有线可挡。</translation>
    </message>
    <message>
        <source>{move} sends {them} to a board where {them} cannot make a line.</source>
        <translation>{move}把{them}送到了{them}无法连成一线的小棋盘。</translation>
    </message>
    <message>
        <source>{move} makes two in a line in a small board.</source>
        <translation>{move}在小棋盘里做成两子成线。</translation>
    </message>
    <message>
        <source>Make two in a line in a small board.</source>
        <translation>在小棋盘里做成两子成线。</translation>
    </message>
    <message>
        <source>{move} sends {them} where every reply gives {me} a free move or a board to win.</source>
        <translation>{move}之后，无论{them}怎么应，{me}都能任选小棋盘，或拿下一个。</translation>
    </message>
    <message>
        <source>{move} does not give {them} a free move.</source>
        <translation>{move}没有让{them}任选小棋盘。</translation>
    </message>
    <message>
        <source>{move} keeps {them} out of {board}, where {them} could block {me}’s line.</source>
        <translation>{move}不让{them}进入{board}，免得{me}的连线被挡。</translation>
    </message>
    <message>
        <source>{move} keeps {them} out of {board}, which is in line with one that {them} has won.</source>
        <translation>{move}不让{them}进入{board}：它和{them}已拿下的小棋盘在一条线上。</translation>
    </message>
    <message>
        <source>{move} sends {them} to a board that can never be one of {them}’s three in a row.</source>
        <translation>{move}把{them}送到了一个对{them}连线已经没用的小棋盘。</translation>
    </message>
    <message>
        <source>{move} is in the centre board, which is on the most lines.</source>
        <translation>{move}下在中央的小棋盘，经过那里的线最多。</translation>
    </message>
    <message>
        <source>{move} keeps {them} out of the centre board, which is on the most lines.</source>
        <translation>{move}不让{them}进入中央的小棋盘，经过那里的线最多。</translation>
    </message>
    <message>
        <source>{move} spoils an open line where {them} has a mark.</source>
        <translation>{move}破坏了一条{them}已有一子的线。</translation>
    </message>
    <message>
        <source>{move} sends {them} to a board where {them} has no mark yet.</source>
        <translation>{move}把{them}送到了{them}还没有棋子的小棋盘。</translation>
    </message>
    <message>
        <source>Send {them} to a board where {them} has no mark yet.</source>
        <translation>把{them}送到{them}还没有棋子的小棋盘。</translation>
    </message>
    <message>
        <source>{move} sends {them} to a board on the edge, which is on the fewest lines.</source>
        <translation>{move}把{them}送到了边上的小棋盘，经过那里的线最少。</translation>
    </message>
    <message>
        <source>{move} takes the middle cell of its board.</source>
        <translation>{move}占了小棋盘正中的一格。</translation>
    </message>
    <message>
        <source>Take the middle cell of a small board.</source>
        <translation>占小棋盘正中的一格。</translation>
    </message>
    <message>
        <source>{move} misses a win: {cell} would have won the game.</source>
        <translation>{move}错过了胜机：下{cell}就能赢下整局。</translation>
    </message>
    <message>
        <source>{move} lets {them} win {board}, at {cell}.</source>
        <translation>{move}让{them}可以下{cell}，拿下{board}。</translation>
    </message>
    <message>
        <source>{move} sends {them} to a closed board, so {them} may play in any open one.</source>
        <translation>{move}把{them}送到了已结束的小棋盘，{them}因此可以任选小棋盘落子。</translation>
    </message>
    <message>
        <source>{move} passes up {board}, which {cell} would have won.</source>
        <translation>{move}放过了{board}，下{cell}就能拿下它。</translation>
    </message>
    <message>
        <source>{move} lets {them} block the line in {board}, at {cell}.</source>
        <translation>{move}让{them}可以下{cell}，挡住{board}里的连线。</translation>
    </message>
    <message>
        <source>{move} sends {them} to the centre board, which is on the most lines.</source>
        <translation>{move}把{them}送到了中央的小棋盘，经过那里的线最多。</translation>
    </message>
    <message>
        <source>{move} blocks {them}’s line, and the block will outlast the threat.</source>
        <translation>{move}挡住了{them}的连线，而且这枚棋子消失之前，威胁就已解除。</translation>
    </message>
    <message>
        <source>{move} comes too late: the mark on {fading} vanishes, and {them} wins there.</source>
        <translation>{move}为时已晚：{fading}的棋子一消失，{them}就在那里获胜。</translation>
    </message>
    <message>
        <source>{move} lines up with {them}’s mark on {fading}, which vanishes next. {them} cannot block there.</source>
        <translation>{move}瞄准了{them}在{fading}的棋子。它马上就会消失，{them}又不能下在那里挡。</translation>
    </message>
    <message>
        <source>{move} forces a block at {cell}. Then {me} can line up with a mark that is about to vanish.</source>
        <translation>{move}迫使对方挡在{cell}，之后{me}就能瞄准即将消失的棋子连线。</translation>
    </message>
    <message>
        <source>{move} forces {them} to block at {cell}, where {them} threatens nothing.</source>
        <translation>{move}迫使{them}挡在{cell}，而那一步构不成威胁。</translation>
    </message>
    <message>
        <source>{move} does not let {them} win by lining up with the mark on {fading} as it vanishes.</source>
        <translation>{move}让{them}无法趁{fading}的棋子消失时连线取胜。</translation>
    </message>
    <message>
        <source>{move} leaves {them} no threat to make.</source>
        <translation>{move}让{them}无法制造威胁。</translation>
    </message>
    <message>
        <source>{move} leaves {me} a threat to make next, whatever {them} does.</source>
        <translation>{move}之后，无论{them}怎么下，{me}下一步都能制造威胁。</translation>
    </message>
    <message>
        <source>{move} spoils a line through {them}’s newest mark, on {cell}.</source>
        <translation>{move}破坏了一条经过{cell}的线，那是{them}最新的棋子。</translation>
    </message>
    <message>
        <source>{move} takes the centre.</source>
        <translation>{move}占了中心。</translation>
    </message>
    <message>
        <source>Take the centre.</source>
        <translation>占中心。</translation>
    </message>
    <message>
        <source>{move} takes an edge.</source>
        <translation>{move}占了一个边格。</translation>
    </message>
    <message>
        <source>Take an edge.</source>
        <translation>占边。</translation>
    </message>
    <message>
        <source>{move} makes no line, since the mark on {fading} vanishes first.</source>
        <translation>{move}连不成线，因为{fading}的棋子会先消失。</translation>
    </message>
    <message>
        <source>{move} blocks a line that was no threat: {them}’s mark on {fading} vanishes first.</source>
        <translation>{move}挡的连线并无威胁：{them}在{fading}的棋子会先消失。</translation>
    </message>
    <message>
        <source>{move} lets {them} play {cell}, in line with the mark on {fading} as it vanishes. That cannot be blocked.</source>
        <translation>{move}让{them}可以下{cell}，瞄准{fading}那枚即将消失的棋子。这是挡不住的。</translation>
    </message>
    <message>
        <source>{move} lets {them} force a block with {cell}, and then line up with a mark that is about to vanish.</source>
        <translation>{move}让{them}可以先下{cell}逼对方去挡，再瞄准即将消失的棋子连线。</translation>
    </message>
    <message>
        <source>{move} need not block at {cell}: {them}’s mark on {fading} vanishes first.</source>
        <translation>{move}不必去挡{cell}：{them}在{fading}的棋子会先消失。</translation>
    </message>
    <message>
        <source>Every move is safe.</source>
        <translation>下哪里都安全。</translation>
    </message>
    <message>
        <source>Take a corner.</source>
        <translation>占角。</translation>
    </message>
    <message>
        <source>Play here to stay safe.</source>
        <translation>下在这里就安全。</translation>
    </message>
    <message>
        <source>Play here to force a win.</source>
        <translation>下在这里就能必胜。</translation>
    </message>
    <message>
        <source>This move looks best.</source>
        <translation>这一步看起来最好。</translation>
    </message>
    <message>
        <source>{them} can force a win, whatever you play.</source>
        <translation>无论你怎么下，{them}都能必胜。</translation>
    </message>
    <message>
        <source>{them} can force a win, but this move holds out longest.</source>
        <translation>{them}能必胜，但这一步撑得最久。</translation>
    </message>
    <message>
        <source>Block {them}’s four.</source>
        <translation>挡住{them}的四。</translation>
    </message>
    <message>
        <source>Make two fours with one move.</source>
        <translation>一步做出两个四。</translation>
    </message>
    <message>
        <source>Make a four and an open three with one move.</source>
        <translation>一步做出一个四和一个活三。</translation>
    </message>
    <message>
        <source>Block {them}’s open three.</source>
        <translation>挡住{them}的活三。</translation>
    </message>
    <message>
        <source>Make two open threes with one move.</source>
        <translation>一步做出两个活三。</translation>
    </message>
    <message>
        <source>Block {them}’s line.</source>
        <translation>挡住{them}的连线。</translation>
    </message>
    <message>
        <source>Stop {them} from making a fork: two threats at once.</source>
        <translation>别让{them}做出双重威胁。</translation>
    </message>
    <message>
        <source>Make a threat that {them} cannot block with a fork.</source>
        <translation>做一个威胁，让{them}挡住时形不成双重威胁。</translation>
    </message>
    <message>
        <source>Block {them}’s line in a small board.</source>
        <translation>在小棋盘里挡住{them}的连线。</translation>
    </message>
    <message>
        <source>Keep {them} out of {board}.</source>
        <translation>别让{them}进入{board}。</translation>
    </message>
    <message>
        <source>Play in the centre board.</source>
        <translation>下在中央棋盘。</translation>
    </message>
    <message>
        <source>After {move}, {them} wins the game, at {cell}.</source>
        <translation>下了{move}之后，{them}在{cell}赢得整局。</translation>
    </message>
    <message>
        <source>Your oldest mark vanishes now, and {them} wins there.</source>
        <translation>你最早的棋子马上消失，{them}会在那里获胜。</translation>
    </message>
    <message>
        <source>{them}’s oldest mark vanishes next. Make a line through it.</source>
        <translation>{them}最早的棋子即将消失，朝它连成一线。</translation>
    </message>
    <message>
        <source>Make two in a line with the mark that you played last.</source>
        <translation>和你上一步的棋子连成两个。</translation>
    </message>
</context>
<context>
    <name>SearchText</name>
    <message>
        <source>Plain minimax</source>
        <translation>朴素极小化极大</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>α-β 剪枝</translation>
    </message>
    <message>
        <source>With a table</source>
        <translation>加置换表</translation>
    </message>
    <message>
        <source>With symmetry</source>
        <translation>加对称性</translation>
    </message>
    <message>
        <source>Reading order</source>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>Centre first</source>
        <translation>中心优先</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>最好的优先</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>最差的优先</translation>
    </message>
    <message>
        <source>Wins only</source>
        <translation>只看胜负</translation>
    </message>
    <message>
        <source>Open lines</source>
        <translation>可连线数</translation>
    </message>
    <message>
        <source>Sooner wins</source>
        <translation>越早赢越好</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>搜索到底</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到 %1</translation>
    </message>
    <message>
        <source>A leaf</source>
        <translation>叶节点</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>from table</source>
        <translation>查表</translation>
    </message>
    <message>
        <source>mirrors %1</source>
        <translation>与 %1 对称</translation>
    </message>
    <message>
        <source>mirror image</source>
        <translation>对称局面</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>已剪枝</translation>
    </message>
    <message>
        <source>not needed</source>
        <translation>无需搜索</translation>
    </message>
    <message>
        <source>value not found</source>
        <translation>未求出值</translation>
    </message>
    <message>
        <source>no value yet</source>
        <translation>尚未求出值</translation>
    </message>
    <message>
        <source>Node %1: %2</source>
        <translation>节点 %1：%2</translation>
    </message>
    <message>
        <source>Starting position: %1</source>
        <translation>起始局面：%1</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <extracomment>A mark, a cell and a value: &quot;X on b2: +1&quot;</extracomment>
        <translation>%1 下在 %2：%3</translation>
    </message>
    <message>
        <source>MAX takes the highest value, and MIN the lowest.</source>
        <translation>MAX 取最大值，MIN 取最小值。</translation>
    </message>
    <message>
        <source>+%1: X wins. −%1: O wins.</source>
        <translation>+%1：X 胜。−%1：O 胜。</translation>
    </message>
    <message>
        <source>0: no forced win within the depth limit.</source>
        <translation>0：深度限制之内没有必胜下法。</translation>
    </message>
    <message>
        <source>0: a draw.</source>
        <translation>0：平局。</translation>
    </message>
    <message>
        <source>A win is worth %1 less its depth: + for X, − for O.</source>
        <translation>获胜的值是 %1 减去深度：X 胜为正，O 胜为负。</translation>
    </message>
    <message>
        <source>In between: the lines open to X less those open to O.</source>
        <translation>介于两者之间：X 可连成的线数减去 O 的线数。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>≤ and ≥: only a bound is known.</source>
        <translation>≤ 和 ≥：只知道上界或下界。</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Search from left to right, and write each node’s value in its box.</source>
        <translation>从左到右搜索，把每个节点的值填入方框。</translation>
    </message>
    <message>
        <source>Give α and β as they stand on leaving the node, and cross out what is pruned when α ≥ β.</source>
        <translation>写出离开节点时的 α 和 β，并划掉因 α ≥ β 而被剪去的部分。</translation>
    </message>
    <message>
        <source>The thick line is best play.</source>
        <translation>粗线是双方的最佳下法。</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>α and β are as they stand on leaving the node. A bar marks each cut.</source>
        <translation>α 和 β 是离开节点时的值。短横线标出每处剪枝。</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>%1 tries %2.</source>
        <translation>%1 尝试 %2。</translation>
    </message>
    <message>
        <source>%1 is to move, and looks for the highest value.</source>
        <translation>轮到 %1，它要找最大的值。</translation>
    </message>
    <message>
        <source>%1 is to move, and looks for the lowest value.</source>
        <translation>轮到 %1，它要找最小的值。</translation>
    </message>
    <message>
        <source>It starts with α = %1 and β = %2.</source>
        <translation>开始时 α = %1，β = %2。</translation>
    </message>
    <message>
        <source>α = %1 and β = %2 are passed down.</source>
        <translation>α = %1 和 β = %2 向下传递。</translation>
    </message>
    <message>
        <source>%1 is worth %2, no better than what %3 already has.</source>
        <translation>%1 的值是 %2，不比 %3 已有的选择更好。</translation>
    </message>
    <message>
        <source>%1 cannot beat what %2 already has.</source>
        <translation>%1 不会比 %2 已有的选择更好。</translation>
    </message>
    <message>
        <source>%1 is worth %2, the best for %3 so far.</source>
        <translation>%1 的值是 %2，是 %3 目前最好的选择。</translation>
    </message>
    <message>
        <source>%1 returns %2, which is only a bound.</source>
        <translation>%1 返回 %2，这只是一个界。</translation>
    </message>
    <message>
        <source>α rises to %1.</source>
        <translation>α 升到 %1。</translation>
    </message>
    <message>
        <source>β falls to %1.</source>
        <translation>β 降到 %1。</translation>
    </message>
    <message>
        <source>Every move here has been tried, but only far enough to rule this position out.</source>
        <translation>这里的走法都试过了，但只搜索到足以排除这个局面为止。</translation>
    </message>
    <message>
        <source>Every move here has been tried, so this position is worth %1.</source>
        <translation>这里的走法都试过了，所以这个局面的值是 %1。</translation>
    </message>
    <message>
        <source>It is a leaf, worth %1.</source>
        <translation>这是叶节点，值为 %1。</translation>
    </message>
    <message>
        <source>The game ends with a win for %1, which is worth %2.</source>
        <translation>对局结束，%1 获胜，值是 %2。</translation>
    </message>
    <message>
        <source>The game ends in a draw, which is worth 0.</source>
        <translation>对局以平局结束，值是 0。</translation>
    </message>
    <message>
        <source>The search looks no further than this, and counts it as 0.</source>
        <translation>搜索到此为止，按 0 计算。</translation>
    </message>
    <message>
        <source>The search looks no further. The lines open to X less those open to O make %1.</source>
        <translation>搜索到此为止。X 可连成的线数减去 O 的线数得 %1。</translation>
    </message>
    <message>
        <source>The table answered for %1, so nothing below it is searched.</source>
        <translation>%1 是查表得到的，所以它下面的都不再搜索。</translation>
    </message>
    <message>
        <source>This is a mirror image of %1, so the table answers: %2.</source>
        <translation>它与 %1 对称，所以查表得到：%2。</translation>
    </message>
    <message>
        <source>%1 led to the same position, so the table answers: %2.</source>
        <translation>%1 曾走到同一局面，所以查表得到：%2。</translation>
    </message>
    <message numerus="yes">
        <source>α ≥ β, so %n move(s) can be pruned.</source>
        <translation>
            <numerusform>α ≥ β，所以可以剪掉 %n 种走法。</numerusform>
        </translation>
    </message>
    <message>
        <source>α ≥ β, but no move is left to prune.</source>
        <translation>α ≥ β，但已经没有走法可剪了。</translation>
    </message>
    <message>
        <source>Earlier, %1 set %2, so %3 gains nothing by going to %4.</source>
        <extracomment>A move, &quot;α = 3&quot;, a player and another move</extracomment>
        <translation>之前 %1 已使 %2，所以 %3 选 %4 不会更好。</translation>
    </message>
    <message>
        <source>The root is worth %1, and %2 chooses %3.</source>
        <translation>根节点的值是 %1，%2 选择 %3。</translation>
    </message>
    <message>
        <source>With best play %1 wins, as along the thick line.</source>
        <translation>双方都不失误，则 %1 获胜，如粗线所示。</translation>
    </message>
    <message>
        <source>Neither side can force a win this soon.</source>
        <translation>在这几步之内双方都没有必胜下法。</translation>
    </message>
    <message>
        <source>With best play it is a draw, as along the thick line.</source>
        <translation>双方都不失误，结果是平局，如粗线所示。</translation>
    </message>
</context>
<context>
    <name>StorageError</name>
    <message>
        <source>%1 cannot be saved (%2). You can play on: it will be tried again, and what was saved before is safe.</source>
        <translation>无法保存 %1（%2）。你可以继续下棋：稍后会自动重试，之前保存的内容不受影响。</translation>
    </message>
    <message>
        <source>the disk is full, read-only or busy</source>
        <translation>磁盘已满、只读或正忙</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2). It is left as it is.</source>
        <translation>无法读取 %1（%2）。该文件保持原样。</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be read is kept, and the original is set aside as %2.</source>
        <translation>%1 已损坏。能读取的内容已保留，原文件另存为 %2。</translation>
    </message>
    <message>
        <source>%1 has a mistake at or just before line %2, so it starts afresh.</source>
        <translation>%1 在第 %2 行或紧邻其前有错误，因此重新开始。</translation>
    </message>
    <message>
        <source>%1 makes no sense, so it starts afresh.</source>
        <translation>%1 的内容无法识别，已恢复为初始状态。</translation>
    </message>
    <message>
        <source>The original is set aside as %1.</source>
        <translation>原文件已另存为 %1。</translation>
    </message>
    <message>
        <source>%1 is from a newer Tic-Tac-Toe. It is left as it is, and nothing is saved to it.</source>
        <translation>%1 来自较新版本的井字棋。该文件保持原样，不会写入任何内容。</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>X won: %1, O won: %2, drawn: %3</source>
        <translation>X 胜：%1，O 胜：%2，平局：%3</translation>
    </message>
    <message>
        <source>%1 to move (1-9, or a cell such as b2):</source>
        <translation>轮到 %1（输入 1-9，或 b2 这样的格子）：</translation>
    </message>
    <message>
        <source>%1 to move (a cell such as b2):</source>
        <translation>轮到 %1（输入 b2 这样的格子）：</translation>
    </message>
    <message>
        <source>That entry is invalid. %1</source>
        <translation>输入无效。%1</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 下在 %2。</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>再见。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The game is over. %1</source>
        <translation>对局已经结束。%1</translation>
    </message>
    <message>
        <source>%1 to move. %2 (Positions visited: %3, in %4 ms.)</source>
        <translation>轮到 %1。%2（访问了 %3 个局面，用时 %4 毫秒。）</translation>
    </message>
    <message>
        <source>%1 (best)</source>
        <translation>%1（最佳）</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>没有名为“%1”的文件。</translation>
    </message>
    <message>
        <source>Print the cell that the computer plays.</source>
        <translation>输出电脑选择的格子。</translation>
    </message>
    <message>
        <source>Give the value of the position.</source>
        <translation>给出局面的值。</translation>
    </message>
    <message>
        <source>review needs moves or a game file.</source>
        <translation>review 需要走法或对局文件。</translation>
    </message>
    <message>
        <source>Grade and explain each move of a game.</source>
        <translation>评价并讲解对局中的每一步。</translation>
    </message>
    <message>
        <source>Run a textbook search and count the positions it visits.</source>
        <translation>运行教材中的搜索算法并统计访问的局面数。</translation>
    </message>
    <message>
        <source>If %1 started, give --first %2.</source>
        <translation>如果是 %1 先手，请加上 --first %2。</translation>
    </message>
    <message>
        <source>Write a move’s number as “1.”, or put the moves on one line.</source>
        <translation>请把序号写成“1.”，或把走法写在同一行。</translation>
    </message>
    <message>
        <source>Choose with %1 or %2.</source>
        <translation>请用 %1 或 %2 指定。</translation>
    </message>
    <message>
        <source>Count the sequences of exactly N legal moves.</source>
        <translation>统计恰好 N 步的合法走法序列数。</translation>
    </message>
    <message>
        <source>--%1 is only for a Python file.</source>
        <translation>--%1 只适用于 Python 文件。</translation>
    </message>
    <message>
        <source>Only programs for the classic 3×3 game can be checked.</source>
        <translation>只能检查下经典 3×3 的程序。</translation>
    </message>
    <message>
        <source>The program printed:</source>
        <translation>程序的输出：</translation>
    </message>
    <message>
        <source>Run your own tic-tac-toe program, and find its faults.</source>
        <translation>运行你自己写的井字棋程序，并找出其中的错误。</translation>
    </message>
    <message>
        <source>Let two levels or programs play, and count the results.</source>
        <translation>让两个难度或程序对弈并统计结果。</translation>
    </message>
    <message>
        <source>Nodes visited: %L1.</source>
        <translation>已访问节点：%L1。</translation>
    </message>
    <message>
        <source>Score: %1.</source>
        <translation>得分：%1。</translation>
    </message>
    <message>
        <source>Move: %1.</source>
        <translation>走法：%1。</translation>
    </message>
    <message>
        <source>--tree takes no position, --depth, --evaluate or --order centre.</source>
        <translation>--tree 不能与局面、--depth、--evaluate 或 --order centre 同用。</translation>
    </message>
    <message>
        <source>The textbook searches do not play this game.</source>
        <translation>教材中的搜索算法不支持这种棋。</translation>
    </message>
    <message>
        <source>Play a game; by default human against perfect. WHO is human, a level, program:FILE.py, program:COMMAND or gomocup:COMMAND.</source>
        <translation>下一局棋；默认是 human 对 perfect。WHO 可以是 human、某个难度、program:FILE.py、program:COMMAND 或 gomocup:COMMAND。</translation>
    </message>
    <message>
        <source>Play five in a row as an engine, under the Gomocup protocol.</source>
        <translation>按 Gomocup 协议，作为引擎下五子棋。</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>对局已经结束。</translation>
    </message>
    <message>
        <source>No balanced opening was found for this board.</source>
        <translation>没有为这个棋盘找到均衡的开局。</translation>
    </message>
    <message>
        <source>The --x player won %1, lost %2 and drew %3, a score of %4%.</source>
        <translation>--x 一方 %1 胜 %2 负 %3 和，得分率 %4%。</translation>
    </message>
    <message>
        <source>Elo difference: %1 ± %2, with 95% confidence.</source>
        <translation>Elo 分差：%1 ± %2（置信度 95%）。</translation>
    </message>
    <message>
        <source>“%1” did not start a game as a Gomocup engine should. %2</source>
        <translation>“%1”没有按 Gomocup 协议开始对局。%2</translation>
    </message>
    <message>
        <source>Give the value of every legal move, or the best N with their lines of play.</source>
        <translation>给出每步合法着法的价值，或最佳的 N 步及其后续变化。</translation>
    </message>
    <message>
        <source>Give --seed or --date, not both.</source>
        <translation>--seed 和 --date 只能用一个。</translation>
    </message>
    <message>
        <source>--date must be a date such as 2027-01-31, not “%1”.</source>
        <translation>--date 必须是 2027-01-31 这样的日期，而不是“%1”。</translation>
    </message>
    <message>
        <source>No puzzle of difficulty %1 was found under these rules.</source>
        <translation>在这些规则下没有找到难度为 %1 的题目。</translation>
    </message>
    <message>
        <source>Set a puzzle: win in so many moves, or save the game.</source>
        <translation>出一道题：在规定步数内取胜，或化解危机。</translation>
    </message>
    <message>
        <source>check needs .py or .ipynb files, or folders, or -- and then a command.</source>
        <translation>check 需要 .py 或 .ipynb 文件、文件夹，或者 -- 后跟一条命令。</translation>
    </message>
    <message>
        <source>There is no .py or .ipynb file in “%1”.</source>
        <translation>“%1”中没有 .py 或 .ipynb 文件。</translation>
    </message>
    <message>
        <source>A game that is played needs no --function.</source>
        <translation>通过对局来检查的游戏不需要 --function。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Checked %L1 of %L2</source>
        <translation>已检查 %L1 / %L2</translation>
    </message>
    <message>
        <source>Choose --json or --csv, not both.</source>
        <translation>--json 和 --csv 只能选一个。</translation>
    </message>
    <message>
        <source>This system cannot confine programs, so each one in “%1” would run with your rights. If you trust them all, add --unconfined.</source>
        <translation>这个系统无法隔离程序，所以“%1”中的每个程序都会以你的权限运行。如果你信任它们，请加上 --unconfined。</translation>
    </message>
    <message>
        <source>A Gomocup engine can play only five in a row.</source>
        <translation>Gomocup 引擎只能下五子棋。</translation>
    </message>
    <message>
        <source>Or give --branching N, for N moves in each position.</source>
        <translation>或者给出 --branching N，表示每个局面有 N 种走法。</translation>
    </message>
    <message>
        <source>--branching is for the leaves given with --tree.</source>
        <translation>--branching 用于 --tree 给出的叶子。</translation>
    </message>
    <message>
        <source>Not checked: %1. To mark a class in any language, add --students.</source>
        <translation>未检查：%1。要批改各种语言的全班作业，请加上 --students。</translation>
    </message>
    <message>
        <source>--students needs one folder or archive.</source>
        <translation>--students 需要一个文件夹或压缩包。</translation>
    </message>
    <message>
        <source>--feedback is for a class that is marked with --students.</source>
        <translation>--feedback 只用于以 --students 批改的班级。</translation>
    </message>
    <message>
        <source>The search was stopped before its end. Give it --depth or more --time.</source>
        <translation>搜索未完成就已停止。请指定 --depth，或加大 --time。</translation>
    </message>
</context>
<context>
    <name>TreeErrorText</name>
    <message>
        <source>The brackets do not match. A tree is one list, as in %1.</source>
        <translation>括号不配对。一棵树是一个列表，例如 %1。</translation>
    </message>
    <message>
        <source>A pair of brackets has nothing in it.</source>
        <translation>有一对括号是空的。</translation>
    </message>
    <message>
        <source>“%2” is not a whole number from −%1 to %1.</source>
        <translation>“%2”不是 −%1 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>A tree can be at most %1 moves deep.</source>
        <translation>树的深度最多为 %1。</translation>
    </message>
    <message>
        <source>A tree can have at most %1 nodes, in %L2 characters.</source>
        <translation>一棵树最多有 %1 个节点、%L2 个字符。</translation>
    </message>
    <message>
        <source>To write a tree, put the leaves of each move in brackets, and all the moves in one more pair: %1.</source>
        <translation>树的写法：把每步棋的叶节点放进一对方括号，再用一对方括号把它们全部括起来：%1。</translation>
    </message>
    <message>
        <source>MAX and MIN take turns, so “%1” is at the wrong depth.</source>
        <translation>MAX 和 MIN 轮流走棋，所以“%1”所在的层不对。</translation>
    </message>
    <message>
        <source>That is not a flat list of leaves that fills a tree of %1 moves in each position.</source>
        <translation>这不是能填满每个局面有 %1 种走法的树的叶子列表。</translation>
    </message>
</context>
<context>
    <name>UltimateText</name>
    <message>
        <source>Ultimate, most boards</source>
        <translation>终极井字棋（多者胜）</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>终极井字棋</translation>
    </message>
    <message>
        <source>Win three small boards in a row, or else the most boards.</source>
        <translation>拿下连成一线的三个小棋盘即胜；否则小棋盘多者胜。</translation>
    </message>
    <message>
        <source>Win three small boards in a row.</source>
        <translation>拿下连成一线的三个小棋盘即胜。</translation>
    </message>
    <message>
        <source>Hardly looks where it sends you.</source>
        <translation>几乎不考虑会把你送到哪里。</translation>
    </message>
    <message>
        <source>Looks a little way ahead.</source>
        <translation>会往后看几步。</translation>
    </message>
    <message>
        <source>Plans ahead, but can be out-planned.</source>
        <translation>有计划，但算得不深。</translation>
    </message>
    <message>
        <source>%1 may play in any open board.</source>
        <translation>%1可以在任一未结束的小棋盘落子。</translation>
    </message>
    <message>
        <source>%1 must play in %2, %3 to %4.</source>
        <translation>%1必须下在%2（%3至%4）。</translation>
    </message>
    <message>
        <source>Your cell picks the board where the reply must go.</source>
        <translation>你下的格子决定对方要在哪个小棋盘应手。</translation>
    </message>
    <message>
        <source>That move points to a closed board, so %1 may play in any open one.</source>
        <translation>这一步指向的小棋盘已结束，所以%1可以任选小棋盘落子。</translation>
    </message>
    <message>
        <source>%1 has won more boards.</source>
        <translation>%1拿下的小棋盘更多。</translation>
    </message>
    <message>
        <source>Your cell picks the next board</source>
        <translation>你下的格子决定下一个小棋盘</translation>
    </message>
    <message>
        <source>There are nine small boards. O has just played in the top right cell of one, so X must play in the top right board, which is lit.</source>
        <translation>一共有九个小棋盘。O 刚下在其中一个的右上格，所以 X 必须下在右上方那个高亮的小棋盘。</translation>
    </message>
    <message>
        <source>Three in a row wins a small board</source>
        <translation>三子连线，拿下小棋盘</translation>
    </message>
    <message>
        <source>O has won the centre board. A board that is won or full is closed: nobody plays there again.</source>
        <translation>O 拿下了中央的小棋盘。被拿下或下满的小棋盘就结束了，谁都不能再下。</translation>
    </message>
    <message>
        <source>A closed board gives a free move</source>
        <translation>被送到已结束的小棋盘，就可以任选</translation>
    </message>
    <message>
        <source>X’s move points to the centre, which is closed. So O may play in any open board.</source>
        <translation>X 这一步指向已结束的中央，所以 O 可以在任一未结束的小棋盘落子。</translation>
    </message>
    <message>
        <source>Three boards in a row win the game</source>
        <translation>三个小棋盘连成一线，赢下整局</translation>
    </message>
    <message>
        <source>A full board with no line, like the top left one, counts for nobody. If nobody gets three boards in a row, whoever has more boards wins.</source>
        <translation>下满却没有连线的小棋盘（如左上角那个）不归任何一方。谁都没能把三个小棋盘连成一线，则小棋盘多者胜。</translation>
    </message>
    <message>
        <source>A full board with no line, like the top left one, counts for nobody. If nobody gets three boards in a row, it’s a draw.</source>
        <translation>下满却没有连线的小棋盘（如左上角那个）不归任何一方。谁都没能把三个小棋盘连成一线，就是平局。</translation>
    </message>
    <message>
        <source>Look where you send them</source>
        <translation>看清会把对手送到哪里</translation>
    </message>
    <message>
        <source>O has two in a line in the centre board. X should stay off the middle cell of the lit board, which would send O there.</source>
        <translation>O 在中央的小棋盘已有两子成线。X 不该下高亮小棋盘的正中一格，那会把 O 送过去。</translation>
    </message>
    <message>
        <source>Send them where they can do nothing</source>
        <translation>把对手送到无事可做的地方</translation>
    </message>
    <message>
        <source>The outlined cell sends O to an empty board, where one mark threatens nothing. Sending O to the closed centre would give a free move.</source>
        <translation>下在虚线小框里，会把 O 送到一个空的小棋盘，一枚棋子构不成威胁。要是送到已结束的中央，O 就能任选了。</translation>
    </message>
    <message>
        <source>Nobody has won %1, which is full. It counts for neither side.</source>
        <translation>%1下满了却没有连线，不归任何一方。</translation>
    </message>
    <message>
        <source>%1 has won %2, which closes it. Three boards in a row win the game.</source>
        <translation>%1拿下了%2，那里不能再落子。三个小棋盘连成一线就赢。</translation>
    </message>
    <message>
        <source>Nine boards in one. Your cell picks the board for the reply.</source>
        <translation>九盘合一。你下的格子决定对方在哪一盘应手。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Most boards</source>
        <translation>多者获胜</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>top middle</source>
        <translation>上中</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>middle left</source>
        <translation>左中</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>正中</translation>
    </message>
    <message>
        <source>middle right</source>
        <translation>右中</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>bottom middle</source>
        <translation>下中</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>%1 played %2, so you play in %3.</source>
        <translation>%1下在%2，所以你要下在%3。</translation>
    </message>
</context>
<context>
    <name>VanishingText</name>
    <message>
        <source>Vanishing</source>
        <translation>消失井字棋</translation>
    </message>
    <message>
        <source>Make three in a row. Your fourth mark removes your oldest.</source>
        <translation>连成三子即胜。下第四子时，最早的一子会消失。</translation>
    </message>
    <message>
        <source>Takes a win, but often misses a block.</source>
        <translation>能赢就赢，但常常忘记防守。</translation>
    </message>
    <message>
        <source>Takes a win, and mostly blocks.</source>
        <translation>能赢就赢，多数时候会防守。</translation>
    </message>
    <message>
        <source>%1’s mark on %2 is the next to vanish.</source>
        <translation>下一枚消失的是%1在%2的棋子。</translation>
    </message>
    <message>
        <source>Sees far ahead, but slips now and then.</source>
        <translation>算得很远，但偶尔会失手。</translation>
    </message>
    <message>
        <source>Three marks each</source>
        <translation>每方三枚棋子</translation>
    </message>
    <message>
        <source>X and O take turns to mark an empty cell, but each keeps only three marks. The next to vanish is drawn faded.</source>
        <translation>X 和 O 轮流在空格里落子，但每方只能留三枚棋子。下一枚要消失的会变淡。</translation>
    </message>
    <message>
        <source>A fourth removes your oldest</source>
        <translation>下第四子，最早的一子消失</translation>
    </message>
    <message>
        <source>X has played again, and the faded mark has gone. Its cell is free now, but was not before.</source>
        <translation>X 又下了一步，变淡的棋子消失了。那一格到这时才可以再下。</translation>
    </message>
    <message>
        <source>Three in a row wins</source>
        <translation>三子连线就赢</translation>
    </message>
    <message>
        <source>The oldest mark vanishes before lines are counted. The board never fills up, but the same position for the third time is a draw.</source>
        <translation>最早的棋子先消失，然后才算连线。棋盘永远下不满，但同一局面出现三次就是平局。</translation>
    </message>
    <message>
        <source>A fading line is no threat</source>
        <translation>快消失的连线不是威胁</translation>
    </message>
    <message>
        <source>O seems about to complete the middle row. But the mark in the centre is O’s oldest and vanishes first, so X need not block.</source>
        <translation>O 看似就要连成中间一行。但中心那枚是 O 最早的棋子，会先消失，所以 X 不必去挡。</translation>
    </message>
    <message>
        <source>Line up with a mark that is about to vanish</source>
        <translation>瞄准即将消失的棋子</translation>
    </message>
    <message>
        <source>The outlined move lines X up with O’s oldest mark. O cannot block on its own mark, which then vanishes, and X wins there.</source>
        <translation>X 下在虚线框里，就瞄准了 O 最早的棋子。O 不能下在自己的棋子上，等它一消失，X 就在那里获胜。</translation>
    </message>
    <message>
        <source>Start on an edge</source>
        <translation>第一步占边</translation>
    </message>
    <message>
        <source>With perfect play an edge wins, and the centre or a corner only draws.</source>
        <translation>双方都不失误的话，占边必胜，占中心或角只能下成平局。</translation>
    </message>
    <message>
        <source>The faded mark vanishes before lines are counted, so it cannot make one.</source>
        <translation>变淡的棋子会先消失，然后才算连线，所以靠它连不成。</translation>
    </message>
    <message>
        <source>This position has come up twice. A third time is a draw.</source>
        <translation>这个局面已经出现两次，再出现一次就是平局。</translation>
    </message>
    <message>
        <source>The oldest mark has just vanished, and its cell is free again.</source>
        <translation>最早的棋子刚刚消失，那一格又可以下了。</translation>
    </message>
    <message>
        <source>Three marks each: a fourth removes your oldest.</source>
        <translation>每人最多三子：下第四子，最早的一子消失。</translation>
    </message>
    <message>
        <source>You can have only three marks: with this move, the faded one vanishes.</source>
        <translation>你最多只能有三枚棋子：走这一步，变淡的那枚就会消失。</translation>
    </message>
</context>
<context>
    <name>ttt::AnalysisView</name>
    <message>
        <source>Analysing…</source>
        <translation>正在分析…</translation>
    </message>
    <message numerus="yes">
        <source>%1’s chances, looking %n move(s) ahead</source>
        <translation>
            <numerusform>%1的胜率（已算%n步）</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>轮到%1。</translation>
    </message>
</context>
<context>
    <name>ttt::BoardWidget</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>fading: the next to vanish</source>
        <translation>已变淡：下一枚消失</translation>
    </message>
    <message>
        <source>board won by %1</source>
        <translation>小棋盘已被 %1 拿下</translation>
    </message>
    <message>
        <source>board drawn</source>
        <translation>小棋盘已成和局</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>可落子</translation>
    </message>
    <message>
        <source>sends to %1</source>
        <translation>把对方送到%1</translation>
    </message>
    <message>
        <source>gives a free move</source>
        <translation>让对方任选小棋盘</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>失误</translation>
    </message>
</context>
<context>
    <name>ttt::CheckerWindow</name>
    <message>
        <source>Choose your tic-tac-toe program, or drop its .py file here.</source>
        <translation>选择你的井字棋程序，或者把它的 .py 文件拖到这里。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>检查已取消。</translation>
    </message>
    <message>
        <source>Check My Program</source>
        <translation>检查我的程序</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Open in Learn Minimax</source>
        <translation>在“学习极小化极大算法”中打开</translation>
    </message>
    <message>
        <source>Play Against It</source>
        <translation>与它对弈</translation>
    </message>
    <message>
        <source>Check a Command</source>
        <translation>检查命令</translation>
    </message>
    <message>
        <source>The command that starts your game in a terminal, with full paths:</source>
        <translation>在终端中启动你的游戏的命令（使用完整路径）：</translation>
    </message>
    <message>
        <source>Command…</source>
        <translation>命令…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>It is checked again whenever you save it.</source>
        <translation>每次保存后都会重新检查。</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Start a New Program</source>
        <translation>新建程序</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
    <message>
        <source>Mark a Class</source>
        <translation>批改全班作业</translation>
    </message>
    <message>
        <source>Take the submissions as Moodle, Canvas or GitHub Classroom export them.</source>
        <translation>直接使用 Moodle、Canvas 或 GitHub Classroom 导出的作业即可。</translation>
    </message>
    <message>
        <source>Archive…</source>
        <translation>压缩包…</translation>
    </message>
    <message>
        <source>Nothing written yet? New File makes an empty one. Open it in your editor, and write the rows below one by one.</source>
        <translation>还没开始写？“新建文件”会创建一个空文件。在编辑器里打开它，按下面各行逐个编写。</translation>
    </message>
    <message>
        <source>New File…</source>
        <translation>新建文件…</translation>
    </message>
    <message>
        <source>Mark a Class…</source>
        <translation>批改全班作业…</translation>
    </message>
    <message>
        <source>Archives (*.zip *.7z *.rar *.tar *.tgz *.tar.gz *.tar.bz2 *.tar.xz)</source>
        <translation>压缩包 (*.zip *.7z *.rar *.tar *.tgz *.tar.gz *.tar.bz2 *.tar.xz)</translation>
    </message>
</context>
<context>
    <name>ttt::ClassWindow</name>
    <message>
        <source>Save the Table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
    <message>
        <source>Choose a Folder for the Pages</source>
        <translation>选择保存页面的文件夹</translation>
    </message>
    <message>
        <source>A page for each student is in “%1”.</source>
        <translation>每位学生的页面已保存在“%1”。</translation>
    </message>
    <message>
        <source>Save Feedback…</source>
        <translation>保存反馈…</translation>
    </message>
    <message>
        <source>It has not been checked yet.</source>
        <translation>尚未检查。</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Reading the submissions…</source>
        <translation>正在读取作业…</translation>
    </message>
    <message>
        <source>Run the Checks</source>
        <translation>开始检查</translation>
    </message>
    <message>
        <source>Students: %L1. Still to check: %L2. Correct: %L3. Faulty: %L4. No verdict: %L5.</source>
        <translation>学生：%L1。待检查：%L2。正确：%L3。有错：%L4。无结论：%L5。</translation>
    </message>
    <message>
        <source>The table is in “%1”.</source>
        <translation>表格已保存在“%1”。</translation>
    </message>
</context>
<context>
    <name>ttt::CloseGuard</name>
    <message>
        <source>&amp;Save Elsewhere…</source>
        <translation>保存到别处(&amp;S)…</translation>
    </message>
    <message>
        <source>Close &amp;Without Saving</source>
        <translation>不保存并关闭(&amp;W)</translation>
    </message>
    <message>
        <source>Save Games</source>
        <translation>保存对局记录</translation>
    </message>
    <message>
        <source>Histories</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>games</source>
        <comment>a file name</comment>
        <translation>对局记录</translation>
    </message>
    <message>
        <source>The games could not be saved there either.</source>
        <translation>那里也无法保存这些对局。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>有 %n 局棋未能保存。</numerusform>
        </translation>
    </message>
    <message>
        <source>Make room and close again, or save elsewhere. History can add the games from that file later.</source>
        <translation>请腾出空间后再关闭，或保存到别处。以后可以在“历史”中从该文件导入这些对局。</translation>
    </message>
</context>
<context>
    <name>ttt::Commands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>新对局(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>导出图片(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Copy Position</source>
        <translation>复制局面(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Moves</source>
        <translation>复制棋谱(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>设置(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>撤销悔棋(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Move Now</source>
        <translation>立即落子(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>单步(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Show Move &amp;Values</source>
        <translation>显示每步的胜负(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Review This Game</source>
        <translation>复盘本局(&amp;R)</translation>
    </message>
    <message>
        <source>Review a Saved &amp;Game…</source>
        <translation>复盘已保存的对局(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Set Up a Position</source>
        <translation>摆棋(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Tic-Tac-Toe</source>
        <translation>关于井字棋(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>行棋(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>菜单栏</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新局</translation>
    </message>
    <message>
        <source>C&amp;hoose a Game…</source>
        <translation>选择游戏(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Bring Back the Last Game</source>
        <translation>找回上一局(&amp;B)</translation>
    </message>
    <message>
        <source>Resi&amp;gn</source>
        <translation>认输(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Number the Moves</source>
        <translation>显示手数(&amp;N)</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>音效(&amp;O)</translation>
    </message>
    <message>
        <source>Copy as &amp;Drawing</source>
        <translation>复制为文字棋盘(&amp;D)</translation>
    </message>
    <message>
        <source>Copy as Python &amp;List</source>
        <translation>复制为 Python 列表(&amp;L)</translation>
    </message>
    <message>
        <source>Check &amp;My Program</source>
        <translation>检查我的程序(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Type a Move…</source>
        <translation>输入走法(&amp;T)…</translation>
    </message>
    <message>
        <source>Have the screen reader read the board</source>
        <translation>让屏幕阅读器朗读整个棋盘</translation>
    </message>
    <message>
        <source>Have the screen reader read the last move</source>
        <translation>让屏幕阅读器朗读上一步</translation>
    </message>
    <message>
        <source>L&amp;earn Minimax</source>
        <translation>学习极小化极大算法(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy or Export</source>
        <translation>复制或导出(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>解题(&amp;P)</translation>
    </message>
    <message>
        <source>His&amp;tory</source>
        <translation>历史(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Play Against a Program…</source>
        <translation>与程序对弈(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Classroom</source>
        <translation>课堂(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ttt::ExplorerWindow</name>
    <message>
        <source>Learn Minimax</source>
        <translation>学习极小化极大算法</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>You Try</source>
        <translation>动手试试</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The whole tree is too large: it is unfolded to depth %1.</source>
        <translation>整棵树太大，只展开到深度 %1。</translation>
    </message>
    <message>
        <source>Unfold All</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Type a position or a tree</source>
        <translation>输入局面或树</translation>
    </message>
    <message>
        <source>Paste a position or a tree</source>
        <translation>粘贴局面或树</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Choose a position in the tree; with Shift, pan</source>
        <translation>在树中选择局面；按住 Shift 可平移</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>回车或空格</translation>
    </message>
    <message>
        <source>Fold or unfold it</source>
        <translation>折叠或展开该局面</translation>
    </message>
</context>
<context>
    <name>ttt::FileExchange</name>
    <message>
        <source>Open Game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>Review Game</source>
        <translation>复盘对局</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>game</source>
        <comment>a file name</comment>
        <translation>对局</translation>
    </message>
    <message>
        <source>board</source>
        <comment>a file name</comment>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe games</source>
        <translation>井字棋对局</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>That text could not be read as a game.</source>
        <translation>无法把这段文字读作对局。</translation>
    </message>
    <message>
        <source>SGF records</source>
        <translation>SGF 棋谱</translation>
    </message>
    <message>
        <source>Games and records</source>
        <translation>对局和棋谱</translation>
    </message>
</context>
<context>
    <name>ttt::GameCard</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n 平</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loss(es)</source>
        <translation>
            <numerusform>%n 负</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>解题</translation>
    </message>
    <message>
        <source>Board and options</source>
        <translation>棋盘和选项</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Puzzles: %1</source>
        <translation>解题：%1</translation>
    </message>
    <message>
        <source>Custom %1×%2</source>
        <translation>自定义 %1×%2</translation>
    </message>
</context>
<context>
    <name>ttt::GameOptions</name>
    <message>
        <source>A match to three wins</source>
        <translation>先胜三局的比赛</translation>
    </message>
    <message>
        <source>Start from a balanced opening</source>
        <translation>从均衡的开局开始</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>A time for each move</source>
        <translation>每步限时</translation>
    </message>
    <message>
        <source>A time for the whole game</source>
        <translation>整局限时</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>每步秒数</translation>
    </message>
    <message>
        <source>Minutes each</source>
        <translation>每方分钟数</translation>
    </message>
    <message>
        <source>Seconds added after a move</source>
        <translation>每步加秒</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>每步 %1 秒</translation>
    </message>
    <message>
        <source>%1 min + %2 s</source>
        <translation>%1 分钟 + %2 秒</translation>
    </message>
    <message>
        <source>Balanced opening</source>
        <translation>均衡开局</translation>
    </message>
</context>
<context>
    <name>ttt::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Whose stars</source>
        <translation>谁的星</translation>
    </message>
    <message>
        <source>A star is for a win without help, or for a draw against Perfect.</source>
        <translation>不靠帮助获胜，或与“完美”级下成平局，可得一颗星。</translation>
    </message>
    <message>
        <source>Player without a name</source>
        <translation>未命名的玩家</translation>
    </message>
    <message numerus="yes">
        <source>Solved on %n day(s)</source>
        <translation>
            <numerusform>已解出 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Everyone’s stars</source>
        <translation>所有人的星</translation>
    </message>
</context>
<context>
    <name>ttt::GamesTable</name>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Helped by</source>
        <translation>辅助</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>a change of players</source>
        <translation>更换玩家</translation>
    </message>
    <message>
        <source>a given position</source>
        <translation>给定的局面</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>%1 · Cup, %2–%3</source>
        <translation>%1 · 奖杯，%2–%3</translation>
    </message>
    <message>
        <source>%1 · Match, %2–%3</source>
        <translation>%1 · 比赛，%2–%3</translation>
    </message>
</context>
<context>
    <name>ttt::HelpWindow</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>在棋盘上</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move from cell to cell</source>
        <translation>在格子之间移动</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>回车或空格</translation>
    </message>
    <message>
        <source>Play the cell</source>
        <translation>在该格落子</translation>
    </message>
    <message>
        <source>Play a cell of the 3×3 board, in reading order</source>
        <translation>按阅读顺序在 3×3 棋盘的格子落子</translation>
    </message>
    <message>
        <source>Numeric keypad</source>
        <translation>数字小键盘</translation>
    </message>
    <message>
        <source>Play the cell in the same place as the key</source>
        <translation>在与按键位置对应的格子落子</translation>
    </message>
    <message>
        <source>In the main window</source>
        <translation>在主窗口中</translation>
    </message>
    <message>
        <source>In a review</source>
        <translation>在复盘中</translation>
    </message>
    <message>
        <source>Step through the moves</source>
        <translation>逐步查看走法</translation>
    </message>
    <message>
        <source>In the other windows</source>
        <translation>在其他窗口中</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>移到下一个控件</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>关闭窗口</translation>
    </message>
    <message>
        <source>About Tic-Tac-Toe</source>
        <translation>关于井字棋</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe %1</source>
        <translation>井字棋 %1</translation>
    </message>
    <message>
        <source>A quick game, a patient coach and a clear view of minimax.</source>
        <translation>一局轻松的游戏，一位耐心的教练，还能看清极小化极大算法。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Built with Qt %1, which is under the GNU LGPL 3.</source>
        <translation>以 MIT 许可证发布的自由软件。使用 Qt %1 构建，Qt 采用 GNU LGPL 3 许可证。</translation>
    </message>
    <message>
        <source>Go back to the game</source>
        <translation>返回对局</translation>
    </message>
    <message>
        <source>Go to the next mistake</source>
        <translation>转到下一个失误</translation>
    </message>
</context>
<context>
    <name>ttt::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>回放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>继续(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Add games…</source>
        <translation>导入对局(&amp;A)…</translation>
    </message>
    <message>
        <source>Cl&amp;ear history…</source>
        <translation>清除历史(&amp;E)…</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>以往的对局</translation>
    </message>
    <message>
        <source>Clear the whole history?</source>
        <translation>要清除全部历史记录吗？</translation>
    </message>
    <message>
        <source>Every past game, score and star will be deleted. This cannot be undone.</source>
        <translation>所有过往对局、比分和星都将被删除，且无法撤销。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>That is not a history of games.</source>
        <translation>这不是对局历史记录文件。</translation>
    </message>
    <message>
        <source>All of its games are here already.</source>
        <translation>其中的对局都已在记录中。</translation>
    </message>
    <message>
        <source>Add Games</source>
        <translation>导入对局</translation>
    </message>
    <message>
        <source>Histories</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>你的对局会显示在这里。</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>正在读取历史记录…</translation>
    </message>
</context>
<context>
    <name>ttt::HowToPlayWindow</name>
    <message>
        <source>How to Play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Ideas that win</source>
        <translation>取胜的窍门</translation>
    </message>
    <message>
        <source>How never to lose</source>
        <translation>怎样永远不输</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>提高棋力</translation>
    </message>
    <message>
        <source>Hint gives you an idea, and then the cell. After a game, Review shows where it turned. “Choose a game” has easier and harder opponents, and other games.</source>
        <translation>“提示”先告诉你思路，再告诉你格子。下完后，“复盘”会指出转折点。“选择游戏”里有更弱或更强的对手，还有别的游戏。</translation>
    </message>
</context>
<context>
    <name>ttt::MainWindow</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>井字棋</translation>
    </message>
</context>
<context>
    <name>ttt::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变化</translation>
    </message>
</context>
<context>
    <name>ttt::NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>ttt::OpponentButton</name>
    <message>
        <source>%1, star earned</source>
        <translation>%1，已得星</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>朋友</translation>
    </message>
</context>
<context>
    <name>ttt::PlayerCard</name>
    <message numerus="yes">
        <source>%1, %2: %n win(s)</source>
        <translation>
            <numerusform>%1，%2：%n胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %2: %n win(s) in this match</source>
        <translation>
            <numerusform>%1，%2：本场比赛%n胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>更换玩家</translation>
    </message>
</context>
<context>
    <name>ttt::PlayerForm</name>
    <message>
        <source>Human</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可不填</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>由谁来下</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Plays by mouse or keyboard.</source>
        <translation>用鼠标或键盘下棋。</translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <translation>谁执%1</translation>
    </message>
</context>
<context>
    <name>ttt::ProgramChooser</name>
    <message>
        <source>Choose a Program</source>
        <translation>选择程序</translation>
    </message>
    <message>
        <source>Give a command that reads the moves so far, such as e5 d4, on a line and prints a cell such as b1.</source>
        <translation>请给出一条命令：它每行读入至今的全部着法（如 e5 d4），并输出一个 b1 这样的格子。</translation>
    </message>
    <message>
        <source>Give a Python file, or a command that reads a position such as x../.o./... on a line and prints a cell such as b1.</source>
        <translation>请给出一个 Python 文件，或者一条命令：它每行读入一个 x../.o./... 这样的局面，并输出一个 b1 这样的格子。</translation>
    </message>
    <message>
        <source>Python file or command</source>
        <translation>Python 文件或命令</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Type a command, or choose a file.</source>
        <translation>请输入命令或选择文件。</translation>
    </message>
    <message>
        <source>Give a Gomocup engine, or a command that reads a position on a line and prints a cell.</source>
        <translation>请给出一个 Gomocup 引擎，或者一条命令：它每次读入一行局面，输出一个格子。</translation>
    </message>
    <message>
        <source>It is a &amp;Gomocup engine</source>
        <translation>这是 Gomocup 引擎(&amp;G)</translation>
    </message>
    <message>
        <source>Python files (*.py *.pyw *.ipynb)</source>
        <translation>Python 文件 (*.py *.pyw *.ipynb)</translation>
    </message>
</context>
<context>
    <name>ttt::PuzzlePanel</name>
    <message>
        <source>Puzzles of which game</source>
        <translation>题目所属的游戏</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>再试一次(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Show the answer</source>
        <translation>显示答案(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next puzzle</source>
        <translation>下一题(&amp;N)</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>来自你下过的对局</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>已解出 %n 题</numerusform>
        </translation>
    </message>
    <message>
        <source>Finding a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
    <message>
        <source>%1 Play it out on the board.</source>
        <translation>%1请在棋盘上走一遍。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>解题</translation>
    </message>
    <message>
        <source>Today’s puzzle is done!</source>
        <translation>每日一题完成！</translation>
    </message>
    <message>
        <source>At the first try!</source>
        <translation>一次就解出！</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>你解出来了！</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>One of the ringed cells is right.</source>
        <translation>圈出的格子里有一个是对的。</translation>
    </message>
    <message>
        <source>One of these is right: %1.</source>
        <translation>其中有一个是对的：%1。</translation>
    </message>
</context>
<context>
    <name>ttt::RetryPanel</name>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
</context>
<context>
    <name>ttt::ReviewPanel</name>
    <message>
        <source>Moves reviewed</source>
        <translation>复盘进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>As &amp;played</source>
        <translation>回到实战(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Try again from here</source>
        <translation>从这里重试(&amp;T)</translation>
    </message>
    <message>
        <source>Step through the game with the arrow keys, or play any move to see what would have happened.</source>
        <translation>用方向键逐步回看，或随意落子，看看会有什么变化。</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>正在复盘…</translation>
    </message>
    <message>
        <source>The review was cancelled.</source>
        <translation>复盘已取消。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>The move</source>
        <translation>这一步</translation>
    </message>
    <message>
        <source>What follows</source>
        <translation>后续变化</translation>
    </message>
    <message>
        <source>Better move</source>
        <translation>更好的下法</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>What if %1 plays %2?</source>
        <translation>如果%1下在%2呢？</translation>
    </message>
    <message>
        <source>Move %1, instead of %2 %3</source>
        <translation>第%1步：如果%2不下%3</translation>
    </message>
    <message>
        <source>Move %1: %2 %3</source>
        <translation>第%1步：%2 %3</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>转折点</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一个失误</translation>
    </message>
</context>
<context>
    <name>ttt::RulesForm</name>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Line length</source>
        <translation>连线长度(&amp;L)</translation>
    </message>
    <message>
        <source>A line loses</source>
        <translation>连线者输</translation>
    </message>
    <message>
        <source>Exact length</source>
        <translation>长连不算</translation>
    </message>
</context>
<context>
    <name>ttt::ScorePanel</name>
    <message>
        <source>Score</source>
        <translation>比分</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>平局</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n 平</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>先胜 %1 局</translation>
    </message>
</context>
<context>
    <name>ttt::SettingsDialog</name>
    <message>
        <source> s</source>
        <comment>seconds</comment>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>玩家(&amp;P)</translation>
    </message>
    <message>
        <source>G&amp;eneral</source>
        <translation>常规(&amp;E)</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>The pause lets you see the computer’s move arrive. The thinking time is a limit that only larger boards reach.</source>
        <translation>停顿让你看清电脑的落子。思考时间是上限，只有在较大的棋盘上才会用满。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Computer’s pause</source>
        <translation>电脑落子前的停顿(&amp;C)</translation>
    </message>
    <message>
        <source>T&amp;hinking time</source>
        <translation>思考时间(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Animate marks and wins</source>
        <translation>落子和获胜动画(&amp;A)</translation>
    </message>
    <message>
        <source>Play s&amp;ounds</source>
        <translation>播放声音(&amp;O)</translation>
    </message>
    <message>
        <source>The language changes the next time you start the game.</source>
        <translation>语言将在下次启动游戏时更改。</translation>
    </message>
    <message>
        <source>Play five in a row with &amp;stones</source>
        <translation>五子棋使用黑白棋子(&amp;S)</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>轮流</translation>
    </message>
    <message>
        <source>Swap sides after each game</source>
        <translation>每局后交换双方</translation>
    </message>
    <message>
        <source>&amp;Who starts</source>
        <translation>谁先走(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Swap sides</source>
        <translation>交换双方(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reset score…</source>
        <translation>比分清零(&amp;R)…</translation>
    </message>
    <message>
        <source>Reset the score?</source>
        <translation>要重置比分吗？</translation>
    </message>
    <message>
        <source>The players on the board start again from zero. Their games stay in History.</source>
        <translation>当前对弈双方的比分从零开始。他们的对局仍保留在历史中。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>For %1. Each game keeps its own players.</source>
        <translation>用于“%1”。每种游戏各自记住自己的玩家。</translation>
    </message>
</context>
<context>
    <name>ttt::SetupPanel</name>
    <message>
        <source>&amp;Clear the board</source>
        <translation>清空棋盘(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Explore the search</source>
        <translation>查看搜索过程(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>从这里开始下(&amp;P)</translation>
    </message>
    <message>
        <source>No game can reach this position.</source>
        <translation>任何对局都不会出现这个局面。</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>轮到%1。</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Click a cell for %1, again for %2, and once more to empty it.</source>
        <translation>点击格子放上%1，再点变成%2，再点一次清空。</translation>
    </message>
    <message>
        <source>%1 moved &amp;first</source>
        <translation>%1先手(&amp;F)</translation>
    </message>
</context>
<context>
    <name>ttt::SidePanel</name>
    <message>
        <source>Choose a game</source>
        <translation>选择游戏</translation>
    </message>
    <message>
        <source>Choose a game: %1</source>
        <translation>选择游戏：%1</translation>
    </message>
</context>
<context>
    <name>ttt::Stage</name>
    <message>
        <source>A position of %1 cannot be set up, since its marks are not all of it. Paste its moves instead.</source>
        <translation>%1的局面不只取决于棋子，因此无法摆棋。请改为粘贴走法。</translation>
    </message>
    <message>
        <source>Type a Move</source>
        <translation>输入走法</translation>
    </message>
    <message>
        <source>Cell, such as b2:</source>
        <translation>格子（如 b2）：</translation>
    </message>
</context>
<context>
    <name>ttt::StatusLine</name>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Show the cell</source>
        <translation>指出位置</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>立即落子</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Thinking time used</source>
        <translation>已用思考时间</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1下在了%2。</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>现在轮到电脑。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1正在思考…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>正在寻找提示…</translation>
    </message>
    <message>
        <source>This game does not count towards the score.</source>
        <translation>本局不计入比分。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Call it a draw</source>
        <translation>就此和棋</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>%1 is not running</source>
        <translation>%1未在运行</translation>
    </message>
    <message>
        <source>A saved game never starts a program. Choose who plays this side.</source>
        <translation>保存的对局不会启动任何程序。请选择由谁来下这一方。</translation>
    </message>
    <message>
        <source>Nobody can win any more.</source>
        <translation>双方都已无法获胜。</translation>
    </message>
    <message>
        <source>Next game: %1.</source>
        <translation>下一局：%1。</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>下一局</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>还剩%n秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>You win the match, %1!</source>
        <translation>你以%1赢得比赛！</translation>
    </message>
    <message>
        <source>%1 wins the match, %2!</source>
        <translation>%1以%2赢得比赛！</translation>
    </message>
    <message>
        <source>Try an easier opponent: %1</source>
        <translation>试试更弱的对手：%1</translation>
    </message>
    <message>
        <source>Next opponent: %1</source>
        <translation>下一位对手：%1</translation>
    </message>
    <message>
        <source>Bring back the last game</source>
        <translation>找回上一局</translation>
    </message>
    <message>
        <source>Do that without help to earn the star.</source>
        <translation>不靠帮助再做到一次，就能得到这颗星。</translation>
    </message>
    <message>
        <source>The cup is yours!</source>
        <translation>奖杯是你的！</translation>
    </message>
    <message>
        <source>The cup goes to %1!</source>
        <translation>奖杯属于%1！</translation>
    </message>
    <message>
        <source>You earned %1’s star!</source>
        <translation>你得到了%1的星！</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>下%1。</translation>
    </message>
    <message>
        <source>Finding a balanced opening…</source>
        <translation>正在寻找均衡的开局…</translation>
    </message>
</context>
<context>
    <name>ttt::TitleRow</name>
    <message>
        <source>&amp;Back to the game</source>
        <translation>返回对局(&amp;B)</translation>
    </message>
</context>
<context>
    <name>ttt::TodaysPuzzleButton</name>
    <message>
        <source>Today’s puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Today’s puzzle, solved</source>
        <translation>每日一题，已解出</translation>
    </message>
</context>
<context>
    <name>ttt::ValueGraph</name>
    <message>
        <source>Who stood to win after each move</source>
        <translation>每一步之后哪一方占胜势</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>难以判断</translation>
    </message>
    <message>
        <source>At the start: %1.</source>
        <translation>开局时：%1。</translation>
    </message>
    <message>
        <source>After move %1: %2.</source>
        <translation>第%1步之后：%2。</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1胜</translation>
    </message>
</context>
<context>
    <name>ttt::checker::OptionsDialog</name>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>What you type before your first move, one answer a line</source>
        <translation>第一步之前要输入的内容，每行一个回答</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>双方</translation>
    </message>
    <message>
        <source>First answers</source>
        <translation>开头的回答</translation>
    </message>
    <message>
        <source>Its function</source>
        <translation>它的函数</translation>
    </message>
    <message>
        <source>It plays</source>
        <translation>它执</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>谁先手</translation>
    </message>
    <message>
        <source>Python program</source>
        <translation>Python 解释器</translation>
    </message>
    <message>
        <source>Copy a Starter</source>
        <translation>复制起步代码</translation>
    </message>
</context>
<context>
    <name>ttt::checker::ReportView</name>
    <message>
        <source>Report card</source>
        <translation>成绩单</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::CoursePanel</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的回答</translation>
    </message>
    <message>
        <source>Positions visited from the empty board:</source>
        <translation>从空棋盘开始访问的局面数：</translation>
    </message>
    <message>
        <source>Right! %1</source>
        <translation>答对了！%1</translation>
    </message>
    <message>
        <source>Not quite. %1</source>
        <translation>不太对。%1</translation>
    </message>
    <message>
        <source>Type a whole number, such as 3 or -1.</source>
        <translation>请输入整数，例如 3 或 -1。</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Skip to the Question</source>
        <translation>直接答题</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Lessons done: %1 of %2</source>
        <translation>已完成 %1 课，共 %2 课</translation>
    </message>
    <message>
        <source>Call stack, with each call’s values:</source>
        <translation>调用栈及每次调用的 values：</translation>
    </message>
    <message>
        <source>Check My Program</source>
        <translation>检查我的程序</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Ask Me</source>
        <translation>考考我</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::ExportMenu</name>
    <message>
        <source>Export the Tree</source>
        <translation>导出搜索树</translation>
    </message>
    <message>
        <source>The tree could not be exported.</source>
        <translation>无法导出搜索树。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>1. Minimax, 9 leaves</source>
        <translation>1. 极小化极大，9 个叶节点</translation>
    </message>
    <message>
        <source>2. Minimax, boards with three moves left</source>
        <translation>2. 极小化极大，还剩三步的棋盘</translation>
    </message>
    <message>
        <source>5. Alpha-beta, 16 leaves</source>
        <translation>5. α-β 剪枝，16 个叶节点</translation>
    </message>
    <message>
        <source>One PDF: a different, numbered worksheet for each student, then the keys.</source>
        <translation>一个 PDF：每位学生一份不同的、带编号的练习卷，后面是参考答案。</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message numerus="yes">
        <source>Only %n different tree(s) like this one could be found.</source>
        <translation>
            <numerusform>只找到 %n 棵与它相仿而又各不相同的树。</numerusform>
        </translation>
    </message>
    <message>
        <source>This Tree as a Picture…</source>
        <translation>将这棵树存为图片…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>练习题…</translation>
    </message>
    <message>
        <source>3. Alpha-beta, 12 leaves, two moves deep</source>
        <translation>3. α-β 剪枝，12 个叶节点，两层</translation>
    </message>
    <message>
        <source>4. Alpha-beta, 12 leaves, three moves deep</source>
        <translation>4. α-β 剪枝，12 个叶节点，三层</translation>
    </message>
    <message>
        <source>The tree on show, then others like it</source>
        <translation>当前的树，以及类似的树</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::Listing</name>
    <message>
        <source>Python code</source>
        <translation>Python 代码</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::NodePanel</name>
    <message>
        <source>The search has not come here yet.</source>
        <translation>搜索还没有到达这里。</translation>
    </message>
    <message>
        <source>v = %1, the best found here</source>
        <translation>v = %1，此处已找到的最佳值</translation>
    </message>
    <message>
        <source>α = %1, what %2 can already get</source>
        <translation>α = %1，%2 已能保证的值</translation>
    </message>
    <message>
        <source>β = %1, what %2 can already hold %3 to</source>
        <translation>β = %1，%2 已能让 %3 最多得到这么多</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::ProblemBar</name>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>你的对局</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>A position, moves or a tree of numbers</source>
        <translation>局面、走法或数字树</translation>
    </message>
    <message>
        <source>%1 starts</source>
        <translation>%1 先手</translation>
    </message>
    <message numerus="yes">
        <source>To stay within %L1 positions, the search looks only %n move(s) ahead.</source>
        <translation>
            <numerusform>为了不超过 %L1 个局面，搜索只往后看 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>This game is over, so there is nothing to search. Choose an example above.</source>
        <translation>本局已经结束，没有可搜索的内容。请在上方选择一个示例。</translation>
    </message>
    <message>
        <source>Type or paste a position, such as %1, or a tree, such as %2.</source>
        <translation>请输入或粘贴一个局面（如 %1）或一棵树（如 %2）。</translation>
    </message>
    <message>
        <source>Learn Minimax cannot search this kind of game, so here is the classic board.</source>
        <translation>“学习极小化极大算法”不支持这种棋，所以这里显示的是经典棋盘。</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Move order</source>
        <translation>走法排序</translation>
    </message>
    <message>
        <source>Depth limit</source>
        <translation>深度限制</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估函数</translation>
    </message>
    <message>
        <source>A small tree</source>
        <translation>一棵小树</translation>
    </message>
    <message>
        <source>A deep cut-off</source>
        <translation>深层剪枝</translation>
    </message>
    <message>
        <source>A branch to prune</source>
        <translation>可剪的分支</translation>
    </message>
    <message>
        <source>Mirror images</source>
        <translation>镜像局面</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>整盘棋</translation>
    </message>
    <message>
        <source>The tree of this game is too large to read.</source>
        <translation>这种游戏的树太大，无法看清。</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::QuizPanel</name>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>α</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>β</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Prune</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>换一题</translation>
    </message>
    <message>
        <source>Type a whole number, or inf or -inf for infinity.</source>
        <translation>请输入整数；无穷大请输入 inf 或 -inf。</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2</source>
        <translation>一次答对：%1 / %2</translation>
    </message>
    <message>
        <source>Right! %1</source>
        <translation>答对了！%1</translation>
    </message>
    <message>
        <source>Not quite. %1</source>
        <translation>不太对。%1</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::StepBar</name>
    <message>
        <source>Step Over</source>
        <translation>跳过子树</translation>
    </message>
    <message>
        <source>Next Cut-off</source>
        <translation>下一处剪枝</translation>
    </message>
    <message>
        <source>First Step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Last Step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>第 %L1 步，共 %L2 步</translation>
    </message>
    <message>
        <source>Positions visited: %L1</source>
        <translation>已访问局面：%L1</translation>
    </message>
</context>
<context>
    <name>ttt::explorer::TreeView</name>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
</context>
</TS>
