<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-scorch-game">
    <comment>Scorch game</comment>
    <sub-class-of type="application/zip"/>
    <icon name="scorch"/>
    <glob pattern="*.scorch"/>
  </mime-type>
  <mime-type type="application/x-love-game">
    <comment>LÖVE game</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.love"/>
  </mime-type>
  <mime-type type="text/x-singe">
    <comment>Singe script</comment>
    <sub-class-of type="text/x-lua"/>
    <glob pattern="*.singe"/>
  </mime-type>
</mime-info>
