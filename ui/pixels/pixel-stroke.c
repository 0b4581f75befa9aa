/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pixels/pixel-stroke.h"

#include "ui/canvas/overlays/drawing.h"
#include "ui/pixels/pixel-options.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/widgets/colours.h"

#include <glib/gi18n.h>

void
bl_pixel_stroke_clear (BlPixelStroke *stroke)
{
  g_clear_error (&stroke->error);
  g_clear_pointer (&stroke->spare_pages, bl_shared_unref);
}

static BlPixelBrush
make_brush (BlPixelStroke *stroke)
{
  const BlTileset *shown = bl_current_tileset (stroke->state);

  return (BlPixelBrush){ stroke->surface,
                         stroke->ink,
                         bl_editor_state_get_number (stroke->state, BL_NUMBER_PENCIL_SIZE),
                         stroke->new_tiles,
                         shown == NULL ? 0 : shown->id,
                         stroke->within,
                         &stroke->spare_pages };
}

/* A line is painted anew from its start, which also takes back the line before it. */
static gboolean
paint_to (BlPixelStroke *stroke, BlPoint pixel)
{
  BlPixelBrush brush = make_brush (stroke);
  BlPoint from = stroke->last;
  gboolean had_painted = stroke->has_painted;

  stroke->last = pixel;
  g_clear_error (&stroke->error);
  switch ((BlPixelMode) stroke->mode)
    {
    case BL_PIXEL_PENCIL:
      return bl_pixel_brush_line (&brush, bl_document_edit (stroke->document), from, pixel, &stroke->error);
    case BL_PIXEL_LINE:
      stroke->has_painted = bl_pixel_brush_line (&brush, bl_document_restart (stroke->document),
                                                 stroke->start, pixel, &stroke->error);
      return had_painted || stroke->has_painted;
    case BL_PIXEL_FILL:
      return bl_pixel_brush_fill (&brush, bl_document_edit (stroke->document), pixel, stroke->view,
                                  &stroke->error);
    default:
      bl_choose_ink (stroke->state, bl_pixel_surface_pick (
                                        bl_document_get_project (stroke->document), &stroke->surface,
                                        (BlPoint){ stroke->origin.x + pixel.x, stroke->origin.y + pixel.y },
                                        stroke->camera));
      return FALSE;
    }
}

gboolean
bl_pixel_stroke_press (BlPixelStroke *stroke, BlPoint pixel, gboolean is_secondary, GdkModifierType modifiers)
{
  stroke->mode = modifiers & GDK_CONTROL_MASK ? BL_PIXEL_PICKER : bl_current_pixel_mode (stroke->state);
  stroke->ink = is_secondary ? BL_PIXEL_TRANSPARENT : bl_current_ink (stroke->state);
  stroke->start = stroke->last = pixel;
  stroke->has_painted = FALSE;
  return paint_to (stroke, pixel);
}

gboolean
bl_pixel_stroke_drag (BlPixelStroke *stroke, BlPoint pixel)
{
  return stroke->mode != BL_PIXEL_FILL && (pixel.x != stroke->last.x || pixel.y != stroke->last.y)
         && paint_to (stroke, pixel);
}

void
bl_pixel_stroke_release (BlPixelStroke *stroke)
{
  if (stroke->mode == BL_PIXEL_PICKER)
    bl_leave_picker (stroke->state);
}

static const char *
explain_no_paint (const BlPixelStroke *stroke, const BlPixelSpot *spot)
{
  if (stroke->error != NULL)
    return stroke->error->message;
  if (spot->kind == BL_SPOT_EMPTY_CELL && stroke->new_tiles == NULL)
    return _ ("No tile in this layer. “New tile” makes one");
  return spot->kind == BL_SPOT_NONE && spot->tileset != 0 ? _ ("A blockout has no pixels to paint") : NULL;
}

void
bl_pixel_stroke_draw_pointer (BlPixelStroke *stroke, BlPoint pixel, GtkSnapshot *snapshot,
                              const BlViewport *viewport)
{
  const BlProject *project = bl_document_get_project (stroke->document);
  BlPixelMode mode = bl_current_pixel_mode (stroke->state);
  BlPixelBrush brush = make_brush (stroke);
  BlPixelSpot spot = bl_pixel_surface_locate (project, &stroke->surface, pixel);
  BlPixel ink = bl_current_ink (stroke->state);
  BlRect dab =
      mode <= BL_PIXEL_LINE ? bl_pixel_brush_dab_at (&brush, pixel) : (BlRect){ pixel.x, pixel.y, 1, 1 };
  const char *problem = mode == BL_PIXEL_PICKER ? NULL : explain_no_paint (stroke, &spot);
  GdkRGBA colour = bl_colour_to_rgba (project->palette.colours[ink & BL_PIXEL_INDEX]);

  if (mode != BL_PIXEL_PICKER && !bl_document_is_editing (stroke->document))
    bl_pixel_brush_prepare (&brush, project, pixel);
  if (problem != NULL)
    bl_draw_caption (snapshot, viewport, spot.bounds, problem);
  else if (spot.kind != BL_SPOT_NONE && stroke->new_tiles != NULL)
    bl_draw_outline (snapshot, viewport, spot.bounds);
  if (problem == NULL && mode != BL_PIXEL_PICKER && ink != BL_PIXEL_TRANSPARENT
      && !bl_document_is_editing (stroke->document))
    bl_draw_fill (snapshot, viewport, dab, &colour);
  bl_draw_outline (snapshot, viewport, dab);
}
