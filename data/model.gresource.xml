<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/org/blitloom/model">
    <file>actor-types.ini</file>
    <file>stand-ins.ini</file>
  </gresource>
</gresources>
