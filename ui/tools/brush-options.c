/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/tools/brush-options.h"

#include "ui/tools/tool-options.h"

#include <glib/gi18n.h>

#define OFFSET_X "offset-x"
#define OFFSET_Y "offset-y"
#define SCATTER "scatter"
#define SCATTER_AXES "scatter-axes"
#define STEP_POWER "offset-step"

int
bl_tool_get_offset_step (BlEditorState *state)
{
  return 1 << bl_editor_state_get_number (state, STEP_POWER);
}

void
bl_options_add_offset_step (GtkBox *options, BlEditorState *state)
{
  bl_options_add_choice (options, state, STEP_POWER, _ ("Step"),
                         _ ("Offsets come in steps of so many pixels. Coarser steps bake to fewer tiles"),
                         (const char *const[]){ "1", "2", "4", "8", "16", NULL });
}

GtkWidget *
bl_brush_options_new (BlEditorState *state)
{
  GtkBox *options = bl_options_new ();

  bl_options_add_switch (options, state, BL_OPTION_RANDOM, _ ("Random"),
                         _ ("Paint one of the stamp’s tiles at random in each cell (D)"));
  bl_options_add_number (options, state, OFFSET_X, _ ("Offset X"), _ ("Paint so many pixels to the right"),
                         -BL_MAX_CELL_OFFSET, BL_MAX_CELL_OFFSET);
  bl_options_add_number (options, state, OFFSET_Y, _ ("Y"), _ ("Paint so many pixels lower"),
                         -BL_MAX_CELL_OFFSET, BL_MAX_CELL_OFFSET);
  bl_options_add_number (options, state, SCATTER, _ ("Scatter"),
                         _ ("Add a random offset of up to so many pixels"), 0, BL_MAX_CELL_OFFSET);
  bl_options_add_choice (options, state, SCATTER_AXES, NULL, _ ("The axes that tiles are scattered on"),
                         (const char *const[]){ "X, Y", "X", "Y", NULL });
  bl_options_add_offset_step (options, state);
  return GTK_WIDGET (options);
}

BlBrush *
bl_tool_make_brush (const BlToolContext *context)
{
  BlEditorState *state = context->state;
  const BlGrid *stamp = bl_editor_state_get_stamp (state);
  BlBrushSettings settings = {
    .is_random = bl_editor_state_get_option (state, BL_OPTION_RANDOM),
    .offset = { bl_editor_state_get_number (state, OFFSET_X), bl_editor_state_get_number (state, OFFSET_Y) },
    .scatter = bl_editor_state_get_number (state, SCATTER),
    .scatter_step = bl_tool_get_offset_step (state),
    .scatter_axes = bl_editor_state_get_number (state, SCATTER_AXES),
    .seed = context->memory->seed,
    .within = bl_editor_state_get_selection (state),
  };

  if (stamp == NULL)
    return NULL;
  return bl_brush_new (bl_editor_state_get_project (state), bl_editor_state_get_level (state), stamp,
                       settings);
}

void
bl_tool_draw_dab (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  const BlLevel *level = bl_editor_state_get_level (context->state);
  g_autoptr (BlBrush) brush = bl_tool_make_brush (context);

  if (brush == NULL)
    return;

  BlRect cells = bl_brush_cells_at (brush, context->now.cell);
  g_autoptr (BlGrid) ghost = bl_grid_new (level->width, level->height);

  if (bl_rect_is_empty (bl_rect_intersect (cells, bl_grid_bounds (ghost))))
    return;
  if (!context->is_dragging && bl_brush_drag (brush, ghost, context->now.cell, context->now.cell))
    bl_tool_draw_ghost (context, snapshot, viewport, ghost, cells);
  bl_draw_outline (snapshot, viewport, bl_tool_cells_to_pixels (context, cells));
}

void
bl_tool_draw_fill (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport,
                   const BlSelection *area)
{
  const BlLevel *level = bl_editor_state_get_level (context->state);
  g_autoptr (BlBrush) brush = bl_tool_make_brush (context);
  g_autoptr (BlGrid) ghost = bl_grid_new (level->width, level->height);

  if (brush != NULL && bl_brush_fill (brush, ghost, area))
    bl_tool_draw_ghost (context, snapshot, viewport, ghost, area->bounds);
}
