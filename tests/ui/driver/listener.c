/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/driver/listener.h"

#include "core/preview/sound-player.h"
#include "tests/ui/driver/driver.h"

#include <SDL.h>
#include <sys/stat.h>

#define PIPE "speaker"
#define BUFFER_FRAMES 1024
#define BUFFERS_OF_SILENCE 8

/* SDL keeps number 1 for its older calls. */
#define FIRST_DEVICE 2

static GMutex lock;
static GArray *heard;
static int silent_buffers;
static int pitch;

static int
measure_pitch (const gint16 *samples)
{
  int crossings = 0;

  for (gsize i = 1; i < BUFFER_FRAMES; i++)
    crossings += (samples[i * 2] < 0) != (samples[i * 2 - 2] < 0);
  return crossings * BL_HOST_SOUND_RATE / BUFFER_FRAMES / 2;
}

static gpointer
listen_to_pipe (gpointer pipe)
{
  static const gint16 silence[BUFFER_FRAMES * 2];
  gint16 samples[BUFFER_FRAMES * 2];

  while (fread (samples, sizeof samples, 1, pipe) == 1)
    {
      g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
      gboolean is_silent = memcmp (samples, silence, sizeof samples) == 0;

      g_atomic_int_set (&silent_buffers, is_silent ? silent_buffers + 1 : 0);
      g_atomic_int_set (&pitch, measure_pitch (samples));
      if (!is_silent)
        g_array_append_vals (heard, samples, G_N_ELEMENTS (samples));
    }
  return NULL;
}

void
bl_ui_start_listening (void)
{
  ck_assert (mkfifo (PIPE, 0600) == 0);
  g_setenv ("SDL_AUDIODRIVER", "disk", TRUE);
  g_setenv ("SDL_DISKAUDIOFILE", PIPE, TRUE);
  heard = g_array_new (FALSE, FALSE, sizeof (gint16));

  /* A pipe that is also open for writing does not end when the device is closed. */
  g_thread_unref (g_thread_new ("listener", listen_to_pipe, fopen (PIPE, "r+")));
}

double
bl_ui_count_heard_seconds (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  return heard->len / 2.0 / BL_HOST_SOUND_RATE;
}

BlRecording *
bl_ui_get_heard (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  return bl_recording_new ((gint16 *) heard->data, heard->len / 2, 2, BL_HOST_SOUND_RATE);
}

void
bl_ui_hear (double seconds)
{
  double end = bl_ui_count_heard_seconds () + seconds;

  bl_ui_wait_until (bl_ui_count_heard_seconds () > end);
}

void
bl_ui_hear_pitch (int hertz)
{
  bl_ui_wait_until (ABS (g_atomic_int_get (&pitch) - hertz) < hertz / 8);
}

void
bl_ui_wait_for_silence (void)
{
  bl_ui_wait_until (g_atomic_int_get (&silent_buffers) >= BUFFERS_OF_SILENCE
                    || SDL_GetAudioDeviceStatus (FIRST_DEVICE) == SDL_AUDIO_STOPPED);
}
