/* SPDX-License-Identifier: MIT-0 */
/* bl_ring_step(), fused with the blits that it asks for: handing runs over would take a 68000 two raster lines.
 *
 *   a0 the BlAmigaPlayfield   d4 the two phases, by turns in the low word   d5 the tiles
 *   a2 BLTAPT                 d3 BUSY_BIT                                   d6 a tile's bytes
 *   a4 BLTSIZE                d2 the tiles of a share                       d7 a tile's BLTSIZE
 *   a5 DMACONR
 *
 * The macros' `general` is 0 for a playfield with one bitmap and the blitter to itself: none of its tiles animates,
 * no patch need be noted, and the blitter stays set for tiles. */
#include "core/engine/amiga/m68k/assembly.h"

.macro	await
9:	btst	%d3, (%a5)
	bne.s	9b
.endm

/* Much planning follows the last tile of a share. */
.macro	start_last
	move.w	#PRIORITY_OFF, DMACON(%a2)
	move.w	%d7, (%a4)
.endm

/* At the entry of slot_maps for the slot in d0. */
.macro	point_a3_at_slot
	add.w	%d0, %d0
	add.w	%d0, %d0
	lea	RING_SLOT_MAPS(%a0,%d0.w), %a3
.endm

/* To a tile's number in d0. */
.macro	read_map general, cell
	move.w	\cell, %d0
.if \general
	bpl.s	8f
	bsr	find_animated_tile
8:
.endif
.endm

/* A blit keeps the processor off the bus, but a multiplication needs no bus. So the next tile's is started just
 * after the blit, and costs nothing. */
.macro	blit_and_look_up general, cell
	read_map \general, "\cell"
	move.w	%d7, (%a4)
	mulu.w	%d6, %d0
.endm

/* From the slot in d0. Each blit leaves BLTDPT at the next slot. */
.macro	draw_column general
.if \general
	bsr	note_column
	set_blitter_for_tiles
.endif
	point_a3_at_slot
	move.l	RING_COLUMN_X(%a0), %d1
	move.l	RING_SLOT_OFFSETS - RING_SLOT_MAPS(%a3), %d0
	add.l	%d1, %d0
	add.l	TILE_BITMAP(%a0), %d0
	move.l	%d0, BLTDPT(%a2)
	move.l	(%a3)+, %a1
	read_map \general, "(%a1,%d1.l)"
	mulu.w	%d6, %d0
	subq.w	#2, %d2
	bmi.s	2f
1:	add.l	%d5, %d0
	move.l	(%a3)+, %a1
	await
	move.l	%d0, (%a2)
	blit_and_look_up \general, "(%a1,%d1.l)"
	dbra	%d2, 1b
2:	add.l	%d5, %d0
	await
	move.l	%d0, (%a2)
	start_last
.endm

/* From the place in d1 and the cell in a3. */
.macro	draw_row general
.if \general
	move.l	NEW_TILES_END(%a0), %a1
	move.l	%a3, (%a1)+
	moveq	#0, %d0
	move.w	%d7, %d0
	add.w	%d2, %d0
	subq.w	#1, %d0
	move.l	%d0, (%a1)+
	move.l	%d1, (%a1)+
	move.l	%a1, NEW_TILES_END(%a0)
.endif
	add.l	TILE_BITMAP(%a0), %d1
	read_map \general, (%a3)+
	mulu.w	%d6, %d0
	move.w	#PRIORITY_ON, DMACON(%a2)
	subq.w	#2, %d2
	bmi.s	2f
1:	add.l	%d5, %d0
	await
	movem.l	%d0-%d1, (%a2)
	blit_and_look_up \general, (%a3)+
	addq.l	#2, %d1
	dbra	%d2, 1b
2:	add.l	%d5, %d0
	await
	movem.l	%d0-%d1, (%a2)
	start_last
.endm

/* d1 has the new map row, a3 is at the slot in slot_maps, and tile_y has moved. */
.macro	open_row
	move.l	%d1, (%a3)
	move.l	RING_LEFT(%a0), %d0
	add.l	%d0, %d1
	add.l	RING_SLOT_OFFSETS - RING_SLOT_MAPS(%a3), %d0
	move.l	RING_COLUMNS(%a0), %d2		/* and tile_x */
	movem.l	%d0-%d2, RING_ROW_BUFFER(%a0)
.endm

.macro	point_a3_at_top_slot
	move.w	RING_TOP_SLOT(%a0), %d0
	point_a3_at_slot
.endm

#define TOP(beyond) RING_TOPS + 4 * (1 + beyond) - RING_SLOT_MAPS(%a3)

/* a1 and d0 are the scroll's x and y. Leaves phase_y above phase_x in d4, and goes on with what `finish` names. */
.macro	step_ring general, finish
	move.w	%d0, %d4
	sub.w	RING_TILE_Y(%a0), %d4
	swap	%d4
	move.w	%a1, %d4
	sub.w	RING_TILE_X(%a0), %d4

	move.w	RING_COLUMN_SHARE(%a0), %d2
	move.w	RING_COLUMN_TILES(%a0), %d0
	sub.w	%d2, %d0
	jle	end_column\@
	cmp.w	#TILE_PIXELS, %d4
	jcc	no_column\@
	move.w	%d0, RING_COLUMN_TILES(%a0)
	draw_column \general
	move.w	RING_LEAN_ROW_SHARE(%a0), %d2
row\@:	swap	%d4
	move.w	RING_ROW_TILES(%a0), %d0
	cmp.w	RING_ROW_SHARE(%a0), %d0
	jgt	share_row\@
	move.w	%d0, %d2
	jeq	down\@
	move.w	#0, RING_ROW_TILES(%a0)
	movem.l	RING_ROW_BUFFER(%a0), %d1/%a3
	draw_row \general

down\@:	cmp.w	#TILE_PIXELS, %d4
	bcs.s	across\@
	jlt	up\@
	point_a3_at_top_slot
	move.l	TOP (1), RING_TOP_SLOT(%a0)
	add.w	#TILE_PIXELS, RING_TILE_Y(%a0)
	move.l	(%a3), %d1
	add.l	RING_MAP_ROWS(%a0), %d1
opened\@:
	open_row
across\@:
	swap	%d4
	cmp.w	#TILE_PIXELS, %d4
	jcc	sideways\@
moved\@:
	and.l	#(TILE_PIXELS - 1) * 0x10001, %d4
	move.l	%d4, RING_PHASE_Y(%a0)
	\finish

end_column\@:
	add.w	%d0, %d2
	jeq	no_column\@
	moveq	#0, %d0
	move.w	%d0, RING_COLUMN_TILES(%a0)
	draw_column \general
.if \general
	bra.s	1f
no_column\@:
	set_blitter_for_tiles
1:
.else
no_column\@:
.endif
	move.w	RING_ROW_SHARE(%a0), %d2
	jra	row\@

share_row\@:
	cmp.w	#TILE_PIXELS, %d4
	jcc	down\@
	sub.w	%d2, %d0
	move.w	%d0, RING_ROW_TILES(%a0)
	movem.l	RING_ROW_BUFFER(%a0), %d1/%a3
	add.w	%d0, %d0
	move.w	%d0, %a1
	add.l	%a1, %d1
	add.l	%a1, %a3
	draw_row \general
	jra	across\@

up\@:	point_a3_at_top_slot
	move.l	TOP (-1), %d0
	move.l	%d0, RING_TOP_SLOT(%a0)
	swap	%d0
	point_a3_at_slot
	sub.w	#TILE_PIXELS, RING_TILE_Y(%a0)
	move.l	(%a3), %d1
	sub.l	RING_MAP_ROWS(%a0), %d1
	jra	opened\@

sideways\@:
	blt.s	left\@
	moveq	#TILE_PIXELS, %d1
	move.w	RING_TILE_X(%a0), %d0
	move.w	RING_ROW_TILES(%a0), %d2
	beq.s	1f
	cmp.w	RING_ROW_X(%a0), %d0
	bne.s	1f
	add.w	%d1, RING_ROW_X(%a0)
	subq.w	#1, RING_ROW_TILES(%a0)
	addq.l	#2, RING_ROW_BUFFER(%a0)
	addq.l	#2, RING_ROW_MAP(%a0)
1:	add.w	%d1, %d0
	move.w	%d0, RING_TILE_X(%a0)
	move.l	RING_LEFT(%a0), %d0
	addq.l	#2, %d0
	move.l	%d0, RING_LEFT(%a0)
	add.l	RING_LAST_COLUMN(%a0), %d0
2:	move.l	%d0, RING_COLUMN_X(%a0)
	move.w	RING_ROWS(%a0), RING_COLUMN_TILES(%a0)
	jra	moved\@

left\@:	move.w	RING_ROW_TILES(%a0), %d0
	cmp.w	RING_COLUMNS(%a0), %d0
	bne.s	1f
	subq.w	#1, RING_ROW_TILES(%a0)
1:	sub.w	#TILE_PIXELS, RING_TILE_X(%a0)
	move.l	RING_LEFT(%a0), %d0
	subq.l	#2, %d0
	move.l	%d0, RING_LEFT(%a0)
	bra.s	2b
.endm

.macro	load_registers
	lea	BASE, %a2
	lea	BLTSIZE(%a2), %a4
	lea	DMACONR(%a2), %a5
	moveq	#BUSY_BIT, %d3
	movem.l	TILE_TILES(%a0), %d5-%d6
	move.w	%d6, %d7
	swap	%d6
.endm

	.text

/* Adds a patch to new_tiles for each run. */
	.globl	bl_amiga_step_ring
bl_amiga_step_ring:
	enter
	load_registers
	step_ring 1, leave

/* d0 is the first slot. The slots above the window's top hold its last rows, so there a patch ends. */
note_column:
	move.l	NEW_TILES_END(%a0), %a1
	move.w	RING_TOP_SLOT(%a0), %d1
	sub.w	%d0, %d1
	ble.s	2f
	cmp.w	%d2, %d1
	bge.s	2f
	movem.w	%d0/%d2, -(%sp)
	sub.w	%d1, %d2
	bsr.s	note_slots
	move.w	RING_TOP_SLOT(%a0), %d0
	bsr.s	2f
	movem.w	(%sp)+, %d0/%d2
	rts
2:	move.w	%d2, %d1
/* d1 of them, from d0. */
note_slots:
	move.w	%d0, %a3
	add.w	%a3, %a3
	add.w	%a3, %a3
	add.l	%a0, %a3
	mulu.w	%d6, %d1
	lsl.w	#ROWS_SHIFT - 1, %d1
	addq.w	#1, %d1
	move.l	%d1, PATCH_SKIPPED(%a1)
	move.l	RING_COLUMN_X(%a0), %d1
	add.l	RING_SLOT_MAPS(%a3), %d1
	move.l	%d1, (%a1)
	addq.l	#PATCH_OFFSET, %a1
	move.l	RING_COLUMN_X(%a0), %d1
	add.l	(%a3), %d1
	move.l	%d1, (%a1)+
	move.l	%a1, NEW_TILES_END(%a0)
	rts

find_animated_tile:
	movem.l	%a3/%a5, -(%sp)
	move.l	TILE_STEP_OFFSETS(%a0), %a5
	and.l	#0xffff, %d0
	find_tile %a3
	movem.l	(%sp)+, %a3/%a5
	rts

.macro	turn_page
	move.w	#PRIORITY_ON, DMACON(%a2)
9:	btst	%d3, (%a5)
	beq	bl_amiga_turn_page
	bra.s	9b
.endm

/* a0 is a BlAmigaVideo, which starts with its playfield. Returns the copper list, and keeps only a6. */
	.globl	bl_amiga_scroll
bl_amiga_scroll:
	load_registers
	step_ring 0, turn_page
