<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/blitloom">
    <file>lz4-68000.s</file>
    <file>lz4-386.asm</file>
  </gresource>
</gresources>
