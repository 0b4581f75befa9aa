/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/canvas/playfield-drawing.h"

#include "core/model/level/parallax.h"

#include <math.h>

/* More copies than this along an axis are too small for marks, and those past it get none. */
#define MOST_COPIES 32

typedef struct
{
  const BlOverlay *overlay;
  BlEditorState *state;
  GtkSnapshot *snapshot;
  BlViewport viewport;
} Drawing;

BlViewport
bl_viewport_move_origin (const BlViewport *viewport, BlPoint origin)
{
  BlViewport moved = *viewport;

  moved.area.x -= (int) ceil (origin.x * viewport->zoom);
  moved.area.y -= (int) ceil (origin.y * viewport->zoom);
  return moved;
}

/* The overlay gets a viewport of only these pixels, so that many copies cost no more than one view. */
static void
draw_part (const Drawing *drawing, BlViewport viewport, BlRect pixels)
{
  BlRect place = bl_rect_intersect (
      bl_viewport_place (&viewport, bl_rect_intersect (pixels, bl_viewport_get_pixels (&viewport))),
      (BlRect){ 0, 0, viewport.area.width, viewport.area.height });

  if (bl_rect_is_empty (place))
    return;
  viewport.area = (BlRect){ viewport.area.x + place.x, viewport.area.y + place.y, place.width, place.height };
  gtk_snapshot_save (drawing->snapshot);
  gtk_snapshot_translate (drawing->snapshot, &GRAPHENE_POINT_INIT (place.x, place.y));
  gtk_snapshot_push_clip (drawing->snapshot, &GRAPHENE_RECT_INIT (0, 0, place.width, place.height));
  drawing->overlay->draw (drawing->state, drawing->snapshot, &viewport);
  gtk_snapshot_pop (drawing->snapshot);
  gtk_snapshot_restore (drawing->snapshot);
}

/* `offset` is where the part that repeats begins. */
static void
draw_copies (const Drawing *drawing, guint index, BlPoint offset)
{
  const BlLevel *level = bl_editor_state_get_level (drawing->state);
  const BlPlayfield *playfield = bl_level_get_playfield (level, index);
  BlPoint shift = bl_playfield_find_shift (playfield, *drawing->viewport.camera);
  BlRect period = bl_playfield_get_period (playfield);
  BlRect shown = bl_rect_intersect (bl_viewport_get_pixels (&drawing->viewport),
                                    bl_level_find_extent (level, playfield, *drawing->viewport.camera));

  period.x += offset.x;
  period.y += offset.y;
  shown.x -= shift.x + period.x;
  shown.y -= shift.y + period.y;

  BlRect copies = bl_rect_to_cells (shown, period.width, period.height);

  for (int down = copies.y; down < copies.y + MIN (copies.height, MOST_COPIES); down++)
    for (int across = copies.x; across < copies.x + MIN (copies.width, MOST_COPIES); across++)
      {
        BlPoint origin = { shift.x + across * period.width, shift.y + down * period.height };
        BlRect inside = { period.x + shown.x - across * period.width,
                          period.y + shown.y - down * period.height, shown.width, shown.height };

        draw_part (drawing, bl_viewport_move_origin (&drawing->viewport, origin),
                   bl_rect_intersect (period, inside));
      }
}

static void
draw_on_playfield (const Drawing *drawing, guint index, BlPoint offset)
{
  const BlPlayfield *playfield = bl_level_get_playfield (bl_editor_state_get_level (drawing->state), index);
  BlViewport moved = bl_viewport_move_origin (&drawing->viewport,
                                              bl_playfield_find_shift (playfield, *drawing->viewport.camera));

  if (bl_playfield_repeats (playfield))
    draw_copies (drawing, index, offset);
  else
    drawing->overlay->draw (drawing->state, drawing->snapshot, &moved);
}

void
bl_overlay_draw (const BlOverlay *overlay, BlEditorState *state, GtkSnapshot *snapshot,
                 const BlViewport *viewport)
{
  const BlLayer *layer = bl_editor_state_get_layer (state);
  gboolean is_on_actors =
      overlay->plane == BL_OVERLAY_ON_ACTORS
      || (overlay->plane == BL_OVERLAY_ON_LAYER && (layer == NULL || layer->kind != BL_LAYER_TILES));

  if (viewport->camera == NULL || is_on_actors)
    {
      overlay->draw (state, snapshot, viewport);
      return;
    }

  Drawing drawing = { overlay, state, snapshot, *viewport };

  if (overlay->plane == BL_OVERLAY_ON_LAYER)
    {
      draw_on_playfield (&drawing, layer->playfield, (BlPoint){ layer->offset_x, layer->offset_y });
      return;
    }
  for (guint i = 0; i < bl_editor_state_get_level (state)->playfields->len; i++)
    {
      drawing.viewport.only_playfield = i + 1;
      draw_on_playfield (&drawing, i, (BlPoint){ 0 });
    }
}
