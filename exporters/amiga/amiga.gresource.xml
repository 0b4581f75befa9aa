<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/blitloom/amiga">
    <file>amiga-boot-block.bin</file>
    <file>amiga-player.elf</file>
    <file>amiga-game-ocs-player.elf</file>
    <file>amiga-game-sprite-player.elf</file>
    <file>amiga-game-player.elf</file>
    <file>amiga-plain-ocs-player.elf</file>
    <file>amiga-plain-sprite-player.elf</file>
    <file>amiga-plain-player.elf</file>
  </gresource>
</gresources>
