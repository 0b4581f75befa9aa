/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs an Amiga disk in FS-UAE. */
#pragma once

#include "core/engine/base/hardware-profile.h"

#include <glib.h>

/* Returns the command that boots a disk in FS-UAE, as a PAL or NTSC A500 with 512K + 512K, or A1200, with the
 * user's Kickstart, or else the free AROS ROM. More options, of the form --name=value, may be added to it.
 * See BlTarget's emulator_command. */
GStrv bl_fs_uae_command (const BlHardware *hardware, const char *path, const char *scratch, GError **error);

/* Returns the text of the file that sets that machine up. It names no disk and no ROM. */
char *bl_fs_uae_configuration (const BlHardware *hardware);
