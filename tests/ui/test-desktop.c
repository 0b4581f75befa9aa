/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the editor keeps with the desktop or takes from it: its layout, preferences, helper programs and
 * icons. */
#include "tests/support/process.h"
#include "tests/ui/driver/driver.h"

#include <glib/gstdio.h>

#define ROM_BYTES (256 * 1024L)
#define ODD_NAME "my \"$HOME\" %s; #ä\\n.x "

static int
get_divider (const char *name)
{
  return gtk_paned_get_position (GTK_PANED (bl_ui_find (name)));
}

START_TEST (the_layout_and_recent_projects_are_remembered)
{
  bl_ui_start (bl_test_source_path ("data/samples/platformer.blitloom"));
  gtk_window_set_default_size (GTK_WINDOW (bl_ui_window ()), 1250, 740);
  bl_ui_wait_until (gtk_widget_get_width (GTK_WIDGET (bl_ui_window ())) == 1250);
  gtk_paned_set_position (GTK_PANED (bl_ui_find ("left_split")), 333);
  gtk_paned_set_position (GTK_PANED (bl_ui_find ("left_docks")), 250);
  bl_ui_click ("top_right_dock > Minimap");
  gtk_paned_set_position (GTK_PANED (bl_ui_find ("right_split")), 444);
  bl_ui_stop ();

  /* A window that shows no panels must not forget them. */
  bl_ui_start (NULL);
  bl_ui_stop ();

  bl_ui_start (NULL);
  bl_ui_menu ("File", "Open Recent", "platformer.blitloom – samples");
  bl_ui_find ("BlCanvas");
  bl_ui_settle ();
  ck_assert_int_eq (gtk_widget_get_width (GTK_WIDGET (bl_ui_window ())), 1250);
  ck_assert_int_eq (gtk_widget_get_height (GTK_WIDGET (bl_ui_window ())), 740);
  ck_assert_int_eq (get_divider ("left_split"), 333);
  ck_assert_int_eq (get_divider ("left_docks"), 250);
  ck_assert_int_eq (get_divider ("right_split"), 444);
  ck_assert_ptr_nonnull (bl_ui_lookup ("BlMinimap"));
  bl_ui_stop ();
}
END_TEST

/* Writes a program that lists its arguments in the file "arguments", and returns its path. */
static char *
write_stand_in (const char *name)
{
  bl_test_write_text (name,
                      "#!/bin/sh\ncd \"$(dirname \"$0\")\"\nprintf '<%s>' \"$@\" >new && mv new arguments\n");
  ck_assert (g_chmod (name, 0700) == 0);
  return g_canonicalize_filename (name, NULL);
}

static char *
take_arguments (void)
{
  char *text = NULL;

  bl_ui_wait_until (g_file_get_contents ("arguments", &text, NULL, NULL));
  g_remove ("arguments");
  return text;
}

START_TEST (preferences_choose_the_emulators_and_the_rom_for_run_and_the_command_line)
{
  const char *sample = bl_test_source_path ("data/samples/scroller.blitloom");
  g_autofree char *program = write_stand_in (ODD_NAME "emulator");
  g_autofree char *rom = g_canonicalize_filename (ODD_NAME, NULL);
  g_autofree char *rom_option = g_strconcat ("<--kickstart_file=", rom, ">", NULL);

  bl_test_write_text (rom, "short");
  bl_ui_start (sample);
  bl_ui_menu ("Edit", "Preferences…");
  bl_ui_fill ("DOSBox program", "none");
  bl_ui_find ("There is no program “none”");
  gtk_editable_set_text (GTK_EDITABLE (bl_ui_find ("dosbox")), program);
  gtk_editable_set_text (GTK_EDITABLE (bl_ui_find ("AROS")), rom);
  bl_ui_find ("*is not a Kickstart ROM*");
  ck_assert (truncate (rom, ROM_BYTES) == 0);
  bl_ui_click ("Choose the FS-UAE Program");
  bl_ui_choose_file (program);
  bl_ui_click ("OK");
  bl_ui_key ("F5");

  g_autofree char *amiga = take_arguments ();

  bl_assert_contains (amiga, rom_option);
  ck_assert_ptr_null (strstr (amiga, "aros"));
  bl_test_expect_success (bl_test_run_blitloom ("run", sample, "--target", "dos"));

  g_autofree char *dos = take_arguments ();

  bl_assert_contains (dos, "<-conf>");
  g_remove (rom);

  g_autoptr (BlRunResult) without_rom = bl_test_run_blitloom ("run", sample, "--target", "adf");

  ck_assert_int_eq (without_rom->status, 1);
  bl_assert_contains (without_rom->errors, rom);
  bl_ui_stop ();
}
END_TEST

START_TEST (a_profile_runs_on_its_own_amiga_from_the_dialog_and_the_command_line)
{
  const char *sample = bl_test_source_path ("data/samples/platformer.blitloom");
  g_autofree char *program = g_canonicalize_filename ("emulator", NULL);

  /* FS-UAE's first argument is its configuration. */
  bl_test_write_text (program, "#!/bin/sh\ncd \"$(dirname \"$0\")\"\ncp \"$1\" new && mv new arguments\n");
  ck_assert (g_chmod (program, 0700) == 0);
  bl_ui_start (sample);
  bl_ui_menu ("Edit", "Preferences…");
  bl_ui_click ("Choose the FS-UAE Program");
  bl_ui_choose_file (program);
  bl_ui_click ("OK");
  bl_ui_menu ("File", "Export Profiles…");
  bl_ui_click ("Run Now");

  g_autofree char *from_dialog = take_arguments ();

  bl_assert_contains (from_dialog, "amiga_model = A1200");
  bl_ui_click ("Cancel");
  bl_test_expect_success (bl_test_run_blitloom ("run", sample, "--profile", "A1200"));

  g_autofree char *from_command = take_arguments ();

  bl_assert_contains (from_command, "amiga_model = A1200");
  bl_ui_stop ();
}
END_TEST

START_TEST (help_opens_the_manual_and_about)
{
  g_autofree char *program = write_stand_in ("reader");
  g_autofree char *entry =
      g_strdup_printf ("[Desktop Entry]\nType=Application\nName=Reader\nExec=%s %%f\n", program);

  ck_assert (g_mkdir_with_parents ("data/applications", 0700) == 0);
  bl_test_write_text ("data/applications/reader.desktop", entry);
  bl_test_write_text ("data/applications/mimeapps.list",
                      "[Default Applications]\ntext/html=reader.desktop\n");
  bl_ui_start (NULL);
  bl_ui_key ("F1");

  g_autofree char *page = take_arguments ();

  bl_assert_contains (page, bl_test_build_path ("manual/editor.html"));
  bl_ui_menu ("Help", "About Blitloom");
  bl_ui_find ("GtkAboutDialog > *yours to sell*");
  bl_ui_stop ();
}
END_TEST

static GtkIconPaintable *
look_up_icon (int size)
{
  return gtk_icon_theme_lookup_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                     "list-add-symbolic", NULL, size, 1, GTK_TEXT_DIR_LTR, 0);
}

/* GTK itself keeps only the last hundred that were used. */
START_TEST (an_icon_is_never_freed)
{
  const int size = 99;

  bl_ui_start (NULL);

  GtkIconPaintable *icon = look_up_icon (size);

  g_object_set_data (G_OBJECT (icon), "seen", icon);
  g_object_unref (icon);
  for (int i = 0; i < 300; i++)
    g_object_unref (look_up_icon (1 + i % 50));

  g_autoptr (GtkIconPaintable) again = look_up_icon (size);

  ck_assert_ptr_nonnull (g_object_get_data (G_OBJECT (again), "seen"));
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, an_icon_is_never_freed);
  tcase_add_test (tests, the_layout_and_recent_projects_are_remembered);
  tcase_add_test (tests, preferences_choose_the_emulators_and_the_rom_for_run_and_the_command_line);
  tcase_add_test (tests, a_profile_runs_on_its_own_amiga_from_the_dialog_and_the_command_line);
  tcase_add_test (tests, help_opens_the_manual_and_about);
}
