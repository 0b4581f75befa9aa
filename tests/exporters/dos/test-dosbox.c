/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests DOSBox as people start it: by hand on an exported folder, and through `run`. */
#include "tests/support/process.h"
#include "tests/support/scene-tour.h"

#include <glib/gstdio.h>

#define FOLDER "moved game"

static const struct
{
  const char *command;
  gboolean keeps_up;
} starts[] = {
  { "cd '" FOLDER "' && exec dosbox", TRUE },
  { "exec dosbox -conf '" FOLDER "/dosbox.conf' '" FOLDER "/PLAY.EXE'", TRUE },
  /* This one must drop frames, or the others would prove nothing. */
  { "cd '" FOLDER "' && rm dosbox.conf && exec dosbox PLAY.EXE", FALSE },
};

static char *
read_report (void)
{
  g_autofree char *text = NULL;

  if (!g_file_get_contents (FOLDER "/STATS.TXT", &text, NULL, NULL) || !g_str_has_suffix (text, "\n"))
    return NULL;
  return g_steal_pointer (&text);
}

START_TEST (the_platformer_keeps_up_in_an_unconfigured_dosbox)
{
  BlSceneTour tour = bl_scene_tour_cut (bl_scene_tour_sample ("platformer"), 20);
  g_autofree char *home = g_get_current_dir ();
  g_autofree char *report = NULL;

  bl_scene_tour_export (&tour, "dos", "game");
  ck_assert_int_eq (g_rename ("game", FOLDER), 0);
  g_setenv ("HOME", home, TRUE);

  GSubprocess *dosbox = bl_test_startv (
      "dosbox.log", (const char *const[]){ "env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "sh",
                                           "-c", starts[_i].command, NULL });

  bl_test_wait_until ((report = read_report ()) != NULL);
  bl_test_stop (dosbox);
  ck_assert_msg ((strstr (report, "frames=28 dropped=0 ") != NULL) == starts[_i].keeps_up, "%s", report);
}
END_TEST

/* Lists the files that DOSBox Staging would read, in its order. */
static const char staging[] = "#!/bin/sh\n"
                              "primary=primary local=local\n"
                              "while [ $# -gt 0 ]; do\n"
                              "  case $1 in\n"
                              "    --noprimaryconf) primary= ;;\n"
                              "    --nolocalconf) local= ;;\n"
                              "    -conf | --conf) shift; grep -q play.exe \"$1\" && custom=ours ;;\n"
                              "    *) exit 1 ;;\n"
                              "  esac\n"
                              "  shift\n"
                              "done\n"
                              "echo $primary $local $custom >\"$0.read\"\n";

START_TEST (run_keeps_the_users_staging_configuration_out)
{
  g_autofree char *folder = g_get_current_dir ();
  g_autofree char *preferences = g_strdup_printf ("[dos]\nemulator=%s/dosbox-staging\n", folder);

  ck_assert_int_eq (g_mkdir ("blitloom", 0700), 0);
  bl_test_write_text ("blitloom/preferences.ini", preferences);
  bl_test_write_text ("dosbox-staging", staging);
  ck_assert_int_eq (g_chmod ("dosbox-staging", 0700), 0);
  g_setenv ("XDG_CONFIG_HOME", folder, TRUE);
  g_setenv ("SDL_VIDEODRIVER", "dummy", TRUE);
  bl_test_expect_success (bl_test_run_blitloom ("run", bl_test_source_path ("data/samples/scroller.blitloom"),
                                                "--target", "dos"));

  g_autoptr (GBytes) read = bl_test_read ("dosbox-staging.read");

  ck_assert_str_eq (g_bytes_get_data (read, NULL), "ours\n");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_platformer_keeps_up_in_an_unconfigured_dosbox, 0, G_N_ELEMENTS (starts));
  tcase_add_test (tests, run_keeps_the_users_staging_configuration_out);
}
