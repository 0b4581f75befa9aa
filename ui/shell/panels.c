/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of panels, in the order of their tabs. */
#include "ui/shell/panel.h"

extern const BlPanel bl_actor_panel;
extern const BlPanel bl_blockout_panel;
extern const BlPanel bl_budget_panel;
extern const BlPanel bl_colour_panel;
extern const BlPanel bl_layer_panel;
extern const BlPanel bl_level_panel;
extern const BlPanel bl_minimap_panel;
extern const BlPanel bl_palette_panel;
extern const BlPanel bl_prefab_panel;
extern const BlPanel bl_preview_panel;
extern const BlPanel bl_properties_panel;
extern const BlPanel bl_rule_panel;
extern const BlPanel bl_sound_panel;
extern const BlPanel bl_sprite_panel;
extern const BlPanel bl_terrain_panel;
extern const BlPanel bl_tileset_panel;
extern const BlPanel bl_watch_panel;

const BlPanel *const bl_panels[] = {
  &bl_tileset_panel,  &bl_terrain_panel, &bl_prefab_panel,
  &bl_actor_panel,    &bl_sprite_panel,  &bl_properties_panel,
  &bl_blockout_panel, &bl_palette_panel, &bl_colour_panel,
  &bl_preview_panel,  &bl_minimap_panel, &bl_budget_panel,
  &bl_layer_panel,    &bl_level_panel,   &bl_rule_panel,
  &bl_watch_panel,    &bl_sound_panel,   NULL,
};
