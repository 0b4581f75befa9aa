/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The overlays that show where the current machine's memory and time go. */
#include "ui/budget/budget-watch.h"
#include "ui/canvas/overlays/overlay.h"

#include <glib/gi18n.h>

/* A block that is smaller than this on the monitor has no room for an outline. */
#define LEAST_OUTLINED_SIDE 12

/* An A500 can move about this many small actors. */
#define FULL_CROWD 20

static const BlBudgetAnalysis *
get_analysis (BlEditorState *state)
{
  const BlBudgetAnalysis *analysis =
      bl_budget_watch_get_analysis (bl_budget_watch_get (state), bl_editor_state_get_machine (state));

  return analysis == NULL || analysis->level == NULL ? NULL : analysis;
}

static void
draw_unique_tiles (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  static const GdkRGBA magenta = { 1, 0.1f, 0.8f, 0.45f };
  const BlBudgetAnalysis *analysis = get_analysis (state);
  BlRect shown = bl_viewport_get_pixels (viewport);

  for (guint i = 0; analysis != NULL && i < analysis->unique_blocks->len; i++)
    {
      BlHotSpot spot = g_array_index (analysis->unique_blocks, BlHotSpot, i);
      BlRect block = spot.pixels;

      if (!bl_viewport_shows_playfield (viewport, spot.playfield)
          || bl_rect_is_empty (bl_rect_intersect (block, shown)))
        continue;
      bl_draw_fill (snapshot, viewport, block, &magenta);
      if (block.width * viewport->zoom >= LEAST_OUTLINED_SIDE)
        bl_draw_outline (snapshot, viewport, block);
    }
}

static void
draw_crowds (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  const BlBudgetAnalysis *analysis = get_analysis (state);
  BlRect shown = bl_rect_intersect (bl_viewport_get_pixels (viewport),
                                    bl_level_bounds (bl_editor_state_get_level (state)));
  BlHotSpot peak = { 0 };

  for (guint i = 0; analysis != NULL && i < analysis->crowds->len; i++)
    {
      BlHotSpot spot = g_array_index (analysis->crowds, BlHotSpot, i);
      float heat = MIN (spot.count, FULL_CROWD) / (float) FULL_CROWD;

      spot.pixels = bl_rect_intersect (spot.pixels, shown);
      if (bl_rect_is_empty (spot.pixels))
        continue;
      bl_draw_fill (snapshot, viewport, spot.pixels,
                    &(GdkRGBA){ 1, 0.9f * (1 - heat), 0, 0.25f + 0.3f * heat });
      if (spot.count > peak.count)
        peak = spot;
    }
  if (peak.count == 0)
    return;

  g_autofree char *text = g_strdup_printf (
      ngettext ("%u actor near the screen", "%u actors near the screen", peak.count), peak.count);

  bl_draw_outline (snapshot, viewport, peak.pixels);
  bl_draw_caption (snapshot, viewport, peak.pixels, text);
}

const BlOverlay bl_unique_tiles_overlay = {
  .id = BL_OPTION_UNIQUE_TILES,
  .label = N_ ("Uni_que Baked Tiles"),
  .plane = BL_OVERLAY_ON_EACH_PLAYFIELD,
  .draw = draw_unique_tiles,
};

const BlOverlay bl_crowds_overlay = {
  .id = BL_OPTION_CROWDS,
  .label = N_ ("Where Actors _Crowd"),
  .plane = BL_OVERLAY_ON_ACTORS,
  .draw = draw_crowds,
};
