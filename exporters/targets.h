/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of targets. A new target is a file with a BlTarget, and a row here. */
#pragma once

#include "exporters/target.h"

/* The first target of a machine that has an emulator is the one that Run uses. */
#define BL_TARGETS(ROW)                                                                                      \
  ROW (bl_adf_target)                                                                                        \
  ROW (bl_hunk_target)                                                                                       \
  ROW (bl_dos_target)                                                                                        \
  ROW (bl_web_target)                                                                                        \
  ROW (bl_raw_amiga_target)                                                                                  \
  ROW (bl_raw_dos_target)                                                                                    \
  ROW (bl_tmx_target)                                                                                        \
  ROW (bl_kit_target)

#define BL_DECLARE_TARGET(target) extern const BlTarget target;

BL_TARGETS (BL_DECLARE_TARGET)
