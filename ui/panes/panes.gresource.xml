<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/incline/Incline">
    <file>details.ui</file>
    <file>details-buttons.ui</file>
    <file>panel.ui</file>
    <file>table.ui</file>
    <file>sidebar.ui</file>
    <file>panes.css</file>
  </gresource>
</gresources>
