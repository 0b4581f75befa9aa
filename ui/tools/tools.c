/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of tools. */
#include "ui/tools/tool.h"

/* The strip of buttons and the Tools menu have this order. */
#define TOOLS(ROW)                                                                                           \
  ROW (bl_brush_tool)                                                                                        \
  ROW (bl_terrain_tool)                                                                                      \
  ROW (bl_prefab_tool)                                                                                       \
  ROW (bl_line_tool)                                                                                         \
  ROW (bl_rectangle_tool)                                                                                    \
  ROW (bl_fill_tool)                                                                                         \
  ROW (bl_replace_tool)                                                                                      \
  ROW (bl_eraser_tool)                                                                                       \
  ROW (bl_pixel_tool)                                                                                        \
  ROW (bl_select_tool)                                                                                       \
  ROW (bl_wand_tool)                                                                                         \
  ROW (bl_same_tile_tool)                                                                                    \
  ROW (bl_offset_tool)                                                                                       \
  ROW (bl_move_layer_tool)                                                                                   \
  ROW (bl_band_tool)                                                                                         \
  ROW (bl_flag_tool)                                                                                         \
  ROW (bl_object_tool)                                                                                       \
  ROW (bl_actor_tool)                                                                                        \
  ROW (bl_path_tool)                                                                                         \
  ROW (bl_region_tool)

#define DECLARE(tool) extern const BlTool tool;
#define ADDRESS(tool) &(tool),

TOOLS (DECLARE)

const BlTool *const bl_tools[] = { TOOLS (ADDRESS) NULL };
