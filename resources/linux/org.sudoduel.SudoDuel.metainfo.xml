<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sudoduel.SudoDuel</id>
  <name>SudoDuel</name>
  <summary>Race a friend on one Sudoku</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The SudoDuel authors</developer_name>
  <description>
    <p>
      Two players race on one Sudoku, earn points, and spend them on abilities that turn, blur or lock the
      other's board. Puzzles suit each player's pace. Climb a ladder of bots, challenge people on your network,
      race up to 16 of them, or hold a tournament on a big screen.
    </p>
    <p>Alone, practise Sudoku, Binairo and Aquarium with hints that guide instead of telling.</p>
  </description>
  <launchable type="desktop-id">sudoduel.desktop</launchable>
  <provides>
    <binary>sudoduel</binary>
    <binary>sudoduel-cli</binary>
    <mediatype>application/x-sudoduel-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="@PROJECT_VERSION@" date="@SUDODUEL_RELEASE_DATE@"/>
  </releases>
</component>
