/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A boot block that loads the image of chip-scenes.h, and shows its copper lists in turn. It sends
 * "blitloom scene=" and a list's address once that is on show, and goes on when the fire button changes. */

#include "chip-image.h"

#define ALLOC_MEM -198
#define DO_IO -456
#define MEMF_CHIP 2
#define IO_COMMAND 28
#define IO_LENGTH 36
#define IO_DATA 40
#define IO_OFFSET 44
#define CMD_READ 2

#define VPOSR 0xdff004
#define SERPER 0xdff032
#define COP1LC 0xdff080
#define DMACON 0xdff096
#define INTENA 0xdff09a
#define SPR0POS 0xdff140
#define DISPLAY_DMA 0x83a0		/* bitplanes, copper and sprites */
#define CIAA_PRA 0xbfe001
#define FIRE 0x80
#define SETTLING_FRAMES 4

	.globl	start
start:	.ascii	"DOS\0"
	.long	0, 0

	/* The image starts at a multiple of 64K, so only the high words of its pointers change. */
	move.l	%a1, %a5
	move.l	#BL_IMAGE_BYTES + 0x10000, %d0
	moveq	#MEMF_CHIP, %d1
	jsr	ALLOC_MEM(%a6)
	add.l	#0xffff, %d0
	clr.w	%d0
	move.l	%d0, %a4
	move.l	%a5, %a1
	move.w	#CMD_READ, IO_COMMAND(%a1)
	move.l	#BL_IMAGE_BYTES, IO_LENGTH(%a1)
	move.l	%a4, IO_DATA(%a1)
	move.l	#BL_IMAGE_ON_DISK, IO_OFFSET(%a1)
	jsr	DO_IO(%a6)
	move.w	#0x7fff, INTENA
	move.w	#30, SERPER

	move.l	%a4, %d4
	swap	%d4
	move.l	%a4, %a0
	add.l	#BL_IMAGE_LISTS, %a0
	move.w	#(BL_IMAGE_BYTES - BL_IMAGE_LISTS) / 4 - 1, %d1
relocate:
	move.w	(%a0), %d0
	and.w	#0xffe3, %d0
	cmp.w	#0x080, %d0		/* COP1LCH and COP2LCH, and not what follows them */
	bne.s	1f
	cmp.w	#0x088, (%a0)
	bcs.s	2f
1:	cmp.w	#0x0e0, %d0		/* BPLxPTH */
	beq.s	2f
	cmp.w	#0x120, %d0		/* SPRxPTH */
	bne.s	3f
2:	add.w	%d4, 2(%a0)
3:	addq.l	#4, %a0
	dbra	%d1, relocate

	move.l	#BL_IMAGE_LISTS, %d5
	move.b	#FIRE, %d6
show:	move.w	#0x7fff, DMACON		/* or the last list could write COP1LC */
	lea	SPR0POS, %a0		/* a sprite that it left running could outlive it */
	moveq	#7, %d1
	moveq	#0, %d0
1:	move.l	%d0, (%a0)
	addq.l	#8, %a0
	dbra	%d1, 1b
	lea	(%a4,%d5.l), %a0
	move.l	%a0, COP1LC
	moveq	#SETTLING_FRAMES, %d1
1:	btst	#0, VPOSR + 1
	beq.s	1b
2:	btst	#0, VPOSR + 1
	bne.s	2b
	move.w	#DISPLAY_DMA, DMACON
	dbra	%d1, 1b

	move.l	%d5, %d2
	lea	label(%pc), %a0
	bsr.s	send_number
1:	move.b	CIAA_PRA, %d0
	eor.b	%d6, %d0
	bpl.s	1b
	not.b	%d6
	add.l	#BL_IMAGE_LIST_BYTES, %d5
	bra.s	show

#include "send-number.inc"

label:	.asciz	"blitloom scene="
