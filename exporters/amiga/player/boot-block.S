/* SPDX-License-Identifier: MIT-0 */
/* Loads the player through trackdisk.device, relocates it and starts it. Booting through the file system would
 * leave AROS almost no chip memory. The ROM passes exec in a6 and an open request for the drive in a1. */

#define ALLOC_MEM -198
#define FREE_MEM -210
#define DO_IO -456
#define COPY_MEM -624
#define CACHE_CLEAR -636
#define LIB_VERSION 20
#define FIRST_VERSION_WITH_CACHES 37
#define MEMF_CHIP 2

#define IO_COMMAND 28
#define IO_LENGTH 36
#define IO_DATA 40
#define IO_OFFSET 44
#define CMD_READ 2

#define BLOCK_BYTES 512
#define BLOCK_SHIFT 9
#define OFS_SIZE 12
#define OFS_NEXT_DATA 16
#define OFS_DATA 24

#define HUNK_CODE_LONGS 28
#define HUNK_CODE 32
#define BOOT_ENTRY 4			/* see runtime.S */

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

/* The exporter fills these in. */
player_block:
	.long	0
player_memory:
	.long	0

boot:	move.l	%a1, %a5
	move.w	#RED, %d7
	move.l	#BLOCK_BYTES, %d0
	moveq	#MEMF_CHIP, %d1		/* before Kickstart 2, trackdisk reads only into chip memory */
	bsr.w	allocate
	move.l	%d0, %a2
	move.l	player_memory(%pc), %d0
	moveq	#0, %d1
	bsr.w	allocate
	move.l	%d0, %a3

	move.w	#YELLOW, %d7
	move.l	%a3, %a4
	move.l	player_block(%pc), %d2
read_block:
	moveq	#BLOCK_SHIFT, %d0
	lsl.l	%d0, %d2
	move.l	%a5, %a1
	move.w	#CMD_READ, IO_COMMAND(%a1)
	move.l	#BLOCK_BYTES, IO_LENGTH(%a1)
	move.l	%a2, IO_DATA(%a1)
	move.l	%d2, IO_OFFSET(%a1)
	jsr	DO_IO(%a6)
	tst.b	%d0
	bne.s	fail

	move.l	%a2, %a0		/* a whole block adds up to 0 */
	moveq	#0, %d0
	moveq	#BLOCK_BYTES / 4 - 1, %d1
1:	add.l	(%a0)+, %d0
	dbra	%d1, 1b
	tst.l	%d0
	bne.s	fail

	lea	OFS_DATA(%a2), %a0
	move.l	%a4, %a1
	move.l	OFS_SIZE(%a2), %d0
	beq.s	fail
	add.l	%d0, %a4
	jsr	COPY_MEM(%a6)
	move.l	OFS_NEXT_DATA(%a2), %d2
	bne.s	read_block

	move.l	%a2, %a1
	move.l	#BLOCK_BYTES, %d0
	jsr	FREE_MEM(%a6)
	bra.s	relocate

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

/* The one hunk runs where it lies in the file. After it come HUNK_RELOC32, a count, 0 and the offsets. */
relocate:
	move.l	HUNK_CODE_LONGS(%a3), %d0
	lsl.l	#2, %d0
	lea	HUNK_CODE(%a3), %a3
	lea	4(%a3,%d0.l), %a0
	move.l	(%a0)+, %d1
	addq.l	#4, %a0
	move.l	%a3, %d2
1:	move.l	(%a0)+, %d0
	add.l	%d2, (%a3,%d0.l)
	subq.l	#1, %d1
	bne.s	1b

	cmp.w	#FIRST_VERSION_WITH_CACHES, LIB_VERSION(%a6)
	bcs.s	1f
	jsr	CACHE_CLEAR(%a6)
1:	move.l	%a5, %a1
	jmp	BOOT_ENTRY(%a3)
