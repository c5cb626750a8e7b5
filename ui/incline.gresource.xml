<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/incline/Incline">
    <file>banner.ui</file>
    <file>compiler-dialog.ui</file>
    <file>editor-dialog.ui</file>
    <file>export-dialog.ui</file>
    <file>help.ui</file>
    <file>include-paths-dialog.ui</file>
    <file>menus.ui</file>
    <file>shortcuts.ui</file>
    <file>view-bar.ui</file>
    <file>welcome.ui</file>
    <file>what-if-bar.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.incline.Incline.svg">org.incline.Incline.svg</file>
  </gresource>
</gresources>
