<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/incline/Incline">
    <file>stage.ui</file>
    <file>canvas.css</file>
  </gresource>
</gresources>
