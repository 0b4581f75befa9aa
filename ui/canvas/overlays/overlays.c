/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of overlays. */
#include "ui/canvas/overlays/overlay.h"

extern const BlOverlay bl_auto_gaps_overlay;
extern const BlOverlay bl_band_overlay;
extern const BlOverlay bl_blockout_overlay;
extern const BlOverlay bl_crowds_overlay;
extern const BlOverlay bl_flags_overlay;
extern const BlOverlay bl_grid_overlay;
extern const BlOverlay bl_jump_arc_overlay;
extern const BlOverlay bl_object_overlay;
extern const BlOverlay bl_offsets_overlay;
extern const BlOverlay bl_pixel_grid_overlay;
extern const BlOverlay bl_screen_overlay;
extern const BlOverlay bl_tile_use_overlay;
extern const BlOverlay bl_unique_tiles_overlay;

const BlOverlay *const bl_overlays[] = {
  &bl_blockout_overlay,     &bl_auto_gaps_overlay,
  &bl_pixel_grid_overlay,   &bl_grid_overlay,
  &bl_band_overlay,         &bl_object_overlay,
  &bl_tile_use_overlay,     &bl_flags_overlay,
  &bl_offsets_overlay,      &bl_screen_overlay,
  &bl_unique_tiles_overlay, &bl_crowds_overlay,
  &bl_jump_arc_overlay,     NULL,
};
