/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the object tools, their overlay and their actions share. */
#pragma once

#include "core/edit/objects/object-geometry.h"
#include "ui/tools/tool.h"

#define BL_OPTION_PLACE_TILE "place-tile"

extern const BlTool bl_actor_tool;
extern const BlTool bl_object_tool;
extern const BlTool bl_path_tool;
extern const BlTool bl_region_tool;

/* The current level's BlObjectGeometry records. Valid until the next edit. */
const GArray *bl_editor_geometries (BlEditorState *state);

/* The figure of the selected object if there is just one and it may be changed, or NULL. */
const BlObjectGeometry *bl_editor_sole_geometry (BlEditorState *state);

BlIds *bl_editor_selected_ids (BlEditorState *state);
void bl_editor_select_ids (BlEditorState *state, BlIds *ids);

/* Within an open command: where new objects go, or NULL if there is no room for such a layer. */
BlLayer *bl_editor_edit_object_layer (BlEditorState *state);

/* A row of options that starts with the switch for snapping. Ctrl turns that round. */
GtkBox *bl_object_options_new (BlEditorState *state);
gboolean bl_tool_snaps_objects (const BlToolContext *context);
BlPoint bl_tool_snap (const BlToolContext *context, BlPoint pixel, gboolean is_foot);

/* How near, in level pixels, the pointer must come to a line or a handle at the zoom last noted. */
int bl_tool_reach (const BlToolContext *context);
void bl_tool_note_zoom (const BlToolContext *context, const BlViewport *viewport);
gboolean bl_tool_is_at (const BlToolContext *context, BlPoint pixel);
