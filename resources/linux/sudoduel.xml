<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoduel-replay">
    <comment>SudoDuel replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sudoduel"/>
    <glob pattern="*.sudoduel"/>
    <magic>
      <match type="string" offset="0:64" value="&quot;sudoduel-replay&quot;"/>
    </magic>
  </mime-type>
</mime-info>
