/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a kit needs, besides its levels, to make a release and to run it. */
#pragma once

#include "exporters/target.h"

#define BL_KIT_FOLDER "blitloom/"

void bl_kit_add_amiga_release_files (const BlExport *export, BlOutput *output);
void bl_kit_add_dos_release_files (const BlExport *export, BlOutput *output);

/* These are for the host's program and the web page. */
void bl_kit_add_soft_release_files (const BlExport *export, BlOutput *output);
