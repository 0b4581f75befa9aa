/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/canvas/overlays/drawing.h"

#include <math.h>

#define TINT_OPACITY 0.35f
#define AREA_OPACITY 0.25f
#define SMALLEST_BLOCK 4
#define CAPTION_PADDING 4
#define CLOSEST_GRID_LINES 6

const GdkRGBA bl_accent_colour = { 0.21f, 0.52f, 0.89f, 1 };
const GdkRGBA bl_danger_colour = { 0.88f, 0.11f, 0.14f, 1 };

static const GdkRGBA light_line = { 1, 1, 1, 0.95f };
static const GdkRGBA dark_line = { 0, 0, 0, 0.7f };

/* A dark and a light line are drawn side by side, so that one of them shows on any art. */
static const GdkRGBA grid_lines[] = { { 0, 0, 0, 0.25f }, { 1, 1, 1, 0.08f } };

/* This clips first, because a float cannot hold whole pixels far outside the view. */
static void
fill_place (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect place, const GdkRGBA *colour)
{
  BlRect shown = bl_rect_intersect (place, (BlRect){ 0, 0, viewport->area.width, viewport->area.height });

  if (!bl_rect_is_empty (shown))
    gtk_snapshot_append_color (snapshot, colour,
                               &GRAPHENE_RECT_INIT (shown.x, shown.y, shown.width, shown.height));
}

static void
frame_place (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect place, const GdkRGBA *colour)
{
  const BlRect sides[] = {
    { place.x, place.y, place.width, 1 },
    { place.x, place.y + place.height - 1, place.width, 1 },
    { place.x, place.y + 1, 1, place.height - 2 },
    { place.x + place.width - 1, place.y + 1, 1, place.height - 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    fill_place (snapshot, viewport, sides[i], colour);
}

void
bl_draw_fill (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect pixels, const GdkRGBA *colour)
{
  fill_place (snapshot, viewport, bl_viewport_place (viewport, pixels), colour);
}

void
bl_draw_outline (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect pixels)
{
  BlRect place = bl_viewport_place (viewport, pixels);

  frame_place (snapshot, viewport, place, &light_line);
  frame_place (snapshot, viewport, (BlRect){ place.x - 1, place.y - 1, place.width + 2, place.height + 2 },
               &dark_line);
}

void
bl_draw_highlight (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect pixels, const GdkRGBA *colour)
{
  GdkRGBA tint = { colour->red, colour->green, colour->blue, TINT_OPACITY };

  bl_draw_fill (snapshot, viewport, pixels, &tint);
  bl_draw_outline (snapshot, viewport, pixels);
}

void
bl_draw_grid (GtkSnapshot *snapshot, const BlViewport *viewport, const BlLevel *level, BlPoint offset)
{
  BlRect shown = bl_rect_intersect (bl_viewport_get_pixels (viewport), bl_level_bounds (level));
  BlRect place = bl_viewport_place (viewport, shown);

  if (MIN (level->cell_width, level->cell_height) * viewport->zoom < CLOSEST_GRID_LINES)
    return;
  for (int i = 0; i < (int) G_N_ELEMENTS (grid_lines); i++)
    {
      for (int x = shown.x + bl_floor_mod (offset.x - shown.x, level->cell_width); x < shown.x + shown.width;
           x += level->cell_width)
        fill_place (
            snapshot, viewport,
            (BlRect){ bl_viewport_place (viewport, (BlRect){ .x = x }).x + i, place.y, 1, place.height },
            &grid_lines[i]);
      for (int y = shown.y + bl_floor_mod (offset.y - shown.y, level->cell_height);
           y < shown.y + shown.height; y += level->cell_height)
        fill_place (
            snapshot, viewport,
            (BlRect){ place.x, bl_viewport_place (viewport, (BlRect){ .y = y }).y + i, place.width, 1 },
            &grid_lines[i]);
    }
}

BlRect
bl_viewport_get_cells (const BlViewport *viewport, BlRect first)
{
  BlRect pixels = bl_viewport_get_pixels (viewport);

  return bl_rect_to_cells ((BlRect){ pixels.x - first.x, pixels.y - first.y, pixels.width, pixels.height },
                           first.width, first.height);
}

/* A set of cells, seen in square blocks of them that are large enough to outline. */
typedef struct
{
  GtkSnapshot *snapshot;
  const BlViewport *viewport;
  const BlSelection *area;
  BlRect first;
  int side;
} Blocks;

static gboolean
has_block (const Blocks *blocks, int x, int y)
{
  BlRect bounds = blocks->area->bounds;
  BlRect cells =
      bl_rect_intersect ((BlRect){ x * blocks->side, y * blocks->side, blocks->side, blocks->side }, bounds);

  return !bl_rect_is_empty (cells) && bl_selection_contains (blocks->area, cells.x, cells.y);
}

static BlRect
place_blocks (const Blocks *blocks, BlRect run)
{
  int width = blocks->first.width * blocks->side;
  int height = blocks->first.height * blocks->side;

  return bl_viewport_place (blocks->viewport,
                            (BlRect){ blocks->first.x + run.x * width, blocks->first.y + run.y * height,
                                      run.width * width, run.height * height });
}

/* Walks along a row of blocks or down a column, and tints each run. Without a tint, it draws the edges
 * between these blocks and the row or column before. */
static void
draw_runs (const Blocks *blocks, BlPoint from, BlPoint way, int length, const GdkRGBA *tint)
{
  for (int i = 0, start = 0, kind = 0; i <= length; i++)
    {
      BlPoint at = { from.x + i * way.x, from.y + i * way.y };
      int next = i == length ? 0
                             : has_block (blocks, at.x, at.y)
                                   - (tint == NULL && has_block (blocks, at.x - way.y, at.y - way.x));

      if (next == kind)
        continue;

      BlRect run = place_blocks (blocks, (BlRect){ from.x + start * way.x, from.y + start * way.y,
                                                   way.x ? i - start : 1, way.y ? i - start : 1 });

      if (kind != 0 && tint != NULL)
        fill_place (blocks->snapshot, blocks->viewport, run, tint);
      for (int before = 0; kind != 0 && tint == NULL && before <= 1; before++)
        fill_place (blocks->snapshot, blocks->viewport,
                    (BlRect){ run.x - before * way.y, run.y - before * way.x, way.x ? run.width : 1,
                              way.y ? run.height : 1 },
                    (kind < 0) == before ? &light_line : &dark_line);
      start = i;
      kind = next;
    }
}

void
bl_draw_area (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect first, const BlSelection *area,
              const GdkRGBA *tint)
{
  if (area == NULL)
    return;

  int side = (int) ceil (SMALLEST_BLOCK / (MIN (first.width, first.height) * viewport->zoom));
  Blocks blocks = { snapshot, viewport, area, first, side };
  BlRect shown = bl_rect_to_cells (bl_rect_intersect (bl_viewport_get_cells (viewport, first), area->bounds),
                                   side, side);

  for (int y = shown.y; tint != NULL && y < shown.y + shown.height; y++)
    draw_runs (&blocks, (BlPoint){ shown.x, y }, (BlPoint){ 1, 0 }, shown.width,
               &(GdkRGBA){ tint->red, tint->green, tint->blue, AREA_OPACITY });
  for (int y = shown.y; y <= shown.y + shown.height; y++)
    draw_runs (&blocks, (BlPoint){ shown.x, y }, (BlPoint){ 1, 0 }, shown.width, NULL);
  for (int x = shown.x; x <= shown.x + shown.width; x++)
    draw_runs (&blocks, (BlPoint){ x, shown.y }, (BlPoint){ 0, 1 }, shown.height, NULL);
}

void
bl_draw_caption (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect pixels, const char *text)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans 9");
  BlRect place = bl_viewport_place (viewport, pixels);
  BlRect plate;

  g_object_unref (context);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &plate.width, &plate.height);
  plate.width += 2 * CAPTION_PADDING;
  plate.height += CAPTION_PADDING;
  plate.x = MAX (MIN (place.x, viewport->area.width - plate.width), 0);
  plate.y = MAX (MIN (place.y + place.height + CAPTION_PADDING, viewport->area.height - plate.height), 0);
  fill_place (snapshot, viewport, plate, &dark_line);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (plate.x + CAPTION_PADDING, plate.y + CAPTION_PADDING / 2.0f));
  gtk_snapshot_append_layout (snapshot, layout, &light_line);
  gtk_snapshot_restore (snapshot);
}
