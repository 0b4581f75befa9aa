<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/org/blitloom/Blitloom">
    <file>icons/scalable/actions/blitloom-actor-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-brush-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-dim-layers-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-eraser-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-pencil-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-picker-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-fill-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-flag-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-grid-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-line-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-objects-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-bands-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-split-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-move-layer-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-offset-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-rectangle-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-replace-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-same-tile-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-prefab-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-select-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-terrain-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-path-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-region-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-tiles-symbolic.svg</file>
    <file>icons/scalable/actions/blitloom-wand-symbolic.svg</file>
    <file>icons/scalable/apps/org.blitloom.Blitloom.svg</file>
    <file compressed="true">samples/village.blitloom</file>
    <file compressed="true">samples/scroller.blitloom</file>
    <file compressed="true">samples/platformer.blitloom</file>
    <file compressed="true">samples/shooter.blitloom</file>
    <file>style.css</file>
    <file>ui/actor-panel.ui</file>
    <file>ui/art-importer.ui</file>
    <file>ui/blockout-panel.ui</file>
    <file>ui/budget-panel.ui</file>
    <file>ui/command-search.ui</file>
    <file>ui/colour-panel.ui</file>
    <file>ui/merge-row.ui</file>
    <file>ui/form.ui</file>
    <file>ui/layer-panel.ui</file>
    <file>ui/layer-row.ui</file>
    <file>ui/level-panel.ui</file>
    <file>ui/menus.ui</file>
    <file>ui/name-item.ui</file>
    <file>ui/palette-panel.ui</file>
    <file>ui/preview-panel.ui</file>
    <file>ui/start-page.ui</file>
    <file>ui/prefab-panel.ui</file>
    <file>ui/properties-panel.ui</file>
    <file>ui/rule-panel.ui</file>
    <file>ui/run-bar.ui</file>
    <file>ui/sound-details.ui</file>
    <file>ui/sound-panel.ui</file>
    <file>ui/sprite-panel.ui</file>
    <file>ui/status-line.ui</file>
    <file>ui/tile-animation-editor.ui</file>
    <file>ui/terrain-panel.ui</file>
    <file>ui/tileset-panel.ui</file>
    <file>ui/toolbar.ui</file>
    <file>ui/playback-bar.ui</file>
    <file>ui/workspace.ui</file>
  </gresource>
</gresources>
