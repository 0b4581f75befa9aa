/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terrains/terrain-tool.h"

#include "core/edit/tools/brush.h"
#include "ui/tools/tool-options.h"

#include <glib/gi18n.h>

#define WHOLE_CELLS "terrain-whole-cells"
#define MAY_FLIP "terrain-may-flip"
#define ERASES "terrain-erases"

const BlWangSet *
bl_terrain_tool_get_set (BlEditorState *state, guint *tileset)
{
  guint unused, index;

  return bl_project_find_wang_set (bl_editor_state_get_project (state),
                                   bl_editor_state_get_number (state, BL_NUMBER_WANG_SET),
                                   tileset != NULL ? tileset : &unused, &index);
}

guint
bl_terrain_tool_get_terrain (BlEditorState *state)
{
  const BlWangSet *set = bl_terrain_tool_get_set (state, NULL);

  return set == NULL ? 0
                     : MIN (set->terrains->len, bl_editor_state_get_number (state, BL_NUMBER_TERRAIN) + 1u);
}

BlTerrainSettings
bl_terrain_tool_get_settings (BlEditorState *state, guint32 seed)
{
  return (BlTerrainSettings){
    .set = bl_editor_state_get_number (state, BL_NUMBER_WANG_SET),
    .terrain = bl_terrain_tool_get_terrain (state),
    .may_flip = bl_editor_state_get_option (state, MAY_FLIP),
    .seed = seed,
  };
}

static BlTerrainBrush *
make_brush (const BlToolContext *context)
{
  BlEditorState *state = context->state;
  BlTerrainSettings settings = bl_terrain_tool_get_settings (state, context->memory->seed);

  if (settings.terrain == 0)
    return NULL;
  if (bl_editor_state_get_option (state, ERASES))
    settings.terrain = 0;
  settings.within = bl_editor_state_get_selection (state);
  return bl_terrain_brush_new (bl_editor_state_get_project (state), settings);
}

static BlWangKind
get_kind (const BlToolContext *context)
{
  return bl_terrain_tool_get_set (context->state, NULL)->kind;
}

static gboolean
paints_whole_cells (const BlToolContext *context)
{
  return bl_editor_state_get_option (context->state, WHOLE_CELLS)
         != ((context->modifiers & GDK_CONTROL_MASK) != 0);
}

BlWangPlace
bl_terrain_tool_find_place (const BlToolContext *context, BlToolPosition position)
{
  BlRect box = bl_tool_cells_to_pixels (context, bl_cells_between (position.cell, position.cell));

  return bl_wang_find_place (get_kind (context), box, position.pixel);
}

static gboolean
fill (const BlTerrainBrush *brush, BlGrid *grid, BlRect cells)
{
  g_autoptr (BlSelection) area = bl_selection_new_rect (cells);

  return bl_terrain_brush_fill (brush, grid, area);
}

static gboolean
paint (const BlToolContext *context, const BlTerrainBrush *brush, BlGrid *grid, BlToolPosition from)
{
  gboolean is_whole = paints_whole_cells (context);
  BlPoint first = is_whole ? from.cell : bl_wang_spot (from.cell, bl_terrain_tool_find_place (context, from));
  BlPoint last = is_whole
                     ? context->now.cell
                     : bl_wang_spot (context->now.cell, bl_terrain_tool_find_place (context, context->now));
  gboolean changed = FALSE;

  /* Corners are every second spot, and a line of them must not stray onto the others. */
  int stride = !is_whole && get_kind (context) == BL_WANG_CORNERS ? 2 : 1;

  first = (BlPoint){ first.x / stride, first.y / stride };
  last = (BlPoint){ last.x / stride, last.y / stride };
  for (int step = 0; step <= bl_line_count_steps (first, last); step++)
    {
      BlPoint at = bl_line_get_cell (first, last, step);

      changed |= is_whole ? fill (brush, grid, bl_cells_between (at, at))
                          : bl_terrain_brush_dab (brush, grid, (BlPoint){ at.x * stride, at.y * stride });
    }
  return changed;
}

static void
pick_terrain (const BlToolContext *context)
{
  BlEditorState *state = context->state;
  BlCell cell =
      bl_grid_get (bl_editor_state_get_layer (state)->grid, context->now.cell.x, context->now.cell.y);
  BlRect box = bl_tool_cells_to_pixels (context, bl_cells_between (context->now.cell, context->now.cell));
  const BlWangSet *set;
  guint tileset, index;

  for (guint number = 0;
       (set = bl_project_find_wang_set (bl_editor_state_get_project (state), number, &tileset, &index))
       != NULL;
       number++)
    {
      BlWangId id = bl_wang_id_flip (bl_wang_set_get_id (set, cell.tile), cell.flips);
      guint terrain = id.terrains[bl_wang_find_place (set->kind, box, context->now.pixel)];

      if (cell.tileset != bl_project_get_tileset (bl_editor_state_get_project (state), tileset)->id
          || terrain == 0)
        continue;
      bl_editor_state_set_number (state, BL_NUMBER_WANG_SET, (int) number);
      bl_editor_state_set_number (state, BL_NUMBER_TERRAIN, (int) terrain - 1);
      bl_editor_state_set_option (state, ERASES, FALSE);
      return;
    }
}

static gboolean
drag (const BlToolContext *context)
{
  g_autoptr (BlTerrainBrush) brush = context->is_secondary ? NULL : make_brush (context);

  if (brush == NULL)
    return FALSE;
  if (context->start_modifiers & GDK_SHIFT_MASK)
    {
      if (!bl_tool_restart_at_new_cell (context))
        return FALSE;
      fill (brush, bl_tool_edit_grid (context), bl_tool_get_dragged_cells (context));
      return TRUE;
    }
  if (get_kind (context) == BL_WANG_EDGES && !paints_whole_cells (context))
    return bl_terrain_brush_join (brush, bl_tool_edit_grid (context), context->previous.cell,
                                  context->now.cell);
  return paint (context, brush, bl_tool_edit_grid (context), context->previous);
}

static gboolean
press (const BlToolContext *context)
{
  if (!context->is_secondary)
    return drag (context);
  pick_terrain (context);
  return FALSE;
}

/* A drag paints the edges that it crosses, so the nearest one is painted only by a click. */
static gboolean
release (const BlToolContext *context)
{
  g_autoptr (BlTerrainBrush) brush = context->is_secondary ? NULL : make_brush (context);
  BlRect cells = bl_tool_get_dragged_cells (context);

  return brush != NULL && get_kind (context) == BL_WANG_EDGES && cells.width * cells.height == 1
         && paint (context, brush, bl_tool_edit_grid (context), context->now);
}

typedef struct
{
  BlGrid *grid;
  BlRect cells;
} Ghost;

static void
add_to_ghost (int column, int row, BlCell before, BlCell after, gpointer data)
{
  Ghost *ghost = data;

  bl_grid_set (ghost->grid, column, row, after);
  ghost->cells = bl_rect_union (ghost->cells, (BlRect){ column, row, 1, 1 });
}

void
bl_terrain_tool_draw_problem (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  bl_draw_caption (snapshot, viewport,
                   bl_tool_cells_to_pixels (context, bl_cells_between (context->now.cell, context->now.cell)),
                   bl_terrain_tool_get_terrain (context->state) == 0
                       ? _ ("Add a terrain in the Terrains panel")
                       : _ ("No tile has this terrain: mark some in the Terrains panel"));
}

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  const BlGrid *grid = bl_editor_state_get_layer (context->state)->grid;
  BlRect pixels = bl_tool_cells_to_pixels (context, bl_cells_between (context->now.cell, context->now.cell));
  g_autoptr (BlTerrainBrush) brush = make_brush (context);

  if (bl_editor_state_get_pointer (context->state) == NULL)
    return;
  if (brush == NULL)
    {
      bl_terrain_tool_draw_problem (context, snapshot, viewport);
      return;
    }
  if (!context->is_dragging)
    {
      g_autoptr (BlGrid) painted = bl_shared_copy (grid);
      g_autoptr (BlGrid) changes = bl_grid_new (grid->width, grid->height);
      Ghost ghost = { changes };

      paint (context, brush, painted, context->now);
      bl_grid_foreach_change (grid, painted, add_to_ghost, &ghost);
      bl_tool_draw_ghost (context, snapshot, viewport, changes, ghost.cells);
    }
  if (!paints_whole_cells (context))
    {
      BlPoint spot = bl_wang_spot ((BlPoint){ 0 }, bl_terrain_tool_find_place (context, context->now));

      pixels =
          (BlRect){ pixels.x + (2 * spot.x - 1) * pixels.width / 4,
                    pixels.y + (2 * spot.y - 1) * pixels.height / 4, pixels.width / 2, pixels.height / 2 };
    }
  bl_draw_outline (snapshot, viewport, pixels);
}

static GtkWidget *
create_options (BlEditorState *state)
{
  GtkBox *options = bl_options_new ();

  bl_options_add_switch (options, state, WHOLE_CELLS, _ ("Whole cells"),
                         _ ("Paint all of a cell, and not one corner or edge. Ctrl does the opposite"));
  bl_options_add_switch (options, state, MAY_FLIP, _ ("Flip tiles"),
                         _ ("Flip and turn tiles where none fits as it is drawn"));
  bl_options_add_switch (options, state, ERASES, _ ("Erase"), _ ("Paint no terrain"));
  return GTK_WIDGET (options);
}

const BlTool bl_terrain_tool = {
  .id = "terrain",
  .label = N_ ("Terrain Brush"),
  .hint = N_ ("Drag to paint the terrain chosen in Terrains. Shift+drag fills a rectangle. Right-click picks "
              "one up."),
  .icon = "blitloom-terrain-symbolic",
  .key = "t",
  .command = N_ ("Paint Terrain"),
  .paints_cells = TRUE,
  .takes_right_button = TRUE,
  .press = press,
  .drag = drag,
  .release = release,
  .draw = draw,
  .create_options = create_options,
};
