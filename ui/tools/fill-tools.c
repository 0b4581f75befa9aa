/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The flood fill, and the replacement of a tile. */
#include "core/edit/tools/replace-tile.h"
#include "ui/terrains/terrain-fill.h"
#include "ui/tools/brush-options.h"
#include "ui/tools/tool-options.h"

#include <glib/gi18n.h>

/* A larger fill is only outlined beforehand, as its ghost would slow the pointer. */
#define MOST_GHOST_CELLS (128 * 128)

#define SCOPE "replace-scope"

enum
{
  SCOPE_LAYER,
  SCOPE_LEVEL,
  SCOPE_PROJECT,
};

static BlSelection *
find_flood (const BlToolContext *context)
{
  return bl_selection_new_flood (bl_editor_state_get_layer (context->state)->grid, context->now.cell,
                                 bl_editor_state_get_selection (context->state));
}

static gboolean
fill (const BlToolContext *context)
{
  if (bl_editor_state_get_option (context->state, BL_OPTION_FILLS_TERRAIN))
    return bl_terrain_fill_press (context);

  const BlSelection *selection = bl_editor_state_get_selection (context->state);
  g_autoptr (BlBrush) brush = bl_tool_make_brush (context);
  g_autoptr (BlSelection) area = context->modifiers & GDK_SHIFT_MASK && selection != NULL
                                     ? bl_shared_ref (selection)
                                     : find_flood (context);

  return brush != NULL && bl_brush_fill (brush, bl_tool_edit_grid (context), area);
}

static void
draw_fill (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  if (bl_editor_state_get_option (context->state, BL_OPTION_FILLS_TERRAIN))
    {
      bl_terrain_fill_draw (context, snapshot, viewport);
      return;
    }

  const BlSelection *area = bl_tool_find_hovered (context, find_flood);

  if (area == NULL || context->is_dragging)
    return;

  gboolean has_ghost = area->bounds.width * area->bounds.height <= MOST_GHOST_CELLS;

  if (has_ghost)
    bl_tool_draw_fill (context, snapshot, viewport, area);
  bl_tool_draw_area (context, snapshot, viewport, area, has_ghost ? NULL : &bl_accent_colour);
}

static GtkWidget *
create_fill_options (BlEditorState *state)
{
  GtkBox *options = bl_options_new ();
  GtkWidget *of_stamp = bl_brush_options_new (state);

  bl_options_add_switch (options, state, BL_OPTION_FILLS_TERRAIN, _ ("Terrain"),
                         _ ("Fill with the terrain that is chosen in Terrains, and not with the stamp"));
  g_object_bind_property (gtk_widget_get_last_child (GTK_WIDGET (options)), "active", of_stamp, "visible",
                          G_BINDING_INVERT_BOOLEAN);
  gtk_box_append (options, of_stamp);
  return GTK_WIDGET (options);
}

static BlCell
get_pointed_cell (const BlToolContext *context)
{
  return bl_grid_get (bl_editor_state_get_layer (context->state)->grid, context->now.cell.x,
                      context->now.cell.y);
}

static gboolean
replace (const BlToolContext *context)
{
  BlEditorState *state = context->state;
  int scope = bl_editor_state_get_number (state, SCOPE);
  BlCell old = get_pointed_cell (context);

  return bl_project_replace_tile (bl_document_edit (bl_editor_state_get_document (state)),
                                  scope == SCOPE_PROJECT ? -1 : (int) bl_editor_state_get_level_index (state),
                                  scope == SCOPE_LAYER ? bl_editor_state_get_layer_id (state) : 0, old,
                                  bl_stamp_find_first_tile (bl_editor_state_get_stamp (state)))
         > 0;
}

static void
draw_replace (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  if (get_pointed_cell (context).tileset != 0)
    bl_tool_draw_area (context, snapshot, viewport, bl_tool_find_hovered (context, bl_tool_find_same_tile),
                       &bl_accent_colour);
}

static GtkWidget *
create_replace_options (BlEditorState *state)
{
  GtkBox *options = bl_options_new ();

  bl_options_add_choice (
      options, state, SCOPE, _ ("In"), _ ("Where the tile is replaced. Locked layers are left alone"),
      (const char *const[]){ N_ ("This layer"), N_ ("This level"), N_ ("All levels"), NULL });
  return GTK_WIDGET (options);
}

const BlTool bl_fill_tool = {
  .id = "fill",
  .label = N_ ("Fill"),
  .hint = N_ ("Click to fill joined cells of one tile, or of one terrain. Shift+click fills the selection."),
  .icon = "blitloom-fill-symbolic",
  .key = "f",
  .command = N_ ("Fill"),
  .paints_cells = TRUE,
  .uses_stamp = TRUE,
  .press = fill,
  .draw = draw_fill,
  .create_options = create_fill_options,
};

const BlTool bl_replace_tool = {
  .id = "replace",
  .label = N_ ("Replace Tile"),
  .hint = N_ (
      "Click a tile to replace it everywhere with the stamp’s. Cells keep their flips, offsets and flags."),
  .icon = "blitloom-replace-symbolic",
  .key = "<Shift>f",
  .command = N_ ("Replace Tile"),
  .paints_cells = TRUE,
  .uses_stamp = TRUE,
  .press = replace,
  .draw = draw_replace,
  .create_options = create_replace_options,
};
