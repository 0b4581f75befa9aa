/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs an Amiga disk in FS-UAE. */
#pragma once

#include <glib.h>

/* Returns the command that boots a disk in FS-UAE, as an A500 with 512K + 512K and the user's Kickstart, or
 * else the free AROS ROM. More options, of the form --name=value, may be added to it. See BlTarget's
 * emulator_command. */
GStrv bl_fs_uae_command (const char *path, const char *scratch, GError **error);
