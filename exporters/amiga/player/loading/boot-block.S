/* SPDX-License-Identifier: MIT-0 */
/* Shows the loading screen, reads the player through trackdisk.device, unpacks it and starts it. Booting through
 * the file system would leave AROS almost no chip memory. The ROM passes exec in a6 and an open request for the
 * drive in a1. boot-disk.c writes the player's file. */
#include "exporters/amiga/player/loading/loading-screen.h"

#define ALLOC_MEM -198
#define FREE_MEM -210
#define DO_IO -456
#define OPEN_LIBRARY -552
#define COPY_MEM -624
#define CACHE_CLEAR -636
#define LOAD_VIEW -222
#define WAIT_TOF -270
#define LIB_VERSION 20
#define FIRST_VERSION_WITH_CACHES 37
#define MEMF_CHIP 2
#define MEMF_CLEAR 0x10000

#define IO_COMMAND 28
#define IO_LENGTH 36
#define IO_DATA 40
#define IO_OFFSET 44
#define CMD_READ 2

#define BLOCK_BYTES 512
#define TRACK_BLOCKS 11
#define TRACK_BYTES (TRACK_BLOCKS * BLOCK_BYTES)
#define OFS_SIZE 12
#define OFS_NEXT_DATA 16
#define OFS_DATA 24

#define FARTHEST_RELOCATION 510

#define COP1LC 0xdff080
#define INTENA 0xdff09a
#define DMACON 0xdff096
#define COLOR00 0xdff180
#define RED 0xf00
#define YELLOW 0xff0

	.section .entry, "ax"
	.globl	start
start:	.ascii	"DOS\0"
	.long	0, 0			/* the checksum and the root block */
	bra.w	boot

/* The exporter fills these in, as a BlBootFields. */
player_block:
	.long	0
packed_bytes:
	.long	0
code_bytes:
	.long	0
player_memory:
	.long	0
workspace_bytes:
	.long	0
archive_start:
	.long	0
keeps_game_over:
	.long	0

boot:	move.l	%a1, %a5
	move.w	#RED, %d7
	move.l	workspace_bytes(%pc), %d0
	move.l	#MEMF_CHIP + MEMF_CLEAR, %d1
	bsr.w	allocate
	move.l	%d0, %d6		/* it starts with the copper list */
	move.l	player_memory(%pc), %d0
	moveq	#0, %d1
	bsr.w	allocate
	move.l	%d0, %a3
	move.l	#TRACK_BYTES, %d0
	moveq	#MEMF_CHIP, %d1		/* before Kickstart 2, trackdisk reads only into chip memory */
	bsr.w	allocate
	move.l	%d0, %d5

	/* This puts later chip sets into the original's modes. An interlaced view takes two frames to end. */
	lea	graphics_name(%pc), %a1
	moveq	#0, %d0
	jsr	OPEN_LIBRARY(%a6)
	move.l	%a6, %a2
	move.l	%d0, %a6
	sub.l	%a1, %a1
	jsr	LOAD_VIEW(%a6)
	jsr	WAIT_TOF(%a6)
	jsr	WAIT_TOF(%a6)
	move.l	%a2, %a6
	moveq	#0, %d3			/* the bytes read */
	bsr.w	show_progress
	move.l	%d6, COP1LC

	/* The packed player goes at the end of its memory, and is unpacked in place. */
	move.l	player_memory(%pc), %d0
	sub.l	packed_bytes(%pc), %d0
	and.w	#~3, %d0
	lea	(%a3,%d0.l), %a4
	move.w	#YELLOW, %d7
	moveq	#-1, %d4		/* the track in the buffer */
	move.l	player_block(%pc), %d2
read_block:
	divu.w	#TRACK_BLOCKS, %d2
	cmp.w	%d2, %d4
	beq.s	1f
	move.w	%d2, %d4
	mulu.w	#TRACK_BYTES, %d4
	move.l	%a5, %a1
	move.w	#CMD_READ, IO_COMMAND(%a1)
	move.l	#TRACK_BYTES, IO_LENGTH(%a1)
	move.l	%d5, IO_DATA(%a1)
	move.l	%d4, IO_OFFSET(%a1)
	move.w	%d2, %d4
	jsr	DO_IO(%a6)
	tst.b	%d0
	bne.s	fail
	bsr.s	show_progress
1:	swap	%d2
	mulu.w	#BLOCK_BYTES, %d2
	add.l	%d5, %d2
	move.l	%d2, %a2

	move.l	%a2, %a0		/* a whole block adds up to 0 */
	moveq	#0, %d0
	moveq	#BLOCK_BYTES / 16 - 1, %d1
1:	.rept	4
	add.l	(%a0)+, %d0
	.endr
	dbra	%d1, 1b
	tst.l	%d0
	bne.s	fail

	lea	OFS_DATA(%a2), %a0
	lea	(%a4,%d3.l), %a1
	move.l	OFS_SIZE(%a2), %d0
	beq.s	fail
	add.l	%d0, %d3
	jsr	COPY_MEM(%a6)
	move.l	OFS_NEXT_DATA(%a2), %d2
	bne.s	read_block
	bra.s	unpack

allocate:
	jsr	ALLOC_MEM(%a6)
	tst.l	%d0
	beq.s	fail
	rts

/* Without the player there is no way to show a message, so the screen takes the colour in d7. */
fail:	move.w	#0x7fff, INTENA
	move.w	#0x7fff, DMACON
1:	move.w	%d7, COLOR00
	bra.s	1b

show_progress:
	move.l	packed_bytes(%pc), %d1
	divu.w	#BL_BAR_BOOT_STEPS, %d1
	move.l	%d3, %d0
	divu.w	%d1, %d0
	move.l	%d6, %a0
	bra.w	write_loading_screen

unpack:	move.l	%d5, %a1
	move.l	#TRACK_BYTES, %d0
	jsr	FREE_MEM(%a6)
	move.l	%a4, %a0
	move.l	%d3, %d0
	move.l	%a3, %a1
	bsr.w	lz4_unpack

	/* A byte after the code is the words from one address in it to the next. A 0 only moves on. */
	move.l	%a3, %a0
	add.l	code_bytes(%pc), %a0
	move.l	%a3, %a2
	move.l	%a3, %d2
	bra.s	3f
1:	add.w	#FARTHEST_RELOCATION, %a2
2:	moveq	#0, %d0
	move.b	(%a0)+, %d0
	beq.s	1b
	add.w	%d0, %d0
	add.w	%d0, %a2
	add.l	%d2, (%a2)
3:	cmp.l	%a1, %a0
	bcs.s	2b

	cmp.w	#FIRST_VERSION_WITH_CACHES, LIB_VERSION(%a6)
	bcs.s	1f
	jsr	CACHE_CLEAR(%a6)
1:	pea	player_block(%pc)
	move.l	%d6, -(%sp)
	move.l	%a5, -(%sp)
	jmp	(%a3)

#include "exporters/amiga/player/loading/loading-screen.inc"
#include "exporters/raw/unpackers/lz4-68000.s"

graphics_name:
	.asciz	"graphics.library"
