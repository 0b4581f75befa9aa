/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/text/text-pages.h"

#include "core/bake/text/icons.h"
#include "core/bake/text/word-wrap.h"
#include "core/engine/game/text/dialogue-box.h"
#include "core/engine/game/text/status-bar.h"

#include <glib/gi18n.h>

/* On each side of a box, the frame takes a column and a margin takes another. */
#define BOX_SIDE_COLUMNS 2

#define MENU_ROWS 2

static void
add_word (GArray *words, guint16 word)
{
  g_array_append_val (words, word);
}

static void
add_field (GArray *words, const BlPackField *field)
{
  g_array_append_vals (words, field, sizeof *field / sizeof (guint16));
}

static GArray *
new_words (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint16));
}

BlBoxSize
bl_box_size_on_screen (const BlProject *project, int width, int height)
{
  int view_height = height - (project->has_status_bar ? BL_STATUS_HEIGHT : 0);
  BlBoxSize size = { width / BL_GLYPH_SIZE - 2 * BOX_SIDE_COLUMNS, BL_MAX_BOX_ROWS };

  while (size.rows > 1 && bl_box_height ((gint16) size.rows) > view_height / 3)
    size.rows--;
  return size;
}

/* A screen that the machine cannot show does not count, since nothing is exported for it. */
static void
fit_screen (BlBoxSize *size, const BlProject *project, BlSettings settings)
{
  for (int machine = 0; machine < BL_MACHINE_COUNT; machine++)
    {
      BlSettings screen = { settings.screen_width, settings.screen_height };

      if (settings.screen_width == 0 || !bl_settings_resolve (&screen, &(BlSettings){ 0 }, machine, NULL))
        continue;

      BlBoxSize there = bl_box_size_on_screen (project, screen.screen_width, screen.screen_height);

      *size = (BlBoxSize){ MIN (size->columns, there.columns), MIN (size->rows, there.rows) };
    }
}

BlBoxSize
bl_project_box_size (const BlProject *project)
{
  BlBoxSize size = { BL_TEXT_COLUMNS - 2 * BOX_SIDE_COLUMNS, BL_MAX_BOX_ROWS };

  for (int machine = 0; machine < BL_MACHINE_COUNT; machine++)
    fit_screen (&size, project,
                project->settings[machine].screen_width != 0 ? project->settings[machine]
                                                             : bl_default_settings (machine));
  for (guint i = 0; i < project->profiles->len; i++)
    fit_screen (&size, project, ((const BlExportProfile *) project->profiles->pdata[i])->settings);
  return size;
}

static void
add_line (GArray *words, const GArray *items, const BlTextLine *line, int row)
{
  add_word (words, BL_TEXT_MOVE + row * BL_TEXT_COLUMNS + line->indent);
  for (guint i = line->first; i < line->end; i++)
    {
      const BlTextItem *item = &g_array_index (items, BlTextItem, i);

      if (item->kind == BL_ITEM_FIELD)
        {
          add_word (words, BL_TEXT_FIELD);
          add_field (words, &item->field);
        }
      else if (item->width > 0)
        add_word (words, item->glyph);
    }
}

GArray *
bl_lay_out_message (BlTypesetter *typesetter, const char *text, BlBoxSize size, gboolean is_centred)
{
  g_autoptr (GArray) items = bl_typesetter_read (typesetter, text, BL_TEXT_IN_BOX);
  g_autoptr (GArray) lines = bl_wrap_text (items, size.columns, is_centred ? BL_ITEM_CENTRE : BL_ITEM_GLYPH);
  const BlTextLine *first = &g_array_index (lines, BlTextLine, 0);
  const BlTextLine *end = first + lines->len;
  GArray *words = new_words ();
  BlGlyph more = bl_more_glyph ();
  int rows = 1;
  int row = 0;

  for (const BlTextLine *line = first; line != end; line++)
    {
      row++;
      rows = MAX (rows, row);
      if (line->ends_page || row == size.rows)
        row = 0;
    }
  add_word (words, rows);
  row = 0;
  for (const BlTextLine *line = first; line != end; line++)
    {
      add_line (words, items, line, row++);
      if (line + 1 == end || (!line->ends_page && row < rows))
        continue;
      add_word (words, BL_TEXT_MOVE + (rows - 1) * BL_TEXT_COLUMNS + size.columns);
      add_word (words, bl_typesetter_add_glyphs (typesetter, &more, 1));
      add_word (words, BL_TEXT_NEXT_PAGE);
      row = 0;
    }
  add_word (words, BL_TEXT_END);
  return words;
}

BlBoxSize
bl_card_box_size (const BlSettings *screen)
{
  BlBoxSize size = { screen->screen_width / BL_GLYPH_SIZE - 2 * BOX_SIDE_COLUMNS, BL_MAX_BOX_ROWS };

  while (size.rows > MENU_ROWS && bl_box_height ((gint16) size.rows) > screen->screen_height / 2)
    size.rows--;
  return size;
}

GArray *
bl_lay_out_card_box (BlTypesetter *typesetter, const char *text, BlBoxSize size)
{
  g_autoptr (GArray) items = bl_typesetter_read (typesetter, text, BL_TEXT_IN_BOX);
  g_autoptr (GArray) lines = bl_wrap_text (items, size.columns, BL_ITEM_CENTRE);
  GArray *words = new_words ();
  int rows = MIN ((int) lines->len, size.rows);

  if (rows < (int) lines->len)
    bl_typesetter_complain (typesetter, _ ("Its box has room for only %d lines of %d characters"), size.rows,
                            size.columns);
  add_word (words, rows);
  for (int row = 0; row < rows; row++)
    add_line (words, items, &g_array_index (lines, BlTextLine, row), row);
  add_word (words, BL_TEXT_END);
  return words;
}

/* Returns the cells of the items after `index`, up to the next that aligns. */
static int
measure_part (const GArray *items, guint index)
{
  int width = 0;

  while (++index < items->len && g_array_index (items, BlTextItem, index).width > 0)
    width += g_array_index (items, BlTextItem, index).width;
  return width;
}

static void
place_in_status_bar (BlStatusLayout *layout, BlTypesetter *typesetter, const BlTextItem *item, int column)
{
  if (item->kind == BL_ITEM_GLYPH)
    {
      add_word (layout->page, BL_TEXT_MOVE + column);
      add_word (layout->page, item->glyph);
    }
  else if (layout->field_count == BL_MAX_STATUS_FIELDS)
    bl_typesetter_complain (typesetter, _ ("The status bar shows only its first %d counters"),
                            BL_MAX_STATUS_FIELDS);
  else
    {
      add_word (layout->fields, column);
      add_field (layout->fields, &item->field);
      layout->field_count++;
    }
  layout->columns = column + item->width;
}

BlStatusLayout
bl_lay_out_status_bar (BlTypesetter *typesetter, const char *text, int screen_width)
{
  g_autoptr (GArray) items = bl_typesetter_read (typesetter, text, BL_TEXT_IN_STATUS_BAR);
  BlStatusLayout layout = { new_words (), new_words () };
  int end = screen_width / BL_GLYPH_SIZE - BL_STATUS_MARGIN;
  int column = BL_STATUS_MARGIN;

  for (guint i = 0; i < items->len; i++)
    {
      const BlTextItem *item = &g_array_index (items, BlTextItem, i);

      if (item->kind == BL_ITEM_CENTRE)
        column = MAX (column, (end + 1 - measure_part (items, i)) / 2);
      else if (item->kind == BL_ITEM_RIGHT)
        column = MAX (column, end - measure_part (items, i));
      else if (item->kind != BL_ITEM_SPACE && column + item->width > end)
        bl_typesetter_complain (
            typesetter, _ ("The status bar is cut short: a screen %d pixels wide has room for %d characters"),
            screen_width, end - 1);
      else if (item->kind != BL_ITEM_SPACE)
        place_in_status_bar (&layout, typesetter, item, column);
      column += item->width;
    }
  add_word (layout.page, BL_TEXT_END);
  return layout;
}

void
bl_status_layout_clear (BlStatusLayout *layout)
{
  g_clear_pointer (&layout->page, g_array_unref);
  g_clear_pointer (&layout->fields, g_array_unref);
}
