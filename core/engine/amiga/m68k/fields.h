/* SPDX-License-Identifier: MIT-0 */
/* Where the assembly finds the members of the engine's records. To C, each line is a check. */
#pragma once

#ifdef __ASSEMBLER__
#define FIELD(name, offset, record, member) .set name, offset
#define BYTES(name, bytes, record) .set name, bytes
#else
#include "core/engine/amiga/video.h"

#define FIELD(name, offset, record, member) _Static_assert(offsetof (record, member) == (offset), #name)
#define BYTES(name, bytes, record) _Static_assert(sizeof (record) == (bytes), #name)
#endif

FIELD (RING_SLOT_OFFSETS, 0, BlAmigaVideo, playfields[0].ring.slot_offsets);
FIELD (RING_SLOT_MAPS, 76, BlRing, slot_maps);
FIELD (RING_TOPS, 152, BlRing, tops);
FIELD (RING_LEFT, 236, BlRing, left);
FIELD (RING_TOP_SLOT, 240, BlRing, top.slot);
FIELD (RING_VIEW_LINE, 242, BlRing, top.view_line);
FIELD (RING_COLUMNS, 244, BlRing, columns);
FIELD (RING_TILE_X, 246, BlRing, tile_x);
FIELD (RING_TILE_Y, 248, BlRing, tile_y);
FIELD (RING_PHASE_Y, 250, BlRing, phase_y);
FIELD (RING_PHASE_X, 252, BlRing, phase_x);
FIELD (RING_COLUMN_X, 254, BlRing, column_x);
FIELD (RING_COLUMN_TILES, 258, BlRing, column_tiles);
FIELD (RING_COLUMN_SHARE, 260, BlRing, column_share);
FIELD (RING_ROW_BUFFER, 262, BlRing, row_buffer);
FIELD (RING_ROW_MAP, 266, BlRing, row_map);
FIELD (RING_ROW_TILES, 270, BlRing, row_tiles);
FIELD (RING_ROW_X, 272, BlRing, row_x);
FIELD (RING_ROW_SHARE, 274, BlRing, row_share);
FIELD (RING_LEAN_ROW_SHARE, 276, BlRing, lean_row_share);
FIELD (RING_ROWS, 278, BlRing, rows);
FIELD (RING_LINES, 280, BlRing, lines);
FIELD (RING_DEPTH, 282, BlRing, depth);
FIELD (RING_ROW_BYTES, 284, BlRing, row_bytes);
FIELD (RING_LINE_BYTES, 286, BlRing, line_bytes);
FIELD (RING_LAST_COLUMN, 288, BlRing, last_column);
FIELD (RING_MAP_ROWS, 292, BlRing, map_rows);
FIELD (RING_MAP_STRIDE, 296, BlRing, map_stride);

FIELD (TILE_TILES, 308, BlAmigaPlayfield, tile.tiles);
FIELD (TILE_BYTES, 312, BlAmigaPlayfield, tile.tile_bytes);
FIELD (TILE_SIZE, 314, BlAmigaPlayfield, tile.size);
FIELD (TILE_BITMAP, 316, BlAmigaPlayfield, tile.bitmap);
FIELD (TILE_SEQUENCES, 320, BlAmigaPlayfield, tile.sequences);
FIELD (TILE_STEP_OFFSETS, 324, BlAmigaPlayfield, tile.step_offsets);
FIELD (TILE_TO_MASKS, 328, BlAmigaPlayfield, tile.to_masks);
FIELD (TILE_MASKED_COUNT, 332, BlAmigaPlayfield, tile.masked_count);
FIELD (TILE_CLOSE_COUNT, 334, BlAmigaPlayfield, tile.close_count);
FIELD (TILE_COPY_SOURCE, 336, BlAmigaPlayfield, tile.copy_source);
FIELD (PLAYFIELD_DRAWN, 340, BlAmigaPlayfield, drawn);
FIELD (NEW_TILES_END, 356, BlAmigaPlayfield, new_tiles.end);
FIELD (BOBS_END, 372, BlAmigaPlayfield, bobs.end);
FIELD (PLAYFIELD_SCENE, 390, BlAmigaPlayfield, scene);

FIELD (SCENE_ZONE_TOP, 2, BlBobScene, zone_top);
FIELD (SCENE_ZONE_LINES, 4, BlBobScene, zone_lines);
FIELD (SCENE_LINE_BYTES, 6, BlBobScene, line_bytes);
FIELD (SCENE_ZONE_OFFSET, 8, BlBobScene, zone_offset);
FIELD (SCENE_WRAP_OFFSET, 12, BlBobScene, wrap_offset);
FIELD (SCENE_TOP, 16, BlBobScene, top);
FIELD (SCENE_ABOVE_WRAP, 18, BlBobScene, above_wrap);
FIELD (SCENE_RIGHT, 20, BlBobScene, right);
FIELD (SCENE_HEIGHT, 22, BlBobScene, height);
FIELD (SCENE_LINE_SIZE, 24, BlBobScene, line_size);
FIELD (SCENE_PLAIN_BOBS, 26, BlBobScene, to_plain_bobs);
FIELD (SCENE_END, 30, BlBobScene, end);

BYTES (PATCH_BYTES, 12, BlPatch);
FIELD (PATCH_MAP, 0, BlPatch, map);
FIELD (PATCH_SKIPPED, 4, BlPatch, skipped);
FIELD (PATCH_SIZE, 6, BlPatch, size);
FIELD (PATCH_OFFSET, 8, BlPatch, offset);

FIELD (VIDEO_PAGE, 848, BlAmigaVideo, page);
FIELD (VIDEO_LAST_LINE, 852, BlAmigaVideo, last_line);
FIELD (VIDEO_LEAD, 864, BlAmigaVideo, screen.lead);
FIELD (PAGE_WRAP, 0, BlAmigaPage, wrap);
FIELD (PAGE_LIST, 4, BlAmigaPage, list);
FIELD (PAGE_OTHER, 8, BlAmigaPage, other);

BYTES (BLOCK_BYTES, 4, BlPackBlock);

FIELD (PACK_HEADER, 0, BlPack, header);
FIELD (PACK_GRIDS, 8, BlPack, grids);
FIELD (STEP_VALUE, 0, BlPackStep, value);
FIELD (STEP_FRAMES, 2, BlPackStep, frames);
FIELD (STEP_NEXT, 4, BlPackStep, next);
FIELD (LEG_X, 6, BlPackLeg, x);
FIELD (LEG_Y, 12, BlPackLeg, y);
FIELD (LEG_NEXT, 14, BlPackLeg, next);

FIELD (POOL_PACK, 0, BlActorPool, pack);
FIELD (POOL_COUNT, 16, BlActorPool, count);
FIELD (POOL_AWAKE, 28, BlActorPool, awake);
FIELD (ACTOR_LEG_FRAMES, 0, BlActor, leg_frames_left);
FIELD (ACTOR_SPEED_X, 2, BlActor, speed_x);
FIELD (ACTOR_X, 6, BlActor, x);
FIELD (ACTOR_Y, 14, BlActor, y);
FIELD (ACTOR_STEP_FRAMES, 18, BlActor, animation.frames_left);
FIELD (ACTOR_STEP, 20, BlActor, animation.step);
FIELD (ACTOR_RECORD, 24, BlActor, record);
FIELD (ACTOR_NEXT_LEG, 28, BlActor, next_leg);
FIELD (ACTOR_ORDER, 38, BlActor, order);
