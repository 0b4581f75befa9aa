/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the object tools, their overlay and their actions share: cached geometry, the selection, and snapping.
 */
#pragma once

#include "core/edit/objects/object-geometry.h"
#include "ui/tools/tool.h"

#define BL_NUMBER_PLACES "places" /* a BlPlaces */

/* What the actor tool places. */
typedef enum
{
  BL_PLACES_SPRITE,
  BL_PLACES_TILE,
  BL_PLACES_TYPE,
} BlPlaces;

extern const BlTool bl_actor_tool;
extern const BlTool bl_object_tool;
extern const BlTool bl_path_tool;
extern const BlTool bl_region_tool;

/* Returns the current level's BlObjectGeometry records, which are valid until the next edit. */
const GArray *bl_editor_geometries (BlEditorState *state);

/* Likewise, returns its BlLink records. */
const GArray *bl_editor_links (BlEditorState *state);

/* Returns the selected object's geometry if just one is selected and its layer is not locked, or else NULL.
 */
const BlObjectGeometry *bl_editor_sole_geometry (BlEditorState *state);

BlIds *bl_editor_selected_ids (BlEditorState *state);
void bl_editor_select_ids (BlEditorState *state, BlIds *ids);

/* Returns the layer that takes new objects, or NULL if there is no room to add one. A command must be open.
 */
BlLayer *bl_editor_edit_object_layer (BlEditorState *state);

/* Makes a row of options that starts with the Snap switch. Holding Ctrl inverts that switch. */
GtkBox *bl_object_options_new (BlEditorState *state);
gboolean bl_tool_snaps_objects (const BlToolContext *context);
BlPoint bl_tool_snap (const BlToolContext *context, BlPoint pixel, gboolean is_foot);

/* Returns how near, in level pixels, the pointer must come to a line or a handle at the zoom last noted. */
int bl_tool_reach (const BlToolContext *context);
void bl_tool_note_zoom (const BlToolContext *context, const BlViewport *viewport);
gboolean bl_tool_is_at (const BlToolContext *context, BlPoint pixel);

/* Returns the object that a click would select, or NULL. */
const BlObjectGeometry *bl_tool_find_object (const BlToolContext *context);

/* Returns the box from the start of the stroke to the pointer. When it snaps, that is all the cells that the
 * drag touches. */
BlRect bl_tool_find_region (const BlToolContext *context);
