/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/exporters/dos/dosbox-driver.h"

#include "exporters/dos/dosbox.h"
#include "exporters/dos/player/footprint.h"
#include "exporters/targets.h"
#include "tests/support/process.h"
#include "tests/support/tour.h"

#include <glib/gstdio.h>

#define SCREENSHOT_KEYS "F5"
#define RECORD_KEYS "F6"
#define FULL_SPEED_KEYS "F12"

/* DOSBox fills in a recording's header only at its end, and holds back this much until then. */
#define WAVE_HEADER_BYTES 44
#define WAVE_BUFFER_BYTES 65536

/* Screenshots do not come from the window, so it is as cheap as can be. */
static const char test_settings[] = "[sdl]\nusescancodes=false\nmapperfile=keys.map\n"
                                    "[dosbox]\ncaptures=.\n"
                                    "[mixer]\nnosound=true\nrate=44100\n"
                                    "[render]\naspect=false\nscaler=none\n"
                                    "[cpu]\ncycles=fixed 3676\n";

/* DOSBox's own keys for a screenshot and for full speed need Ctrl and Alt, and the player would take Ctrl for
 * fire. */
static const char key_map[] =
    "hand_scrshot \"key 286\"\nhand_recwave \"key 287\"\nhand_speedlock \"key 293\"\n"
    "key_up \"key 273\"\nkey_down \"key 274\"\nkey_right \"key 275\"\nkey_left \"key 276\"\n"
    "key_kp_8 \"key 264\"\nkey_kp_2 \"key 258\"\nkey_kp_6 \"key 262\"\nkey_kp_4 \"key 260\"\n"
    "key_esc \"key 27\"\nkey_space \"key 32\"\nkey_enter \"key 13\"\nkey_kp_enter \"key 271\"\n"
    "key_lctrl \"key 306\"\nkey_rctrl \"key 305\"\n"
    "key_k \"key 107\"\nkey_m \"key 109\"\nkey_r \"key 114\"\n"
    "key_p \"key 112\"\nkey_x \"key 120\"\nkey_ralt \"key 307\"\n"
    /* These need a joysticktype in the settings. */
    "jaxis_0_0- \"key 97\"\njaxis_0_0+ \"key 100\"\njaxis_0_1- \"key 119\"\njaxis_0_1+ \"key 115\"\n"
    "jbutton_0_0 \"key 113\"\njbutton_0_1 \"key 101\"\n";

struct BlTestDos
{
  GSubprocess *display;
  GSubprocess *emulator;
  char *scratch;
  char *report_path;
};

static void
write_in (const char *folder, const char *name, const char *first, const char *second)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = g_strconcat (first, second, NULL);

  bl_test_write_text (path, text);
}

static BlTestDos *
start (const char *folder, const char *settings, const char *batch, gboolean has_display)
{
  BlTestDos *dos = g_new0 (BlTestDos, 1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;

  dos->scratch = g_mkdtemp (g_canonicalize_filename ("dosbox-XXXXXX", NULL));
  dos->report_path = g_build_filename (folder, BL_DOS_STATS_FILE, NULL);

  g_auto (GStrv) command =
      bl_dosbox_command (bl_machine_hardware (BL_MACHINE_DOS), folder, dos->scratch, &error);

  bl_assert_no_error (error);
  write_in (dos->scratch, "test.conf", test_settings, settings);
  write_in (dos->scratch, "keys.map", key_map, NULL);
  g_strv_builder_add_many (builder, "env", "-C", dos->scratch, "HOME=.", "SDL_AUDIODRIVER=dummy",
                           "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0",
                           has_display ? "SDL_VIDEODRIVER=x11" : "SDL_VIDEODRIVER=dummy", NULL);
  g_strv_builder_addv (builder, (const char **) command);
  g_strv_builder_add_many (builder, "-conf", "test.conf", NULL);
  if (batch != NULL)
    {
      write_in (folder, "TEST.BAT", batch, "\nexit\n");
      g_strv_builder_add_many (builder, "-noautoexec", "-c", "mount c " BL_DOSBOX_DRIVE, "-c", "c:", "-c",
                               "test.bat", NULL);
    }

  g_auto (GStrv) argv = g_strv_builder_end (builder);

  if (has_display)
    dos->display = bl_test_start_display ("320x200");
  dos->emulator = bl_test_startv ("dosbox.log", (const char *const *) argv);
  return dos;
}

/* DOSBox forgets the keys that are down when the video mode changes its window. */
static gboolean
has_left_text_mode (gboolean is_doubled)
{
  g_autoptr (BlRunResult) result =
      bl_test_run ("xdotool", "search", "--onlyvisible", "--name", "DOSBox.*PLAY", "getwindowgeometry");

  return strstr (result->text, is_doubled ? " 640x" : " 320x") != NULL;
}

BlTestDos *
bl_test_dos_boot (const char *folder, const char *settings, const char *batch)
{
  BlTestDos *dos = start (folder, settings, batch, TRUE);

  bl_test_wait_until (has_left_text_mode (settings != NULL && strstr (settings, "vgaonly") != NULL));
  return dos;
}

void
bl_test_dos_free (BlTestDos *dos)
{
  bl_test_stop (dos->emulator);
  g_clear_pointer (&dos->display, bl_test_stop);
  g_free (dos->scratch);
  g_free (dos->report_path);
  g_free (dos);
}

void
bl_test_dos_await_end (BlTestDos *dos)
{
  bl_test_wait_until (g_subprocess_get_identifier (dos->emulator) == NULL);
  ck_assert (g_subprocess_wait_check (dos->emulator, NULL, NULL));
}

void
bl_test_dos_run (const char *folder, const char *settings, const char *batch)
{
  g_autoptr (BlTestDos) dos = start (folder, settings, batch, FALSE);

  bl_test_dos_await_end (dos);
}

void
bl_test_dos_key (BlTestDos *dos, const char *action, const char *key)
{
  bl_test_expect_success (bl_test_run ("xdotool", action, key));
}

static char *
take_report (BlTestDos *dos)
{
  g_autofree char *text = NULL;

  if (!g_file_get_contents (dos->report_path, &text, NULL, NULL) || !g_str_has_suffix (text, "\n"))
    return NULL;
  g_remove (dos->report_path);
  return g_strchomp (g_steal_pointer (&text));
}

char *
bl_test_dos_read_report (BlTestDos *dos)
{
  char *report;

  bl_test_dos_key (dos, "keydown", FULL_SPEED_KEYS);
  /* A long script has all of the test's time. */
  while ((report = take_report (dos)) == NULL)
    g_usleep (G_USEC_PER_SEC / 50);
  bl_test_dos_key (dos, "keyup", FULL_SPEED_KEYS);
  return report;
}

BlTestPicture *
bl_test_dos_screenshot (BlTestDos *dos)
{
  bl_test_dos_key (dos, "key", SCREENSHOT_KEYS);

  g_autoptr (BlTestPicture) picture = bl_test_await_screenshot (dos->scratch);
  int scale = picture->width / 320;

  return bl_test_picture_cut (picture, 0, 0, picture->width / scale, picture->height / scale, scale);
}

static gboolean
press_until_made (BlTestDos *dos, const char *key, const char *path)
{
  bl_test_dos_key (dos, "key", key);
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static gint64
measure_file (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_size : -1;
}

GBytes *
bl_test_dos_record (const char *folder, const char *settings, const char *batch, char **report)
{
  /* The recording starts once the keys are known to arrive, and the batch once it has. */
  g_autofree char *lines = g_strconcat ("choice /c:k\necho > READY\nchoice /c:p\n", batch, NULL);
  g_autofree char *ready = g_build_filename (folder, "READY", NULL);

  g_remove (ready);

  g_autoptr (BlTestDos) dos = start (folder, settings, lines, TRUE);
  g_autofree char *wave = g_build_filename (dos->scratch, "dosbox_000.wav", NULL);

  bl_test_wait_until (press_until_made (dos, "k", ready));
  bl_test_dos_key (dos, "key", RECORD_KEYS);
  bl_test_wait_until (measure_file (wave) >= 0);
  bl_test_dos_key (dos, "key", "p");
  bl_test_wait_until (has_left_text_mode (FALSE));
  *report = bl_test_dos_read_report (dos);

  gint64 size = measure_file (wave);

  bl_test_wait_until (measure_file (wave) > size + WAVE_BUFFER_BYTES);
  bl_test_dos_key (dos, "key", "Escape");
  bl_test_dos_await_end (dos);

  g_autoptr (GBytes) file = bl_test_read (wave);

  return g_bytes_new_from_bytes (file, WAVE_HEADER_BYTES, g_bytes_get_size (file) - WAVE_HEADER_BYTES);
}

void
bl_test_dos_leave_free (gint64 bytes)
{
  g_autofree char *definition = g_strdup_printf ("-DFREE_BYTES=%" G_GINT64_FORMAT, bytes);

  bl_test_expect_success (bl_test_run ("nasm", definition, "-o", "game/KEEP.COM",
                                       bl_test_source_path ("tests/exporters/dos/keep-memory.asm")));
}

/* At this speed, most frames and their checksums take two retraces. */
static char *
run_to_report (const char *folder, gconstpointer batch)
{
  g_autoptr (BlTestDos) dos = bl_test_dos_boot (folder, "[cpu]\ncycles=fixed 23880\n", batch);

  return bl_test_dos_read_report (dos);
}

BlPlaySummary
bl_test_dos_check_every_frame (BlExport export, const char *batch)
{
  return bl_assert_every_frame (&bl_dos_target, export, run_to_report, batch);
}
