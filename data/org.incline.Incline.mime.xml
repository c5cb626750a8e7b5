<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-doxygen-map">
    <comment>Doxygen include map</comment>
    <comment xml:lang="de">Doxygen-Include-Karte</comment>
    <comment xml:lang="zh_CN">Doxygen 包含关系图</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.incline.Incline"/>
    <!-- Never "*.map": at any weight it would take source maps and linker maps too. -->
    <glob pattern="*__incl.map" weight="60"/>
    <magic priority="45">
      <match type="string" offset="0:1024" value="&lt;map id=&quot;">
        <match type="string" offset="0:2048" value="&lt;area shape=&quot;rect&quot; id=&quot;node"/>
        <match type="string" offset="0:2048" value="&lt;area shape=&quot;rect&quot; id=&quot;Node"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
