/* SPDX-License-Identifier: MIT-0 */
/* The player's two entry points. */

	.section .entry, "ax"
	.globl	start
start:	bra.w	from_dos

/* The boot block enters here, with its request for the drive in a1. */
	bsr.s	clear_bss
	move.l	%a1, -(%sp)
	jsr	main_from_boot_block

clear_bss:
	lea	bss_start, %a0
1:	clr.l	(%a0)+
	cmp.l	#bss_end, %a0
	bcs.s	1b
	rts

/* A hunk starts after the address of the next, divided by four. The disk's player has no next one, and so no
 * levels to play. */
from_dos:
	lea	start(%pc), %a0
	move.l	-4(%a0), %d0
	bne.s	1f
	rts
1:	movem.l	%d2-%d7/%a2-%a6, -(%sp)
	bsr.s	clear_bss
	move.l	%sp, dos_stack
	lsl.l	#2, %d0
	move.l	%d0, -(%sp)
	jsr	main_from_dos
