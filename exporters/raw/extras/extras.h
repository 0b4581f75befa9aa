/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The steps of a raw export that only an option asks for. */
#pragma once

#include "exporters/raw/raw.h"

void bl_raw_write_hardware_sprites (BlRaw *raw);
void bl_raw_write_font (BlRaw *raw);

/* This comes after all other steps, and before the files are written. */
void bl_raw_compress_files (BlRaw *raw, BlOutput *output);
