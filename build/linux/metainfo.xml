<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.parlour.desktop</id>
  <name>Parlour</name>
  <summary>Board games with strong opponents and a coach</summary>
  <description>
    <p>
      Play Advanced Filler, Reversi on a hex or square board, and Connect 4, against a friend or the computer. A coach
      gives hints with reasons, reviews each move, and brings your own mistakes back as puzzles.
    </p>
    <p>Parlour never uses the network. Your players, games and ratings stay on your computer.</p>
  </description>
  <developer_name>The Parlour maintainers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <launchable type="desktop-id">parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
