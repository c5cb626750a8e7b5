<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.incline.Incline" path="/org/incline/Incline/">
    <key name="window-size" type="(ii)">
      <default>(1200, 760)</default>
      <summary>The width and height of a new window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximized</summary>
    </key>
    <key name="panel-width" type="i">
      <default>310</default>
      <summary>The width of the side panel</summary>
    </key>
    <key name="sidebar-width" type="i">
      <default>260</default>
      <summary>The width of the project’s pane</summary>
    </key>
    <key name="layout" type="s">
      <default>'recorded'</default>
      <summary>The layout that a map opens in</summary>
      <description>A name that --layout takes. Any other stands for “recorded”.</description>
    </key>
    <key name="editor-command" type="s">
      <default>''</default>
      <summary>The command that opens a source file</summary>
      <description>%f stands for the file and %l for the line. No shell runs it. If it is empty, the desktop’s text editor is used.</description>
    </key>
    <key name="theme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Whether to follow the desktop, or be light or dark</summary>
    </key>
    <key name="transitive" type="b">
      <default>false</default>
      <summary>Highlight everything reachable instead of direct neighbours</summary>
    </key>
    <key name="hide-system" type="b">
      <default>false</default>
      <summary>Hide system headers</summary>
    </key>
    <key name="hide-implied" type="b">
      <default>false</default>
      <summary>Hide includes that another include implies</summary>
    </key>
    <key name="show-minimap" type="b">
      <default>true</default>
      <summary>Show the minimap while part of the map is out of view</summary>
    </key>
    <key name="focus-depth" type="u">
      <range min="1" max="4"/>
      <default>1</default>
      <summary>How many steps from the selection a Focus view reaches</summary>
    </key>
  </schema>
</schemalist>
