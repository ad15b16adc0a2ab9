<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must be a reversed domain name. The project has none, and nobody can own a .local. -->
  <id>local.tictactoe.tictactoe</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <!-- AppStream 1 looks for zh-CN, and older versions for zh_CN. -->
  <name>Tic-Tac-Toe</name>
  <name xml:lang="es">Tres en raya</name>
  <name xml:lang="zh_CN">井字棋</name>
  <name xml:lang="zh-CN">井字棋</name>
  <summary>Play tic-tac-toe, and learn never to lose</summary>
  <summary xml:lang="es">Juega al tres en raya y aprende a no perder nunca</summary>
  <summary xml:lang="zh_CN">下井字棋，学会永远不输</summary>
  <summary xml:lang="zh-CN">下井字棋，学会永远不输</summary>
  <description>
    <p>Play a friend, or the computer at five levels from random to perfect: the classic game, Ultimate, Vanishing, five in a row, or any board up to 20 by 20.</p>
    <p xml:lang="es">Juega contra otra persona o contra la máquina, con cinco niveles que van del aleatorio al perfecto: el juego clásico y sus variantes, cinco en raya o cualquier tablero de hasta 20 por 20.</p>
    <p xml:lang="zh_CN">与朋友对弈，或挑战从随机到完美共五个级别的电脑。可以下经典井字棋、终极井字棋、消失井字棋和五子棋，棋盘最大 20×20。</p>
    <p xml:lang="zh-CN">与朋友对弈，或挑战从随机到完美共五个级别的电脑。可以下经典井字棋、终极井字棋、消失井字棋和五子棋，棋盘最大 20×20。</p>
    <p>A coach gives hints with reasons, reviews your games and sets puzzles. An explorer shows, step by step, how minimax and alpha-beta search find a move, and a checker finds the faults in your own program.</p>
    <p xml:lang="es">Un entrenador da pistas razonadas, revisa tus partidas y propone posiciones de práctica. Un explorador muestra, paso a paso, cómo encuentran una jugada las búsquedas minimax y alfa-beta, y un comprobador encuentra los fallos de tu propio programa.</p>
    <p xml:lang="zh_CN">教练会给出提示并说明理由，为你复盘，还会出练习题。“学习极小化极大”逐步展示极小化极大搜索和 α-β 剪枝如何找到走法，还能检查你自己写的程序错在哪里。</p>
    <p xml:lang="zh-CN">教练会给出提示并说明理由，为你复盘，还会出练习题。“学习极小化极大”逐步展示极小化极大搜索和 α-β 剪枝如何找到走法，还能检查你自己写的程序错在哪里。</p>
  </description>
  <launchable type="desktop-id">tictactoe.desktop</launchable>
  <provides>
    <binary>tictactoe</binary>
    <binary>tictactoe-cli</binary>
    <mediatype>application/x-tictactoe</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
