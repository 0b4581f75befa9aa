/* SPDX-License-Identifier: MIT-0 */
/* The two loops over animated tiles, of which scores can change in one frame. */
#include "core/engine/amiga/m68k/assembly.h"

	.text

/* As list_changed() in scenery.c. a0 is a Search, and a1 to d0 a sector list. */
#define SEARCH_AREA 16

	.globl	bl_amiga_list_changed
bl_amiga_list_changed:
	enter
	movem.l	(%a0), %a2-%a5		/* changed, corner, sequences, has_ticked */
	movem.w	SEARCH_AREA(%a0), %d2-%d6	/* left, top, columns, rows, row_words */
	move.l	%d0, %d7
	sub.l	%a1, %d7
	lsr.l	#2, %d7
	moveq	#0, %d0
	bra.s	2f
1:	move.w	(%a1)+, %d0
	move.w	(%a1)+, %d1
	sub.w	%d2, %d0
	cmp.w	%d4, %d0
	bcc.s	2f
	sub.w	%d3, %d1
	cmp.w	%d5, %d1
	bcc.s	2f
	mulu.w	%d6, %d1
	add.l	%d0, %d1
	add.l	%d1, %d1
	move.w	(%a3,%d1.l), %d0
	add.w	%d0, %d0
	bcc.s	2f
	move.w	(%a4,%d0.l), %d0
	tst.b	(%a5,%d0.w)
	beq.s	2f
	move.l	-BLOCK_BYTES(%a1), (%a2)+
2:	dbra	%d7, 1b
	move.l	%a2, (%a0)
	leave

/* As list_changes() in amiga-playfield.c. a0 is a BlAmigaPlayfield, a1 a BlChanges that is not empty, and d0 the
 * window's left column above its top row. Returns the end of the patches. */
	.globl	bl_amiga_list_changes
bl_amiga_list_changes:
	enter
	move.l	%a0, %a3
	move.w	%d0, %d3
	swap	%d0
	move.w	%d0, %d2
	move.w	RING_COLUMNS(%a3), %d4
	move.w	RING_ROWS(%a3), %d5
	move.l	RING_LEFT(%a3), %a5
	move.w	TILE_SIZE(%a3), %a4
	move.l	NEW_TILES_END(%a3), %a0
	moveq	#-1, %d6		/* the block that would join the last patch, with its row above its column */
	move.w	(%a1)+, %d7
	subq.w	#1, %d7

next_block:
	move.l	(%a1)+, %d1
	swap	%d1
	move.w	%d1, %d0
	sub.w	%d2, %d0
	cmp.w	%d4, %d0
	bcc.s	3f
	cmp.l	%d1, %d6
	bne.s	1f
	addq.w	#1, %d6
	addq.w	#1, PATCH_SIZE - PATCH_BYTES(%a0)
	dbra	%d7, next_block
	leave

1:	move.l	%d1, %a2
	swap	%d1
	sub.w	%d3, %d1
	cmp.w	%d5, %d1
	bcc.s	3f
	move.l	%a2, %d6
	addq.w	#1, %d6
	add.w	%d0, %d0
	move.w	%d0, %a2
	add.l	%a5, %a2
	add.w	RING_TOP_SLOT(%a3), %d1
	cmp.w	%d5, %d1
	bcs.s	2f
	sub.w	%d5, %d1
2:	lsl.w	#2, %d1
	move.l	RING_SLOT_MAPS(%a3,%d1.w), %d0
	add.l	%a2, %d0
	move.l	%d0, (%a0)+
	move.l	%a4, (%a0)+
	add.l	RING_SLOT_OFFSETS(%a3,%d1.w), %a2
	move.l	%a2, (%a0)+
3:	dbra	%d7, next_block
	leave
