/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/docs/screenshots.h"

#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/support/process.h"
#include "tests/support/scene-tour.h"
#include "tests/ui/driver/driver.h"

#define FOLDER_VARIABLE "BL_TEST_SCREENSHOTS"
#define AMIGA_WIDTH 320
#define AMIGA_HEIGHT 208

/* netpbm compresses the picture, and gives it a palette if it can. */
static void
save (const BlTestPicture *picture, const char *name, const char *zoom)
{
  g_autofree char *path = g_build_filename (g_getenv (FOLDER_VARIABLE), name, NULL);

  bl_test_picture_save_ppm (picture, "screenshot.ppm");
  bl_test_expect_success (
      bl_test_run ("sh", "-c", "pamenlarge $1 screenshot.ppm | pnmtopng -compression 9 >\"$0\"", path, zoom));
}

void
bl_manual_screenshot (const char *name)
{
  if (g_getenv (FOLDER_VARIABLE) == NULL)
    return;
  bl_ui_settle ();

  g_autoptr (BlTestPicture) picture = bl_ui_capture (bl_ui_window ());

  save (picture, name, "1");
}

/* Takes the picture as the game starts, once it has faded in. */
static void
export_village (BlMachine machine, const char *target, const char *output)
{
  BlSceneTour tour = bl_scene_tour_cut (bl_scene_tour_sample ("village"), 1);

  bl_scene_tour_export (&tour, target, output);
}

START_TEST (the_village_in_the_editor)
{
  g_setenv ("BL_TEST_SCREEN", "1600x900", TRUE);
  g_setenv ("GTK_THEME", "Adwaita:dark", TRUE);
  bl_ui_start (bl_test_source_path ("data/samples/village.blitloom"));

  BlRect screen = bl_preview_get_area (bl_window_get_preview (bl_ui_window ()));

  bl_level_view_centre_on (bl_window_get_canvas (bl_ui_window ()),
                           (BlPoint){ screen.x + screen.width / 2, screen.y + screen.height / 2 });
  bl_ui_click ("bottom_left_dock > Palette");
  bl_ui_select ("BlTilesetPanel > GtkDropDown", "Buildings");
  bl_ui_key ("ctrl+g");
  bl_ui_hover ("BlStatusLine");
  bl_manual_screenshot ("editor.png");
  bl_ui_stop ();
}
END_TEST

START_TEST (the_village_on_the_amiga)
{
  export_village (BL_MACHINE_AMIGA, "adf", "village.adf");

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot ("village.adf", NULL);
  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autoptr (BlTestPicture) picture = bl_test_amiga_screenshot (amiga, AMIGA_WIDTH, AMIGA_HEIGHT);

  save (picture, "amiga.png", "2");
}
END_TEST

START_TEST (the_village_on_dos)
{
  export_village (BL_MACHINE_DOS, "dos", "village");

  g_autoptr (BlTestDos) dos = bl_test_dos_boot ("village", NULL, NULL);
  g_autofree char *report = bl_test_dos_read_report (dos);
  g_autoptr (BlTestPicture) picture = bl_test_dos_screenshot (dos);

  save (picture, "dos.png", "2");
}
END_TEST

void
bl_add_readme_screenshots (TCase *tests)
{
  if (g_getenv (FOLDER_VARIABLE) == NULL)
    return;
  tcase_add_test (tests, the_village_in_the_editor);
  tcase_add_test (tests, the_village_on_the_amiga);
  tcase_add_test (tests, the_village_on_dos);
}
