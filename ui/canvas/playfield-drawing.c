/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/canvas/playfield-drawing.h"

#include "core/model/level/parallax.h"

#include <math.h>

/* More copies than this along an axis are too small for marks, and those past it get none. */
#define MOST_COPIES 32

/* Each line of a floor slides by its own amount. Marks follow it in strips of so many of the widget's units.
 */
#define FLOOR_STRIP 6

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

/* Draws the level's pixels `shown`, where the playfield's pixel 0, 0 is at `shift`. */
static void
draw_copies (const Drawing *drawing, BlRect period, BlPoint shift, BlRect shown)
{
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

/* Returns how many of the playfield's lines from `y` on get their marks together. */
static int
count_strip (const Drawing *drawing, const BlPlayfield *playfield, int y, int most)
{
  int line = playfield->repeat_height > 0 ? bl_floor_mod (y, playfield->repeat_height) : y;
  int least = (int) ceil (FLOOR_STRIP / drawing->viewport.zoom);
  const BlScrollBands *bands = &playfield->bands;
  const BlScrollBand *band = bands->bands;

  if (bands->count == 0)
    return most;
  while (band < bands->bands + bands->count && band->top + band->height <= line)
    band++;
  if (band == bands->bands + bands->count)
    return playfield->repeat_height > 0 ? MIN (most, playfield->repeat_height - line) : most;
  if (line < band->top)
    return MIN (most, band->top - line);
  return MIN (band->factor == band->last_factor ? most : MIN (most, least), band->top + band->height - line);
}

/* `offset` is where the part that repeats begins. */
static void
draw_strips (const Drawing *drawing, const BlPlayfield *playfield, BlPoint offset)
{
  BlPoint camera = *drawing->viewport.camera;
  BlPoint shift = bl_playfield_find_shift (playfield, camera);
  BlRect period = bl_playfield_get_period (playfield);
  BlRect strip = bl_rect_intersect (
      bl_viewport_get_pixels (&drawing->viewport),
      bl_level_find_extent (bl_editor_state_get_level (drawing->state), playfield, camera));
  int bottom = strip.y + strip.height;

  if (playfield->bands.count > 0 && playfield->repeat_height > 0)
    bottom = MIN (bottom, strip.y + MOST_COPIES * playfield->repeat_height);
  period.x += offset.x;
  period.y += offset.y;
  for (; strip.y < bottom; strip.y += strip.height)
    {
      strip.height = count_strip (drawing, playfield, strip.y - shift.y, bottom - strip.y);

      int slide = bl_playfield_find_slide (playfield, camera, strip.y + strip.height / 2 - shift.y);

      draw_copies (drawing, period, (BlPoint){ shift.x + slide, shift.y }, strip);
    }
}

static void
draw_on_playfield (const Drawing *drawing, guint index, BlPoint offset)
{
  const BlPlayfield *playfield = bl_level_get_playfield (bl_editor_state_get_level (drawing->state), index);
  BlViewport moved = bl_viewport_move_origin (&drawing->viewport,
                                              bl_playfield_find_shift (playfield, *drawing->viewport.camera));

  if (bl_playfield_repeats (playfield))
    draw_strips (drawing, playfield, offset);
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
