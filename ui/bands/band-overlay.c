/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The overlay that outlines the current playfield's scroll bands, and writes their factors on them. */
#include "core/model/level/parallax.h"
#include "ui/bands/current-band.h"
#include "ui/canvas/overlays/overlay.h"

#include <glib/gi18n.h>
#include <math.h>

/* These are in the widget's units. A band that is lower than its caption has one only while it is chosen. */
#define CAPTION_HEIGHT 20
#define CAPTION_INDENT 12
#define BRACKET_WIDTH 6

#define MOST_COPIES 32
#define OPACITY 0.1f
#define CHOSEN_OPACITY 0.25f

static const GdkRGBA band_colour = { 0.96f, 0.76f, 0.07f, 1 };

static void
draw_band (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect pixels, gboolean is_chosen)
{
  GdkRGBA colour = is_chosen ? bl_accent_colour : band_colour;
  BlRect bracket = { pixels.x, pixels.y, (int) ceil (BRACKET_WIDTH / viewport->zoom), pixels.height };

  bl_draw_fill (snapshot, viewport, bracket, &colour);
  colour.alpha = is_chosen ? CHOSEN_OPACITY : OPACITY;
  bl_draw_fill (snapshot, viewport, pixels, &colour);
  bl_draw_outline (snapshot, viewport, pixels);
}

static void
draw_factors (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect pixels, const BlScrollBand *band)
{
  g_autofree char *text = band->factor == band->last_factor
                              ? g_strdup_printf ("× %.4g", band->factor)
                              : g_strdup_printf ("× %.4g → %.4g", band->factor, band->last_factor);
  BlRect shown = bl_rect_intersect (pixels, bl_viewport_get_pixels (viewport));
  int above = (int) (CAPTION_HEIGHT / viewport->zoom + 0.5) * 2 / 3;

  if (!bl_rect_is_empty (shown))
    bl_draw_caption (snapshot, viewport,
                     (BlRect){ shown.x + (int) ceil (CAPTION_INDENT / viewport->zoom),
                               shown.y + shown.height / 2 - above },
                     text);
}

/* `whole` is where one copy of the playfield starts, and how wide it shows. */
static void
draw_copy (GtkSnapshot *snapshot, const BlViewport *viewport, BlCurrentBand current, BlRect whole)
{
  const BlScrollBands *bands = &current.playfield->bands;

  for (const BlScrollBand *band = bands->bands; band < bands->bands + bands->count; band++)
    draw_band (snapshot, viewport, (BlRect){ whole.x, whole.y + band->top, whole.width, band->height },
               band == current.band);
  for (const BlScrollBand *band = bands->bands; band < bands->bands + bands->count; band++)
    if (band == current.band || band->height * viewport->zoom >= CAPTION_HEIGHT * 3 / 4.0)
      draw_factors (snapshot, viewport, (BlRect){ whole.x, whole.y + band->top, whole.width, band->height },
                    band);
}

static void
draw (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  BlCurrentBand current = bl_current_band (state);

  if (current.playfield == NULL || current.playfield->bands.count == 0)
    return;
  if (bl_editor_state_get_tool (state) != &bl_band_tool)
    current.band = NULL;

  BlPoint camera = viewport->camera != NULL ? *viewport->camera : (BlPoint){ 0 };
  BlRect shown = bl_rect_intersect (bl_viewport_get_pixels (viewport),
                                    bl_level_find_extent (current.level, current.playfield, camera));
  int top = bl_playfield_find_shift (current.playfield, camera).y;
  int period = viewport->camera != NULL ? current.playfield->repeat_height : 0;

  if (period == 0)
    {
      draw_copy (snapshot, viewport, current, (BlRect){ shown.x, top, shown.width });
      return;
    }
  top += bl_floor_div (shown.y - top, period) * period;
  for (int i = 0; i < MOST_COPIES && top < shown.y + shown.height; i++, top += period)
    draw_copy (snapshot, viewport, current, (BlRect){ shown.x, top, shown.width });
}

const BlOverlay bl_band_overlay = {
  .id = BL_BAND_OVERLAY,
  .label = N_ ("Scroll Bands"),
  .plane = BL_OVERLAY_ON_ACTORS,
  .draw = draw,
};
