<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must be a reversed domain name. The project has none, and nobody can own a .local. -->
  <id>local.tictactoe.tictactoe</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Tic-Tac-Toe</name>
  <name xml:lang="es">Tres en raya</name>
  <name xml:lang="zh_CN">井字棋</name>
  <summary>Play tic-tac-toe, and learn never to lose</summary>
  <summary xml:lang="es">Juega al tres en raya y aprende a no perder nunca</summary>
  <summary xml:lang="zh_CN">下井字棋，学会永远不输</summary>
  <description>
    <p>Play a friend, or the computer at five levels from random to perfect, on the classic board or on one up to 19 by 19.</p>
    <p xml:lang="es">Juega contra otra persona o contra la máquina, con cinco niveles que van del aleatorio al perfecto, en el tablero clásico o en uno de hasta 19 por 19.</p>
    <p xml:lang="zh_CN">与朋友对弈，或挑战从随机到完美共五个级别的电脑。既可使用经典棋盘，也可使用最大 19×19 的棋盘。</p>
    <p>A coach gives hints with reasons, reviews your games and sets practice positions. An explorer shows, step by step, how minimax and alpha-beta search find a move.</p>
    <p xml:lang="es">Un entrenador da pistas razonadas, revisa tus partidas y propone posiciones de práctica. Un explorador muestra, paso a paso, cómo encuentran una jugada las búsquedas minimax y alfa-beta.</p>
    <p xml:lang="zh_CN">教练会给出提示并说明理由，为你复盘，还会出练习题。搜索浏览器逐步展示极小化极大搜索和 Alpha-Beta 搜索如何找到着法。</p>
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
