<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/blitloom/dos">
    <file>PLAY.EXE</file>
    <file>GAME.EXE</file>
    <file>PLAIN.EXE</file>
  </gresource>
</gresources>
