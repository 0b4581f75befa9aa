<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/blitloom/web">
    <file>index.html</file>
    <file>player.js</file>
    <file>module.wasm</file>
  </gresource>
</gresources>
