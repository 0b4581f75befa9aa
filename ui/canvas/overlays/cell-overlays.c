/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The overlays that show what cells hold besides their tiles. */
#include "core/bake/cells/cell-window.h"
#include "ui/canvas/overlays/cell-symbols.h"
#include "ui/canvas/overlays/flag-symbols.h"
#include "ui/canvas/overlays/overlay.h"

#include <glib/gi18n.h>
#include <math.h>

#define OTHER_LAYERS_OPACITY 0.65
#define OFFSET_COLOUR 0xffe066
#define ARROW_LENGTH 0.28 /* from the middle to the tip, in cells */
#define BARB_LENGTH 0.2

typedef union
{
  guint64 bits;
  struct
  {
    guint16 own;    /* the current layer's flags */
    guint16 others; /* those that only other layers have */
    BlSlopePart slope;
  };
} FlagSymbol;

typedef struct
{
  BlEditorState *state;
  const BlViewport *viewport;
} FlagSearch;

static guint16
flags_at (const FlagSearch *search, const BlLayer *layer, BlPoint at)
{
  if (layer->kind != BL_LAYER_TILES || !bl_viewport_shows_playfield (search->viewport, layer->playfield))
    return 0;
  return bl_project_cell_flags (bl_editor_state_get_project (search->state), layer,
                                bl_grid_get (layer->grid, at.x, at.y));
}

static guint64
find_flags (BlPoint at, gconstpointer data)
{
  const FlagSearch *search = data;
  BlEditorState *state = search->state;
  const BlLevel *level = bl_editor_state_get_level (state);
  const BlLayer *current = bl_editor_state_get_layer (state);
  FlagSymbol symbol = { 0 };

  symbol.own = flags_at (search, current, at);
  for (guint i = 0; i < level->layers->len; i++)
    symbol.others |= flags_at (search, bl_level_get_layer (level, i), at) & ~symbol.own;
  if ((symbol.own | symbol.others) & BL_COLLISION_SLOPE)
    symbol.slope = bl_level_slope_part (bl_editor_state_get_project (state), level,
                                        bl_editor_state_get_machine (state), at);
  return symbol.bits;
}

static void
draw_flag_symbol (cairo_t *cr, guint64 bits, gconstpointer data)
{
  FlagSymbol symbol = { bits };

  cairo_push_group (cr);
  bl_draw_flags (cr, symbol.others, symbol.slope);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, OTHER_LAYERS_OPACITY);
  bl_draw_flags (cr, symbol.own, symbol.slope);
}

static guint64
find_offset (BlPoint at, gconstpointer grid)
{
  BlCell cell = bl_grid_get (grid, at.x, at.y);

  return bl_cell_bits ((BlCell){ .offset_x = cell.offset_x, .offset_y = cell.offset_y });
}

/* Draws an arrow in the tile's own cell, which points the way that the tile was moved. */
static void
draw_offset_symbol (cairo_t *cr, guint64 symbol, gconstpointer data)
{
  BlCell cell;

  memcpy (&cell, &symbol, sizeof cell);
  cairo_translate (cr, 0.5, 0.5);
  cairo_rotate (cr, atan2 (cell.offset_y, cell.offset_x));
  cairo_move_to (cr, -ARROW_LENGTH, 0);
  cairo_line_to (cr, ARROW_LENGTH, 0);
  cairo_move_to (cr, ARROW_LENGTH - BARB_LENGTH, -BARB_LENGTH);
  cairo_line_to (cr, ARROW_LENGTH, 0);
  cairo_line_to (cr, ARROW_LENGTH - BARB_LENGTH, BARB_LENGTH);
  bl_symbol_stroke (cr, OFFSET_COLOUR);
}

static void
draw_flags (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  const BlLayer *layer = bl_editor_state_get_layer (state);
  BlRect first = bl_editor_state_get_first_cell (state);

  if (layer == NULL)
    return;
  if (!bl_viewport_shows_playfield (viewport, layer->playfield))
    first.x = first.y = 0;
  bl_draw_cell_symbols (snapshot, viewport, bl_editor_state_get_level (state), first,
                        &(BlSymbolKind){ find_flags, draw_flag_symbol }, &(FlagSearch){ state, viewport });
}

static void
draw_offsets (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  const BlLayer *layer = bl_editor_state_get_layer (state);

  if (layer != NULL && layer->kind == BL_LAYER_TILES)
    bl_draw_cell_symbols (snapshot, viewport, bl_editor_state_get_level (state),
                          bl_editor_state_get_first_cell (state),
                          &(BlSymbolKind){ find_offset, draw_offset_symbol }, layer->grid);
}

const BlOverlay bl_flags_overlay = {
  .id = "flags",
  .label = N_ ("F_lags"),
  .key = "<Shift>g",
  .plane = BL_OVERLAY_ON_EACH_PLAYFIELD,
  .draw = draw_flags,
};
const BlOverlay bl_offsets_overlay = {
  .id = "offsets", .label = N_ ("Offse_ts"), .key = "<Shift>o", .draw = draw_offsets
};
