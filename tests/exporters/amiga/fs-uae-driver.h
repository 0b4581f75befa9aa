/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Boots a disk in FS-UAE, on a display of its own and as fast as the host can, with the command that Run
 * uses. */
#pragma once

#include "tests/support/every-frame.h"
#include "tests/support/picture.h"

typedef struct BlTestAmiga BlTestAmiga;

/* Boots a PAL A500. `options` are further arguments for FS-UAE, such as "--chip_memory=2048", or NULL. The
 * joystick in port 2 is on the keys w, a, s and d. */
BlTestAmiga *bl_test_amiga_boot (const char *disk, const char *const *options);

/* Boots any of the four Amigas, whatever the disk was made for. */
BlTestAmiga *bl_test_amiga_boot_on (const BlHardware *hardware, const char *disk, const char *const *options);
void bl_test_amiga_free (BlTestAmiga *amiga);

/* Boots a PAL A500, ready for bl_test_amiga_listen(). The test must be built with `openal_tap`. */
BlTestAmiga *bl_test_amiga_boot_with_sound (const char *disk, const char *const *options);

/* Slows FS-UAE to the real speed, which alone has sound, and starts recording. Call it after a report. */
void bl_test_amiga_listen (BlTestAmiga *amiga);

/* Waits until so many more seconds have been recorded, and returns all of the recording as pairs of gint16.
 */
GArray *bl_test_amiga_hear (BlTestAmiga *amiga, double seconds);

/* Waits until the Amiga runs and FS-UAE takes keys. After a report, both are so already. */
void bl_test_amiga_wait_for_rom (BlTestAmiga *amiga);

/* Waits for the player's next line on the serial port, for this long at most. */
#define BL_TEST_AMIGA_MOST_SECONDS 1200
char *bl_test_amiga_read_report (BlTestAmiga *amiga);

/* Returns what came on the serial port before that line. */
const char *bl_test_amiga_get_preamble (BlTestAmiga *amiga);

/* Returns what has come on the serial port since it was last read, without waiting. */
const char *bl_test_amiga_receive (BlTestAmiga *amiga);

/* `action` is xdotool's key, keydown or keyup. */
void bl_test_amiga_key (BlTestAmiga *amiga, const char *action, const char *key);

/* Returns a screen of that size from the middle of the monitor, at 1:1. An NTSC machine is taken to show PAL
 * if the screen is too tall for it. The whole monitor is left in monitor.png. */
BlTestPicture *bl_test_amiga_screenshot (BlTestAmiga *amiga, int width, int height);

/* Returns whether the middle of the monitor shows that picture now. */
gboolean bl_test_amiga_shows (BlTestAmiga *amiga, const BlTestPicture *expected);

/* Fails unless the export's script gives the host's state and picture in every frame, on the Amiga that its
 * settings name. Without `options`, FS-UAE is not cycle-exact. That is several times faster, and lets the
 * processor run on during a blit, so a missing wait shows. */
BlPlaySummary bl_test_amiga_check_every_frame (BlExport export, const char *const *options);

/* Does the same on another Amiga, such as an A1200 for an OCS disk. */
BlPlaySummary bl_test_amiga_check_every_frame_on (const BlHardware *hardware, BlExport export,
                                                  const char *const *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTestAmiga, bl_test_amiga_free)
