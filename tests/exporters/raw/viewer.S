/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A whole disk that shows level 1 of a raw export with the default layout, knowing only docs/raw.md. With
 * EXTRAS, the tiles are the end of a long LZ4 block, and the first hardware sprite stands in the corner. */
#include "assets.h"

#define CUSTOM 0xdff000
#define SERDATR 0x018
#define SERDAT 0x030
#define SERPER 0x032
#define COP1LC 0x080
#define COP2LC 0x084
#define COPJMP2 0x08a
#define SPR0PT 0x120
#define SPRITES_IN_FRONT 0x24
#define COLOR16 0x1a0
#define COPJMP1 0x088
#define DMACON 0x096
#define INTENA 0x09a
#define ALLOC_MEM -198
#define DO_IO -456
#define CHIP_AND_CLEAR 0x10002
#define CMD_READ 2
#define BITMAP_BYTES (BL_BITMAP_ROW_BYTES * BL_DEPTH * BL_SCREEN_HEIGHT)

disk:
	.ascii	"DOS\0"
	.long	0, 880

	/* The ROM passes its request to trackdisk.device in a1. */
	move.l	%a1, %a2
	move.l	#end - disk + BITMAP_BYTES, %d0
	move.l	#CHIP_AND_CLEAR, %d1
	jsr	ALLOC_MEM(%a6)
	move.l	%d0, %a4
	move.l	%a2, %a1
	move.w	#CMD_READ, 28(%a1)
	move.l	#end - disk, 36(%a1)
	move.l	%a4, 40(%a1)
	clr.l	44(%a1)
	jsr	DO_IO(%a6)

#ifdef EXTRAS
	lea	tiles - disk(%a4), %a1
	move.l	%a1, %a0
	add.l	#block - tiles, %a0
	move.l	#block_end - block, %d0
	bsr	lz4_unpack
#endif

	lea	CUSTOM, %a6
	move.w	#0x7fff, INTENA(%a6)
	move.w	#0x7fff, DMACON(%a6)
	move.l	%a4, %a5
	add.l	#end - disk, %a5

	lea	map - disk(%a4), %a0
	move.l	%a5, %a1
	moveq	#BL_SCREEN_HEIGHT / 16 - 1, %d7
row:	moveq	#0, %d6
tile:	move.w	(%a0, %d6.w), %d0
	mulu	#32 * BL_DEPTH, %d0
	lea	tiles - disk(%a4), %a2
#ifdef EXTRAS
	add.l	#FILLER_BYTES, %a2
#endif
	add.l	%d0, %a2
	lea	(%a1, %d6.w), %a3
	moveq	#16 * BL_DEPTH - 1, %d0
1:	move.w	(%a2)+, (%a3)
	lea	BL_BITMAP_ROW_BYTES(%a3), %a3
	dbra	%d0, 1b
	addq.w	#2, %d6
	cmp.w	#BL_BITMAP_ROW_BYTES, %d6
	bne	tile
	lea	2 * BL_LEVEL1_MAP_COLUMNS(%a0), %a0
	lea	16 * BL_DEPTH * BL_BITMAP_ROW_BYTES(%a1), %a1
	dbra	%d7, row

	lea	copper - disk(%a4), %a0
	move.l	%a0, COP1LC(%a6)
	move.l	%a5, %d1
#if BL_BITMAP_ROW_BYTES * 8 > BL_SCREEN_WIDTH
	subq.l	#2, %d1
#endif
	moveq	#BL_DEPTH - 1, %d0
1:	move.w	%d1, BL_LEVEL1_COP_BPLPT + 4(%a0)
	swap	%d1
	move.w	%d1, BL_LEVEL1_COP_BPLPT(%a0)
	swap	%d1
	add.l	#BL_BITMAP_ROW_BYTES, %d1
	addq.l	#8, %a0
	dbra	%d0, 1b
#ifdef EXTRAS
	bsr	show_sprite
#endif
	move.w	%d0, COPJMP1(%a6)
	move.w	#0x8380, DMACON(%a6)

	/* The report waits for a few frames, so that a whole one has been shown. */
	moveq	#-1, %d0
1:	dbra	%d0, 1b
	move.w	#368, SERPER(%a6)
	lea	report - disk(%a4), %a0
	move.w	#0x100, %d0
1:	btst	#5, SERDATR(%a6)
	beq	1b
	move.b	(%a0)+, %d0
2:	beq	2b
	move.w	%d0, SERDAT(%a6)
	bra	1b

report:	.asciz	"blitloom raw\n"
	.even

#ifdef EXTRAS
/* A list of its own points the channels, and goes on to the export's. */
show_sprite:
	lea	sprite_table - disk(%a4), %a3
	lea	sprite_colours - disk(%a4), %a0
	move.w	10(%a3), %d0
	lsl.w	#5, %d0
	add.w	%d0, %a0
	lea	COLOR16(%a6), %a1
	moveq	#7, %d0
1:	move.l	(%a0)+, (%a1)+
	dbra	%d0, 1b

	lea	sprite_list - disk(%a4), %a0
	move.l	%a0, COP1LC(%a6)
	lea	copper - disk(%a4), %a1
	move.l	%a1, COP2LC(%a6)
	move.w	#SPRITES_IN_FRONT, BL_LEVEL1_COP_BPLCON2(%a1)
	lea	sprites - disk(%a4), %a2
	add.l	(%a3), %a2
	move.w	4(%a3), %d4
	mulu	6(%a3), %d4
	move.w	#SPR0PT, %d1
	moveq	#0, %d2
1:	lea	no_sprite - disk(%a4), %a1
	cmp.w	%d4, %d2
	bcc.s	2f
	move.l	%a2, %a1
	moveq	#0, %d0
	move.w	%d2, %d0
	divu	6(%a3), %d0
	lsl.w	#3, %d0
	add.w	#0x2c40, %d0
	move.w	%d0, (%a1)
	move.w	8(%a3), %d0
	add.b	#0x2c, %d0
	move.b	%d0, 2(%a1)
	move.w	8(%a3), %d0
	lsl.w	#2, %d0
	lea	8(%a2, %d0.w), %a2
2:	move.l	%a1, %d0
	.rept	2
	swap	%d0
	move.w	%d1, (%a0)+
	move.w	%d0, (%a0)+
	addq.w	#2, %d1
	.endr
	addq.w	#1, %d2
	cmp.w	#8, %d2
	bne.s	1b
	move.w	#COPJMP2, (%a0)
	move.w	#0x8020, DMACON(%a6)
	rts

	.include "lz4.s"

no_sprite:	.long	0
sprite_list:	.space	17 * 4
sprite_table:	.incbin	"sprites.tab"
sprite_colours:	.incbin	"sprites.pal"
sprites:	.incbin	"sprites.raw"
#endif

copper:	.incbin	"level1.cop"
map:	.incbin	"level1.map"
#ifdef EXTRAS
/* The block is unpacked in place, from the margin that the manual gives. */
tiles:	.space	FILLER_BYTES + BL_TILES_RAW_SIZE + BLOCK_BYTES / 256 + 32 - BLOCK_BYTES
block:	.incbin	"IN"
block_end:
#else
tiles:	.incbin	"tiles.raw"
#endif
	.balign	512
end:
