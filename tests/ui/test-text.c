/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialogs for the status bar, the font and the cards, with a real mouse and keyboard. */
#include "core/formats/project/project-file.h"
#include "core/model/text/game-text.h"
#include "tests/support/random-project.h"
#include "tests/ui/driver/driver.h"

#define RED_INK 0xffee3344u

/* Two glyphs of white on black: a block of 4×4, and a line. */
static void
write_font (const char *path, int width)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, 8);
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, 0, 0, 4, 4);
  cairo_rectangle (cr, 8, 7, 8, 1);
  cairo_fill (cr);
  cairo_destroy (cr);
  ck_assert (cairo_surface_write_to_png (surface, path) == CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
}

static int
count_red_pixels (void)
{
  g_autoptr (BlTestPicture) picture = bl_ui_capture (bl_ui_find ("Picture of the status bar"));
  int count = 0;

  for (int i = 0; i < picture->width * picture->height; i++)
    count += (picture->pixels[i] | BL_TEST_OPAQUE) == RED_INK;
  return count;
}

static void
lay_out_status_bar (void)
{
  bl_ui_menu ("Game", "Status Bar…");
  bl_ui_fill ("Status Bar > Layout", "{gold}");
  bl_ui_find ("“{gold}” is shown as it is typed*");
  bl_ui_fill ("Status Bar > Layout", "{heart}");

  int one_heart = count_red_pixels ();

  ck_assert_int_gt (one_heart, 0);
  bl_ui_click ("Style");
  bl_ui_click ("Align the Rest to the Right");
  bl_ui_click ("Row of Hearts");
  bl_ui_click ("lives");
  bl_ui_wait_until (count_red_pixels () == (1 + BL_DEFAULT_LIVES) * one_heart);
  bl_ui_screenshot ("status-bar.png");
  bl_ui_click ("Status Bar > OK");
}

static void
choose_font (void)
{
  bl_ui_menu ("Game", "Font and Colours…");
  bl_ui_click ("Choose a Picture…");
  bl_ui_choose_file ("odd.png");
  bl_ui_find ("*the picture is 17×8");
  bl_ui_screenshot ("font.png");
  bl_ui_click ("Choose a Picture…");
  bl_ui_choose_file ("glyphs.png");
  bl_ui_fill ("Characters", "AB");
  bl_ui_click ("Font and Colours > OK");
}

static void
write_cards (void)
{
  bl_ui_menu ("Game", "Pause and Endings…");
  bl_ui_fill ("Pause and Endings > Pause", "BAZ");
  bl_ui_find ("Pause: The font lacks “Z”*");
  bl_ui_fill ("Pause and Endings > Ending", "<A&B>");
  bl_ui_click ("Game Over Picture…");
  bl_ui_choose_file ("odd.png");
  bl_ui_screenshot ("cards.png");
  bl_ui_click ("Pause and Endings > OK");
}

static void
choose_saving (void)
{
  bl_ui_menu ("Game", "Name and Saving…");
  bl_ui_fill ("Name and Saving > Name", "Moon");
  bl_ui_select ("Best score", "pickups");
  bl_ui_click ("Keep progress*");
  bl_ui_fill ("Continue", "GO ON");
  bl_ui_screenshot ("saving.png");
  bl_ui_click ("Name and Saving > OK");
}

START_TEST (each_dialog_changes_the_text_in_one_step)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 20, 14, .colours = 8 });

  write_font ("glyphs.png", 16);
  write_font ("odd.png", 17);
  bl_ui_start_with (project);
  lay_out_status_bar ();
  choose_font ();
  write_cards ();
  choose_saving ();
  bl_ui_key ("ctrl+s");
  bl_ui_settle ();

  g_autoptr (BlProject) saved = bl_project_load ("project.blitloom", NULL, NULL);
  const BlGameText *text = bl_project_get_text (saved);

  ck_assert (saved->has_status_bar);
  ck_assert_str_eq (text->words[BL_WORDS_STATUS_BAR], "{heart}{right}{heart*lives:5}");
  ck_assert_str_eq (text->words[BL_WORDS_PAUSE], "BAZ");
  ck_assert_str_eq (text->words[BL_WORDS_ENDING], "<A&B>");
  ck_assert (bl_font_find (text->font, 'A')->inks[3][3] == 1
             && bl_font_find (text->font, 'B')->inks[7][0] == 1);
  ck_assert (text->ending == NULL && text->game_over->image->width == 17);
  ck_assert_str_eq (saved->name, "Moon");
  ck_assert_str_eq (saved->best_score_counter, "pickups");
  ck_assert (saved->keeps_progress && g_str_equal (text->words[BL_WORDS_CONTINUE], "GO ON"));
  for (int i = 0; i < 4; i++)
    {
      ck_assert (bl_ui_project ()->keeps_progress == (i == 0));
      ck_assert (bl_ui_project ()->has_status_bar);
      bl_ui_key ("ctrl+z");
    }
  ck_assert (!bl_ui_project ()->has_status_bar && bl_ui_project ()->text == NULL);
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, each_dialog_changes_the_text_in_one_step);
}
