/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs a DOS export in DOSBox, and writes the configuration that goes with the export. */
#pragma once

#include "core/engine/base/hardware-profile.h"
#include "exporters/output.h"

/* DOSBox reads a file of this name from the folder that it starts in. */
#define BL_DOSBOX_CONFIGURATION_FILE "dosbox.conf"

/* The name, in the scratch folder, under which DOSBox finds the export. */
#define BL_DOSBOX_DRIVE "drive-c"

/* This is the text of the file that plays the game in that folder. */
extern const char bl_dosbox_run_configuration[];

/* Adds the file that starts the folder's game at full speed. It is the user's to edit once it is there. */
void bl_dosbox_add_configuration (BlOutput *output);

/* Returns the command that plays an exported folder in DOSBox. Another -conf added to it overrides its
 * settings. See BlTarget's emulator_command. */
GStrv bl_dosbox_command (const BlHardware *hardware, const char *path, const char *scratch, GError **error);
