/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/text/card-words.h"

#include "core/bake/text/card-text.h"
#include "core/bake/text/text-pages.h"
#include "core/bake/text/word-wrap.h"
#include "core/engine/game/text/dialogue-box.h"

#include <glib/gi18n.h>

#define MAX_SCALE 4
#define ROW_HEIGHT 10

/* The palette has the inks, and then these. */
enum
{
  SHADOW = BL_TEXT_INKS,
  COLOUR_COUNT,
};

/* Text that is wrapped for one size of letter. */
typedef struct
{
  GArray *items;
  GArray *lines;
  int scale;
} Paragraph;

static void
wrap (Paragraph *paragraph, int screen_width, int scale)
{
  g_clear_pointer (&paragraph->lines, g_array_unref);
  paragraph->scale = scale;
  paragraph->lines =
      bl_wrap_text (paragraph->items, screen_width / (scale * BL_GLYPH_SIZE) - 1, BL_ITEM_CENTRE);
}

static int
measure (const Paragraph *paragraph)
{
  return paragraph->items->len == 0 ? 0
                                    : (int) MIN (paragraph->lines->len, 1000) * ROW_HEIGHT * paragraph->scale;
}

static gboolean
cuts_word (const Paragraph *paragraph)
{
  for (guint i = 0; i < paragraph->lines->len; i++)
    if (g_array_index (paragraph->lines, BlTextLine, i).cuts_word)
      return TRUE;
  return FALSE;
}

static void
fill (BlImage *image, BlRect box, BlPixel colour)
{
  box = bl_rect_intersect (box, bl_image_bounds (image));
  for (int y = box.y; y < box.y + box.height; y++)
    bl_pixels_fill (bl_image_row (image, y) + box.x, box.width, colour);
}

/* A large letter has a shadow, and its lower half is in the second ink. */
static void
draw_glyph (BlImage *image, const BlGlyph *glyph, BlPoint corner, int scale)
{
  for (int shift = scale / 2; shift >= 0; shift = shift > 0 ? 0 : -1)
    for (int y = 0; y < BL_GLYPH_SIZE; y++)
      for (int x = 0; x < BL_GLYPH_SIZE; x++)
        {
          int ink = glyph->inks[y][x];

          if (ink != 0)
            fill (image, (BlRect){ corner.x + x * scale + shift, corner.y + y * scale + shift, scale, scale },
                  shift > 0 ? SHADOW : ink + (ink == 1 && scale > 1 && 2 * y >= BL_GLYPH_SIZE));
        }
}

static void
draw_paragraph (BlImage *image, const BlTypesetter *typesetter, const Paragraph *paragraph, int top)
{
  int pitch = paragraph->scale * BL_GLYPH_SIZE;

  for (guint i = 0; i < paragraph->lines->len && top < image->height;
       i++, top += ROW_HEIGHT * paragraph->scale)
    {
      const BlTextLine *line = &g_array_index (paragraph->lines, BlTextLine, i);
      BlPoint corner = { (image->width - line->width * pitch) / 2, top };

      for (guint place = line->first; place < line->end; place++)
        {
          const BlTextItem *item = &g_array_index (paragraph->items, BlTextItem, place);

          draw_glyph (image, &g_array_index (typesetter->glyphs, BlGlyph, item->glyph), corner,
                      paragraph->scale);
          corner.x += item->width * pitch;
        }
    }
}

static BlPalette
make_palette (const BlColour *inks)
{
  BlPalette palette = { COLOUR_COUNT };

  memcpy (palette.colours, inks, BL_TEXT_INKS * sizeof *inks);
  /* The shadow is halfway from the paper to the last ink. */
  palette.colours[SHADOW] = (inks[0] >> 1 & 0x7f7f7f) + (inks[3] >> 1 & 0x7f7f7f);
  return palette;
}

/* Returns the lines of the screen that are above the card's tallest box. */
static int
measure_room (const BlProject *project, const BlCardText *card, const BlSettings *screen)
{
  const char *box = card->menus[0] != NULL ? card->menus[0] : card->box;

  if (*box == '\0')
    return screen->screen_height;

  g_autoptr (BlTypesetter) typesetter = bl_typesetter_new (project);
  g_autoptr (GArray) words = bl_lay_out_card_box (typesetter, box, bl_card_box_size (screen));

  return screen->screen_height - bl_box_height (g_array_index (words, gint16, 0));
}

BlTitle *
bl_draw_card_words (const BlProject *project, BlWords words, const BlSettings *screen, const char *name,
                    BlTask *task)
{
  const BlGameText *text = bl_project_get_text (project);
  g_autoptr (BlTypesetter) typesetter = bl_typesetter_new (project);
  g_auto (BlCardText) card = bl_card_text_divide (project, words);
  int room = measure_room (project, &card, screen);
  g_autoptr (GArray) items = bl_typesetter_read (typesetter, card.picture, BL_TEXT_ON_CARD);
  g_autoptr (GArray) prompt_items =
      bl_typesetter_read (typesetter, text->words[BL_WORDS_PROMPT], BL_TEXT_ON_CARD);
  Paragraph message = { items };
  Paragraph prompt = { prompt_items };
  int height;

  wrap (&prompt, screen->screen_width, 1);
  for (int scale = MAX_SCALE;; scale--)
    {
      wrap (&message, screen->screen_width, scale);
      height = measure (&message) + (prompt_items->len > 0 ? scale * ROW_HEIGHT / 2 + measure (&prompt) : 0);
      if (scale == 1 || (height <= room && !cuts_word (&message)))
        break;
    }
  if (height > room)
    bl_typesetter_complain (typesetter, _ ("Its words do not all fit on a screen of %d×%d"),
                            screen->screen_width, screen->screen_height);

  g_autoptr (BlImage) image = bl_image_new (screen->screen_width, screen->screen_height);
  BlPalette palette = make_palette (text->inks);
  int top = MAX (room - height, 0) / 2;

  fill (image, bl_image_bounds (image), 0);
  draw_paragraph (image, typesetter, &message, top);
  draw_paragraph (image, typesetter, &prompt, top + height - measure (&prompt));
  g_array_unref (message.lines);
  g_array_unref (prompt.lines);
  bl_typesetter_warn (typesetter, task, name);
  return bl_title_new (image, &palette);
}
