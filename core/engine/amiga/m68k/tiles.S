/* SPDX-License-Identifier: MIT-0 */
/* The loops of amiga-playfield.c that draw and copy patches. In each, a0 is a BlAmigaPlayfield, and a1 to d0 the
 * patches, of which there is at least one. */
#include "core/engine/amiga/m68k/assembly.h"

.macro	set_for_tiles
	lea	BASE, %a2
	move.w	TILE_BYTES(%a0), %d6
	set_blitter_for_tiles
.endm

	.text

/* Runs `blit` for each tile of each patch, with its number in d0, its place in d1, and in d5 where the first
 * tile's rows start. d3 and d7 are BLTSIZEs of one word: of what is left of the patch, and of its part in this row
 * of tiles. */
.macro	for_each_tile blit
1:	move.l	(%a1)+, %a3
	moveq	#0, %d5
	move.w	(%a1)+, %d5		/* the skipped rows */
	move.w	(%a1)+, %d3
	move.l	(%a1)+, %d1
	add.l	TILE_BITMAP(%a0), %d1
	moveq	#WORDS_MASK, %d4
	and.w	%d3, %d4
	subq.w	#1, %d4			/* the columns, less one */
	sub.w	%d4, %d3
	move.w	TILE_SIZE(%a0), %d7
	tst.w	%d5
	beq.s	2f
	move.w	%d5, %d0
	lsl.w	#ROWS_SHIFT, %d0
	sub.w	%d0, %d7
	add.w	%d5, %d5

2:	add.l	TILE_TILES(%a0), %d5
	cmp.w	%d3, %d7
	bls.s	3f
	move.w	%d3, %d7
3:	move.w	%d4, %d2

4:	moveq	#0, %d0
	move.w	(%a3)+, %d0
	bpl.s	5f
	find_tile %a4
5:	\blit
	addq.l	#2, %d1
	dbra	%d2, 4b

	sub.w	%d7, %d3
	bne.s	6f
	cmp.l	(%sp), %a1
	bne	1b
	addq.l	#4, %sp
	leave

6:	addq.w	#1, %d3
	lsr.w	#ROWS_SHIFT, %d7
	mulu.w	RING_ROW_BYTES(%a0), %d7
	add.l	%d7, %d1
	add.l	RING_MAP_STRIDE(%a0), %a3
	moveq	#1, %d0
	add.w	%d4, %d0
	add.w	%d0, %d0
	sub.l	%d0, %d1
	sub.l	%d0, %a3
	move.w	TILE_SIZE(%a0), %d7
	moveq	#0, %d5
	bra	2b
.endm

.macro	find_rows_and_wait
	mulu.w	%d6, %d0
	add.l	%d5, %d0
	await_blitter
.endm

.macro	draw_tile
	find_rows_and_wait
	movem.l	%d0-%d1, (%a2)
	start_and_go_on %d7
.endm

	.globl	bl_amiga_blit_patches
bl_amiga_blit_patches:
	enter
	move.l	%d0, -(%sp)
	move.l	TILE_STEP_OFFSETS(%a0), %a5
	set_for_tiles
	for_each_tile draw_tile

.macro	draw_close_tile
	cmp.w	TILE_CLOSE_COUNT(%a0), %d0
	bcc.s	8f
	cmp.w	TILE_MASKED_COUNT(%a0), %d0
	bcs.s	7f
	find_rows_and_wait
	move.w	#COPY, BLTCON0(%a2)
	bra.s	0f
7:	find_rows_and_wait
	move.w	#CUT, BLTCON0(%a2)
	move.l	%d1, BLTCPT(%a2)
	move.l	%d0, BLTBPT(%a2)
	add.l	TILE_TO_MASKS(%a0), %d0
0:	movem.l	%d0-%d1, (%a2)
	start_and_go_on %d7
8:
.endm

	.globl	bl_amiga_cover_patches
bl_amiga_cover_patches:
	enter
	move.l	%d0, -(%sp)
	move.l	TILE_STEP_OFFSETS(%a0), %a5
	set_for_tiles
	swap	%d1
	move.l	%d1, BLTCMOD(%a2)
	for_each_tile draw_close_tile

/* In both halves of d2, for the size in d3. The high half of d7 has a row's bytes. */
.macro	find_modulo
	moveq	#WORDS_MASK, %d0
	and.w	%d3, %d0
	move.l	%d7, %d2
	swap	%d2
	sub.w	%d0, %d2
	sub.w	%d0, %d2
	move.w	%d2, %d0
	swap	%d2
	move.w	%d0, %d2
.endm

/* Leaves a1 at the next patch's size. */
.macro	find_patch_and_wait
	subq.l	#BLTSIZE, %a2
	move.l	(%a1)+, %d0
	addq.l	#PATCH_SIZE, %a1
	move.l	%d0, %d1
	add.l	%d4, %d0
	add.l	%d5, %d1
	move.w	#PRIORITY_ON, (%a0)
9:	btst	%d7, (%a3)
	bne.s	9b
.endm

/* The blitter stands idle from each wait to the next start, so all that is done there is done through registers:
 * a0 is DMACON and a3 DMACONR. d3 is the size, and one of 0 after the last patch
 * ends the loop for nothing. */
	.globl	bl_amiga_copy_patches
bl_amiga_copy_patches:
	move.l	%d0, %a2
	move.w	#0, PATCH_SIZE(%a2)
	movem.l	TILE_COPY_SOURCE(%a0), %d4-%d5	/* and `drawn` */
	move.l	RING_ROW_BYTES(%a0), %d7
	move.w	#BUSY_BIT, %d7
	move.w	#PRIORITY_OFF, %d6
	lea	BASE + BLTSIZE, %a2
	lea	DMACONR - (BLTSIZE)(%a2), %a3
	lea	DMACON - (BLTSIZE)(%a2), %a0
	addq.l	#PATCH_SIZE, %a1
	move.w	(%a1)+, %d3
	find_modulo
	find_patch_and_wait
	move.l	#COPY << 16, BLTCON0(%a2)
	move.l	#-1, BLTAFWM(%a2)
	bra.s	set_modulos

same_width:
	find_patch_and_wait
copy:	move.l	%d0, (%a2)+
	move.l	%d1, (%a2)+
	move.w	%d6, (%a0)
	move.w	%d3, (%a2)
	cmp.w	(%a1)+, %d3
	beq.s	same_width
	move.w	%d3, %d0
	move.w	-2(%a1), %d3
	beq.s	copied
	eor.w	%d3, %d0
	and.w	#WORDS_MASK, %d0
	beq.s	same_width
	find_modulo
	find_patch_and_wait
set_modulos:
	move.l	%d2, BLTAMOD(%a2)
	bra.s	copy
copied:	rts
