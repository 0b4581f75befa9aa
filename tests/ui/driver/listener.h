/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hears what the editor gives its sound device, through SDL's disk driver and a pipe. */
#pragma once

#include "tests/support/sound/recording.h"

/* Call this before the editor starts. */
void bl_ui_start_listening (void);

/* These leave out the device's buffers that were silent. */
double bl_ui_count_heard_seconds (void);
BlRecording *bl_ui_get_heard (void);

/* Waits for so many more seconds of sound. */
void bl_ui_hear (double seconds);

/* Waits until the left channel has a tone of about this pitch. */
void bl_ui_hear_pitch (int hertz);

void bl_ui_wait_for_silence (void);
