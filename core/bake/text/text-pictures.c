/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/text/text-pictures.h"

#include "core/bake/text/icons.h"
#include "core/bake/text/text-pages.h"
#include "core/engine/game/counters.h"
#include "core/engine/game/text/status-bar.h"

#define SAMPLE_COUNT 3
#define FONT_PITCH 10
#define FONT_COLUMNS (BL_FONT_PICTURE_WIDTH / FONT_PITCH)
#define MOST_FONT_ROWS (BL_FONT_PICTURE_HEIGHT / FONT_PITCH - 1)

static BlTitle *
new_paper (const BlProject *project, int width, int height)
{
  g_autoptr (BlImage) image = bl_image_new (width, height);
  BlPalette palette = { BL_TEXT_INKS };

  memcpy (palette.colours, bl_project_get_text (project)->inks, BL_TEXT_INKS * sizeof (BlColour));
  bl_pixels_fill (image->pixels, (gsize) width * height, 0);
  return bl_title_new (image, &palette);
}

static void
draw_glyph (BlImage *image, const BlGlyph *glyph, int left, int top)
{
  for (int y = 0; y < BL_GLYPH_SIZE && top + y < image->height; y++)
    for (int x = 0; x < BL_GLYPH_SIZE; x++)
      bl_image_row (image, top + y)[left + x] = glyph->inks[y][x];
}

BlTitle *
bl_draw_status_bar (const BlProject *project, int screen_width, BlTask *task)
{
  g_autoptr (BlTypesetter) typesetter = bl_typesetter_new (project);
  g_auto (BlStatusLayout) layout = bl_lay_out_status_bar (
      typesetter, bl_project_get_text (project)->words[BL_WORDS_STATUS_BAR], screen_width);
  BlTitle *picture = new_paper (project, screen_width, BL_STATUS_HEIGHT);
  BlStatusBar bar = { .field_count = layout.field_count, .fields = (BlFar) layout.fields->data };
  gint16 counters[BL_MAX_COUNTERS];

  for (int i = 0; i < BL_MAX_COUNTERS; i++)
    counters[i] = (gint16) (i == BL_COUNTER_LIVES ? project->lives : SAMPLE_COUNT);
  bl_status_bar_write (&bar, (BlFar) layout.page->data, counters);
  for (int i = 0; i < layout.columns; i++)
    draw_glyph (picture->image, &g_array_index (typesetter->glyphs, BlGlyph, bar.cells[i]), i * BL_GLYPH_SIZE,
                BL_STATUS_GLYPH_Y);
  bl_typesetter_warn (typesetter, task, NULL);
  return picture;
}

static void
draw_in_grid (BlImage *image, const BlGlyph *glyph, int place)
{
  draw_glyph (image, glyph, place % FONT_COLUMNS * FONT_PITCH + 1, place / FONT_COLUMNS * FONT_PITCH + 1);
}

BlTitle *
bl_draw_font (const BlProject *project)
{
  const GArray *glyphs = bl_game_text_get_font (bl_project_get_text (project))->glyphs;
  int count = (int) MIN (glyphs->len, FONT_COLUMNS * MOST_FONT_ROWS);
  int rows = (count + FONT_COLUMNS - 1) / FONT_COLUMNS;
  BlTitle *picture = new_paper (project, FONT_COLUMNS * FONT_PITCH, (rows + 1) * FONT_PITCH);
  BlGlyph icon;

  for (int i = 0; i < count; i++)
    draw_in_grid (picture->image, &g_array_index (glyphs, BlFontGlyph, i).glyph, i);
  for (int i = 0; bl_icon_names ()[i] != NULL && bl_icon_find (bl_icon_names ()[i], &icon); i++)
    draw_in_grid (picture->image, &icon, rows * FONT_COLUMNS + i);
  return picture;
}
