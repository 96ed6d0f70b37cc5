<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-data">
    <comment message='desktop-type-data'/>
    <icon name="parlour"/>
    <glob pattern="*.parlour"/>
  </mime-type>
  <mime-type type="application/x-ggf">
    <comment message='desktop-type-games' format='GGF'/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ggf"/>
  </mime-type>
  <mime-type type="application/x-wthor">
    <comment message='desktop-type-games' format='WTHOR'/>
    <glob pattern="*.wtb"/>
  </mime-type>

  <!-- By name alone, PGN stays with chess and SGF with Go. Only what a file holds can make it Othello. -->
  <mime-type type="application/x-othello-pgn">
    <comment message='desktop-type-games' format='PGN'/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pgn" weight="10"/>
    <magic priority="80">
      <!-- No game of chess can begin with one of these moves. -->
      <match type="string" offset="0:3" value="[Event ">
        <match type="string" offset="0:1024" value="\n1. F5"/>
        <match type="string" offset="0:1024" value="\n1. f5"/>
        <match type="string" offset="0:1024" value="\n1. E6"/>
        <match type="string" offset="0:1024" value="\n1. e6"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-othello-sgf">
    <comment message='desktop-type-games' format='SGF'/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sgf" weight="10"/>
    <magic priority="80">
      <match type="string" offset="0:3" value="(;">
        <match type="string" offset="0:256" value="GM[2]"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
