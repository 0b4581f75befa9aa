/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/canvas/overlays/cell-symbols.h"

#include "ui/canvas/overlays/drawing.h"
#include "ui/widgets/colours.h"

#include <math.h>

#define SMALLEST_CELL 4
#define LARGEST_SYMBOL 256
#define LINE_WIDTH 0.06
#define RIM_WIDTH 0.13
#define RIM_OPACITY 0.8

static void
stroke_rim (cairo_t *cr, double width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, width);
  bl_cairo_set_colour (cr, 0, RIM_OPACITY);
  cairo_stroke_preserve (cr);
}

void
bl_symbol_stroke (cairo_t *cr, BlColour colour)
{
  stroke_rim (cr, RIM_WIDTH);
  cairo_set_line_width (cr, LINE_WIDTH);
  bl_cairo_set_colour (cr, colour, 1);
  cairo_stroke (cr);
}

void
bl_symbol_text (cairo_t *cr, double x, double y, double size, const char *text)
{
  cairo_text_extents_t extents;

  cairo_select_font_face (cr, "Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, size);
  cairo_text_extents (cr, text, &extents);
  cairo_move_to (cr, x - extents.x_bearing - extents.width / 2, y - extents.y_bearing - extents.height / 2);
  cairo_text_path (cr, text);
  stroke_rim (cr, size / 4);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill (cr);
}

static cairo_pattern_t *
make_pattern (const BlViewport *viewport, BlRect first, const BlSymbolKind *kind, guint64 symbol,
              gconstpointer data)
{
  int width = MIN ((int) ceil (first.width * viewport->zoom) * viewport->scale, LARGEST_SYMBOL);
  int height = MIN ((int) ceil (first.height * viewport->zoom) * viewport->scale, LARGEST_SYMBOL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (surface);
  cairo_matrix_t matrix;

  cairo_scale (cr, width, height);
  kind->draw (cr, symbol, data);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  cairo_matrix_init_scale (&matrix, width / (first.width * viewport->zoom),
                           height / (first.height * viewport->zoom));
  cairo_pattern_set_matrix (pattern, &matrix);
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_REPEAT);
  return pattern;
}

static void
fill_run (cairo_t *cr, BlRect place, cairo_pattern_t *pattern)
{
  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_set_source (cr, pattern);
  cairo_rectangle (cr, 0, 0, place.width, place.height);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
bl_draw_cell_symbols (GtkSnapshot *snapshot, const BlViewport *viewport, const BlLevel *level, BlRect first,
                      const BlSymbolKind *kind, gconstpointer data)
{
  BlRect cells = bl_rect_intersect (bl_viewport_get_cells (viewport, first),
                                    (BlRect){ 0, 0, level->width, level->height });

  if (MIN (first.width, first.height) * viewport->zoom < SMALLEST_CELL)
    return;

  g_autoptr (GHashTable) patterns =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) cairo_pattern_destroy);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, viewport->area.width, viewport->area.height));

  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x, length; column < cells.x + cells.width; column += length)
      {
        guint64 symbol = kind->find ((BlPoint){ column, row }, data);

        length = 1;
        if (symbol == 0)
          continue;
        while (column + length < cells.x + cells.width
               && kind->find ((BlPoint){ column + length, row }, data) == symbol)
          length++;
        if (!g_hash_table_contains (patterns, &symbol))
          g_hash_table_insert (patterns, g_memdup2 (&symbol, sizeof symbol),
                               make_pattern (viewport, first, kind, symbol, data));
        fill_run (cr,
                  bl_viewport_place (viewport,
                                     (BlRect){ first.x + column * first.width, first.y + row * first.height,
                                               length * first.width, first.height }),
                  g_hash_table_lookup (patterns, &symbol));
      }
  cairo_destroy (cr);
}
