/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Laying text out: the font, the codes, word wrap, the status bar and the cards. */
#include "core/bake/bake.h"
#include "core/bake/text/card-words.h"
#include "core/bake/text/icons.h"
#include "core/bake/text/text-pages.h"
#include "core/bake/text/text-pictures.h"
#include "core/edit/art/font-import.h"
#include "core/engine/game/counters.h"
#include "core/engine/game/text/status-bar.h"
#include "core/engine/game/text/text-page.h"
#include "core/engine/vga/vga-block.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

static const gint16 counters[BL_MAX_COUNTERS] = {
  [BL_COUNTER_LIVES] = 3, [BL_COUNTER_PICKUPS] = 1234, [BL_COUNTER_HEALTH] = -7
};

/* Returns the character that a glyph looks like. */
static gunichar
read_glyph (const BlGlyph *glyph)
{
  const GArray *font = bl_default_font ()->glyphs;
  BlGlyph more = bl_more_glyph ();
  BlGlyph heart;

  bl_icon_find ("heart", &heart);
  for (guint i = 0; i < font->len; i++)
    if (memcmp (glyph, &g_array_index (font, BlFontGlyph, i).glyph, sizeof *glyph) == 0)
      return g_array_index (font, BlFontGlyph, i).character;
  if (memcmp (glyph, &heart, sizeof *glyph) == 0)
    return g_utf8_get_char ("♥");
  if (memcmp (glyph, &more, sizeof *glyph) == 0)
    return g_utf8_get_char ("▼");
  return bl_glyph_is_blank (glyph) ? ' ' : g_utf8_get_char ("□");
}

static void
read_row (GString *text, const BlTypesetter *typesetter, const guint8 *cells)
{
  int length = BL_TEXT_COLUMNS;

  while (length > 0 && cells[length - 1] == BL_GLYPH_BLANK)
    length--;
  for (int i = 0; i < length; i++)
    g_string_append_unichar (text, read_glyph (&g_array_index (typesetter->glyphs, BlGlyph, cells[i])));
}

static char *
join_warnings (const BlTypesetter *typesetter)
{
  g_autoptr (BlTask) task = bl_task_new (NULL);

  bl_typesetter_warn (typesetter, task, NULL);
  return g_strjoinv ("\n", (char **) bl_task_get_warnings (task));
}

/* Returns the message as the engine fills it in, with | between rows and / between pages. */
static char *
read_message (BlTypesetter *typesetter, const char *message, BlBoxSize size)
{
  g_autoptr (GArray) words = bl_lay_out_message (typesetter, message, size, FALSE);
  GString *text = g_string_new (NULL);
  guint8 cells[BL_MAX_BOX_ROWS][BL_TEXT_COLUMNS];

  for (BlFar page = (BlFar) &g_array_index (words, guint16, 1); page != 0;)
    {
      page = bl_text_write_page ((guint8 *) cells, sizeof cells, page, counters);
      for (int row = 0; row < g_array_index (words, guint16, 0); row++)
        read_row (g_string_append (text, row > 0 ? "|" : ""), typesetter, cells[row]);
      g_string_append (text, page != 0 ? "/" : "");
    }
  return g_string_free (text, FALSE);
}

/* The box has two rows of twelve cells. */
static const struct
{
  const char *text;
  const char *pages;
  const char *warning;
} messages[] = {
  { "", "" },
  { "Twelve cells", "Twelve cells" },
  { "Twelve cells and then some more", "Twelve cells|and then    ▼/some more|" },
  { "A supercalifragilistic one", "A|supercalifra▼/gilistic one|" },
  { "One{line}two\n\nfour", "One|two         ▼/|four" },
  { "One {page} two{page}", "One         ▼/two" },
  { "One\ntwo{page}three", "One|two         ▼/three|" },
  { "{centre}Hi you there, folks{line}{right}me", "   Hi you|there, folks▼/          me|" },
  { "It costs 10\u00a0gold", "It costs|10 gold" },
  { "“It’s—well…”", "\"It's-well..|.\"" },
  { "Cafe\u0301 ¿ß?", "Café ¿ß?" },
  { "{lives} x{pickups}!", "3|x1234!" },
  { "{lives:3} {pickups:2} {health:3}", "003 99 -07" },
  { "{heart*lives:2}{heart*health:1}.{heart}", "♥♥.♥" },
  { "{{lives} {a", "{lives} {a" },
  { "{gold}", "{gold}", "“{gold}” is shown as it is typed: no counter" },
  { "{lives:7}", "{lives:7}", "1 to 6 digits" },
  { "{}{:}{*}", "{}{:}{*}", "“{*}”" },
  { "5€ Ж \xff", "5? ? ?", "The font lacks “€” U+20AC, “Ж” U+0416" },
};

START_TEST (a_message_is_wrapped_and_filled_in)
{
  g_autoptr (BlProject) project = bl_project_new ();
  g_autoptr (BlTypesetter) typesetter = bl_typesetter_new (project);
  g_autofree char *pages = read_message (typesetter, messages[_i].text, (BlBoxSize){ 12, 2 });
  g_autofree char *warnings = join_warnings (typesetter);

  ck_assert_str_eq (pages, messages[_i].pages);
  if (messages[_i].warning == NULL)
    ck_assert_str_eq (warnings, "");
  else
    bl_assert_contains (warnings, messages[_i].warning);
}
END_TEST

static char *
keep_letters (const char *text)
{
  GString *letters = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (g_ascii_isupper (*text))
      g_string_append_c (letters, *text);
  return g_string_free (letters, FALSE);
}

START_TEST (wrapping_loses_no_letter_and_overruns_no_line)
{
  static const char *const pieces[] = { "A",        "BC",       "DEFGH",   "IJKLMNOPQRSTUVW",
                                        " ",        " ",        " ",       "{line}",
                                        "{page}",   "{centre}", "{right}", "{heart*lives:32}",
                                        "{pickups}" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (BlProject) project = bl_project_new ();
  g_autoptr (BlTypesetter) typesetter = bl_typesetter_new (project);

  for (int round = 0; round < 300; round++)
    {
      int columns = g_rand_int_range (random, 12, 37);
      BlBoxSize size = { columns, g_rand_int_range (random, 1, 5) };
      g_autoptr (GString) text = g_string_new (NULL);

      for (int i = 0; i < round % 40; i++)
        g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);

      g_autofree char *pages = read_message (typesetter, text->str, size);
      g_autofree char *wanted = keep_letters (text->str);
      g_autofree char *shown = keep_letters (pages);
      g_auto (GStrv) rows = g_strsplit_set (pages, "|/", -1);

      ck_assert_str_eq (shown, wanted);
      for (char **row = rows; *row != NULL; row++)
        ck_assert_int_le (g_utf8_strlen (*row, -1), size.columns + g_str_has_suffix (*row, "▼"));
    }
}
END_TEST

START_TEST (the_default_font_has_all_of_latin_1_and_no_two_alike)
{
  for (gunichar character = '!'; character <= 0xff; character++)
    if (g_unichar_isgraph (character) && character != 0xad)
      {
        const BlGlyph *glyph = bl_font_find (bl_default_font (), character);

        ck_assert_msg (glyph != NULL && read_glyph (glyph) == character, "U+%04X", character);
      }
}
END_TEST

/* The screen has room for 14 cells between its margins. */
static const struct
{
  const char *layout;
  const char *cells;
  const char *warning;
} bars[] = {
  { "{heart}{lives:2} HP {health}|", " ♥03 HP -7 |" },
  { "{heart*lives:5}|{right}x{pickups:5}", " ♥♥♥  |  x01234" },
  { "A{centre}BC{right}D", " A     BC     D" },
  { "{pickups} is too long", " 999 is too lon", "has room for 14 characters" },
  { "Lives to go: {lives}", " Lives to go:", "has room for 14 characters" },
  { "A{page}", " A{page}", "only one line" },
};

START_TEST (a_status_bar_is_laid_out)
{
  g_autoptr (BlProject) project = bl_project_new ();
  g_autoptr (BlTypesetter) typesetter = bl_typesetter_new (project);
  g_autoptr (GString) text = g_string_new (NULL);

  bl_set_string (&bl_project_edit_text (project)->words[BL_WORDS_STATUS_BAR], bars[_i].layout);

  g_auto (BlStatusLayout) layout =
      bl_lay_out_status_bar (typesetter, bl_project_get_text (project)->words[BL_WORDS_STATUS_BAR], 128);
  g_autofree char *warnings = join_warnings (typesetter);
  BlStatusBar bar = { .field_count = layout.field_count, .fields = (BlFar) layout.fields->data };

  bl_status_bar_write (&bar, (BlFar) layout.page->data, counters);
  read_row (text, typesetter, bar.cells);
  ck_assert_str_eq (text->str, bars[_i].cells);
  ck_assert_int_eq (warnings[0] != '\0', bars[_i].warning != NULL);
  bl_assert_contains (warnings, bars[_i].warning != NULL ? bars[_i].warning : "");
}
END_TEST

START_TEST (only_a_counter_that_it_shows_changes_the_status_bar)
{
  g_autoptr (BlProject) project = bl_project_new ();
  g_autoptr (BlTypesetter) typesetter = bl_typesetter_new (project);
  g_auto (BlStatusLayout) layout =
      bl_lay_out_status_bar (typesetter, bl_project_get_text (project)->words[BL_WORDS_STATUS_BAR], 320);
  g_autoptr (GString) text = g_string_new (NULL);
  BlStatusBar bar = { .field_count = layout.field_count, .fields = (BlFar) layout.fields->data };
  gint16 values[BL_MAX_COUNTERS] = { 12, 345 };

  bl_status_bar_write (&bar, (BlFar) layout.page->data, values);

  guint version = bar.version;

  values[BL_COUNTER_HEALTH] = 1;
  bl_status_bar_update (&bar, values);
  ck_assert_uint_eq (bar.version, version);
  values[BL_COUNTER_PICKUPS] = G_MININT16;
  bl_status_bar_update (&bar, values);
  ck_assert_uint_ne (bar.version, version);
  read_row (text, typesetter, bar.cells);
  ck_assert_str_eq (text->str, " ♥12  □-99");
}
END_TEST

/* The sprite is a red square of 16 pixels with a white top left quarter, inside a clear margin. */
START_TEST (a_sprite_shrinks_to_an_icon)
{
  g_autoptr (BlProject) project = bl_project_new ();
  g_autoptr (BlImage) sheet = bl_image_new (24, 24);
  BlSprite *sprite = bl_sprite_new ("red gem");
  BlFrame frame = { 1, { 0, 0, 24, 24 }, 100 };

  project->palette = (BlPalette){ 2, { 0xcc2222, 0xeeeeee } };
  for (int i = 0; i < 16 * 16; i++)
    bl_image_row (sheet, 8 + i / 16)[3 + i % 16] = i / 16 < 8 && i % 16 < 8;
  g_array_append_val (bl_sprite_add_animation (sprite, "idle")->frames, frame);
  bl_project_append_tileset (project, bl_tileset_new ("", sheet, 24, 24));
  bl_project_append_sprite (project, sprite);
  bl_set_string (&bl_project_edit_text (project)->words[BL_WORDS_STATUS_BAR], "{sprite:red gem*lives:4}");

  g_autoptr (BlTitle) picture = bl_draw_status_bar (project, 320, NULL);

  for (int y = 0; y < 8; y++)
    for (int x = 0; x < 4 * 8; x++)
      ck_assert_int_eq (bl_image_row (picture->image, 4 + y)[8 + x], x >= 3 * 8           ? 0
                                                                     : y < 4 && x % 8 < 4 ? 1
                                                                                          : 3);
}
END_TEST

static guint
count_blocks (const char *pause, BlTask *task, GError **error)
{
  g_autoptr (BlProject) project =
      bl_random_scene (1, (BlRandomScene){ 20, 14, 3, .hero = BL_SCENE_TOP_DOWN });

  bl_set_string (&bl_project_edit_text (project)->words[BL_WORDS_PAUSE], pause);

  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_DOS, NULL, task, error);

  return bake == NULL ? 0 : bl_vga_block_count (bl_bake_get_pack (bake));
}

START_TEST (a_pack_has_only_the_glyphs_that_it_uses)
{
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (GString) all = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  ck_assert_uint_eq (count_blocks ("abc cab €", task, NULL), count_blocks ("", NULL, NULL) + 4);
  ck_assert (g_strv_contains (bl_task_get_warnings (task), "Level “Scene”: The font lacks “€” U+20AC"));
  for (int ink = 1; ink <= 3; ink++)
    for (int letter = '!'; letter <= 'z'; letter++)
      g_string_append_printf (all, "{ink:%d}%c", ink, letter);
  ck_assert_uint_eq (count_blocks (all->str, NULL, &error), 0);
  bl_assert_contains (error->message, "more than 256 different glyphs");
}
END_TEST

/* Glyph n has a white pixel at (n % 8, 0), and a grey one below it, on blue. The first is empty. */
static BlArt *
draw_font (int columns, int rows)
{
  BlArt *art = bl_art_new (8 * columns, 8 * rows, FALSE);

  art->palette = (BlPalette){ 5, { 0x888888, 0x000066, 0xffffff, 0x00ff00, 0xff0000 } };
  bl_pixels_fill (art->image->pixels, (gsize) 64 * columns * rows, 1);
  for (int i = 1; i < columns * rows; i++)
    {
      bl_image_row (art->image, i / columns * 8)[i % columns * 8 + i % 8] = 2;
      bl_image_row (art->image, i / columns * 8 + 1)[i % columns * 8 + i % 8] = 0;
    }
  return art;
}

static const struct
{
  int columns;
  int rows;
  const char *characters;
  gunichar character;
  int place;
} fonts[] = { { 16, 6, "", 'A', 33 }, { 16, 16, "", 0xe9, 0xe9 }, { 3, 2, " ABЖ", 0x416, 3 } };

START_TEST (a_picture_becomes_a_font)
{
  g_autoptr (BlArt) art = draw_font (fonts[_i].columns, fonts[_i].rows);
  g_autoptr (BlFont) font = bl_font_from_art (art, fonts[_i].characters, NULL);
  BlGlyph wanted = { 0 };

  wanted.inks[0][fonts[_i].place % 8] = 1;
  wanted.inks[1][fonts[_i].place % 8] = 2;
  ck_assert_mem_eq (bl_font_find (font, fonts[_i].character), &wanted, sizeof wanted);
}
END_TEST

static void
assert_refused (const BlArt *art, const char *characters, const char *cause)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (bl_font_from_art (art, characters, &error));
  bl_assert_contains (error->message, cause);
}

START_TEST (a_picture_that_is_no_font_is_refused)
{
  g_autoptr (BlArt) art = draw_font (2, 1);
  g_autoptr (BlArt) large = draw_font (33, 32);

  assert_refused (large, "", "the picture has 1056");
  assert_refused (art, "abc", "3 characters are named");
  assert_refused (art, "a", "no glyph");
  art->image->pixels[20] = 3;
  art->image->pixels[35] = 4;
  assert_refused (art, "", "the pixel at 3, 2");
  bl_art_crop (art, (BlRect){ 0, 0, 12, 8 });
  assert_refused (art, "", "12×8");
}
END_TEST

START_TEST (what_a_font_lacks_is_named_and_stood_in_for)
{
  g_autoptr (BlProject) project = bl_project_new ();
  g_autoptr (BlTypesetter) typesetter = bl_typesetter_new (project);
  BlFont *font = bl_project_edit_text (project)->font = bl_font_new ();

  bl_font_add (font, 'A', bl_font_find (bl_default_font (), 'X'));
  bl_font_add (font, g_utf8_get_char ("’"), bl_font_find (bl_default_font (), 'Y'));

  g_autofree char *pages = read_message (typesetter, "A’ab", (BlBoxSize){ 12, 1 });
  g_autofree char *warnings = join_warnings (typesetter);

  ck_assert_str_eq (pages, "XYXb");
  ck_assert_str_eq (warnings, "The font lacks “a” U+0061, “b” U+0062");
}
END_TEST

/* An "H" is 6 by 7 pixels. Its shadow adds half of the scale. */
static const struct
{
  const char *words;
  BlSettings screen;
  int width;
  int height;
  gboolean warns;
} cards[] = {
  { "HH", { 320, 200 }, 14 * 4 + 2, 7 * 4 + 2 },
  { "HHHHHHHHHHHH", { 320, 200 }, 94 * 3 + 1, 7 * 3 + 1 },
  { "HHHHHH HHHHHH", { 128, 64 }, 46 * 2 + 1, 17 * 2 + 1 },
  { "H\nH\nH\nH\nH\nH\nH\nH", { 128, 64 }, 6, 64, TRUE },
};

START_TEST (a_card_has_the_largest_letters_that_fit)
{
  g_autoptr (BlProject) project = bl_project_new ();
  g_autoptr (BlTask) task = bl_task_new (NULL);
  BlRect inked = { 0 };

  bl_set_string (&bl_project_edit_text (project)->words[BL_WORDS_ENDING], cards[_i].words);
  bl_set_string (&bl_project_edit_text (project)->words[BL_WORDS_PROMPT], "");

  g_autoptr (BlTitle) card = bl_draw_card_words (project, BL_WORDS_ENDING, &cards[_i].screen, "Ending", task);

  for (int i = 0; i < card->image->width * card->image->height; i++)
    if (card->image->pixels[i] != 0)
      inked = bl_rect_union (inked, (BlRect){ i % card->image->width, i / card->image->width, 1, 1 });
  ck_assert_int_eq (inked.width, cards[_i].width);
  ck_assert_int_eq (inked.height, cards[_i].height);
  ck_assert_int_eq (bl_task_get_warnings (task)[0] != NULL, cards[_i].warns);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_message_is_wrapped_and_filled_in, 0, G_N_ELEMENTS (messages));
  tcase_add_test (tests, wrapping_loses_no_letter_and_overruns_no_line);
  tcase_add_test (tests, the_default_font_has_all_of_latin_1_and_no_two_alike);
  tcase_add_loop_test (tests, a_status_bar_is_laid_out, 0, G_N_ELEMENTS (bars));
  tcase_add_test (tests, only_a_counter_that_it_shows_changes_the_status_bar);
  tcase_add_test (tests, a_sprite_shrinks_to_an_icon);
  tcase_add_test (tests, a_pack_has_only_the_glyphs_that_it_uses);
  tcase_add_loop_test (tests, a_picture_becomes_a_font, 0, G_N_ELEMENTS (fonts));
  tcase_add_test (tests, a_picture_that_is_no_font_is_refused);
  tcase_add_test (tests, what_a_font_lacks_is_named_and_stood_in_for);
  tcase_add_loop_test (tests, a_card_has_the_largest_letters_that_fit, 0, G_N_ELEMENTS (cards));
}
