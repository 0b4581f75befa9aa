/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/exporters/amiga/fs-uae-driver.h"

#include "exporters/amiga/fs-uae.h"
#include "exporters/targets.h"
#include "tests/support/process.h"
#include "tests/support/tour.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>

/* The largest screen of each video standard starts here in a screenshot. Each pixel is 2×2. */
#define STANDARD_X 74
#define PAL_Y 36
#define NTSC_Y 22

#define SOUND_BYTES_A_SECOND (44100 * 4)

struct BlTestAmiga
{
  const BlHardware *hardware;
  GSubprocess *display;
  GSubprocess *emulator;
  int serial;
  GString *received;
  char *preamble;
  char *folder;
  char *sound_path;
};

static void
add_option (GStrvBuilder *command, const char *name, const char *value)
{
  g_autofree char *option = g_strconcat (name, value, NULL);

  g_strv_builder_add (command, option);
}

static BlTestAmiga *
boot (const BlHardware *hardware, const char *disk, const char *const *options, gboolean has_sound)
{
  BlTestAmiga *amiga = g_new0 (BlTestAmiga, 1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;

  amiga->hardware = hardware;
  amiga->folder = g_mkdtemp (g_canonicalize_filename ("fs-uae-XXXXXX", NULL));
  amiga->sound_path = g_build_filename (amiga->folder, "sound.raw", NULL);
  amiga->received = g_string_new (NULL);
  amiga->serial = posix_openpt (O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
  ck_assert (amiga->serial >= 0 && grantpt (amiga->serial) == 0 && unlockpt (amiga->serial) == 0);

  g_auto (GStrv) command = bl_fs_uae_command (hardware, disk, amiga->folder, &error);

  bl_assert_no_error (error);
  g_strv_builder_add_many (builder, "env", "ALSOFT_DRIVERS=null", "SDL_AUDIODRIVER=dummy",
                           "LIBGL_ALWAYS_SOFTWARE=1", "LP_NUM_THREADS=0", NULL);
  if (has_sound)
    {
      add_option (builder, "LD_PRELOAD=", bl_test_build_path ("tests/exporters/libopenal-tap.so"));
      add_option (builder, "BL_TEST_SOUND_FILE=", amiga->sound_path);
    }
  g_strv_builder_addv (builder, (const char **) command);
  /* With sound_auto, FS-UAE leaves silence out. */
  if (has_sound)
    g_strv_builder_add_many (builder, "--audio_frequency=44100", "--stereo_separation=100",
                             "--uae_sound_auto=false", "--keyboard_key_f8=action_warp", NULL);
  add_option (builder, "--serial_port=", ptsname (amiga->serial));
  add_option (builder, "--screenshots_output_dir=", amiga->folder);
  /* The window is drawn in software, so it is tiny, and its texture needs no conversion. Screenshots do not
   * come from it. */
  g_strv_builder_add_many (builder, "--warp_mode=1", "--window_width=64", "--window_height=48",
                           "--texture_format=rgba", "--screenshots_output_mask=1",
                           "--keyboard_key_f9=action_screenshot", "--joystick_port_1=nothing",
                           "--joystick_port_1_mode=joystick", "--keyboard_key_w=action_joy_1_up",
                           "--keyboard_key_a=action_joy_1_left", "--keyboard_key_s=action_joy_1_down",
                           "--keyboard_key_d=action_joy_1_right", "--keyboard_key_q=action_joy_1_fire_button",
                           "--keyboard_key_e=action_joy_1_2nd_button", NULL);
  if (options != NULL)
    g_strv_builder_addv (builder, (const char **) options);

  g_auto (GStrv) argv = g_strv_builder_end (builder);

  amiga->display = bl_test_start_display ("64x48");
  amiga->emulator = bl_test_startv ("fs-uae.log", (const char *const *) argv);
  return amiga;
}

BlTestAmiga *
bl_test_amiga_boot (const char *disk, const char *const *options)
{
  return bl_test_amiga_boot_on (&bl_hardware[BL_HARDWARE_A500_PAL], disk, options);
}

BlTestAmiga *
bl_test_amiga_boot_on (const BlHardware *hardware, const char *disk, const char *const *options)
{
  return boot (hardware, disk, options, FALSE);
}

BlTestAmiga *
bl_test_amiga_boot_with_sound (const char *disk, const char *const *options)
{
  return boot (&bl_hardware[BL_HARDWARE_A500_PAL], disk, options, TRUE);
}

void
bl_test_amiga_free (BlTestAmiga *amiga)
{
  bl_test_stop (amiga->emulator);
  bl_test_stop (amiga->display);
  close (amiga->serial);
  g_string_free (amiga->received, TRUE);
  g_free (amiga->preamble);
  g_free (amiga->sound_path);
  g_free (amiga->folder);
  g_free (amiga);
}

const char *
bl_test_amiga_receive (BlTestAmiga *amiga)
{
  gsize before = amiga->received->len;
  char byte;

  while (read (amiga->serial, &byte, 1) == 1)
    if (byte != '\0' && byte != '\r')
      g_string_append_c (amiga->received, byte);
  return amiga->received->str + before;
}

/* Returns the next report line, or NULL. It skips what AROS writes to the serial port as it boots. */
static char *
take_report (BlTestAmiga *amiga)
{
  bl_test_amiga_receive (amiga);

  const char *start = strstr (amiga->received->str, "blitloom ");
  const char *end = start == NULL ? NULL : strchr (start, '\n');

  if (end == NULL)
    return NULL;

  char *report = g_strndup (start, end - start);

  g_free (amiga->preamble);
  amiga->preamble = g_strndup (amiga->received->str, start - amiga->received->str);
  g_string_erase (amiga->received, 0, end - amiga->received->str);
  return report;
}

char *
bl_test_amiga_read_report (BlTestAmiga *amiga)
{
  char *report;

  /* This waits longer than the other functions, since a script can take minutes. */
  for (gint64 start = g_get_monotonic_time (); (report = take_report (amiga)) == NULL; g_usleep (20000))
    ck_assert_msg (g_get_monotonic_time () - start < BL_TEST_AMIGA_MOST_SECONDS * G_TIME_SPAN_SECOND,
                   "no report came");
  return report;
}

const char *
bl_test_amiga_get_preamble (BlTestAmiga *amiga)
{
  return amiga->preamble;
}

void
bl_test_amiga_key (BlTestAmiga *amiga, const char *action, const char *key)
{
  bl_test_expect_success (bl_test_run ("xdotool", action, key));
}

static double
count_recorded_seconds (const BlTestAmiga *amiga)
{
  GStatBuf status;

  return g_stat (amiga->sound_path, &status) == 0 ? (double) status.st_size / SOUND_BYTES_A_SECOND : 0;
}

void
bl_test_amiga_listen (BlTestAmiga *amiga)
{
  g_remove (amiga->sound_path);
  bl_test_amiga_key (amiga, "key", "F8");
  bl_test_wait_until (count_recorded_seconds (amiga) > 0);
}

GArray *
bl_test_amiga_hear (BlTestAmiga *amiga, double seconds)
{
  double end = count_recorded_seconds (amiga) + seconds;

  bl_test_wait_until (count_recorded_seconds (amiga) >= end);

  g_autoptr (GBytes) sound = bl_test_read (amiga->sound_path);

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (gint16)), g_bytes_get_data (sound, NULL),
                              g_bytes_get_size (sound) / 4 * 2);
}

BlTestPicture *
bl_test_amiga_screenshot (BlTestAmiga *amiga, int width, int height)
{
  bl_test_amiga_key (amiga, "key", "F9");

  g_autoptr (BlTestPicture) monitor = bl_test_await_screenshot (amiga->folder);
  gboolean is_ntsc = amiga->hardware->video == BL_VIDEO_NTSC && height <= BL_NTSC_HEIGHT;
  int top = is_ntsc ? NTSC_Y + (BL_NTSC_HEIGHT - height) / 2 * 2 : PAL_Y + (BL_PAL_HEIGHT - height) / 2 * 2;

  return bl_test_picture_cut (monitor, STANDARD_X + BL_PAL_WIDTH - width, top, width, height, 2);
}

gboolean
bl_test_amiga_shows (BlTestAmiga *amiga, const BlTestPicture *expected)
{
  g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, expected->width, expected->height);

  return memcmp (actual->pixels, expected->pixels, sizeof (guint32) * actual->width * actual->height) == 0;
}

void
bl_test_amiga_wait_for_rom (BlTestAmiga *amiga)
{
  char byte;

  bl_test_wait_until (read (amiga->serial, &byte, 1) == 1);
}

typedef struct
{
  const BlHardware *hardware;
  const char *const *options;
} Model;

static char *
run_to_report (const char *disk, gconstpointer data)
{
  const Model *model = data;
  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (model->hardware, disk, model->options);

  return bl_test_amiga_read_report (amiga);
}

BlPlaySummary
bl_test_amiga_check_every_frame (BlExport export, const char *const *options)
{
  return bl_test_amiga_check_every_frame_on (bl_export_find_hardware (&export, BL_MACHINE_AMIGA), export,
                                             options);
}

BlPlaySummary
bl_test_amiga_check_every_frame_on (const BlHardware *hardware, BlExport export, const char *const *options)
{
  static const char *const quick[] = { "--accuracy=0", NULL };
  Model model = { hardware, options != NULL ? options : quick };

  export.settings.video = hardware->video;
  return bl_assert_every_frame (&bl_adf_target, export, run_to_report, &model);
}
